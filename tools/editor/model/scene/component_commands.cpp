#include "content/template_fields.h"
#include "core/text.h"
#include "editor/model/files/asset_types.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/scene/field_rules.h"

// The commands of field_commands.h that add and remove components.
namespace pinion::editor {
namespace {

int IndexOfComponent(const SceneNode& node, const Description& type) {
    const auto found = std::ranges::find(node.data->components, &type, &ComponentTemplate::type);
    return found == node.data->components.end() ? kNodeItself : static_cast<int>(found - node.data->components.begin());
}

// Each comes after those that it needs itself.
void ListRequirements(const Description& type, std::vector<const Requirement*>& list) {
    for (const Requirement& requirement : type.requirements) {
        if (std::ranges::count(list, requirement.type, &Requirement::type) > 0) continue;
        ListRequirements(requirement.type(), list);
        list.push_back(&requirement);
    }
}

// The fields that the requirement wants other than they are by default.
NamedValues ValuesWantedBy(const Requirement& requirement) {
    const Description& type = requirement.type();
    std::vector<std::max_align_t> memory(type.size / sizeof(std::max_align_t) + 1);
    type.construct(memory.data());
    const std::unique_ptr<void, void (*)(void*)> object(memory.data(), type.destroy);
    requirement.prepare(object.get());
    NamedValues values;
    for (const Field& field : type.fields) {
        if (field.access != Access::Authored || field.size == 0) continue;
        const auto valueIn = [&](const void* holder) {
            return LoadValue(field.type.kind, static_cast<const char*>(holder) + field.offset);
        };
        if (valueIn(object.get()) != valueIn(type.defaults))
            values.emplace_back(field.name, FormatValue(field.type, valueIn(object.get())));
    }
    return values;
}

void BringRequirements(SceneEdit& edit, const SceneNode& node, const Description& type, std::vector<FieldEdit>& edits) {
    std::vector<const Requirement*> requirements;
    ListRequirements(type, requirements);
    for (const Requirement* requirement : requirements) {
        const NamedValues wanted = ValuesWantedBy(*requirement);
        const int index = IndexOfComponent(node, requirement->type());
        if (index == kNodeItself) {
            edit.InsertComponent(node, EmptyElement(requirement->type().name, wanted));
            continue;
        }
        for (const auto& [name, text] : wanted) {
            const FieldValue* value = node.ComponentAt(index).Find(name);
            if (value == nullptr || FormatValue(value->field->type, value->Get()) != text)
                edits.push_back({{node.key, index, name}, text});
        }
    }
}

void RequireRemovable(const SceneNode& holder, int component) {
    const Description& type = *holder.ComponentAt(component).type;
    if (component < holder.InheritedComponents() || holder.mapObject)
        Fail("this {} comes from a {}, so it can only be removed there", type.name,
             holder.mapObject ? "map" : "prefab");
    for (const ComponentTemplate& other : holder.data->components) {
        for (const Requirement& requirement : other.type->requirements) {
            if (&requirement.type() == &type) Fail("{0} needs the {1}; remove {0} first", other.type->name, type.name);
        }
    }
}

} // namespace

std::vector<const Description*> ComesAlong(const SceneNode& node, const Description& type) {
    std::vector<const Requirement*> requirements;
    ListRequirements(type, requirements);
    std::vector<const Description*> lacking;
    for (const Requirement* requirement : requirements) {
        if (IndexOfComponent(node, requirement->type()) == kNodeItself) lacking.push_back(&requirement->type());
    }
    return lacking;
}

NamedValues ValuesBroughtAlong(const SceneNode& node, const Description& type) {
    for (const ComponentTemplate& component : node.data->components) {
        std::vector<const Requirement*> requirements;
        ListRequirements(*component.type, requirements);
        for (const Requirement* requirement : requirements) {
            NamedValues values = &requirement->type() == &type ? ValuesWantedBy(*requirement) : NamedValues{};
            if (!values.empty()) return values;
        }
    }
    return {};
}

void AddComponent(SceneDocument& scene, const std::vector<NodeKey>& nodes, std::string_view type,
                  const NamedValues& values) {
    ScratchLoad scratch(scene.Owner().Assets(), scene.Path());
    const Description& added = TemplateFields(scratch.Load()).ComponentType(type, {});
    const std::set<NodeKey> keys(nodes.begin(), nodes.end());
    scene.Group(fmt::format("Add {}", added.name), [&] {
        // An element is a new component only once every inherited one of its type has been repeated.
        std::vector<FieldRef> repeats;
        std::vector<NodeKey> takers;
        for (const NodeKey key : keys) {
            const SceneNode& node = scene.Tree().At(key);
            if (!added.allowsSeveral && IndexOfComponent(node, added) != kNodeItself) continue;
            takers.push_back(key);
            repeats.push_back({key});
            for (int i = 0; i < node.InheritedComponents(); i++) {
                if (node.ComponentAt(i).type == &added) repeats.push_back({key, i});
            }
        }
        if (takers.empty() && !keys.empty())
            Fail("{} has a {} already, and can have only one", scene.Tree().At(*keys.begin()).Label(), added.name);
        WriteOverrides(scene, repeats);

        SceneEdit edit(scene);
        std::vector<FieldEdit> edits;
        for (const NodeKey key : takers) {
            BringRequirements(edit, edit.tree.At(key), added, edits);
            edit.InsertComponent(edit.tree.At(key), EmptyElement(added.name, {}));
        }
        edit.Commit("Add");
        for (const NodeKey key : takers) {
            const int last = static_cast<int>(scene.Tree().At(key).data->components.size()) - 1;
            for (const auto& [name, text] : values) edits.push_back({{key, last, name}, text});
        }
        SetFields(scene, edits);
        PruneOverrides(scene, repeats);
    });
}

void AttachScript(SceneDocument& scene, const std::vector<NodeKey>& nodes, std::string_view classOrFile) {
    std::string name(classOrFile);
    if (IsScriptFile(classOrFile)) {
        std::vector<std::string_view> classes;
        for (const script::ScriptClassInfo& type : scene.Owner().ScriptClasses()) {
            if (type.position.file == NormalizePath(classOrFile)) classes.push_back(type.name);
        }
        if (classes.empty())
            Fail("'{}' declares no class that derives from Script, or has not compiled yet", classOrFile);
        name = NearestName(NameForAsset(classOrFile), classes);
    }
    scene.Group("Attach Script", [&] { AddComponent(scene, nodes, "Script", {{"Class", name}}); });
}

void RemoveComponents(SceneDocument& scene, const std::vector<FieldRef>& components) {
    if (components.empty()) return;
    const FieldRef& first = components.front();
    scene.Group(fmt::format("Remove {}", scene.Tree().At(first.node).ComponentAt(first.component).type->name), [&] {
        SceneEdit edit(scene);
        for (const FieldRef& each : components) {
            const SceneNode& holder = edit.tree.At(each.node);
            RequireRemovable(holder, each.component);
            edit.Remove(*holder.ElementOf(each.component));
        }
        edit.Commit("Remove");
        PruneOverrides(scene, components);
    });
}

void RemoveUnknownComponent(SceneDocument& scene, NodeKey node, std::string_view name) {
    SceneEdit edit(scene);
    const SceneNode& holder = edit.tree.At(node);
    for (const XmlElement& element : edit.ElementOf(&holder).children) {
        const bool known =
            std::ranges::count(holder.data->components, element.position, &ComponentTemplate::position) > 0;
        if (element.Is(name) && !element.Is("Node") && !known) edit.Remove(element);
    }
    if (!edit.Commit(fmt::format("Remove {}", name))) Fail("{} has no {}", holder.Label(), name);
}

} // namespace pinion::editor
