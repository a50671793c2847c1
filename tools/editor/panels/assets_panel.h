#pragma once

#include "editor/assets/asset_actions.h"
#include "editor/assets/asset_preview.h"
#include "editor/panels/clip_panel.h"

namespace pinion::editor {

/// The project's files, to open them, to drag them into the scene, and to import, move and delete them.
class AssetsPanel : public EditorPanel {
public:
    AssetsPanel(Editor& editor, ClipPanel& clips, AssetPreview& preview);

    void Update() override { thumbnails_.Update(); }
    void Draw() override;
    void FilesChanged(const std::vector<std::string>& paths) override { thumbnails_.FilesChanged(paths); }
    void FilesDropped(const std::vector<std::string>& paths, Vec2 pixel) override;
    bool TakesEditKeys() const override { return true; }
    bool Busy() const override { return thumbnails_.Busy(); }

private:
    /// A folder that is dragged, which only another folder takes.
    static constexpr const char* kFolderPayload = "PINION_FOLDER";

    struct Row {
        /// A folder's ends in a slash.
        std::string path;
        std::string name;
        int depth = 0;
    };

    void ListRows();
    AssetType TypeOf(const std::string& path);
    void DrawRow(const Row& row);
    void DrawFileMenu(const std::string& path);
    void DrawCreation();
    void OpenAsset(const std::string& path);
    void AskForFile(const char* what, std::string_view folder, std::string_view name, std::string_view extension,
                    void (*create)(EditedProject&, std::string_view));

    // assets_panel_files.cpp
    RevealAsset Revealer();
    void RenameSelected();
    void DuplicateSelected();
    void DeleteSelected();
    void DrawFileCommands(const std::string& path);
    void RunKeys();
    /// Whatever is dropped on the last widget goes into this folder.
    void AcceptDrops(const std::string& folder);

    Editor& editor_;
    ClipPanel& clips_;
    AssetPreview& preview_;
    Thumbnails thumbnails_{editor_};
    /// Each row of the last frame, with its folder.
    std::vector<std::pair<Bounds, std::string>> dropPlaces_;
    std::vector<std::string> files_;
    /// Found when a file is first shown.
    std::map<std::string, AssetType> types_;
    std::set<std::string> unfolded_;
    std::vector<Row> rows_;
    std::string search_;
    std::string selected_;
    uint64_t listedRevision_ = 0;
    bool rowsStale_ = true;
    bool scrollsToSelected_ = false;
};

} // namespace pinion::editor
