#include "platform/drawing/software_canvas.h"

#include "core/function_ref.h"
#include "platform/drawing/shadow_map.h"
#include "platform/drawing/software_sampler.h"

#include <algorithm>

namespace pinion {
namespace {

int ClampedIndex(double value, int count) { return value > 0 ? static_cast<int>(std::min(value, count - 1.0)) : 0; }

class TriangleEdge {
public:
    TriangleEdge(Vec2 from, Vec2 to)
        : a_(double{from.y} - to.y), b_(double{to.x} - from.x), c_(double{from.x} * to.y - double{from.y} * to.x) {}

    double Weight(double x, double y) const { return a_ * x + b_ * y + c_; }
    /// A pixel exactly on an edge belongs to only one of the two triangles that share it.
    bool Covers(double weight) const { return weight > 0 || (weight == 0 && (a_ > 0 || (a_ == 0 && b_ > 0))); }

private:
    double a_;
    double b_;
    double c_;
};

struct Fragment {
    /// Among the target's pixels.
    size_t index;
    Vec2 texel;
    /// Premultiplied.
    Color tint;
    const QuadPaint& paint;
    /// Takes a step on the target to one in the texture.
    const Transform& gradient;
};

using VisitFragment = FunctionRef<void(const Fragment&)>;

void RasterizeTriangle(MeshVertex a, MeshVertex b, MeshVertex c, bool premultiplied, const Picture& target,
                       VisitFragment visit) {
    double area = TriangleEdge(a.position, b.position).Weight(c.position.x, c.position.y);
    if (area == 0 || !std::isfinite(area)) return;
    if (area < 0) std::swap(b, c);
    area = std::abs(area);
    const TriangleEdge facingA(b.position, c.position);
    const TriangleEdge facingB(c.position, a.position);
    const TriangleEdge facingC(a.position, b.position);
    const Vec2 low = Min(Min(a.position, b.position), c.position);
    const Vec2 high = Max(Max(a.position, b.position), c.position);
    const auto tintOf = [&](const MeshVertex& corner) {
        const Color color = ToColor(corner.color);
        return premultiplied ? color : color * Color{color.a, color.a, color.a, 1};
    };
    const std::array tints = {tintOf(a), tintOf(b), tintOf(c)};
    const bool isEven = a.color == b.color && a.color == c.color;
    const Transform gradient = Transform{b.texel - a.texel, c.texel - a.texel, {}} *
                               Transform{b.position - a.position, c.position - a.position, {}}.Inverse();
    const int left = ClampedIndex(low.x, target.width);
    const int right = ClampedIndex(high.x, target.width);
    for (int y = ClampedIndex(low.y, target.height); y <= ClampedIndex(high.y, target.height); y++) {
        for (int x = left; x <= right; x++) {
            const double weightB = facingB.Weight(x + 0.5, y + 0.5);
            const double weightC = facingC.Weight(x + 0.5, y + 0.5);
            if (!facingA.Covers(facingA.Weight(x + 0.5, y + 0.5)) || !facingB.Covers(weightB) ||
                !facingC.Covers(weightC))
                continue;
            const auto partB = static_cast<float>(weightB / area);
            const auto partC = static_cast<float>(weightC / area);
            const Color tint =
                isEven ? tints[0] : Lerp(Lerp(tints[0], tints[1], partB / std::max(1 - partC, 1e-6F)), tints[2], partC);
            visit({static_cast<size_t>(y) * target.width + x,
                   a.texel + (b.texel - a.texel) * partB + (c.texel - a.texel) * partC, tint, a.paint, gradient});
        }
    }
}

// One channel of a blend mode of CSS, with neither colour multiplied by its alpha.
float BlendChannel(BlendMode mode, float behind, float own) {
    const auto hardLight = [](float a, float b) { return b <= 0.5F ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b); };
    const float lifted = behind <= 0.25F ? ((16 * behind - 12) * behind + 4) * behind : std::sqrt(behind);
    switch (mode) {
    case BlendMode::Overlay: return hardLight(own, behind);
    case BlendMode::Darken: return std::min(behind, own);
    case BlendMode::Lighten: return std::max(behind, own);
    case BlendMode::ColorDodge: return std::min(behind / std::max(1 - own, 1e-4F), 1.F);
    case BlendMode::ColorBurn: return 1 - std::min((1 - behind) / std::max(own, 1e-4F), 1.F);
    case BlendMode::HardLight: return hardLight(behind, own);
    case BlendMode::SoftLight: return behind + (2 * own - 1) * (own <= 0.5F ? behind * (1 - behind) : lifted - behind);
    case BlendMode::Difference: return std::abs(behind - own);
    case BlendMode::Exclusion: return behind + own - 2 * behind * own;
    default: return behind + own - behind * own;
    }
}

class SoftwareCanvas {
public:
    explicit SoftwareCanvas(const Mesh& mesh) : mesh_(mesh) {
        targets_.reserve(mesh.targets.size());
        for (const Vec2 size : mesh.targets) targets_.emplace_back(static_cast<int>(size.x), static_cast<int>(size.y));
    }

