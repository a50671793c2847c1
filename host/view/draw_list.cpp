#include "view/draw_list.h"

#include <utility>

namespace pinion {
namespace {

// A stable radix sort that skips the bytes in which no two runs differ. Several times faster than std::sort here.
template <class KeyOf> void SortRunsBy(std::vector<DrawRun>& runs, std::vector<DrawRun>& buffer, KeyOf keyOf) {
    uint64_t differing = 0;
    bool sorted = true;
    for (size_t i = 1; i < runs.size(); i++) {
        differing |= keyOf(runs[i]) ^ keyOf(runs[0]);
        sorted = sorted && keyOf(runs[i - 1]) <= keyOf(runs[i]);
    }
    if (sorted) return;
    buffer.resize(runs.size());
    for (unsigned shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFFU) == 0) continue;
        std::array<uint32_t, 256> places{};
        for (const DrawRun& run : runs) places[keyOf(run) >> shift & 0xFFU]++;
        uint32_t total = 0;
        for (uint32_t& place : places) total += std::exchange(place, total);
        for (const DrawRun& run : runs) buffer[places[keyOf(run) >> shift & 0xFFU]++] = run;
        runs.swap(buffer);
    }
}

} // namespace

const EnumInfo& DescribeEnum(BlendMode) {
    static const EnumInfo info{"BlendMode", {"Mix", "Add", "Multiply"}};
    return info;
}

void DrawList::Clear() {
    materials.resize(1);
    uniforms.clear();
    numbers.clear();
    lights.clear();
    shadowEdges.clear();
    effects.clear();
    viewCount_ = 0;
    ambient = {};
    minOrder = -kMaxOrder;
    maxOrder = kMaxOrder;
    quads.clear();
    triangles.clear();
    texts.clear();
    runs_.clear();
    characters_.clear();
    textSpans_.clear();
    sorted_ = true;
}

uint32_t DrawList::AppendMaterial(Material material, std::span<const UniformValue> values) {
    material.firstUniform = static_cast<uint32_t>(uniforms.size());
    material.uniformCount = static_cast<uint32_t>(values.size());
    uniforms.insert(uniforms.end(), values.begin(), values.end());
    if (SameBatch(materials.back(), material)) {
        uniforms.resize(material.firstUniform);
    } else {
        materials.push_back(material);
    }
    return static_cast<uint32_t>(materials.size() - 1);
}

bool DrawList::SameBatch(const Material& a, const Material& b) const {
    return a.LooksLike(b) && std::ranges::equal(UniformsOf(a), UniformsOf(b));
}

PixelGrid DrawList::WorldGrid() const {
    const double scale = double{viewport.DrawnScale()} * pixelsPerMetre;
    const Vec2 middle = viewport.size * viewport.DrawnScale() / 2;
    return {scale, std::round(middle.x - center.x * scale), std::round(middle.y - center.y * scale)};
}

Vec2 DrawList::DrawnCenter() const {
    const PixelGrid grid = WorldGrid();
    const Vec2 middle = viewport.size * viewport.DrawnScale() / 2;
    return {static_cast<float>((middle.x - grid.originX) / grid.scale),
            static_cast<float>((middle.y - grid.originY) / grid.scale)};
}

DrawList& DrawList::AddView() {
    if (viewCount_ == views_.size()) views_.emplace_back();
    views_[viewCount_].Clear();
    return views_[viewCount_++];
}

void DrawList::Add(const DrawOrder& order, const DrawTriangle& triangle) {
    Extend(order, DrawKind::Triangles, triangles.size());
    triangles.push_back(triangle);
}

void DrawList::Add(const DrawOrder& order, DrawText text, std::string_view utf8, std::span<const TextSpan> spans) {
    if (utf8.empty()) return;
    text.textStart = static_cast<uint32_t>(characters_.size());
    text.textSize = static_cast<uint32_t>(utf8.size());
    characters_.append(utf8);
    text.firstSpan = static_cast<uint32_t>(textSpans_.size());
    text.spanCount = static_cast<uint32_t>(spans.size());
    textSpans_.insert(textSpans_.end(), spans.begin(), spans.end());
    Extend(order, DrawKind::Texts, texts.size());
    texts.push_back(text);
}

const std::vector<DrawRun>& DrawList::SortedRuns() {
    if (std::exchange(sorted_, true)) return runs_;
    SortRunsBy(runs_, sortBuffer_, [](const DrawRun& run) { return uint64_t{run.serial}; });
    SortRunsBy(runs_, sortBuffer_, [](const DrawRun& run) { return run.key; });
    return runs_;
}

} // namespace pinion
