#pragma once

#include "core/frozen.h"
#include "sim/game.h"
#include "sim/time/keyframes.h"
#include "sim/time/live_edit.h"

namespace pinion {

/// Is told of each frame that a timeline runs, new or again.
class TimelineObserver {
public:
    virtual ~TimelineObserver() = default;
    /// These two enclose the game's own work, and nothing is restored or reloaded between them.
    virtual void BeforeFrame() {}
    virtual void AfterSimulation() {}
    /// The frame is whole, with the edits that followed it.
    virtual void AfterFrame() {}
    /// The frames after this one may now turn out otherwise.
    virtual void ForgetAfter(int frame) = 0;
};

/// Plays a game and records it, so that any recent frame can be restored: a keyframe, then the journal from there.
/// Frames are numbered by Time::framesRun; to be "at" a frame is to be just before it runs.
class Timeline {
public:
    static constexpr size_t kDefaultMemoryLimit = size_t{96} << 20U;
    /// At most. Each keeps its compiled scripts alive, and together they may take half of the memory.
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
    /// The journal, the keyframes, earlier editions, and the buffers that it works in.
    size_t MemoryUsed() const;
    /// What the journal notes of the present state.
    uint64_t SampleHash() const;
    /// Whether anything but the journal and the edits has changed the game, so that a replay of it cannot match.
    bool Edited() const { return edited_; }

    /// Runs a new frame. What lay ahead is forgotten, and a game restored from before a reload is carried into the
    /// current code first.
    void Play(const FrameInput& input);
    /// Runs the next recorded frame. Unless `aloud`, it prints and sounds nothing. It never writes files.
    void Repeat(bool aloud = false);
    /// Restores a frame exactly as it was, in the code that it had. Gives the nearest that it could reach.
    int Seek(int frame);
    /// As Seek, for a rewind that will go on. It also does a share of the work for the frames that come next.
    int Rewind(int frame);
    /// Says that the state was changed from outside: by a reload, a test or a tool. Recorded input that lies ahead is
    /// kept for Repeat, but the states that it once led to are forgotten.
    void NoteChange();
    /// As NoteChange, and forgets that input too.
    void Branch();
    /// Only forgets that input.
    void ForgetInputAhead();
    /// Sets a field now, and again whenever this frame is reached by simulation. It replaces the later edits of that
    /// field. What lies ahead is treated as by NoteChange. Throws an Error if the field cannot be set.
    void Edit(const LiveEdit& edit);
    /// Lets RestartScene work, by keeping the state from before each scene is entered. The game must still be at
    /// frame 0, and `beforeStart` is its state from before Game::Start.
    void KeepEntrances(const Snapshot& beforeStart);
    /// Goes back to where the scene that is in play at this frame was entered, and enters it again in the current code
    /// and content. The input that followed lies ahead for Repeat, unless it is too old to have been kept.
    void RestartScene(int frame);
    /// Takes those of a replay. The game must still be at frame 0.
    void AdoptEdits(std::multimap<int, LiveEdit> edits);
    /// By the frame at which each was made. The state at a frame includes its edits.
    const std::multimap<int, LiveEdit>& Edits() const { return edits_; }

    std::vector<TimelineObserver*> observers;
    /// Keyframes are spaced by what a step and a keyframe are measured to take, and not by a guess from the state's
    /// size. That changes no state.
    bool timesItself = false;

private:
    struct Shortcut {
        int frame = -1;
        Snapshot snapshot;
    };
    struct Costs {
        double step;
        double keyframe;
    };

    /// Of a snapshot that stays in memory unpacked.
    size_t LargestKept() const { return memoryLimit_ / 8; }
    void Simulate(const FrameInput& input);
    void RepeatEdits();
    void AfterFrame();
    Costs CurrentCosts() const;
    int KeyframeGap() const;
    /// Of the frames that are kept while a rewind's way is simulated.
    int FillerGap() const;
    /// Does a frame's share of freezing. True once a keyframe would hold little but what has lately changed.
    bool Freeze();
    void Store(Keyframes::Kind kind);
    void AddKeyframe(Keyframes::Kind kind);
    void AddFiller(int present);
    /// The oldest edition that it keeps alive.
    const Edition& OldestEdition() const;
    int OldestEditionToKeep() const;
    void Trim();
    void ShrinkBuffers();
    void Reach(int frame, bool goingBack);
    void FillAheadOf(int frame, int speed);
    void Restore(Keyframes& list, const Keyframes::Keyframe& keyframe);
    void ForgetStatesAhead();
    void NoteEntrance();
    void RenewOldestEntrance();

    Game& game_;
    Journal journal_;
    std::multimap<int, LiveEdit> edits_;
    size_t memoryLimit_;
    Keyframes keyframes_{LargestKept()};
    /// Each is at the frame after the one that asked for its scene. The oldest may lie before the oldest keyframe.
    Keyframes entrances_{0};
    Snapshot snapshot_;
    /// Unpacked states from just before the frame that a rewind has reached, each at its frame modulo their count.
    std::array<Shortcut, 3> shortcuts_;
    /// In seconds.
    Costs measured_{1e-4, 1e-4};
    Freezing freezing_;
    bool inPass_ = false;
    /// Since the last keyframe.
    int passes_ = 0;
    bool edited_ = false;
};

} // namespace pinion
