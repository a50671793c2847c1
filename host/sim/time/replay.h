#pragma once

#include "sim/time/timeline.h"

namespace pinion {

inline constexpr int kReplayVersion = 4;

/// A run that can be played again: its journal, and what it started from.
struct Replay {
    std::string scene;
    uint64_t seed = 0;
    /// Hashes of the version and of the project's files, to explain a replay that parts from its hashes.
    uint64_t release = 0;
    uint64_t content = 0;
    /// Files were reloaded, or a debugger changed a value, while it was recorded.
    bool edited = false;
    Journal journal;
    /// The live inspector's, by the frame at which each was made.
    std::multimap<int, LiveEdit> edits = {};
    /// Of the file that it was read from.
    int version = kReplayVersion;
    /// That file's hashes were of a state that has since changed its form, and were left out.
    bool unchecked = false;
};

/// Of the timeline up to its current frame. Throws an Error if its journal is no longer whole.
Replay MakeReplay(Game& game, const Timeline& timeline);
/// The same of a journal that no timeline keeps, up to the game's current frame.
Replay MakeReplay(Game& game, const Journal& journal, bool edited);
/// Actions are stored by name, so a replay outlives changes to their list.
std::string EncodeReplay(const Replay& replay, const std::vector<Name>& actions);
/// Throws an Error naming the file for one that is cut off, damaged or from a newer release.
Replay DecodeReplay(std::string_view bytes, Name file, const std::vector<Name>& actions);
bool LooksLikeReplay(std::string_view bytes);

/// Plays a replay in a game that was made with its scene and seed and has been started.
class ReplayPlayer {
public:
    ReplayPlayer(Game& game, Replay replay, Name file);

    bool Finished() const { return timeline.Frame() >= timeline.Last(); }
    /// The first time that the state differs from a recorded hash, or the game quits too soon, reports an error that
    /// names the second.
    void PlayFrame();
    bool Parted() const { return parted_; }

private:
    Game& game_;
    Replay replay_;
    Name file_;
    double seconds_ = 0;
    double matchedSeconds_ = 0;
    int matchedFrame_ = 0;
    bool parted_ = false;

public:
    Timeline timeline;
};

} // namespace pinion
