#pragma once

#include "core/function_ref.h"
#include "project/path_moves.h"

#include <filesystem>

namespace pinion::editor {

class EditedFile;
class EditedProject;

/// Changes to a project's files on disk, each all or nothing, and their undo steps. Those take turns with the steps of
/// the document in front, in the order in which they were made. Every failure is an Error for the user.
class FileHistory {
public:
    using Writes = std::vector<project::Plan::Write>;

    explicit FileHistory(EditedProject& project) : project_(project) {}

    /// Mends every reference, in the open documents and their undo steps too. Gives what it did.
    project::Plan Move(std::string_view from, std::string_view to);
    /// Moves files as they are, and mends nothing.
    void Shelve(std::string_view label, const project::Moves& moves);
    /// Writes new files. Undo takes them to the trash.
    void Add(std::string_view label, const Writes& files);
    /// Writes over files that exist.
    void Replace(std::string_view label, const Writes& files);
    /// Whatever steps `work` makes, here or in documents, are undone together.
    void AsOneStep(FunctionRef<void()> work);

    /// `front` may be null. A label is empty when there is no step.
    std::string_view NextLabel(const EditedFile* front, bool back) const;
    /// Undoes a step, or redoes one. A change to files that twice cannot be taken back is forgotten.
    bool Travel(const EditedFile* front, bool back);

    /// For a document's new step: its place in the order of all steps.
    uint64_t NoteStep();
    /// The same for one that is undone or redone.
    uint64_t NextSerial() { return together_ > 0 ? serial_ : ++serial_; }

private:
    /// Nothing stands for no file.
    struct Edit {
        std::string path;
        std::optional<std::string> before;
        std::optional<std::string> after;
    };
    struct Change {
        std::string label;
        project::Moves moves = {};
        bool mends = false;
        std::vector<Edit> edits = {};
        uint64_t serial = 0;
        std::filesystem::file_time_type time = {};
        bool failed = false;
    };

    void Remember(Change change);
    /// Carries out the plan, and notes in `change` what was written.
    void Carry(Change& change, FunctionRef<project::Plan()> makePlan);
    Change TakeBack(const Change& change);
    bool CanRestoreSteps(const Change& change, const Edit& steps) const;
    uint64_t SerialOfNext(const EditedFile* front, bool back) const;

    EditedProject& project_;
    std::vector<Change> undo_;
    std::vector<Change> redo_;
    uint64_t serial_ = 0;
    int together_ = 0;
};

} // namespace pinion::editor
