#pragma once

#include "editor/model/scene/scene_document.h"

#include <map>
#include <set>
#include <string>

namespace pinion::editor {

/// The nodes of an open scene that the user has hidden or locked. Each mark also holds for the nodes under it.
struct NodeMarks {
    bool Hides(const SceneTree& tree, const SceneNode& node) const { return Covers(hidden, tree, node); }
    bool Locks(const SceneTree& tree, const SceneNode& node) const { return Covers(locked, tree, node); }
    /// Marks them all, unless all are marked already. `marked` is one of the two sets.
    void Toggle(std::set<NodeKey>& marked, const std::vector<NodeKey>& nodes);

    std::set<NodeKey> hidden;
    std::set<NodeKey> locked;
    /// Rises with each change. It is 0 until ViewState has filled them.
    uint64_t revision = 0;

private:
    static bool Covers(const std::set<NodeKey>& marked, const SceneTree& tree, const SceneNode& node);
};

/// How one user looks at one project. It is kept in the state folder, so that it never reaches the project's files.
/// It holds no work: a file that is damaged or newer is ignored, and so is a failure to write it.
class ViewState {
public:
    explicit ViewState(const std::string& projectRoot);

    /// The step of the grid in the art's pixels, or 0 for the user's step in metres.
    int GridPixels() const { return gridPixels_; }
    void SetGridPixels(int pixels);

    /// Fills the marks of a scene that was just opened, and later remembers them. Call it after any change of either.
    void Follow(const SceneDocument& scene, NodeMarks& marks);

private:
    /// Nodes go by NodeTemplate::key, which stands for their paths.
    struct StoredMarks {
        std::set<uint64_t> hidden;
        std::set<uint64_t> locked;

        bool operator==(const StoredMarks&) const = default;
    };

    void Read();
    void Write() const;

    std::string file_;
    int gridPixels_ = 0;
    std::map<std::string, StoredMarks> scenes_;
};

} // namespace pinion::editor
