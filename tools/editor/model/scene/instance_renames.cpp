#include "editor/model/scene/instance_renames.h"

#include "editor/model/files/asset_types.h"
#include "editor/model/scene/references.h"

#include <algorithm>

namespace pinion::editor {
namespace {

// An instance may have another map than its prefab, so the objects of maps, which come first, are not counted.
std::span<const int> WrittenChildren(const SceneTree& tree, const SceneNode& node) {
    const auto first = std::ranges::find_if(node.children, [&](int each) { return !tree.At(each).mapObject; });
    return {first, node.children.end()};
}

std::vector<size_t> WayFromTop(const SceneTree& tree, const SceneNode& node) {
    const SceneNode* parent = tree.Parent(node);
    if (parent == nullptr) return {};
    std::vector<size_t> way = WayFromTop(tree, *parent);
    const std::span<const int> siblings = WrittenChildren(tree, *parent);
    way.push_back(static_cast<size_t>(std::ranges::find(siblings, tree.IndexOf(node)) - siblings.begin()));
    return way;
}

// Null when the instance does not take that node's name from its prefab.
const SceneNode* NodeInInstance(const SceneTree& tree, const SceneNode& instance, const std::vector<size_t>& way) {
    if (way.empty()) return instance.element->Attribute("Name") == nullptr ? &instance : nullptr;
    const SceneNode* node = &instance;
    for (const size_t place : way) {
        const std::span<const int> children = WrittenChildren(tree, *node);
        if (place >= children.size()) return nullptr;
        node = &tree.At(children[place]);
    }
    return node->inherited ? node : nullptr;
}

} // namespace

InstanceRenames::InstanceRenames(SceneDocument& prefab) : project_(prefab.Owner()) {
    if (!prefab.IsPrefab() || !prefab.Modified() || !project_.IsProject()) return;
    std::vector<Rename>& renames = renames_[prefab.Path()];
    const SceneTree saved = prefab.SavedTree();
    for (const SceneNode& old : saved.nodes) {
        const SceneNode* now = prefab.Tree().Find(old.key);
        if (now != nullptr && now->data->name != old.data->name && !now->data->name.Empty())
            renames.push_back({WayFromTop(saved, old), old.data->name, now->data->name});
    }
    if (renames.empty()) return;
    for (const std::string& path : project_.Files().List(".xml")) {
        if (SceneDocument* file = path != prefab.Path() ? Open(path) : nullptr) Plan(*file);
    }
}

SceneDocument* InstanceRenames::Open(const std::string& path) {
    if (EditedFile* file = project_.FindOpen(path)) return dynamic_cast<SceneDocument*>(file);
    if (!HoldsNodes(TypeOfAsset(project_.Files(), path))) return nullptr;
    try {
        return opened_.emplace_back(std::make_unique<SceneDocument>(project_, path)).get();
    } catch (const Error&) {
        return nullptr;
    }
}

const std::vector<InstanceRenames::Rename>& InstanceRenames::RenamesIn(const std::string& prefab) {
    const auto [known, isNew] = renames_.try_emplace(prefab);
    if (const SceneDocument* file = isNew ? Open(prefab) : nullptr) {
        const SceneTree saved = file->SavedTree();
        for (const auto& [node, name] : InheritedNames(saved))
            known->second.push_back({WayFromTop(saved, *node), node->data->name, name});
    }
    return known->second;
}

InstanceRenames::NewNames InstanceRenames::InheritedNames(const SceneTree& tree) {
    NewNames names;
    for (const SceneNode& instance : tree.nodes) {
        if (instance.base == nullptr || instance.element == nullptr || instance.element->Attribute("Prefab") == nullptr)
            continue;
        for (const Rename& rename : RenamesIn(std::string(instance.prefab.View()))) {
            const SceneNode* node = NodeInInstance(tree, instance, rename.way);
            if (node != nullptr && node->data->name == rename.from) names[node] = rename.to;
        }
    }
    return names;
}

void InstanceRenames::Plan(SceneDocument& file) {
    const NewNames names = InheritedNames(file.Tree());
    if (names.empty()) return;
    const auto rewrite = [&](const SceneNode& holder, std::string_view path, bool inBinding) {
        std::string renamed;
        for (size_t begin = 0, end = 0; begin < path.size(); begin = end + 1) {
            end = std::min(path.find_first_of("/\\", begin), path.size());
            const std::string_view part = path.substr(begin, end - begin);
            const auto found = names.find(FollowReference(file, holder, path, inBinding, end));
            const bool changes = found != names.end() && !part.empty() && found->first->data->name == part;
            renamed.append(changes ? found->second.View() : part).append(path.substr(end, 1));
        }
        return renamed;
    };
    std::vector<FieldWrite> writes = RewritePaths(file, rewrite);
    // What it inherits is mended where it is written.
    std::erase_if(writes, [&](const FieldWrite& write) {
        const XmlElement* holder = file.Tree().At(write.field.node).ElementOf(write.field.component);
        return holder == nullptr || (!holder->Attribute(write.field.name) && !holder->Child(write.field.name));
    });
    for (const auto& [node, name] : names) {
        if (node->inherited && node->element != nullptr)
            writes.push_back({{node->key, kNodeItself, "Name"}, {std::string(name.View())}});
    }
    const bool openedHere = std::ranges::any_of(opened_, [&](const auto& each) { return each.get() == &file; });
    pending_.push_back({&file, std::make_unique<SceneEdit>(file), openedHere || !file.Modified()});
    pending_.back().edit->Write(writes);
}

std::vector<std::string> InstanceRenames::Apply() {
    std::vector<std::string> changed;
    std::string failure;
    for (const Pending& each : pending_) {
        try {
            if (!each.edit->Commit("Rename from a Prefab")) continue;
            if (each.saves) each.file->EditedFile::Save();
            changed.push_back(each.file->Path());
        } catch (const Error& error) {
            failure =
                fmt::format("the prefab is saved, but {} still has its old names: {}", each.file->Path(), error.what());
        }
    }
    pending_.clear();
    opened_.clear();
    project_.FilesChanged(changed);
    if (!failure.empty()) throw Error(failure);
    return changed;
}

} // namespace pinion::editor
