#include "editor/model/scene/field_commands.h"

#include "core/text.h"
#include "editor/model/scene/field_rules.h"
#include "editor/model/scene/node_commands.h"

namespace pinion::editor {
namespace {

bool IsNodeName(const FieldRef& field) {
    return field.component == kNodeItself && EqualsIgnoreCase(field.name, "Name");
}

bool IsPrefabOfNode(const FieldRef& field) {
    return field.component == kNodeItself && EqualsIgnoreCase(field.name, "Prefab");
}

std::string LabelOfSetting(std::string_view verb, const FieldRef& field) {
    return fmt::format("{} {}", verb, field.name);
}

} // namespace

void WriteFields(SceneDocument& scene, std::string_view label, const std::vector<FieldWrite>& writes) {
    if (writes.empty()) return;
    scene.Group(label, [&] {
        std::vector<FieldRef> targets;
        targets.reserve(writes.size());
        for (const FieldWrite& write : writes) targets.push_back(write.field);
        WriteOverrides(scene, targets);
        SceneEdit edit(scene);
        edit.Write(writes);
        edit.Commit(label);
    });
}

void SetFields(SceneDocument& scene, const std::vector<FieldEdit>& edits) {
    if (edits.empty()) return;
    const std::string label = LabelOfSetting("Set", edits.front().field);
    scene.Group(label, [&] {
        // A script's class decides which exports it has, so that goes first.
        for (const bool classes : {true, false}) {
            std::vector<FieldWrite> writes;
            for (const FieldEdit& edit : edits) {
                if (IsNodeName(edit.field) || IsPrefabOfNode(edit.field)) continue;
                if (EqualsIgnoreCase(edit.field.name, "Class") != classes) continue;
                writes.push_back(Checked(scene, {edit.field, {edit.text}}));
            }
            WriteFields(scene, label, writes);
        }
        for (const FieldEdit& edit : edits) {
            if (IsNodeName(edit.field)) RenameNode(scene, edit.field.node, edit.text);
            if (IsPrefabOfNode(edit.field)) ChangePrefab(scene, {edit.field.node}, edit.text);
        }
    });
}

void SetItems(SceneDocument& scene, const std::vector<FieldRef>& fields, const std::vector<std::string>& items) {
    std::vector<FieldWrite> writes;
    writes.reserve(fields.size());
    for (const FieldRef& field : fields) writes.push_back(Checked(scene, {field, items, true}));
    if (!fields.empty()) WriteFields(scene, LabelOfSetting("Set", fields.front()), writes);
}

void ResetFields(SceneDocument& scene, const std::vector<FieldRef>& fields) {
    if (fields.empty()) return;
    scene.Group(LabelOfSetting("Reset", fields.front()), [&] {
        for (const FieldRef& field : fields) {
            const SceneNode& node = scene.Tree().At(field.node);
            if (!IsNodeName(field) || node.inherited) continue;
            RenameNode(scene, field.node, node.base != nullptr ? node.base->name.View() : "");
        }
        SceneEdit edit(scene);
        std::set<const XmlAttribute*> done;
        for (const FieldRef& field : fields) {
            const SceneNode& node = edit.tree.At(field.node);
            const XmlElement* holder = node.ElementOf(field.component);
            if (holder == nullptr) continue;
            // These say what an override is an override of.
            if (IsNodeName(field) && (node.inherited || node.base == nullptr || node.base->name != node.data->name))
                continue;
            const bool onComponent = field.component != kNodeItself;
            if (onComponent && field.component < node.InheritedComponents() && EqualsIgnoreCase(field.name, "Class"))
                continue;
            if (done.insert(holder->Attribute(field.name)).second) edit.xml.RemoveAttribute(*holder, field.name);
            if (const XmlElement* list = onComponent ? holder->Child(field.name) : nullptr) edit.Remove(*list);
        }
        edit.Commit("Reset");
        PruneOverrides(scene, fields);
    });
}

} // namespace pinion::editor
