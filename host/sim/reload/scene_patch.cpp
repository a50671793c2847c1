#include "sim/reload/scene_patch.h"

#include "content/tiled/map_nodes.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "sim/game.h"
#include "sim/services/scene_service.h"
#include "view/tiles/map_sources.h"
#include "view/tiles/tile_map.h"
#include "world/instantiate.h"

#include <map>
#include <utility>

namespace pinion {
namespace {

using NodesByKey = std::unordered_map<uint64_t, NodeId>;

// It names a node that was destroyed in play. No living node has this slot.
constexpr NodeId kGoneNode{kMaxNodes, 1};

bool IsRequiredBy(const NodeTemplate& node, const Description& type) {
    return std::any_of(node.components.begin(), node.components.end(), [&](const ComponentTemplate& component) {
        const std::vector<Requirement>& needs = component.type->requirements;
        return std::any_of(needs.begin(), needs.end(), [&](const Requirement& need) { return &need.type() == &type; });
    });
}

Name MapOfTemplate(const NodeTemplate& node) {
    for (const ComponentTemplate& component : node.components) {
        if (const Name map = MapNameOf(component); !map.Empty()) return map;
    }
    return {};
}

// The nearest node above that is of another instance.
NodeId HolderOfInstance(const World& world, NodeId node) {
    NodeId above = node;
    while (above && world.Info(above).instance == world.Info(node).instance) above = world.Parent(above);
    return above;
}

bool ShowsChangedMap(World& world, NodeId holder, const PrefabChange& change) {
    const TileMap* tiles = world.Alive(holder) ? world.Get<TileMap>(holder) : nullptr;
    return tiles != nullptr && static_cast<const ChosenMapObjects&>(*change.after).use ==
                                   MapUse{tiles->objectsFrom, tiles->TileSize, world.Info(holder).key};
}

bool HasChildOfKey(const World& world, NodeId parent, uint64_t key) {
    NodeId child = world.FirstChild(parent);
    while (child && world.Info(child).key != key) child = world.NextSibling(child);
    return static_cast<bool>(child);
}

} // namespace

class ScenePatch::Instance {
public:
    Instance(const ScenePatch& patch, const File& file, const NodesByKey& live)
        : patch_(patch), world_(patch.game_.world), file_(file), after_(*file.change.after), live_(live) {}

    /// A map's objects have a `holder` to go under.
    void AddAndUpdate(uint64_t instance, NodeId holder = {}) {
        AddWhatIsNew(instance, holder);
        for (const NodeTemplate& source : after_.nodes) {
            const NodeTemplate* old = FindTemplate(file_.before, source.key);
            if (old == nullptr || !world_.Alive(LiveNode(source))) continue;
            ReadOrReport(world_.diagnostics, source.source, [&] {
                PatchNode(LiveNode(source), *old, source, !file_.isScene && !holder && source.parent < 0);
            });
        }
    }

    // A node's copy has no file, but it still has the key and the source of the template that it goes back to.
    void UpdateIfCopy(NodeId node) {
        const auto isCopy = [&](NodeId each) {
            return world_.Alive(each) && world_.Info(each).file.Empty() && world_.Info(each).key != 0;
        };
        if (!isCopy(node)) return;
        const NodeTemplate* old = FindTemplate(file_.before, world_.Info(node).key);
        const NodeTemplate* source = FindTemplate(file_.after, world_.Info(node).key);
        if (old == nullptr || source == nullptr || old->source.file != world_.Info(node).source.file) return;
        ReadOrReport(world_.diagnostics, source->source,
                     [&] { PatchNode(node, *old, *source, !isCopy(world_.Parent(node))); });
    }

private:
    NodeId LiveNode(const NodeTemplate& source) const {
        const auto found = live_.find(source.key);
        return found == live_.end() ? kGoneNode : found->second;
    }

