#pragma once

#include "online/referee.h"
#include "online/rollback.h"
#include "online/save_ledger.h"
#include "sim/time/replay.h"
#include "view/corrections.h"

namespace pinion::online {

struct MatchOptions {
    /// The match ends here for this machine.
    int lastFrame = net::kLastFrame;
    /// Plays as fast as the others' input allows, and not by the clock.
    bool hurried = false;
    /// Keeps `corrections` up to date.
    bool smooths = false;
    /// Called once for each frame in turn, a little before it is played, to bring `local` up to that frame.
    std::function<void(int frame, SeatInput& local)> supply = {};
    /// Called on every machine before the same frame, once all have saved the same files.
    std::function<void()> reload = {};
    /// Takes a sentence for whoever watches the terminal.
    std::function<void(const std::string&)> tell = {};
    /// The host's own files, which get what confirmed frames save and delete. Null for a guest.
    PlayerFiles* saves = nullptr;
    /// Takes a sentence each time that those refuse.
    std::function<void(const std::string&)> warn = {};
};

/// One machine's part in a match: it sends its player's input, plays on with guesses for the others', and corrects
/// them.
class Match {
public:
    enum class Outcome { None, LastFrame, Quit, Left, Dropped, Parted };

    /// The game is as Rollback wants it, and has the seating's saves. It and the network must outlive this.
    Match(net::Network& network, net::Seating seating, Game& game, MatchOptions options);

    /// Does all that is due. It never waits.
    void Update();
    /// Until more may be due.
    void Wait();
    /// Ends it at once, at the last confirmed frame.
    void Leave();

    /// Whether it has an outcome, and has nothing more to tell the others.
    bool Over() const { return over_; }
    Outcome Result() const { return outcome_; }
    /// For Outcome::Quit.
    int ExitCode() const { return exitCode_; }
    /// For Outcome::Parted.
    Diagnostic Parting() const { return referee_.Report(); }
    /// Why the host's files lack something that the match saved. Empty if they do not.
    std::string_view SaveTrouble() const { return saves_.Trouble(); }
    /// Until the match is over, its last frames may be guesses.
    Replay MakeReplay() const;

    int Seat() const { return mesh_.Seat(); }
    int Frame() const { return rollback_.Frame(); }
    int Confirmed() const { return rollback_.Confirmed(); }
    /// The frames between a press and its effect.
    int Delay() const { return delay_; }
    /// For how long it has had to wait for the others' input.
    double SecondsHeldUp() const { return heldUp_; }
    const net::Mesh& Peers() const { return mesh_; }

    /// This machine's input, as it will go into the next row.
    SeatInput local;
    Corrections corrections;
    int rollbacks = 0;
    int framesPlayedAgain = 0;

private:
    struct SeatLog {
        /// Of the frames from `first` on. It always keeps the latest.
        std::deque<SeatInput> inputs = std::deque<SeatInput>(1);
        int first = -1;
        bool announced = false;

        int End() const { return first + static_cast<int>(inputs.size()); }
    };

    void ReadRows();
    void WriteRows();
    MatchInput InputAt(int frame) const;
    /// The first frame for which some input is still to come.
    int Known() const;
    void PlayAgainFrom(int frame, bool reloading);
    void Correct();
    void Confirm();
    bool ReloadIsDue(const MatchInput& input);
    void PlayOn(double seconds);
    void End(Outcome outcome);
    void Linger(double seconds);

    net::Network& network_;
    Game& game_;
    MatchOptions options_;
    double step_;
    net::Mesh mesh_;
    Rollback rollback_;
    SaveLedger saves_;
    Referee referee_;
    std::array<SeatLog, net::kMostSeats> logs_;
    net::WatchedTime time_;
    double owed_ = 0;
    double heldUp_ = 0;
    double lingered_ = 0;
    int delay_ = 0;
    uint64_t files_ = 0;
    Outcome outcome_ = Outcome::None;
    int exitCode_ = 0;
    bool over_ = false;
};

/// The input delay, in frames, for a way there and back of this many.
int DelayForPing(double frames);

} // namespace pinion::online
