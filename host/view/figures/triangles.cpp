#include "view/figures/triangles.h"

#include <algorithm>
#include <optional>

namespace pinion {
namespace {

// A corner that would reach further than this many half widths is cut off.
constexpr float kMiterLimit = 3;

// One drawn pixel, in the figure's own space.
float PixelOfPen(const DrawList& list, const FigurePen& pen) {
    const float growth = std::sqrt(std::abs(Cross(pen.transform.axisX, pen.transform.axisY)));
    return growth > 0 ? list.PixelIn(pen.order.space) / (list.viewport.DrawnScale() * growth) : 0;
}

DrawVertex PenVertex(const FigurePen& pen, Vec2 position, Color color, float opacity, Vec2 place) {
    return {pen.transform.Point(position), {color.r, color.g, color.b, color.a * opacity}, place};
}

void AddPatch(DrawList& list, const FigurePen& pen, const DrawVertex& a, const DrawVertex& b, const DrawVertex& c,
              const DrawVertex& d) {
    list.Add(pen.order, DrawTriangle{{a, b, c}, pen.material});
    list.Add(pen.order, DrawTriangle{{a, c, d}, pen.material});
}

// Sweeps a cross-section along the line. No part is covered twice, so a faint line has no dark joints.
class StrokeBuilder {
public:
    StrokeBuilder(DrawList& list, const FigurePen& pen, bool round)
        : list_(list), pen_(pen), pixel_(PixelOfPen(list, pen)), round_(round) {}

    /// `way` is the line's direction, and `sign` -1 at its start and 1 at its end.
    void Cap(const StrokePoint& point, Vec2 way, float sign) {
        const Vec2 side = Perpendicular(way);
        const int steps = round_ ? StepsOver(90, point.width) : 0;
        for (int i = 0; i <= steps; i++) {
            const float part = steps > 0 ? static_cast<float>(sign > 0 ? i : steps - i) / static_cast<float>(steps) : 0;
            const Vec2 turn = Direction(90 * part);
            Section(point, way * (sign * turn.y) - side * turn.x, way * (sign * turn.y) + side * turn.x);
        }
    }

    /// `in` and `out` are the segments on its two sides. With `onlyOut`, only the section that starts `out` is made.
    void Joint(const StrokePoint& point, Vec2 in, Vec2 out, bool onlyOut) {
        const Vec2 before = Perpendicular(Normalized(in));
        const Vec2 after = Perpendicular(Normalized(out));
        const Vec2 middle = Normalized(before + after);
        const float reach = 1 / std::max(Dot(middle, after), 1e-3F);
        // The inner corner must not pass the far end of a short segment.
        const float room = std::min(Length(in), Length(out)) / std::max(point.width / 2, 1e-6F);
        const Vec2 inner = middle * std::min(reach, std::sqrt(1 + room * room));
        const float outside = Cross(in, out) > 0 ? -1 : 1;
        const auto section = [&](Vec2 outer) {
            outside > 0 ? Section(point, -inner, outer) : Section(point, -outer, inner);
        };
        const float angle = AngleOf({Dot(before, after), std::abs(Cross(before, after))});
        const int steps = round_ ? StepsOver(angle, point.width) : 1;
        if (reach < kMiterLimit && steps == 1) return section(middle * reach);
        for (int i = onlyOut ? steps : 0; i <= steps; i++)
            section(Rotated(before, Direction(-outside * angle * static_cast<float>(i) / static_cast<float>(steps))));
    }

private:
    int StepsOver(float degrees, float width) const {
        const float pixels = pixel_ > 0 ? width / pixel_ : 0;
        return static_cast<int>(std::clamp(std::ceil(degrees / 90 * std::sqrt(pixels)), 1.F, 32.F));
    }

    /// The two ends are given in half widths from the point.
    void Section(const StrokePoint& point, Vec2 left, Vec2 right) {
        const float fade = pen_.smooth ? pixel_ / 2 : 0;
        // A line thinner than a pixel is drawn that wide, and fainter.
        const float half = std::max(point.width / 2, fade);
        const float opacity = half > 0 ? point.width / 2 / half : 1;
        const auto at = [&](Vec2 way, float distance, float seen, float across) {
            return PenVertex(pen_, point.position + way * distance, point.color, seen, {point.along, across});
        };
        const std::array next = {at(left, half + fade, 0, 0), at(left, half - fade, opacity, 0),
                                 at(right, half - fade, opacity, 1), at(right, half + fade, 0, 1)};
        for (size_t i = 0; last_ && i < 3; i++) {
            if (i == 1 || pen_.smooth) AddPatch(list_, pen_, (*last_)[i], next[i], next[i + 1], (*last_)[i + 1]);
        }
        last_ = next;
    }

    DrawList& list_;
    const FigurePen& pen_;
    float pixel_;
    bool round_;
    std::optional<std::array<DrawVertex, 4>> last_;
};

} // namespace

void AddStroke(DrawList& list, const FigurePen& pen, std::span<const StrokePoint> points, StrokeStyle style) {
    if (points.size() < 2) return;
    StrokeBuilder stroke(list, pen, style.round);
    const size_t last = points.size() - 1;
    const auto segment = [&](size_t i) { return points[i % last + 1].position - points[i % last].position; };
    for (size_t i = 0; i <= last; i++) {
        if (style.closed || (i > 0 && i < last)) {
            stroke.Joint(points[i], segment(i + last - 1), segment(i), i == 0);
        } else {
            stroke.Cap(points[i], Normalized(segment(i == 0 ? 0 : last - 1)), i == 0 ? -1 : 1);
        }
    }
}

void AddFill(DrawList& list, const FigurePen& pen, const Fill& fill) {
    const auto at = [&](Vec2 point, float opacity = 1) {
        return PenVertex(pen, point, fill.color, opacity, fill.toTexture.Point(point));
    };
    const std::span<const Vec2> outline = fill.outline;
    for (std::span<const uint16_t> rest = fill.pieces; !rest.empty(); rest = rest.subspan(rest[0] + 1U)) {
        for (size_t i = 3; i <= rest[0]; i++) {
            list.Add(pen.order, DrawTriangle{{at(outline[rest[1]]), at(outline[rest[i - 1]]), at(outline[rest[i]])},
                                             pen.material});
        }
    }
    if (!pen.smooth || fill.pieces.empty()) return;
    float area = 0;
    for (size_t i = 2; i < outline.size(); i++) area += Cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    const float outwards = -Sign(area) * PixelOfPen(list, pen);
    for (size_t i = 0; i < outline.size(); i++) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        // A level or upright edge has no steps to hide, and stays crisp.
        if (const Vec2 shown = pen.transform.Vector(to - from); shown.x == 0 || shown.y == 0) continue;
        const Vec2 rim = Perpendicular(Normalized(to - from)) * outwards;
        AddPatch(list, pen, at(from), at(to), at(to + rim, 0), at(from + rim, 0));
    }
}

} // namespace pinion
