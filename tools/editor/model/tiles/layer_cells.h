#pragma once

#include "content/tiled/tile_blocks.h"
#include "content/xml_document.h"

#include <map>
#include <unordered_map>

namespace pinion::editor {

/// New gids, by row and column.
using CellChanges = std::map<std::pair<int, int>, uint32_t>;

inline int64_t CountCells(const CellRange& range) {
    return range.Empty() ? 0 : int64_t{range.max.x - range.min.x + 1} * (range.max.y - range.min.y + 1);
}

/// The gids of a tile layer as its file has them: with every flag, and with the tiles that the game makes prefabs of.
class LayerCells {
public:
    /// `element` is a <layer> of the map. Throws an Error if its data cannot be read.
    LayerCells(XmlDocument map, const XmlElement& element);

    uint32_t At(Cell cell) const;
    /// Where it can be painted.
    const CellRange& Limit() const { return limit_; }
    /// Around the cells that hold something.
    const CellRange& Used() const { return used_; }

    /// The map with these changes, in the layer's own encoding. Of an infinite map, only their chunks are written.
    XmlDocument With(const CellChanges& changes) const;
    /// What the <data> of a finite map holds when it covers this range.
    std::string Encoded(const CellRange& range, std::string_view indent, const CellChanges& changes = {}) const;

private:
    void Read(const XmlElement& holder, const CellRange& range);

    XmlDocument map_;
    const XmlElement* data_;
    bool chunked_ = false;
    /// The <data> itself, or its chunks.
    std::vector<std::pair<const XmlElement*, CellRange>> holders_;
    std::unordered_map<uint64_t, TileBlock> blocks_;
    CellRange limit_;
    CellRange used_;
};

} // namespace pinion::editor
