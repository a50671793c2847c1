#include "content/tiled/object_reader.h"
#include "content/tiled/prefab_classes.h"
#include "content/tiled/tile_data.h"
#include "content/tiled/tiled_values.h"
#include "core/hasher.h"
#include "core/text.h"

#include <unordered_map>
#include <unordered_set>

namespace pinion {
namespace {

void RequireOrthogonal(const XmlElement& map) {
    const XmlAttribute* attribute = map.Attribute("orientation");
    if (attribute == nullptr || EqualsIgnoreCase(Trim(attribute->value), "orthogonal")) return;
    FailAt(attribute->position, "this map is {}, but only orthogonal maps can be used, not isometric or hexagonal ones",
           attribute->value);
}

size_t BytesOfObject(const TiledObject& object) {
    size_t bytes = object.points.size() * sizeof(Vec2) + (object.text ? object.text->text.size() : 0);
    for (const TiledProperty& property : object.properties.all) {
        bytes += sizeof property + property.name.size() + property.value.size();
    }
    return bytes;
}

class MapReader {
public:
    MapReader(AssetLoad& load, TiledMap& map)
        : load_(load), map_(map), tilesets_(load, map), objects_(load, map, tilesets_), classes_(load) {}

    void Read(const XmlElement& root) {
        RequireOrthogonal(root);
        constexpr int kLargestCell = 100'000;
        map_.file = root.position.file;
        map_.cellSize = {static_cast<float>(TiledInteger(root, "tilewidth", 1, kLargestCell)),
                         static_cast<float>(TiledInteger(root, "tileheight", 1, kLargestCell))};
        map_.infinite = TiledFlag(root, "infinite");
        if (!map_.infinite) {
            map_.cells = {
                {}, {TiledInteger(root, "width", 0, kMaxCell) - 1, TiledInteger(root, "height", 0, kMaxCell) - 1}};
        }
        const size_t order = TiledChoice(root, "renderorder", {"right-down", "right-up", "left-down", "left-up"});
        map_.drawsUpward = order % 2 == 1;
        map_.drawsLeftward = order >= 2;
        map_.parallaxOrigin = TiledPair(root, "parallaxoriginx", "parallaxoriginy");
        map_.properties = ReadTiledProperties(root);
        tilesets_.ReadAll(root);
        for (TiledTile& tile : map_.tiles) tile.prefab = classes_.PrefabOf(tile.className, root.position);
        ReadLayers(root, {});
        MeasureReach(map_);
        for (size_t i = 0; i < map_.objects.size(); i++) map_.objectsById.emplace_back(map_.objects[i].id, i);
        std::ranges::sort(map_.objectsById);
    }

private:
    void ReadLayers(const XmlElement& parent, const TiledLayer& group) {
        for (const XmlElement& element : parent.children) {
            if (element.Is("group")) ReadLayers(element, ReadCommon(element, group));
            if (element.Is("layer")) ReadTileLayer(element, AddLayer(element, group, TiledLayer::Form::Tiles));
            if (element.Is("objectgroup")) ReadObjects(element, AddLayer(element, group, TiledLayer::Form::Objects));
            if (element.Is("imagelayer")) ReadImageLayer(element, AddLayer(element, group, TiledLayer::Form::Image));
        }
    }

    TiledLayer ReadCommon(const XmlElement& element, const TiledLayer& group) {
        TiledLayer layer;
        layer.name = element.Value("name");
        layer.path = group.path.empty() ? layer.name : group.path + '/' + layer.name;
        layer.offset = group.offset + TiledPair(element, "offsetx", "offsety");
        layer.parallax = group.parallax * TiledPair(element, "parallaxx", "parallaxy", {1, 1});
        if (!(Length(layer.parallax) < 1e4F))
            FailAt(element.position, "this layer's parallax is past the limit of 10000");
        layer.tint = group.tint * TiledColor(element, "tintcolor");
        layer.tint.a *= std::clamp(TiledNumber(element, "opacity", 1), 0.F, 1.F);
        layer.visible = group.visible && TiledFlag(element, "visible", true);
        layer.properties = ReadTiledProperties(element);
        layer.surface = SurfaceOf(layer.properties, load_.diagnostics).Over(group.surface);
        layer.order = group.order;
        layer.ySort = group.ySort;
        ReadLayerOrder(layer, load_.diagnostics);
        layer.properties.Inherit(group.properties);
        return layer;
    }

