#pragma once

#include "content/migration/migrate.h"
#include "core/function_ref.h"
#include "editor/model/files/edited_project.h"
#include "editor/model/files/recovery.h"

namespace pinion::editor {

/// An XML file of a project while it is edited: its text, its history, and how it stands to the file on disk.
/// Every failure is an Error for the user, and leaves it as it was.
class EditedFile {
public:
    virtual ~EditedFile();
    EditedFile(const EditedFile&) = delete;
    EditedFile& operator=(const EditedFile&) = delete;

    EditedProject& Owner() const { return project_; }
    /// From the project's root.
    const std::string& Path() const { return path_; }
    const XmlDocument& Xml() const { return state_.xml; }
    /// Rises whenever anything that it shows may have changed. Pointers into it are then stale; keys are not.
    uint64_t Revision() const { return revision_; }

    /// Makes all the commands that `work` runs one undo step. If it throws, none of them has happened.
    void Group(std::string_view label, FunctionRef<void()> work);
    /// Such as "Rename". Empty when there is nothing to undo.
    std::string_view UndoLabel() const;
    std::string_view RedoLabel() const;
    bool Undo();
    bool Redo();
    /// Where the next step to undo, or to redo, stands among all the project's steps. 0 when there is none.
    uint64_t SerialOfNext(bool back) const;
    /// Inside a Group: the step has written this new file. Undo removes it, once nothing names it, and Redo writes it.
    void NoteMade(std::string_view path);
    /// As an undo step.
    void ReplaceText(std::string_view label, std::string_view bytes) { Commit(label, Adopt({bytes, Name(path_)})); }
    /// Before files move: works out its text and its undo steps with their references mended, and changes nothing.
    /// Call the result once they have moved. With no `moves`, it only takes the new path.
    std::function<void()> PlanMove(const std::string& path, const project::PathMoves* moves);
    /// The editor itself has removed its file, so it should be closed.
    bool Removed() const { return removed_ && !conflict_.empty() && !modified_; }

    /// Whether Save would change the file. So is one that was migrated as it opened.
    bool Modified() const { return modified_; }
    /// Also writes what its migration needs. Refuses while there is a Conflict, and finds one that nobody reported.
    /// Gives the other files that it changed to keep them in step.
    virtual std::vector<std::string> Save();
    /// The other files that Save would write, as far as they must be seen to play or check this one.
    virtual UnsavedFiles SavedAlong() const { return {}; }

    /// Looks at the file. With no edits here it is reloaded, as an undo step; otherwise that is a Conflict.
    void CheckDisk();
    /// What happened on disk, as a sentence, while the user has to choose between TakeDisk and KeepMine; or empty.
    const std::string& Conflict() const { return conflict_; }
    enum class Disk { Readable, Malformed, Gone };
    /// How the file is, while there is a Conflict.
    Disk ConflictingDisk() const { return conflictingDisk_; }
    /// Can be undone. Throws if the file is gone or malformed.
    void TakeDisk();
    /// The next Save replaces what is on disk.
    void KeepMine();

    /// Whether an editor that did not close left unsaved work on this file. Ask the user, then call one of the next
    /// two.
    bool HasRecovery() const { return recovery_.has_value(); }
    /// Can be undone.
    void Recover();
    /// Also call it when the user closes the file without saving.
    void DiscardRecovery();
    /// EditedProject::Update calls this.
    void WriteRecovery();

protected:
    /// `keys` has one number for each <Node> element, in the order of the text.
    struct State {
        XmlDocument xml;
        std::shared_ptr<const std::vector<uint64_t>> keys = {};
    };

    /// Throws if the file is missing or is not well-formed XML.
    EditedFile(EditedProject& project, std::string_view path);

    const State& Now() const { return state_; }
    /// As it was last read or written, which differs from the disk by a migration. Nothing after KeepMine.
    const std::optional<State>& Unedited() const { return unedited_; }
    /// An undo step, or part of the open one. One that changes nothing is left out.
    void Commit(std::string_view label, State next);
    /// The state for a text that came from outside. Throws if it is not this kind of file.
    virtual State Adopt(XmlDocument xml) = 0;
    /// For a constructor to call.
    void AdoptFirst() { unedited_ = state_ = Adopt(state_.xml); }
    /// For a constructor to call: the project's own Library then reads this file as it is edited, saved or not.
    void ShowUnsaved() { shownUnsaved_ = true; }

private:
    friend class EditedProject;

    struct MadeFile {
        std::string path;
        std::string bytes;
    };
    /// How to get from one text to another: `text` takes the place of `size` bytes at `offset`.
    struct Step {
        std::string label;
        size_t offset = 0;
        size_t size = 0;
        std::string text;
        Encoding encoding;
        std::shared_ptr<const std::vector<uint64_t>> keys;
        uint64_t serial = 0;
        std::vector<MadeFile> made = {};
    };

    static Step StepBetween(std::string_view label, const State& from, const State& to);
    static State After(const State& state, const Step& step);
    bool Travel(std::vector<Step>& from, std::vector<Step>& to);
    void Become(State state);
    XmlDocument Migrate(const XmlDocument& xml);
    std::optional<std::string> ReadDisk() const;
    bool HasEdits() const { return !unedited_ || unedited_->xml.Text() != state_.xml.Text(); }
    void NoteDisk(std::optional<std::string> bytes);
    void SupplyMigration();
    void FollowSteps();
    /// If its file is gone, and one of these is that file under another name.
    void FollowRename(const std::vector<std::string>& changed);
    void MakeAgain(const std::vector<MadeFile>& made);
    void RemoveUnwanted();

    EditedProject& project_;
    std::string path_;
    migration::Needs needs_;
    /// The bytes that were last read or written. Nothing when the file is gone.
    std::optional<std::string> disk_;
    State state_;
    std::optional<State> unedited_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    /// By the open Group, and by steps that have been undone.
    std::vector<MadeFile> making_;
    std::vector<MadeFile> unwanted_;
    std::string conflict_;
    Disk conflictingDisk_ = Disk::Readable;
    std::optional<Recovery> recovery_;
    uint64_t revision_ = 1;
    uint64_t recoveredRevision_ = 1;
    int groups_ = 0;
    bool modified_ = false;
    bool removed_ = false;
    bool shownUnsaved_ = false;
    bool wroteRecovery_ = false;
};

/// Writes a new file with these bytes of XML, declared to have had all the project's migration steps. Refuses to
/// replace one.
void CreateContentFile(EditedProject& project, std::string_view path, std::string_view xml);
/// Writes a script whose class is named after the file: an empty one, or `source`. Refuses to replace one.
void CreateScript(EditedProject& project, std::string_view path, std::string_view source = {});
/// The files for which an editor that did not close left unsaved work.
std::vector<std::string> RecoverableFiles(const EditedProject& project);

} // namespace pinion::editor
