#pragma once

#include "sim/open_project.h"

namespace pinion::editor {

class EditedFile;

/// A project that is open for editing: its files, its scripts as they last compiled, and what is wrong with it.
class EditedProject {
public:
    /// Throws an Error when project.xml is missing or wrong. Scripts that do not compile are only a problem.
    EditedProject(const Engine& engine, const std::string& folder);
    EditedProject(const EditedProject&) = delete;
    EditedProject& operator=(const EditedProject&) = delete;

    const Folder& Files() const { return open_.library.Files(); }
    const Registry& Types() const { return open_.engine.registry; }
    const Project& Settings() const { return open_.project; }
    /// The files as they are on disk.
    Library& Assets() { return open_.library; }
    OpenProject& Open() { return open_; }
    /// The scripts as they last compiled. Null if they never have.
    std::shared_ptr<script::Program> Scripts() const;
    /// Rises with every change on disk.
    uint64_t Revision() const { return revision_; }

    /// Takes what a FileWatcher saw: recompiles, reloads assets, and tells each open file.
    void FilesChanged(const std::vector<std::string>& paths);
    /// Call it in every frame, with any steady clock. Once edits pause, it writes recovery files and finds problems.
    /// True while it has such work waiting.
    bool Update(double seconds);

    /// What `pinion check` would find if everything were saved, as of the last pause in editing.
    const std::vector<Diagnostic>& Problems() const { return problems_; }
    /// The same, brought up to date at once.
    const std::vector<Diagnostic>& CheckNow();

    /// Those that live now, in the order of their opening.
    const std::vector<EditedFile*>& OpenFiles() const { return files_; }
    /// For a Session, which then plays the edits without their being saved.
    UnsavedFiles Unsaved() const;

private:
    friend class EditedFile;

    void Compile();

    Diagnostics reported_;
    OpenProject open_;
    std::vector<EditedFile*> files_;
    std::vector<Diagnostic> problems_;
    /// Those of project.xml and the scripts, and those of each other file.
    std::vector<Diagnostic> projectProblems_;
    std::map<std::string, std::vector<Diagnostic>> fileProblems_;
    uint64_t revision_ = 1;
    uint64_t edits_ = 0;
    uint64_t seen_ = 0;
    uint64_t checkedRevision_ = 0;
    uint64_t checkedEdits_ = 0;
    double lastChange_ = 0;
    double firstChange_ = 0;
    bool waiting_ = false;
};

/// The folder of the project that holds this file: the closest one above it with a project.xml. Throws if none does.
std::string FindProjectFolder(const std::string& file);

} // namespace pinion::editor
