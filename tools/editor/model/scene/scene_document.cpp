#include "editor/model/scene/scene_document.h"

#include "content/template_fields.h"
#include "editor/model/scene/instance_renames.h"

namespace pinion::editor {
namespace {

// For each <Node> element, a hash of its path, with its ordinal among siblings of one name.
void ListElementPaths(const XmlElement& parent, uint64_t parentPath, std::vector<uint64_t>& paths) {
    std::unordered_map<std::string_view, uint64_t> ordinals;
    for (const XmlElement& child : parent.children) {
        if (!child.Is("Node")) continue;
        const std::string_view name = child.Value("Name", child.Value("Prefab"));
        paths.push_back(ChildKey(parentPath, Name(name), ordinals[name]++));
        ListElementPaths(child, paths.back(), paths);
    }
}

} // namespace

SceneDocument::SceneDocument(EditedProject& project, std::string_view path) : EditedFile(project, path) {
    AdoptFirst();
    // A file that passes a limit is refused here.
    tree_ = Expand(Xml(), *Now().keys);
    treeXml_ = Xml();
    treeRevision_ = Revision();
}

EditedFile::State SceneDocument::Adopt(XmlDocument xml) {
    const XmlElement& root = xml.Root();
    if (!root.Is("Scene") && !root.Is("Prefab")) {
        FailAt(root.position, "this is no scene or prefab: it starts with <{}>", root.name);
    }
    std::unordered_map<uint64_t, uint64_t> keysByPath;
    std::vector<uint64_t> keys;
    if (Now().keys != nullptr) {
        ListElementPaths(Xml().Root(), 0, keys);
        for (size_t i = 0; i < keys.size(); i++) keysByPath[keys[i]] = (*Now().keys)[i];
        keys.clear();
    }
    ListElementPaths(root, 0, keys);
    for (uint64_t& key : keys) {
        const auto known = keysByPath.find(key);
        key = known != keysByPath.end() ? known->second : nextKey_++;
    }
    return {std::move(xml), std::make_shared<const std::vector<uint64_t>>(std::move(keys))};
}

SceneTree SceneDocument::Expand(const XmlDocument& xml, const std::vector<uint64_t>& keys) const {
    const std::pair assets(Owner().Revision(), Owner().Assets().Generation());
    std::optional<EarlierTree> earlier;
    if (std::exchange(treeAssets_, assets) == assets && treeXml_ && treeXml_->File() == xml.File())
        earlier = {std::exchange(tree_, {}), *treeXml_};
    treeRevision_ = 0;
    return ExpandScene(Owner().Assets(), xml, keys, std::move(earlier));
}

const SceneTree& SceneDocument::Tree() const {
    if (treeRevision_ == Revision()) return tree_;
    try {
        tree_ = Expand(Xml(), *Now().keys);
    } catch (const Error&) {
        // A change on disk took it past a limit. The check says so, and the text is safe.
        tree_ = {};
    }
    treeXml_ = Xml();
    treeRevision_ = Revision();
    return tree_;
}

SceneTree SceneDocument::SavedTree() const {
    const std::optional<State>& saved = Unedited();
    return saved ? ExpandScene(Owner().Assets(), saved->xml, *saved->keys) : SceneTree{};
}

std::vector<std::string> SceneDocument::Save() {
    const UnsavedFiles clips = SavedAlong();
    InstanceRenames renames(*this);
    EditedFile::Save();
    std::vector<std::string> changed = renames.Apply();
    for (std::string& path : clips_.Write(*this, clips)) changed.push_back(std::move(path));
    return changed;
}

void CreateScene(EditedProject& project, std::string_view path) {
    CreateContentFile(project, path, "<Scene Version=\"1\">\n</Scene>\n");
}

} // namespace pinion::editor
