#pragma once

#include "editor/model/tree/scene_tree.h"

namespace pinion::editor {

class SceneDocument;

/// Keeps the node paths in clips and controllers leading to the same nodes while those are renamed and moved. The
/// files are written when the scene is, so that they always agree on disk, and Undo has nothing to take back.
class ClipPaths {
public:
    /// Before nodes are renamed or moved: notes where each path leads.
    void Note(const SceneDocument& scene);
    /// The clips and controllers as the scene now needs them. One path stays if another Animator still needs it.
    const UnsavedFiles& Mended(const SceneDocument& scene);
    /// Writes those, after the scene has been saved. An open one is saved too, unless it has edits of its own.
    std::vector<std::string> Write(const SceneDocument& scene, const UnsavedFiles& mended);

private:
    struct Ends {
        NodeKey start;
        NodeKey target;
    };
    /// By the Animator's node, the path to where this one starts, and the path itself.
    std::map<std::tuple<NodeKey, std::string, std::string>, Ends> targets_;
    UnsavedFiles mended_;
    /// The sum of the open files' revisions that `mended_` is for.
    uint64_t revisions_ = 0;
};

} // namespace pinion::editor
