#include "view/draw_context.h"
#include "view/parallax.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"

namespace pinion {
namespace {

// However small a tile or a repeat is, a sprite is tiled or repeated no further once it is this many quads.
constexpr float kMostCopies = 65536;

struct SpriteShape {
    Bounds source;
    /// What is drawn, in the node's space before flipping and offset.
    Bounds box;
    /// Metres for each pixel of the texture when it is not stretched.
    float pixel = 0;
};

SpriteShape ShapeOf(const SpriteRenderer& sprite, Vec2 textureSize, const FrameLayout* frames, float pixel) {
    const bool hasRegion = sprite.RegionSize.x > 0 && sprite.RegionSize.y > 0 && !sprite.Texture.Empty();
    const bool hasFrameSize = sprite.FrameSize.x > 0 && sprite.FrameSize.y > 0 && !sprite.Texture.Empty();
    Vec2 frame{textureSize.x / static_cast<float>(sprite.Columns), textureSize.y / static_cast<float>(sprite.Rows)};
    Vec2 pivot = sprite.Pivot;
    // The file's own frames and pivots stand in for the defaults.
    if (frames != nullptr && !hasRegion && !hasFrameSize && sprite.Columns == 1 && sprite.Rows == 1) {
        frame = frames->frameSize;
        if (!frames->pivots.empty() && pivot == Vec2{0.5F, 0.5F})
            pivot = frames->pivots[static_cast<size_t>(sprite.Frame) % frames->pivots.size()];
    }
    if (hasRegion) frame = sprite.RegionSize;
    if (hasFrameSize) frame = sprite.FrameSize;
    if (frame.x <= 0) frame = Vec2{1, 1} / pixel;

    const Vec2 size{sprite.Size.x > 0 ? sprite.Size.x : frame.x * pixel,
                    sprite.Size.y > 0 ? sprite.Size.y : frame.y * pixel};
    const Vec2 corner = -pivot * size;
    if (!hasRegion) return {SheetFrame(textureSize, frame, sprite.Frame), {corner, corner + size}, pixel};

    const Bounds source{sprite.RegionPosition, sprite.RegionPosition + sprite.RegionSize};
    const Vec2 stretch{size.x / frame.x, size.y / frame.y};
    const Vec2 start = corner + sprite.RegionOffset * stretch;
    return {source, {start, start + sprite.RegionSize * stretch}, pixel};
}

Transform Flipped(const SpriteRenderer& sprite, Transform transform) {
    transform.origin = transform.Point(sprite.Offset);
    if (sprite.FlipX) transform.axisX = -transform.axisX;
    if (sprite.FlipY) transform.axisY = -transform.axisY;
    return transform;
}

DrawQuad PlacedQuad(DrawQuad quad, const Transform& transform, const Bounds& box) {
    quad.transform = {transform.axisX * box.Size().x, transform.axisY * box.Size().y, transform.Point(box.min)};
    return quad;
}

// Calls `visit` with each whole multiple of `step` that lies in `range`. A step of 0 gives only 0 on its axis.
template <class Visit> void ForEachMultiple(const Bounds& range, Vec2 step, Visit visit) {
    const Vec2 first{step.x > 0 ? std::ceil(range.min.x / step.x) : 0,
                     step.y > 0 ? std::ceil(range.min.y / step.y) : 0};
    const float columns = step.x > 0 ? std::floor(range.max.x / step.x) - first.x + 1 : 1;
    const float rows = step.y > 0 ? std::floor(range.max.y / step.y) - first.y + 1 : 1;
    if (!(columns >= 1 && rows >= 1)) return;
    const auto across = static_cast<int>(std::min(columns, kMostCopies));
    const auto down = static_cast<int>(std::min(rows, kMostCopies / static_cast<float>(across)));
    for (int y = 0; y < down; y++) {
        for (int x = 0; x < across; x++) visit((first + Vec2{static_cast<float>(x), static_cast<float>(y)}) * step);
    }
}

[[gnu::noinline]] void PaintTiledSprite(DrawContext& context, DrawOrder order, DrawQuad quad, Transform transform,
                                        SpriteShape shape) {
    const Vec2 tile = shape.source.Size() * shape.pixel;
    const Bounds seen = context.VisibleIn(transform).Shifted(-shape.box.min);
    const Vec2 sliver = tile * 1e-3F;
    const Bounds starts{Max(seen.min - tile, {}), Min(seen.max, shape.box.Size() - sliver)};
    ForEachMultiple(starts, tile, [&](Vec2 start) {
        const Vec2 size = Min(tile, shape.box.Size() - start);
        quad.source.max = shape.source.min + size / shape.pixel;
        context.list.Add(order, PlacedQuad(quad, transform, Bounds{start, start + size}.Shifted(shape.box.min)));
    });
}

uint32_t MaterialOfSprite(DrawContext& context, const SpriteRenderer& sprite) {
    if (sprite.Flash == 0 && sprite.NormalMap.Empty())
        return context.MaterialOf(sprite.node, sprite.Texture, sprite.Shader, sprite.Blend, sprite.Lit);
    return context.MaterialOf(sprite.node, {.texture = sprite.Texture,
                                            .shader = sprite.Shader,
                                            .blend = sprite.Blend,
                                            .user = {},
                                            .normalMap = sprite.NormalMap,
                                            .flash = sprite.FlashColor * Color{1, 1, 1, sprite.Flash},
                                            .lit = sprite.Lit});
}

void PaintSprite(DrawContext& context, const SpriteRenderer& sprite, const SpriteShape& shape,
                 const Transform& transform, float sortingY) {
    DrawQuad quad = PlacedQuad({{}, shape.source, sprite.Tint}, transform, shape.box);
    Bounds covered = QuadBounds(quad.transform);
    // A vertex shader may bend it into view.
    if (!sprite.Shader.Empty()) covered = covered.Grown(std::max(covered.Size().x, covered.Size().y));
    if (!covered.Overlaps(context.visible)) return;

    const uint64_t serial = context.world.Info(sprite.node).serial;
    const DrawOrder order{Space::World, sprite.Order, sprite.YSort, sortingY, serial};
    quad.material = MaterialOfSprite(context, sprite);
    if (!sprite.Shader.Empty()) quad.phase = Random(serial).Unit();
    const PixelNudge nudge = context.NudgeOf(sprite.node);
    const Vec2 shift = nudge.rigid && context.IsSmooth(sprite.Texture, sprite.node) ? nudge.followShift : nudge.shift;
    if (sprite.Tiled && !sprite.Texture.Empty())
        return PaintTiledSprite(context, order, quad, {transform.axisX, transform.axisY, transform.origin + shift},
                                shape);
    quad.transform.origin += shift;
    quad.rigid = nudge.rigid;
    context.list.Add(order, quad);
}

[[gnu::noinline]] void PaintRepeatedSprite(DrawContext& context, const SpriteRenderer& sprite, SpriteShape shape,
                                           Transform transform, float sortingY, Vec2 repeat) {
    const Bounds covered = QuadBounds(transform * BoxTransform(shape.box));
    const size_t before = context.list.quads.size();
    ForEachMultiple({context.visible.min - covered.max, context.visible.max - covered.min}, repeat, [&](Vec2 shift) {
        // Each copy of a tiled sprite is many quads.
        if (static_cast<float>(context.list.quads.size() - before) >= kMostCopies) return;
        PaintSprite(context, sprite, shape, {transform.axisX, transform.axisY, transform.origin + shift}, sortingY);
    });
}

} // namespace

Bounds SheetFrame(Vec2 textureSize, Vec2 frameSize, int frame) {
    if (frame == 0) return {{}, frameSize};
    const auto cells = [](float whole, float part) {
        return static_cast<int>(std::clamp(whole / part + 1e-3F, 1.F, 3e4F));
    };
    const int columns = cells(textureSize.x, frameSize.x);
    const int rows = cells(textureSize.y, frameSize.y);
    // Integer division is slow, and most frames need none.
    const int row = frame < columns ? 0 : frame / columns % rows;
    const int column = frame < columns ? frame : frame % columns;
    const Vec2 corner = Vec2{static_cast<float>(column), static_cast<float>(row)} * frameSize;
    return {corner, corner + frameSize};
}

float SortingY(const DrawContext& context, NodeId node) {
    const World& world = context.world;
    while (const SpriteRenderer* above = world.Get<SpriteRenderer>(world.Parent(node))) {
        if (!above->YSort) break;
        node = above->node;
    }
    const SpriteRenderer* sprite = world.Get<SpriteRenderer>(node);
    return context.Shown(node).origin.y + (sprite != nullptr ? sprite->SortOffset : 0);
}

Transform SpriteQuad(DrawContext& context, const SpriteRenderer& sprite, const Transform& shown) {
    const float pixel = 1 / context.world.settings.pixelsPerUnit;
    const SpriteShape shape = ShapeOf(sprite, context.TextureSize(sprite.Texture, sprite.node),
                                      context.FramesOf(sprite.Texture, sprite.node), pixel);
    return PlacedQuad({}, Flipped(sprite, shown), shape.box).transform;
}

Bounds SpriteBounds(const SpriteRenderer& sprite, Vec2 textureSize, float pixelsPerUnit, const FrameLayout* frames) {
    return QuadBounds(Flipped(sprite, {}) * BoxTransform(ShapeOf(sprite, textureSize, frames, 1 / pixelsPerUnit).box));
}

// Flattened, so that a quad stays in registers until it is stored in the list.
[[gnu::flatten]] void SpriteRenderer::Paint(DrawContext& context) {
    const float pixel = 1 / context.world.settings.pixelsPerUnit;
    for (const SpriteRenderer& sprite : context.world.Each<SpriteRenderer>()) {
        if (!sprite.Visible || sprite.Tint.a <= 0) continue;
        const SpriteShape shape = ShapeOf(sprite, context.TextureSize(sprite.Texture, sprite.node),
                                          context.FramesOf(sprite.Texture, sprite.node), pixel);
        const Transform shown = context.Shown(sprite.node);
        const Transform transform = Flipped(sprite, shown);
        const bool mayFollowParent = sprite.YSort && context.world.Pose(sprite.node).parent != 0;
        const float sortingY = mayFollowParent ? SortingY(context, sprite.node) : shown.origin.y + sprite.SortOffset;
        const Parallax* layer = context.HasParallax() ? context.world.GetInParents<Parallax>(sprite.node) : nullptr;
        if (layer != nullptr && layer->Repeat != Vec2{}) {
            PaintRepeatedSprite(context, sprite, shape, transform, sortingY, layer->Repeat);
        } else {
            PaintSprite(context, sprite, shape, transform, sortingY);
        }
    }
}

} // namespace pinion
