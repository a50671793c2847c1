#pragma once

#include "sim/game.h"
#include "sim/time/keyframes.h"

namespace pinion {

/// Plays a game and records it, so that any recent frame can be restored: a keyframe, then the journal from there.
/// Frames are numbered by Time::framesRun; to be "at" a frame is to be just before it runs.
class Timeline {
public:
    static constexpr size_t kDefaultMemoryLimit = size_t{96} << 20U;
    /// Each keeps its compiled scripts alive.
    static constexpr int kEditionsKept = 16;

    /// The game must be at frame 0, and outlive this. With a journal, its frames lie ahead, ready for Repeat.
    explicit Timeline(Game& game, Journal journal = {}, size_t memoryLimit = kDefaultMemoryLimit);
    ~Timeline();
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    int Frame() const { return game_.world.time.framesRun; }
    /// The earliest and latest that Seek can reach.
    int First() const { return keyframes_.Oldest().frame; }
    int Last() const { return journal_.FrameCount(); }
    const Journal& Recorded() const { return journal_; }
    size_t MemoryUsed() const { return keyframes_.MemoryUsed() + journal_.MemoryUsed(); }
    /// Whether anything but the journal has changed the game, so that a replay of it cannot match.
    bool Edited() const { return edited_; }

    /// Runs a new frame. What lay ahead is forgotten, and a game restored from before a reload is carried into the
    /// current code first.
    void Play(const FrameInput& input);
    /// Runs the next recorded frame. Unless `aloud`, it prints and sounds nothing. It never writes files.
    void Repeat(bool aloud = false);
    /// Restores a frame exactly as it was, in the code that it had. Gives the nearest that it could reach.
    int Seek(int frame);
    /// Says that the state was changed from outside: by a reload, a test or a tool. Recorded input that lies ahead is
    /// kept for Repeat, but the states that it once led to are forgotten.
    void NoteChange();
    /// As NoteChange, and forgets that input too.
    void Branch();

private:
    struct Shortcut {
        int frame = -1;
        Snapshot snapshot;
    };

    void AfterFrame();
    void AddKeyframe(bool forced);
    void Restore(const Keyframes::Keyframe& keyframe);
    void ForgetStatesAhead();

    Game& game_;
    Journal journal_;
    Keyframes keyframes_;
    size_t memoryLimit_;
    Snapshot snapshot_;
    /// Unpacked states from the latest Seek, so that holding the rewind key simulates only a few frames for each.
    std::vector<Shortcut> shortcuts_;
    bool edited_ = false;
};

} // namespace pinion
