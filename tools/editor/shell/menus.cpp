#include "editor/shell/menus.h"

#include "editor/file_actions.h"
#include "editor/manual/manual_panel.h"
#include "editor/node_actions.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/shell/workbench.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

struct FileAction {
    const char* label;
    const char* chord;
    void (*run)(Workbench&);
    bool needsScene = false;
    bool startsGroup = false;
};
constexpr std::array<FileAction, 10> kFileActions = {{
    {"New Scene…", "Ctrl+N", [](Workbench& w) { AskForNewScene(w.editor); }},
    {"New Prefab…", "Ctrl+Shift+N", [](Workbench& w) { AskForNewPrefab(w.editor); }},
    {"Open…", "Ctrl+O", [](Workbench& w) { AskToOpenScene(w.editor); }},
    {"Save", "Ctrl+S", [](Workbench& w) { SaveFiles(w.editor, {w.editor.ActiveFile()}); }, false, true},
    {"Save As…", "Ctrl+Shift+S", [](Workbench& w) { AskToSaveAs(w.editor); }, true},
    {"Save All", "Ctrl+Alt+S", [](Workbench& w) { SaveFiles(w.editor, w.editor.project.OpenFiles()); }},
    {"Close", "Ctrl+W", [](Workbench& w) { AskToClose(w.editor, *w.editor.Current()); }, true},
    {"Open as Text", nullptr, [](Workbench& w) { w.editor.OpenInTextEditor({Name(w.editor.Scene()->Path())}); }, true,
     true},
    {"Close Project", nullptr, [](Workbench& w) { w.Leave(Destination::Launcher); }, false, true},
    {"Quit", "Ctrl+Q", [](Workbench& w) { w.Leave(Destination::Desktop); }},
}};

bool IsPossible(const Editor& editor, const FileAction& action) { return !action.needsScene || CanEditNodes(editor); }

void RunLater(Workbench& workbench, const FileAction& action) {
    workbench.editor.Later([&workbench, &action] { action.run(workbench); });
}

// What Undo, or else Redo, would do. Empty when it cannot.
std::string_view NextStep(const Editor& editor, bool back) {
    return editor.project.History().NextLabel(editor.ActiveFile(), back);
}

void TravelLater(Editor& editor, bool back) {
    editor.Later([&editor, back] {
        const std::string step(NextStep(editor, back));
        if (!step.empty() && editor.project.History().Travel(editor.ActiveFile(), back))
            editor.Say(fmt::format("{}: {}", back ? "Undone" : "Redone", step));
    });
}

void DrawViewMenu(Editor& editor) {
    Preferences& preferences = editor.preferences;
    if (MenuEntry("Show Grid", nullptr, true, preferences.grid)) preferences.grid = !preferences.grid;
    if (MenuEntry("Snap to Grid", nullptr, true, preferences.snap)) preferences.snap = !preferences.snap;
    if (MenuEntry("Show All Areas", nullptr, true, preferences.allAreas)) preferences.allAreas = !preferences.allAreas;
    ImGui::Separator();
    if (SubMenu("Interface Size")) {
        for (const float scale : {0.9F, 1.F, 1.15F, 1.3F, 1.5F, 2.F}) {
            if (MenuEntry(fmt::format("{:.0f}%", scale * 100).c_str(), nullptr, true, preferences.scale == scale))
                preferences.scale = scale;
        }
        ImGui::EndMenu();
    }
    if (!MenuEntry("Reset Layout")) return;
    for (float Preferences::*size : {&Preferences::leftWidth, &Preferences::rightWidth, &Preferences::bottomHeight,
                                     &Preferences::leftBottomHeight})
        preferences.*size = Preferences().*size;
}