    Picture Paint() {
        for (const MeshPass& pass : mesh_.passes) {
            target_ = &targets_[pass.target];
            if (target_->pixels.empty()) continue;
            if (pass.background) std::ranges::fill(target_->pixels, *pass.background);
            if (pass.lit) SumLight(pass);
            for (const MeshBatch& batch : mesh_.BatchesOf(pass)) {
                if (batch.role == BatchRole::Effect || batch.screen != 0) continue;
                if (ReadsBackdrop(batch.material.blend)) backdrop_ = target_->pixels;
                Rasterize(batch, [&](const Fragment& fragment) { PaintColor(batch, fragment); });
            }
        }
        return std::move(targets_[0]);
    }

private:
    void Rasterize(const MeshBatch& batch, VisitFragment visit) const {
        const bool premultiplied = !batch.material.shader.Empty() && batch.material.blend == BlendMode::Multiply;
        for (size_t i = batch.firstVertex; i < batch.firstVertex + batch.vertexCount; i += 4) {
            const MeshVertex* quad = &mesh_.vertices[i];
            RasterizeTriangle(quad[0], quad[1], quad[2], premultiplied, *target_, visit);
            RasterizeTriangle(quad[0], quad[2], quad[3], premultiplied, *target_, visit);
        }
    }

    Color TexelOf(const MeshBatch& batch, const Fragment& fragment) {
        const uint8_t unit = fragment.paint.unit;
        if (unit == QuadPaint::kNoUnit) return {};
        const MeshTexture& texture = mesh_.textures[batch.firstTexture + unit];
        if (batch.role != BatchRole::Shrink) return sampler_.Sample(texture, fragment.texel, fragment.paint);
        const Vec2 size{std::abs(fragment.gradient.axisX.x), std::abs(fragment.gradient.axisY.y)};
        return sampler_.Mean(texture.target, Bounds::Around(fragment.texel, size / 2));
    }

    void PaintColor(const MeshBatch& batch, const Fragment& fragment) {
        const Color texel = TexelOf(batch, fragment);
        if (texel.a <= 0) return;
        const QuadPaint& paint = fragment.paint;
        Color color = texel * fragment.tint;
        const float alpha = color.a;
        if ((paint.flags & QuadPaint::kLit) != 0) color = color * light_[fragment.index];
        if (paint.flash.a > 0) {
            const Color flash = ToColor(paint.flash);
            color = Lerp(color, flash * Color{alpha, alpha, alpha, 1}, flash.a);
        }
        Pixel& pixel = target_->pixels[fragment.index];
        const Color under = ToColor(pixel);
        const float kept = (paint.flags & QuadPaint::kAdds) != 0 ? 1 : 1 - alpha;
        if (batch.material.blend == BlendMode::Multiply) color = color * under;
        if (const BlendMode mode = batch.material.blend; mode > BlendMode::Multiply && alpha > 0) {
            const Color behind = ReadsBackdrop(mode) ? ToColor(backdrop_[fragment.index]) : under;
            for (const auto channel : {&Color::r, &Color::g, &Color::b})
                color.*channel = BlendChannel(mode, behind.*channel, std::min(color.*channel / alpha, 1.F)) * alpha;
        }
        const auto over = [&](float source, float behind) { return std::min(source, 1.F) + behind * kept; };
        pixel = Pixel::From({over(color.r, under.r), over(color.g, under.g), over(color.b, under.b), 1});
    }

