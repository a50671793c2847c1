#include "editor/assets/asset_actions.h"

#include "editor/launcher/folder_chooser.h"
#include "editor/model/files/file_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/widgets.h"
#include "project/reference_mending.h"

namespace pinion::editor {
namespace {

void RequireStopped(const Editor& editor) {
    if (editor.playing) Fail("stop the game first, since it is using the files");
}

std::string CountOfFiles(size_t count) { return fmt::format("{} file{}", count, count == 1 ? "" : "s"); }

} // namespace

void ImportAssets(Editor& editor, const std::vector<std::string>& sources, const std::optional<std::string>& folder,
                  const RevealAsset& reveal) {
    const std::vector<std::string> paths = ImportFiles(editor.project, sources, folder);
    for (auto path = paths.rbegin(); path != paths.rend(); ++path) reveal(*path);
    editor.Say(paths.size() == 1 ? fmt::format("Imported {}", paths[0])
                                 : fmt::format("Imported {} and {} more", paths[0], paths.size() - 1));
}

void AskToImport(Editor& editor, const std::optional<std::string>& folder, const RevealAsset& reveal) {
    const auto chooser = std::make_shared<FolderChooser>(editor.importFolder.value_or(HomeFolder()), true);
    const auto body = [chooser] {
        chooser->Draw(14, false);
        if (PushButton("Select All Files")) chooser->PickAll();
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        PlainText(fmt::format("{} chosen", CountOfFiles(chooser->picked.size())), theme::kDim);
        return false;
    };
    const auto copy = [&editor, chooser, folder, reveal] {
        std::vector<std::string> sources(chooser->picked.begin(), chooser->picked.end());
        std::error_code ignored;
        if (sources.empty() && std::filesystem::is_regular_file(chooser->Chosen(), ignored))
            sources = {chooser->Chosen()};
        if (sources.empty()) Fail("click the files to import, or type the path of one");
        ImportAssets(editor, sources, folder, reveal);
        editor.importFolder = project::FolderPart(sources.back());
    };
    const std::string text = folder ? fmt::format("They are copied into {}/.", *folder)
                                    : "They are copied to where the project has others of their kind.";
    editor.dialogs.Ask({"Import files",
                        text + " You can also drop files and folders on the window.",
                        body,
                        {{"Import", copy}, {"Cancel"}},
                        34});
}

void MoveAsset(Editor& editor, const std::string& from, const std::string& to, const RevealAsset& reveal) {
    RequireStopped(editor);
    const project::Plan plan = editor.project.History().Move(from, to);
    const std::string& now = plan.moves.front().to;
    reveal(now);
    size_t mended = 0;
    for (const project::Plan::Write& write : plan.writes) mended += write.path != migration::kStepsFile ? 1 : 0;
    editor.Say(fmt::format("Moved {} to {}{}", from, now, mended > 0 ? ", and mended " + CountOfFiles(mended) : ""));
    for (const std::string& note : plan.notes) editor.Say(fmt::format("Moved {}; {}", from, note), Severity::Warning);
}

void AskToMoveAsset(Editor& editor, const std::string& path, const RevealAsset& reveal) {
    const auto move = [&editor, path, reveal](std::string typed) {
        const std::string name = project::NamePart(path);
        const Folder& files = editor.project.Files();
        if (typed.empty()) Fail("give it a name");
        // A new name without its extension keeps that.
        if (files.Exists(path) && !typed.ends_with('/') && !project::IsFolderOf(files, typed) &&
            project::ExtensionPart(typed).empty())
            typed += name.substr(project::StemPart(path).size());
        if (NormalizePath(typed) != path) MoveAsset(editor, path, typed, reveal);
    };
    editor.dialogs.AskForText("Rename or move", "Its path, from the project's folder. Whatever names it will follow.",
                              path, "Move", move);
}

std::optional<SourcePosition> DrawUsers(const std::vector<SourcePosition>& users) {
    constexpr size_t kMostRows = 10;
    std::map<std::string_view, std::vector<SourcePosition>> byFile;
    for (const SourcePosition& user : users) byFile[user.file.View()].push_back(user);
    PlainText(users.empty() ? "No file names it." : fmt::format("Used by {}:", CountOfFiles(byFile.size())),
              users.empty() ? theme::kDim : theme::kText);
    Landmark("Users", std::to_string(byFile.size()));
    std::optional<SourcePosition> chosen;
    if (users.empty()) return chosen;
    ImGui::BeginChild(
        "users", {0, ImGui::GetTextLineHeightWithSpacing() * static_cast<float>(std::min(byFile.size(), kMostRows))});
    for (const auto& [file, places] : byFile) {
        const std::string more = places.size() > 1 ? fmt::format(" and {} more", places.size() - 1) : "";
        if (ListRow(file, false, fmt::format("line {}{}", places[0].line, more))) chosen = places[0];
    }
    ImGui::EndChild();
    return chosen;
}

void AskToDeleteAsset(Editor& editor, const std::string& path) {
    RequireStopped(editor);
    const auto body = [users = project::UsersOf(editor.project.Assets(), path, editor.project.Unsaved())] {
        DrawUsers(users);
        return false;
    };
    const auto trash = [&editor, path] {
        TrashFile(editor.project, path);
        editor.Say(fmt::format("Moved {} to the trash", path));
    };
    editor.dialogs.Ask({"Delete",
                        fmt::format("{} goes to the project's trash, and Undo brings it back.", path),
                        body,
                        {{"Move to Trash", trash}, {"Cancel"}}});
}

void AskAboutTrash(Editor& editor) {
    const std::vector<TrashedFile> trashed = ListTrash(editor.project.Files());
    if (trashed.empty()) return editor.Say("The trash is empty");
    const auto list = std::make_shared<ChoiceList>();
    for (size_t i = 0; i < trashed.size(); i++) list->choices.push_back({trashed[i].path, {}, i});
    const auto restore = [&editor, list, trashed] {
        if (list->Highlighted() == nullptr) Fail("no file matches");
        RestoreFile(editor.project, trashed[list->Highlighted()->tag]);
        editor.Say(fmt::format("Restored {}", list->Highlighted()->text));
    };
    const auto askToEmpty = [&editor, count = trashed.size()] {
        editor.dialogs.Ask({"Empty the trash",
                            fmt::format("{} will be gone for good. This cannot be undone.", CountOfFiles(count)),
                            {},
                            {{"Cancel"}, {"Empty It", [&editor] { EmptyTrash(editor.project.Files()); }}}});
    };
    editor.dialogs.Ask({"Trash",
                        {},
                        [list] { return list->Draw("Search the trash", 12); },
                        {{"Restore", restore}, {"Empty…", askToEmpty}, {"Close"}}});
}

} // namespace pinion::editor
