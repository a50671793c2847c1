#include "editor/model/tiles/map_commands.h"

#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/files/text_splices.h"
#include "editor/model/scene/scene_edit.h"
#include "editor/model/tiles/tile_encoding.h"

namespace pinion::editor {
namespace {

XmlDocument ReadTilesetFile(EditedProject& project, std::string_view path) {
    ScratchLoad scratch(project.Assets(), path);
    return ReadTiledFile(scratch.Load(), NormalizePath(path), "tileset", {});
}

void RequireMapSize(Cell size, size_t layers) {
    if (size.x < 1 || size.y < 1 || size.x > kMaxCell || size.y > kMaxCell)
        Fail("a map is from 1 to {} cells wide and high", kMaxCell);
    if (static_cast<size_t>(CountCells({{1, 1}, size})) * layers > kMaxMapCells)
        Fail("the map's layers would have more cells than the limit of {}", kMaxMapCells);
}

size_t CountTileLayers(const TiledDocument& map) {
    return static_cast<size_t>(std::ranges::count_if(map.Layers(), &MapLayer::HoldsTiles));
}

// `data` is an empty element, which names the encoding.
XmlDocument WithEmptyLayer(const XmlDocument& map, int id, const std::string& name, const std::string& data) {
    const XmlElement& root = map.Root();
    const Cell size{TiledInteger(root, "width", 0, kMaxCell, 0), TiledInteger(root, "height", 0, kMaxCell, 0)};
    XmlEditor editor(map);
    editor.SetAttribute(root, "nextlayerid", std::to_string(id + 1));
    editor.Insert(root, SIZE_MAX,
                  fmt::format("<layer id=\"{}\" name=\"{}\" width=\"{}\" height=\"{}\">\n {}\n</layer>", id, name,
                              size.x, size.y, data));
    XmlDocument next = editor.Apply();
    if (TiledFlag(root, "infinite")) return next;
    const XmlElement& added = next.Root().children.back().children.front();
    const std::vector<uint32_t> gids(static_cast<size_t>(CountCells({{1, 1}, size})));
    TextSplices splices(next);
    splices.SetContent(added, EncodeTileData(added, gids, static_cast<size_t>(size.x), splices.IndentOf(added)));
    return splices.Apply();
}

size_t IndexOfLayerAt(const TiledDocument& map, uint32_t offset) {
    const std::vector<MapLayer> layers = map.Layers();
    const auto startOf = [](const MapLayer& layer) { return layer.element->range.begin; };
    return static_cast<size_t>(std::ranges::find(layers, offset, startOf) - layers.begin());
}

} // namespace

void CreateMap(EditedProject& project, std::string_view path, std::string_view tileset, std::optional<Cell> size) {
    if (size) RequireMapSize(*size, 1);
    const XmlDocument tiles = ReadTilesetFile(project, tileset);
    const Cell cells = size.value_or(Cell{30, 20});
    const std::string text = fmt::format(
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"{}\" height=\"{}\" "
        "tilewidth=\"{}\" tileheight=\"{}\" infinite=\"{}\" nextlayerid=\"1\" nextobjectid=\"1\">\n {}\n</map>\n",
        cells.x, cells.y, TiledInteger(tiles.Root(), "tilewidth", 1, kMaxCell),
        TiledInteger(tiles.Root(), "tileheight", 1, kMaxCell), size ? 0 : 1,
        EmptyElement("tileset", {{"firstgid", "1"}, {"source", PathFromFile(path, tileset)}}));
    CreateTiledFile(project, path, WithEmptyLayer({text, Name(path)}, 1, "Ground", "<data encoding=\"csv\"/>").Text());
}

void PaintCells(TiledDocument& map, size_t layer, const CellChanges& changes, std::string_view label) {
    const std::shared_ptr<const TiledMap> read = map.Read();
    if (read == nullptr) Fail("'{}' has errors; see Problems", map.Path());
    for (const auto& [place, gid] : changes) {
        if (gid != 0 && read->TileOf(gid) == nullptr)
            Fail("no tileset of the map has the tile {}", gid & kTileNumberMask);
    }
    map.Change(label, map.CellsOf(layer)->With(changes));
}

void ResizeMap(TiledDocument& map, Cell size) {
    if (TiledFlag(map.Xml().Root(), "infinite")) Fail("an infinite map has no size");
    RequireMapSize(size, CountTileLayers(map));
    const CellRange range{{}, {size.x - 1, size.y - 1}};
    TextSplices splices(map.Xml());
    for (const MapLayer& layer : map.Layers()) {
        if (!layer.HoldsTiles()) continue;
        const LayerCells cells(map.Xml(), *layer.element);
        if (!cells.Used().Empty() && !(range.Contains(cells.Used().min) && range.Contains(cells.Used().max)))
            Fail("that would cut off tiles of the layer '{}'; erase them first", layer.element->Value("name"));
        const XmlElement& data = *layer.element->Child("data");
        splices.SetContent(data, cells.Encoded(range, splices.IndentOf(data)));
    }
    map.Group("Resize Map", [&] {
        map.Change("", splices.Apply());
        XmlEditor editor(map.Xml());
        const auto resize = [&](const XmlElement& element) {
            editor.SetAttribute(element, "width", std::to_string(size.x));
            editor.SetAttribute(element, "height", std::to_string(size.y));
        };
        resize(map.Xml().Root());
        for (const MapLayer& layer : map.Layers()) {
            if (layer.HoldsTiles()) resize(*layer.element);
        }
        map.Change("", editor.Apply());
    });
}

void AddTileset(TiledDocument& map, std::string_view tileset) {
    ReadTilesetFile(map.Owner(), tileset);
    if (map.Read() == nullptr) Fail("'{}' has errors; see Problems", map.Path());
    const XmlElement& root = map.Xml().Root();
    size_t first = std::max<size_t>(map.Read()->tiles.size(), 1);
    for (const MapTileset& other : map.Tilesets()) {
        if (other.path == NormalizePath(tileset)) Fail("the map has '{}' already", other.path);
        first = std::max<size_t>(first, other.first + 1);
    }
    // Tiled must meet a tileset before the layers that use it.
    const auto firstLayer = std::ranges::find_if(root.children, [](const XmlElement& element) {
        return HasWord("layer objectgroup imagelayer group", ToLower(element.name));
    });
    XmlEditor editor(map.Xml());
    editor.Insert(
        root, static_cast<size_t>(firstLayer - root.children.begin()),
        EmptyElement("tileset", {{"firstgid", std::to_string(first)}, {"source", PathFromFile(map.Path(), tileset)}}));
    map.Group("Add Tileset", [&] {
        map.Change("", editor.Apply());
        if (map.Read() == nullptr) Fail("'{}' has errors, or too many tiles for this map", tileset);
    });
}

size_t AddLayer(TiledDocument& map) {
    const XmlElement& root = map.Xml().Root();
    const std::vector<MapLayer> layers = map.Layers();
    if (layers.size() >= kMaxMapLayers) Fail("a map cannot have more than {} layers", kMaxMapLayers);
    if (!TiledFlag(root, "infinite")) {
        RequireMapSize({TiledInteger(root, "width", 0, kMaxCell), TiledInteger(root, "height", 0, kMaxCell)},
                       CountTileLayers(map) + 1);
    }
    int id = TiledInteger(root, "nextlayerid", 0, INT32_MAX - 2, 1);
    const XmlElement* model = nullptr;
    std::set<std::string_view> names;
    for (const MapLayer& layer : layers) {
        id = std::max(id, TiledInteger(*layer.element, "id", INT32_MIN, INT32_MAX - 2, 0) + 1);
        names.insert(layer.element->Value("name"));
        if (model == nullptr) model = layer.element->Child("data");
    }
    NamedValues encoding;
    if (model == nullptr) encoding.emplace_back("encoding", "csv");
    for (const char* name : {"encoding", "compression"}) {
        if (model != nullptr && model->Attribute(name) != nullptr) encoding.emplace_back(name, model->Value(name));
    }
    size_t number = layers.size() + 1;
    while (names.contains(fmt::format("Layer {}", number))) number++;
    map.Change("Add Layer",
               WithEmptyLayer(map.Xml(), id, fmt::format("Layer {}", number), EmptyElement("data", encoding)));
    return layers.size();
}

void RemoveLayer(TiledDocument& map, size_t layer) {
    XmlEditor editor(map.Xml());
    editor.Remove(*map.LayerAt(layer).element);
    map.Change("Remove Layer", editor.Apply());
}

size_t MoveLayer(TiledDocument& map, size_t layer, bool forward) {
    const MapLayer moved = map.LayerAt(layer);
    std::vector<MapLayer> siblings = map.Layers();
    std::erase_if(siblings, [&](const MapLayer& each) { return each.parent != moved.parent; });
    const ptrdiff_t place =
        std::ranges::find(siblings, moved.element, &MapLayer::element) - siblings.begin() + (forward ? 1 : -1);
    if (place < 0 || place >= std::ssize(siblings)) return layer;
    const XmlElement& other = *siblings[static_cast<size_t>(place)].element;
    const TextRange own = moved.element->range;
    const uint32_t start = forward ? other.range.end - (own.end - own.begin) : other.range.begin;
    TextSplices splices(map.Xml());
    splices.Swap(*moved.element, other);
    map.Change("Move Layer", splices.Apply());
    return IndexOfLayerAt(map, start);
}

LayerSettings SettingsOfLayer(const TiledDocument& map, size_t layer) {
    const XmlElement& element = *map.LayerAt(layer).element;
    LayerSettings settings{std::string(element.Value("name"))};
    Diagnostics ignored;
    ReadOrReport(ignored, {}, [&] {
        settings.visible = TiledFlag(element, "visible", true);
        settings.opacity = TiledNumber(element, "opacity", 1);
        settings.parallax = TiledPair(element, "parallaxx", "parallaxy", {1, 1});
        if (const XmlElement* solid = FindTiledProperty(element, "Solid"))
            settings.collides = ParseBool(solid->Value("value"));
        if (const XmlElement* order = FindTiledProperty(element, "Order"))
            settings.order = static_cast<int>(ParseInteger(order->Value("value")));
    });
    return settings;
}

void SetLayerSettings(TiledDocument& map, size_t layer, const LayerSettings& settings) {
    const LayerSettings before = SettingsOfLayer(map, layer);
    const XmlElement& element = *map.LayerAt(layer).element;
    XmlEditor editor(map.Xml());
    const auto setNumber = [&](std::string_view name, float was, float now) {
        if (now != was)
            now == 1 ? editor.RemoveAttribute(element, name) : editor.SetAttribute(element, name, FormatFloat(now));
    };
    if (settings.name != before.name) {
        if (Trim(settings.name).empty()) Fail("give the layer a name");
        editor.SetAttribute(element, "name", Trim(settings.name));
    }
    setNumber("visible", static_cast<float>(before.visible), static_cast<float>(settings.visible));
    setNumber("opacity", before.opacity, settings.opacity);
    setNumber("parallaxx", before.parallax.x, settings.parallax.x);
    setNumber("parallaxy", before.parallax.y, settings.parallax.y);
    std::vector<PropertyChange> changes;
    if (settings.collides != before.collides) changes.push_back({"Solid", "bool", settings.collides ? "" : "false"});
    if (settings.order != before.order)
        changes.push_back({"Order", "int", settings.order != 0 ? std::to_string(settings.order) : ""});
    WriteTiledProperties(editor, element, changes);
    map.Change("Change Layer", editor.Apply());
}

} // namespace pinion::editor