    void PaintNormal(const MeshBatch& batch, const Fragment& fragment) {
        const QuadPaint& paint = fragment.paint;
        if ((paint.flags & QuadPaint::kLit) == 0) return;
        Vec2 lean;
        if (paint.normalUnit != QuadPaint::kNoUnit) {
            const MeshTexture& map = mesh_.textures[batch.firstTexture + paint.normalUnit];
            const Vec2 size = paint.unit == QuadPaint::kNoUnit
                                  ? Vec2{1, 1}
                                  : mesh_.SizeOf(mesh_.textures[batch.firstTexture + paint.unit]);
            const Vec2 growth{mesh_.SizeOf(map).x / size.x, mesh_.SizeOf(map).y / size.y};
            QuadPaint scaled = paint;
            for (size_t i = 0; i < 4; i++)
                scaled.frame[i] =
                    static_cast<uint16_t>(static_cast<float>(paint.frame[i]) * (i % 2 == 0 ? growth.x : growth.y));
            const Color texel = sampler_.Sample(map, fragment.texel * growth, scaled);
            const auto decode = [&](float value) { return texel.a > 0 ? (value / texel.a * 255 - 128) / 127 : 0; };
            const Transform& way = fragment.gradient;
            lean = Normalized({way.axisX.x, way.axisY.x}) * decode(texel.r) -
                   Normalized({way.axisX.y, way.axisY.y}) * decode(texel.g);
        }
        Vec2& normal = normals_[fragment.index];
        normal = Lerp(normal, lean, TexelOf(batch, fragment).a * fragment.tint.a);
    }

    // `local` runs from -1 to 1 across the light's square.
    Color ShineOf(const MeshLight& shining, Vec2 local, Vec2 offset, Vec2 normal) {
        const DrawLight& light = *shining.light;
        const float distance = Length(local);
        float strength = SmoothStep(light.coneOuter, light.coneInner, local.x / std::max(distance, 1e-6F));
        Color color = light.color;
        if (shining.texture.Exists()) {
            const Vec2 place{local.x + 1, shining.texture.target != 0 ? 1 - local.y : local.y + 1};
            color = color * sampler_.Sample(shining.texture, place / 2 * mesh_.SizeOf(shining.texture), {});
        } else {
            strength *= distance < 1 ? libm::Pow(1 - distance, light.falloff) : 0;
        }
        if (strength > 0 && shining.shadowRow >= 0)
            strength *= LightPastShadows(mesh_.shadows, shining.shadowRow, light, offset);
        // Against how a flat surface faces the light, so that a flat normal map changes nothing.
        const float facing = std::sqrt(std::max(1 - LengthSquared(normal), 0.F)) - Dot(normal, offset) / light.height;
        strength *= std::clamp(facing, 0.F, kBrightestFacing);
        return color * Color{strength, strength, strength, 1};
    }

    void AddLight(const MeshLight& light) {
        const Transform toLocal = light.quad.Inverse();
        const Bounds reach = light.light->Reach().Shifted(-light.light->transform.origin);
        const Vec2 low = light.quad.origin + reach.min * light.unitSize;
        const Vec2 high = light.quad.origin + reach.max * light.unitSize;
        for (int y = ClampedIndex(low.y, target_->height); y <= ClampedIndex(high.y, target_->height); y++) {
            for (int x = ClampedIndex(low.x, target_->width); x <= ClampedIndex(high.x, target_->width); x++) {
                const Vec2 offset =
                    Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - light.quad.origin;
                const Vec2 local = toLocal.Vector(offset);
                if (std::abs(local.x) > 1 || std::abs(local.y) > 1) continue;
                const size_t index = static_cast<size_t>(y) * target_->width + x;
                const Color shine = ShineOf(light, local, offset / light.unitSize, normals_[index]);
                for (const auto channel : {&Color::r, &Color::g, &Color::b})
                    light_[index].*channel =
                        std::min(light_[index].*channel + std::max(shine.*channel, 0.F), kBrightestLight);
            }
        }
    }

    void SumLight(const MeshPass& pass) {
        normals_.assign(target_->pixels.size(), {});
        for (const MeshBatch& batch : mesh_.BatchesOf(pass)) {
            if (pass.hasNormals && (batch.flags & QuadPaint::kLit) != 0)
                Rasterize(batch, [&](const Fragment& fragment) { PaintNormal(batch, fragment); });
        }
        light_.assign(target_->pixels.size(), pass.ambient);
        for (const MeshLight& light : mesh_.LightsOf(pass)) AddLight(light);
    }

    const Mesh& mesh_;
    std::vector<Picture> targets_;
    SoftwareSampler sampler_{targets_};
    Picture* target_ = nullptr;
    /// For each pixel of the target: how far its surface leans right and down, and the light on it.
    std::vector<Vec2> normals_;
    std::vector<Color> light_;
    /// The target before the present batch, if its blend reads that.
    std::vector<Pixel> backdrop_;
};

} // namespace

Picture PaintInSoftware(const Mesh& mesh) { return SoftwareCanvas(mesh).Paint(); }

} // namespace pinion
