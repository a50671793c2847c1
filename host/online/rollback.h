#pragma once

#include "online/seat_input.h"
#include "online/sound_ledger.h"
#include "sim/game.h"
#include "sim/services/net_service.h"

namespace pinion::online {

/// The most frames that are played on a guess.
inline constexpr int kMostRollback = 8;
/// The state is hashed before every so many frames.
inline constexpr int kFramesBetweenChecks = 15;

/// The input of one frame, by seat. None for a seat that is empty, or has been left.
using MatchInput = std::array<std::optional<SeatInput>, kMaxPlayers>;

/// Plays a game on input that may turn out wrong, and goes back when it has. It knows nothing of networks.
///
/// The game sees only what all machines share: the project's screen size, and settings and saves that start empty and
/// live in memory. What cannot be taken back waits until its frame is confirmed: printing, errors, music and quitting.
class Rollback : private NetControl {
public:
    /// What was true of a frame, and what it asked for.
    struct Played {
        MatchInput input;
        /// The seat whose pointer plain `input` has, and so menus that are everyone's.
        size_t pointing = 0;
        /// These five are from before the frame. The hash is there only where a check is due.
        Snapshot state;
        std::shared_ptr<const PlayerFiles::InMemory> files;
        RumbleMixer rumble;
        size_t problemsListed = 0;
        uint64_t hash = 0;

        std::vector<std::string> printed;
        std::vector<Diagnostic> problems;
        MusicCue music;
        std::optional<int> exitCode;
        /// `net.Leave` was called for the local player.
        bool leaves = false;
    };

    /// The game must have started, have played no frame and have no save folder. It must outlive this.
    Rollback(Game& game, int seat, int seats);
    ~Rollback() override;
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;

    /// The next to be played, and the first that is not final. They are at most kMostRollback apart.
    int Frame() const { return frame_; }
    int Confirmed() const { return confirmed_; }

    void Play(const MatchInput& input);
    /// Of a frame that has been played and is not final.
    const MatchInput& InputOf(int frame) const { return played_[Index(frame)].input; }
    /// Undoes this frame, which is not final, and all after it.
    void Undo(int frame);
    /// Makes one more frame final, and prints its lines. The result is good until the next Play.
    Played& Confirm();

    /// What peers compare of the present state.
    uint64_t CheckHash() const;
    const Journal& Recorded() const { return journal_; }

private:
    static size_t Index(int frame) { return static_cast<size_t>(frame) % (kMostRollback + 1); }
    void Leave(int player) override;
    size_t WhoPoints(const MatchInput& input) const;
    FrameInput Compose(const Played& played);
    void KeepFirstProblems(size_t count);

    Game& game_;
    int seat_;
    std::function<void(std::string_view)> print_;
    std::function<void(const Diagnostic&)> report_;
    /// As of the last confirmed frame. A wrong guess would start a track again.
    MusicCue music_;
    Journal journal_;
    std::array<Played, kMostRollback + 1> played_;
    Played* running_ = nullptr;
    SoundLedger sounds_{kMostRollback};
    /// A copy of the game's files, and their count of changes when it was made.
    std::shared_ptr<const PlayerFiles::InMemory> files_;
    int fileChanges_ = -1;
    int frame_ = 0;
    int confirmed_ = 0;
};

} // namespace pinion::online
