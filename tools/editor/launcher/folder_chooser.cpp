#include "editor/launcher/folder_chooser.h"

#include "content/project.h"
#include "core/files.h"
#include "core/text.h"
#include "editor/widgets/widgets.h"
#include "os/paths.h"

#include <filesystem>

namespace pinion::editor {

std::string HomeFolder() {
    const std::string home = os::HomeFolder();
    return home.empty() ? "/" : home;
}

std::string ShortFolder(const std::string& folder) {
    const std::string home = HomeFolder();
    return home != "/" && (folder + '/').starts_with(home + '/') ? '~' + folder.substr(home.size()) : folder;
}

std::string FolderChooser::Chosen() const {
    std::string folder(Trim(typed_));
    if ((folder + '/').starts_with("~/")) folder.replace(0, 1, HomeFolder());
    std::error_code error;
    folder = std::filesystem::absolute(folder.empty() ? "." : folder, error).lexically_normal().string();
    if (folder.ends_with('/') && std::filesystem::path(folder).has_relative_path()) folder.pop_back();
    return folder;
}

void FolderChooser::Enter(const std::string& folder) {
    typed_ = ShortFolder(folder);
    List();
}

void FolderChooser::List() {
    namespace fs = std::filesystem;
    entries_.clear();
    std::error_code error;
    for (fs::directory_iterator each(Chosen(), error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        std::error_code unreadable;
        const std::string name = each->path().filename().string();
        if (!name.starts_with('.') && each->is_directory(unreadable))
            entries_.push_back({name, fs::exists(each->path() / kProjectFile, unreadable)});
        if (listsFiles_ && !IsScratchFile(name) && each->is_regular_file(unreadable))
            entries_.push_back({name, false, true});
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.isFile, ToLower(entry.name)); });
}

void FolderChooser::PickAll() {
    for (const Entry& entry : entries_) {
        if (entry.isFile) picked.insert((std::filesystem::path(Chosen()) / entry.name).string());
    }
}

bool FolderChooser::Draw(float height, bool choosesProjects) {
    const std::filesystem::path here = Chosen();
    if (SearchBox("Folder", typed_, -Em(7.4F))) List();
    ImGui::SameLine();
    if (PushButton("Up", Em(3))) Enter(here.parent_path().string());
    ImGui::SameLine();
    if (PushButton("Home", -1)) Enter(HomeFolder());

    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kField);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {Em(0.5F), Em(0.4F)});
    ImGui::BeginChild("folders", {0, Em(height)}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (entries_.empty()) EmptyHint(listsFiles_ ? "Nothing to list here" : "No folders here");
    Entry clicked;
    for (const Entry& entry : entries_) {
        const std::string path = (here / entry.name).string();
        const char* detail = entry.isProject ? "project" : listsFiles_ && !entry.isFile ? "folder" : "";
        if (!ListRow(entry.name, picked.contains(path), detail)) continue;
        if (!entry.isFile) clicked = entry;
        if (entry.isFile && picked.erase(path) == 0) picked.insert(path);
    }
    if (!clicked.name.empty()) {
        Enter((here / clicked.name).string());
        ImGui::SetScrollY(0);
    }
    ImGui::EndChild();
    return choosesProjects && clicked.isProject;
}

} // namespace pinion::editor
