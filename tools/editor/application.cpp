#include "editor/application.h"

#include "editor/launcher/project_picture.h"
#include "editor/widgets/widgets.h"

#include <filesystem>

namespace pinion::editor {
namespace {

// Dear ImGui takes a frame to size a new popup and another to move the keyboard, and a command shows in the next.
constexpr int kSettlingFrames = 4;

// A game whose text is in another script brings a font for it.
std::vector<std::string> FontsOfProject(const Editor* editor) {
    std::vector<std::string> files;
    if (editor == nullptr) return files;
    for (const char* extension : {".ttf", ".otf", ".ttc"}) {
        for (const std::string& path : editor->project.Files().List(extension))
            files.push_back(fmt::format("{}/{}", editor->project.Files().Root(), path));
    }
    return files;
}

} // namespace

Application::Application(const Engine& engine, std::string preferencesFile)
    : engine_(engine), preferencesFile_(std::move(preferencesFile)), framesToSettle_(kSettlingFrames) {
    try {
        if (!preferencesFile_.empty()) preferences = LoadPreferences(preferencesFile_);
    } catch (const Error& error) {
        const Diagnostic problem{Severity::Warning, error.Position(), error.what()};
        preferencesProblem_ = fmt::format("{}; nothing is remembered until it is mended or removed", problem.Format());
        preferencesFile_.clear();
    }
    remembered_ = preferences;
}

Application::~Application() {
    Remember();
    if (workbench_ == nullptr) return;
    for (EditedFile* file : workbench_->editor.project.OpenFiles())
        workbench_->editor.Try([file] { file->WriteRecovery(); });
}

void Application::Remember() {
    if (preferencesFile_.empty() || preferences == remembered_) return;
    remembered_ = preferences;
    try {
        SavePreferences(preferences, preferencesFile_);
    } catch (const Error& error) {
        if (workbench_ != nullptr) workbench_->editor.Say(error.what(), Severity::Warning);
    }
}

void Application::Open(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, error), error);
    const bool isFile = fs::is_regular_file(whole, error);
    const std::optional<std::string> around = isFile ? FindProjectFolder(whole.string()) : std::nullopt;
    if (isFile && !around) Fail("'{}' is in no project: no folder above it has a {}", path, kProjectFile);
    const std::string folder = around.value_or(error ? path : whole.string());
    const std::string document = isFile ? whole.lexically_relative(folder).string() : "";
    workbench_ = std::make_unique<Workbench>(engine_, folder, document == kProjectFile ? "" : document, preferences);
    if (!preferencesProblem_.empty()) workbench_->editor.Say(preferencesProblem_, Severity::Warning);
}

bool Application::Tend(double seconds) {
    if (gui.HasWaitingEvents() || gui.fonts.HasNeeds() || (workbench_ != nullptr && workbench_->Busy()))
        framesToSettle_ = kSettlingFrames;
    if (workbench_ != nullptr && workbench_->Tend(seconds)) framesToSettle_ = kSettlingFrames;
    if (framesToSettle_ == 0) Remember();
    return framesToSettle_ > 0;
}

void Application::Drop(const std::vector<std::string>& paths, Vec2 pixel) {
    framesToSettle_ = kSettlingFrames;
    Editor* editor = CurrentEditor();
    if (editor == nullptr) return;
    for (const std::unique_ptr<EditorPanel>& panel : editor->panels)
        editor->Try([&] { panel->FilesDropped(paths, pixel); });
}

void Application::RequestQuit() {
    framesToSettle_ = kSettlingFrames;
    finished_ = workbench_ == nullptr;
    if (workbench_ != nullptr) workbench_->Leave(Destination::Desktop);
}

void Application::Frame(Vec2 size, float seconds) {
    const bool newGlyphs = gui.fonts.HasNeeds() && gui.fonts.FindNeeded(FontsOfProject(CurrentEditor()));
    if (const float scale = preferences.scale * density; newGlyphs || gui.Scale() != scale) gui.SetScale(scale);
    gui.BeginFrame(size, seconds);
    if (workbench_ != nullptr) {
        launcher_.reset();
        workbench_->Draw();
    } else {
        if (launcher_ == nullptr) {
            launcher_ = std::make_unique<Launcher>(preferences, [this](const std::string& folder) { Open(folder); });
            launcher_->problem = preferencesProblem_;
        }
        launcher_->Draw();
        finished_ = finished_ || Shortcut("Ctrl+Q");
    }
    const bool keyDown = std::ranges::any_of(ImGui::GetIO().KeysDown, [](bool down) { return down; });
    framesToSettle_ =
        TooltipPending() || ImGui::IsAnyMouseDown() || keyDown ? kSettlingFrames : std::max(framesToSettle_ - 1, 0);
    gui.EndFrame();
    if (workbench_ == nullptr || workbench_->Leaving() == Destination::Stay) return;
    finished_ = workbench_->Leaving() == Destination::Desktop;
    KeepProjectPicture(workbench_->editor);
    workbench_.reset();
    framesToSettle_ = kSettlingFrames;
}

} // namespace pinion::editor
