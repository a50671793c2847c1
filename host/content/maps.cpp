#include "content/maps.h"

#include "content/ldtk/ldtk_map.h"
#include "core/hasher.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr std::string_view kAddedLayerMark = "#+";
constexpr std::string_view kInPlaceMark = "#@";

bool MayHaveLevels(std::string_view file) {
    const std::string_view extension = file.substr(file.rfind('.') + 1);
    return EqualsIgnoreCase(extension, "ldtk") || EqualsIgnoreCase(extension, "json") ||
           EqualsIgnoreCase(extension, "world");
}

void AddScriptsLayer(TiledMap& map, std::string_view name, bool solid, int order) {
    if (std::ranges::count(map.layers, name, &TiledLayer::path) > 0) return;
    if (map.layers.size() == kMaxMapLayers) Fail("more layers than the limit of {}", kMaxMapLayers);
    TiledLayer layer;
    layer.name = layer.path = name;
    layer.key = static_cast<uint32_t>(HashText(name) >> 41U);
    while (std::ranges::count(map.layers, layer.key, &TiledLayer::key) > 0) layer.key++;
    if (solid) layer.surface.solid = true;
    layer.order = order;
    // In LDtk each layer has one tileset, so it takes that of the nearest.
    for (const TiledLayer& other : map.layers) {
        if (other.numbers && !other.holdsValues) layer.numbers = other.numbers;
    }
    map.layers.push_back(std::move(layer));
}

} // namespace

MapName MapName::Parse(std::string_view text) {
    MapName name{text.substr(0, text.find(kAddedLayerMark))};
    name.addedLayers = text.substr(name.file.size());
    const std::string_view rest = name.file;
    for (size_t mark = rest.find('#'); mark != std::string_view::npos; mark = rest.find('#', mark + 1)) {
        if (!MayHaveLevels(rest.substr(0, mark))) continue;
        name.file = rest.substr(0, mark);
        name.inPlace = rest.substr(mark).starts_with(kInPlaceMark);
        name.level = rest.substr(mark + (name.inPlace ? kInPlaceMark.size() : 1));
        break;
    }
    return name;
}

std::string MapName::Text() const {
    if (file.empty()) return {};
    if (Trim(level).empty()) return fmt::format("{}{}", file, addedLayers);
    if (!MayHaveLevels(file)) Fail("'{}' has no levels, so Level cannot be '{}'", file, level);
    if (level.find_first_of("#@+.") == 0 || level.find('#') != std::string_view::npos ||
        level.find("/.") != std::string_view::npos)
        Fail("'{}' has no level '{}'", file, level);
    return fmt::format("{}{}{}{}", file, inPlace ? kInPlaceMark : "#", Trim(level), addedLayers);
}

std::string AddedLayerText(std::string_view name, bool solid, int order) {
    if (name.empty() || name.find_first_of("/\\#:") != std::string_view::npos)
        Fail("'{}' cannot name a layer: it must not be empty, or have / \\ # or :", name);
    return fmt::format("{}{}:{}:{}", kAddedLayerMark, name, solid ? "solid" : "", order);
}

void EachAddedLayer(std::string_view list, FunctionRef<void(std::string_view, bool, int)> visit) {
    for (size_t count = 0; !list.empty(); count++) {
        if (count == kMaxAddedLayers) Fail("more added layers than the limit of {}", kMaxAddedLayers);
        list.remove_prefix(kAddedLayerMark.size());
        const std::string_view item = list.substr(0, list.find(kAddedLayerMark));
        list.remove_prefix(item.size());
        visit(item.substr(0, item.find(':')), item.find(":solid:") != std::string_view::npos,
              static_cast<int>(ParseInteger(item.substr(item.rfind(':') + 1), -kMaxCell, kMaxCell)));
    }
}

Name MapNameOf(const ComponentTemplate& component) {
    const FieldValue* source = component.type->name == "TileMap" ? component.Find("Source") : nullptr;
    if (source == nullptr) return {};
    const FieldValue* level = component.Find("Level");
    const FieldValue* inPlace = component.Find("InPlace");
    if (level == nullptr) return source->value.As<Name>();
    try {
        return Name(MapName{source->value.As<std::string_view>(), level->value.As<std::string_view>(),
                            inPlace != nullptr && inPlace->value.As<bool>()}
                        .Text());
    } catch (const Error& error) {
        throw Error(error.what(), level->position);
    }
}

bool IsLdtkFile(AssetLoad& load, std::string_view path) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    return HasWord("ldtk ldtkl", extension) ||
           (extension == "json" && load.ReadText(path).find("\"jsonVersion\"") != std::string::npos);
}

TiledMap ReadMap(AssetLoad& load) {
    const MapName name = MapName::Parse(load.Path());
    if (!load.library.unsaved.contains(std::string(name.file)) && !load.Exists(name.file))
        load.FailAsMissing(MissingFileMessage(load.library.Files(), name.file));
    TiledMap map;
    if (!name.addedLayers.empty()) {
        map = *load.library.Get(name.WithoutLayers().Text(), &ReadMap);
        EachAddedLayer(name.addedLayers, [&](std::string_view layer, bool solid, int order) {
            AddScriptsLayer(map, layer, solid, order);
        });
    } else if (IsLdtkFile(load, name.file)) {
        map = ReadLdtkMap(load, name);
    } else {
        map = ReadTiledMap(load);
    }
    map.file = Name(load.Path());
    return map;
}

} // namespace pinion
