#include "sim/saves/scene_memory.h"

#include "gameplay/health.h"
#include "sim/game.h"
#include "sim/saves/file/saved_game_file.h"
#include "sim/saves/persistent_reset.h"
#include "sim/saves/scene_capture.h"
#include "sim/saves/scene_restore.h"
#include "view/tiles/tile_map.h"

#include <algorithm>
#include <set>

namespace pinion {
namespace {

void ListObjectsOf(const script::SavedValues& values, std::vector<uint32_t>& objects) {
    for (const script::SavedValue& value : values) {
        if (value.form == script::SavedValue::Form::Object) objects.push_back(value.number);
    }
}

uint32_t HighestIdOf(const SavedGame& saved) {
    uint32_t highest = 0;
    for (const auto& [file, scene] : saved.scenes) {
        EachSavedNode(scene, [&](const SavedNode& node) {
            highest = std::max({highest, node.id, node.placement ? node.placement->parent : 0});
        });
        for (const SavedInstance& instance : scene.spawned)
            highest = std::max({highest, instance.spawning.spawner, instance.mapNode});
    }
    return highest;
}

} // namespace

SceneMemory::Remembered::Remembered(SavedScene saved) : scene(std::move(saved)), hash(HashSavedScene(scene)) {
    EachSavedNode(scene, [this](const SavedNode& node) {
        if (node.id != 0) nodeIds.insert(node.id);
        for (const SavedScript& script : node.scripts) ListObjectsOf(script.fields, objects);
    });
}

void SceneMemory::NotePersistent(NodeId top) { visit_.persistentSerials.push_back(game_.world.Info(top).instance); }

void SceneMemory::ChangeKeys(Name file, FunctionRef<uint64_t(uint64_t)> newKey) {
    const std::vector<std::string>& persistent = game_.project.project.persistent;
    const auto number = static_cast<uint64_t>(std::ranges::find(persistent, file.View()) - persistent.begin());
    for (Remains& each : visit_.remains) {
        const uint64_t offset = each.address.instance == NodeAddress::kPersistent ? number : 0;
        if (each.origin.file == file) each.address.key = newKey(each.address.key - offset) + offset;
    }
}

void SceneMemory::BeginVisit(Name scene, uint64_t firstSerial) {
    const World& world = game_.world;
    visit_.scene = scene;
    visit_.sceneSerial = firstSerial;
    // So that destroying one of them allocates nothing.
    visit_.remains.reserve(visit_.remains.size() + world.All<Script>().size() + world.All<Health>().size());
}

std::shared_ptr<const SceneMemory::Remembered> SceneMemory::Take(std::string_view file) {
    const auto found = scenes_->find(file);
    if (found == scenes_->end()) return nullptr;
    std::shared_ptr<const Remembered> remembered = found->second;
    auto rest = std::make_shared<Scenes>(*scenes_);
    rest->erase(std::string(file));
    scenes_ = std::move(rest);
    return remembered;
}

bool SceneMemory::IsRemembered(uint32_t nodeId) const {
    return std::ranges::any_of(*scenes_, [&](const auto& scene) { return scene.second->nodeIds.contains(nodeId); });
}

void SceneMemory::Enter(Name scene, uint64_t firstSerial) {
    BeginVisit(scene, firstSerial);
    if (const std::shared_ptr<const Remembered> remembered = Take(scene.View())) {
        SceneRestore restore(game_, visit_, [this](uint32_t id) { return IsRemembered(id); });
        restore.AddAuthored(NodeAddress::kScene, remembered->scene);
        for (const SavedInstance& instance : remembered->scene.spawned) restore.AddSpawned(instance, false);
        restore.Finish();
    }
    ForgetUnusedObjects();
}

void SceneMemory::Leave(Name next, bool fresh, FunctionRef<void()> destroy) {
    SceneCapture capture(game_, visit_,
                         next == visit_.scene ? SceneCapture::Purpose::Retry : SceneCapture::Purpose::Leave);
    capture.Add(game_.world.Nodes());
    // The walk of the handles must reach the objects that only this scene leads to.
    capture.Values().Keep();
    auto scenes = std::make_shared<Scenes>(*scenes_);
    const script::LeavingNodes leaving = game_.Scripts().Saved().NodesOfHandles(capture.Ids());
    SavedScene left = capture.Finish(false);
    capture.Commit();
    if (!left.Empty()) (*scenes)[std::string(visit_.scene.View())] = std::make_shared<Remembered>(std::move(left));
    destroy();
    game_.Scripts().Saved().DetachHandles(leaving);
    if (fresh) scenes->erase(std::string(next.View()));
    scenes_ = std::move(scenes);
    KeepOnlyWhatIsPersistent();
}

void SceneMemory::KeepOnlyWhatIsPersistent() {
    World& world = game_.world;
    std::set<uint64_t> staying = {NodeAddress::kPersistent};
    for (const NodeId node : world.Nodes()) {
        // One that a persistent node has carried out of its scene has no file to come from any more.
        if (visit_.AddressOf(world, node).instance == NodeAddress::kScene) {
            NodeInfo& info = world.EditInfo(node);
            info.file = {};
            info.key = 0;
            info.instance = info.serial;
        }
        staying.insert(visit_.AddressOf(world, node).instance);
    }
    std::erase_if(visit_.remains, [](const Remains& each) { return !each.origin.persistent; });
    for (const Remains& each : visit_.remains) staying.insert(each.address.instance);
    std::erase_if(visit_.standIns, [&](const StandIn& each) { return !staying.contains(each.instance); });
    std::erase_if(visit_.restoredParts, [&](const RestoredPart& each) { return !world.Alive(each.node); });
    auto carried = std::make_shared<CarriedState>(*visit_.carried);
    std::erase_if(carried->parts, [&](const auto& part) { return !staying.contains(part.first.instance); });
    std::erase_if(carried->nodes, [&](const auto& node) { return !staying.contains(node.first); });
    std::erase_if(carried->instances, [](const auto& instance) { return !instance.second; });
    visit_.carried = std::move(carried);
}

void SceneMemory::ForgetUnusedObjects() {
    std::vector<uint32_t> objects = Remembered(visit_.carried->AsScene()).objects;
    ListObjectsOf(visit_.carried->globals, objects);
    for (const auto& [file, scene] : *scenes_)
        objects.insert(objects.end(), scene->objects.begin(), scene->objects.end());
    for (const Remains& each : visit_.remains) {
        for (uint32_t i = 0; i < each.scriptCount; i++) objects.push_back(each.firstScript + i);
    }
    game_.Scripts().Saved().ForgetAllBut(objects);
}

void SceneMemory::NoteDestroyed() {
    World& world = game_.world;
    const script::SavedState state = game_.Scripts().Saved();
    // The spawned instance that ends here for good. Its top node comes before its others.
    uint64_t endedInstance = NodeAddress::kScene;
    const size_t remainsBefore = visit_.remains.size();
    const std::span<const NodeId> nodes = world.SinceOldestDead();
    const auto isDead = [&world](NodeId node) { return !world.Pose(node).alive; };
    for (auto next = nodes.begin(); (next = std::find_if(next, nodes.end(), isDead)) != nodes.end(); ++next) {
        const NodeId node = *next;
        const NodeInfo& info = world.Info(node);
        const NodeAddress address = visit_.AddressOf(world, node);
        const bool isTop = info.serial == info.instance && !address.IsAuthored();
        const Health* health = LastOf<Health>(world, node);
        const bool hasFields = HasSavedFields(game_, node);
        Remains remains{address, {}, info.savedId, 0, 0, health != nullptr && health->Dead};
        if (isTop && (info.spawning.spawner == 0 || !hasFields)) endedInstance = info.instance;
        if (isTop && info.spawning.spawner == 0 && info.leftRemains && !visit_.OriginOf(world, node).mapNode)
            ended_.push_back(info.instance);
        if (!hasFields && !remains.died && remains.id == 0) continue;
        remains.origin = visit_.OriginOf(world, node);
        const bool comesBack =
            address.IsAuthored() || remains.origin.mapNode || (hasFields && info.spawning.spawner != 0);
        if (!comesBack && info.instance == endedInstance) continue;
        for (const Script& script : LastAllOf<Script>(world, node)) {
            if (!state.HasFields(script)) continue;
            const uint32_t number = state.KeepScript(script);
            if (remains.scriptCount++ == 0) remains.firstScript = number;
        }
        visit_.remains.push_back(remains);
        for (NodeId above = node; above && world.Info(above).instance == info.instance; above = world.Parent(above))
            world.EditInfo(above).leftRemains = true;
    }
    if (!ended_.empty()) ForgetRemainsOfEnded(remainsBefore);
}

// `ended_` is sorted, since nodes are in the order of their serials.
void SceneMemory::ForgetRemainsOfEnded(size_t count) {
    const auto end = visit_.remains.begin() + static_cast<ptrdiff_t>(count);
    const auto forget = [&](const Remains& each) {
        if (!std::ranges::binary_search(ended_, each.address.instance)) return false;
        for (uint32_t i = 0; i < each.scriptCount; i++) game_.Scripts().Saved().Forget(each.firstScript + i);
        return true;
    };
    visit_.remains.erase(std::remove_if(visit_.remains.begin(), end, forget), end);
    ended_.clear();
}

void SceneMemory::NoteMapsChosen() {
    World& world = game_.world;
    bool any = false;
    for (TileMap& tiles : world.All<TileMap>()) any = std::exchange(tiles.justChosen, false) || any;
    if (!any || (visit_.carried->parts.empty() && visit_.carried->instances.empty())) return;
    SceneRestore restore(game_, visit_, [this](uint32_t id) { return IsRemembered(id); });
    restore.AddWhatWaitsForMaps();
    restore.Finish();
}

void SceneMemory::Clear() {
    visit_ = {};
    scenes_ = std::make_shared<Scenes>();
}

SavedGame SceneMemory::Capture() {
    SceneCapture capture(game_, visit_, SceneCapture::Purpose::Save);
    script::SaveWriter& values = capture.Values();
    SavedGame saved{std::string(visit_.scene.View()), values.Globals()};
    script::AddCarried(visit_.carried->globals, saved.globals);
    values.Include(saved.globals);
    capture.Add(game_.world.Nodes());
    for (const auto& [file, remembered] : *scenes_) {
        EachSavedNode(saved.scenes[file] = remembered->scene, [&](const SavedNode& node) {
            for (const SavedScript& script : node.scripts) values.Include(script.fields);
        });
    }
    saved.objects = values.Objects();
    saved.scenes[""] = capture.Finish(true);
    saved.scenes[saved.scene] = capture.Finish(false);
    return saved;
}

void SceneMemory::CheckLoadable(const SavedGame& saved) const {
    std::vector<std::pair<std::string_view, const script::SavedValues*>> fields = {{{}, &saved.globals}};
    for (const auto& [file, scene] : saved.scenes) {
        EachSavedNode(scene, [&](const SavedNode& node) {
            for (const SavedScript& script : node.scripts) fields.emplace_back(script.className, &script.fields);
        });
    }
    game_.Scripts().Saved().CheckLoadable(saved.objects, fields);
}

void SceneMemory::Restore(SavedGame saved, FunctionRef<Name()> instantiate) {
    World& world = game_.world;
    KeepOnlyWhatIsPersistent();
    const std::vector<std::pair<NodeId, NodeId>> spawnedByReady = ResetPersistentNodes(game_, visit_);
    visit_ = {.persistentSerials = visit_.persistentSerials,
              .nextId = HighestIdOf(saved) + 1,
              .madeByReady = visit_.madeByReady};
    const uint64_t firstSerial = world.NextSerial();
    BeginVisit(instantiate(), firstSerial);
    game_.Scripts().Saved().Begin(std::move(saved.objects));

    const SavedScene persistent = std::move(saved.scenes[""]);
    const SavedScene current = std::move(saved.scenes[saved.scene]);
    auto scenes = std::make_shared<Scenes>();
    for (auto& [file, scene] : saved.scenes) {
        if (file.empty() || file == saved.scene) continue;
        scene.carried = !game_.library.Files().Exists(file);
        (*scenes)[file] = std::make_shared<Remembered>(std::move(scene));
    }
    scenes_ = std::move(scenes);

    SceneRestore restore(game_, visit_, [this](uint32_t id) { return IsRemembered(id); });
    restore.AddGlobals(saved.globals);
    restore.AddAuthored(NodeAddress::kPersistent, persistent);
    restore.AddAuthored(NodeAddress::kScene, current);
    for (const SavedInstance& instance : persistent.spawned) restore.AddSpawned(instance, true);
    for (const SavedInstance& instance : current.spawned) restore.AddSpawned(instance, false);
    restore.Finish();
    restore.RemoveUnsavedScripts();
    // Their spawners' Ready has run, and will not again.
    for (const auto& [top, spawner] : spawnedByReady) claims_.NoteEarlierSpawn(spawner, top);
    claims_.Settle();
    world.Settle();
    ForgetUnusedObjects();
}

void SceneMemory::Save(SnapshotWriter& writer) {
    visit_.Save(writer);
    writer.Pin(scenes_);
}

void SceneMemory::Load(SnapshotReader& reader) {
    visit_.Load(reader);
    scenes_ = reader.GetPinned<Scenes>();
}

void SceneMemory::Hash(Hasher& hasher) const {
    visit_.Hash(hasher);
    hasher.Label({}, "scene", "visited");
    for (const auto& [file, scene] : *scenes_) {
        hasher.Add(std::string_view(file));
        hasher.Add(scene->hash);
    }
}

} // namespace pinion
