#include "editor/editor.h"

#include "content/project_layout.h"
#include "editor/shell/gui.h"
#include "editor/shell/text_editor.h"

namespace pinion::editor {

Editor::Editor(const Engine& usedEngine, const std::string& folder, Preferences& userPreferences)
    : engine(usedEngine), preferences(userPreferences), project(usedEngine, folder), preview(project) {
    RequireProjectFile(project.Files());
}

Editor::~Editor() {
    // A panel may use those that were added before it, and any open scene.
    while (!panels.empty()) panels.pop_back();
}

OpenScene& Editor::Open(std::string_view path) {
    const std::string normal = NormalizePath(path);
    const auto known = std::ranges::find_if(scenes_, [&](const auto& each) { return each->document.Path() == normal; });
    current_ = known != scenes_.end() ? known->get()
                                      : scenes_.emplace_back(std::make_unique<OpenScene>(project, normal)).get();
    if (unreadable_ && unreadable_->path == normal) unreadable_.reset();
    preview.Follow(Scene());
    preferences.NoteOpened(project.Files().Root()).document = normal;
    Show("Scene");
    return *current_;
}

void Editor::OpenOrExplain(std::string_view path) {
    const std::string normal = NormalizePath(path);
    try {
        Open(normal);
    } catch (const Error& error) {
        unreadable_ = {normal, {Severity::Error, error.PositionOr({Name(normal)}), error.what()}};
        current_ = nullptr;
        preview.Follow(nullptr);
        Show("Scene");
    }
}

void Editor::CloseUnreadable() {
    unreadable_.reset();
    if (current_ == nullptr && !scenes_.empty()) Open(scenes_.back()->document.Path());
}

void Editor::Close(OpenScene& scene) {
    scene.document.DiscardRecovery();
    const bool wasCurrent = current_ == &scene;
    preview.Follow(nullptr);
    std::erase_if(scenes_, [&](const auto& each) { return each.get() == &scene; });
    if (wasCurrent) current_ = nullptr;
    if (wasCurrent && !scenes_.empty()) Open(scenes_.back()->document.Path());
}

bool Editor::CloseFile(EditedFile& file) {
    for (const std::unique_ptr<OpenScene>& scene : scenes_) {
        if (&scene->document != &file) continue;
        Close(*scene);
        return true;
    }
    return std::ranges::any_of(panels, [&](const auto& panel) { return panel->CloseFile(file); });
}

EditedFile* Editor::ActiveFile() const {
    EditedFile* file = focused != nullptr && focused->visible ? focused->File() : nullptr;
    return file != nullptr ? file : Scene();
}

bool Editor::Try(FunctionRef<void()> work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        const SourcePosition at = error.Position();
        status = {error.what(), Severity::Error, at};
        Log({at.file.Empty() ? status.text : Diagnostic{Severity::Error, at, status.text}.Format(), Severity::Error,
             at});
        return false;
    }
}

void Editor::AfterTyping(std::function<void()> work) {
    StopTyping();
    // The field's command joins the queue when it is drawn, so this one goes round again.
    Later([this, work = std::move(work)] { Later(work); });
}

void Editor::RunWaitingWork() {
    while (!later_.empty()) {
        for (const std::function<void()>& work : std::exchange(later_, {})) Try(work);
    }
}

void Editor::Say(std::string text, std::optional<Severity> severity) {
    status = {std::move(text), severity};
    if (severity) Log(status);
}

void Editor::Log(ConsoleLine line) {
    constexpr size_t kMostConsoleLines = 5000;
    if (console.size() == kMostConsoleLines) console.pop_front();
    console.push_back(std::move(line));
    linesLogged++;
}

void Editor::GoTo(SourcePosition position) {
    Later([this, position] {
        if (position.file.Empty()) return;
        try {
            OpenScene& scene = Open(position.file.View());
            const SceneNode* node = scene.document.Tree().NodeAt(position);
            if (node == nullptr && position.line > 0) OpenInTextEditor(position);
            if (node == nullptr) return;
            scene.selection.Set({node->key});
            frameSelection = true;
        } catch (const Error&) {
            OpenInTextEditor(position);
        }
    });
}

void Editor::OpenInTextEditor(SourcePosition position) {
    Try([&] {
        const std::string program = StartTextEditor(project.Files().FullPath(position.file.View()), position);
        // Workbench::Tend tells if it then fails.
        Say(fmt::format("Opening {} with {}", position.file.View(), program));
    });
}

void Editor::Show(std::string_view title) {
    for (const std::unique_ptr<EditorPanel>& panel : panels) {
        if (panel->title == title && panel->Offered()) return Show(*panel);
    }
}

} // namespace pinion::editor
