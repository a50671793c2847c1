#include "editor/scene_preview.h"

#include "core/parse.h"
#include "reflect/describer.h"
#include "view/ui/label.h"
#include "world/instantiate.h"
#include "world/node_fields.h"

namespace pinion::editor {

ScenePreview::ScenePreview(EditedProject& project) : project_(project), renderer_(project.Assets(), rendering_) {
    Follow(nullptr);
}

void ScenePreview::Follow(const SceneDocument* scene) {
    const uint64_t revision = scene != nullptr ? scene->Revision() : 0;
    if (!stale_ && scene == scene_ && revision == sceneRevision_ && project_.Revision() == projectRevision_) return;
    stale_ = false;
    scene_ = scene;
    sceneRevision_ = revision;
    projectRevision_ = project_.Revision();
    version_++;
    builds_++;
    nodes_.clear();
    keys_.clear();
    world_ = std::make_unique<World>(project_.Types(), project_.Settings().Settings());
    world_->Provide<Library>(&project_.Assets());
    world_->Provide<PrefabSource>(&project_.Assets());
    if (scene == nullptr) return;
    const SceneTree& tree = scene->Tree();
    Instantiate(*world_, tree.expanded, {.detached = true});
    // No time passes here, so they would stay blank.
    for (Label& label : world_->Each<Label>()) label.revealDone = true;
    // Nodes that components made for themselves come after the file's.
    nodes_ = world_->Nodes();
    nodes_.resize(tree.nodes.size());
    keys_.resize(world_->SlotCount());
    for (size_t i = 0; i < nodes_.size(); i++) keys_[nodes_[i].index] = tree.nodes[i].key;
}

NodeId ScenePreview::NodeOf(NodeKey key) const {
    if (scene_ == nullptr || scene_->Revision() != sceneRevision_) return {};
    const SceneTree& tree = scene_->Tree();
    const auto found = tree.indices.find(key);
    const auto index = found != tree.indices.end() ? static_cast<size_t>(found->second) : nodes_.size();
    return index < nodes_.size() && world_->Alive(nodes_[index]) ? nodes_[index] : NodeId{};
}

NodeKey ScenePreview::KeyOf(NodeId node) const { return node.index < keys_.size() ? keys_[node.index] : NodeKey::None; }

void* ScenePreview::ComponentOf(NodeKey key, int component) const {
    const NodeId node = NodeOf(key);
    if (!node) return nullptr;
    const std::vector<ComponentTemplate>& components = scene_->Tree().At(key).data->components;
    if (component < 0 || component >= std::ssize(components)) return nullptr;
    const Description* type = components[static_cast<size_t>(component)].type;
    const auto ordinal =
        std::ranges::count(components.begin(), components.begin() + component, type, &ComponentTemplate::type);
    return world_->StoreOf(*type).Find(node, static_cast<uint32_t>(ordinal));
}

void ScenePreview::PoseWith(const FieldRef& target, FunctionRef<void(const Field&, void*)> set) {
    NodeFields own{{NodeOf(target.node)}};
    void* object = target.component == kNodeItself ? &own : ComponentOf(target.node, target.component);
    if (!own.node || object == nullptr) return;
    const Description& type = object == &own ? DescriptionOf<NodeFields>()
                                             : *scene_->Tree().At(target.node).ComponentAt(target.component).type;
    const Field* field = type.FindField(target.name);
    if (field == nullptr) return;
    try {
        set(*field, object);
        version_++;
    } catch (const Error&) {
        // The command that ends the drag says what is wrong.
    }
}

void ScenePreview::Pose(const FieldRef& target, const Value& value) {
    PoseWith(target, [&](const Field& field, void* object) { world_->SetField(field, object, value); });
}

void ScenePreview::Pose(const FieldEdit& edit) {
    PoseWith(edit.field, [&](const Field& field, void* object) {
        if (field.type.kind == Kind::Points) {
            world_->SetField(field, object, ParsePoints(edit.text));
        } else {
            world_->SetField(field, object, ParseValue(field.type, edit.text));
        }
    });
}

} // namespace pinion::editor
