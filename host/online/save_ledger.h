#pragma once

#include "online/rollback.h"
#include "sim/saves/save_keeper.h"

#include <deque>

namespace pinion::online {

/// Notes what each frame of a match does to its saves in memory, and does the same to the host's files once that frame
/// is confirmed.
class SaveLedger final : private SaveKeeper {
public:
    /// `disk` is null for a guest. All three must outlive this. `warn` takes a sentence when the disk refuses.
    SaveLedger(Game& game, const Rollback& rollback, PlayerFiles* disk, std::function<void(const std::string&)> warn);
    ~SaveLedger() override;
    SaveLedger(const SaveLedger&) = delete;
    SaveLedger& operator=(const SaveLedger&) = delete;

    /// Forgets this frame and all after it.
    void Undo(int frame);
    /// Carries out what the confirmed frames did.
    void Commit();
    /// Tries again what the disk has refused.
    void Retry();
    /// Why the disk is behind the match. Empty if it is not.
    std::string_view Trouble() const;

private:
    struct Entry {
        int frame = 0;
        Change change = Change::Written;
        std::string slot;
        std::string text = {};
        std::string failure = {};
    };

    void RequireReachable() const override;
    void Note(Change change, std::string_view slot) override;
    void Apply(Entry entry);

    Game& game_;
    const Rollback& rollback_;
    PlayerFiles* disk_;
    std::function<void(const std::string&)> warn_;
    std::deque<Entry> unconfirmed_;
    /// The latest of each slot that is not on the disk.
    std::map<std::string, Entry> failed_;
    /// The slots whose files the match began with, or wrote.
    std::set<std::string> known_;
};

} // namespace pinion::online
