#pragma once

#include "reflect/registry.h"
#include "view/draw_list.h"

namespace pinion {

class DrawContext;
struct FrameLayout;

struct SpriteRenderer : Component {
    static void Describe(Describer<SpriteRenderer>& d);
    static void Paint(DrawContext& context);

    void SetUniform(World& world, std::string_view name, float value) const;
    void SetUniformVector(World& world, std::string_view name, Vec2 value) const;
    void SetUniformColor(World& world, std::string_view name, Color value) const;

    Name Texture;
    Name Shader;
    Name NormalMap;
    Vec2 Size;
    Vec2 Pivot{0.5F, 0.5F};
    Vec2 Offset;
    Color Tint;
    float Flash = 0;
    Color FlashColor;

    int Frame = 0;
    int Columns = 1;
    int Rows = 1;
    Vec2 FrameSize;
    /// A region takes the place of the grid. If it was trimmed out of a larger frame, FrameSize is that frame's size
    /// and RegionOffset its place there.
    Vec2 RegionPosition;
    Vec2 RegionSize;
    Vec2 RegionOffset;

    int Order = 0;
    float SortOffset = 0;
    BlendMode Blend = BlendMode::Mix;
    bool Visible = true;
    bool FlipX = false;
    bool FlipY = false;
    bool YSort = false;
    bool Tiled = false;
    bool Lit = true;
};

/// The pixels of one cell of a sheet, counted along its rows. Frames past the last start again from the first.
Bounds SheetFrame(Vec2 textureSize, Vec2 frameSize, int frame);

/// The y that a node is sorted by: that of the topmost y-sorted sprite among it and the unbroken line of y-sorted
/// sprites above it, so that a character and its parts sort as one.
float SortingY(const DrawContext& context, NodeId node);

/// Takes the square from (0, 0) to (1, 1) to the sprite's picture, for a node that is shown at this place.
Transform SpriteQuad(DrawContext& context, const SpriteRenderer& sprite, const Transform& shown);

/// The box that a sprite covers in its node's own space, for picking it in a tool.
Bounds SpriteBounds(const SpriteRenderer& sprite, Vec2 textureSize, float pixelsPerUnit,
                    const FrameLayout* frames = nullptr);

} // namespace pinion
