#pragma once

#include "content/blend_mode.h"
#include "core/diagnostics.h"
#include "reflect/value.h"
#include "text/text_style.h"
#include "view/pixel_grid.h"
#include "view/viewport.h"

#include <array>
#include <bit>
#include <optional>

namespace pinion {

/// Each is drawn over the one before.
enum class Space : uint8_t {
    World,   ///< metres, seen through the camera
    Screen,  ///< pixels of the visible area, which Resolution scales
    Overlay, ///< pixels of the whole window, for tools
};

const EnumInfo& DescribeEnum(BlendMode);

inline constexpr int kMaxOrder = 1'000'000;
/// Over everything that a scene can put in the same space.
inline constexpr int kTopOrder = 2 * kMaxOrder;

/// Compared member by member. Things that are equal in all of them are drawn as they were added.
struct DrawOrder {
    Space space = Space::World;
    int order = 0;
    /// Within one order, y-sorted things come over the rest, and those lower in the world over those higher up.
    bool ySorted = false;
    float y = 0;
    /// NodeInfo::serial of the node that is drawn.
    uint64_t serial = 0;
};

inline constexpr DrawOrder kOverWorld{Space::World, kTopOrder};
inline constexpr DrawOrder kOverScreen{Space::Screen, kTopOrder};
inline constexpr DrawOrder kOverlay{Space::Overlay};

/// The type that the shader declares chooses which of the values it gets.
struct UniformValue {
    Name name;
    float number = 0;
    Vec2 vector;
    Color color;
    Name texture = {};
    /// In DrawList::numbers. When there are any, they take the place of the first three.
    uint32_t firstNumber = 0;
    uint32_t numberCount = 0;

    bool operator==(const UniformValue&) const = default;
};

struct Material {
    /// Empty for plain colour.
    Name texture;
    Name shader;
    BlendMode blend = BlendMode::Mix;
    /// Whom to name when a file is missing or damaged.
    SourcePosition user;
    /// In DrawList::uniforms.
    uint32_t firstUniform = 0;
    uint32_t uniformCount = 0;
    /// Empty for the one that project.xml gives the texture, if any.
    Name normalMap = {};
    /// Covers its colours, as far as the alpha says.
    Color flash{0, 0, 0, 0};
    bool lit = false;
    /// The texture starts again past its edges.
    bool repeats = false;
    /// Its uniforms are also meant for other shaders.
    bool sharesUniforms = false;
    /// For a blend that reads the backdrop: quads with the same number may share one copy of it.
    uint32_t backdrop = 0;

    /// Apart from their uniforms.
    bool LooksLike(const Material& other) const {
        return texture == other.texture && shader == other.shader && blend == other.blend && lit == other.lit &&
               repeats == other.repeats && normalMap == other.normalMap && flash == other.flash &&
               backdrop == other.backdrop;
    }
};

struct DrawQuad {
    /// Takes the square from (0, 0) to (1, 1) to the quad.
    Transform transform;
    /// The texture's pixels at those two corners. Swap their x or their y to flip the picture.
    Bounds source;
    Color tint;
    /// From DrawList::AddMaterial; 0 is plain colour.
    uint32_t material = 0;
    /// From 0 to 1 and different for each node, for shaders.
    float phase = 0;
    /// It has been moved to stay with its parent; see SnapSpan.
    bool rigid = false;
};

struct DrawVertex {
    Vec2 position;
    Color color;
    /// From (0, 0) at the texture's top left to (1, 1).
    Vec2 place = {};
};

struct DrawTriangle {
    std::array<DrawVertex, 3> corners;
    uint32_t material = 0;
};

/// As a Light2D describes it.
struct DrawLight {
    /// Takes the square from (-1, -1) to (1, 1) to what it can reach. A cone points along the x axis.
    Transform transform;
    /// With the intensity.
    Color color;
    Name texture;
    SourcePosition user;
    float falloff = 1;
    /// The cosines of the angles at which a cone starts to fade, and is gone.
    float coneInner = -2;
    float coneOuter = -3;
    float height = 1;
    bool shadows = false;
    float softness = 0;
    float penetration = 0;

