#include "sim/saves/ready_claims.h"

#include "contracts/script_call.h"
#include "sim/game.h"
#include "sim/saves/scene_restore.h"

#include <deque>
#include <numeric>
#include <utility>

namespace pinion {
namespace {

bool AreOneSpot(Vec2 a, Vec2 b) { return LengthSquared(a - b) < 1e-4F; }
} // namespace

// What a Ready's spawn spawns in its own Ready counts as the first one's, which is the same node at every visit.
uint32_t ReadyClaims::SpawnerOf(NodeId caller) {
    if (!game_.world.Alive(caller)) return 0;
    NodeInfo& info = game_.world.EditInfo(caller);
    if (info.spawning.spawner != 0) return info.spawning.spawner;
    if (info.savedId == 0) info.savedId = visit_.nextId++;
    return info.savedId;
}

ReadyClaims::Batch ReadyClaims::BatchOf(const Origin& origin) {
    return {origin.spawning.spawner, origin.spawning.name, origin.file.Hash()};
}

void ReadyClaims::NoteSpawn(NodeId top) {
    World& world = game_.world;
    if (!world.Alive(top)) return;
    const NodeInfo& info = world.Info(top);
    const auto name = static_cast<uint32_t>(info.file.Empty() ? info.name.Hash() >> 33U : 0);
    const uint32_t spawner = world.Readying() ? SpawnerOf(world.Provider<ScriptCall>()->CallingNode()) : 0;
    NoteSpawner(world, top, {spawner, name, world.WorldPosition(top)});
    NoteIfMadeByReady(top);
    if (spawner != 0) Claim(top, true);
}

void ReadyClaims::NoteIfMadeByReady(NodeId node, const Description* type, uint32_t ordinal) {
    const World& world = game_.world;
    if (!world.Readying()) return;
    WatchedVector<MadeByReady>& made = visit_.madeByReady;
    if (made.size() == made.capacity()) {
        std::erase_if(made,
                      [&](const MadeByReady& each) { return !world.Alive(each.maker) || !world.Alive(each.node); });
        made.reserve(made.size() * 2);
    }
    made.push_back({world.Provider<ScriptCall>()->CallingNode(), node, type, ordinal});
}

void ReadyClaims::NoteEarlierSpawn(NodeId spawner, NodeId top) {
    if (!game_.world.Alive(top) || !game_.world.Alive(spawner)) return;
    Spawning spawning = game_.world.Info(top).spawning;
    spawning.spawner = SpawnerOf(spawner);
    NoteSpawner(game_.world, top, spawning);
    Claim(top, false);
}

// Which stand-in it replaces is settled only when the call has spawned all. For now one goes, so the count is right.
void ReadyClaims::Claim(NodeId top, bool isNew) {
    const Origin origin = visit_.OriginOf(game_.world, top);
    if (spawned_.empty()) randomAtFirstSpawn_ = game_.world.random;
    spawned_.push_back({top, origin, isNew});
    SettleAfterCall();
    std::vector<StandIn>& standIns = visit_.standIns;
    if (standIns.empty() || surplus_[BatchOf(origin)]-- > 0) return;
    while (firstUnclaimed_ < standIns.size() && standIns[firstUnclaimed_].claimed) firstUnclaimed_++;
    StandIn* chosen = nullptr;
    for (StandIn& each : std::span(standIns).subspan(firstUnclaimed_)) {
        if (each.claimed || BatchOf(each.origin) != BatchOf(origin)) continue;
        const bool there = AreOneSpot(each.origin.spawning.position, origin.spawning.position);
        if (chosen == nullptr || there) chosen = &each;
        if (there) break;
    }
    if (chosen != nullptr) Remove(*chosen);
}

void ReadyClaims::Remove(StandIn& standIn) {
    World& world = game_.world;
    std::vector<NodeId> nodes;
    if (world.Alive(standIn.top)) {
        for (NodeId node = standIn.top; node; node = world.NextUnder(standIn.top, node)) nodes.push_back(node);
    } else {
        // Those that have died and are yet to be reclaimed.
        for (const NodeId node : world.SinceOldestDead()) {
            if (world.Info(node).instance == standIn.instance) nodes.push_back(node);
        }
    }
    std::ranges::sort(nodes, {}, [&](NodeId node) { return world.Info(node).serial; });
    SceneCapture capture(game_, visit_, SceneCapture::Purpose::Replace);
    capture.Add(nodes, standIn.instance);
    for (const NodeId node : nodes) {
        // Once it has had its Ready, handles to it may have been made since the load.
        const Script* script = world.Get<Script>(node);
        if (script != nullptr && script->ready) capture.Ids()(node);
    }
    std::vector<CapturedInstance> captured = capture.Spawned();
    capture.Commit();
    standIn.claimed = true;
    for (CapturedInstance& each : captured) {
        const auto own = each.serial == standIn.instance
                             ? visit_.standIns.begin() + (&standIn - visit_.standIns.data())
                             : std::ranges::find(visit_.standIns, each.serial, &StandIn::instance);
        if (own != visit_.standIns.end()) {
            own->claimed = true;
            if (!own->hasPose) each.saved.nodes[0].pose.reset();
        }
        std::erase_if(visit_.remains, [&](const Remains& remains) { return remains.address.instance == each.serial; });
        surplus_[BatchOf(each.origin)]++;
        removed_.push_back(std::move(each));
    }
    for (const NodeId node : nodes) {
        NodeInfo& info = world.EditInfo(node);
        if (world.Alive(node) && info.savedId != 0) game_.Scripts().Saved().NoteLeaving(node, info.savedId, leaving_);
        // What it leaves behind would count as a spawn that was destroyed in play.
        info.spawning.spawner = info.savedId = 0;
    }
    world.Destroy(standIn.top);
}

int ReadyClaims::ClaimPart(NodeId node, const Description& type, Name scriptClass) {
    const int restored = ClaimRestored(node, type, scriptClass);
    uint32_t count = 0;
    while (game_.world.Alive(node) && game_.world.StoreOf(type).Find(node, count) != nullptr) count++;
    if (type.allowsSeveral) NoteIfMadeByReady(node, &type, restored >= 0 ? static_cast<uint32_t>(restored) : count);
    return restored;
}

int ReadyClaims::ClaimRestored(NodeId node, const Description& type, Name scriptClass) {
    World& world = game_.world;
    const auto part = std::ranges::find_if(visit_.restoredParts, [&](const RestoredPart& each) {
        return each.node == node && each.type == &type && each.scriptClass == scriptClass;
    });
    if (!world.Readying() || part == visit_.restoredParts.end()) return -1;
    const uint32_t ordinal = part->ordinal;
    visit_.restoredParts.erase(part);
    void* component = world.StoreOf(type).Find(node, ordinal);
    if (component == nullptr) return -1;
    if (&type != &DescriptionOf<Script>()) return static_cast<int>(ordinal);
    auto& script = *static_cast<Script*>(component);
    if (script.Class != scriptClass) return -1;
    script.addedInPlay = false;
    SceneCapture capture(game_, visit_, SceneCapture::Purpose::Replace);
    fields_.emplace_back(node, ordinal, capture.Values().Fields(script));
    capture.Commit();
    SettleAfterCall();
    return static_cast<int>(ordinal);
}

void ReadyClaims::SettleAfterCall() {
    ScriptCall& scripts = *game_.world.Provider<ScriptCall>();
    if (!scripts.InCall() || std::exchange(settling_, true)) return;
    scripts.AfterCall([](World& world, NodeId) { GameOf(world).memory.Claims().Settle(); }, {});
}

void ReadyClaims::PairBySpot(std::vector<bool>& paired) {
    size_t first = 0;
    for (Spawned& spawned : spawned_) {
        while (first < paired.size() && paired[first]) first++;
        for (size_t i = first; i < paired.size() && !spawned.replaces; i++) {
            const Origin& old = removed_[i].origin;
            if (paired[i] || !AreOneSpot(old.spawning.position, spawned.origin.spawning.position) ||
                BatchOf(old) != BatchOf(spawned.origin))
                continue;
            paired[i] = true;
            spawned.replaces = i;
        }
    }
    // Whoever spawned it before: a script that keeps its own list of what was dropped in play makes each again there.
    const World& world = game_.world;
    for (Spawned& spawned : spawned_) {
        if (spawned.replaces) continue;
        const Vec2 spot = spawned.origin.spawning.position;
        const auto there = std::ranges::find_if(visit_.standIns, [&](const StandIn& each) {
            const Spawning& old = each.origin.spawning;
            if (each.claimed || each.origin.file != spawned.origin.file) return false;
            if (each.origin.file.Empty() && BatchOf(each.origin) != BatchOf(spawned.origin)) return false;
            return AreOneSpot(old.position, spot) ||
                   (old.spawner == 0 && world.Alive(each.top) && AreOneSpot(world.WorldPosition(each.top), spot));
        });
        if (there == visit_.standIns.end()) continue;
        const size_t before = removed_.size();
        Remove(*there);
        paired.resize(removed_.size());
        for (size_t i = before; i < removed_.size(); i++) {
            if (removed_[i].serial == there->instance) paired[spawned.replaces.emplace(i)] = true;
        }
    }
}

// What comes to another spot at each visit goes by its order, after the last one that kept its spot.
void ReadyClaims::PairInOrder(std::vector<bool>& paired) {
    constexpr size_t kNone = SIZE_MAX;
    // Among random spots, those that are the same as before are so by chance.
    const bool anchored = Random(randomAtFirstSpawn_).Next() == Random(game_.world.random).Next();
    std::vector<size_t> order(removed_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](size_t i) { return removed_[i].serial; });
    std::map<std::pair<Batch, size_t>, std::deque<size_t>> waiting;
    std::map<Batch, size_t> anchors;
    for (const size_t i : order) {
        const Batch batch = BatchOf(removed_[i].origin);
        size_t& anchor = anchors.try_emplace(batch, kNone).first->second;
        if (!paired[i]) waiting[{batch, anchor}].push_back(i);
        if (paired[i] && anchored) anchor = i;
    }
    anchors.clear();
    for (Spawned& spawned : spawned_) {
        const Batch batch = BatchOf(spawned.origin);
        size_t& anchor = anchors.try_emplace(batch, kNone).first->second;
        std::deque<size_t>& next = waiting[{batch, anchor}];
        if (spawned.replaces) {
            if (anchored) anchor = *spawned.replaces;
        } else if (!next.empty()) {
            paired[spawned.replaces.emplace(next.front())] = true;
            next.pop_front();
        }
    }
}

