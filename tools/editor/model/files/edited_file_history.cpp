#include "editor/model/files/edited_file.h"

// The undo history of an EditedFile.
namespace pinion::editor {

EditedFile::Step EditedFile::StepBetween(std::string_view label, const State& from, const State& to) {
    std::string_view old = from.xml.Text();
    std::string_view now = to.xml.Text();
    const auto head = static_cast<size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
    old.remove_prefix(head);
    now.remove_prefix(head);
    const auto tail =
        static_cast<size_t>(std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin());
    now.remove_suffix(tail);
    return {std::string(label), head, old.size() - tail, std::string(now), to.xml.SavedAs(), to.keys};
}

EditedFile::State EditedFile::After(const Step& step) const {
    std::string text(state_.xml.Text());
    text.replace(step.offset, step.size, step.text);
    return {XmlDocument(DecodedText{std::move(text), step.encoding}, state_.xml.File()), step.keys};
}

void EditedFile::Become(State state) {
    state_ = std::move(state);
    modified_ = disk_ != state_.xml.Bytes();
    revision_++;
    project_.NoteEdit(*this);
    if (!shownUnsaved_) return;
    project_.Assets().unsaved[path_] = state_.xml.Bytes();
    project_.ReloadUnsaved(path_);
}

void EditedFile::Commit(std::string_view label, State next) {
    Group(label, [&] { Become(std::move(next)); });
}

void EditedFile::Group(std::string_view label, FunctionRef<void()> work) {
    const State before = state_;
    const uint64_t revision = revision_;
    groups_++;
    try {
        work();
    } catch (...) {
        groups_--;
        if (revision_ != revision) Become(before);
        throw;
    }
    if (--groups_ > 0 || before.xml.Bytes() == state_.xml.Bytes()) return;
    undo_.push_back(StepBetween(label, state_, before));
    redo_.clear();
}

std::string_view EditedFile::UndoLabel() const { return undo_.empty() ? std::string_view() : undo_.back().label; }
std::string_view EditedFile::RedoLabel() const { return redo_.empty() ? std::string_view() : redo_.back().label; }

bool EditedFile::Travel(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) return false;
    State next = After(from.back());
    to.push_back(StepBetween(from.back().label, next, state_));
    from.pop_back();
    Become(std::move(next));
    return true;
}

bool EditedFile::Undo() { return Travel(undo_, redo_); }
bool EditedFile::Redo() { return Travel(redo_, undo_); }

} // namespace pinion::editor