    Bounds Reach() const {
        const auto most = [](float a, float b) { return std::abs(a) + std::abs(b); };
        return Bounds::Around(transform.origin,
                              {most(transform.axisX.x, transform.axisY.x), most(transform.axisX.y, transform.axisY.y)});
    }
};

/// A side of something that casts shadows, in the world. Sides go clockwise on the screen about what is solid.
struct ShadowEdge {
    Vec2 from;
    Vec2 to;
};

/// A PostEffect.
struct DrawEffect {
    uint32_t material = 0;
    int order = 0;
    int height = 0;
    bool overHud = false;
};

struct DrawText {
    /// Takes the text's own pixels to its space.
    Transform transform;
    /// The text is aligned in this box, which starts at the origin and may be empty.
    Vec2 box;
    /// 0 is left or top, 0.5 the middle, and 1 right or bottom.
    Vec2 align;
    /// Lines break at the width of the box.
    bool wrap = false;
    /// Empty for the project's own.
    Name font;
    float size = 16;
    Color color;
    float outline = 0;
    Color outlineColor{0, 0, 0, 1};
    /// The characters after this many keep their places but are not shown.
    int visibleCharacters = INT32_MAX;
    SourcePosition user;
    Name boldFont;
    /// These four are as in TextFormat.
    bool alignsToStart = false;
    bool rightToLeft = false;
    float lineHeight = 0;
    Name language;
    /// Multiplies the colours of its spans.
    Color spanTint;
    /// Seconds, for spans that move.
    float time = 0;
    /// In its own pixels.
    std::optional<Bounds> clip;
    /// Set by DrawList::Add; see DrawList::TextOf and SpansOf.
    uint32_t textStart = 0;
    uint32_t textSize = 0;
    uint32_t firstSpan = 0;
    uint32_t spanCount = 0;

    TextFormat Format() const { return {size, box, align, wrap, alignsToStart, rightToLeft, lineHeight, language}; }
};

enum class DrawKind : uint8_t { Quads, Triangles, Texts };

/// A stretch of one of the list's arrays, at one place in the draw order.
struct DrawRun {
    uint64_t key = 0;
    uint32_t serial = 0;
    uint32_t first = 0;
    uint32_t count = 0;
    DrawKind kind = DrawKind::Quads;

    Space InSpace() const { return static_cast<Space>(key >> 56U); }
    int Order() const { return static_cast<int>(key >> 32U & 0xFFFFFFU) - kTopOrder; }
};

/// One picture as plain data. Add to it in any order. Reusing a list reuses its memory.
class DrawList {
public:
    void Clear();

    /// Gives the last material again when it is the same, so asking for each quad is cheap.
    uint32_t AddMaterial(Material material, std::span<const UniformValue> values = {}) {
        const Material& last = materials.back();
        const bool same = last.LooksLike(material) && last.uniformCount == 0 && values.empty();
        return same ? static_cast<uint32_t>(materials.size() - 1) : AppendMaterial(material, values);
    }
    void Add(const DrawOrder& order, const DrawQuad& quad) {
        Extend(order, DrawKind::Quads, quads.size());
        quads.push_back(quad);
    }
    void Add(const DrawOrder& order, const DrawTriangle& triangle);
    void Add(const DrawOrder& order, DrawText text, std::string_view utf8, std::span<const TextSpan> spans = {});

