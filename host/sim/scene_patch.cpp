#include "sim/scene_patch.h"

#include "content/xml_reading.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "sim/game.h"
#include "sim/services/scene_service.h"
#include "world/instantiate.h"

#include <map>
#include <unordered_map>

namespace pinion {
namespace {

using NodesByKey = std::unordered_map<uint64_t, NodeId>;
using TemplatesByKey = std::unordered_map<uint64_t, const NodeTemplate*>;

// It names a node that was destroyed in play. No living node has this slot.
constexpr NodeId kGoneNode{kMaxNodes, 1};

TemplatesByKey IndexByKey(const Prefab& prefab) {
    TemplatesByKey nodes;
    for (const NodeTemplate& node : prefab.nodes) nodes[node.key] = &node;
    return nodes;
}

std::string_view ScriptClassOf(const ComponentTemplate& component) {
    const FieldValue* name = component.type == &DescriptionOf<Script>() ? component.Find("Class") : nullptr;
    return name != nullptr ? name->value.As<std::string_view>() : "";
}

bool AreAlike(const ComponentTemplate& a, const ComponentTemplate& b) {
    return a.type == b.type && EqualsIgnoreCase(ScriptClassOf(a), ScriptClassOf(b));
}

size_t OrdinalOf(const NodeTemplate& node, const ComponentTemplate& component) {
    return static_cast<size_t>(std::count_if(node.components.data(), &component, [&](const ComponentTemplate& other) {
        return AreAlike(other, component);
    }));
}

const ComponentTemplate* FindAlike(const NodeTemplate& node, const ComponentTemplate& wanted, size_t ordinal) {
    for (const ComponentTemplate& component : node.components) {
        if (AreAlike(component, wanted) && ordinal-- == 0) return &component;
    }
    return nullptr;
}

void* FindLive(const World& world, NodeId node, const ComponentTemplate& source, size_t ordinal) {
    if (!world.Alive(node)) return nullptr;
    if (source.type != &DescriptionOf<Script>())
        return world.StoreOf(*source.type).Find(node, static_cast<uint32_t>(ordinal));
    for (Script& script : world.GetAll<Script>(node)) {
        if (EqualsIgnoreCase(script.Class.View(), ScriptClassOf(source)) && ordinal-- == 0) return &script;
    }
    return nullptr;
}

bool IsRequiredBy(const NodeTemplate& node, const Description& type) {
    return std::any_of(node.components.begin(), node.components.end(), [&](const ComponentTemplate& component) {
        const std::vector<Requirement>& needs = component.type->requirements;
        return std::any_of(needs.begin(), needs.end(), [&](const Requirement& need) { return &need.type() == &type; });
    });
}

class InstancePatch {
public:
    InstancePatch(Game& game, const TemplatesByKey& before, const Prefab& after, NodesByKey live)
        : game_(game), world_(game.world), before_(before), after_(after), live_(std::move(live)) {}

    void Apply(const TemplatesByKey& afterByKey, uint64_t instance, bool spawned) {
        std::map<uint64_t, NodeId> removedInOrder;
        for (const auto& [key, node] : live_) {
            if (!afterByKey.contains(key) && world_.Alive(node)) removedInOrder[world_.Info(node).serial] = node;
        }
        for (const auto& [serial, node] : removedInOrder) world_.Destroy(node);
        AddWhatIsNew(instance);
        for (const NodeTemplate& source : after_.nodes) {
            const NodeTemplate* old = OldTemplate(source);
            if (old == nullptr || !world_.Alive(LiveNode(source))) continue;
            ReadOrReport(world_.diagnostics, source.source,
                         [&] { PatchNode(LiveNode(source), *old, source, spawned && source.parent < 0); });
        }
    }

private:
    const NodeTemplate* OldTemplate(const NodeTemplate& source) const {
        const auto found = before_.find(source.key);
        return found == before_.end() ? nullptr : found->second;
    }
    NodeId LiveNode(const NodeTemplate& source) const {
        const auto found = live_.find(source.key);
        return found == live_.end() ? kGoneNode : found->second;
    }

    void RemoveComponents(NodeId node, const NodeTemplate& old, const NodeTemplate& source) {
        for (auto component = old.components.rbegin(); component != old.components.rend(); ++component) {
            const size_t ordinal = OrdinalOf(old, *component);
            if (FindAlike(source, *component, ordinal) != nullptr ||
                (ordinal == 0 && IsRequiredBy(source, *component->type)))
                continue;
            if (void* live = FindLive(world_, node, *component, ordinal)) world_.Remove(*component->type, live);
        }
    }

