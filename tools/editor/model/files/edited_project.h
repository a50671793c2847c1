#pragma once

#include "editor/model/files/file_history.h"
#include "script/export_survey.h"
#include "sim/open_project.h"

#include <set>
#include <utility>

namespace pinion::editor {

class EditedFile;

/// A project that is open for editing: its files, its scripts as they last compiled, and what is wrong with it.
class EditedProject {
public:
    /// Throws an Error only when there is no such folder. A wrong project.xml or script is only a problem.
    EditedProject(const Engine& engine, const std::string& folder);
    EditedProject(const EditedProject&) = delete;
    EditedProject& operator=(const EditedProject&) = delete;

    /// False for a folder with no project.xml, which may hold anything. Its scripts and other files are left alone.
    bool IsProject() const { return isProject_; }
    const Folder& Files() const { return open_.library.Files(); }
    const Registry& Types() const { return open_.engine.registry; }
    const Project& Settings() const { return open_.project; }
    /// The files as they are on disk, but maps, tilesets and controllers as they are edited.
    Library& Assets() { return open_.library; }
    OpenProject& Open() { return open_; }
    /// The scripts as they last compiled. Null if they never have.
    std::shared_ptr<script::Program> Scripts() const { return scripts_; }
    const std::vector<script::ScriptClassInfo>& ScriptClasses() const { return classes_; }
    /// In any letter case. Null when there is none.
    const script::ScriptClassInfo* FindScriptClass(std::string_view name) const;
    /// False while those are out of date.
    bool ScriptsCompile() const { return checkedScripts_ != nullptr; }
    /// Rises with every change on disk.
    uint64_t Revision() const { return revision_; }

    /// Takes what a FileWatcher saw: recompiles, reloads assets, and tells each open file.
    void FilesChanged(const std::vector<std::string>& paths);
    /// The same for what the editor has done itself. An open file that it removed is then Removed().
    void OwnFilesChanged(const std::vector<std::string>& paths);
    /// Those, for the panels, which need not wait for a FileWatcher.
    std::vector<std::string> TakeOwnChanges() { return std::exchange(ownChanges_, {}); }
    FileHistory& History() { return history_; }
    const FileHistory& History() const { return history_; }
    /// Call it in every frame, with any steady clock. Once edits pause, it writes recovery files and finds problems.
    /// True while it has such work waiting.
    bool Update(double seconds);

    /// What `pinion check` would find if everything were saved, as of the last pause in editing.
    const std::vector<Diagnostic>& Problems() const { return problems_; }
    /// The same, brought up to date at once.
    const std::vector<Diagnostic>& CheckNow();

    /// Those that live now, in the order of their opening.
    const std::vector<EditedFile*>& OpenFiles() const { return files_; }
    /// Null when it is not open.
    EditedFile* FindOpen(std::string_view path) const;
    /// For a Session, which then plays the edits without their being saved.
    UnsavedFiles Unsaved() const;

    /// Further checks that need more than this library has, such as those of pictures and sounds.
    std::function<void(OpenProject&)> alsoCheck;

private:
    friend class EditedFile;

    void Compile();
    void NoteEdit(const EditedFile& file);
    void ReloadUnsaved(const std::string& path);
    void Check(OpenProject& fresh);

    Diagnostics reported_;
    OpenProject open_;
    bool isProject_;
    std::shared_ptr<script::Program> scripts_;
    std::vector<script::ScriptClassInfo> classes_;
    /// What `pinion check` builds scenes with: the tests too, and null while the scripts have errors.
    std::shared_ptr<script::Program> checkedScripts_;
    std::vector<EditedFile*> files_;
    FileHistory history_{*this};
    std::vector<std::string> ownChanges_;

    std::vector<Diagnostic> problems_;
    std::vector<Diagnostic> scriptProblems_;
    std::vector<Diagnostic> contentProblems_;
    /// No other file depends on a scene, so an edit of one needs only that one checked again.
    std::set<std::string> staleScenes_;
    bool allStale_ = true;

    uint64_t revision_ = 1;
    bool changed_ = true;
    /// When the changes that wait for a pause began and ended.
    std::optional<double> firstChange_;
    double lastChange_ = 0;
};

/// The folder of the project that holds this file: the closest one above it with a project.xml.
std::optional<std::string> FindProjectFolder(const std::string& file);

} // namespace pinion::editor
