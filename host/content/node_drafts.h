#pragma once

#include "content/library.h"

#include <optional>

namespace pinion {

inline constexpr size_t kMaxExpandedNodes = 1'000'000;
inline constexpr size_t kMaxExpandedBytes = size_t{1} << 30U;

/// How large something is with all its prefabs copied in. A few small files can nest into billions of nodes.
struct Expansion {
    size_t nodes = 0;
    size_t bytes = 0;

    /// Throws an Error at `position` when the sum passes a limit.
    void Add(const Expansion& other, SourcePosition position);
};

/// A scene or a prefab, with what is needed to nest it in another.
struct ExpandedFile : Prefab {
    struct Origin {
        /// The prefab that the node is an instance of, if any.
        Name instanceOf;
        bool isMapObject = false;
    };
    /// One for each node.
    std::vector<Origin> origins;
    Expansion size;
    /// Of the prefabs under it, at every depth. Each is kept whole, beside the copies of it.
    size_t bytesBehind = 0;
};

/// A node while overrides can still reach it.
struct DraftNode {
    NodeTemplate node;
    Name instanceOf;
    /// The key of a map's object, which does not depend on its name.
    std::optional<uint64_t> mapKey;
    std::vector<DraftNode> children;
};

/// A copy of a prefab. It leaves out the objects of maps, since an override may yet choose another map.
DraftNode DraftOfPrefab(const ExpandedFile& prefab);

/// Appends the nodes to `result` in document order, and gives them their keys. The objects of a TileMap's map become
/// the first children of its node, so paths, hot reload and saved games treat them like any other node of the file.
void FlattenDrafts(AssetLoad& load, std::vector<DraftNode> top, bool isPrefab, ExpandedFile& result);

} // namespace pinion
