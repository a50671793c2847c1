#include "editor/scene/picking.h"
#include "editor/scene/hud_widgets.h"

namespace pinion::editor {
namespace {

// Every shape, and for each node with none, an empty one at its place.
void EachPickableShape(Editor& editor, ScenePicture& picture,
                       FunctionRef<void(const SceneNode&, const NodeShape&)> visit) {
    const World& world = editor.preview.GetWorld();
    const SceneTree& tree = editor.Scene()->Tree();
    std::vector<bool> hasShape(world.SlotCount());
    const auto pass = [&](const NodeShape& shape) {
        hasShape[shape.component->node.index] = true;
        if (const SceneNode* node = tree.Find(editor.preview.KeyOf(shape.component->node))) visit(*node, shape);
    };
    picture.EachShape(pass);
    for (const NodeId node : world.Nodes()) {
        const Component bare{node};
        if (!hasShape[node.index] && world.Alive(node) && !picture.IsHidden(node))
            pass({.component = &bare, .space = {.origin = world.WorldPosition(node)}});
    }
}

NodeKey OwnerOf(const SceneTree& tree, const SceneNode& node) {
    const SceneNode* owner = &node;
    while ((owner->inherited || owner->mapObject) && owner->parent >= 0) owner = tree.Parent(*owner);
    return owner->key;
}

} // namespace

std::vector<PickedNode> NodesAt(Editor& editor, ScenePicture& picture, const SceneCamera& camera, Vec2 pixel) {
    struct Hit {
        bool isPart;
        float area;
        PickedNode node;
    };
    std::vector<Hit> hits;
    const SceneTree& tree = editor.Scene()->Tree();
    const Vec2 view = camera.Visible().Size();
    EachPickableShape(editor, picture, [&](const SceneNode& node, const NodeShape& shape) {
        const float slack = (shape.size == Vec2{} ? 6.F : 2.F) / camera.pixelsPerMetre;
        if (!shape.Contains(camera.ToWorld(pixel), slack)) return;
        if (editor.Current()->marks.Locks(tree, node)) return;
        const Vec2 size = shape.Box().Size();
        const Component* widget = MovesByOffset(shape) ? shape.component : nullptr;
        const bool isBackdrop = shape.role == ShapeRole::Map || node.mapObject ||
                                (shape.widget && shape.widget->fills) || size.x * size.y > view.x * view.y / 2;
        hits.push_back({false, size.x * size.y, {OwnerOf(tree, node), isBackdrop, widget}});
        if (hits.back().node.key != node.key) hits.push_back({true, size.x * size.y, {node.key, isBackdrop, widget}});
    });
    // Of equal ones, the later in the file is drawn on top.
    std::reverse(hits.begin(), hits.end());
    std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return std::pair(hit.isPart, hit.area); });
    std::vector<PickedNode> nodes;
    std::unordered_set<NodeKey> seen;
    for (const Hit& hit : hits) {
        if (seen.insert(hit.node.key).second) nodes.push_back(hit.node);
    }
    return nodes;
}

std::vector<NodeKey> NodesIn(Editor& editor, ScenePicture& picture, const Bounds& box) {
    std::vector<NodeKey> keys;
    EachPickableShape(editor, picture, [&](const SceneNode& node, const NodeShape& shape) {
        const Bounds own = shape.Box();
        const bool counts =
            shape.role == ShapeRole::Map ? own.Joined(box) == box : own.Overlaps(box) && own.Joined(box) != own;
        if (counts && !node.mapObject && !editor.Current()->marks.Locks(editor.Scene()->Tree(), node))
            keys.push_back(OwnerOf(editor.Scene()->Tree(), node));
    });
    return keys;
}

std::optional<Bounds> BoundsOfSelection(Editor& editor, ScenePicture& picture) {
    const SceneTree& tree = editor.Scene()->Tree();
    std::optional<Bounds> bounds;
    std::optional<Bounds> drawn;
    EachPickableShape(editor, picture, [&](const SceneNode& node, const NodeShape& shape) {
        const SceneNode* selected = &node;
        while (!editor.Selected().Empty() && selected != nullptr && !editor.Selected().Has(selected->key))
            selected = tree.Parent(*selected);
        const Bounds box = shape.Box();
        if (selected == nullptr || !IsFinite(box.Size())) return;
        bounds = box.Joined(bounds.value_or(box));
        if (shape.role != ShapeRole::Collider && shape.role != ShapeRole::Area && shape.role != ShapeRole::Screen &&
            shape.size != Vec2{})
            drawn = box.Joined(drawn.value_or(box));
    });
    // Unseen walls often reach far beyond a level.
    const bool isLevel = drawn && editor.Selected().Empty() && Length(drawn->Size()) > 40;
    return isLevel ? drawn : bounds;
}

} // namespace pinion::editor
