#include "content/ldtk/ldtk_map.h"

#include "content/ldtk/ldtk_fields.h"
#include "content/ldtk/ldtk_project.h"
#include "content/template_fields.h"
#include "content/tiled/prefab_classes.h"
#include "content/tiled/tiled_values.h"
#include "core/hasher.h"
#include "core/text.h"

namespace pinion {
namespace {

// Each tileset's and each layer's numbers take a multiple of this, so that a few more move no others under a game's
// edits.
constexpr uint32_t kLdtkNumberStep = 256;

Vec2 LdtkPixels(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

// `name.level` is a level, a world, a depth, or a world and one of the other two.
std::vector<size_t> ChooseLevels(AssetLoad& load, const LdtkProject& project, const MapName& name, MapLevels& chosen) {
    std::vector<std::string_view> known(project.worlds.begin(), project.worlds.end());
    for (size_t i = 0; i < project.places.size() && !name.level.empty(); i++) {
        const MapLevel& place = project.places[i];
        known.push_back(place.name);
        if (!EqualsIgnoreCase(place.name, name.level) && place.properties.Text("iid") != name.level &&
            !EqualsIgnoreCase(fmt::format("{}/{}", project.worlds[place.world], place.name), name.level))
            continue;
        chosen = {chosen.all, i, place.world, place.depth, name.inPlace ? Vec2{} : place.box.min};
        return {i};
    }
    const std::string_view first = name.level.substr(0, name.level.find('/'));
    const auto world =
        std::ranges::find_if(project.worlds, [&](const std::string& each) { return EqualsIgnoreCase(each, first); });
    std::string_view depth = name.level;
    if (world != project.worlds.end()) {
        chosen.world = static_cast<size_t>(world - project.worlds.begin());
        depth.remove_prefix(std::min(first.size() + 1, depth.size()));
    } else if (project.worlds.size() > 1 && name.level.empty()) {
        load.diagnostics.Warning({project.file}, fmt::format("of its {} worlds, only '{}' is shown; name one in Level",
                                                             project.worlds.size(), project.worlds[0]));
    }
    std::vector<size_t> levels;
    for (size_t i = 0; i < project.places.size(); i++) {
        const MapLevel& place = project.places[i];
        if (place.world != chosen.world || !(depth.empty() || depth == fmt::format("{}", place.depth))) continue;
        if (!depth.empty()) chosen.depth = place.depth;
        levels.push_back(i);
    }
    if (levels.empty() && !depth.empty())
        load.FailAsMissing(
            fmt::format("'{}' has no level '{}'{}", name.file, name.level, DidYouMean(name.level, known)));
    return levels;
}

// Joins the layers of levels. Those of one name become one layer as far as their grids line up and they look alike.
class LdtkMapBuilder {
public:
    LdtkMapBuilder(AssetLoad& load, const LdtkProject& project, TiledMap& map)
        : load_(load), project_(project), map_(map), files_(load), classes_(load) {}

    void Build(const std::vector<size_t>& levels) {
        for (const size_t level : levels) Gather(level);
        ChooseCellSize();
        NumberTiles();
        for (const auto& [kind, pieces] : parts_) {
            TiledLayer& layer = AddLayer(pieces.front());
            slots_.clear();
            for (const Piece& piece : pieces) Fill(layer, piece);
            std::ranges::sort(layer.entries, {}, &BlockEntry::place);
            std::ranges::sort(layer.pictures, {}, [](const PlacedPicture& each) {
                return std::tuple(each.cell.y, each.cell.x, each.order);
            });
        }
        for (const size_t level : levels) {
            const Bounds box = BoxOf(level);
            if (box.Size().x >= 1 && box.Size().y >= 1)
                map_.cells = map_.cells.Joined({map_.CellAt(box.min), map_.CellAt(box.max - Vec2{0.5F, 0.5F})});
        }
        ShowValuesAsTheirTiles();
        MeasureReach(map_);
        map_.objectsById.assign(objectsById_.begin(), objectsById_.end());
    }

private:
    /// One layer of one level, or with none, its background.
    struct Piece {
        size_t level = 0;
        const LdtkLayer* layer = nullptr;
        Cell corner;
        Vec2 offset;
    };

    Bounds BoxOf(size_t level) const { return project_.places[level].box.Shifted(-map_.levels.origin); }

    const LdtkLayerType& TypeOf(const LdtkLayer& layer) const {
        const auto found = project_.layerTypes.find(layer.uid);
        return found != project_.layerTypes.end() ? found->second : plainType_;
    }

    void Gather(size_t index) {
        const LdtkLevel& level = project_.levels[index];
        const std::vector<LdtkLayer>& layers =
            level.file.text.empty() ? level.layers : (loaded_[index] = ReadLdtkLevelFile(load_, project_, level));
        const int depth = project_.places[index].depth;
        const Vec2 at = BoxOf(index).min;
        parts_[{depth, 0, 0}].push_back({index});
        for (size_t i = 0; i < layers.size(); i++) {
            const LdtkLayer& layer = layers[i];
            cells_ += layer.values.size() + layer.tiles.size();
            if (cells_ > kMaxMapCells) FailAt(layer.position, "more cells than the limit of {}", kMaxMapCells);
            entities_ += layer.entities.size();
            if (entities_ > kMaxMapObjects)
                FailAt(layer.position, "more entities than the limit of {}", kMaxMapObjects);
            const auto grid = static_cast<float>(layer.gridSize);
            const Vec2 corner{std::floor(at.x / grid), std::floor(at.y / grid)};
            const Vec2 end = Max(-corner, corner + LdtkPixels(layer.size.x, layer.size.y));
            if (std::max(end.x, end.y) > kMaxCell)
                FailAt(layer.position, "this layer has cells past the limit of {} from the origin", kMaxCell);
            const bool isPlaced = layer.form != LdtkLayer::Form::Entities;
            const Vec2 offset = isPlaced ? at - corner * grid + layer.offset : Vec2{};
            // Parallax turns about a point of the level.
            const std::string kind =
                fmt::format("{} {} {} {} {} {} {} {} {} {}", layer.name, layer.uid, static_cast<int>(layer.form),
                            layer.gridSize, offset.x, offset.y, layer.tileset, layer.opacity, layer.visible,
                            isPlaced && TypeOf(layer).parallax != Vec2{} ? index + 1 : 0);
            const size_t number = kinds_.try_emplace(kind, kinds_.size()).first->second;
            parts_[{depth, i + 1, number}].push_back(
                {index, &layer, {static_cast<int>(corner.x), static_cast<int>(corner.y)}, offset});
        }
        if (parts_.size() > kMaxMapLayers) {
            FailAt({project_.file}, "more layers than the limit of {}; show one Level at a time", kMaxMapLayers);
        }
    }

    // The project's own, unless no layer of cells has it.
    void ChooseCellSize() {
        int size = 0;
        for (const auto& [kind, pieces] : parts_) {
            const LdtkLayer* layer = pieces.front().layer;
            if (layer != nullptr && layer->form != LdtkLayer::Form::Entities && size != project_.gridSize)
                size = size == 0 || layer->gridSize == project_.gridSize ? layer->gridSize : size;
        }
        if (size == 0) size = project_.gridSize;
        map_.cellSize = LdtkPixels(size, size);
    }

    TileNumbers Reserve(int count, SourcePosition user) {
        const TileNumbers numbers{static_cast<uint32_t>(map_.tiles.size()), static_cast<uint32_t>(count)};
        const uint32_t end = numbers.base + (numbers.count / kLdtkNumberStep + 1) * kLdtkNumberStep;
        if (end > kMaxTileNumber) FailAt(user, "the map has more tiles than the limit of {}", kMaxTileNumber);
        map_.tiles.resize(end);
        return numbers;
    }

    Name PictureOf(const LdtkPath& picture) {
        const std::string path = ResolveLdtkPath(project_, picture);
        files_.ExpectFile(path, "image", picture.position);
        return Name(path);
    }

    void NumberTiles() {
        std::map<int, std::pair<const LdtkLayer*, int>> largestValues;
        for (const auto& [kind, pieces] : parts_) {
            for (const Piece& piece : pieces) {
                if (piece.layer == nullptr) continue;
                if (project_.tilesets.contains(piece.layer->tileset)) tilesets_[piece.layer->tileset] = {};
                if (piece.layer->form != LdtkLayer::Form::Integers) continue;
                auto& [layer, largest] = largestValues[piece.layer->uid];
                layer = piece.layer;
                for (const int value : layer->values) largest = std::max(largest, value);
            }
        }
        for (const auto& [uid, found] : largestValues) AddValues(*found.first, found.second);
        for (auto& [uid, numbers] : tilesets_) numbers = AddTileset(project_.tilesets.at(uid));
    }

    void AddValues(const LdtkLayer& layer, int largest) {
        const LdtkLayerType& type = TypeOf(layer);
        if (!type.values.empty()) largest = std::max(largest, type.values.rbegin()->first);
        const TileNumbers numbers = values_[layer.uid] = Reserve(largest, layer.position);
        const TileSurface usual = SurfaceOfLdtkName(layer.name).Over({.solid = true});
        for (int value = 1; value <= largest; value++) {
            TiledTile& tile = map_.tiles[numbers.base + static_cast<uint32_t>(value)];
            if (const auto found = type.values.find(value); found != type.values.end()) tile = found->second;
            tile.exists = true;
            tile.size = LdtkPixels(layer.gridSize, layer.gridSize);
            tile.surface = tile.surface.Over(usual);
            // It has no picture, but a saved game knows a tile by its place in one.
            tile.source = Bounds{{}, tile.size}.Shifted(LdtkPixels(value, layer.uid));
        }
    }

    TileNumbers AddTileset(const LdtkTileset& tileset) {
        const TileNumbers numbers = Reserve(tileset.count, tileset.picture.position);
        if (tileset.picture.text.empty() && tileset.count > 0) {
            load_.diagnostics.Warning(tileset.picture.position,
                                      "this tileset has no picture file, so its tiles are not drawn");
        }
        const Name texture = tileset.picture.text.empty() ? Name() : PictureOf(tileset.picture);
        for (int id = 0; id < tileset.count; id++) {
            TiledTile& tile = map_.tiles[numbers.base + 1 + static_cast<uint32_t>(id)];
            if (const auto found = tileset.details.find(id); found != tileset.details.end()) tile = found->second;
            const Vec2 place = LdtkPixels(id % tileset.columns, id / tileset.columns);
            tile.exists = true;
            tile.texture = texture;
            tile.size = LdtkPixels(tileset.size, tileset.size);
            tile.source = Bounds{{}, tile.size}.Shifted(LdtkPixels(tileset.padding, tileset.padding) +
                                                        place * static_cast<float>(tileset.size + tileset.spacing));
        }
        return numbers;
    }

    TiledLayer& AddLayer(const Piece& piece) {
        TiledLayer layer;
        // No identifier of LDtk has a space.
        layer.name = layer.path = piece.layer != nullptr ? piece.layer->name : "Level background";
        const auto first = wholes_.find(layer.name);
        if (first != wholes_.end()) layer.path = fmt::format("{}/{}", project_.places[piece.level].name, layer.name);
        layer.key = static_cast<uint32_t>(HashText(layer.path) >> 41U);
        while (!keys_.insert(layer.key).second) layer.key++;
        layer.whole = wholes_.try_emplace(layer.name, layer.key).first->second;
        layer.form = TiledLayer::Form::Image;
        if (piece.layer != nullptr) Describe(layer, *piece.layer, piece);
        return map_.layers.emplace_back(std::move(layer));
    }

    void Describe(TiledLayer& layer, const LdtkLayer& source, const Piece& piece) {
        const LdtkLayerType& type = TypeOf(source);
        layer.id = std::max(source.uid, 0);
        layer.visible = source.visible;
        layer.tint.a = source.opacity;
        layer.properties = type.properties;
        layer.surface = SurfaceOf(layer.properties, load_.diagnostics);
        ReadLayerOrder(layer, load_.diagnostics);
        layer.form = source.form == LdtkLayer::Form::Entities ? TiledLayer::Form::Objects : TiledLayer::Form::Tiles;
        if (layer.form == TiledLayer::Form::Objects) return;
        layer.offset = piece.offset;
        layer.grid = MapGrid{LdtkPixels(source.gridSize, source.gridSize)};
        layer.cells = CellRange{};
        layer.holdsValues = source.form == LdtkLayer::Form::Integers;
        const auto tileset = tilesets_.find(source.tileset);
        layer.drawsPictures = tileset != tilesets_.end();
        layer.numbers = layer.holdsValues ? values_[source.uid] : layer.drawsPictures ? tileset->second : TileNumbers{};
        // LDtk shrinks a layer about its level's corner, or else keeps it in place when the camera is in the middle.
        const Bounds box = BoxOf(piece.level);
        const float scale = type.scalesWithParallax ? std::max(1 - type.parallax.x, 0.01F) : 1;
        const Vec2 still = type.scalesWithParallax ? box.min : box.Center();
        layer.parallax = Vec2{1, 1} - type.parallax;
        layer.drawnAs = Transform::From(box.min * (1 - scale) - still * type.parallax, {1, 0}, {scale, scale});
    }

    void Fill(TiledLayer& layer, const Piece& piece) {
        if (piece.layer == nullptr) return AddBackground(layer, piece.level);
        const LdtkLayer& source = *piece.layer;
        for (const TiledObject& entity : source.entities) AddEntity(entity, BoxOf(piece.level).min + source.offset);
        if (layer.form == TiledLayer::Form::Objects) return;
        const CellRange own{piece.corner, {piece.corner.x + source.size.x - 1, piece.corner.y + source.size.y - 1}};
        if (own.Empty()) return;
        layer.cells = layer.cells->Joined(own);
        for (int i = 0; i < std::ssize(source.values); i++) {
            const auto value = static_cast<uint32_t>(source.values[static_cast<size_t>(i)]);
            if (value != 0)
                Put(layer, {own.min.x + i % source.size.x, own.min.y + i / source.size.x}, layer.numbers->base + value);
        }
        for (const LdtkTile& tile : source.tiles) AddTile(layer, piece, own, tile);
    }

    void AddTile(TiledLayer& layer, const Piece& piece, const CellRange& own, const LdtkTile& tile) {
        const LdtkLayer& source = *piece.layer;
        const uint32_t number = tilesets_[source.tileset].base + 1 + static_cast<uint32_t>(tile.id);
        const TiledTile& shown = map_.tiles[number];
        const Vec2 grid = layer.grid->cellSize;
        // Rules can put a tile anywhere. It belongs to the cell that it covers most.
        const Cell place = layer.grid->CellAt(tile.position + grid / 2);
        const Cell cell{std::clamp(own.min.x + place.x, own.min.x, own.max.x),
                        std::clamp(own.min.y + place.y, own.min.y, own.max.y)};
        const bool inside = own.Contains({own.min.x + place.x, own.min.y + place.y});
        if (inside && !layer.holdsValues) Put(layer, cell, number | tile.flips);
        if (inside && layer.holdsValues) {
            const int value = source.values[static_cast<size_t>(place.y) * source.size.x + place.x];
            if (value != 0) drawnOnValues_[{layer.numbers->base + static_cast<uint32_t>(value), number}]++;
        }
        if (shown.texture.Empty()) return;
        Vec2 pivot = TypeOf(source).tilePivot;
        Bounds pixels = Bounds{{}, shown.size}.Shifted(tile.source);
        for (const auto& [flag, axis] : {std::pair(kFlipX, &Vec2::x), std::pair(kFlipY, &Vec2::y)}) {
            if ((tile.flips & flag) == 0) continue;
            std::swap(pixels.min.*axis, pixels.max.*axis);
            pivot.*axis = 1 - pivot.*axis;
        }
        const Vec2 corner = map_.CornerOf(layer, own.min) + tile.position + pivot * (grid - shown.size);
        AddPicture(layer, piece.level,
                   {cell, 0, shown.texture, pixels, {corner, corner + shown.size}, {1, 1, 1, tile.alpha}});
    }

    // Of a stack, the cell holds the top tile, or the top one that collides.
    void Put(TiledLayer& layer, Cell cell, uint32_t gid) {
        const auto [slot, isNew] = slots_.try_emplace(BlockPlace(layer.key, cell), layer.blocks.size());
        if (isNew) {
            if (++blocks_ * TileBlock().size() > 2 * kMaxMapCells)
                FailAt({project_.file}, "more cells than the limit of {}", kMaxMapCells);
            layer.entries.push_back({slot->first, slot->second});
            layer.blocks.emplace_back();
        }
        uint32_t& stored = layer.blocks[slot->second][IndexInBlock(cell)];
        const bool collides = map_.TileOf(gid)->Collides(layer.surface);
        if (stored == 0) layer.tileCount++;
        if (stored == 0 || collides || !map_.TileOf(stored)->Collides(layer.surface)) stored = gid;
        layer.collides = layer.collides || collides;
    }

    // LDtk draws nothing outside the level.
    void AddPicture(TiledLayer& layer, size_t level, PlacedPicture picture) {
        if (++pictures_ > kMaxMapPictures)
            FailAt({project_.file}, "more drawn tiles than the limit of {}", kMaxMapPictures);
        const Bounds box{Max(picture.box.min, BoxOf(level).min), Min(picture.box.max, BoxOf(level).max)};
        if (!(box.min.x < box.max.x && box.min.y < box.max.y)) return;
        const Vec2 size = picture.box.Size();
        const Vec2 scale{picture.source.Size().x / size.x, picture.source.Size().y / size.y};
        picture.source = {picture.source.min + (box.min - picture.box.min) * scale,
                          picture.source.max + (box.max - picture.box.max) * scale};
        picture.box = box;
        picture.order = static_cast<uint32_t>(layer.pictures.size());
        layer.pictureReach = layer.pictureReach.Joined(box.Shifted(-map_.CornerOf(layer, picture.cell)));
        layer.pictures.push_back(picture);
    }

    void AddBackground(TiledLayer& layer, size_t level) {
        const LdtkBackground& background = project_.levels[level].background;
        const Bounds box = BoxOf(level);
        const auto add = [&](Name texture, const Bounds& where, Color tint) {
            AddPicture(layer, level, {map_.CellAt(box.min), 0, texture, background.source, where, tint});
        };
        if (background.color.a > 0) add({}, box, background.color);
        if (background.picture.text.empty()) return;
        const Name texture = PictureOf(background.picture);
        const Vec2 size = background.source.Size();
        if (!background.repeatsAbout || size.x < 1 || size.y < 1)
            return add(texture, background.box.Shifted(box.min), {});
        const Vec2 anchor = (box.Size() - size) * Min(Max(*background.repeatsAbout, {}), {1, 1});
        const Vec2 first{std::round(anchor.x) - std::ceil(anchor.x / size.x) * size.x,
                         std::round(anchor.y) - std::ceil(anchor.y / size.y) * size.y};
        const Vec2 extent = box.Size() - first;
        for (int y = 0; static_cast<float>(y) * size.y < extent.y && extent.x > 0; y++) {
            for (int x = 0; static_cast<float>(x) * size.x < extent.x; x++)
                add(texture, Bounds{{}, size}.Shifted(box.min + first + LdtkPixels(x, y) * size), {});
        }
    }

    void AddEntity(const TiledObject& entity, Vec2 shift) {
        TiledObject& object = map_.objects.emplace_back(entity);
        object.position += shift;
        object.layer = map_.layers.size() - 1;
        object.prefab = classes_.PrefabOf(object.className, object.source);
        // A level that was copied outside LDtk repeats its iids.
        while (!objectsById_.emplace(object.id, map_.objects.size() - 1).second)
            object.id = ObjectIdOf(fmt::format("{} {}", object.id, map_.objects.size()));
    }

    // Rules are not run in play, so a value that a script sets looks as most cells of that value do.
    void ShowValuesAsTheirTiles() {
        std::map<uint32_t, int> most;
        for (const auto& [pair, count] : drawnOnValues_) {
            if (count <= most[pair.first]) continue;
            most[pair.first] = count;
            map_.tiles[pair.first].frames = {{pair.second, 1}};
        }
    }

    AssetLoad& load_;
    const LdtkProject& project_;
    TiledMap& map_;
    TemplateFields files_;
    PrefabClasses classes_;
    const LdtkLayerType plainType_{};
    std::map<size_t, std::vector<LdtkLayer>> loaded_;
    /// By depth, place in the level, and kind.
    std::map<std::tuple<int, size_t, size_t>, std::vector<Piece>> parts_;
    std::map<std::string, size_t> kinds_;
    std::map<std::string, uint32_t> wholes_;
    std::set<uint32_t> keys_;
    /// These two are by uid.
    std::map<int, TileNumbers> tilesets_;
    std::map<int, TileNumbers> values_;
    std::map<std::pair<uint32_t, uint32_t>, int> drawnOnValues_;
    std::map<uint64_t, size_t> slots_;
    std::map<uint64_t, size_t> objectsById_;
    size_t cells_ = 0;
    size_t entities_ = 0;
    size_t blocks_ = 0;
    size_t pictures_ = 0;
};

} // namespace

TiledMap ReadLdtkMap(AssetLoad& load, const MapName& name) {
    const std::shared_ptr<const LdtkProject> project = load.library.Get(name.file, &ReadLdtkProject);
    TiledMap map;
    map.levels.all = {project, &project->places};
    const std::vector<size_t> levels = ChooseLevels(load, *project, name, map.levels);
    if (map.levels.shown) map.properties = project->places[*map.levels.shown].properties;
    LdtkMapBuilder(load, *project, map).Build(levels);
    return map;
}

} // namespace pinion
