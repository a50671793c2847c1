#include "online/save_ledger.h"

#include <utility>

namespace pinion::online {

SaveLedger::SaveLedger(Game& game, const Rollback& rollback, PlayerFiles* disk,
                       std::function<void(const std::string&)> warn)
    : game_(game), rollback_(rollback), disk_(disk), warn_(std::move(warn)) {
    game.world.Provide<SaveKeeper>(this);
    const PlayerFiles::InMemory memory = game.files.CopyMemory();
    for (const auto& slot : memory.slots) known_.insert(slot.first);
}

SaveLedger::~SaveLedger() { game_.world.Provide<SaveKeeper>(nullptr); }

void SaveLedger::RequireReachable() const {
    if (game_.world.Provider<NetControl>()->status.left[0]) Fail("the host, who keeps the saved games, has left");
}

void SaveLedger::Note(Change change, std::string_view slot) {
    if (disk_ == nullptr) return;
    unconfirmed_.push_back({rollback_.Frame(), change, std::string(slot)});
    if (change == Change::Written) unconfirmed_.back().text = game_.files.ReadSlot(slot);
}

void SaveLedger::Undo(int frame) {
    while (!unconfirmed_.empty() && unconfirmed_.back().frame >= frame) unconfirmed_.pop_back();
}

void SaveLedger::Commit() {
    for (; !unconfirmed_.empty() && unconfirmed_.front().frame < rollback_.Confirmed(); unconfirmed_.pop_front())
        Apply(std::move(unconfirmed_.front()));
}

void SaveLedger::Retry() {
    for (auto& slot : std::exchange(failed_, {})) Apply(std::move(slot.second));
}

std::string_view SaveLedger::Trouble() const {
    return failed_.empty() ? std::string_view() : std::string_view(failed_.begin()->second.failure);
}

void SaveLedger::Apply(Entry entry) {
    const std::string slot = entry.slot;
    if (entry.change == Change::Refused) return disk_->NoteRefused(slot);
    const bool deleting = entry.change == Change::Deleted;
    try {
        // A file that the match never saw is not its to destroy.
        const bool unseen = !known_.contains(slot) && disk_->HasSlot(slot);
        if (!deleting) {
            if (unseen) disk_->NoteRefused(slot);
            disk_->CommitSlot(slot, [&]() -> std::string_view { return entry.text; });
            known_.insert(slot);
        } else if (!unseen && !disk_->DeleteSlot(slot) && disk_->HasSlot(slot)) {
            Fail("cannot remove '{}'", disk_->PathOfSlot(slot));
        }
        failed_.erase(slot);
    } catch (const Error& error) {
        entry.failure =
            fmt::format("{}: {}", deleting ? "a saved game was not deleted" : "the game was not saved", error.what());
        if (warn_) warn_(entry.failure);
        failed_.insert_or_assign(slot, std::move(entry));
    }
}

} // namespace pinion::online
