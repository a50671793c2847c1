#include "editor/widgets/icons.h"

#include "editor/widgets/widgets.h"

#include <initializer_list>

namespace pinion::editor {
namespace {

// Draws on a grid from -6 to 6, which is in whole pixels at the usual size.
class IconPen {
public:
    IconPen(Vec2 center, uint32_t color)
        : center_{std::floor(center.x) + 0.5F, std::floor(center.y) + 0.5F}, color_(ImGui::GetColorU32(color)) {}

    void Line(std::initializer_list<Vec2> points, bool closed = false) const {
        for (const Vec2 point : points) list_.PathLineTo(At(point));
        list_.PathStroke(color_, closed ? ImDrawFlags_Closed : 0, width_);
    }
    void Box(Vec2 min, Vec2 max) const { Line({min, {max.x, min.y}, max, {min.x, max.y}}, true); }
    void Ring(Vec2 at, float radius) const { list_.AddCircle(At(at), radius * unit_ + 0.5F, color_, 12, width_); }
    void Dot(Vec2 at, float radius) const { list_.AddCircleFilled(At(at), radius * unit_, color_, 8); }

private:
    ImVec2 At(Vec2 point) const {
        return ToGui(center_ + Vec2{std::round(point.x * unit_), std::round(point.y * unit_)});
    }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    float unit_ = ImGui::GetFontSize() / 15;
    float width_ = std::max(std::round(unit_), 1.F);
    Vec2 center_;
    uint32_t color_;
};

} // namespace

void PaintIcon(Icon icon, Vec2 center, uint32_t color) {
    const IconPen pen(center, color);
    switch (icon) {
    case Icon::Node: return pen.Ring({}, 3);
    case Icon::Sprite:
        pen.Box({-5, -5}, {5, 5});
        pen.Dot({2, -2}, 1.3F);
        return pen.Line({{-5, 4}, {-2, 0}, {3, 5}});
    case Icon::Camera: pen.Box({-6, -3}, {2, 4}); return pen.Line({{2, 0}, {6, -3}, {6, 4}, {2, 1}});
    case Icon::Map:
        pen.Box({-5, -5}, {5, 5});
        pen.Line({{0, -5}, {0, 5}});
        return pen.Line({{-5, 0}, {5, 0}});
    case Icon::Character: pen.Ring({0, -3}, 2); return pen.Line({{-4, 6}, {-3, 1}, {3, 1}, {4, 6}}, true);
    case Icon::Body: return pen.Box({-5, -4}, {5, 4});
    case Icon::Area: return pen.Line({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}, true);
    case Icon::Light: pen.Ring({0, -2}, 3.5F); return pen.Box({-1, 3}, {1, 6});
    case Icon::Particles:
        for (const Vec2 at : {Vec2{-4, 3}, Vec2{0, -4}, Vec2{4, 2}, Vec2{0, 1}}) pen.Dot(at, 1.5F);
        return;
    case Icon::Sound:
        pen.Line({{-5, -2}, {-2, -2}, {1, -5}, {1, 5}, {-2, 2}, {-5, 2}}, true);
        return pen.Line({{4, -3}, {5, 0}, {4, 3}});
    case Icon::Text: pen.Line({{-4, -3}, {-4, -5}, {4, -5}, {4, -3}}); return pen.Line({{0, -5}, {0, 5}});
    case Icon::Panel: pen.Box({-5, -5}, {5, 5}); return pen.Line({{-5, -2}, {5, -2}});
    case Icon::Control: pen.Box({-6, -3}, {6, 3}); return pen.Line({{-3, 0}, {3, 0}});
    case Icon::Script: pen.Line({{-2, -4}, {-6, 0}, {-2, 4}}); return pen.Line({{2, -4}, {6, 0}, {2, 4}});
    case Icon::Eye: pen.Dot({}, 1.8F); return pen.Line({{-6, 0}, {-2, -4}, {2, -4}, {6, 0}, {2, 4}, {-2, 4}}, true);
    case Icon::ClosedEye:
        for (const float x : {-3.F, 0.F, 3.F}) pen.Line({{x, 2}, {x * 1.4F, 5}});
        return pen.Line({{-6, -1}, {-2, 2}, {2, 2}, {6, -1}});
    case Icon::Lock: pen.Box({-4, 0}, {4, 5}); return pen.Line({{-2, 0}, {-2, -4}, {-1, -5}, {1, -5}, {2, -4}, {2, 0}});
    }
}

} // namespace pinion::editor
