#include "sim/saves/scene_restore.h"

#include "gameplay/health.h"
#include "gameplay/respawn.h"
#include "sim/game.h"
#include "sim/saves/file/saved_game_file.h"
#include "sim/saves/identity/node_matching.h"
#include "sim/saves/nodes/saved_components.h"
#include "sim/saves/nodes/saved_tiles.h"
#include "sim/saves/save_position.h"
#include "view/tiles/map_sources.h"
#include "world/instantiate.h"

namespace pinion {
namespace {

// Among all the node's scripts, the ordinal of the one that has `before` others of its class before it, or -1.
int FindScriptOfClass(const World& world, NodeId node, std::string_view className, int before) {
    int ordinal = 0;
    for (const Script& script : world.GetAll<Script>(node)) {
        if (script.Class == className && before-- == 0) return ordinal;
        ordinal++;
    }
    return -1;
}

Script& ScriptAt(const World& world, NodeId node, uint32_t ordinal) {
    return *static_cast<Script*>(world.StoreOf(DescriptionOf<Script>()).Find(node, ordinal));
}

void RestoreHp(World& world, Health& health, float hp) {
    if (health.Dead && hp > 0) health.Revive(world, hp);
    // A persistent node may be waiting out a death that the saved game does not have.
    if (auto* respawn = world.Get<Respawn>(health.node)) respawn->Waiting = false;
    if (hp > 0) return world.Set(health, &Health::Hp, hp);
    // It died in an earlier run, so there is no Died to tell of now.
    health.Hp = 0;
    health.Dead = true;
}

} // namespace

void ResetHealth(World& world, NodeId node, const NodeTemplate& source) {
    auto* health = world.Get<Health>(node);
    if (health == nullptr) return;
    const auto authored = std::ranges::find(source.components, &DescriptionOf<Health>(), &ComponentTemplate::type);
    const FieldValue* hp = authored != source.components.end() ? authored->Find("Hp") : nullptr;
    const bool wasDead = health->Dead;
    RestoreHp(world, *health, hp != nullptr ? hp->value.As<float>() : health->Max);
    // A death often disables the node, which would leave the loaded game with no hero.
    if (wasDead && source.enabled) world.SetEnabled(node, true);
}

SceneRestore::SceneRestore(Game& game, Visit& visit, std::function<bool(uint32_t)> absent)
    : game_(game), world_(game.world), visit_(visit), absent_(std::move(absent)),
      nodeOf_([this](uint32_t id) { return NodeOf(id); }), carriedBefore_(visit.carried) {}

NodeId SceneRestore::NodeOf(uint32_t id) {
    if (id == 0) return {};
    if (!nodesById_.contains(id) && !std::exchange(scannedIds_, true)) {
        for (const NodeId node : world_.Nodes()) {
            if (world_.Alive(node) && world_.Info(node).savedId != 0)
                nodesById_.emplace(world_.Info(node).savedId, node);
        }
    }
    const auto found = nodesById_.find(id);
    return found != nodesById_.end() ? found->second : absent_(id) ? script::AbsentNode(id) : NodeId{};
}

CarriedState& SceneRestore::Carried() {
    if (carried_ == nullptr) carried_ = std::make_shared<CarriedState>(*carriedBefore_);
    return *carried_;
}

void SceneRestore::Attempt(NodeId node, FunctionRef<void()> work) {
    if (!world_.Alive(node)) return;
    try {
        work();
    } catch (const Error& error) {
        world_.diagnostics.Warning(
            world_.Info(node).source,
            fmt::format("a part of what was saved of {} was not loaded: {}", world_.PathOf(node), error.what()));
    }
}

std::vector<NodeId> SceneRestore::NodesOf(uint64_t instance, const NodeCatalog& catalog) const {
    std::vector<NodeId> nodes(catalog.Entries().size());
    const bool authored = NodeAddress{instance}.IsAuthored();
    const std::vector<NodeId>& all = world_.Nodes();
    // The nodes of a spawned instance were made one after another.
    auto node = std::ranges::lower_bound(all, authored ? 0 : instance, {},
                                         [this](NodeId each) { return world_.Info(each).serial; });
    for (; node != all.end() && (authored || world_.Info(*node).instance == instance); ++node) {
        const NodeAddress address = visit_.AddressOf(world_, *node);
        const int index = world_.Alive(*node) && address.instance == instance ? catalog.Find(address.key) : -1;
        if (index >= 0) nodes[static_cast<size_t>(index)] = *node;
    }
    return nodes;
}

void SceneRestore::Bind(const std::vector<SavedNode>& saved, uint64_t instance, const Origin& origin, bool placed,
                        bool returns) {
    if (saved.empty()) return;
    const NodeCatalog& catalog = *catalogs_.emplace_back(CatalogOf(game_, instance, origin));
    const auto persistent = instance == NodeAddress::kScene ? CatalogOf(game_, NodeAddress::kPersistent, {}) : nullptr;
    const bool isPrefab = !NodeAddress{instance}.IsAuthored() && !origin.mapNode;
    const std::vector<int> entries = MatchSavedNodes(saved, catalog, isPrefab, persistent.get());
    const std::vector<NodeId> nodes = NodesOf(instance, catalog);
    for (size_t i = 0; i < saved.size(); i++) {
        const NodeId node = entries[i] < 0 ? NodeId{} : nodes[static_cast<size_t>(entries[i])];
        if (!node) {
            if (!saved[i].HasState() && saved[i].id == 0) continue;
            SavedNode& carried = Carried().nodes.emplace(instance, saved[i])->second;
            carried.carried = true;
            if (!carried.identity.movedTo.empty()) carried.identity.path = std::exchange(carried.identity.movedTo, {});
            continue;
        }
        if (saved[i].id != 0) {
            world_.EditInfo(node).savedId = saved[i].id;
            nodesById_[saved[i].id] = node;
            gaveIds_ = true;
        }
        if (!saved[i].HasState()) continue;
        const NodeTemplate* source = catalog.Entries()[static_cast<size_t>(entries[i])].source;
        // The top of an instance that is in play already stays where its spawner has put it.
        matches_.push_back({node, &saved[i], source, placed || entries[i] != 0, saved[i].gone && !returns});
        ChooseMaps(matches_.back());
    }
}

void SceneRestore::ChooseMaps(const Match& match) {
    for (const SavedMap& map : match.saved->maps) {
        if (!map.chosen) continue;
        Attempt(match.node, [&] {
            if (world_.Get<TileMap>(match.node) == nullptr) world_.Add<TileMap>(match.node);
            world_.Get<TileMap>(match.node)->Show(world_, MapName::Parse(map.source).WithoutLayers());
            SwapMapObjects(world_);
        });
    }
}

bool SceneRestore::BindMapObjects(const SavedInstance& saved) {
    const NodeId holder = NodeOf(saved.mapNode);
    const TileMap* tiles = world_.Get<TileMap>(holder);
    if (tiles == nullptr || tiles->objectsFrom != saved.file) return false;
    for (NodeId object = world_.FirstChild(holder); object; object = world_.NextSibling(object)) {
        if (world_.Info(object).file != saved.file) continue;
        Bind(saved.nodes, world_.Info(object).instance, visit_.OriginOf(world_, object), true, false);
        return true;
    }
    return false;
}

void SceneRestore::AddAuthored(uint64_t instance, const SavedScene& saved) {
    Bind(saved.nodes, instance, {}, true, false);
}

void SceneRestore::AddSpawned(const SavedInstance& saved, bool persistent) {
    if (saved.mapNode != 0) {
        if (!BindMapObjects(saved)) Carried().instances.emplace_back(saved, persistent);
        return;
    }
    const uint64_t serial = world_.NextSerial();
    NodeId top;
    try {
        // Under its parent from the start, since the prefab may have paths that lead out of it.
        const NodeId parent = saved.nodes[0].placement ? NodeOf(saved.nodes[0].placement->parent) : NodeId{};
        const NodeId under = world_.Alive(parent) ? parent : NodeId{};
        const Vec2 at =
            under ? world_.WorldTransform(under).Inverse().Point(saved.spawning.position) : saved.spawning.position;
        top = saved.file.empty()
                  ? world_.CreateNode({}, under)
                  : Instantiate(world_, *game_.library.GetPrefab(saved.file),
                                {.parent = under, .position = IsFinite(at) ? at : Vec2{}, .detached = true});
    } catch (const Error& error) {
        world_.diagnostics.Warning({},
                                   fmt::format("a saved node of {} was not loaded: {}. If the prefab was renamed, add "
                                               "<RenameScene From=\"{}\" To=\"...\"/> to a new step of migrations.xml",
                                               saved.file, error.what(), saved.file));
        return static_cast<void>(Carried().instances.emplace_back(saved, persistent));
    }
    NoteSpawner(world_, top, saved.spawning);
    const Origin origin = visit_.OriginOf(world_, top);
    visit_.standIns.push_back({serial, top, origin, saved.returns, saved.nodes[0].pose.has_value()});
    Bind(saved.nodes, serial, origin, true, false);
}

void SceneRestore::AddToInstance(const SavedInstance& saved, uint64_t instance, const Origin& origin) {
    Bind(saved.nodes, instance, origin, false, saved.returns);
}

void SceneRestore::AddFields(NodeId node, uint32_t ordinal, const script::SavedValues& fields) {
    looseFields_.emplace_back(node, ordinal, &fields);
}

void SceneRestore::AddWhatWaitsForMaps() {
    for (TileMap& tiles : world_.All<TileMap>()) {
        const auto part = world_.Alive(tiles.node) ? carriedBefore_->parts.find(visit_.AddressOf(world_, tiles.node))
                                                   : carriedBefore_->parts.end();
        if (part == carriedBefore_->parts.end() || part->second.maps.empty()) continue;
        SavedNode& rest = Carried().parts[part->first];
        rest.maps.clear();
        RestoreMaps(tiles.node, part->second.maps, rest);
    }
    for (size_t i = carriedBefore_->instances.size(); i-- > 0;) {
        const SavedInstance& saved = carriedBefore_->instances[i].first;
        if (saved.mapNode != 0 && BindMapObjects(saved))
            Carried().instances.erase(Carried().instances.begin() + static_cast<ptrdiff_t>(i));
    }
}

void SceneRestore::Place(const Match& match) {
    if (!match.saved->placement) return;
    const SavedPlacement& placement = *match.saved->placement;
    const NodeId parent = world_.Alive(NodeOf(placement.parent)) ? NodeOf(placement.parent) : NodeId{};
    // Its spawner decides where it stands, unless play has since given it another parent.
    const bool adopted = parent != world_.Parent(match.node) && (parent || placement.parent == 0);
    if (match.placed || adopted) RestorePlacement(world_, match.node, placement, parent);
    RestoreNodeFields(world_, match.node, placement);
}

void SceneRestore::AddParts(Match& match) {
    std::map<const Description*, uint32_t> counts;
    for (const SavedComponent& saved : match.saved->components) {
        const Description* type = world_.registry.FindComponent(saved.type);
        if (type == nullptr || type->isService || type == &DescriptionOf<Script>()) {
            match.rest.components.push_back(saved);
            continue;
        }
        const uint32_t ordinal = static_cast<uint32_t>(AuthoredCount(*match.source, *type)) + counts[type]++;
        if (RestoreComponent(world_, match.node, *type, ordinal, saved, nodeOf_) && type->allowsSeveral)
            visit_.restoredParts.push_back({match.node, type, {}, ordinal});
    }
    std::map<std::string_view, int> before;
    for (const SavedScript& saved : match.saved->scripts) {
        const int ordinal = before[saved.className]++;
        int own = FindScriptOfClass(world_, match.node, saved.className, ordinal);
        if (own < 0 && saved.added && game_.Scripts().Saved().CanAdd(Name::MadeUp(saved.className))) {
            Script script;
            script.Class = Name::MadeUp(saved.className);
            world_.Add(match.node, script).addedInPlay = true;
            own = FindScriptOfClass(world_, match.node, saved.className, ordinal);
            if (own >= 0)
                visit_.restoredParts.push_back(
                    {match.node, &DescriptionOf<Script>(), script.Class, static_cast<uint32_t>(own)});
        }
        if (own >= 0 && saved.added)
            world_.Set(ScriptAt(world_, match.node, static_cast<uint32_t>(own)), &Script::Enabled, saved.enabled);
        if (own >= 0) restoredScripts_.insert(ScriptAt(world_, match.node, static_cast<uint32_t>(own)).slot);
        match.scripts.push_back(own);
    }
}

void SceneRestore::RemoveUnsavedScripts() {
    // By index, since OnDestroy may add more.
    for (size_t i = 0; i < world_.All<Script>().size(); i++) {
        Script& script = world_.All<Script>()[i];
        if (!world_.Alive(script.node) || !script.addedInPlay || restoredScripts_.contains(script.slot)) continue;
        if (visit_.AddressOf(world_, script.node).instance == NodeAddress::kPersistent) world_.Remove(script);
    }
}

void SceneRestore::ReadFields(Match& match, script::SaveReader& reader) {
    match.scripts.resize(match.saved->scripts.size(), -1);
    for (size_t i = 0; i < match.scripts.size(); i++) {
        const SavedScript& saved = match.saved->scripts[i];
        SavedScript& rest = match.rest.scripts.emplace_back(
            SavedScript{saved.className, {}, saved.added, saved.enabled, match.scripts[i] < 0});
        rest.fields =
            rest.carried
                ? saved.fields
                : reader.Fields(ScriptAt(world_, match.node, static_cast<uint32_t>(match.scripts[i])), saved.fields);
    }
    if (std::ranges::all_of(match.rest.scripts,
                            [](const SavedScript& rest) { return rest.fields.empty() && !rest.carried; }))
        match.rest.scripts.clear();
}

void SceneRestore::RestoreMaps(NodeId node, const std::vector<SavedMap>& maps, SavedNode& rest) {
    TileMap* tiles = world_.Get<TileMap>(node);
    for (const SavedMap& map : maps) {
        const size_t layers = MapName::Parse(map.source).addedLayers.size();
        const bool isShown =
            tiles != nullptr && tiles->mapName == std::string_view(map.source).substr(0, map.source.size() - layers);
        SavedMap left = isShown ? RestoreTiles(world_, *tiles, map) : map;
        left.chosen = false;
        if (!left.layers.empty()) rest.maps.push_back(std::move(left));
    }
}

void SceneRestore::RestoreKit(Match& match) {
    const SavedNode& saved = *match.saved;
    RestoreMaps(match.node, saved.maps, match.rest);
    auto* respawn = world_.Get<Respawn>(match.node);
    if (respawn == nullptr || !respawn->Persist) {
        match.rest.respawn = saved.respawn;
    } else if (saved.respawn) {
        respawn->ResumeAt(world_, saved.respawn->point, saved.respawn->priority);
    }
    if (world_.Get<SavePosition>(match.node) == nullptr) {
        match.rest.pose = saved.pose;
    } else if (saved.pose) {
        RestorePose(world_, match.node, *saved.pose);
    }
    auto* health = world_.Get<Health>(match.node);
    if (health == nullptr) {
        match.rest.hp = saved.hp;
    } else if (saved.hp) {
        match.destroy = match.destroy || (*saved.hp == 0 && (health->DestroyOnDeath || health->DespawnOnDeath));
        RestoreHp(world_, *health, *saved.hp);
    }
}

void SceneRestore::Finish() {
    for (Match& match : matches_) Attempt(match.node, [&] { Place(match); });
    for (Match& match : matches_) Attempt(match.node, [&] { AddParts(match); });

    const script::SavedState state = game_.Scripts().Saved();
    const std::unique_ptr<script::SaveReader> reader = state.Reader(nodeOf_);
    if (globals_ != nullptr) {
        if (script::SavedValues rest = reader->Globals(*globals_); !rest.empty()) Carried().globals = std::move(rest);
    }
    for (Match& match : matches_) Attempt(match.node, [&] { ReadFields(match, *reader); });
    for (const auto& [node, ordinal, fields] : looseFields_) {
        if (world_.Alive(node)) reader->Fields(ScriptAt(world_, node, ordinal), *fields);
    }
    reader->Finish();
    if (gaveIds_) state.AttachHandles(nodeOf_);

    for (Match& match : matches_) {
        Attempt(match.node, [&] { RestoreKit(match); });
        if (match.rest.HasState() && world_.Alive(match.node))
            Carried().parts[visit_.AddressOf(world_, match.node)] = std::move(match.rest);
    }
    for (const Match& match : matches_) {
        if (match.destroy) world_.Destroy(match.node);
    }
    if (carried_ == nullptr) return;
    carried_->hash = HashSavedScene(carried_->AsScene()) + carried_->globals.size();
    visit_.carried = std::move(carried_);
}

} // namespace pinion
