#include "editor/model/files/edited_project.h"

#include "content/xml_reading.h"
#include "core/text.h"
#include "editor/model/files/edited_file.h"
#include "editor/model/files/kept_classes.h"
#include "sim/check.h"

#include <filesystem>
#include <utility>

namespace pinion::editor {

EditedProject::EditedProject(const Engine& engine, const std::string& folder)
    : open_(engine, folder, reported_, ProjectErrors::Report), isProject_(Files().Exists(kProjectFile)) {
    Compile();
    if (scripts_ == nullptr) classes_ = LoadKeptClasses(Files().Root());
}

void EditedProject::Compile() {
    if (!isProject_) return;
    Diagnostics problems;
    checkedScripts_ = nullptr;
    // In a project of its own, whose editions go when it does.
    ReadOrReport(problems, {Name(kProjectFile)}, [&] {
        OpenProject fresh(open_.engine, Files().Root(), problems, ProjectErrors::Report);
        open_.project = fresh.project;
        std::shared_ptr<script::Program> program = CheckScripts(fresh);
        if (program == nullptr) return;
        checkedScripts_ = fresh.Current()->program;
        scripts_ = std::move(program);
        classes_ = script::SurveyScriptClasses(*scripts_);
        KeepClasses(Files().Root(), classes_);
        open_.Publish(scripts_);
    });
    scriptProblems_ = problems.All();
}

const script::ScriptClassInfo* EditedProject::FindScriptClass(std::string_view name) const {
    const script::ScriptClassInfo* found = nullptr;
    for (const script::ScriptClassInfo& type : classes_) {
        if (type.name == name) return &type;
        if (found == nullptr && EqualsIgnoreCase(type.name, name)) found = &type;
    }
    return found;
}

void EditedProject::FilesChanged(const std::vector<std::string>& paths) {
    if (paths.empty()) return;
    const auto changed = [&](std::string_view path) { return std::ranges::find(paths, path) != paths.end(); };
    const bool stepsChanged = changed(migration::kStepsFile);
    reported_.Clear();
    open_.library.Reload(paths);
    // Any file may be the scene that project.xml lacked.
    const bool settingsWrong = std::ranges::any_of(scriptProblems_, [](const Diagnostic& problem) {
        return problem.severity == Severity::Error && problem.position.file.View() == kProjectFile;
    });
    if (stepsChanged || settingsWrong || changed(kProjectFile) || std::ranges::any_of(paths, IsScriptFile)) Compile();
    for (EditedFile* file : files_) {
        file->revision_++;
        // The check that follows names whatever goes wrong here.
        ReadOrReport(reported_, {}, [&] {
            if (changed(file->Path()) && !file->removed_) file->FollowRename(paths);
            if (changed(file->Path())) file->CheckDisk();
            if (stepsChanged) file->FollowSteps();
        });
    }
    revision_++;
    allStale_ = changed_ = true;
}

void EditedProject::OwnFilesChanged(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        if (EditedFile* file = FindOpen(path)) file->removed_ = !Files().Exists(path);
    }
    ownChanges_.insert(ownChanges_.end(), paths.begin(), paths.end());
    FilesChanged(paths);
}

EditedFile* EditedProject::FindOpen(std::string_view path) const {
    const auto found = std::ranges::find(files_, path, &EditedFile::Path);
    return found != files_.end() ? *found : nullptr;
}

void EditedProject::NoteEdit(const EditedFile& file) {
    changed_ = true;
    if (file.Xml().Root().Is("Scene")) {
        staleScenes_.insert(file.Path());
    } else {
        allStale_ = true;
    }
}

void EditedProject::ReloadUnsaved(const std::string& path) {
    reported_.Clear();
    open_.library.Reload({path});
    for (EditedFile* file : files_) file->revision_++;
}

bool EditedProject::Update(double seconds) {
    constexpr double kPause = 0.3;
    constexpr double kLongestUnprotected = 5;
    if (std::exchange(changed_, false)) {
        lastChange_ = seconds;
        if (!firstChange_) firstChange_ = seconds;
    }
    if (!firstChange_) return false;
    const bool paused = seconds - lastChange_ >= kPause;
    if (!paused && seconds - *firstChange_ < kLongestUnprotected) return true;
    firstChange_ = paused ? std::nullopt : std::optional(seconds);
    if (paused) CheckNow();
    for (EditedFile* file : files_) {
        try {
            file->WriteRecovery();
        } catch (const Error& error) {
            const Diagnostic problem{Severity::Warning,
                                     {Name(file->Path())},
                                     fmt::format("unsaved work would not survive a crash: {}", error.what())};
            if (std::ranges::find(problems_, problem) == problems_.end()) problems_.push_back(problem);
        }
    }
    return !paused;
}

void EditedProject::Check(OpenProject& fresh) {
    fresh.library.unsaved = Unsaved();
    if (checkedScripts_ != nullptr) fresh.Publish(checkedScripts_);
    if (!isProject_) {
        for (const EditedFile* file : files_) CheckDocument(fresh, file->Path(), fresh.library.KindOf(file->Path()));
        return;
    }
    // A scene can cause a problem in another file, and then nothing says which scene did.
    const bool onlyThese = !allStale_ && std::ranges::all_of(contentProblems_, [&](const Diagnostic& problem) {
        return staleScenes_.contains(std::string(problem.position.file.View()));
    });
    if (!onlyThese) {
        CheckContent(fresh);
        if (alsoCheck) alsoCheck(fresh);
        return;
    }
    for (const std::string& path : staleScenes_) {
        ReadOrReport(fresh.diagnostics, {Name(path)}, [&] { CheckDocument(fresh, path, DocumentKind::Scene); });
    }
}

const std::vector<Diagnostic>& EditedProject::CheckNow() {
    if (!allStale_ && staleScenes_.empty()) return problems_;
    Diagnostics found;
    ReadOrReport(found, {Name(kProjectFile)}, [&] {
        OpenProject fresh(open_.engine, Files().Root(), found, ProjectErrors::Report);
        Check(fresh);
    });
    allStale_ = false;
    staleScenes_.clear();
    contentProblems_ = found.All();
    problems_ = scriptProblems_;
    for (const Diagnostic& problem : contentProblems_) {
        if (std::ranges::find(scriptProblems_, problem) == scriptProblems_.end()) problems_.push_back(problem);
    }
    return problems_;
}

UnsavedFiles EditedProject::Unsaved() const {
    UnsavedFiles unsaved;
    for (const EditedFile* file : files_) {
        if (file->Modified()) unsaved[file->Path()] = file->Xml().Bytes();
    }
    for (const EditedFile* file : files_) {
        for (auto& [path, bytes] : file->SavedAlong()) unsaved[path] = std::move(bytes);
    }
    return unsaved;
}

std::optional<std::string> FindProjectFolder(const std::string& file) {
    std::error_code ignored;
    std::filesystem::path folder = std::filesystem::absolute(file, ignored).lexically_normal();
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        if (std::filesystem::is_regular_file(folder / kProjectFile, ignored)) return folder.string();
    }
    return {};
}

} // namespace pinion::editor