    // Whether a new node is an object of a map that play has swapped for another, or one that a scene has just brought.
    bool IsUnwantedObject(const NodeTemplate& source, NodeId holder) const {
        if (source.parent < 0) return holder && world_.Alive(holder) && HasChildOfKey(world_, holder, source.key);
        const NodeTemplate& parent = after_.nodes[static_cast<size_t>(source.parent)];
        const NodeTemplate* old = FindTemplate(file_.before, parent.key);
        const TileMap* tiles = world_.Alive(LiveNode(parent)) ? world_.Get<TileMap>(LiveNode(parent)) : nullptr;
        if (old == nullptr || tiles == nullptr) return false;
        const Name name = MapOfTemplate(parent);
        if (name == tiles->objectsFrom || name != MapOfTemplate(*old)) return false;
        const TiledMap* map = FindTiledMap(world_, name, tiles->node);
        return map != nullptr && map->FindObject(source.key - MapUse{name, 1, parent.key}.FirstKey()) != nullptr;
    }

    // One instantiation for all, so that new nodes can refer to one another.
    void AddWhatIsNew(uint64_t instance, NodeId holder) {
        Prefab additions = after_;
        std::vector<NodeId> existing;
        for (size_t i = 0; i < after_.nodes.size(); i++) {
            const NodeTemplate& source = after_.nodes[i];
            const NodeTemplate* old = FindTemplate(file_.before, source.key);
            existing.push_back(old != nullptr                     ? LiveNode(source)
                               : IsUnwantedObject(source, holder) ? kGoneNode
                                                                  : NodeId{});
            if (old == nullptr) continue;
            additions.nodes[i].components.clear();
            for (const ComponentTemplate& component : source.components) {
                const size_t ordinal = OrdinalOf(source, component);
                if (FindAlike(*old, component, ordinal) == nullptr &&
                    FindLive(world_, existing.back(), component, ordinal) == nullptr) {
                    additions.nodes[i].components.push_back(component);
                }
            }
        }
        Instantiate(world_, additions, {.parent = holder, .existing = existing, .instance = instance});
    }

    // A path that reads as before must still be followed again when its node has only now come, or come back.
    bool LeadsToNewNode(NodeId from, std::string_view path) const {
        const NodeId node = world_.Find(from, Trim(path));
        return node && world_.Info(node).serial >= patch_.firstSerial_;
    }

    void PatchExports(const Script& script, ComponentTemplate old, const ComponentTemplate& source) {
        const auto leadsToNewNode = [&](const std::string& item) { return LeadsToNewNode(script.node, item); };
        for (Extra& extra : old.extras) {
            if (std::ranges::any_of(extra.items, leadsToNewNode)) extra.items.clear();
        }
        patch_.game_.Scripts().UpdateExports(script, old, source);
    }

    void PatchNode(NodeId node, const NodeTemplate& old, const NodeTemplate& source, bool placedBySpawn) {
        world_.EditInfo(node).source = source.source;
        if (source.tag != old.tag) world_.SetTag(node, source.tag);
        if (source.groups != old.groups) world_.SetGroups(node, source.groups);
        if (source.unscaled != old.unscaled) world_.SetUnscaled(node, source.unscaled);
        if (source.rotation != old.rotation) world_.SetRotation(node, source.rotation);
        if (source.scale != old.scale) world_.SetScale(node, source.scale);
        if (source.position != old.position && !placedBySpawn) {
            world_.SetPosition(node, source.position);
            world_.MarkTeleported(node);
        }
        for (const ComponentTemplate& component : source.components) {
            const size_t ordinal = OrdinalOf(source, component);
            const ComponentTemplate* oldComponent = FindAlike(old, component, ordinal);
            // With no old element it is new, or else another component had brought it along.
            PatchComponent(node, oldComponent != nullptr ? *oldComponent : ComponentTemplate{component.type}, component,
                           ordinal);
        }
        if (source.enabled != old.enabled && world_.Alive(node)) world_.SetEnabled(node, source.enabled);
    }

