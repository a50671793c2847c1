#pragma once

#include "editor/model/scene/scene_document.h"

// Each command is one undo step. One that cannot be done throws an Error for the user, and changes nothing.
// Inside a prefab's instance they write overrides. Names are taken in any letter case.
namespace pinion::editor {

struct FieldRef {
    NodeKey node = NodeKey::None;
    /// An index into the components of SceneNode::data.
    int component = kNodeItself;
    /// A field, or a script's export.
    std::string name = {};
};

struct FieldEdit {
    FieldRef field;
    /// As a file spells it: see FormatValue. A node is given by its path: see SceneTree::PathBetween.
    std::string text;
};

/// Any number of fields, of any nodes, for the cost of one.
void SetFields(SceneDocument& scene, const std::vector<FieldEdit>& edits);
/// For exported arrays.
void SetItems(SceneDocument& scene, const std::vector<FieldRef>& fields, const std::vector<std::string>& items);
/// Takes out what this file says, which leaves the prefab's value or the default. Also takes an unknown field.
void ResetFields(SceneDocument& scene, const std::vector<FieldRef>& fields);

using NamedValues = std::vector<std::pair<std::string, std::string>>;

/// Adds it to each node, with the components that it requires. A shader's uniform is a Uniform with a Name.
void AddComponent(SceneDocument& scene, const std::vector<NodeKey>& nodes, std::string_view type,
                  const NamedValues& values = {});
/// The components that AddComponent would add to this node besides.
std::vector<const Description*> ComesAlong(const SceneNode& node, const Description& type);
/// The values with which the node gets a component that its others require, where no element makes that.
NamedValues ValuesBroughtAlong(const SceneNode& node, const Description& type);
/// Takes a class, or a script file that declares one.
void AttachScript(SceneDocument& scene, const std::vector<NodeKey>& nodes, std::string_view classOrFile);
/// Refuses one that comes from a prefab, or that another requires.
void RemoveComponents(SceneDocument& scene, const std::vector<FieldRef>& components);
/// Removes the node's elements of this name, which is no component's.
void RemoveUnknownComponent(SceneDocument& scene, NodeKey node, std::string_view name);

} // namespace pinion::editor
