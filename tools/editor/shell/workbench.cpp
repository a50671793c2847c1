#include "editor/shell/workbench.h"

#include "editor/file_actions.h"
#include "editor/model/files/asset_types.h"
#include "editor/node_actions.h"
#include "editor/panel_list.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/shell/menus.h"
#include "editor/widgets/widgets.h"
#include "os/programs.h"

namespace pinion::editor {

Workbench::Workbench(const Engine& engine, const std::string& folder, std::string_view document,
                     Preferences& preferences)
    : editor(engine, folder, preferences), watcher_(editor.project.Files().Root()) {
    AddAllPanels(editor);
    const Folder& files = editor.project.Files();
    const auto canOpen = [&](std::string_view path) { return HoldsNodes(TypeOfAsset(files, path)); };
    const std::string last = preferences.NoteOpened(files.Root()).document;
    for (const std::string& path : RecoverableFiles(editor.project)) {
        if (canOpen(path)) editor.OpenOrExplain(path);
    }
    if (!document.empty()) {
        editor.OpenOrExplain(document);
    } else if (editor.Scenes().empty()) {
        const std::string first = !last.empty() && canOpen(last) ? last : editor.project.Settings().start;
        if (!first.empty()) editor.OpenOrExplain(first);
    }
}

void Workbench::FilesChanged(const std::vector<std::string>& paths) {
    std::vector<std::pair<const EditedFile*, XmlDocument>> before;
    for (const EditedFile* file : editor.project.OpenFiles()) {
        if (std::ranges::find(paths, file->Path()) != paths.end()) before.emplace_back(file, file->Xml());
    }
    editor.Try([&] { editor.project.FilesChanged(paths); });
    if (const auto& waiting = editor.Unreadable(); waiting && editor.Current() == nullptr)
        editor.OpenOrExplain(waiting->path);
    for (const auto& [file, xml] : before) {
        if (file->Xml().Text() != xml.Text())
            editor.Say(fmt::format("Reloaded {}, which changed on disk", file->Path()));
    }
    for (const std::unique_ptr<EditorPanel>& panel : editor.panels) editor.Try([&] { panel->FilesChanged(paths); });
}

bool Workbench::Tend(double seconds) {
    const std::vector<std::string> changed = watcher_.Poll();
    if (!changed.empty()) FilesChanged(changed);
    if (const std::string problem = watcher_.TakeProblem(); !problem.empty()) editor.Say(problem, Severity::Warning);
    const std::vector<std::string> failed = os::TakeFailedPrograms();
    for (const std::string& program : failed) {
        editor.Say(
            fmt::format("{} could not open the file; set PINION_EDITOR to a command such as 'gvim +{{line}} {{file}}'",
                        program),
            Severity::Error);
    }
    const bool news = !changed.empty() || !failed.empty();
    // Checking a large scene would stall a drag.
    if (ImGui::IsAnyMouseDown()) return news;
    const bool wasWaiting = std::exchange(projectWaiting_, false);
    const bool worked = editor.Try([&] { projectWaiting_ = editor.project.Update(seconds); });
    return news || (worked && wasWaiting && !projectWaiting_);
}

bool Workbench::Busy() const {
    return std::ranges::any_of(editor.panels, [](const auto& panel) { return panel->Busy(); });
}

void Workbench::Leave(Destination to) {
    if (editor.dialogs.Showing()) return;
    editor.AfterTyping([this, to] {
        for (const std::unique_ptr<EditorPanel>& panel : editor.panels) panel->BeforeLeaving();
        if (!editor.dialogs.Showing()) AskToLeave(editor, [this, to] { destination_ = to; });
    });
}

std::string Workbench::Title() const {
    const SceneDocument* scene = editor.Scene();
    const std::string& name = editor.project.Settings().name;
    if (scene == nullptr) return fmt::format("{} - Pinion", name);
    return fmt::format("{}{} - {} - Pinion", scene->Modified() ? "*" : "", scene->Path(), name);
}

void Workbench::DrawToolbar() {
    ImGui::SetCursorPos({Em(0.4F), ImGui::GetFrameHeight() + Em(0.2F)});
    if (ToolButton("+ Create", "Create button", "Add a node to the scene", false, CanEditNodes(editor))) {
        ImGui::OpenPopup("create");
        ImGui::SetNextWindowPos({ItemBox().min.x, ItemBox().max.y + 2});
    }
    if (ImGui::BeginPopup("create")) {
        DrawCreateItems(editor);
        ImGui::EndPopup();
    }
    DrawHistoryButtons(editor);
    PlaceBeside(toolsWidth_);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), std::round((ImGui::GetWindowWidth() - toolsWidth_) / 2)));
    ImGui::BeginGroup();
    for (const std::unique_ptr<EditorPanel>& panel : editor.panels) panel->DrawToolbar();
    ImGui::EndGroup();
    toolsWidth_ = ItemBox().Size().x;
    toolbarBottom_ = ItemBox().max.y;
}