void ReadyClaims::Settle() {
    World& world = game_.world;
    settling_ = false;
    firstUnclaimed_ = 0;
    std::erase_if(spawned_, [&](const Spawned& each) { return !world.Alive(each.top); });
    for (Spawned& spawned : spawned_) {
        if (!spawned.isNew) continue;
        spawned.origin.spawning.position = world.WorldPosition(spawned.top);
        NoteSpawner(world, spawned.top, spawned.origin.spawning);
    }
    if (visit_.standIns.empty() && fields_.empty()) return spawned_.clear();
    std::vector<bool> paired(removed_.size());
    PairBySpot(paired);
    PairInOrder(paired);
    std::erase_if(visit_.standIns, [](const StandIn& each) { return each.claimed; });
    surplus_.clear();
    game_.Scripts().Saved().DetachHandles(std::exchange(leaving_, {}));

    const std::vector<CapturedInstance> removed = std::exchange(removed_, {});
    const auto fields = std::exchange(fields_, {});
    SceneRestore restore(game_, visit_, [](uint32_t) { return true; });
    for (const Spawned& spawned : std::exchange(spawned_, {})) {
        if (spawned.replaces && world.Alive(spawned.top))
            restore.AddToInstance(removed[*spawned.replaces].saved, world.Info(spawned.top).instance, spawned.origin);
    }
    // The rest were not spawned again after all, so they come back.
    std::map<uint64_t, const CapturedInstance*> unclaimed;
    for (size_t i = 0; i < removed.size(); i++) {
        if (!paired[i]) unclaimed[removed[i].serial] = &removed[i];
    }
    for (const auto& [serial, each] : unclaimed) restore.AddSpawned(each->saved, each->origin.persistent);
    for (const auto& [node, ordinal, values] : fields) restore.AddFields(node, ordinal, values);
    restore.Finish();
}

} // namespace pinion
