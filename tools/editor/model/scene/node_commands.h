#pragma once

#include "editor/model/scene/scene_document.h"

// Each command is one undo step. One that cannot be done throws an Error for the user, and changes nothing.
// Node references keep leading to the same nodes. A name that a sibling has already gets a number.
namespace pinion::editor {

using NodeKeys = std::vector<NodeKey>;

/// Where in the tree. In a prefab, the top stands for its one top node.
struct Place {
    NodeKey parent = NodeKey::None;
    /// A child of the parent; None for after the last.
    NodeKey before = NodeKey::None;
};

/// Positions are in the world.
NodeKey AddNode(SceneDocument& scene, Place place, std::string_view name = "Node", std::optional<Vec2> position = {});
NodeKey AddInstance(SceneDocument& scene, Place place, std::string_view prefab, std::optional<Vec2> position = {});
/// `xml` is one <Node>, and `label` names the undo step.
NodeKey AddNodeXml(SceneDocument& scene, std::string_view label, Place place, std::string xml,
                   std::optional<Vec2> position = {});

/// Does what dropping this file on a node means: a prefab gives an instance, a picture a sprite, a map a TileMap, and
/// a script is attached to `place.parent`, or to a new node at the top. Gives the node to select.
NodeKey DropAsset(SceneDocument& scene, Place place, std::string_view path, std::optional<Vec2> position = {});

struct Preset {
    /// Such as "Kill Zone".
    std::string title;
    /// Among the bundled scenes.
    std::string path;
};
/// What Create > Gameplay offers.
std::vector<Preset> ListPresets();
/// Adds a copy of the preset's node, and gives the project the files that it names.
NodeKey AddPreset(SceneDocument& scene, Place place, const Preset& preset, std::optional<Vec2> position = {});

void RenameNode(SceneDocument& scene, NodeKey node, std::string_view name);
/// Reparents and reorders. The nodes stay where they are in the world, and their comments go with them.
void MoveNodes(SceneDocument& scene, const NodeKeys& nodes, Place place);
void DeleteNodes(SceneDocument& scene, const NodeKeys& nodes);
/// Gives the copies, each of which follows its original.
NodeKeys DuplicateNodes(SceneDocument& scene, const NodeKeys& nodes);
/// Their XML, for the clipboard.
std::string CopyNodes(const SceneDocument& scene, const NodeKeys& nodes);
/// Takes <Node> elements, or a whole scene or prefab.
NodeKeys PasteNodes(SceneDocument& scene, Place place, std::string_view xml);
/// Writes the node to a new file, and leaves an instance of that in its place.
void MakePrefab(SceneDocument& scene, NodeKey node, std::string_view path);
/// Makes instances of another prefab of them. They keep their names, what was added to them, and the overrides that
/// still apply.
void ChangePrefab(SceneDocument& scene, const NodeKeys& nodes, std::string_view path);

} // namespace pinion::editor