    /// Everything, from the back to the front.
    const std::vector<DrawRun>& SortedRuns();
    std::string_view TextOf(const DrawText& text) const {
        return std::string_view(characters_).substr(text.textStart, text.textSize);
    }
    std::span<const TextSpan> SpansOf(const DrawText& text) const {
        return std::span(textSpans_).subspan(text.firstSpan, text.spanCount);
    }
    std::span<const UniformValue> UniformsOf(const Material& material) const {
        return std::span(uniforms).subspan(material.firstUniform, material.uniformCount);
    }
    std::span<const float> NumbersOf(const UniformValue& value) const {
        return std::span(numbers).subspan(value.firstNumber, value.numberCount);
    }
    bool SameBatch(const Material& a, const Material& b) const;
    /// The size of one screen pixel in the units of a space; of one window pixel in the overlay.
    float PixelIn(Space space) const { return space == Space::World ? 1 / pixelsPerMetre : 1; }
    /// From the top left of the visible area. The camera stands on a whole pixel, so that still things never shift
    /// against each other as it moves.
    PixelGrid WorldGrid() const;
    /// `center`, on that whole pixel.
    Vec2 DrawnCenter() const;
    bool IsLit() const { return !lights.empty() || ambient != Color{}; }
    /// An empty list, which stays where it is until the next call.
    DrawList& AddView();
    std::span<DrawList> Views() { return std::span(views_).first(viewCount_); }

    Viewport viewport;
    /// The point of the world in the middle of the visible area.
    Vec2 center;
    /// In screen pixels, with the zoom.
    float pixelsPerMetre = 32;
    Color background{0, 0, 0, 1};
    /// Seconds of game time, for shaders.
    float time = 0;
    /// What lies outside these orders of the world is left out.
    int minOrder = -kMaxOrder;
    int maxOrder = kMaxOrder;
    Color ambient;
    /// A view is drawn into the texture of this name, or else at this place of the visible area, in drawn pixels.
    Name viewTexture;
    Vec2 viewCorner;

    std::vector<DrawLight> lights;
    std::vector<ShadowEdge> shadowEdges;
    /// In the order in which they apply.
    std::vector<DrawEffect> effects;
    std::vector<float> numbers;
    std::vector<Material> materials{Material{}};
    std::vector<UniformValue> uniforms;
    std::vector<DrawQuad> quads;
    std::vector<DrawTriangle> triangles;
    std::vector<DrawText> texts;

private:
    static uint64_t KeyOf(const DrawOrder& order) {
        // With the sign bit flipped, and the other bits too when negative, floats compare as integers.
        const auto bits = std::bit_cast<uint32_t>(order.y + 0.F);
        const uint32_t y = order.ySorted ? bits ^ (bits >> 31U != 0 ? UINT32_MAX : 1U << 31U) : 0;
        const auto layer = static_cast<uint64_t>(std::clamp(order.order, -kTopOrder, kTopOrder) + kTopOrder);
        return uint64_t{static_cast<uint8_t>(order.space)} << 56U | layer << 32U | y;
    }
    void Extend(const DrawOrder& order, DrawKind kind, size_t index) {
        const DrawRun run{KeyOf(order), static_cast<uint32_t>(order.serial), static_cast<uint32_t>(index), 1, kind};
        if (!runs_.empty()) {
            DrawRun& last = runs_.back();
            if (last.key == run.key && last.serial == run.serial && last.kind == kind &&
                last.first + last.count == index) {
                last.count++;
                return;
            }
            sorted_ = sorted_ && (last.key < run.key || (last.key == run.key && last.serial <= run.serial));
        }
        // Unlike push_back, this needs no copy on the stack, and reading that back stalled the processor.
        runs_.emplace_back() = run;
    }
    uint32_t AppendMaterial(Material material, std::span<const UniformValue> values);

    std::vector<DrawRun> runs_;
    std::vector<DrawRun> sortBuffer_;
    std::string characters_;
    std::vector<TextSpan> textSpans_;
    bool sorted_ = true;
    /// What further cameras see of the world. Those past the count only keep their memory.
    std::vector<DrawList> views_;
    size_t viewCount_ = 0;
};

} // namespace pinion