    TiledLayer& AddLayer(const XmlElement& element, const TiledLayer& group, TiledLayer::Form form) {
        if (map_.layers.size() == kMaxMapLayers)
            FailAt(element.position, "more layers than the limit of {}", kMaxMapLayers);
        TiledLayer& layer = map_.layers.emplace_back(ReadCommon(element, group));
        layer.form = form;
        if (const XmlAttribute* id = element.Attribute("id"))
            layer.id = static_cast<int>(ParseAttribute(*id, [](std::string_view text) { return ParseInteger(text); }));
        layer.key = static_cast<uint32_t>(HashText(layer.path) >> 41U);
        while (!layerKeys_.insert(layer.key).second) layer.key++;
        return layer;
    }

    void ReadImageLayer(const XmlElement& element, TiledLayer& layer) {
        const XmlElement* image = element.Child("image");
        if (image == nullptr || (image->Value("source").empty() && image->children.empty())) return;
        // Old versions of Tiled wrote the offset this way.
        if (element.Attribute("offsetx") == nullptr) layer.offset += TiledPair(element, "x", "y");
        layer.image = tilesets_.ReadImage(*image);
        layer.imageSize = Max(TiledPair(*image, "width", "height"), {});
        layer.repeatX = TiledFlag(element, "repeatx");
        layer.repeatY = TiledFlag(element, "repeaty");
    }

    void ReadTileLayer(const XmlElement& element, TiledLayer& layer) {
        const XmlElement* data = element.Child("data");
        if (data == nullptr) FailAt(element.position, "the layer '{}' has no <data>", layer.name);
        blockSlots_.clear();
        if (!map_.infinite && data->Child("chunk") == nullptr) {
            ReadCells(*data, *data, {},
                      {TiledInteger(element, "width", 0, kMaxCell, map_.cells.max.x + 1),
                       TiledInteger(element, "height", 0, kMaxCell, map_.cells.max.y + 1)});
        } else if (!Trim(data->text).empty() || data->Child("tile") != nullptr) {
            FailAt(data->position, "the tiles of an infinite map must be in <chunk>s");
        }
        for (const XmlElement& chunk : data->children) {
            if (!chunk.Is("chunk")) continue;
            const Cell corner{TiledInteger(chunk, "x", -kMaxCell, kMaxCell),
                              TiledInteger(chunk, "y", -kMaxCell, kMaxCell)};
            ReadCells(*data, chunk, corner,
                      {TiledInteger(chunk, "width", 0, std::min(kMaxCell, kMaxCell - corner.x)),
                       TiledInteger(chunk, "height", 0, std::min(kMaxCell, kMaxCell - corner.y))});
        }
        std::ranges::sort(layer.entries, {}, &BlockEntry::place);
    }

    void ReadCells(const XmlElement& data, const XmlElement& holder, Cell corner, Cell size) {
        const size_t count = static_cast<size_t>(size.x) * static_cast<size_t>(size.y);
        cellCount_ += count;
        if (cellCount_ > kMaxMapCells) FailTooLarge(holder.position);
        const std::vector<uint32_t> gids = DecodeTileData(data, holder, count);
        auto gid = gids.begin();
        for (int y = 0; y < size.y && size.x > 0; y++) {
            for (int x = 0; x < size.x; x++, ++gid) {
                if ((*gid & kTileNumberMask) != 0) PutTile({corner.x + x, corner.y + y}, *gid, holder.position);
            }
        }
    }

    [[noreturn]] static void FailTooLarge(SourcePosition position) {
        FailAt(position, "the map's layers have more cells than the limit of {}", kMaxMapCells);
    }

