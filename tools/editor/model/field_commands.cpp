#include "editor/model/field_commands.h"

#include "content/xml_writer.h"
#include "core/text.h"
#include "editor/model/field_rules.h"
#include "editor/model/node_commands.h"

namespace pinion::editor {
namespace {

const XmlElement* HolderOf(const SceneTree& tree, const FieldRef& field) {
    const SceneNode& node = tree.At(field.node);
    return field.component == kNodeItself ? node.element : node.ElementOf(field.component);
}

bool IsNodeName(const FieldRef& field) {
    return field.component == kNodeItself && EqualsIgnoreCase(field.name, "Name");
}

// Items that stay keep their lines, and so their comments.
void WriteList(SceneEdit& edit, const XmlElement& holder, const FieldWrite& write) {
    edit.xml.RemoveAttribute(holder, write.field.name);
    const auto itemText = [](const std::string& item) { return fmt::format("<Item>{}</Item>", EscapeXml(item)); };
    const XmlElement* list = holder.Child(write.field.name);
    if (list == nullptr) {
        std::string items;
        for (const std::string& item : write.items)
            items.append("\n").append(edit.xml.IndentStep()).append(itemText(item));
        return edit.Insert(holder, SIZE_MAX,
                           items.empty() ? EmptyElement(write.field.name, {})
                                         : fmt::format("<{0}>{1}\n</{0}>", write.field.name, items));
    }
    const auto holds = [&](size_t old, size_t now) {
        return list->children[old].Value("Value", list->children[old].text) == write.items[now];
    };
    size_t head = 0;
    size_t oldEnd = list->children.size();
    size_t newEnd = write.items.size();
    while (head < oldEnd && head < newEnd && holds(head, head)) head++;
    for (; head < oldEnd && head < newEnd && holds(oldEnd - 1, newEnd - 1); newEnd--) oldEnd--;
    for (size_t i = head; i < newEnd; i++) edit.Insert(*list, head, itemText(write.items[i]));
    for (size_t i = head; i < oldEnd; i++) edit.Remove(list->children[i]);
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
        // Of two values for one field, the later holds.
        std::map<std::pair<const XmlElement*, std::string>, const FieldWrite*> latest;
        for (const FieldWrite& write : writes)
            latest[{HolderOf(edit.tree, write.field), ToLower(write.field.name)}] = &write;
        for (const FieldWrite& write : writes) {
            const XmlElement& holder = *HolderOf(edit.tree, write.field);
            if (latest.at({&holder, ToLower(write.field.name)}) != &write) continue;
            if (write.isList) {
                WriteList(edit, holder, write);
                continue;
            }
            edit.xml.SetAttribute(holder, write.field.name, write.items.front());
            const XmlElement* list = write.field.component != kNodeItself ? holder.Child(write.field.name) : nullptr;
            if (list != nullptr) edit.Remove(*list);
        }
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
                if (IsNodeName(edit.field) || EqualsIgnoreCase(edit.field.name, "Class") != classes) continue;
                writes.push_back(Checked(scene, {edit.field, {edit.text}}));
            }
            WriteFields(scene, label, writes);
        }
        for (const FieldEdit& edit : edits) {
            if (IsNodeName(edit.field)) RenameNode(scene, edit.field.node, edit.text);
        }
    });
}

void SetField(SceneDocument& scene, const FieldRef& field, std::string_view text) {
    SetFields(scene, {{field, std::string(text)}});
}

void SetItems(SceneDocument& scene, const FieldRef& field, const std::vector<std::string>& items) {
    WriteFields(scene, LabelOfSetting("Set", field), {Checked(scene, {field, items, true})});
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
            const XmlElement* holder = HolderOf(edit.tree, field);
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