void Workbench::DrawStatusBar() {
    const Vec2 window = FromGui(ImGui::GetWindowSize());
    const std::vector<Diagnostic>& problems = editor.project.Problems();
    const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    const auto warnings = std::ssize(problems) - errors;
    const auto counted = [](ptrdiff_t count, std::string_view what) {
        return fmt::format("{} {}{}", count, what, count == 1 ? "" : "s");
    };
    std::string summary = errors > 0 ? counted(errors, "error") : "";
    if (warnings > 0) summary.append(errors > 0 ? ", " : "").append(counted(warnings, "warning"));
    if (summary.empty()) summary = "No problems";

    const float width = TextSize(summary).x + Em(1.2F);
    ImGui::SetCursorPos({window.x - width, window.y - ImGui::GetFrameHeight() - 1});
    ImGui::PushStyleColor(ImGuiCol_Text, errors > 0 ? theme::kError : warnings > 0 ? theme::kWarning : theme::kDim);
    if (ToolButton(summary.c_str(), "Problem count", "")) editor.Show("Problems");
    ImGui::PopStyleColor();

    const ConsoleLine& status = editor.status;
    ImGui::SetCursorPos({0, window.y - ImGui::GetFrameHeight() - 1});
    if (ImGui::InvisibleButton("status", {std::max(window.x - width, 1.F), ImGui::GetFrameHeight()}))
        editor.GoTo(status.position);
    Landmark("Status", status.text);
    if (TextSize(status.text).x > window.x - width - Em(2)) Tooltip(status.text);
    const uint32_t color = !status.severity                     ? theme::kDim
                           : status.severity == Severity::Error ? theme::kError
                                                                : theme::kWarning;
    PaintText(ItemBox().min + Vec2{Em(0.6F), ImGui::GetStyle().FramePadding.y}, status.text, color,
              window.x - width - Em(2));
}

void Workbench::Draw() {
    // A message has been read by the time that the user goes on.
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::GetMousePos().y < ImGui::GetIO().DisplaySize.y - Em(2))
        editor.status = {};
    if (const std::vector<std::string> own = editor.project.TakeOwnChanges(); !own.empty()) {
        for (const std::unique_ptr<EditorPanel>& panel : editor.panels) editor.Try([&] { panel->FilesChanged(own); });
    }
    editor.preview.Follow(editor.Scene());
    if (editor.Scene() != nullptr && TakeRevision(builds_, editor.preview.Builds()))
        editor.Selected().Prune(editor.Scene()->Tree());
    for (const std::unique_ptr<EditorPanel>& panel : editor.panels) editor.Try([&] { panel->Update(); });
    if (!editor.dialogs.Showing() && FileShortcutPressed()) StopTyping();

    editor.Try([this] {
        BeginScreen("Workbench", ImGuiWindowFlags_MenuBar);
        const Vec2 window = FromGui(ImGui::GetWindowSize());
        const float bar = ImGui::GetFrameHeight();
        const float top = std::max(2 * bar + Em(0.2F), toolbarBottom_) + Em(0.3F);
        layout_.Draw({{0, top}, {window.x, window.y - bar - 2}});
        DrawMenuBar(*this);
        DrawToolbar();
        DrawStatusBar();
        RunShortcuts(*this);
        ImGui::End();
        editor.RunWaitingWork();
        if (!editor.dialogs.Showing()) AskAboutFiles(editor);
        editor.dialogs.Draw();
    });
    editor.RunWaitingWork();
    // After an undo too, since the next frame has its share of work in building the preview.
    if (editor.Scene() != nullptr) editor.Scene()->Tree();
}

} // namespace pinion::editor
