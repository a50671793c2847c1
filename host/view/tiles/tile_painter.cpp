#include "view/tiles/tile_painter.h"

#include "view/shapes.h"
#include "view/tiles/tile_map.h"
#include "view/tiles/tile_shadows.h"

namespace pinion {
namespace {

// An image that repeats more often than this in the view becomes one quad, whose texture repeats.
constexpr float kMostImageQuads = 256;

struct RankedCell {
    uint64_t rank;
    Cell cell;
    uint32_t gid;
};

struct TilePaintScratch {
    std::vector<RankedCell> cells;
    std::vector<const PlacedPicture*> pictures;
    std::vector<std::pair<const TiledObject*, NodeId>> objects;
};

struct ImageRepeats {
    float first = 0;
    float count = 1;
};

ImageRepeats RepeatsOver(bool repeats, float low, float high, float size) {
    if (!repeats) return {};
    const float first = std::floor(low / size);
    const float count = std::floor(high / size) - first + 1;
    return {first, count >= 1 ? std::min(count, 1e6F) : 0};
}

class MapPainter {
public:
    MapPainter(DrawContext& context, const TileMap& tiles, const TiledMap& map)
        : context_(context), world_(context.world), tiles_(tiles), map_(map),
          scratch_(world_.Resource<TilePaintScratch>()), toWorld_(tiles.FromPixels(map, context.Shown(tiles.node))) {}

    void Paint() {
        FindObjectNodes();
        order_.serial = world_.Info(tiles_.node).serial;
        auto object = scratch_.objects.begin();
        for (size_t i = 0; i < map_.layers.size(); i++) {
            const TiledLayer& layer = map_.layers[i];
            BeginLayer(layer);
            const bool shown = tiles_.Shows(layer) && tint_.a > 0;
            if (shown && !layer.pictures.empty()) PaintPictures(layer);
            if (shown && layer.form == TiledLayer::Form::Tiles) PaintCells(layer);
            if (shown && !(layer.image.Empty() && layer.derivedImage.Empty())) PaintImage(layer);
            for (; object != scratch_.objects.end() && object->first->layer == i; ++object) {
                if (!object->first->prefab.Empty()) {
                    StayOver(object->second);
                } else if (shown) {
                    PaintObject(*object->first, object->second);
                }
            }
        }
    }

private:
    // Objects are drawn where their nodes are now, so scripts can move, hide and destroy them.
    void FindObjectNodes() {
        scratch_.objects.clear();
        if (map_.objects.empty()) return;
        const uint64_t firstKey = tiles_.FirstObjectKey(world_);
        const TiledObject* next = map_.objects.data();
        for (NodeId child = world_.FirstChild(tiles_.node); child; child = world_.NextSibling(child)) {
            const uint64_t id = world_.Info(child).key - firstKey;
            const bool inTurn = next != map_.objects.data() + map_.objects.size() && next->id == id;
            const TiledObject* object = inTurn ? next : map_.FindObject(id);
            if (object == nullptr) continue;
            next = object + 1;
            if (world_.Active(child)) scratch_.objects.emplace_back(object, child);
        }
        const auto inMapOrder = [](const auto& a, const auto& b) { return a.first < b.first; };
        if (!std::ranges::is_sorted(scratch_.objects, inMapOrder)) std::ranges::sort(scratch_.objects, inMapOrder);
    }

    // What follows a prefab in the map covers its sprites, as it would in Tiled.
    void StayOver(NodeId object) {
        for (NodeId under = object; under; under = world_.NextUnder(object, under)) {
            if (world_.Info(under).instance != world_.Info(object).instance) continue;
            order_.serial = std::max(order_.serial, world_.Info(under).serial + 1);
        }
    }

