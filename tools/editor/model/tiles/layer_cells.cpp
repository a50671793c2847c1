#include "editor/model/tiles/layer_cells.h"

#include "content/tiled/tile_data.h"
#include "content/tiled/tiled_values.h"
#include "editor/model/files/text_splices.h"
#include "editor/model/tiles/tile_encoding.h"

#include <set>

namespace pinion::editor {
namespace {

constexpr int kChunkSide = 16;

CellRange RangeOfHolder(const XmlElement& element, Cell corner, Cell fallbackSize) {
    return {corner,
            {corner.x + TiledInteger(element, "width", 0, kMaxCell, fallbackSize.x) - 1,
             corner.y + TiledInteger(element, "height", 0, kMaxCell, fallbackSize.y) - 1}};
}

} // namespace

LayerCells::LayerCells(XmlDocument map, const XmlElement& element)
    : map_(std::move(map)), data_(element.Child("data")) {
    if (data_ == nullptr) FailAt(element.position, "the layer '{}' has no <data>", element.Value("name"));
    const bool infinite = TiledFlag(map_.Root(), "infinite");
    chunked_ = infinite || data_->Child("chunk") != nullptr;
    if (infinite) {
        limit_ = {{-kMaxCell, -kMaxCell}, {kMaxCell - 1, kMaxCell - 1}};
    } else {
        const Cell last = RangeOfHolder(map_.Root(), {}, {}).max;
        limit_ = RangeOfHolder(element, {}, {last.x + 1, last.y + 1});
    }
    if (!chunked_) holders_.emplace_back(data_, limit_);
    for (const XmlElement& chunk : data_->children) {
        if (!chunk.Is("chunk")) continue;
        const Cell corner{TiledInteger(chunk, "x", -kMaxCell, kMaxCell), TiledInteger(chunk, "y", -kMaxCell, kMaxCell)};
        holders_.emplace_back(&chunk, RangeOfHolder(chunk, corner, {}));
    }
    size_t count = 0;
    for (const auto& [holder, range] : holders_) {
        count += static_cast<size_t>(CountCells(range));
        if (count > kMaxMapCells) FailAt(holder->position, "more cells than the limit of {}", kMaxMapCells);
        Read(*holder, range);
    }
}

void LayerCells::Read(const XmlElement& holder, const CellRange& range) {
    Cell cell = range.min;
    for (const uint32_t gid : DecodeTileData(*data_, holder, static_cast<size_t>(CountCells(range)))) {
        if (gid != 0) {
            blocks_[BlockPlace(0, cell)][IndexInBlock(cell)] = gid;
            used_ = used_.Joined({cell, cell});
        }
        if (++cell.x > range.max.x) cell = {range.min.x, cell.y + 1};
    }
}

uint32_t LayerCells::At(Cell cell) const {
    const auto block = used_.Contains(cell) ? blocks_.find(BlockPlace(0, cell)) : blocks_.end();
    return block != blocks_.end() ? block->second[IndexInBlock(cell)] : 0;
}

std::string LayerCells::Encoded(const CellRange& range, std::string_view indent, const CellChanges& changes) const {
    std::vector<uint32_t> gids;
    gids.reserve(static_cast<size_t>(CountCells(range)));
    for (int y = range.min.y; y <= range.max.y; y++) {
        auto change = changes.lower_bound({y, range.min.x});
        for (int x = range.min.x; x <= range.max.x; x++) {
            const bool changed = change != changes.end() && change->first == std::pair(y, x);
            gids.push_back(changed ? (change++)->second : At({x, y}));
        }
    }
    const int width = range.max.x - range.min.x + 1;
    return EncodeTileData(*data_, gids, static_cast<size_t>(width), indent);
}

XmlDocument LayerCells::With(const CellChanges& changes) const {
    TextSplices splices(map_);
    CellChanges homeless = changes;
    for (const auto& [holder, range] : holders_) {
        bool touched = false;
        for (auto change = changes.lower_bound({range.min.y, range.min.x});
             change != changes.end() && change->first.first <= range.max.y; ++change) {
            if (!range.Contains({change->first.second, change->first.first})) continue;
            touched = true;
            homeless.erase(change->first);
        }
        if (touched) splices.SetContent(*holder, Encoded(range, splices.IndentOf(*holder), changes));
    }
    std::set<std::pair<int, int>> corners;
    for (const auto& [place, gid] : homeless) {
        if (gid != 0 && chunked_ && limit_.Contains({place.second, place.first}))
            corners.emplace(place.first & -kChunkSide, place.second & -kChunkSide);
    }
    if (corners.empty()) return splices.Apply();

    // A new chunk may overlap one of another size. It is empty there, and comes first so that Tiled takes the other's.
    LayerCells blank = *this;
    blank.used_ = {};
    const std::string indent = splices.IndentOf(*data_);
    const std::string inner = indent + ' ';
    std::string chunks;
    for (const auto& [y, x] : corners) {
        chunks +=
            fmt::format("\n{0}<chunk x=\"{1}\" y=\"{2}\" width=\"{3}\" height=\"{3}\">{4}</chunk>", inner, x, y,
                        kChunkSide, blank.Encoded({{x, y}, {x + kChunkSide - 1, y + kChunkSide - 1}}, inner, homeless));
    }
    if (map_.Text(data_->content).empty()) chunks.append("\n").append(indent);
    splices.Prepend(*data_, chunks);
    return splices.Apply();
}

} // namespace pinion::editor
