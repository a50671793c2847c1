#include "content/tiled/world_reader.h"

#include "content/maps.h"
#include "content/tiled/name_pattern.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr size_t kMostWorldNeighbours = 256;

void AddWorldPlace(std::vector<WorldPlace>& places, WorldPlace place) {
    if (places.size() == kMaxWorldMaps) FailAt(place.source, "more maps than the limit of {}", kMaxWorldMaps);
    if (!(Length(place.position) <= kMaxMapPixels))
        FailAt(place.source, "'{}' lies past the limit of {} pixels", place.file, kMaxMapPixels);
    places.push_back(std::move(place));
}

void AddMatchingMaps(AssetLoad& load, const XmlElement& element, const std::vector<std::string>& files,
                     std::vector<WorldPlace>& places) {
    const Vec2 step = TiledPair(element, "multiplierX", "multiplierY", {1, 1});
    const Vec2 offset = TiledPair(element, "offsetX", "offsetY");
    const Vec2 size = TiledPair(element, "mapWidth", "mapHeight", step == Vec2{1, 1} ? Vec2{} : Max(step, -step));
    const size_t before = places.size();
    ParseAttribute(RequireAttribute(element, "regexp"), [&](std::string_view text) {
        const NamePattern pattern(text);
        if (pattern.GroupCount() != 2) Fail("it must capture two numbers, not {}", pattern.GroupCount());
        for (const std::string& file : files) {
            const auto numbers = pattern.Search(std::string_view(file).substr(file.rfind('/') + 1));
            if (!numbers || file == element.position.file.View()) continue;
            const auto number = [&](size_t i) { return (*numbers)[i].empty() ? 0 : ParseFloat((*numbers)[i]); };
            AddWorldPlace(places, {file, Vec2{number(0), number(1)} * step + offset, size, element.position});
        }
    });
    if (places.size() == before) load.diagnostics.Warning(element.position, "no file beside the world matches this");
}

// Each is named as its file is, with its folder if that alone would not tell it.
std::vector<MapLevel> LevelsOfWorld(const std::vector<WorldPlace>& places) {
    const auto nameOf = [](std::string_view file, bool withFolder) {
        const size_t start = file.rfind('/') + 1;
        const size_t dot = file.rfind('.');
        return file.substr(0, dot > start ? dot : file.size()).substr(withFolder ? 0 : start);
    };
    std::map<std::string, int> uses;
    for (const WorldPlace& place : places) uses[ToLower(nameOf(place.file, false))]++;
    std::vector<MapLevel> levels(places.size());
    for (size_t i = 0; i < places.size(); i++) {
        levels[i].name = nameOf(places[i].file, uses[ToLower(nameOf(places[i].file, false))] > 1);
        levels[i].box = {places[i].position, places[i].position + Max(places[i].size, {})};
    }
    return levels;
}

void FindWorldNeighbours(std::vector<MapLevel>& levels) {
    for (MapLevel& level : levels) {
        const Bounds box = level.box;
        for (size_t i = 0; i < levels.size() && level.neighbours.size() < kMostWorldNeighbours; i++) {
            const Bounds& other = levels[i].box;
            if (&levels[i] == &level || !box.Overlaps(other)) continue;
            std::string way = other.max.y == box.min.y ? "n" : other.min.y == box.max.y ? "s" : "";
            way += other.max.x == box.min.x ? "w" : other.min.x == box.max.x ? "e" : "";
            level.neighbours.push_back({way.empty() ? "o" : way, i});
        }
    }
}

size_t ChooseWorldLevel(AssetLoad& load, const MapName& name, const std::vector<MapLevel>& levels) {
    std::vector<std::string_view> known;
    known.reserve(levels.size());
    for (const MapLevel& level : levels) {
        if (EqualsIgnoreCase(level.name, name.level)) return known.size();
        known.push_back(level.name);
    }
    load.FailAsMissing(fmt::format("'{}' has no level '{}'{}", name.file, name.level, DidYouMean(name.level, known)));
}

} // namespace

std::vector<WorldPlace> MapsOfWorld(AssetLoad& load, const XmlElement& world) {
    std::vector<WorldPlace> places;
    for (const XmlElement& element : world.children) {
        if (!element.Is("place")) continue;
        AddWorldPlace(places, {TiledPath(RequireAttribute(element, "fileName")), TiledPair(element, "x", "y"),
                               TiledPair(element, "width", "height"), element.position});
    }
    if (world.Child("pattern") == nullptr) return places;
    const std::string_view file = world.position.file.View();
    const std::vector<std::string> files =
        load.List([folder = file.substr(0, file.rfind('/') + 1)](std::string_view path) {
            return path.substr(0, path.rfind('/') + 1) == folder;
        });
    size_t patterns = 0;
    for (const XmlElement& element : world.children) {
        if (!element.Is("pattern")) continue;
        if (++patterns > kMaxWorldPatterns)
            FailAt(element.position, "more patterns than the limit of {}", kMaxWorldPatterns);
        AddMatchingMaps(load, element, files, places);
    }
    return places;
}

void ReadTiledWorld(AssetLoad& load, const XmlElement& world, MapReader& reader, TiledMap& map) {
    map.cellSize = {1, 1};
    map.properties = reader.Properties().Read(world);
    const MapName name = MapName::Parse(load.Path());
    const std::vector<WorldPlace> places = MapsOfWorld(load, world);
    std::vector<MapLevel> levels = LevelsOfWorld(places);
    if (!name.level.empty()) map.levels.shown = ChooseWorldLevel(load, name, levels);
    size_t missing = 0;
    for (size_t i = 0; i < places.size(); i++) {
        const WorldPlace& place = places[i];
        MapLevel& level = levels[i];
        const bool isShown = map.levels.shown.value_or(i) == i;
        const bool hasSize = place.size.x > 0 && place.size.y > 0;
        if (!load.Exists(place.file)) {
            if (isShown && ++missing <= 20)
                load.ReportHarmless(place.source, MissingFileMessage(load.library.Files(), place.file));
            continue;
        }
        if (!isShown && hasSize) continue;
        const XmlDocument document = ReadTiledFile(load, place.file, "map", place.source);
        if (!hasSize) level.box.max = place.position + PixelsOfMap(document.Root(), load.diagnostics);
        if (!isShown) continue;
        if (map.levels.shown && !name.inPlace) {
            map.levels.origin = place.position;
            reader.Read(document.Root());
            level.properties = map.properties;
        } else {
            level.properties = reader.ReadPart(document.Root(), place.position, level.name);
            if (map.levels.shown) map.properties = level.properties;
        }
    }
    FindWorldNeighbours(levels);
    map.levels.all = std::make_shared<std::vector<MapLevel>>(std::move(levels));
}

} // namespace pinion
