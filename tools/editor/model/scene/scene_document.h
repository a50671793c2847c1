#pragma once

#include "editor/model/files/edited_file.h"
#include "editor/model/scene/clip_paths.h"

namespace pinion::editor {

class SceneEdit;

/// A scene or a prefab that is open for editing. The commands are in node_commands.h and field_commands.h.
class SceneDocument : public EditedFile {
public:
    /// Throws an Error if the file is missing, is not well-formed, or is no scene or prefab. All else opens.
    SceneDocument(EditedProject& project, std::string_view path);

    bool IsPrefab() const { return Xml().Root().Is("Prefab"); }
    /// Good until Revision() changes.
    const SceneTree& Tree() const;
    /// As other files see it: without the edits since it was read or saved. Good until it is read or saved again.
    SceneTree SavedTree() const;
    /// The nodes of a prefab that were renamed get their new names in the files that use it too, and clips follow
    /// the nodes that they animate.
    std::vector<std::string> Save() override;
    UnsavedFiles SavedAlong() const override { return clips_.Mended(*this); }
    /// Before nodes are renamed or moved.
    void NoteClipPaths() { clips_.Note(*this); }

private:
    friend class SceneEdit;

    State Adopt(XmlDocument xml) override;
    /// The tree for a new text. It uses up the present one, even when it throws.
    SceneTree Expand(const XmlDocument& xml, const std::vector<uint64_t>& keys) const;

    uint64_t nextKey_ = 1;
    mutable ClipPaths clips_;
    mutable SceneTree tree_;
    /// Keeps the tree's elements alive.
    mutable std::optional<XmlDocument> treeXml_;
    mutable uint64_t treeRevision_ = 0;
    /// Of the project's assets, when the tree was made.
    mutable std::pair<uint64_t, uint32_t> treeAssets_;
};

/// Writes an empty scene. Refuses to replace a file.
void CreateScene(EditedProject& project, std::string_view path);

} // namespace pinion::editor
