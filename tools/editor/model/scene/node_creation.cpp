#include "core/parse.h"
#include "editor/model/files/asset_types.h"
#include "editor/model/scene/node_placing.h"
#include "sim/migration/bundled.h"

// The commands of node_commands.h that make new nodes.
namespace pinion::editor {
namespace {

NodeKey AddNodeForFile(SceneDocument& scene, Place place, std::string_view path, std::optional<Vec2> position,
                       std::string_view type, const std::string& field) {
    NodeKey added = NodeKey::None;
    scene.Group(fmt::format("Add {}", NameForAsset(path)), [&] {
        added = AddNode(scene, place, NameForAsset(path), position);
        AddComponent(scene, {added}, type, {{field, std::string(path)}});
    });
    return added;
}

// A file that the project has under that name is the user's, and stays.
void CopyPresetFiles(SceneDocument& scene, const Folder& bundled, const XmlElement& element) {
    EditedProject& project = scene.Owner();
    const Description* type = project.Types().FindComponent(element.name);
    for (const XmlAttribute& attribute : element.attributes) {
        const Field* field = type != nullptr ? type->FindField(attribute.name) : nullptr;
        if (field == nullptr || field->asset == AssetKind::None || project.Files().Exists(attribute.value)) continue;
        const std::string bytes = bundled.Read(attribute.value);
        if (attribute.value.ends_with(".xml")) {
            CreateContentFile(project, attribute.value, bytes);
        } else {
            WriteFileAtomically(project.Files().FullPath(attribute.value), bytes);
            project.FilesChanged({attribute.value});
        }
        scene.NoteMade(attribute.value);
    }
    for (const XmlElement& child : element.children) CopyPresetFiles(scene, bundled, child);
}

} // namespace

NodeKey AddNodeXml(SceneDocument& scene, std::string_view label, Place place, std::string xml,
                   std::optional<Vec2> position) {
    NodeKey added = NodeKey::None;
    scene.Group(label, [&] {
        place = PreparePlace(scene, place);
        if (position) {
            const SceneTree& tree = scene.Tree();
            const Vec2 local = Tidied(tree.WorldTransform(tree.Find(place.parent)).Inverse().Point(*position));
            const bool isInstance = XmlDocument(xml, {}).Root().Attribute("Prefab") != nullptr;
            if (local != Vec2{} || isInstance) xml = WithAttributes(xml, {{"Position", FormatVec2(local)}});
        }
        added = InsertNodes(scene, label, {{place, xml}}).front();
    });
    return added;
}

NodeKey AddNode(SceneDocument& scene, Place place, std::string_view name, std::optional<Vec2> position) {
    return AddNodeXml(scene, "Add Node", place, WithAttributes("<Node/>", {{"Name", std::string(CheckNodeName(name))}}),
                      position);
}

NodeKey AddInstance(SceneDocument& scene, Place place, std::string_view prefab, std::optional<Vec2> position) {
    const std::string path(PrefabFor(scene, prefab)->file.View());
    return AddNodeXml(scene, fmt::format("Add {}", NameForAsset(path)), place, EmptyElement("Node", {{"Prefab", path}}),
                      position);
}

NodeKey DropAsset(SceneDocument& scene, Place place, std::string_view path, std::optional<Vec2> position) {
    switch (TypeOfAsset(scene.Owner().Files(), path)) {
    case AssetType::Prefab: return AddInstance(scene, place, path, position);
    case AssetType::Texture: return AddNodeForFile(scene, place, path, position, "SpriteRenderer", "Texture");
    case AssetType::Map: return AddNodeForFile(scene, place, path, position, "TileMap", "Source");
    case AssetType::Script: break;
    default: Fail("'{}' cannot go into a scene; a prefab, a picture, a map or a script can", path);
    }
    NodeKey node = place.parent;
    scene.Group("Attach Script", [&] {
        if (node == NodeKey::None) node = AddNode(scene, place, NameForAsset(path), position);
        AttachScript(scene, {node}, path);
    });
    return node;
}

std::vector<Preset> ListPresets() {
    return {{"Pickup", "presets/pickup.xml"},
            {"Kill Zone", "presets/kill_zone.xml"},
            {"Checkpoint", "presets/checkpoint.xml"},
            {"Moving Platform", "presets/moving_platform.xml"},
            {"Enemy", "presets/enemy.xml"},
            {"Top-down Character", "presets/top_down_character.xml"},
            {"Platformer Character", "presets/platformer_character.xml"}};
}

NodeKey AddPreset(SceneDocument& scene, Place place, const Preset& preset, std::optional<Vec2> position) {
    const Folder bundled = BundledFolder("scenes");
    const XmlDocument file(bundled.Read(preset.path), Name(preset.path));
    const XmlElement* node = file.Root().Child("Node");
    if (node == nullptr) Fail("'{}' is not a prefab", preset.path);
    const std::string label = fmt::format("Add {}", preset.title);
    NodeKey added = NodeKey::None;
    scene.Group(label, [&] {
        CopyPresetFiles(scene, bundled, *node);
        added = AddNodeXml(scene, label, place, XmlEditor(file).Extract(*node), position);
    });
    return added;
}

} // namespace pinion::editor
