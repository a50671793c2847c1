#include "editor/model/scene/view_state.h"

#include "content/xml_reading.h"
#include "content/xml_writer.h"
#include "core/parse.h"
#include "editor/model/files/state_folder.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace pinion::editor {

void NodeMarks::Toggle(std::set<NodeKey>& marked, const std::vector<NodeKey>& nodes) {
    if (std::ranges::all_of(nodes, [&](NodeKey key) { return marked.contains(key); })) {
        for (const NodeKey key : nodes) marked.erase(key);
    } else {
        marked.insert(nodes.begin(), nodes.end());
    }
    revision++;
}

bool NodeMarks::Covers(const std::set<NodeKey>& marked, const SceneTree& tree, const SceneNode& node) {
    const SceneNode* above = marked.empty() ? nullptr : &node;
    while (above != nullptr && !marked.contains(above->key)) above = tree.Parent(*above);
    return above != nullptr;
}

ViewState::ViewState(const std::string& projectRoot) : file_(StatePathOf("views", projectRoot)) {
    try {
        Read();
    } catch (const Error&) {
        gridPixels_ = 0;
        scenes_.clear();
    }
}

void ViewState::Read() {
    const XmlDocument document(ReadFile(file_), Name(file_));
    CheckRoot(document.Root(), "EditorView", 1);
    gridPixels_ = static_cast<int>(ParseInteger(document.Root().Value("GridPixels", "0"), 0, 4096));
    for (const XmlElement& mark : document.Root().children) {
        const std::string_view text = mark.Value("Node");
        uint64_t key = 0;
        std::from_chars(text.data(), text.data() + text.size(), key, 16);
        StoredMarks& marks = scenes_[std::string(mark.Value("Scene"))];
        (mark.Is("Hidden") ? marks.hidden : marks.locked).insert(key);
    }
}

void ViewState::Write() const {
    try {
        XmlWriter xml;
        xml.Open("EditorView").Attribute("Version", "1").Attribute("GridPixels", std::to_string(gridPixels_));
        const auto write = [&](std::string_view mark, const std::string& scene, const std::set<uint64_t>& keys) {
            for (const uint64_t key : keys)
                xml.Open(mark).Attribute("Scene", scene).Attribute("Node", fmt::format("{:x}", key)).Close();
        };
        for (const auto& [scene, marks] : scenes_) {
            write("Hidden", scene, marks.hidden);
            write("Locked", scene, marks.locked);
        }
        WriteFileAtomically(file_, xml.Close().Result());
    } catch (const Error&) {
        return;
    }
}

void ViewState::SetGridPixels(int pixels) {
    if (std::exchange(gridPixels_, pixels) != pixels) Write();
}

void ViewState::Follow(const SceneDocument& scene, NodeMarks& marks) {
    StoredMarks& stored = scenes_[scene.Path()];
    const SceneTree& tree = scene.Tree();
    if (marks.revision == 0) {
        marks.revision++;
        for (const SceneNode& node : tree.nodes) {
            if (stored.hidden.contains(node.data->key)) marks.hidden.insert(node.key);
            if (stored.locked.contains(node.data->key)) marks.locked.insert(node.key);
        }
        return;
    }
    const auto lasting = [&](const std::set<NodeKey>& marked) {
        std::set<uint64_t> keys;
        for (const NodeKey key : marked) {
            if (const SceneNode* node = tree.Find(key)) keys.insert(node->data->key);
        }
        return keys;
    };
    const StoredMarks now{lasting(marks.hidden), lasting(marks.locked)};
    if (std::exchange(stored, now) != now) Write();
}

} // namespace pinion::editor
