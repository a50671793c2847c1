#pragma once

#include "content/library.h"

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

struct ExpandedFile : Prefab {
    /// For each node, the prefab that it is an instance of, if any.
    std::vector<Name> instanceOf;
    Expansion size;
};

// Two types, so that the Library keeps them apart.
struct SceneFile : ExpandedFile {};
struct PrefabFile : ExpandedFile {};

SceneFile ReadSceneFile(AssetLoad& load);
PrefabFile ReadPrefabFile(AssetLoad& load);

/// Gets a prefab for the file being loaded. If it is missing or broken, reports that at `user` and gives null.
std::shared_ptr<const PrefabFile> GetNestedPrefab(AssetLoad& load, std::string_view path, SourcePosition user);

} // namespace pinion
