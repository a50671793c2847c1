#pragma once

#include "core/math.h"

namespace pinion::editor {

/// How the scene view shows the world in the window.
struct SceneCamera {
    Vec2 ToWindow(Vec2 point) const { return (point - center) * pixelsPerMetre + box.Center(); }
    Vec2 ToWorld(Vec2 pixel) const { return (pixel - box.Center()) / pixelsPerMetre + center; }
    Bounds Visible() const { return {ToWorld(box.min), ToWorld(box.max)}; }

    /// Keeps what is under `pixel` there.
    void ZoomAbout(Vec2 pixel, float factor) {
        const Vec2 before = ToWorld(pixel);
        pixelsPerMetre = std::clamp(pixelsPerMetre * factor, 0.05F, 4096.F);
        center += before - ToWorld(pixel);
    }
    /// Shows all of it, no closer than `closest` pixels to the metre.
    void Frame(const Bounds& bounds, float closest) {
        const Vec2 size = Max(bounds.Size(), {1e-3F, 1e-3F});
        center = bounds.Center();
        pixelsPerMetre =
            std::max(std::min({box.Size().x * 0.88F / size.x, box.Size().y * 0.8F / size.y, closest}), 0.05F);
    }
    bool operator==(const SceneCamera&) const = default;

    /// In window pixels.
    Bounds box;
    Vec2 center;
    float pixelsPerMetre = 32;
};

} // namespace pinion::editor
