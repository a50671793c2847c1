#include "editor/model/scene/node_placing.h"

#include "content/scene_reader.h"
#include "core/text.h"
#include "editor/model/scene/references.h"

namespace pinion::editor {
namespace {

void CheckPrefabsUnder(const SceneDocument& scene, const XmlElement& node) {
    const XmlAttribute* path = node.Attribute("Prefab");
    // One that is missing may yet be made, and is only a problem.
    if (path != nullptr && scene.IsPrefab() && scene.Owner().Assets().TryGet(path->value, &ReadPrefabFile) != nullptr) {
        PrefabFor(scene, path->value);
    }
    for (const XmlElement& child : node.children) CheckPrefabsUnder(scene, child);
}

std::string_view NameGivenBy(const SceneDocument& scene, const XmlElement& node) {
    if (node.Attribute("Name") != nullptr || node.Attribute("Prefab") == nullptr) return Trim(node.Value("Name"));
    const auto prefab = scene.Owner().Assets().TryGet(node.Value("Prefab"), &ReadPrefabFile);
    return prefab != nullptr ? prefab->nodes.front().name.View() : "";
}

// A copy that had to take a new name stands in for the sibling that has its old one.
void PointAtCopies(SceneDocument& scene, const NodeKeys& added, const std::map<NodeKey, NodeKey>& copiesByOriginal) {
    const std::set<NodeKey> isAdded(added.begin(), added.end());
    const SceneTree& tree = scene.Tree();
    Retarget(scene, [&](const SceneNode& holder, size_t, const SceneNode* target) {
        const SceneNode* top = &holder;
        while (top != nullptr && !isAdded.contains(top->key)) top = tree.Parent(*top);
        for (const SceneNode* above = target; top != nullptr && above != nullptr; above = tree.Parent(*above)) {
            const auto copy = copiesByOriginal.find(above->key);
            if (copy != copiesByOriginal.end())
                return tree.Follow(&tree.At(copy->second), tree.PathBetween(above, *target));
        }
        return target;
    });
}

} // namespace

Place PreparePlace(SceneDocument& scene, Place place) {
    const SceneTree& tree = scene.Tree();
    if (place.parent == NodeKey::None && scene.IsPrefab() && !tree.top.empty()) place = {tree.At(tree.top.front()).key};
    if (place.parent != NodeKey::None) WriteOverrides(scene, {{place.parent}});
    return place;
}

size_t IndexOf(const SceneEdit& edit, Place place) {
    const SceneNode* parent = edit.tree.Find(place.parent);
    const SceneNode* before = edit.tree.Find(place.before);
    const std::vector<XmlElement>& elements = edit.ElementOf(parent).children;
    if (before == nullptr || edit.tree.Parent(*before) != parent) return elements.size();
    // A file's own nodes always follow those that it inherits.
    const std::vector<int>& siblings = edit.tree.ChildrenOf(parent);
    for (auto each = std::ranges::lower_bound(siblings, edit.tree.IndexOf(*before)); each != siblings.end(); ++each) {
        const SceneNode& child = edit.tree.At(*each);
        if (!child.inherited && !child.mapObject) return static_cast<size_t>(child.element - elements.data());
    }
    return elements.size();
}

SiblingNames::SiblingNames(const SceneTree& tree, const SceneNode* parent, const SceneNode* except) {
    for (const int index : tree.ChildrenOf(parent)) {
        if (&tree.At(index) != except) siblings_.push_back(tree.At(index).data->name);
    }
}

bool SiblingNames::IsTaken(const std::string& name) {
    constexpr int kMostSearches = 16;
    if (++searches_ > kMostSearches) {
        for (const Name sibling : std::exchange(siblings_, {})) taken_.emplace(sibling.View());
    }
    return taken_.contains(name) || std::ranges::find(siblings_, Name(name)) != siblings_.end();
}

std::string SiblingNames::Take(std::string_view wanted) {
    std::string name(wanted);
    const std::string_view stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    int& number = nextNumbers_.try_emplace(std::string(stem), 2).first->second;
    while (!name.empty() && IsTaken(name)) name = fmt::format("{}{}", stem, number++);
    taken_.insert(name);
    return name;
}

std::string_view CheckNodeName(std::string_view name) {
    name = Trim(name);
    if (name == "." || name == ".." || name.find_first_of("/\\") != std::string_view::npos) {
        Fail("'{}' cannot be a node's name, since it reads as a path", name);
    }
    return name;
}

std::vector<const SceneNode*> Outermost(const SceneTree& tree, const NodeKeys& keys) {
    std::set<const SceneNode*> chosen;
    for (const NodeKey key : keys) chosen.insert(&tree.At(key));
    std::vector<const SceneNode*> outermost;
    for (const SceneNode* node : chosen) {
        if (outermost.empty() || !tree.IsWithin(*node, *outermost.back())) outermost.push_back(node);
    }
    return outermost;
}

void RequireOwn(const SceneNode& node, std::string_view verb) {
    if (node.mapObject) Fail("{} comes from a map, so it can only be {} in Tiled", node.Label(), verb);
    if (node.inherited) Fail("{} comes from a prefab, so it can only be {} there", node.Label(), verb);
}

std::shared_ptr<const ExpandedFile> PrefabFor(const SceneDocument& scene, std::string_view path) {
    std::shared_ptr<const ExpandedFile> prefab = scene.Owner().Assets().Get(path, &ReadPrefabFile);
    const Name own(scene.Path());
    if (prefab->file == own || std::ranges::count(prefab->origins, own, &ExpandedFile::Origin::instanceOf) > 0) {
        Fail("'{}' cannot go inside '{}', which would then include itself", path, scene.Path());
    }
    return prefab;
}

NodeKeys InsertNodes(SceneDocument& scene, std::string_view label,
                     const std::vector<std::pair<Place, std::string>>& nodes) {
    NodeKeys added;
    scene.Group(label, [&] {
        std::vector<Place> places;
        places.reserve(nodes.size());
        for (const auto& node : nodes) places.push_back(PreparePlace(scene, node.first));
        SceneEdit edit(scene);
        std::map<NodeKey, SiblingNames> names;
        std::map<NodeKey, NodeKey> copiesByOriginal;
        for (size_t i = 0; i < nodes.size(); i++) {
            const XmlDocument fragment(nodes[i].second, {});
            CheckPrefabsUnder(scene, fragment.Root());
            std::string text = XmlEditor(fragment).Extract(fragment.Root(), edit.xml.IndentStep());
            const SceneNode* parent = edit.tree.Find(places[i].parent);
            const std::string_view wanted = NameGivenBy(scene, fragment.Root());
            const std::string name = names.try_emplace(places[i].parent, edit.tree, parent).first->second.Take(wanted);
            if (name != wanted) text = WithAttributes(text, {{"Name", name}});
            added.push_back(edit.InsertNode(edit.ElementOf(parent), IndexOf(edit, places[i]), text));
            const SceneNode* original = name != wanted ? edit.tree.Follow(parent, wanted) : nullptr;
            if (original != nullptr) copiesByOriginal.emplace(original->key, added.back());
        }
        edit.Commit(label);
        if (!copiesByOriginal.empty()) PointAtCopies(scene, added, copiesByOriginal);
    });
    return added;
}

float Tidied(float value) { return static_cast<float>(std::round(double{value} * 1e4) / 1e4) + 0.F; }

} // namespace pinion::editor