    void PutTile(Cell cell, uint32_t gid, SourcePosition position) {
        TiledLayer& layer = map_.layers.back();
        const TiledTile* tile = map_.TileOf(gid);
        if (tile == nullptr) {
            FailAt(position, "no tileset has the tile {}, which is at ({}, {}) of the layer '{}'",
                   gid & kTileNumberMask, cell.x, cell.y, layer.name);
        }
        map_.cells = map_.cells.Joined({cell, cell});
        if (!tile->prefab.Empty()) return AddTileAsObject(*tile, cell, gid, position);
        const auto [slot, isNew] = blockSlots_.try_emplace(BlockPlace(layer.key, cell), layer.blocks.size());
        if (isNew) {
            // Thinly scattered cells take a block each.
            if (++blockCount_ * TileBlock().size() > 2 * kMaxMapCells) FailTooLarge(position);
            layer.entries.push_back({slot->first, slot->second});
            layer.blocks.emplace_back();
        }
        uint32_t& stored = layer.blocks[slot->second][IndexInBlock(cell)];
        if (stored != 0) FailAt(position, "two chunks have the cell ({}, {})", cell.x, cell.y);
        stored = gid & (kFlipX | kFlipY | kFlipDiagonal | kTileNumberMask);
        layer.tileCount++;
        layer.collides = layer.collides || tile->Collides(layer.surface);
    }

    void AddTileAsObject(const TiledTile& tile, Cell cell, uint32_t gid, SourcePosition position) {
        const TiledLayer& layer = map_.layers.back();
        const std::array<uint64_t, 2> place = {BlockPlace(layer.key, cell), IndexInBlock(cell)};
        AddObject({.id = HashBytes(place.data(), sizeof place) | uint64_t{1} << 63U,
                   .form = TiledObject::Form::Tile,
                   .className = tile.className,
                   .prefab = tile.prefab,
                   .position = map_.CornerOf(layer, cell) + map_.InCell(tile, gid).Point({0.5F, 0.5F}),
                   .size = tile.size,
                   .gid = gid,
                   .properties = tile.properties,
                   .source = position});
    }

    void ReadObjects(const XmlElement& group, const TiledLayer& layer) {
        const auto first = static_cast<ptrdiff_t>(map_.objects.size());
        for (const XmlElement& element : group.children) {
            if (!element.Is("object")) continue;
            TiledObject object = objects_.Read(element);
            object.position += layer.offset;
            object.prefab = classes_.PrefabOf(object.className, element.position);
            if (object.prefab.Empty()) object.surface = SurfaceOf(object.properties, load_.diagnostics);
            AddObject(std::move(object));
        }
        if (TiledChoice(group, "draworder", {"topdown", "index"}) == 0) {
            std::ranges::stable_sort(map_.objects.begin() + first, map_.objects.end(), {}, &TiledObject::depth);
        }
    }

    void AddObject(TiledObject object) {
        if (map_.objects.size() == kMaxMapObjects)
            FailAt(object.source, "more objects than the limit of {}", kMaxMapObjects);
        // Each has its own copy of what its template and its tile hold.
        objectBytes_ += BytesOfObject(object);
        if (objectBytes_ > kMaxMapObjectBytes) {
            FailAt(object.source, "the map's objects are larger than the limit of {} MB", kMaxMapObjectBytes >> 20U);
        }
        // Old maps have no ids.
        if (object.id == 0 || !objectIds_.insert(object.id).second)
            object.id = (uint64_t{1} << 32U) + map_.objects.size();
        object.layer = map_.layers.size() - 1;
        map_.objects.push_back(std::move(object));
    }

    AssetLoad& load_;
    TiledMap& map_;
    TilesetReader tilesets_;
    ObjectReader objects_;
    PrefabClasses classes_;
    std::unordered_set<uint32_t> layerKeys_;
    std::unordered_set<uint64_t> objectIds_;
    std::unordered_map<uint64_t, size_t> blockSlots_;
    size_t cellCount_ = 0;
    size_t blockCount_ = 0;
    size_t objectBytes_ = 0;
};

} // namespace

TiledMap ReadTiledMap(AssetLoad& load) {
    TiledMap map;
    MapReader(load, map).Read(ReadTiledFile(load, load.Path(), "map", {}).Root());
    return map;
}

} // namespace pinion