    void BeginLayer(const TiledLayer& layer) {
        order_.order = tiles_.Order + layer.order.value_or(0);
        order_.ySorted = layer.ySort;
        order_.y = 0;
        tint_ = tiles_.Tint * layer.tint;
        blend_ = layer.blend;
        backdrop_ = static_cast<uint32_t>(context_.list.quads.size());
        shift_ = (context_.drawnCenter - toWorld_.Point(map_.parallaxOrigin + layer.parallaxOrigin)) *
                 (Vec2{1, 1} - layer.parallax);
    }

    Transform Shifted(Transform transform) const {
        transform.origin += shift_;
        return transform;
    }

    uint32_t MaterialFor(Name texture, bool repeats) {
        if (!repeats && !ReadsBackdrop(blend_))
            return context_.MaterialOf(tiles_.node, texture, {}, blend_, tiles_.Lit);
        return context_.MaterialOf(tiles_.node, {.texture = texture,
                                                 .shader = {},
                                                 .blend = blend_,
                                                 .user = {},
                                                 .lit = tiles_.Lit,
                                                 .repeats = repeats,
                                                 .backdrop = ReadsBackdrop(blend_) ? backdrop_ : 0});
    }

    // `foot` is where it counts as standing, if that is not its bottom edge.
    void AddPicture(Name texture, DrawQuad quad, std::optional<float> foot = {}, bool repeats = false) {
        const Bounds covered = QuadBounds(quad.transform);
        if (!covered.Overlaps(context_.visible)) return;
        order_.y = foot.value_or(covered.max.y);
        quad.material = MaterialFor(texture, repeats);
        context_.list.Add(order_, quad);
    }

    void PaintPictures(const TiledLayer& layer) {
        const Transform toShown = Shifted(toWorld_) * layer.drawnAs;
        const CellRange seen = map_.CellsNear(layer, context_.VisibleIn(toShown), layer.pictureReach);
        const TileBlocks edits = tiles_.CellsOf(layer).edits;
        const auto from = [&](int x, int y) {
            const auto placeOf = [](const PlacedPicture& each) { return std::pair(each.cell.y, each.cell.x); };
            return std::ranges::lower_bound(layer.pictures, std::pair(y, x), {}, placeOf);
        };
        scratch_.pictures.clear();
        for (auto next = from(seen.min.x, seen.min.y); next != layer.pictures.end() && next->cell.y <= seen.max.y;) {
            const Cell cell = next->cell;
            if (!seen.Contains(cell)) {
                next = from(seen.min.x, cell.x < seen.min.x ? cell.y : cell.y + 1);
                continue;
            }
            const uint32_t* edit = edits.Find(layer.key, cell);
            if (edit == nullptr || *edit == kUnedited) scratch_.pictures.push_back(&*next);
            ++next;
        }
        std::ranges::sort(scratch_.pictures, {}, &PlacedPicture::order);
        for (const PlacedPicture* each : scratch_.pictures)
            AddPicture(each->texture, {toShown * BoxTransform(each->box), each->source, tint_ * each->tint});
    }

    void PaintCells(const TiledLayer& layer) {
        const Transform toShown = Shifted(toWorld_) * layer.drawnAs;
        const MapGrid& grid = map_.GridOf(layer);
        // Whoever stands at one of the front sides of a pointed cell is above its tip, and yet in front of it.
        const bool standsInMiddle = grid.IsStaggered() || grid.orientation == MapOrientation::Isometric;
        const auto paint = [&](Cell cell, uint32_t gid) {
            const TiledTile* placed = map_.TileOf(gid);
            if (placed == nullptr) return;
            const TiledTile& tile = map_.Shown(*placed, context_.list.time);
            const Vec2 corner = map_.CornerOf(layer, cell);
            Transform quad = TileInCell(grid, *placed, tile, gid);
            quad.origin += corner;
            std::optional<float> foot;
            if (standsInMiddle && layer.ySort) foot = toShown.Point(corner + grid.Box() / 2).y;
            const Color tint = tile.Drawn().Empty() ? tint_ * tile.fill : tint_;
            AddPicture(tile.Drawn(), {toShown * quad, tile.source, tint}, foot);
        };
        const CellRange seen = map_.CellsNear(layer, context_.VisibleIn(toShown), map_.pictureReach);
        if (layer.drawsPictures) return EditedCells{layer.key, {}, tiles_.CellsOf(layer).edits}.Each(seen, paint);
        if (grid.DrawsInRows()) return tiles_.CellsOf(layer).Each(seen, paint);
        scratch_.cells.clear();
        tiles_.CellsOf(layer).Each(seen, [&](Cell cell, uint32_t gid) {
            scratch_.cells.push_back({grid.DrawRank(cell), cell, gid});
        });
        std::ranges::sort(scratch_.cells, {}, &RankedCell::rank);
        for (const RankedCell& each : scratch_.cells) paint(each.cell, each.gid);
    }

