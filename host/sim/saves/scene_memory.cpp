#include "sim/saves/scene_memory.h"

#include "gameplay/health.h"
#include "gameplay/respawn.h"
#include "reflect/describer.h"
#include "sim/game.h"
#include "view/tiles/tile_map.h"

#include <unordered_map>

namespace pinion {
namespace {

// Unlike World::Get, these also find the components of a node that is dead and not yet reclaimed.
template <class T> const T* Remains(const World& world, NodeId node) {
    return static_cast<const T*>(world.StoreOf(DescriptionOf<T>()).Find(node));
}

NodeComponents<Script> RemainingScripts(const World& world, NodeId node) {
    const ComponentStore& store = world.StoreOf(DescriptionOf<Script>());
    return {&store, store.First(node)};
}

// A map's objects change their order as they are moved or added in Tiled, so they go by their ids.
std::string SavedNameOf(World& world, NodeId node) {
    const NodeInfo& info = world.Info(node);
    const TileMap* tiles = world.Get<TileMap>(world.Parent(node));
    const TiledMap* map = tiles != nullptr ? tiles->Map(world) : nullptr;
    const TiledObject* object = map != nullptr ? tiles->FindObject(world, *map, node) : nullptr;
    return object != nullptr ? fmt::format("{}@{}", info.name.View(), object->id) : std::string(info.name.View());
}

} // namespace

bool SceneMemory::IsWorthTracking(NodeId node) const {
    const World& world = game_.world;
    return world.Get<Health>(node) != nullptr || world.Get<Respawn>(node) != nullptr ||
           world.Get<Script>(node) != nullptr;
}

void SceneMemory::Track(uint64_t firstSerial, bool persistent) {
    const World& world = game_.world;
    if (world.NextSerial() == firstSerial) return;
    std::unordered_map<uint32_t, std::string> paths;
    std::unordered_map<std::string, int> uses;
    for (const NodeId node : world.Nodes()) {
        if (!world.Alive(node) || !(world.FirstChild(node) || IsWorthTracking(node))) continue;
        std::string path = paths[world.Parent(node).index] + '/' + SavedNameOf(game_.world, node);
        if (const int count = ++uses[path]; count > 1) path += fmt::format("#{}", count);
        if (world.Info(node).serial >= firstSerial && IsWorthTracking(node))
            tracked_.push_back({node, Name(path), persistent});
        if (world.FirstChild(node)) paths[node.index] = std::move(path);
    }
}

SavedNode SceneMemory::CaptureNode(NodeId node) const {
    const World& world = game_.world;
    SavedNode saved;
    const auto* respawn = Remains<Respawn>(world, node);
    if (respawn != nullptr && respawn->Persist) saved.respawn = {respawn->Point, respawn->priority};
    // One that is about to respawn is saved as it will be.
    if (const auto* health = Remains<Health>(world, node); health != nullptr && !(health->Dead && respawn != nullptr))
        saved.hp = health->Hp;
    for (const Script& script : RemainingScripts(world, node)) {
        if (game_.Scripts().HasSavedFields(script))
            saved.scripts.push_back({std::string(script.Class.View()), game_.Scripts().CaptureSaved(&script)});
    }
    return saved;
}

void SceneMemory::ApplyNode(NodeId node, const SavedNode& saved) {
    World& world = game_.world;
    if (auto* respawn = world.Get<Respawn>(node); respawn != nullptr && respawn->Persist && saved.respawn) {
        respawn->ResumeAt(world, saved.respawn->point, saved.respawn->priority);
    }
    std::vector<const SavedScript*> unused;
    for (const SavedScript& script : saved.scripts) unused.push_back(&script);
    for (const Script& script : world.GetAll<Script>(node)) {
        const auto match = std::find_if(unused.begin(), unused.end(),
                                        [&](const SavedScript* s) { return script.Class == s->className; });
        if (match == unused.end()) continue;
        game_.Scripts().ApplySaved(&script, (*match)->fields);
        unused.erase(match);
    }
    auto* health = world.Get<Health>(node);
    if (health == nullptr || !saved.hp) return;
    if (health->Dead && *saved.hp > 0) health->Revive(world, *saved.hp);
    // A persistent node may be waiting out a death that the saved game does not have.
    if (auto* respawn = world.Get<Respawn>(node)) respawn->Waiting = false;
    if (*saved.hp > 0) return world.Set(*health, &Health::Hp, *saved.hp);
    // It died in an earlier run, so there is no Died to tell of now.
    health->Hp = 0;
    health->Dead = true;
    if (health->DestroyOnDeath || health->DespawnOnDeath) world.Destroy(node);
}

void SceneMemory::Apply(bool persistent) {
    const std::shared_ptr<const Scenes> scenes = scenes_;
    const auto scene = scenes->byFile.find(std::string(persistent ? "" : scene_.View()));
    if (scene == scenes->byFile.end()) return;
    for (const Tracked& tracked : std::vector(tracked_)) {
        const auto saved = scene->second.find(std::string(tracked.path.View()));
        if (tracked.persistent == persistent && saved != scene->second.end() && game_.world.Alive(tracked.node))
            ApplyNode(tracked.node, saved->second);
    }
}

void SceneMemory::Enter(Name scene, uint64_t firstSerial) {
    scene_ = scene;
    Track(firstSerial, false);
    Apply(false);
}

void SceneMemory::Remember(std::map<std::string, SavedScene> scenes) {
    SavedGame all{{}, {}, std::move(scenes)};
    std::erase_if(all.scenes, [](const auto& scene) { return scene.second.empty(); });
    const uint64_t hash = all.scenes.empty() ? 0 : HashText(WriteSavedGame(all));
    scenes_ = std::make_shared<Scenes>(Scenes{std::move(all.scenes), hash});
}

void SceneMemory::NoteDestroyed() {
    const World& world = game_.world;
    std::optional<std::map<std::string, SavedScene>> changed;
    for (Tracked& tracked : tracked_) {
        if (tracked.gone || world.Alive(tracked.node)) continue;
        tracked.gone = true;
        tracked.died = Remains<Health>(world, tracked.node) != nullptr && Remains<Health>(world, tracked.node)->Dead;
        // Only a script's [Save] fields cost an allocation here.
        for (const Script& script : RemainingScripts(world, tracked.node)) {
            if (!game_.Scripts().HasSavedFields(script)) continue;
            if (!changed) changed = scenes_->byFile;
            (*changed)[std::string(tracked.persistent ? "" : scene_.View())][std::string(tracked.path.View())].scripts =
                CaptureNode(tracked.node).scripts;
        }
    }
    if (changed) Remember(std::move(*changed));
}

SavedGame SceneMemory::Capture() const {
    SavedGame saved{std::string(scene_.View()), game_.Scripts().CaptureSaved(nullptr), scenes_->byFile};
    for (const Tracked& tracked : tracked_) {
        SavedScene& scene = saved.scenes[std::string(tracked.persistent ? "" : scene_.View())];
        const std::string path(tracked.path.View());
        SavedNode& node = scene[path];
        if (tracked.gone) {
            node.hp = tracked.died ? std::optional(0.F) : std::nullopt;
        } else {
            node = CaptureNode(tracked.node);
        }
        if (!node.hp && !node.respawn && node.scripts.empty()) scene.erase(path);
    }
    return saved;
}

void SceneMemory::Leave(Name next, bool fresh) {
    std::map<std::string, SavedScene> scenes = Capture().scenes;
    for (auto& [path, node] : scenes[std::string(scene_.View())]) {
        // Loading the same scene again is how a level is retried.
        if (node.hp == 0.F || next == scene_) node.hp.reset();
    }
    if (fresh) scenes.erase(std::string(next.View()));
    Remember(std::move(scenes));
    std::erase_if(tracked_, [](const Tracked& tracked) { return !tracked.persistent; });
}

void SceneMemory::Replace(const SavedGame& saved) {
    std::erase_if(tracked_, [](const Tracked& tracked) { return !tracked.persistent; });
    Remember(saved.scenes);
}

void SceneMemory::Clear() {
    tracked_.clear();
    Remember({});
}

void SceneMemory::Save(SnapshotWriter& writer) const {
    writer.Put(scene_);
    writer.Put(tracked_);
    writer.Pin(scenes_);
}

void SceneMemory::Load(SnapshotReader& reader) {
    reader.Get(scene_);
    reader.Get(tracked_);
    scenes_ = reader.GetPinned<Scenes>();
}

void SceneMemory::Hash(Hasher& hasher) const {
    hasher.Label({}, "scene", "visited");
    hasher.Add(scenes_->hash);
    for (const Tracked& tracked : tracked_) {
        if (tracked.died) hasher.Add(tracked.path);
    }
}

} // namespace pinion
