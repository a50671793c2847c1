#include "sim/saves/scene_capture.h"

#include "sim/game.h"
#include "sim/saves/nodes/node_capture.h"
#include "sim/saves/nodes/saved_components.h"
#include "sim/saves/save_position.h"
#include "view/tiles/tile_map.h"

#include <set>

namespace pinion {

SceneCapture::SceneCapture(Game& game, Visit& visit, Purpose purpose)
    : game_(game), world_(game.world), visit_(visit), purpose_(purpose),
      idOf_([this](NodeId node) { return IdOf(node); }), values_(game.Scripts().Saved().Writer(idOf_)) {}

uint32_t SceneCapture::IdOf(NodeId node) {
    if (!world_.Alive(node)) return 0;
    if (world_.Info(node).savedId != 0) return world_.Info(node).savedId;
    return newIds_.try_emplace(node.index, node, visit_.nextId + static_cast<uint32_t>(newIds_.size()))
        .first->second.second;
}

// A saved node needs its parent, whatever that is.
void SceneCapture::MarkSaved(uint64_t serial) {
    const auto found = instances_.find(serial);
    if (found == instances_.end() || std::exchange(found->second.saved, true)) return;
    for (const NodeId node : found->second.nodes) {
        const NodeId parent = world_.Parent(node);
        if (world_.Alive(node) && parent && !NodeAddress{serial}.IsAuthored())
            MarkSaved(visit_.AddressOf(world_, parent).instance);
    }
}

void SceneCapture::ChooseInstances(uint64_t replaced) {
    for (auto& [serial, instance] : instances_) {
        const bool anyAlive = std::ranges::any_of(instance.nodes, [this](NodeId node) { return world_.Alive(node); });
        const bool keepsState =
            std::ranges::any_of(instance.nodes, [this](NodeId node) { return AsksToBeSaved(game_, node); }) ||
            std::ranges::any_of(instance.remains, [](const Remains* each) { return each->scriptCount > 0; }) ||
            visit_.carried->parts.lower_bound({serial, 0}) != visit_.carried->parts.upper_bound({serial, UINT64_MAX});
        // One that is gone matters only if a Ready would spawn it again.
        if (NodeAddress{serial}.IsAuthored() || serial == replaced ||
            (keepsState && (anyAlive || instance.origin.spawning.spawner != 0)))
            MarkSaved(serial);
    }
    for (auto& [serial, instance] : instances_) {
        const TileMap* tiles = world_.Get<TileMap>(instance.origin.mapNode);
        const bool isShownMap = tiles != nullptr && tiles->mapName == instance.origin.file;
        const bool isBare = instance.origin.file.Empty() && !instance.nodes.empty() && world_.Alive(instance.nodes[0]);
        const NodeId holder = isShownMap ? tiles->node : isBare ? world_.Parent(instance.nodes[0]) : NodeId{};
        if (instance.origin.mapNode && !isShownMap) instance.saved = false;
        // A map's objects go with the node that shows it, and what was built of bare nodes is saved whole.
        if (!holder || !(isShownMap || world_.Info(holder).file.Empty())) continue;
        const auto above = instances_.find(visit_.AddressOf(world_, holder).instance);
        if (above != instances_.end() && above->second.saved) instance.saved = true;
    }
}

void SceneCapture::Add(std::span<const NodeId> nodes, uint64_t instance) {
    if (purpose_ != Purpose::Replace) {
        instances_[NodeAddress::kScene];
        instances_[NodeAddress::kPersistent].origin.persistent = true;
    }
    for (const NodeId node : nodes) {
        const NodeAddress address = visit_.AddressOf(world_, node);
        if (purpose_ == Purpose::Replace && address.IsAuthored()) continue;
        const auto [entry, isNew] = instances_.try_emplace(address.instance);
        if (isNew) entry->second.origin = visit_.OriginOf(world_, node);
        entry->second.nodes.push_back(node);
    }
    for (const Remains& remains : visit_.remains) {
        const uint64_t serial = remains.address.instance;
        if (purpose_ == Purpose::Replace && serial != instance && !instances_.contains(serial)) continue;
        const auto [entry, isNew] = instances_.try_emplace(serial);
        if (isNew) entry->second.origin = remains.origin;
        entry->second.remains.push_back(&remains);
    }
    // The persistent nodes play on through a change of scene.
    if (purpose_ == Purpose::Leave || purpose_ == Purpose::Retry)
        std::erase_if(instances_, [](const auto& entry) { return entry.second.origin.persistent; });
    ChooseInstances(purpose_ == Purpose::Replace ? instance : NodeAddress::kScene);
    std::erase_if(instances_, [](const auto& entry) { return !entry.second.saved; });
    for (auto& [serial, each] : instances_) Capture(serial, each);
    if (purpose_ != Purpose::Save) return;
    for (const SavedScene all = visit_.carried->AsScene(); const SavedNode& node : all.nodes) Include(node);
    for (const auto& [carried, persistent] : visit_.carried->instances) {
        for (const SavedNode& node : carried.nodes) Include(node);
    }
}

void SceneCapture::Include(const SavedNode& carried) {
    for (const SavedScript& script : carried.scripts) values_->Include(script.fields);
}

void SceneCapture::Capture(uint64_t serial, Instance& instance) {
    instance.catalog = CatalogOf(game_, serial, instance.origin);
    const std::vector<NodeCatalog::Entry>& entries = instance.catalog->Entries();
    const bool spawned = !NodeAddress{serial}.IsAuthored() && !instance.origin.mapNode;
    std::vector<NodeId> living(entries.size());
    for (const NodeId node : instance.nodes) {
        const int index = instance.catalog->Find(visit_.AddressOf(world_, node).key);
        if (index < 0) continue;
        const NodeCatalog::Entry& entry = entries[static_cast<size_t>(index)];
        SavedNode saved = CaptureNode(game_, node, *entry.source, spawned, *values_, idOf_);
        if (world_.Alive(node)) {
            living[static_cast<size_t>(index)] = node;
            const NodeId ownParent = entry.parent < 0 ? NodeId{} : living[static_cast<size_t>(entry.parent)];
            if (spawned && (!ownParent || world_.Parent(node) != ownParent))
                saved.placement = CapturePlacement(world_, node, *entry.source, idOf_);
        }
        const auto* position = world_.Get<SavePosition>(node);
        if (position != nullptr && !position->OnReturn && purpose_ == Purpose::Leave) saved.pose.reset();
        if (saved.HasState()) instance.records[index] = std::move(saved);
    }
    for (const Remains* remains : instance.remains) {
        const int index = instance.catalog->Find(remains->address.key);
        if (index >= 0 && !living[static_cast<size_t>(index)])
            instance.records[index] = CaptureRemains(*values_, *remains, *entries[static_cast<size_t>(index)].source);
    }
    for (size_t i = 0; i < entries.size(); i++) {
        const bool parentLives = entries[i].parent >= 0 && living[static_cast<size_t>(entries[i].parent)];
        const bool staysGone =
            serial == NodeAddress::kPersistent ? entries[i].parent < 0 || parentLives : spawned && i == 0;
        if (staysGone && !living[i]) instance.records[static_cast<int>(i)].gone = true;
    }
    const auto& parts = visit_.carried->parts;
    for (auto part = parts.lower_bound({serial, 0}); part != parts.end() && part->first.instance == serial; ++part) {
        if (const int index = instance.catalog->Find(part->first.key); index >= 0)
            AddCarriedParts(part->second, instance.records[index]);
    }
    if (instance.origin.mapNode) IdOf(instance.origin.mapNode);
}

std::vector<SavedNode> SceneCapture::ListNodes(uint64_t serial, Instance& instance) {
    const std::vector<NodeCatalog::Entry>& entries = instance.catalog->Entries();
    for (const NodeId node : instance.nodes) {
        const auto given = newIds_.find(node.index);
        const uint32_t id = given != newIds_.end() ? given->second.second : world_.Info(node).savedId;
        const int index = id != 0 ? instance.catalog->Find(visit_.AddressOf(world_, node).key) : -1;
        if (index >= 0) instance.records[index].id = id;
    }
    const bool spawned = !NodeAddress{serial}.IsAuthored() && !instance.origin.mapNode;
    for (auto record = instance.records.begin(); record != instance.records.end();) {
        SavedNode& node = record->second;
        if (purpose_ == Purpose::Leave || purpose_ == Purpose::Retry)
            ForgetWhatOnlyASaveKeeps(node, spawned, purpose_ == Purpose::Retry);
        record = node.HasState() || node.id != 0 ? std::next(record) : instance.records.erase(record);
    }
    // A node is known again partly by its parent, and by what told it from its twins. So those are listed too.
    const auto twinKey = [](const NodeCatalog::Entry& entry) {
        return std::tuple(entry.parent, entry.source->name.Hash(), entry.identity.kind);
    };
    std::set<std::tuple<int, uint64_t, uint32_t>> listed;
    for (const auto& [index, node] : instance.records) {
        for (int at = index; at >= 0 && listed.insert(twinKey(entries[static_cast<size_t>(at)])).second;)
            at = entries[static_cast<size_t>(at)].parent;
    }
    std::vector<SavedNode> nodes;
    for (size_t i = 0; i < entries.size() && !listed.empty(); i++) {
        if (!listed.contains(twinKey(entries[i]))) continue;
        nodes.emplace_back(std::move(instance.records[static_cast<int>(i)])).identity = entries[i].identity;
    }
    for (auto [carried, end] = visit_.carried->nodes.equal_range(serial); carried != end; ++carried)
        nodes.push_back(carried->second);
    return nodes;
}

SavedInstance SceneCapture::ListSpawned(uint64_t serial, Instance& instance) {
    const Origin& origin = instance.origin;
    SavedInstance saved{std::string(origin.file.View()), IdOf(origin.mapNode), origin.spawning};
    saved.nodes = ListNodes(serial, instance);
    if (saved.nodes.empty() || !saved.nodes[0].gone) return saved;
    const auto standIn = std::ranges::find(visit_.standIns, serial, &StandIn::instance);
    const bool leaving = purpose_ == Purpose::Leave || purpose_ == Purpose::Retry;
    saved.returns = leaving || (standIn != visit_.standIns.end() && standIn->returns);
    return saved;
}

std::vector<CapturedInstance> SceneCapture::Spawned() {
    std::vector<CapturedInstance> spawned;
    for (auto& [serial, instance] : instances_) {
        SavedInstance saved = ListSpawned(serial, instance);
        if (!saved.nodes.empty()) spawned.push_back({serial, instance.origin, std::move(saved)});
    }
    return spawned;
}

SavedScene SceneCapture::Finish(bool persistent) {
    SavedScene scene;
    for (auto& [serial, instance] : instances_) {
        if (instance.origin.persistent != persistent) continue;
        if (NodeAddress{serial}.IsAuthored()) {
            scene.nodes = ListNodes(serial, instance);
        } else if (SavedInstance saved = ListSpawned(serial, instance); !saved.nodes.empty()) {
            scene.spawned.push_back(std::move(saved));
        }
    }
    for (const auto& [carried, underPersistent] : visit_.carried->instances) {
        if (underPersistent == persistent) scene.spawned.push_back(carried);
    }
    return scene;
}

void SceneCapture::Commit() {
    values_->Keep();
    for (const auto& [slot, given] : newIds_) {
        if (world_.Alive(given.first)) world_.EditInfo(given.first).savedId = given.second;
    }
    visit_.nextId += static_cast<uint32_t>(newIds_.size());
    newIds_.clear();
}

} // namespace pinion
