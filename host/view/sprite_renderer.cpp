#include "view/sprite_renderer.h"

#include "reflect/describer.h"
#include "view/uniform.h"
#include "world/world.h"

namespace pinion {

void SpriteRenderer::SetUniform(World& world, std::string_view name, float value) const {
    Uniform::On(world, node, name).Value = value;
}

void SpriteRenderer::SetUniformVector(World& world, std::string_view name, Vec2 value) const {
    Uniform::On(world, node, name).Vector = value;
}

void SpriteRenderer::SetUniformColor(World& world, std::string_view name, Color value) const {
    Uniform::On(world, node, name).Color = value;
}

void SpriteRenderer::Describe(Describer<SpriteRenderer>& d) {
    using S = SpriteRenderer;
    constexpr float kMostCells = 16384;
    d.Named("SpriteRenderer", "Shows a picture, one frame of a sheet, or a plain rectangle.");
    d.Authored("Texture", &S::Texture, "A picture file; with none it is a plain rectangle.").Asset(AssetKind::Texture);
    d.Authored("Size", &S::Size, "In metres; 0 takes the frame's own size, or 1 with no texture.").AtLeast(0);
    d.Authored("Pivot", &S::Pivot, "The point of the frame that lies on the node, from 0 0 (top left) to 1 1.");
    d.Authored("Offset", &S::Offset, "Moves the picture from the node, in metres.");
    d.Authored("Tint", &S::Tint, "Multiplies its colours.");
    d.Authored("Flash", &S::Flash, "How far FlashColor covers the picture; at 1 only its outline is left.").Range(0, 1);
    d.Authored("FlashColor", &S::FlashColor, "The colour of the flash.");
    d.Authored("Visible", &S::Visible, "Whether it is drawn.");
    d.Authored("FlipX", &S::FlipX, "Mirrors it left to right, about the pivot.");
    d.Authored("FlipY", &S::FlipY, "Mirrors it top to bottom, about the pivot.");
    d.Authored("Tiled", &S::Tiled, "Fills Size by repeating the frame instead of stretching it.");
    d.Authored("Frame", &S::Frame, "The cell of the sheet, counted along its rows from 0.").AtLeast(0);
    d.Authored("Columns", &S::Columns, "How many cells the sheet has across.").Range(1, kMostCells);
    d.Authored("Rows", &S::Rows, "How many cells the sheet has down.").Range(1, kMostCells);
    d.Authored("FrameSize", &S::FrameSize, "One cell in pixels; when set, it replaces Columns and Rows.").AtLeast(0);
    d.Authored("RegionPosition", &S::RegionPosition, "The top left of the region, in pixels.").AtLeast(0);
    d.Authored("RegionSize", &S::RegionSize, "When set, this many pixels are shown instead of a cell.").AtLeast(0);
    d.Authored("RegionOffset", &S::RegionOffset, "Where a trimmed region lies in a frame of FrameSize, in pixels.");
    d.Authored("Order", &S::Order, "Higher orders are drawn over lower ones.").Range(-kMaxOrder, kMaxOrder);
    d.Authored("YSort", &S::YSort, "Within its order, it is drawn over what stands higher up in the world.");
    d.Authored("SortOffset", &S::SortOffset, "Added to the y that it is sorted by, in metres.");
    d.Authored("Blend", &S::Blend, "How it combines with what is behind it.");
    d.Authored("Lit", &S::Lit, "Whether lights and darkness affect it.");
    d.Authored("NormalMap", &S::NormalMap,
               "A picture laid out as Texture is, which says how its surface faces the light.")
        .Asset(AssetKind::Texture);
    d.Authored("Shader", &S::Shader, "A GLSL file to draw it with.").Asset(AssetKind::Shader);
    d.Method<&S::SetUniform>("SetUniform", "name, value", "Sets a uniform of its shader by name.");
    d.Method<&S::SetUniformVector>("SetUniformVector", "name, value", "Sets a vec2 uniform of its shader.");
    d.Method<&S::SetUniformColor>("SetUniformColor", "name, value", "Sets a vec3 or vec4 uniform of its shader.");
}

} // namespace pinion
