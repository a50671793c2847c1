#include "editor/model/files/edited_file.h"

#include "project/reference_mending.h"

// How an EditedFile keeps up with the moves of files, and tidies away those that its undone steps made.
namespace pinion::editor {
namespace {

// It spares reading a large scene once for each of its undo steps. Maps also name prefabs in looser ways.
bool CannotNameAny(const project::PathMoves& moves, const std::string& path, const XmlDocument& xml) {
    const auto isUnusual = [](char c) { return (c & 0x80) != 0 || c == '&' || c == '\'' || c == '"'; };
    return !migration::IsTiled(xml.Root()) && !moves.Moved(path) &&
           std::ranges::none_of(moves.List(), [&](const project::Plan::Move& move) {
               const std::string name = project::NamePart(move.from);
               return std::ranges::any_of(name, isUnusual) || xml.Text().find(name) != std::string_view::npos;
           });
}

} // namespace

std::function<void()> EditedFile::PlanMove(const std::string& path, const project::PathMoves* moves) {
    const auto mendBytes = [&](const std::string& file, const std::string& bytes) {
        if (moves == nullptr || !project::MayHoldReferences(file)) return bytes;
        return project::MendReferences(project_.Assets(), *moves, file, bytes).bytes;
    };
    const auto mendState = [&](const State& state) {
        if (moves != nullptr && CannotNameAny(*moves, path_, state.xml)) return state;
        return State{XmlDocument(mendBytes(path_, state.xml.Bytes()), Name(path)), state.keys};
    };
    const auto mendMade = [&](std::vector<MadeFile> made) {
        for (MadeFile& file : made)
            file = {moves != nullptr ? moves->After(file.path) : file.path, mendBytes(file.path, file.bytes)};
        return made;
    };
    State now = mendState(state_);
    const auto mendSteps = [&](std::vector<Step> steps) {
        State old = state_;
        State mended = now;
        for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
            old = After(old, *step);
            const State next = mendState(old);
            Step rewritten = StepBetween(step->label, mended, next);
            rewritten.serial = step->serial;
            rewritten.made = mendMade(step->made);
            *step = std::move(rewritten);
            mended = next;
        }
        return steps;
    };
    return [this, path, now, undo = mendSteps(undo_), redo = mendSteps(redo_), unwanted = mendMade(unwanted_),
            unedited = unedited_ ? std::optional(mendState(*unedited_)) : std::nullopt,
            disk = disk_ ? std::optional(mendBytes(path_, *disk_)) : std::nullopt] {
        if (path != path_ && wroteRecovery_) DiscardRecovery();
        project_.Assets().unsaved.erase(path_);
        path_ = path;
        undo_ = undo;
        redo_ = redo;
        unwanted_ = unwanted;
        unedited_ = unedited;
        disk_ = disk;
        Become(now);
    };
}

void EditedFile::FollowRename(const std::vector<std::string>& changed) {
    const Folder& files = project_.Files();
    if (!disk_ || files.Exists(path_)) return;
    for (const std::string& path : changed) {
        if (project::ExtensionPart(path) == project::ExtensionPart(path_) && project_.FindOpen(path) == nullptr &&
            files.Exists(path) && files.Read(path) == *disk_)
            return PlanMove(path, nullptr)();
    }
}

void EditedFile::NoteMade(std::string_view path) {
    making_.push_back({NormalizePath(path), project_.Files().Read(path)});
}

void EditedFile::MakeAgain(const std::vector<MadeFile>& made) {
    for (const MadeFile& file : made) {
        std::erase_if(unwanted_, [&](const MadeFile& each) { return each.path == file.path; });
        if (project_.Files().Exists(file.path)) continue;
        WriteFileAtomically(project_.Files().FullPath(file.path), file.bytes);
        project_.FilesChanged({file.path});
    }
}

// One that has been changed is the user's. One that something names waits, since that may be this file as last saved.
void EditedFile::RemoveUnwanted() {
    const Folder& files = project_.Files();
    for (MadeFile& file : std::exchange(unwanted_, {})) {
        const EditedFile* open = project_.FindOpen(file.path);
        if (!files.Exists(file.path) || files.Read(file.path) != file.bytes || (open != nullptr && open->Modified()))
            continue;
        if (!project::UsersOf(project_.Assets(), file.path).empty() ||
            !project::UsersOf(project_.Assets(), file.path, project_.Unsaved()).empty()) {
            unwanted_.push_back(std::move(file));
            continue;
        }
        project::Transaction(files).Commit({{}, {}, {{file.path, ""}}});
        project_.OwnFilesChanged({file.path});
    }
}

} // namespace pinion::editor
