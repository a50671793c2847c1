#include "content/tiled/map_reader.h"

#include "content/maps.h"
#include "content/tiled/tile_data.h"
#include "content/tiled/tiled_values.h"
#include "content/tiled/tileset_map.h"
#include "content/tiled/world_reader.h"
#include "core/hasher.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr int kLargestCell = 100'000;

MapGrid ReadMapGrid(const XmlElement& root, Diagnostics& diagnostics) {
    MapGrid grid;
    grid.orientation = static_cast<MapOrientation>(
        TiledChoice(root, "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}));
    const auto pixels = [&](std::string_view name, int least, std::optional<int> fallback) {
        return static_cast<float>(TiledInteger(root, name, least, kLargestCell, fallback));
    };
    const int smallest = grid.IsStaggered() ? 2 : 1;
    grid.cellSize = {pixels("tilewidth", smallest, {}), pixels("tileheight", smallest, {})};
    const size_t order =
        TiledChoice(root, "renderorder", {"right-down", "right-up", "left-down", "left-up"}, diagnostics);
    if (grid.IsStaggered()) {
        grid.staggersColumns = TiledChoice(root, "staggeraxis", {"y", "x"}, diagnostics) == 1;
        grid.staggersEven = TiledChoice(root, "staggerindex", {"odd", "even"}, diagnostics) == 1;
        if (grid.orientation == MapOrientation::Hexagonal) {
            grid.hexSide =
                std::min(pixels("hexsidelength", 0, 0), grid.staggersColumns ? grid.cellSize.x : grid.cellSize.y);
        }
    } else if (grid.orientation == MapOrientation::Isometric) {
        grid.isometricLeft =
            std::floor(static_cast<float>(TiledInteger(root, "height", 0, kMaxCell, 0)) * grid.cellSize.x / 2);
    } else {
        grid.drawsUpward = order % 2 == 1;
        grid.drawsLeftward = order >= 2;
    }
    if (grid.orientation == MapOrientation::Oblique) {
        grid.skew = {pixels("skewx", -kLargestCell, 0), pixels("skewy", -kLargestCell, 0)};
        if (grid.skew.x * grid.skew.y == grid.cellSize.x * grid.cellSize.y)
            FailAt(root.position, "this map's skew leaves its cells no area");
    }
    return grid;
}

Cell CellPair(const XmlElement& element, std::string_view x, std::string_view y, int least, Cell fallback = {}) {
    return {TiledInteger(element, x, least, kMaxCell, fallback.x),
            TiledInteger(element, y, least, kMaxCell, fallback.y)};
}

CellRange CellsFrom(Cell corner, Cell size) {
    return size.x > 0 && size.y > 0 ? CellRange{corner, {corner.x + size.x - 1, corner.y + size.y - 1}} : CellRange{};
}

CellRange CellsInChunks(const XmlElement& element) {
    if (element.Is("chunk"))
        return CellsFrom(CellPair(element, "x", "y", -kMaxCell), CellPair(element, "width", "height", 0));
    CellRange range;
    for (const XmlElement& child : element.children) range = range.Joined(CellsInChunks(child));
    return range;
}

bool CanJoinLayers(const TiledLayer& a, const TiledLayer& b) {
    const auto isSame = [](const TiledProperty& p, const TiledProperty& q) {
        return p.name == q.name && p.value == q.value;
    };
    return a.form != TiledLayer::Form::Image && a.offset == b.offset && a.parallax == b.parallax &&
           a.parallaxOrigin == b.parallaxOrigin && a.tint == b.tint && a.blend == b.blend && a.visible == b.visible &&
           a.grid == b.grid && std::ranges::equal(a.properties.all, b.properties.all, isSame);
}

size_t BytesOfObject(const TiledObject& object) {
    size_t bytes = object.points.size() * sizeof(Vec2) + (object.text ? object.text->text.size() : 0);
    for (const TiledProperty& property : object.properties.all) bytes += BytesOf(property);
    return bytes;
}

[[noreturn]] void FailTooManyCells(SourcePosition position) {
    FailAt(position, "the map's layers have more cells than the limit of {}", kMaxMapCells);
}

} // namespace

Vec2 PixelsOfMap(const XmlElement& root, Diagnostics& diagnostics) {
    const CellRange cells = CellsFrom({}, CellPair(root, "width", "height", 0));
    return cells.Empty() ? Vec2{} : ReadMapGrid(root, diagnostics).BoundsOf(cells).Size();
}

void MapReader::Read(const XmlElement& root) {
    static_cast<MapGrid&>(map_) = part_.grid = ReadMapGrid(root, load_.diagnostics);
    map_.properties = ReadContents(root, false);
    map_.parallaxOrigin = TiledPair(root, "parallaxoriginx", "parallaxoriginy");
}

TiledProperties MapReader::ReadPart(const XmlElement& root, Vec2 position, std::string_view level) {
    part_ = {};
    part_.level = level;
    part_.grid = ReadMapGrid(root, load_.diagnostics);
    if (parts_.empty()) static_cast<MapGrid&>(map_) = part_.grid;
    part_.position = part_.rest = position;
    part_.parallaxOrigin = position + TiledPair(root, "parallaxoriginx", "parallaxoriginy");
    part_.firstId = HashText(root.position.file.View()) >> 35U << 33U;
    while (!firstIds_.insert(part_.firstId).second) part_.firstId += uint64_t{1} << 33U;

    MapGrid moved = part_.grid;
    moved.isometricLeft = map_.isometricLeft;
    part_.hasOwnGrid = moved != static_cast<const MapGrid&>(map_);
    if (!part_.hasOwnGrid) {
        part_.shift = map_.CellAt(position + part_.grid.Middle({}));
        // The same rows or columns must stay the shifted ones.
        int& staggered = map_.staggersColumns ? part_.shift.x : part_.shift.y;
        if (map_.IsStaggered()) staggered -= staggered % 2;
        part_.rest += part_.grid.Corner({}) - map_.Corner(part_.shift);
    }
    CellRange cells =
        TiledFlag(root, "infinite") ? CellsInChunks(root) : CellsFrom({}, CellPair(root, "width", "height", 0));
    if (!cells.Empty()) {
        cells = {{cells.min.x + part_.shift.x, cells.min.y + part_.shift.y},
                 {cells.max.x + part_.shift.x, cells.max.y + part_.shift.y}};
    }
    const auto overlaps = [&](const CellRange& other) {
        return cells.min.x <= other.max.x && other.min.x <= cells.max.x && cells.min.y <= other.max.y &&
               other.min.y <= cells.max.y;
    };
    // A map that lies over another is drawn after all of it.
    if (part_.hasOwnGrid || std::ranges::any_of(parts_, overlaps)) part_.nextLayer = map_.layers.size();
    parts_.push_back(cells);
    part_.cells = TiledFlag(root, "infinite") ? kAllCells : cells;
    return ReadContents(root, true);
}

TiledProperties MapReader::ReadContents(const XmlElement& root, bool isPart) {
    part_.infinite = TiledFlag(root, "infinite");
    map_.infinite = map_.infinite || part_.infinite;
    if (!part_.infinite) {
        part_.size = CellPair(root, "width", "height", 0);
        const CellRange cells = CellsFrom(part_.shift, part_.size);
        if (!cells.Empty() && !kAllCells.Contains(cells.max)) FailAt(root.position, "this map is too far away");
        map_.cells = map_.cells.Joined(cells);
    }
    TiledProperties properties = Properties().Read(root);
    Properties().AddDefaults(properties, Name(Trim(root.Value("class"))), "map", root.position);
    auto number = static_cast<uint32_t>(map_.tiles.size());
    tilesets_.ReadAll(root, part_.grid, isPart);
    for (; number < map_.tiles.size(); number++) {
        TiledTile& tile = map_.tiles[number];
        tilesets_.Try(number, root.position, [&] { tile.prefab = classes_.PrefabOf(tile.className, root.position); });
    }
    ReadLayers(root, {});
    return properties;
}

void MapReader::Finish() {
    tilesets_.ReportFaults();
    MeasureReach(map_);
    std::unordered_map<uint64_t, size_t> layerOfKey;
    for (TiledLayer& layer : map_.layers) {
        std::ranges::sort(layer.entries, {}, &BlockEntry::place);
        if (!layer.whole) layer.cells.reset();
        layerOfKey.emplace(layer.key, layerOfKey.size());
    }
    for (TiledObject& object : map_.objects) object.layer = layerOfKey[object.layer];
    const auto isBehind = [](const TiledObject& a, const TiledObject& b) {
        return a.layer != b.layer ? a.layer < b.layer : a.depth < b.depth;
    };
    if (!std::ranges::is_sorted(map_.objects, isBehind)) std::ranges::stable_sort(map_.objects, isBehind);
    for (size_t i = 0; i < map_.objects.size(); i++) map_.objectsById.emplace_back(map_.objects[i].id, i);
    std::ranges::sort(map_.objectsById);
}

void MapReader::ReadLayers(const XmlElement& parent, const TiledLayer& group) {
    using Form = TiledLayer::Form;
    for (const XmlElement& element : parent.children) {
        if (element.Is("group")) ReadLayers(element, ReadCommon(element, group));
        if (element.Is("layer")) ReadTileLayer(element, AddLayer(element, ReadCommon(element, group), Form::Tiles));
        if (element.Is("objectgroup")) ReadObjects(element, ReadCommon(element, group));
        if (element.Is("imagelayer"))
            ReadImageLayer(element, AddLayer(element, ReadCommon(element, group), Form::Image));
    }
}

TiledLayer MapReader::ReadCommon(const XmlElement& element, const TiledLayer& group) {
    TiledLayer layer;
    layer.name = element.Value("name");
    layer.path = group.path.empty() ? layer.name : group.path + '/' + layer.name;
    layer.offset = group.offset + TiledPair(element, "offsetx", "offsety");
    layer.parallax = group.parallax * TiledPair(element, "parallaxx", "parallaxy", {1, 1});
    if (!(Length(layer.parallax) < 1e4F)) FailAt(element.position, "this layer's parallax is past the limit of 10000");
    if (layer.parallax != Vec2{1, 1}) layer.parallaxOrigin = part_.parallaxOrigin;
    layer.tint = group.tint * TiledColor(element, "tintcolor");
    layer.tint.a *= std::clamp(TiledNumber(element, "opacity", 1), 0.F, 1.F);
    // Tiled does not pass a group's on.
    layer.blend = static_cast<BlendMode>(
        TiledChoice(element, "mode",
                    {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
                     "hard-light", "soft-light", "difference", "exclusion"},
                    load_.diagnostics));
    layer.visible = group.visible && TiledFlag(element, "visible", true);
    layer.properties = Properties().Read(element);
    Properties().AddDefaults(layer.properties, Name(Trim(element.Value("class"))), "layer", element.position);
    // The innermost wins, even by default.
    for (TiledProperty& property : layer.properties.all) property.isDefault = false;
    layer.surface = SurfaceOf(layer.properties, load_.diagnostics).Over(group.surface);
    layer.order = group.order;
    layer.ySort = group.ySort;
    ReadLayerOrder(layer, load_.diagnostics);
    layer.properties.Inherit(group.properties);
    return layer;
}

TiledLayer& MapReader::AddLayer(const XmlElement& element, TiledLayer layer, TiledLayer::Form form) {
    layer.form = form;
    if (form == TiledLayer::Form::Image) layer.offset += part_.position;
    if (form == TiledLayer::Form::Tiles) layer.offset += part_.rest;
    if (form == TiledLayer::Form::Tiles && part_.hasOwnGrid) layer.grid = part_.grid;
    // Cells on another grid mean other places, so such a layer is a part of no other.
    const std::string kind = fmt::format("{} {} {}", static_cast<int>(form), layer.grid ? part_.level : "", layer.path);
    const auto whole = wholes_.find(kind);
    for (size_t i = 0; i < map_.layers.size() && whole != wholes_.end(); i++) {
        TiledLayer& other = map_.layers[i];
        if (i < part_.nextLayer || other.whole.value_or(other.key) != whole->second || !CanJoinLayers(other, layer))
            continue;
        part_.nextLayer = i + 1;
        other.cells = part_.cells.Joined(other.cells.value_or(CellRange{}));
        return other;
    }
    if (map_.layers.size() == kMaxMapLayers)
        FailAt(element.position, "more layers than the limit of {}", kMaxMapLayers);
    if (whole != wholes_.end())
        layer.whole = std::ranges::find(map_.layers, whole->second, &TiledLayer::key)->whole = whole->second;
    // Saved games know a layer by its path.
    if (layer.whole || layer.grid) layer.path = fmt::format("{}/{}", part_.level, layer.path);
    // The ids of different maps mean nothing to each other.
    if (part_.level.empty()) layer.id = TiledInteger(element, "id", INT32_MIN, INT32_MAX, 0);
    layer.cells = part_.cells;
    layer.key = static_cast<uint32_t>(HashText(layer.path) >> 41U);
    while (!layerKeys_.insert(layer.key).second) layer.key++;
    if (!part_.level.empty()) wholes_.emplace(kind, layer.key);
    return *map_.layers.insert(map_.layers.begin() + static_cast<ptrdiff_t>(part_.nextLayer++), std::move(layer));
}

void MapReader::ReadImageLayer(const XmlElement& element, TiledLayer& layer) {
    const XmlElement* image = element.Child("image");
    if (image == nullptr || !NamesPicture(*image)) return;
    // Old versions of Tiled wrote the offset this way.
    if (element.Attribute("offsetx") == nullptr) layer.offset += TiledPair(element, "x", "y");
    const TiledImage found = ReadTiledImage(load_, *image);
    if (found.missing) {
        load_.ReportHarmless(image->Attribute("source")->position,
                             "image: " + MissingFileMessage(load_.library.Files(), found.file.View()));
    }
    layer.image = found.file;
    layer.derivedImage = found.derived;
    layer.imageSize = found.size != Vec2{} ? found.size : Max(TiledPair(*image, "width", "height"), {});
    layer.repeatX = TiledFlag(element, "repeatx");
    layer.repeatY = TiledFlag(element, "repeaty");
}

void MapReader::ReadTileLayer(const XmlElement& element, TiledLayer& layer) {
    const XmlElement* data = element.Child("data");
    if (data == nullptr) return;
    const Cell origin = CellPair(element, "x", "y", -kMaxCell);
    const bool hasCells = !Trim(data->text).empty() || data->Child("tile") != nullptr;
    if (hasCells || (!part_.infinite && data->Child("chunk") == nullptr)) {
        const Cell size = CellPair(element, "width", "height", 0, part_.size);
        if (hasCells && (size.x == 0 || size.y == 0))
            FailAt(data->position, "tiles that are not in <chunk>s need their layer's width and height");
        ReadCells(*data, *data, origin, size, layer);
    }
    for (const XmlElement& chunk : data->children) {
        if (!chunk.Is("chunk")) continue;
        const Cell corner = CellPair(chunk, "x", "y", -kMaxCell);
        ReadCells(*data, chunk, {origin.x + corner.x, origin.y + corner.y}, CellPair(chunk, "width", "height", 0),
                  layer);
    }
}

void MapReader::ReadCells(const XmlElement& data, const XmlElement& holder, Cell corner, Cell size, TiledLayer& layer) {
    const uint64_t count = static_cast<uint64_t>(size.x) * static_cast<uint64_t>(size.y);
    if (count > kMaxMapCells - cellCount_) FailTooManyCells(holder.position);
    cellCount_ += count;
    const std::vector<uint32_t> gids = DecodeTileData(data, holder, count);
    auto gid = gids.begin();
    for (int y = 0; y < size.y && size.x > 0; y++) {
        for (int x = 0; x < size.x; x++, ++gid) {
            if ((*gid & kTileNumberMask) != 0) PutTile({corner.x + x, corner.y + y}, *gid, holder.position, layer);
        }
    }
}

void MapReader::PutTile(Cell own, uint32_t written, SourcePosition position, TiledLayer& layer) {
    const bool isHexagonal = part_.grid.orientation == MapOrientation::Hexagonal;
    const uint32_t gid = tilesets_.Translate(isHexagonal ? written : written & ~kTurn120);
    const TiledTile* tile = tilesets_.Place(gid);
    if (tile == nullptr) {
        return tilesets_.ReportMissing(
            written, position, fmt::format(", which is at ({}, {}) of the layer '{:.200}'", own.x, own.y, layer.name));
    }
    const Cell cell{own.x + part_.shift.x, own.y + part_.shift.y};
    if (!kAllCells.Contains(cell)) FailAt(position, "a cell is further from the origin than the limit of {}", kMaxCell);
    map_.cells = map_.cells.Joined({cell, cell});
    if (!tile->prefab.Empty()) {
        const std::array<uint64_t, 2> place = {BlockPlace(layer.key, cell), IndexInBlock(cell)};
        const Vec2 middle = TileInCell(part_.grid, *tile, *tile, gid).Point({0.5F, 0.5F});
        TiledObject object{.id = HashBytes(place.data(), sizeof place) | uint64_t{1} << 63U,
                           .form = TiledObject::Form::Tile,
                           .className = tile->className,
                           .prefab = tile->prefab,
                           .position = map_.CornerOf(layer, cell) + middle,
                           .size = tile->size,
                           .gid = gid,
                           .properties = tile->properties,
                           .source = position};
        TurnHexagonal(object, part_.grid);
        return AddObject(std::move(object), layer);
    }
    const auto [slot, isNew] = blockSlots_.try_emplace(BlockPlace(layer.key, cell), layer.blocks.size());
    if (isNew) {
        // Thinly scattered cells take a block each.
        if (blockSlots_.size() * TileBlock().size() > 2 * kMaxMapCells) FailTooManyCells(position);
        layer.entries.push_back({slot->first, slot->second});
        layer.blocks.emplace_back();
    }
    // Of two chunks that have the same cell, the later one counts, as in Tiled.
    uint32_t& stored = layer.blocks[slot->second][IndexInBlock(cell)];
    layer.tileCount += stored == 0 ? 1 : 0;
    stored = gid;
    layer.collides = layer.collides || tile->Collides(layer.surface);
}

void MapReader::ReadObjects(const XmlElement& group, TiledLayer common) {
    const Vec2 offset = common.offset + part_.position;
    const TiledLayer& layer = AddLayer(group, std::move(common), TiledLayer::Form::Objects);
    const bool isTopDown = TiledChoice(group, "draworder", {"topdown", "index"}, load_.diagnostics) == 0;
    for (const XmlElement& element : group.children) {
        if (!element.Is("object")) continue;
        TiledObject object = objects_.Read(element, part_.grid);
        if (object.id != 0) object.id += part_.firstId;
        object.position += offset;
        object.depth = isTopDown ? object.depth + part_.position.y : 0;
        object.prefab = classes_.PrefabOf(object.className, element.position);
        if (object.prefab.Empty()) object.surface = SurfaceOf(object.properties, load_.diagnostics);
        AddObject(std::move(object), layer);
    }
}

void MapReader::AddObject(TiledObject object, const TiledLayer& layer) {
    if (map_.objects.size() == kMaxMapObjects)
        FailAt(object.source, "more objects than the limit of {}", kMaxMapObjects);
    // Each has its own copy of what its template and its tile hold.
    objectBytes_ += BytesOfObject(object);
    if (objectBytes_ > kMaxMapObjectBytes) {
        FailAt(object.source, "the map's objects are larger than the limit of {} MB", kMaxMapObjectBytes >> 20U);
    }
    // Old maps have no ids.
    if (object.id == 0 || !objectIds_.insert(object.id).second) object.id = (uint64_t{1} << 32U) + map_.objects.size();
    object.firstId = part_.firstId;
    // Until Finish, since a later part may put a layer before this one.
    object.layer = layer.key;
    map_.objects.push_back(std::move(object));
}

TiledMap ReadTiledMap(AssetLoad& load) {
    TiledMap map;
    map.file = Name(load.Path());
    MapReader reader(load, map);
    const MapName name = MapName::Parse(load.Path());
    const XmlDocument document = ReadTiledFile(load, std::string(name.file), "map world tileset", {});
    if (!name.level.empty() && !document.Root().Is("world"))
        load.FailAsMissing(fmt::format("'{}' has no levels", name.file));
    if (document.Root().Is("tileset")) return ReadTilesetAsMap(load, document);
    document.Root().Is("world") ? ReadTiledWorld(load, document.Root(), reader, map) : reader.Read(document.Root());
    reader.Finish();
    return map;
}

} // namespace pinion