    void PatchComponent(NodeId node, const ComponentTemplate& old, const ComponentTemplate& source, size_t ordinal) {
        // A setter can run a script, so the component is found afresh for each field.
        const auto set = [&](const Field& field, const Value& value, SourcePosition position) {
            void* live = FindLive(world_, node, source, ordinal);
            if (live == nullptr || field.name == "Class" || field.Get(world_, live) == value) return;
            ReadOrReport(world_.diagnostics, position, [&] { world_.SetField(field, live, value); });
        };
        for (const Field& field : source.type->fields) {
            const FieldValue* was = old.Find(field.name);
            const FieldValue* now = source.Find(field.name);
            if (now == nullptr && was != nullptr) {
                set(field, LoadValue(field.type.kind, static_cast<const char*>(source.type->defaults) + field.offset),
                    source.position);
            } else if (now != nullptr) {
                const bool isPath = field.type.kind == Kind::Node;
                const bool same = was != nullptr && was->Get() == now->Get();
                if (same && !(isPath && LeadsToNewNode(node, now->value.As<std::string_view>()))) continue;
                set(field,
                    isPath ? ResolveNodePath(world_, node, now->value.As<std::string_view>(), now->position)
                           : now->Get(),
                    now->position);
            }
        }
        void* live = FindLive(world_, node, source, ordinal);
        if (live == nullptr) return;
        if (source.type == &DescriptionOf<Script>()) PatchExports(*static_cast<Script*>(live), old, source);
        if (source.type->onPatched != nullptr) source.type->onPatched(world_, live, old, source);
        if (source.type->check != nullptr) source.type->check(world_, live, source.position, world_.diagnostics);
    }

