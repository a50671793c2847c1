#include "editor/model/scene/node_commands.h"

#include "core/parse.h"
#include "core/text.h"
#include "editor/model/scene/node_placing.h"
#include "editor/model/scene/references.h"

// The commands that rearrange nodes. Those that make new ones are in node_creation.cpp.
namespace pinion::editor {
namespace {

void RequireBelowPrefabTop(const SceneDocument& scene, const SceneNode& node, std::string_view verb) {
    RequireOwn(node, verb);
    if (scene.IsPrefab() && node.parent < 0 && scene.Tree().top.size() == 1) {
        Fail("a prefab has exactly one node at its top, so {} cannot be {}", node.Label(), verb);
    }
}

// The attributes that keep it where it is in the world. An empty value is one that need not be written.
NamedValues PoseUnder(const SceneTree& tree, const SceneNode& node, const SceneNode* parent) {
    const Transform from = tree.WorldTransform(tree.Parent(node));
    const Transform to = tree.WorldTransform(parent);
    if (from == to) return {};
    const Transform local = to.Inverse() * tree.WorldTransform(&node);
    const NodeTemplate plain;
    const NodeTemplate& unset = node.base != nullptr ? *node.base : plain;
    NamedValues pose;
    const auto put = [&]<class T>(const char* name, T value, T NodeTemplate::*member) {
        if (value == node.data->*member) return;
        pose.emplace_back(name, value == unset.*member ? "" : FormatValue(TypeOf<T>(), value));
    };
    put("Position", Tidied(local.origin), &NodeTemplate::position);
    if (from.axisX == to.axisX && from.axisY == to.axisY) return pose;
    put("Rotation", Tidied(local.Rotation()), &NodeTemplate::rotation);
    put("Scale", Tidied(local.Scale()), &NodeTemplate::scale);
    return pose;
}

std::vector<FieldRef> ParentsOf(const SceneTree& tree, const NodeKeys& nodes) {
    std::vector<FieldRef> parents;
    for (const NodeKey key : nodes) {
        if (const SceneNode* parent = tree.Parent(tree.At(key))) parents.push_back({parent->key});
    }
    return parents;
}

} // namespace

void RenameNode(SceneDocument& scene, NodeKey node, std::string_view name) {
    KeepingReferences(scene, "Rename", [&] {
        SceneEdit edit(scene);
        const SceneNode& renamed = edit.tree.At(node);
        if (renamed.data->name == CheckNodeName(name)) return;
        RequireOwn(renamed, "renamed");
        const std::string unique = SiblingNames(edit.tree, edit.tree.Parent(renamed), &renamed).Take(Trim(name));
        if (unique.empty() && renamed.base == nullptr) {
            edit.xml.RemoveAttribute(*renamed.element, "Name");
        } else if (renamed.element->Attribute("Name") == nullptr) {
            edit.xml.AddAttribute(*renamed.element, "Name", unique, true);
        } else {
            edit.xml.SetAttribute(*renamed.element, "Name", unique);
        }
        edit.Commit("Rename");
    });
}

void MoveNodes(SceneDocument& scene, const NodeKeys& nodes, Place place) {
    KeepingReferences(scene, "Move", [&] {
        const std::vector<FieldRef> left = ParentsOf(scene.Tree(), nodes);
        place = PreparePlace(scene, place);
        SceneEdit edit(scene);
        const SceneNode* parent = edit.tree.Find(place.parent);
        const size_t index = IndexOf(edit, place);
        SiblingNames names(edit.tree, parent);
        for (const SceneNode* node : Outermost(edit.tree, nodes)) {
            RequireBelowPrefabTop(scene, *node, "moved");
            if (parent != nullptr && edit.tree.IsWithin(*parent, *node))
                Fail("{} cannot be moved into itself", node->Label());
            NamedValues changes = PoseUnder(edit.tree, *node, parent);
            if (edit.tree.Parent(*node) != parent) {
                const std::string name = names.Take(node->data->name.View());
                if (node->data->name != name) changes.emplace_back("Name", name);
            }
            edit.InsertNode(edit.ElementOf(parent), index, WithAttributes(edit.Lift(*node), changes), node->element);
        }
        edit.Commit("Move");
        PruneOverrides(scene, left);
    });
}

void DeleteNodes(SceneDocument& scene, const NodeKeys& nodes) {
    scene.Group("Delete", [&] {
        SceneEdit edit(scene);
        const std::vector<FieldRef> left = ParentsOf(edit.tree, nodes);
        for (const SceneNode* node : Outermost(edit.tree, nodes)) {
            RequireBelowPrefabTop(scene, *node, "deleted");
            edit.Remove(*node->element);
        }
        edit.Commit("Delete");
        PruneOverrides(scene, left);
    });
}

NodeKeys DuplicateNodes(SceneDocument& scene, const NodeKeys& nodes) {
    const SceneEdit source(scene);
    const SceneTree& tree = source.tree;
    std::vector<std::pair<Place, std::string>> copies;
    for (const SceneNode* node : Outermost(tree, nodes)) {
        RequireBelowPrefabTop(scene, *node, "duplicated");
        const SceneNode* parent = tree.Parent(*node);
        const std::vector<int>& siblings = tree.ChildrenOf(parent);
        const auto next = std::ranges::upper_bound(siblings, tree.IndexOf(*node));
        const Place place{parent != nullptr ? parent->key : NodeKey::None,
                          next != siblings.end() ? tree.At(*next).key : NodeKey::None};
        copies.emplace_back(place, source.xml.Extract(*node->element));
    }
    return InsertNodes(scene, "Duplicate", copies);
}

std::string CopyNodes(const SceneDocument& scene, const NodeKeys& nodes) {
    const XmlEditor source(scene.Xml());
    std::string text;
    for (const SceneNode* node : Outermost(scene.Tree(), nodes)) {
        RequireOwn(*node, "copied");
        text.append(source.Extract(*node->element)).append("\n");
    }
    return text;
}

NodeKeys PasteNodes(SceneDocument& scene, Place place, std::string_view xml) {
    xml = Trim(xml);
    if (xml.starts_with("<?xml")) xml.remove_prefix(std::min(xml.find('>'), xml.size() - 1) + 1);
    std::optional<XmlDocument> pasted;
    try {
        pasted.emplace(fmt::format("<Clipboard>\n{}\n</Clipboard>", xml), Name());
    } catch (const Error& error) {
        Fail("the clipboard holds no nodes: {}", error.what());
    }
    const XmlElement* holder = &pasted->Root();
    if (holder->children.size() == 1 && !holder->children.front().Is("Node")) holder = &holder->children.front();
    const XmlEditor source(*pasted);
    std::vector<std::pair<Place, std::string>> nodes;
    for (const XmlElement& element : holder->children) {
        if (!element.Is("Node")) Fail("the clipboard holds <{}>, and only nodes can be pasted", element.name);
        nodes.emplace_back(place, source.Extract(element));
    }
    if (nodes.empty()) Fail("the clipboard holds no nodes");
    return InsertNodes(scene, "Paste", nodes);
}

void MakePrefab(SceneDocument& scene, NodeKey node, std::string_view path) {
    const SceneNode& source = scene.Tree().At(node);
    RequireOwn(source, "made a prefab");
    NamedValues instance = {{"Prefab", NormalizePath(path)}};
    // The name is repeated so that references to the instance outlast a rename in the prefab.
    if (!source.data->name.Empty()) instance.emplace(instance.begin(), "Name", source.Label());
    if (source.data->position != Vec2{}) instance.emplace_back("Position", FormatVec2(source.data->position));

    const XmlDocument empty("<Prefab Version=\"1\">\n</Prefab>\n", {});
    XmlEditor file(empty);
    const std::string text = XmlEditor(scene.Xml()).Extract(*source.element, file.IndentStep());
    const bool moved = source.base != nullptr && source.base->position != Vec2{};
    file.Insert(empty.Root(), 0, WithAttributes(text, {{"Position", moved ? "0 0" : ""}}));
    const XmlDocument prefab = file.Apply();
    // A prefab with an error gives no nodes at all, so its instance would lose what is right with it too.
    Library trial(scene.Owner().Files(), scene.Owner().Types(), scene.Owner().Open().diagnostics);
    trial.unsaved[NormalizePath(path)] = migration::Stamped(prefab, migration::ProjectSteps(trial)->newest).Bytes();
    try {
        trial.GetPrefab(path);
    } catch (const Error& error) {
        Fail("{} cannot be made a prefab until this is mended: {}", source.Label(), error.what());
    }
    scene.Group("Make Prefab", [&] {
        CreateContentFile(scene.Owner(), path, prefab.Text());
        scene.NoteMade(path);
        SceneEdit edit(scene);
        const SceneNode& replaced = edit.tree.At(node);
        const XmlElement& parent = edit.ElementOf(edit.tree.Parent(replaced));
        edit.InsertNode(parent, static_cast<size_t>(replaced.element - parent.children.data()),
                        EmptyElement("Node", instance), replaced.element);
        edit.Remove(*replaced.element);
        edit.Commit("Make Prefab");
    });
}

} // namespace pinion::editor
