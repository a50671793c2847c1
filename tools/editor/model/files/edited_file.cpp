#include "editor/model/files/edited_file.h"

#include "core/hasher.h"
#include "core/text.h"
#include "editor/model/files/scratch_load.h"
#include "sim/migration/supplies.h"

#include <utility>

namespace pinion::editor {
namespace {

std::string ReadForEditing(const Folder& files, const std::string& path) {
    if (!files.Exists(path)) throw Error(MissingFileMessage(files, path));
    return files.Read(path);
}

} // namespace

EditedFile::EditedFile(EditedProject& project, std::string_view path)
    : project_(project), path_(NormalizePath(path)),
      disk_(ReadForEditing(project.Files(), path_)), state_{Migrate(XmlDocument(disk_.value_or(""), Name(path_)))},
      recovery_(LoadRecovery(project.Files().FullPath(path_))), modified_(disk_ != state_.xml.Bytes()) {
    if (recovery_ && recovery_->bytes == state_.xml.Bytes()) DiscardRecovery();
    project_.files_.push_back(this);
}

EditedFile::~EditedFile() {
    std::erase(project_.files_, this);
    if (modified_) project_.NoteEdit(*this);
    if (project_.Assets().unsaved.erase(path_) > 0) project_.ReloadUnsaved(path_);
}

XmlDocument EditedFile::Migrate(const XmlDocument& xml) {
    ScratchLoad scratch(project_.Assets(), path_);
    const migration::Migrated migrated = migration::Migrate(scratch.Load(), xml);
    if (migrated.doubt) scratch.Load().diagnostics.Report(*migrated.doubt);
    scratch.ThrowIfFaulty();
    needs_.Add(migrated.needs);
    // Steps that are only for saved games, such as that of a move, are no reason to touch a file.
    if (!migrated.root) return xml;
    const std::shared_ptr<const migration::Steps> steps = migration::ProjectSteps(project_.Assets());
    const migration::Changes lacked = steps->After(migrated.stepsHad);
    if (migrated.root->Value("Version") == xml.Root().Value("Version") && !lacked.empty() &&
        std::ranges::all_of(lacked, &migration::Change::ChangesOnlySaves))
        return xml;
    return migrated.Spliced();
}

void EditedFile::FollowSteps() {
    const XmlDocument migrated = Migrate(state_.xml);
    if (migrated.Text() != state_.xml.Text()) Commit("Migrate", Adopt(migrated));
}

void EditedFile::SupplyMigration() {
    if (needs_.scripts.empty() && needs_.actions.empty()) return;
    const Folder& files = project_.Files();
    const migration::Supplies supplies = migration::Supply(files, needs_);
    for (const script::SourceFile& script : supplies.scripts)
        WriteFileAtomically(files.FullPath(script.path), script.text);
    const std::string settings = supplies.projectFile.Bytes();
    if (settings != files.Read(kProjectFile)) WriteFileAtomically(files.FullPath(kProjectFile), settings);
    needs_ = {};
}

std::optional<std::string> EditedFile::ReadDisk() const {
    if (!project_.Files().Exists(path_)) return {};
    return project_.Files().Read(path_);
}

void EditedFile::NoteDisk(std::optional<std::string> bytes) {
    disk_ = std::move(bytes);
    unedited_ = state_;
    modified_ = disk_ != state_.xml.Bytes();
    conflict_.clear();
}

std::vector<std::string> EditedFile::Save() {
    CheckDisk();
    if (!conflict_.empty()) Fail("{} Choose which to keep before saving.", conflict_);
    if (modified_) {
        // First, so that the saved file never names a script that is not there.
        SupplyMigration();
        std::string bytes = state_.xml.Bytes();
        WriteFileAtomically(project_.Files().FullPath(path_), bytes);
        NoteDisk(std::move(bytes));
        project_.Assets().Reload({path_});
    }
    if (wroteRecovery_) DiscardRecovery();
    RemoveUnwanted();
    return {};
}

void EditedFile::CheckDisk() {
    std::optional<std::string> bytes = ReadDisk();
    removed_ = removed_ && !bytes;
    if (bytes == disk_) return conflict_.clear();
    if (bytes == state_.xml.Bytes()) return NoteDisk(std::move(bytes));
    if (!bytes) {
        conflictingDisk_ = Disk::Gone;
        conflict_ = fmt::format("'{}' was removed from the disk.", path_);
        return;
    }
    try {
        if (!HasEdits()) return TakeDisk();
        // Only a file that can be read is offered as a choice.
        const XmlDocument readable(*bytes, Name(path_));
        conflictingDisk_ = Disk::Readable;
        conflict_ = fmt::format("'{}' has changed on disk, and has unsaved edits here.", path_);
    } catch (const Error& error) {
        conflictingDisk_ = Disk::Malformed;
        conflict_ = fmt::format("'{}' has changed on disk, and cannot be read: line {}: {}.", path_,
                                error.Position().line, error.what());
    }
}

void EditedFile::TakeDisk() {
    std::string bytes = ReadForEditing(project_.Files(), path_);
    Commit("Reload", Adopt(Migrate(XmlDocument(bytes, Name(path_)))));
    NoteDisk(std::move(bytes));
}

void EditedFile::KeepMine() {
    NoteDisk(ReadDisk());
    unedited_.reset();
    Become(state_);
}

void EditedFile::Recover() {
    if (!recovery_) return;
    Commit("Recover", Adopt(Migrate(XmlDocument(recovery_->bytes, Name(path_)))));
    const bool diskMovedOn = recovery_->baseHash != HashText(disk_.value_or(""));
    recovery_.reset();
    wroteRecovery_ = true;
    if (!diskMovedOn) return;
    // The work began from a version that is gone, so saving it would undo someone's change.
    disk_.reset();
    CheckDisk();
}

void EditedFile::DiscardRecovery() {
    RemoveRecovery(project_.Files().FullPath(path_));
    recovery_.reset();
    wroteRecovery_ = false;
    recoveredRevision_ = revision_;
}

void EditedFile::WriteRecovery() {
    // Earlier work that is still on offer must not be replaced.
    if (recovery_ || recoveredRevision_ == revision_) return;
    if (modified_ && HasEdits()) {
        StoreRecovery(project_.Files().FullPath(path_), {HashText(disk_.value_or("")), state_.xml.Bytes()});
        wroteRecovery_ = true;
    } else if (wroteRecovery_) {
        DiscardRecovery();
    }
    recoveredRevision_ = revision_;
}

void CreateContentFile(EditedProject& project, std::string_view path, std::string_view xml) {
    const std::string normal = NormalizePath(path);
    if (!normal.ends_with(".xml") || IsScratchFile(normal)) Fail("'{}' must be a name that ends in .xml", path);
    if (project.Files().Exists(normal)) Fail("there is already a file '{}'", normal);
    const int steps = migration::ProjectSteps(project.Assets())->newest;
    WriteFileAtomically(project.Files().FullPath(normal), migration::Stamped({xml, Name(normal)}, steps).Bytes());
    project.FilesChanged({normal});
}

std::vector<std::string> RecoverableFiles(const EditedProject& project) {
    std::vector<std::string> paths = project.Files().List();
    std::erase_if(paths, [&](const std::string& path) {
        const bool editable = HasWord("xml tmx tsx", ToLower(path.substr(path.rfind('.') + 1)));
        return !editable || !LoadRecovery(project.Files().FullPath(path));
    });
    return paths;
}

} // namespace pinion::editor
