#include "sim/saves/visit.h"

#include "sim/game.h"
#include "sim/saves/save_position.h"
#include "view/tiles/tile_map.h"

#include <utility>

namespace pinion {
namespace {

// A file's catalog is made once for each scene that uses it.
struct KnownCatalogs {
    Name scene;
    std::vector<std::shared_ptr<const NodeCatalog>> all;
};

} // namespace

SavedScene CarriedState::AsScene() const {
    SavedScene scene;
    for (const auto& [address, node] : parts) scene.nodes.push_back(node);
    for (const auto& [instance, node] : nodes) scene.nodes.push_back(node);
    for (const auto& [instance, persistent] : instances) scene.spawned.push_back(instance);
    return scene;
}

void NoteSpawner(World& world, NodeId top, const Spawning& spawning) {
    for (NodeId node = top; node; node = world.NextUnder(top, node)) {
        NodeInfo& info = world.EditInfo(node);
        if (info.instance != world.Info(top).instance) continue;
        info.spawning = spawning;
    }
}

bool HasSavedFields(Game& game, NodeId node) {
    for (const Script& script : LastAllOf<Script>(game.world, node)) {
        if (game.Scripts().Saved().HasFields(script)) return true;
    }
    return false;
}

bool AsksToBeSaved(Game& game, NodeId node) {
    const TileMap* tiles = LastOf<TileMap>(game.world, node);
    return HasSavedFields(game, node) || LastOf<SavePosition>(game.world, node) != nullptr ||
           (tiles != nullptr && tiles->HasEdits());
}

NodeAddress Visit::AddressOf(const World& world, NodeId node) const {
    const NodeInfo& info = world.Info(node);
    // The copy of a scene's node has no file, and keeps its key only for hot reload.
    if (info.file.Empty() && info.key != 0) return {info.instance, 0};
    if (info.file == scene && info.instance >= sceneSerial) return {NodeAddress::kScene, info.key};
    const auto prefab = std::ranges::find(persistentSerials, info.instance);
    if (prefab == persistentSerials.end()) return {info.instance, info.key};
    return {NodeAddress::kPersistent, info.key + static_cast<uint64_t>(prefab - persistentSerials.begin())};
}

Origin Visit::OriginOf(const World& world, NodeId node) const {
    const NodeAddress address = AddressOf(world, node);
    const NodeInfo& info = world.Info(node);
    if (address.IsAuthored()) return {.file = info.file, .persistent = address.instance == NodeAddress::kPersistent};
    Origin origin{.file = info.file, .spawning = info.spawning};
    NodeId above = node;
    while (above && world.Info(above).instance == info.instance) above = world.Parent(above);
    const TileMap* tiles = above ? LastOf<TileMap>(world, above) : nullptr;
    if (tiles != nullptr && !info.file.Empty() && tiles->objectsFrom == info.file) origin.mapNode = above;
    for (; above && !origin.persistent; above = world.Parent(above)) origin.persistent = world.Info(above).persistent;
    return origin;
}

std::shared_ptr<const NodeCatalog> CatalogOf(Game& game, uint64_t instance, const Origin& origin) {
    World& world = game.world;
    if (const TileMap* tiles = world.Get<TileMap>(origin.mapNode)) {
        const MapUse use{origin.file, tiles->TileSize, world.Info(origin.mapNode).key};
        const std::vector<std::shared_ptr<const Prefab>> objects = {
            std::make_shared<Prefab>(ReadMapObjects(game.library, use))};
        return std::make_shared<NodeCatalog>(game.library, objects, use);
    }
    const Name scene = game.memory.Scene();
    std::vector<std::shared_ptr<const Prefab>> files;
    if (instance == NodeAddress::kScene) {
        // A test begins with no scene.
        if (!scene.Empty()) files = {game.library.GetScene(scene.View())};
    } else if (instance == NodeAddress::kPersistent) {
        for (const std::string& path : game.project.project.persistent)
            if (!scene.Empty()) files.push_back(game.library.GetPrefab(path));
    } else {
        static const auto bare = std::make_shared<const Prefab>(Prefab{{}, {NodeTemplate{}}});
        files = {origin.file.Empty() ? bare : game.library.GetPrefab(origin.file.View())};
    }
    auto& known = world.Resource<KnownCatalogs>();
    if (std::exchange(known.scene, scene) != scene) known.all.clear();
    const auto found = std::ranges::find(known.all, files, &NodeCatalog::Files);
    return found != known.all.end() ? *found
                                    : known.all.emplace_back(std::make_shared<NodeCatalog>(game.library, files));
}

void Visit::Save(SnapshotWriter& writer) {
    writer.Put(scene);
    writer.Put(sceneSerial);
    writer.Put(persistentSerials);
    writer.Put(nextId);
    writer.Put(remains);
    writer.Put(standIns);
    writer.Put(restoredParts);
    madeByReadyPieces.Save(writer, madeByReady);
    writer.Pin(carried);
}

void Visit::Load(SnapshotReader& reader) {
    reader.Get(scene);
    reader.Get(sceneSerial);
    reader.Get(persistentSerials);
    reader.Get(nextId);
    reader.Get(remains);
    reader.Get(standIns);
    reader.Get(restoredParts);
    madeByReadyPieces.Load(reader, madeByReady);
    carried = reader.GetPinned<CarriedState>();
}

void Visit::Hash(Hasher& hasher) const {
    hasher.Label({}, "save", "visit");
    hasher.Add(nextId);
    hasher.Add(carried->hash);
    for (const Remains& each : remains) {
        hasher.Add(each.address);
        hasher.Add(each.firstScript);
        hasher.Add(each.died);
    }
    for (const StandIn& each : standIns) hasher.Add(each.instance);
    for (const RestoredPart& each : restoredParts) hasher.Add(each.node);
}

} // namespace pinion
