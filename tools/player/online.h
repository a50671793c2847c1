#pragma once

#include "sim/session.h"
#include "sim/time/replay.h"

namespace pinion {

class DrawList;
class Run;

/// A run's side of playing online. A match is a second game of the same project, and the run's own waits meanwhile.
/// A browser's player has none.
class Online {
public:
    virtual ~Online() = default;

    /// Serves the lobby and what scripts have asked of `net`. Call it between frames, in each turn of the loop.
    virtual void Poll() = 0;
    /// Null while the run's own game is the one to show.
    virtual Session* MatchSession() const = 0;
    /// Whether the run's own game must not be played: in a match, in a lobby that the command line opened, and
    /// while its saves are being sent.
    virtual bool HoldsOwnGame() const = 0;
    virtual bool InLobby() const = 0;
    /// While it holds the run's own game: takes the devices' input, and plays the match's frames that are due.
    virtual void Play(const FrameInput& live) = 0;
    /// Until Poll or Play may have more to do.
    virtual void Wait() = 0;
    virtual void NoteSaved(const std::vector<std::string>& paths) = 0;
    /// Calls `build` with the match's corrections in view, and then adds what the player should know of the connection.
    virtual void Draw(DrawList& list, FunctionRef<void()> build) = 0;

    /// Set once a match has ended the run.
    virtual std::optional<int> ExitCode() const = 0;
    /// Leaves the lobby or the match.
    virtual void Finish() = 0;
    /// Of the match so far.
    virtual Replay MatchReplay() const = 0;
};

/// It opens no socket until the run's flags or its scripts ask for one.
std::unique_ptr<Online> MakeOnline(Run& run);

} // namespace pinion
