#pragma once

#include "platform/renderer.h"
#include "support/virtual_display.h"
#include "view/view_world.h"

namespace pinion {

inline void PrintTo(Pixel p, std::ostream* out) {
    *out << fmt::format("#{:02x}{:02x}{:02x}{:02x}", p.r, p.g, p.b, p.a);
}

} // namespace pinion

namespace pinion::test {

inline constexpr Pixel kRed{255, 0, 0};
inline constexpr Pixel kGreen{0, 255, 0};
inline constexpr Pixel kBlue{0, 0, 255};
inline constexpr Pixel kWhite{255, 255, 255};
inline constexpr Pixel kBlack{0, 0, 0};

MATCHER_P(LooksLike, expected, "") {
    return std::abs(arg.r - expected.r) <= 2 && std::abs(arg.g - expected.g) <= 2 && std::abs(arg.b - expected.b) <= 2;
}

/// The box around the pixels of this colour.
inline Bounds WhereIs(const Picture& picture, Pixel color) {
    Bounds box{picture.Size(), {}};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            const Vec2 point{static_cast<float>(x), static_cast<float>(y)};
            if (picture.At(x, y) == color) box = box.Joined({point, point + Vec2{1, 1}});
        }
    }
    return box;
}

/// Pictures of 128 by 64 pixels, which is 4 by 2 metres, on black.
class RenderFixture : public ViewWorld {
protected:
    RenderFixture() { Load("<Node Name='Cam'><VirtualCamera2D Background='#000000'/></Node>"); }

    void Save(const std::string& file, std::string_view bytes) {
        folder.Write(file, bytes);
        library.Reload({file});
    }
    Picture Shoot() {
        BuildDrawList(world, viewport, list, &renderer);
        if (inSoftware) return renderer.CaptureInSoftware(list);
        VirtualDisplay::ForThisProcess();
        return renderer.Capture(list);
    }

    Viewport viewport = FitViewport({128, 64});
    Renderer renderer{library, diagnostics};
    bool inSoftware = false;
};

} // namespace pinion::test
