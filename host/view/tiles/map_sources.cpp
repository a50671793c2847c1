#include "view/tiles/map_sources.h"

#include "content/tiled/map_nodes.h"
#include "contracts/body_observer.h"
#include "view/tiles/tile_map.h"
#include "world/instantiate.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

// Physics asks several times for each character in each step, which is too often to look up a path.
struct KnownMaps {
    uint32_t generation = 0;
    bool reloaded = false;
    std::vector<std::shared_ptr<const TiledMap>> maps;
    std::vector<std::pair<MapUse, std::shared_ptr<const Prefab>>> objects;
};

KnownMaps& CurrentMaps(World& world, Library& library) {
    auto& known = world.Resource<KnownMaps>();
    if (std::exchange(known.generation, library.Generation()) == library.Generation()) return known;
    known.objects.clear();
    for (std::shared_ptr<const TiledMap>& map : known.maps) {
        const auto before = std::exchange(map, library.Get(map->file.View(), &ReadMap));
        known.reloaded = known.reloaded || map != before;
    }
    return known;
}

std::shared_ptr<const Prefab> ObjectsOfMap(World& world, const MapUse& use) {
    Library& library = LibraryForMaps(world);
    KnownMaps& known = CurrentMaps(world, library);
    for (const auto& [knownUse, objects] : known.objects) {
        if (knownUse == use) return objects;
    }
    return known.objects.emplace_back(use, ChosenMapObjects::Get(library, use)).second;
}

void SwapObjectsOf(World& world, NodeId node, Name before, const MapUse& use) {
    // When the change came from a reloaded scene, the scene has brought the new objects already.
    bool present = false;
    std::vector<NodeId> old;
    for (NodeId child = world.FirstChild(node); child; child = world.NextSibling(child)) {
        if (IsObjectOfMap(world, child, before)) old.push_back(child);
        present = present || IsObjectOfMap(world, child, use.source);
    }
    for (const NodeId object : old) world.Destroy(object);
    if (!present && !use.source.Empty() && world.Alive(node)) Instantiate(world, *ObjectsOfMap(world, use), {node});
}

} // namespace

Library& LibraryForMaps(const World& world) {
    Library* library = world.Provider<Library>();
    if (library == nullptr) Fail("this world has no project to find maps in");
    return *library;
}

const TiledMap* FindTiledMap(World& world, Name source, NodeId user) {
    Library* library = world.Provider<Library>();
    if (source.Empty() || library == nullptr) return nullptr;
    KnownMaps& known = CurrentMaps(world, *library);
    for (const auto& map : known.maps) {
        if (map->file == source) return map.get();
    }
    std::shared_ptr<const TiledMap> map = library->TryGet(source.View(), &ReadMap, world.Info(user).source);
    if (map != nullptr && map->file == source) known.maps.push_back(map);
    return map.get();
}

bool IsObjectOfMap(World& world, NodeId child, Name map) {
    const NodeInfo& info = world.Info(child);
    if (map.Empty()) return false;
    if (info.source.file == map || info.file == map) return true;
    // A scene brought it, and a map of levels is more than one file or less.
    const NodeId holder = world.Parent(child);
    const TiledMap* found = FindTiledMap(world, map, holder);
    return found != nullptr &&
           found->FindObject(info.key - MapUse{map, 1, world.Info(holder).key}.FirstKey()) != nullptr;
}

void AnnounceReloadedMaps(World& world) {
    Library* library = world.Provider<Library>();
    BodyObserver* observer = world.Provider<BodyObserver>();
    if (library == nullptr || observer == nullptr) return;
    if (std::exchange(CurrentMaps(world, *library).reloaded, false)) {
        observer->GeometryChanged(Bounds::Around({}, {kLargestNumber, kLargestNumber}));
    }
}

void ForgetReloadedMaps(World& world) { CurrentMaps(world, LibraryForMaps(world)).reloaded = false; }

void SwapMapObjects(World& world) {
    // By index, because an object may have a TileMap of its own.
    for (size_t i = 0; i < world.All<TileMap>().size(); i++) {
        TileMap& tiles = world.All<TileMap>()[i];
        if (tiles.objectsFrom == tiles.mapName || !world.Alive(tiles.node)) continue;
        const Name before = std::exchange(tiles.objectsFrom, tiles.mapName);
        tiles.justChosen = true;
        try {
            SwapObjectsOf(world, tiles.node, before, {tiles.mapName, tiles.TileSize, world.Info(tiles.node).key});
        } catch (const Error& error) {
            world.diagnostics.Error(error.Position(), error.what());
        }
    }
}

} // namespace pinion
