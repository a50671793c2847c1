#pragma once

#include "content/node_drafts.h"

namespace pinion {

/// A map, and how many metres wide its tiles are.
struct MapUse {
    /// Its MapName.
    Name source;
    float tileSize = 1;
    /// The NodeTemplate::key of the node that shows it.
    uint64_t nodeKey = 0;

    /// The key of an object's node is this plus the object's id.
    uint64_t FirstKey() const;
    bool operator==(const MapUse&) const = default;
};

/// A node for each object of the map, to go under the node that shows it. Problems go to the load's diagnostics.
std::vector<DraftNode> DraftMapObjects(AssetLoad& load, const MapUse& use, SourcePosition user);

/// The same for a map that is chosen in play, as a prefab with many top nodes. Throws an Error at the first problem.
Prefab ReadMapObjects(Library& library, const MapUse& use);

/// Those objects as an asset, so that a reload tells how they changed.
struct ChosenMapObjects : Prefab {
    MapUse use;

    static std::shared_ptr<const ChosenMapObjects> Get(Library& library, const MapUse& wanted);
    static ChosenMapObjects Load(AssetLoad& load);
};

} // namespace pinion
