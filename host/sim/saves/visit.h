#pragma once

#include "reflect/describer.h"
#include "sim/saves/identity/node_catalog.h"
#include "world/world.h"

namespace pinion {

class Game;

/// Says which template made a node, also after the node has been destroyed.
struct NodeAddress {
    static constexpr uint64_t kScene = 0;
    /// All the persistent prefabs count as one instance.
    static constexpr uint64_t kPersistent = UINT64_MAX;

    /// One of those two, or the NodeInfo::instance of something spawned.
    uint64_t instance = kScene;
    /// As in the instance's NodeCatalog.
    uint64_t key = 0;

    bool IsAuthored() const { return instance == kScene || instance == kPersistent; }
    auto operator<=>(const NodeAddress&) const = default;
};

/// Where an instance came from.
struct Origin {
    Name file;
    /// The node that shows the map, if that is what `file` is.
    NodeId mapNode;
    Spawning spawning;
    /// It lies under a persistent node.
    bool persistent = false;
};

/// What is still to be saved of a node that has been destroyed.
struct Remains {
    NodeAddress address;
    Origin origin;
    uint32_t id = 0;
    /// Its scripts with [Save] fields are the kept objects of these numbers.
    uint32_t firstScript = 0;
    uint32_t scriptCount = 0;
    bool died = false;
};

/// Saved state that the nodes in play have no place for. It is added to whatever is saved of them.
struct CarriedState {
    script::SavedValues globals;
    /// The fields, scripts and maps that a node in play has lost, or does not show now.
    std::map<NodeAddress, SavedNode> parts;
    /// By instance, the nodes that its file has lost.
    std::multimap<uint64_t, SavedNode> nodes;
    /// Those whose prefab is missing, or whose map is not shown. `second` is true for those under persistent nodes.
    std::vector<std::pair<SavedInstance, bool>> instances;
    uint64_t hash = 0;

    /// All but the globals, for walking through.
    SavedScene AsScene() const;
};

/// A spawned instance that a load has made again. If a Ready spawns it once more, the new one takes its place.
struct StandIn {
    uint64_t instance = 0;
    /// It may be dead.
    NodeId top;
    Origin origin;
    /// See SavedInstance::returns.
    bool returns = false;
    /// Its SavePosition has a saved place to give.
    bool hasPose = false;
    bool claimed = false;
};

/// A component or a script that a load has added again. A Ready that adds one like it gets this one.
struct RestoredPart {
    NodeId node;
    const Description* type = nullptr;
    Name scriptClass;
    uint32_t ordinal = 0;
};

/// A node that a Ready spawned, or a component that it added of a type that a node may have several of.
struct MadeByReady {
    /// The node whose Ready it was.
    NodeId maker;
    NodeId node;
    /// Null for the node itself.
    const Description* type = nullptr;
    uint32_t ordinal = 0;
};

/// What saving must know of the scene in play and of the persistent nodes, beyond what the world holds.
struct Visit {
    NodeAddress AddressOf(const World& world, NodeId node) const;
    /// Of the instance that the node belongs to. The node may be dead and not yet reclaimed.
    Origin OriginOf(const World& world, NodeId node) const;

    void Save(SnapshotWriter& writer);
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

    Name scene;
    /// The serial of the scene's first node, and of each persistent prefab's.
    uint64_t sceneSerial = 0;
    std::vector<uint64_t> persistentSerials;
    uint32_t nextId = 1;
    std::vector<Remains> remains;
    std::vector<StandIn> standIns;
    std::vector<RestoredPart> restoredParts;
    /// Some may be of nodes that have gone.
    WatchedVector<MadeByReady> madeByReady;
    RowPieces madeByReadyPieces = {};
    /// Never changed once shared, so that a snapshot only has to pin it.
    std::shared_ptr<const CarriedState> carried = std::make_shared<CarriedState>();
};

/// Marks the nodes of an instance that has just been made.
void NoteSpawner(World& world, NodeId top, const Spawning& spawning);
/// Throws an Error if its file cannot be read.
std::shared_ptr<const NodeCatalog> CatalogOf(Game& game, uint64_t instance, const Origin& origin);

/// Whether any of its scripts has a [Save] field. The node may be dead and not yet reclaimed.
bool HasSavedFields(Game& game, NodeId node);
/// Whether it has that, a SavePosition or edited tiles, and so is saved even if it was spawned.
bool AsksToBeSaved(Game& game, NodeId node);

/// Unlike World::Get and GetAll, these also find the components of a node that is dead and not yet reclaimed.
template <class T> const T* LastOf(const World& world, NodeId node) {
    return static_cast<const T*>(world.StoreOf(DescriptionOf<T>()).Find(node));
}
template <class T> NodeComponents<T> LastAllOf(const World& world, NodeId node) {
    const ComponentStore& store = world.StoreOf(DescriptionOf<T>());
    return {&store, store.First(node)};
}

} // namespace pinion
