#pragma once

#include "platform/picture.h"
#include "view/draw_list.h"

#include <memory>
#include <optional>

namespace pinion {

/// OpenGL promises 16 units. The other two are for light and for copies.
inline constexpr size_t kMaxBatchTextures = 14;
/// Light is kept up to this many times what leaves a colour as it is.
inline constexpr float kBrightestLight = 3;
/// A normal map makes no light more than this many times as strong.
inline constexpr float kBrightestFacing = 2;

/// How the built-in shader paints a quad. All of its corners have the same.
struct QuadPaint {
    static constexpr uint8_t kNoUnit = 255;
    static constexpr uint8_t kLit = 1;
    static constexpr uint8_t kAdds = 2;
    static constexpr uint8_t kMipmapped = 4;
    /// Nothing outside `frame` is sampled.
    static constexpr uint8_t kFramed = 8;
    static constexpr float kStepsInLevel = 16;

    /// Among its batch's textures.
    uint8_t unit = kNoUnit;
    uint8_t normalUnit = kNoUnit;
    uint8_t flags = 0;
    /// Of the mipmaps, in steps.
    uint8_t level = 0;
    Pixel flash{0, 0, 0, 0};
    /// Left, top, right and bottom, in the texture's pixels.
    std::array<uint16_t, 4> frame{};
};

/// The position is in the target's pixels, and the texel in the texture's.
struct MeshVertex {
    Vec2 position;
    Pixel color;
    Vec2 texel;
    QuadPaint paint;
};

/// What a project's shader knows of the sprite that a vertex belongs to.
struct SpriteAttributes {
    Vec2 corner;
    Vec2 center;
    float phase = 0;
};

/// With neither a picture nor a target, it is white.
struct MeshTexture {
    bool Exists() const { return picture != nullptr || target != 0; }
    bool IsSameAs(const MeshTexture& other) const {
        return picture == other.picture && target == other.target && smooth == other.smooth &&
               mipmapped == other.mipmapped && repeats == other.repeats;
    }

    std::shared_ptr<const Picture> picture;
    /// Rises when the picture is painted on.
    uint32_t version = 0;
    bool smooth = false;
    bool mipmapped = false;
    bool repeats = false;
    /// In Mesh::targets. Its rows count from the bottom, as OpenGL's do.
    size_t target = 0;
};

enum class BatchRole : uint8_t {
    Plain,
    /// A PostEffect, which only a graphics card can draw.
    Effect,
    /// Each pixel is the mean of the part of the texture that it covers, which is at most two texels across.
    Shrink,
};

/// One draw call. Each four vertices are a quad, and a triangle repeats its last.
struct MeshBatch {
    /// Its blend, shader and uniforms count, and with a shader its flash and light too.
    Material material;
    const DrawList* list = nullptr;
    BatchRole role = BatchRole::Plain;
    /// Every flag that one of its quads has.
    uint8_t flags = 0;
    /// What it draws takes the place of what is there.
    bool replaces = false;
    /// The target that its shader reads as `Screen`, or 0.
    size_t screen = 0;
    /// The target's pixels for each unit of the space.
    float unitSize = 1;
    /// With a shader they are the sprite's, its normal map, and then those of the uniforms that have one.
    size_t firstTexture = 0;
    size_t textureCount = 0;
    size_t firstVertex = 0;
    size_t vertexCount = 0;
    /// Only a batch with a shader has attributes.
    size_t firstAttribute = 0;
};

struct MeshLight {
    const DrawLight* light = nullptr;
    /// As the light's own transform, but to the target's pixels.
    Transform quad;
    float unitSize = 1;
    MeshTexture texture;
    /// In Mesh::shadows; -1 for none.
    int shadowRow = -1;
};

/// Batches that are drawn to one target.
struct MeshPass {
    size_t target = 0;
    /// It is filled with this first.
    std::optional<Pixel> background;
    size_t firstBatch = 0;
    size_t batchCount = 0;
    /// Quads that are lit are multiplied by the ambient light and the lights, which are summed before them.
    bool lit = false;
    bool hasNormals = false;
    Color ambient = {};
    size_t firstLight = 0;
    size_t lightCount = 0;
};

/// A row for each light: in each direction, how near the first solid begins and ends. See shadow_map.h.
struct ShadowMap {
    /// One over the distance along the axis that the direction is nearest to; 0 where there is nothing.
    struct Bin {
        float front = 0;
        float back = 0;
    };

    int Width() const { return binsOnSide * 4; }
    int Rows() const { return static_cast<int>(bins.size()) / Width(); }

    int binsOnSide = 256;
    std::vector<Bin> bins;
};

/// A draw list as quads and passes, which either canvas can paint.
struct Mesh {
    Vec2 SizeOf(const MeshTexture& texture) const {
        return texture.picture != nullptr ? texture.picture->Size()
               : texture.target != 0      ? targets[texture.target]
                                          : Vec2{1, 1};
    }
    std::span<const MeshBatch> BatchesOf(const MeshPass& pass) const {
        return std::span(batches).subspan(pass.firstBatch, pass.batchCount);
    }
    std::span<const MeshLight> LightsOf(const MeshPass& pass) const {
        return std::span(lights).subspan(pass.firstLight, pass.lightCount);
    }
    std::span<const MeshTexture> TexturesOf(const MeshBatch& batch) const {
        return std::span(textures).subspan(batch.firstTexture, batch.textureCount);
    }
    /// What a graphics card is asked for, lights and normal maps included.
    int DrawCalls() const;

    /// The sizes of the pictures that are drawn to. The first is the window.
    std::vector<Vec2> targets;
    std::vector<MeshPass> passes;
    std::vector<MeshBatch> batches;
    std::vector<MeshTexture> textures;
    /// Those past `vertexCount` only keep their memory.
    std::vector<MeshVertex> vertices;
    size_t vertexCount = 0;
    std::vector<SpriteAttributes> attributes;
    /// Within a pass, those with one texture stand together.
    std::vector<MeshLight> lights;
    ShadowMap shadows;
};

} // namespace pinion