    const ScenePatch& patch_;
    World& world_;
    const File& file_;
    const Prefab& after_;
    const NodesByKey& live_;
};

ScenePatch::ScenePatch(Game& game, const std::vector<PrefabChange>& changes, const script::Program& code)
    : game_(game), firstSerial_(game.world.NextSerial()) {
    std::map<std::pair<std::string_view, std::string_view>, bool> answers;
    const auto sameClass = [&](Name old, Name now) {
        const auto [answer, isNew] = answers.try_emplace({old.View(), now.View()});
        if (isNew) answer->second = game.Scripts().MayBeSameClass(code, old, now);
        return answer->second;
    };
    for (const PrefabChange& change : changes) {
        const Prefab& after = *change.after;
        TemplateRenames renames(*change.before, after, sameClass);
        const Prefab& before = renames.renamed != nullptr ? *renames.renamed : *change.before;
        const bool isScene = game.world.Service<SceneService>().File == after.file;
        File& file =
            files_.emplace_back(File{change, isScene, std::move(renames), IndexByKey(before), IndexByKey(after)});
        if (isScene || change.ofMap || before.nodes.empty() || after.nodes.empty()) continue;
        // A prefab's one top node is the same node whatever it is called.
        file.before[after.nodes[0].key] = before.nodes.data();
        file.after[before.nodes[0].key] = after.nodes.data();
    }
}

const ScenePatch::File* ScenePatch::FileOf(NodeId node) const {
    World& world = game_.world;
    if (!world.Alive(node) || world.Info(node).serial >= firstSerial_) return nullptr;
    const auto file = std::ranges::find_if(files_, [&](const File& each) {
        return each.change.after->file == world.Info(node).file &&
               (!each.change.ofMap || ShowsChangedMap(world, HolderOfInstance(world, node), each.change));
    });
    return file == files_.end() ? nullptr : &*file;
}

uint64_t ScenePatch::KeyOf(const File& file, NodeId node) const {
    const uint64_t key = game_.world.Info(node).key;
    const auto change = file.renames.changes.find(key);
    return renamesFollowed_ || change == file.renames.changes.end() ? key : change->second.key;
}

bool ScenePatch::FollowRenames() {
    World& world = game_.world;
    bool anyClass = false;
    for (const NodeId node : world.Nodes()) {
        const File* file = FileOf(node);
        if (file == nullptr || !file->renames.changes.contains(world.Info(node).key)) continue;
        const TemplateRenames::Change& change = file->renames.changes.at(world.Info(node).key);
        world.EditInfo(node).key = change.key;
        if (change.name) world.SetName(node, *change.name);
        // The last first, so that changing one renumbers none of the rest.
        for (auto each = change.classes.rbegin(); each != change.classes.rend(); ++each) {
            if (void* live = FindLive(world, node, *each->script, each->ordinal))
                static_cast<Script*>(live)->Class = each->to;
            anyClass = true;
        }
    }
    for (const File& file : files_) {
        if (file.renames.changes.empty()) continue;
        game_.memory.ChangeKeys(file.change.after->file, [&](uint64_t key) {
            return file.renames.changes.contains(key) ? file.renames.changes.at(key).key : key;
        });
    }
    renamesFollowed_ = true;
    return anyClass;
}

bool ScenePatch::RemovesNode(NodeId node) const {
    const File* file = FileOf(node);
    return file != nullptr && !file->after.contains(KeyOf(*file, node));
}

void ScenePatch::ForEachGoneComponent(NodeId node, FunctionRef<void(const ComponentTemplate&, size_t)> visit) const {
    const File* file = FileOf(node);
    if (file == nullptr) return;
    const NodeTemplate* old = FindTemplate(file->before, KeyOf(*file, node));
    const NodeTemplate* source = FindTemplate(file->after, KeyOf(*file, node));
    if (old == nullptr || source == nullptr) return;
    for (auto component = old->components.rbegin(); component != old->components.rend(); ++component) {
        const size_t ordinal = OrdinalOf(*old, *component);
        const bool stillRequired = ordinal == 0 && IsRequiredBy(*source, *component->type);
        if (FindAlike(*source, *component, ordinal) == nullptr && !stillRequired) visit(*component, ordinal);
    }
}

bool ScenePatch::Removes(const Script& script) const {
    bool removed = false;
    ForEachGoneComponent(script.node, [&](const ComponentTemplate& component, size_t ordinal) {
        removed = removed || FindLive(game_.world, script.node, component, ordinal) == &script;
    });
    for (NodeId node = script.node; node && !removed; node = game_.world.Parent(node)) removed = RemovesNode(node);
    return removed;
}

void ScenePatch::RemoveWhatIsGone() const {
    World& world = game_.world;
    for (const NodeId node : std::vector(world.Nodes())) {
        ReadOrReport(world.diagnostics, world.Info(node).source, [&] {
            if (RemovesNode(node)) world.Destroy(node);
            ForEachGoneComponent(node, [&](const ComponentTemplate& component, size_t ordinal) {
                if (void* live = FindLive(world, node, component, ordinal)) world.Remove(*component.type, live);
            });
        });
    }
    world.Settle();
}

void ScenePatch::AddAndUpdate(const File& file) const {
    World& world = game_.world;
    std::map<uint64_t, NodesByKey> instances;
    for (const NodeId node : world.Nodes()) {
        if (FileOf(node) != &file) continue;
        NodeInfo& info = world.EditInfo(node);
        const NodeTemplate* source = FindTemplate(file.after, info.key);
        if (source == nullptr) continue;
        // The top of a prefab has been renamed.
        if (std::exchange(info.key, source->key) != source->key) world.SetName(node, source->name);
        instances[info.instance][info.key] = node;
    }
    if (file.isScene && instances.empty()) instances[world.NextSerial()];
    for (const auto& instance : instances) {
        ReadOrReport(world.diagnostics, {file.change.after->file},
                     [&] { Instance(*this, file, instance.second).AddAndUpdate(instance.first); });
    }
    const NodesByKey none;
    for (const NodeId node : std::vector(world.Nodes())) Instance(*this, file, none).UpdateIfCopy(node);
}

void ScenePatch::AddAndUpdateObjects(const File& map) const {
    World& world = game_.world;
    for (const NodeId holder : std::vector(world.Nodes())) {
        if (!ShowsChangedMap(world, holder, map.change) || world.Info(holder).serial >= firstSerial_) continue;
        NodesByKey live;
        uint64_t instance = world.NextSerial();
        for (const NodeId node : world.Nodes()) {
            if (FileOf(node) != &map || HolderOfInstance(world, node) != holder) continue;
            live[world.Info(node).key] = node;
            instance = world.Info(node).instance;
        }
        ReadOrReport(world.diagnostics, world.Info(holder).source,
                     [&] { Instance(*this, map, live).AddAndUpdate(instance, holder); });
    }
    const NodesByKey none;
    for (const NodeId node : std::vector(world.Nodes())) Instance(*this, map, none).UpdateIfCopy(node);
}

void ScenePatch::AddAndUpdate() const {
    for (const File& file : files_) {
        if (!file.change.ofMap) AddAndUpdate(file);
    }
    // Last, so that they can tell what the scenes have brought.
    for (const File& file : files_) {
        if (file.change.ofMap) AddAndUpdateObjects(file);
    }
}

} // namespace pinion