    // One instantiation for all, so that new nodes can refer to one another.
    void AddWhatIsNew(uint64_t instance) {
        Prefab additions = after_;
        std::vector<NodeId> existing;
        for (size_t i = 0; i < after_.nodes.size(); i++) {
            const NodeTemplate& source = after_.nodes[i];
            const NodeTemplate* old = OldTemplate(source);
            existing.push_back(old != nullptr ? LiveNode(source) : NodeId{});
            if (old == nullptr) continue;
            RemoveComponents(existing.back(), *old, source);
            additions.nodes[i].components.clear();
            for (const ComponentTemplate& component : source.components) {
                const size_t ordinal = OrdinalOf(source, component);
                if (FindAlike(*old, component, ordinal) == nullptr &&
                    FindLive(world_, existing.back(), component, ordinal) == nullptr) {
                    additions.nodes[i].components.push_back(component);
                }
            }
        }
        Instantiate(world_, additions, {.existing = existing, .instance = instance});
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
            } else if (now != nullptr && (was == nullptr || was->Get() != now->Get())) {
                const bool isPath = field.type.kind == Kind::Node;
                set(field,
                    isPath ? ResolveNodePath(world_, node, now->value.As<std::string_view>(), now->position)
                           : now->Get(),
                    now->position);
            }
        }
        void* live = FindLive(world_, node, source, ordinal);
        if (live == nullptr) return;
        if (source.type == &DescriptionOf<Script>())
            game_.Scripts().UpdateExports(*static_cast<Script*>(live), old, source);
        if (source.type->check != nullptr) source.type->check(world_, live, source.position, world_.diagnostics);
    }

    Game& game_;
    World& world_;
    const TemplatesByKey& before_;
    const Prefab& after_;
    NodesByKey live_;
};

void MendScriptsOf(Game& game, NodeId node, const NodeTemplate& source) {
    for (const ComponentTemplate& component : source.components) {
        if (component.type != &DescriptionOf<Script>()) continue;
        auto* script = static_cast<Script*>(FindLive(game.world, node, component, OrdinalOf(source, component)));
        if (script == nullptr) continue;
        if (script->slot != Script::kNoSlot) {
            game.Scripts().MendExports(*script, component);
            continue;
        }
        game.world.Remove(*component.type, script);
        Instantiate(game.world, {game.world.Info(node).file, {{.components = {component}}}}, {.existing = {&node, 1}});
    }
}

} // namespace

void PatchInstances(Game& game, const Prefab& before, const Prefab& after) {
    World& world = game.world;
    const bool isScene = world.Service<SceneService>().File == after.file;
    TemplatesByKey beforeByKey = IndexByKey(before);
    // A prefab's one top node is the same node whatever it is called.
    const bool renamedTop =
        !isScene && !before.nodes.empty() && !after.nodes.empty() && before.nodes[0].key != after.nodes[0].key;
    if (renamedTop) beforeByKey[after.nodes[0].key] = before.nodes.data();

    std::map<uint64_t, NodesByKey> instances;
    for (const NodeId node : world.Nodes()) {
        NodeInfo& info = world.EditInfo(node);
        if (!world.Alive(node) || info.file != after.file) continue;
        if (renamedTop && info.key == before.nodes[0].key) {
            info.key = after.nodes[0].key;
            world.SetName(node, after.nodes[0].name);
        }
        instances[info.instance][info.key] = node;
    }
    if (isScene && instances.empty()) instances[world.NextSerial()];
    const TemplatesByKey afterByKey = IndexByKey(after);
    for (auto& [instance, live] : instances) {
        ReadOrReport(world.diagnostics, {after.file}, [&, id = instance, nodes = &live] {
            InstancePatch(game, beforeByKey, after, std::move(*nodes)).Apply(afterByKey, id, !isScene);
        });
    }
}

void MendScripts(Game& game) {
    World& world = game.world;
    std::unordered_map<Name, std::pair<std::shared_ptr<const Prefab>, TemplatesByKey>, NameHash> files;
    for (const NodeId node : std::vector(world.Nodes())) {
        if (world.Get<Script>(node) == nullptr || world.Info(node).file.Empty()) continue;
        const Name file = world.Info(node).file;
        const auto [entry, isNew] = files.try_emplace(file);
        if (isNew) {
            try {
                entry->second.first = file == world.Service<SceneService>().File ? game.GetScene(file.View())
                                                                                 : game.GetPrefab(file.View());
                entry->second.second = IndexByKey(*entry->second.first);
            } catch (const Error&) {
                // Its nodes came from something that is no prefab, such as a map.
                continue;
            }
        }
        const auto source = entry->second.second.find(world.Info(node).key);
        if (source != entry->second.second.end()) MendScriptsOf(game, node, *source->second);
    }
}

} // namespace pinion
