#pragma once

#include "content/input_script.h"
#include "player/frame_stats.h"
#include "player/online.h"
#include "player/player.h"
#include "sim/session.h"
#include "sim/time/replay.h"

namespace pinion {

/// What a run with a window and a headless one share: the session, where input comes from, and how it ends.
class Run {
public:
    explicit Run(const RunOptions& runOptions);

    /// In an online match, these two are the match's.
    Game* CurrentGame() const { return GetSession().CurrentGame(); }
    Session& GetSession() const { return InMatch() ? *online->MatchSession() : *session_; }
    /// The one that has the player's saves and settings.
    Game* OwnGame() const { return session_->CurrentGame(); }
    bool InMatch() const { return online != nullptr && online->MatchSession() != nullptr; }
    bool InLobby() const { return online != nullptr && online->InLobby(); }
    /// Whether frames are played by `online`, and not by PlayFrame.
    bool PlaysOnline() const { return online != nullptr && OwnGame() != nullptr && online->HoldsOwnGame(); }
    /// As the project has them, except that in a match every machine shows the same area. There must be a game.
    Vec2 Resolution() const;
    Scaling ChooseScaling() const;
    /// Whether frames are single fixed steps, with input that does not depend on the clock.
    bool Lockstep() const { return options.headless || options.steps || !options.input.empty(); }
    bool Replaying() const { return replay_ != nullptr; }
    bool Ended() const;

    /// Gives the monitor its turn, if there is one. Call it in each turn of the loop.
    void Idle();
    /// Takes saved files, waiting for one for at most this long.
    void ReloadSaved(double seconds = 0);
    /// `live` is what the devices gave. It is ignored when a file gives the input.
    void PlayFrame(FrameInput live);
    /// Writes what the flags asked for, except the screenshot, and gives the exit status.
    int Finish();
    /// What the input file says of a frame.
    const FrameInput& ScriptedInput(const World& world, int frame);
    /// It holds only the input that the game looked at, and unless `ofError`, every action.
    void WriteReplay(const std::string& path, bool ofError);
    /// Call it after a frame that reported an error.
    void LeaveReplayOfError();

    const RunOptions& options;
    Diagnostics diagnostics;
    /// PlayFrame adds to it, and in a headless run ends the frame too.
    FrameStats stats;

private:
    using Clock = std::chrono::steady_clock;

    GameOptions ChooseGameOptions(std::optional<Replay>& replay);
    std::string StatsLine() const;

    Engine engine_;
    SavedFiles savedFiles_;
    FileReview review_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<ReplayPlayer> replay_;
    std::string inputBytes_;
    std::optional<InputScript> inputScript_;
    FrameInput scriptedInput_;
    int scriptedFrames_ = 0;
    Clock::time_point nextFlush_;
    int64_t frames_ = 0;
    bool failed_ = false;
    bool errorLeftReplay_ = false;
    /// For the run's own game, once the match is over.
    std::vector<std::string> savedInMatch_;

public:
    /// Null where there is no network. It comes last, since it uses all the rest.
    std::unique_ptr<Online> online;
};

} // namespace pinion