bool DrawMouseHelp() {
    const std::initializer_list<std::pair<const char*, const char*>> lines = {
        {"Click", "Select; again for what lies under it"},
        {"Shift+click", "Add to the selection, or take away"},
        {"Drag", "Move a node, or select with a box"},
        {"Middle or right drag", "Pan; so does Space with a drag"},
        {"Wheel", "Zoom"},
        {"W, E, R", "Handles that move, rotate, scale"},
        {"Arrows", "Nudge by one step of the snap"},
        {"Ctrl in a drag", "Snap, or do not"},
        {"Shift in a drag", "Keep to one axis; resize about the centre"},
        {"Alt in a drag", "Resize one shape, and not those that match it"},
        {"Escape in a drag", "Cancel it"},
        {"Drag a field's name", "Change its number"}};
    for (const auto& [input, effect] : lines) {
        PlainText(input, theme::kDim);
        ImGui::SameLine(Em(12));
        PlainText(effect);
    }
    return false;
}

} // namespace

void DrawMenuBar(Workbench& workbench) {
    Editor& editor = workbench.editor;
    if (!ImGui::BeginMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {Em(0.6F), Em(0.4F)});
    ImGui::SetCursorPosX(Em(0.5F));
    if (SubMenu("File")) {
        for (const FileAction& action : kFileActions) {
            if (action.startsGroup) ImGui::Separator();
            if (MenuEntry(action.label, action.chord, IsPossible(editor, action))) RunLater(workbench, action);
        }
        ImGui::EndMenu();
    }
    if (SubMenu("Edit")) {
        if (MenuEntry("Undo", "Ctrl+Z", !NextStep(editor, true).empty())) TravelLater(editor, true);
        if (MenuEntry("Redo", "Ctrl+Shift+Z", !NextStep(editor, false).empty())) TravelLater(editor, false);
        ImGui::Separator();
        DrawNodeItems(editor);
        ImGui::EndMenu();
    }
    if (SubMenu("Create", CanEditNodes(editor))) {
        DrawCreateItems(editor);
        ImGui::EndMenu();
    }
    if (SubMenu("View")) {
        DrawViewMenu(editor);
        ImGui::EndMenu();
    }
    for (const std::unique_ptr<EditorPanel>& panel : editor.panels) panel->DrawMenus();
    if (SubMenu("Help")) {
        if (MenuEntry("Manual", "F1")) OpenManual(editor, "README.md");
        if (MenuEntry("The Editor")) OpenManual(editor, "editor.md");
        if (MenuEntry("Script Reference")) OpenManual(editor, "reference/scripts.md");
        ImGui::Separator();
        if (MenuEntry("Mouse and Keys")) editor.dialogs.Ask({"Mouse and keys", {}, DrawMouseHelp, {{"Close"}}, 35});
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

void DrawHistoryButtons(Editor& editor) {
    const EditedFile* file = editor.ActiveFile();
    ImGui::SameLine();
    if (ToolButton("Save", "Save button", "Save (Ctrl+S)", false, file != nullptr && file->Modified()))
        editor.Later([&editor] { SaveFiles(editor, {editor.ActiveFile()}); });
    for (const bool back : {true, false}) {
        const std::string_view step = NextStep(editor, back);
        const char* verb = back ? "Undo" : "Redo";
        ImGui::SameLine();
        if (ToolButton(verb, fmt::format("{} button", verb), step, false, !step.empty())) TravelLater(editor, back);
    }
}

bool FileShortcutPressed() {
    return std::ranges::any_of(
        kFileActions, [](const FileAction& action) { return action.chord != nullptr && ChordPressed(action.chord); });
}

void RunShortcuts(Workbench& workbench) {
    Editor& editor = workbench.editor;
    if (editor.gameHasKeyboard || editor.dialogs.Showing() || ImGui::IsAnyMouseDown()) return;
    for (const FileAction& action : kFileActions) {
        if (action.chord != nullptr && ChordPressed(action.chord) && IsPossible(editor, action))
            RunLater(workbench, action);
    }
    if (Shortcut("F1")) OpenManual(editor, "README.md");
    if (Shortcut("Ctrl+Z", true)) TravelLater(editor, true);
    if (Shortcut("Ctrl+Shift+Z", true) || Shortcut("Ctrl+Y", true)) TravelLater(editor, false);
    RunNodeShortcuts(editor);
}

} // namespace pinion::editor
