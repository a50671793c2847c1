#include "editor/model/files/edited_file.h"

// The undo history of an EditedFile.
namespace pinion::editor {
namespace {

// It spares the copy of a large text that Bytes() makes.
bool HasBytes(const XmlDocument& xml, std::string_view bytes) {
    const bool isPlain = xml.SavedAs().name == "UTF-8" && !xml.SavedAs().byteOrderMark;
    return isPlain ? xml.Text() == bytes : xml.Bytes() == bytes;
}

} // namespace

EditedFile::Step EditedFile::StepBetween(std::string_view label, const State& from, const State& to) {
    std::string_view old = from.xml.Text();
    std::string_view now = to.xml.Text();
    // Whole blocks are compared many times quicker than single bytes.
    constexpr size_t kBlock = 1024;
    size_t head = 0;
    while (head + kBlock < std::min(old.size(), now.size()) && old.substr(head, kBlock) == now.substr(head, kBlock))
        head += kBlock;
    while (head < std::min(old.size(), now.size()) && old[head] == now[head]) head++;
    old.remove_prefix(head);
    now.remove_prefix(head);
    while (now.size() > kBlock && old.ends_with(now.substr(now.size() - kBlock))) {
        old.remove_suffix(kBlock);
        now.remove_suffix(kBlock);
    }
    const auto tail =
        static_cast<size_t>(std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin());
    now.remove_suffix(tail);
    return {std::string(label), head, old.size() - tail, std::string(now), to.xml.SavedAs(), to.keys};
}

EditedFile::State EditedFile::After(const State& state, const Step& step) {
    const std::string_view old = state.xml.Text();
    std::string text;
    text.reserve(old.size() + step.text.size());
    text.append(old.substr(0, step.offset)).append(step.text).append(old.substr(step.offset + step.size));
    return {XmlDocument(DecodedText{std::move(text), step.encoding}, state.xml), step.keys};
}

void EditedFile::Become(State state) {
    state_ = std::move(state);
    modified_ = !disk_ || !HasBytes(state_.xml, *disk_);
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
        if (groups_ == 0 && !making_.empty()) {
            for (MadeFile& file : std::exchange(making_, {})) unwanted_.push_back(std::move(file));
            RemoveUnwanted();
        }
        throw;
    }
    if (--groups_ > 0) return;
    std::vector<MadeFile> made = std::exchange(making_, {});
    if (before.xml.Text() == state_.xml.Text() && before.xml.Bytes() == state_.xml.Bytes()) return;
    Step& step = undo_.emplace_back(StepBetween(label, state_, before));
    step.serial = project_.History().NoteStep();
    step.made = std::move(made);
    redo_.clear();
}

std::string_view EditedFile::UndoLabel() const { return undo_.empty() ? std::string_view() : undo_.back().label; }
std::string_view EditedFile::RedoLabel() const { return redo_.empty() ? std::string_view() : redo_.back().label; }

bool EditedFile::Travel(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) return false;
    const bool back = &from == &undo_;
    if (!back) MakeAgain(from.back().made);
    State next = After(state_, from.back());
    Step& step = to.emplace_back(StepBetween(from.back().label, next, state_));
    step.serial = project_.History().NextSerial();
    step.made = std::move(from.back().made);
    from.pop_back();
    Become(std::move(next));
    if (!back || step.made.empty()) return true;
    unwanted_.insert(unwanted_.end(), step.made.begin(), step.made.end());
    RemoveUnwanted();
    return true;
}

uint64_t EditedFile::SerialOfNext(bool back) const {
    const std::vector<Step>& steps = back ? undo_ : redo_;
    return steps.empty() ? 0 : steps.back().serial;
}

bool EditedFile::Undo() { return Travel(undo_, redo_); }
bool EditedFile::Redo() { return Travel(redo_, undo_); }

} // namespace pinion::editor