    void PaintImage(const TiledLayer& layer) {
        const Name image = layer.derivedImage.Empty() ? layer.image : layer.derivedImage;
        Vec2 size = context_.TextureSize(image, tiles_.node);
        if (size.x <= 0) size = layer.imageSize;
        if (size.x < 1 || size.y < 1) return;
        const Transform toShown = Shifted(toWorld_);
        const Bounds seen = context_.VisibleIn(toShown).Shifted(-layer.offset);
        const ImageRepeats across = RepeatsOver(layer.repeatX, seen.min.x, seen.max.x, size.x);
        const ImageRepeats down = RepeatsOver(layer.repeatY, seen.min.y, seen.max.y, size.y);
        const auto add = [&](Vec2 place, Vec2 extent) {
            const Vec2 corner = layer.offset + (Vec2{across.first, down.first} + place) * size;
            AddPicture(image, {toShown * BoxTransform({corner, corner + extent}), {{}, extent}, tint_}, {},
                       extent != size);
        };
        if (across.count * down.count > kMostImageQuads) return add({}, size * Vec2{across.count, down.count});
        for (int y = 0; y < static_cast<int>(down.count); y++) {
            for (int x = 0; x < static_cast<int>(across.count); x++)
                add({static_cast<float>(x), static_cast<float>(y)}, size);
        }
    }

    // Its flips are in its node's scale.
    void PaintObject(const TiledObject& object, NodeId node) {
        const TiledTile* placed = map_.TileOf(object.gid);
        if (!object.visible || (placed == nullptr && !object.text)) return;
        const Transform toShown = Shifted(tiles_.FromPixels(map_, context_.Shown(node)));
        const Color tint = tint_ * Color{1, 1, 1, object.opacity};
        if (placed != nullptr) {
            const TiledTile& tile = map_.Shown(*placed, context_.list.time);
            return AddPicture(tile.Drawn(), {toShown * tile.Fitted(object.size), tile.source, tint});
        }
        const Bounds covered = QuadBounds(toShown * BoxTransform(Bounds::Around({}, object.size / 2)));
        if (!covered.Overlaps(context_.visible)) return;
        order_.y = covered.max.y;
        const DrawText text{.transform = toShown * Transform{.origin = object.size * -0.5F},
                            .box = object.size,
                            .align = object.text->align,
                            .wrap = object.text->wrap,
                            .size = object.text->size,
                            .color = object.text->color * tint,
                            .user = object.source};
        context_.list.Add(order_, text, object.text->text);
    }

    DrawContext& context_;
    World& world_;
    const TileMap& tiles_;
    const TiledMap& map_;
    TilePaintScratch& scratch_;
    Transform toWorld_;
    // Of the layer being drawn.
    DrawOrder order_;
    Color tint_;
    BlendMode blend_ = BlendMode::Mix;
    uint32_t backdrop_ = 0;
    Vec2 shift_;
};

} // namespace

void PaintTileMaps(DrawContext& context) {
    for (const TileMap& tiles : context.world.Each<TileMap>()) {
        const TiledMap* map = tiles.Visible ? tiles.Map(context.world) : nullptr;
        if (map == nullptr) continue;
        MapPainter(context, tiles, *map).Paint();
        AddTileShadows(context, tiles, *map);
    }
}

} // namespace pinion
