#include "editor/model/files/file_commands.h"
#include "editor/panels/assets_panel.h"
#include "editor/shell/gui.h"
#include "editor/widgets/widgets.h"

// How the Assets panel imports, moves, copies and deletes files, by keys, menus and drags.
namespace pinion::editor {
namespace {

std::string WithoutEndSlash(const std::string& path) { return path.substr(0, path.find_last_not_of('/') + 1); }

} // namespace

RevealAsset AssetsPanel::Revealer() {
    return [this](const std::string& path) {
        selected_ = project::IsFolderOf(editor_.project.Files(), path) ? path + '/' : path;
        for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
            unfolded_.insert(path.substr(0, slash + 1));
        rowsStale_ = scrollsToSelected_ = true;
    };
}

void AssetsPanel::RenameSelected() { AskToMoveAsset(editor_, WithoutEndSlash(selected_), Revealer()); }

void AssetsPanel::DuplicateSelected() {
    editor_.Later([this, path = WithoutEndSlash(selected_)] { Revealer()(DuplicateFile(editor_.project, path)); });
}

void AssetsPanel::DeleteSelected() {
    editor_.Later([this, path = WithoutEndSlash(selected_)] { AskToDeleteAsset(editor_, path); });
}

void AssetsPanel::DrawFileCommands(const std::string& path) {
    selected_ = path;
    if (path.ends_with('/') && MenuEntry("Import Here…")) AskToImport(editor_, WithoutEndSlash(path), Revealer());
    ImGui::Separator();
    if (MenuEntry("Rename or Move…", "F2")) RenameSelected();
    if (MenuEntry("Duplicate", "Ctrl+D")) DuplicateSelected();
    if (MenuEntry("Delete…", "Delete")) DeleteSelected();
}

void AssetsPanel::RunKeys() {
    const bool hasKeys = (editor_.focused == this || editor_.focused == &preview_) && !editor_.gameHasKeyboard;
    if (!hasKeys || ImGui::IsAnyMouseDown() || std::ranges::find(rows_, selected_, &Row::path) == rows_.end()) return;
    if (Shortcut("F2")) RenameSelected();
    if (Shortcut("Ctrl+D")) DuplicateSelected();
    if (Shortcut("Delete")) DeleteSelected();
}

void AssetsPanel::AcceptDrops(const std::string& folder) {
    dropPlaces_.emplace_back(ItemBox(), folder);
    if (!ImGui::BeginDragDropTarget()) return;
    for (const char* kind : {kAssetPayload, kFolderPayload}) {
        const ImGuiPayload* payload = ImGui::GetDragDropPayload();
        if (!payload->IsDataType(kind)) continue;
        const std::string path =
            WithoutEndSlash({static_cast<const char*>(payload->Data), static_cast<size_t>(payload->DataSize)});
        const bool moves = project::FolderPart(path) != folder && !project::IsAtOrUnder(folder, path);
        if (moves && ImGui::AcceptDragDropPayload(kind) != nullptr)
            editor_.Later([this, path, folder] { MoveAsset(editor_, path, folder, Revealer()); });
    }
    ImGui::EndDragDropTarget();
}

void AssetsPanel::FilesDropped(const std::vector<std::string>& paths, Vec2 pixel) {
    std::optional<std::string> folder;
    for (const auto& [box, place] : dropPlaces_) {
        if (visible && !place.empty() && box.Contains(pixel)) folder = place;
    }
    ImportAssets(editor_, paths, folder, Revealer());
    editor_.Show(*this);
}

} // namespace pinion::editor
