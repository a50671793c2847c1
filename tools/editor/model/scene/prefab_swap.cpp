#include "content/template_fields.h"
#include "core/text.h"
#include "editor/model/scene/node_placing.h"
#include "editor/model/scene/references.h"

// Pointing an instance at another prefab. An override of something that the new one lacks would turn into a node or a
// component of the instance's own, so it is taken out.
namespace pinion::editor {
namespace {

bool HasCounterpart(const SceneNode& node, int component, const NodeTemplate* other) {
    const ComponentTemplate& wanted = node.ComponentAt(component);
    const auto isAlike = [&](const ComponentTemplate& each) {
        return each.type == wanted.type && EqualsIgnoreCase(ScriptClassOf(each), ScriptClassOf(wanted));
    };
    const auto first = node.data->components.begin();
    return other != nullptr &&
           std::ranges::count_if(other->components, isAlike) > std::count_if(first, first + component, isAlike);
}

bool HoldsOwnWork(const SceneTree& tree, const SceneNode& node) {
    return node.element != nullptr &&
           (!node.inherited || std::ssize(node.data->components) > node.InheritedComponents() ||
            std::ranges::any_of(node.children, [&](int child) { return HoldsOwnWork(tree, tree.At(child)); }));
}

void DropLostOverrides(SceneEdit& edit, const SceneNode& node, const ExpandedFile& prefab,
                       std::optional<int> counterpart) {
    if (!counterpart && !HoldsOwnWork(edit.tree, node)) return edit.Remove(*node.element);
    const NodeTemplate* other = counterpart ? &prefab.nodes[static_cast<size_t>(*counterpart)] : nullptr;
    for (int i = 0; i < node.InheritedComponents(); i++) {
        if (node.ElementOf(i) != nullptr && !HasCounterpart(node, i, other)) edit.Remove(*node.ElementOf(i));
    }
    std::map<std::string_view, int> ordinals;
    for (const int index : node.children) {
        const SceneNode& child = edit.tree.At(index);
        if (!child.inherited || child.element == nullptr) continue;
        const Name name = child.data->name;
        DropLostOverrides(edit, child, prefab,
                          counterpart ? FindChildIn(prefab, *counterpart, name, ordinals[name.View()]++)
                                      : std::nullopt);
    }
}

} // namespace

void ChangePrefab(SceneDocument& scene, const NodeKeys& nodes, std::string_view path) {
    const std::shared_ptr<const ExpandedFile> prefab = PrefabFor(scene, path);
    KeepingReferences(scene, "Change Prefab", [&] {
        SceneEdit edit(scene);
        for (const NodeKey key : std::set(nodes.begin(), nodes.end())) {
            const SceneNode& node = edit.tree.At(key);
            RequireOwn(node, "changed");
            if (node.element->Attribute("Prefab") == nullptr) Fail("{} is no instance of a prefab", node.Label());
            if (node.prefab == prefab->file && node.base != nullptr) continue;
            edit.xml.SetAttribute(*node.element, "Prefab", prefab->file.View());
            // It keeps its name, which scripts and saved games may know it by.
            const Name name = node.data->name;
            if (node.element->Attribute("Name") == nullptr && !name.Empty() && name != prefab->nodes.front().name)
                edit.xml.AddAttribute(*node.element, "Name", name.View(), true);
            DropLostOverrides(edit, node, *prefab, 0);
        }
        edit.Commit("Change Prefab");
    });
}

} // namespace pinion::editor
