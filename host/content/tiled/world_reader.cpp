#include "content/tiled/world_reader.h"

#include "content/tiled/name_pattern.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"

namespace pinion {
namespace {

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
    const size_t before = places.size();
    ParseAttribute(RequireAttribute(element, "regexp"), [&](std::string_view text) {
        const NamePattern pattern(text);
        if (pattern.GroupCount() != 2) Fail("it must capture two numbers, not {}", pattern.GroupCount());
        for (const std::string& file : files) {
            const auto numbers = pattern.Search(std::string_view(file).substr(file.rfind('/') + 1));
            if (!numbers || file == load.Path()) continue;
            const auto number = [&](size_t i) { return (*numbers)[i].empty() ? 0 : ParseFloat((*numbers)[i]); };
            AddWorldPlace(places, {file, Vec2{number(0), number(1)} * step + offset, element.position});
        }
    });
    if (places.size() == before) load.diagnostics.Warning(element.position, "no file beside the world matches this");
}

} // namespace

std::vector<WorldPlace> MapsOfWorld(AssetLoad& load, const XmlElement& world) {
    std::vector<WorldPlace> places;
    for (const XmlElement& element : world.children) {
        if (!element.Is("place")) continue;
        AddWorldPlace(
            places, {TiledPath(RequireAttribute(element, "fileName")), TiledPair(element, "x", "y"), element.position});
    }
    if (world.Child("pattern") == nullptr) return places;
    const std::vector<std::string> files =
        load.List([folder = load.Path().substr(0, load.Path().rfind('/') + 1)](std::string_view path) {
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
    size_t missing = 0;
    for (const WorldPlace& place : MapsOfWorld(load, world)) {
        if (load.Exists(place.file)) {
            reader.ReadPart(ReadTiledFile(load, place.file, "map", place.source).Root(), place.position);
        } else if (++missing <= 20) {
            load.ReportHarmless(place.source, MissingFileMessage(load.library.Files(), place.file));
        }
    }
}

} // namespace pinion
