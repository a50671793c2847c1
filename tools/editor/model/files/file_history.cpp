#include "editor/model/files/file_history.h"

#include "core/links.h"
#include "core/parse.h"
#include "editor/model/files/edited_file.h"
#include "editor/model/files/trash.h"
#include "project/move_files.h"
#include "sim/saves/save_folder.h"

#include <utility>

namespace pinion::editor {
namespace {

std::optional<std::string> BytesOnDisk(const Folder& files, const std::string& path) {
    return files.Exists(path) ? std::optional(files.Read(path)) : std::nullopt;
}

bool WrittenSince(const std::string& folder, std::filesystem::file_time_type time) {
    return std::ranges::any_of(WalkFolder(folder).files, [&](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::last_write_time(project::PathIn(folder, path), ignored) >= time;
    });
}

} // namespace

uint64_t FileHistory::NoteStep() {
    if (together_ == 0) redo_.clear();
    return NextSerial();
}

void FileHistory::AsOneStep(FunctionRef<void()> work) {
    NextSerial();
    together_++;
    try {
        work();
    } catch (...) {
        together_--;
        throw;
    }
    together_--;
}

void FileHistory::Remember(Change change) {
    change.serial = NextSerial();
    undo_.push_back(std::move(change));
    redo_.clear();
}

void FileHistory::Carry(Change& change, FunctionRef<project::Plan()> makePlan) {
    const Folder& files = project_.Files();
    std::set<std::string> changed;
    std::vector<std::function<void()>> follow;
    {
        project::Transaction transaction(files);
        const project::Plan plan = makePlan();
        const project::PathMoves paths(files, change.moves);
        for (const auto& [path, bytes] : plan.writes)
            change.edits.push_back({path, BytesOnDisk(files, plan.PathBefore(path)), bytes});
        for (const auto& [from, to] : plan.moves) {
            if (to.empty()) change.edits.push_back({from, files.Read(from), {}});
        }
        for (const Edit& edit : change.edits) changed.insert(edit.path);
        for (const std::string& path : paths.Files()) {
            if (paths.Moved(path)) changed.insert(path);
        }
        for (EditedFile* file : project_.OpenFiles()) {
            if (change.mends) follow.push_back(file->PlanMove(paths.After(file->Path()), &paths));
        }
        transaction.Commit(plan);
    }
    change.time = std::filesystem::file_time_type::clock::now();
    for (const std::function<void()>& each : follow) each();
    const project::PathMoves arrivals(files, project::Reversed(change.moves));
    for (const std::string& path : arrivals.Files()) {
        if (arrivals.Moved(path)) changed.insert(path);
    }
    std::erase_if(changed, IsScratchFile);
    project_.OwnFilesChanged({changed.begin(), changed.end()});
}

project::Plan FileHistory::Move(std::string_view from, std::string_view to) {
    Change change{"", project::MovesFor(project_.Files(), from, to), true};
    const auto& [source, target] = change.moves.front();
    const bool renames = project::FolderPart(source) == project::FolderPart(target);
    change.label = fmt::format("{} {}", renames ? "Rename" : "Move", project::NamePart(source));
    project::Plan plan;
    Carry(change, [&] { return plan = project::PlanMoves(project_.Assets(), change.moves); });
    Remember(std::move(change));
    return plan;
}

void FileHistory::Shelve(std::string_view label, const project::Moves& moves) {
    Change change{std::string(label), moves};
    Carry(change, [&] { return project::Plan{{}, {}, moves}; });
    Remember(std::move(change));
}

void FileHistory::Add(std::string_view label, const Writes& files) {
    Change change{std::string(label)};
    Carry(change, [&] {
        for (const project::Plan::Write& file : files) {
            if (project_.Files().Exists(file.path)) Fail("there is already a file '{}'", file.path);
        }
        return project::Plan{files, {}};
    });
    // As if they had come out of the trash, where Undo takes them, with whatever has been done to them since.
    change.edits.clear();
    const std::string shelf = NewTrashShelf(project_.Files());
    for (const project::Plan::Write& file : files)
        change.moves.push_back({project::PathIn(shelf, file.path), file.path});
    Remember(std::move(change));
}

void FileHistory::Replace(std::string_view label, const Writes& files) {
    Change change{std::string(label)};
    Carry(change, [&] { return project::Plan{files, {}}; });
    Remember(std::move(change));
}

// A file or a saved game that says it has had a step is refused once that step is gone.
bool FileHistory::CanRestoreSteps(const Change& change, const Edit& steps) const {
    const Name name(migration::kStepsFile);
    const int left = steps.before ? migration::ReadSteps(XmlDocument(*steps.before, name).Root()).newest : 0;
    try {
        const XmlDocument settings(project_.Files().Read(kProjectFile), Name(kProjectFile));
        if (ParseInteger(settings.Root().Value("Migration", "0")) > left) return false;
        for (const std::string& path : migration::ListContent(project_.Files())) {
            if (migration::MigrateFile(project_.Assets(), path)->stepsHad > left) return false;
        }
        return !WrittenSince(DefaultSaveFolder(SaveFolderName(project_.Settings())), change.time);
    } catch (const Error&) {
        return false;
    }
}

// A move is taken back by the opposite move, which also mends what has been written since. A file that nobody has
// touched gets its very bytes back.
FileHistory::Change FileHistory::TakeBack(const Change& change) {
    const Folder& files = project_.Files();
    Change opposite{change.label, project::Reversed(change.moves), change.mends};
    Carry(opposite, [&] {
        for (const auto& [from, to] : opposite.moves) {
            if (!files.Exists(from) && !project::IsFolderOf(files, from)) Fail("'{}' is gone", from);
            if (IsInTrash(to)) PrepareTrash(files);
        }
        project::Plan plan = change.mends ? project::PlanMoves(project_.Assets(), opposite.moves)
                                          : project::Plan{{}, {}, opposite.moves};
        const project::PathMoves paths(files, opposite.moves);
        for (const Edit& edit : change.edits) {
            const bool untouched = BytesOnDisk(files, edit.path) == edit.after;
            if (!untouched && !change.mends) Fail("'{}' has changed since", edit.path);
            if (!untouched || (edit.path == migration::kStepsFile && !CanRestoreSteps(change, edit))) continue;
            const std::string path = paths.After(edit.path);
            std::erase_if(plan.writes, [&](const project::Plan::Write& write) { return write.path == path; });
            if (edit.before) plan.writes.push_back({path, *edit.before});
            if (!edit.before) plan.moves.push_back({path, ""});
        }
        return plan;
    });
    return opposite;
}

uint64_t FileHistory::SerialOfNext(const EditedFile* front, bool back) const {
    const std::vector<Change>& changes = back ? undo_ : redo_;
    return std::max(front != nullptr ? front->SerialOfNext(back) : 0, changes.empty() ? 0 : changes.back().serial);
}

std::string_view FileHistory::NextLabel(const EditedFile* front, bool back) const {
    const std::vector<Change>& changes = back ? undo_ : redo_;
    if (!changes.empty() && changes.back().serial == SerialOfNext(front, back)) return changes.back().label;
    if (front == nullptr) return {};
    return back ? front->UndoLabel() : front->RedoLabel();
}

bool FileHistory::Travel(const EditedFile* front, bool back) {
    const uint64_t serial = SerialOfNext(front, back);
    if (serial == 0) return false;
    AsOneStep([&] {
        for (EditedFile* file : project_.OpenFiles()) {
            while (file->SerialOfNext(back) == serial) back ? file->Undo() : file->Redo();
        }
        std::vector<Change>& from = back ? undo_ : redo_;
        while (!from.empty() && from.back().serial == serial) {
            Change change = std::move(from.back());
            from.pop_back();
            try {
                (back ? redo_ : undo_).emplace_back(TakeBack(change)).serial = NextSerial();
            } catch (const Error& error) {
                // The cause may be put right. If it is not, the step must not bar the way to earlier ones for good.
                const bool again = std::exchange(change.failed, true);
                if (!again) from.push_back(change);
                Fail("cannot {} {}: {}; {}", back ? "undo" : "redo", change.label, error.what(),
                     again ? "the step is skipped" : "put that right and try again, or try again to skip the step");
            }
        }
    });
    return true;
}

} // namespace pinion::editor
