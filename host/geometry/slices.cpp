#include "geometry/slices.h"

#include "core/diagnostics.h"
#include "geometry/outline.h"

#include <set>

namespace pinion {
namespace {

struct SlicedEdge {
    Vec2 top;
    Vec2 bottom;

    Vec2 At(float y) const { return {Lerp(top.x, bottom.x, (y - top.y) / (bottom.y - top.y)), y}; }
};

struct Trapezoid {
    size_t left;
    size_t right;
    float top;
    float bottom;
};

// Between two of these heights, no edge begins, ends or crosses another.
std::set<float> HeightsOfEvents(const std::vector<SlicedEdge>& edges) {
    std::set<float> heights;
    size_t crossings = 0;
    for (size_t i = 0; i < edges.size(); i++) {
        heights.insert({edges[i].top.y, edges[i].bottom.y});
        for (size_t j = 0; j < i; j++) {
            const float top = std::max(edges[i].top.y, edges[j].top.y);
            const float bottom = std::min(edges[i].bottom.y, edges[j].bottom.y);
            if (top >= bottom) continue;
            const float above = edges[i].At(top).x - edges[j].At(top).x;
            const float below = edges[i].At(bottom).x - edges[j].At(bottom).x;
            if (!(above * below < 0)) continue;
            if (++crossings > kMaxOutlinePoints)
                Fail("this polygon crosses itself more often than the limit of {}", kMaxOutlinePoints);
            heights.insert(Lerp(top, bottom, above / (above - below)));
        }
    }
    return heights;
}

} // namespace

bool IsSimpleOutline(std::span<const Vec2> outline) {
    std::vector<uint16_t> pieces;
    try {
        SplitOutline(outline, "", pieces);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::vector<Vec2>> SliceOutline(std::span<const Vec2> outline, float thinnest) {
    if (outline.size() > kMaxOutlinePoints)
        Fail("this polygon has more points than the limit of {}", kMaxOutlinePoints);
    std::vector<SlicedEdge> edges;
    for (size_t i = 0; i < outline.size(); i++) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        if (a.y != b.y) edges.push_back(a.y < b.y ? SlicedEdge{a, b} : SlicedEdge{b, a});
    }
    std::vector<Trapezoid> trapezoids;
    // For each edge, the last trapezoid that had it on its left.
    std::vector<size_t> latest(edges.size(), SIZE_MAX);
    float top = -INFINITY;
    for (const float bottom : HeightsOfEvents(edges)) {
        std::set<std::pair<float, size_t>> across;
        for (size_t i = 0; i < edges.size(); i++) {
            if (edges[i].top.y <= top && edges[i].bottom.y >= bottom)
                across.emplace(edges[i].At((top + bottom) / 2).x, i);
        }
        for (auto next = across.begin(); next != across.end();) {
            const size_t left = next++->second;
            if (next == across.end()) break;
            const size_t right = next++->second;
            size_t& last = latest[left];
            if (last == SIZE_MAX || trapezoids[last].right != right || trapezoids[last].bottom != top) {
                last = trapezoids.size();
                trapezoids.push_back({left, right, top, bottom});
            }
            trapezoids[last].bottom = bottom;
        }
        top = bottom;
    }
    std::vector<std::vector<Vec2>> pieces;
    for (const Trapezoid& each : trapezoids) {
        std::vector<Vec2> corners = {edges[each.left].At(each.top), edges[each.right].At(each.top),
                                     edges[each.right].At(each.bottom), edges[each.left].At(each.bottom)};
        if (corners[2].x - corners[3].x < thinnest) corners.pop_back();
        if (corners[1].x - corners[0].x < thinnest) corners.erase(corners.begin());
        if (corners.size() > 2 && each.bottom - each.top >= thinnest) pieces.push_back(std::move(corners));
    }
    return pieces;
}

} // namespace pinion
