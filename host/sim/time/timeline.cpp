#include "sim/time/timeline.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace pinion {
namespace {

using KeyframeKind = Keyframes::Kind;

// A rewind over keyframes this close simulates three frames in four, which makes up for restoring each.
constexpr int kShortestKeyframeGap = 4;
constexpr int kUsualKeyframeGap = 60;
constexpr int kLongestKeyframeGap = 240;
constexpr double kSecondsOfAGap = 0.004;
constexpr double kKeyframesShareOfPlay = 0.16;
constexpr int kMostFreezingPasses = 5;
// Once memory is full, keyframes are thinned as far as need be to reach this far back. Beyond that the oldest go,
// sooner than let a gap grow past this share of its distance from the present.
constexpr int kFramesAlwaysReached = 1800;
constexpr double kWidestGap = 1.0 / 16;
// A seek further back is a jump, which is unlikely to be followed by the frames before it.
constexpr int kLongestStepBack = 16;

// Follows the median, so that one slow frame or a coarse clock does not mislead it.
void Measure(double& seconds, double mostChange, FunctionRef<void()> work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    seconds = std::max(std::clamp(taken.count(), seconds / mostChange, seconds * mostChange), 1e-6);
}

size_t MemorySince(const Edition& oldest) {
    size_t memory = 0;
    for (const Edition* edition = &oldest; edition != nullptr; edition = edition->next.get())
        memory += edition->memoryUsed;
    return memory;
}

size_t MemoryOfBuffer(const Snapshot& snapshot) {
    return snapshot.bytes.capacity() + snapshot.pinned.capacity() * sizeof(Snapshot::Pin) +
           snapshot.sections.capacity() * sizeof(Snapshot::Section);
}

} // namespace

Timeline::Timeline(Game& game, Journal journal, size_t memoryLimit)
    : game_(game), journal_(std::move(journal)), memoryLimit_(memoryLimit) {
    if (Frame() != 0) Fail("a Timeline must begin before a game's first frame");
    game_.journal = &journal_;
    AddKeyframe(KeyframeKind::Forced);
}

Timeline::~Timeline() {
    game_.journal = nullptr;
    game_.beforeEnteringScene = nullptr;
}

void Timeline::KeepEntrances(const Snapshot& beforeStart) {
    entrances_.Add(0, game_.OwnEdition(), KeyframeKind::Forced, beforeStart);
    game_.beforeEnteringScene = [this] { NoteEntrance(); };
}

void Timeline::NoteEntrance() {
    if (Frame() <= entrances_.Newest().frame) return;
    game_.world.Save(snapshot_);
    entrances_.Add(Frame(), game_.OwnEdition(), KeyframeKind::Forced, snapshot_);
    ShrinkBuffers();
}

// It outlives the keyframes of its time, and would keep every edition since then alive.
void Timeline::RenewOldestEntrance() {
    if (entrances_.Count() == 0 || entrances_.Oldest().edition->number >= OldestEditionToKeep()) return;
    Snapshot present;
    game_.world.Save(present);
    Diagnostics problems = std::exchange(game_.world.diagnostics, {});
    const bool wantedFreshStart = game_.wantsFreshStart;
    const PlayMode mode = std::exchange(game_.world.mode, PlayMode::Resimulation);
    Restore(entrances_, entrances_.Oldest());
    game_.CatchUp();
    game_.world.Save(snapshot_);
    entrances_.Add(entrances_.Oldest().frame, game_.OwnEdition(), KeyframeKind::Forced, snapshot_);
    ShrinkBuffers();
    game_.world.Restore(present);
    game_.world.mode = mode;
    game_.wantsFreshStart = wantedFreshStart;
    game_.world.diagnostics = std::move(problems);
}

void Timeline::RestartScene(int frame) {
    const bool inputIsKept = journal_.Whole() || entrances_.Before(frame).frame >= First();
    const int last = Last();
    game_.world.input.rumble.Stop();
    Restore(entrances_, entrances_.Before(frame));
    game_.EnterSceneAgain(Frame() == 0);
    // The frames of a journal keep their numbers, so the scene begins again at its end.
    if (!inputIsKept) game_.world.time.framesRun = last;
    RepeatEdits();
    journal_.hashes.erase(Frame());
    NoteChange();
    edited_ = Frame() != 0;
}

const Edition& Timeline::OldestEdition() const {
    const Edition* oldest = keyframes_.Oldest().edition;
    if (entrances_.Count() > 0 && entrances_.Oldest().edition->number < oldest->number)
        oldest = entrances_.Oldest().edition;
    return *oldest;
}

int Timeline::OldestEditionToKeep() const {
    const int own = game_.OwnEdition().number;
    const Edition* edition = &OldestEdition();
    while (edition->number < own && (edition->number < own - kEditionsKept || MemorySince(*edition) > memoryLimit_ / 2))
        edition = edition->next.get();
    return edition->number;
}

size_t Timeline::MemoryUsed() const {
    size_t memory = journal_.MemoryUsed() + keyframes_.MemoryUsed() + entrances_.MemoryUsed() +
                    MemorySince(OldestEdition()) + MemoryOfBuffer(snapshot_) + MemoryOfBuffer(freezing_.scratch);
    for (const Shortcut& shortcut : shortcuts_) memory += MemoryOfBuffer(shortcut.snapshot);
    return memory;
}

uint64_t Timeline::SampleHash() const {
    return game_.world.SampleHash(static_cast<uint32_t>(Frame() / kFramesBetweenHashes));
}

Timeline::Costs Timeline::CurrentCosts() const {
    if (timesItself) return measured_;
    const size_t size = keyframes_.Before(Frame()).size;
    const double step = static_cast<double>(size) * 2e-9;
    return {step, size > LargestKept() ? step * 30 : step / 4};
}

int Timeline::KeyframeGap() const {
    const auto [step, keyframe] = CurrentCosts();
    const double gap =
        std::max(std::min<double>(kSecondsOfAGap / step, kUsualKeyframeGap), keyframe / (step * kKeyframesShareOfPlay));
    return static_cast<int>(std::clamp<double>(std::ceil(gap), kShortestKeyframeGap, kLongestKeyframeGap));
}

int Timeline::FillerGap() const {
    const auto [step, keyframe] = CurrentCosts();
    if (keyframes_.Before(Frame()).size > LargestKept()) return kUsualKeyframeGap;
    return static_cast<int>(std::clamp<double>(keyframe / step, 1, kUsualKeyframeGap));
}

bool Timeline::Freeze() {
    freezing_.BeginFrame();
    if (!std::exchange(inPass_, true)) freezing_.BeginPass();
    if (!game_.world.Freeze(freezing_)) return false;
    inPass_ = false;
    // A long pass leaves time for much to change behind it.
    return (!freezing_.outgrown && freezing_.bytesWritten <= static_cast<size_t>(Freezing::kBudget)) ||
           ++passes_ >= kMostFreezingPasses;
}

void Timeline::ShrinkBuffers() {
    const size_t size = snapshot_.bytes.size();
    if (size <= LargestKept()) return FitBuffer(snapshot_.bytes, size);
    snapshot_ = {};
}

void Timeline::Store(KeyframeKind kind) {
    game_.world.Save(snapshot_);
    keyframes_.Add(Frame(), game_.OwnEdition(), kind, snapshot_);
    ShrinkBuffers();
}

void Timeline::AddKeyframe(KeyframeKind kind) {
    keyframes_.DropAfter(Frame());
    kind == KeyframeKind::Forced ? Store(kind) : Measure(measured_.keyframe, 2, [&] { Store(kind); });
    inPass_ = false;
    passes_ = 0;
    Trim();
}

void Timeline::AddFiller(int present) {
    // Play may go on from here, and then wants its keyframes as close as ever.
    Store(Frame() % KeyframeGap() == 0 ? KeyframeKind::Plain : KeyframeKind::Filler);
    while (MemoryUsed() > memoryLimit_ && keyframes_.Thin(present, HUGE_VAL)) {
    }
}

void Timeline::Trim() {
    for (const int oldest = OldestEditionToKeep();
         keyframes_.Count() > 1 && keyframes_.Oldest().edition->number < oldest;)
        keyframes_.DropOldest();
    entrances_.DropBefore(First());
    // A replay needs the whole journal, so keyframes make room for it, down to a quarter of the limit.
    const size_t journalLimit = memoryLimit_ / 4 * 3;
    const auto journalsExcess = [&] { return journal_.MemoryUsed() - std::min(journal_.MemoryUsed(), journalLimit); };
    while (keyframes_.Count() > 1 && MemoryUsed() - journalsExcess() > memoryLimit_) {
        if (keyframes_.Thin(Frame(), Frame() - First() > kFramesAlwaysReached ? kWidestGap : HUGE_VAL)) continue;
        if (keyframes_.Before(Frame()).frame == First()) break;
        keyframes_.DropOldest();
        entrances_.DropBefore(First());
    }
    while (journalsExcess() > 0 && !game_.options.wholeJournal) {
        journal_.ForgetBefore(First());
        if (journalsExcess() == 0 || keyframes_.Before(Frame()).frame == First()) return;
        keyframes_.DropOldest();
        keyframes_.DropBefore(First() + (Frame() - First()) / 2);
    }
}

void Timeline::Restore(Keyframes& list, const Keyframes::Keyframe& keyframe) {
    list.Unpack(keyframe, snapshot_);
    game_.world.Restore(snapshot_);
    if (keyframe.size > LargestKept()) snapshot_ = {};
    inPass_ = false;
}

void Timeline::Simulate(const FrameInput& input) {
    for (TimelineObserver* observer : observers) observer->BeforeFrame();
    const int frame = Frame();
    timesItself ? Measure(measured_.step, 1.25, [&] { game_.RunFrame(input); }) : game_.RunFrame(input);
    journal_.NoteUse(frame, game_.world.input.used);
    for (TimelineObserver* observer : observers) observer->AfterSimulation();
}

void Timeline::RepeatEdits() {
    for (auto [edit, end] = edits_.equal_range(Frame()); edit != end; ++edit) {
        try {
            edit->second.Apply(game_.world);
        } catch (const Error&) {
            // A change made earlier in the timeline has taken its node or its field away.
            continue;
        }
    }
}

void Timeline::AfterFrame() {
    for (TimelineObserver* observer : observers) observer->AfterFrame();
    if (Frame() % kFramesBetweenHashes == 0 && !journal_.hashes.contains(Frame()))
        journal_.hashes[Frame()] = SampleHash();
    if (Frame() <= keyframes_.Newest().frame) return;
    freezing_.frame++;
    if (Frame() >= keyframes_.Newest().frame + KeyframeGap() && Freeze()) {
        AddKeyframe(KeyframeKind::Plain);
    } else if (keyframes_.PackSome()) {
        Trim();
    }
}

void Timeline::ForgetStatesAhead() {
    keyframes_.DropAfter(Frame());
    keyframes_.EndRewind();
    entrances_.DropAfter(Frame());
    journal_.hashes.erase(journal_.hashes.upper_bound(Frame()), journal_.hashes.end());
    shortcuts_ = {};
    for (TimelineObserver* observer : observers) observer->ForgetAfter(Frame());
}

void Timeline::ForgetInputAhead() {
    journal_.Truncate(Frame());
    edits_.erase(edits_.upper_bound(Frame()), edits_.end());
}

void Timeline::NoteChange() {
    ForgetStatesAhead();
    AddKeyframe(KeyframeKind::Forced);
    RenewOldestEntrance();
    edited_ = true;
}

void Timeline::Branch() {
    ForgetInputAhead();
    NoteChange();
}

void Timeline::Edit(const LiveEdit& edit) {
    if (game_.CatchUp()) NoteChange();
    edit.Apply(game_.world);
    ForgetStatesAhead();
    for (auto later = edits_.upper_bound(Frame()); later != edits_.end();)
        later = later->second.SetsSameField(edit) ? edits_.erase(later) : std::next(later);
    edits_.emplace(Frame(), edit);
    if (keyframes_.Newest().frame == Frame()) AddKeyframe(keyframes_.Newest().kind);
    if (journal_.hashes.contains(Frame())) journal_.hashes[Frame()] = SampleHash();
}

void Timeline::AdoptEdits(std::multimap<int, LiveEdit> edits) {
    edits_ = std::move(edits);
    if (!edits_.contains(0)) return;
    RepeatEdits();
    AddKeyframe(KeyframeKind::Forced);
}

void Timeline::Play(const FrameInput& input) {
    if (Frame() < Last()) {
        ForgetInputAhead();
        ForgetStatesAhead();
    }
    if (game_.CatchUp()) NoteChange();
    journal_.Append(input);
    Simulate(input);
    AfterFrame();
}

void Timeline::Repeat(bool aloud) {
    if (Frame() >= Last()) return;
    game_.world.mode = aloud ? PlayMode::Replay : PlayMode::Resimulation;
    Simulate(journal_.InputAt(Frame()));
    RepeatEdits();
    game_.world.mode = PlayMode::Live;
    if (const Keyframes::Keyframe& keyframe = keyframes_.Before(Frame());
        keyframe.frame == Frame() && keyframe.kind == KeyframeKind::Forced)
        Restore(keyframes_, keyframe);
    AfterFrame();
}

void Timeline::Reach(int frame, bool goingBack) {
    game_.world.input.rumble.Stop();
    keyframes_.DropFillersAfter(frame);
    const Keyframes::Keyframe& keyframe = keyframes_.Before(frame);
    const Shortcut* nearest = nullptr;
    int start = keyframe.frame;
    for (const Shortcut& shortcut : shortcuts_) {
        if (shortcut.frame >= start && shortcut.frame <= frame) start = (nearest = &shortcut)->frame;
    }
    const auto shortcutHere = [this]() -> Shortcut& {
        return shortcuts_[static_cast<size_t>(Frame()) % shortcuts_.size()];
    };
    const bool shortcutsFit = keyframe.size * shortcuts_.size() <= LargestKept();
    const auto isNear = [&] { return frame - Frame() <= std::ssize(shortcuts_) && shortcutsFit && FillerGap() == 1; };
    if (Frame() > frame || Frame() < start) {
        nearest != nullptr ? game_.world.Restore(nearest->snapshot) : Restore(keyframes_, keyframe);
        if (nearest == nullptr && goingBack && Frame() < frame && isNear()) {
            shortcutHere().frame = Frame();
            std::swap(shortcutHere().snapshot, snapshot_);
        }
    }
    while (Frame() < frame) {
        Repeat();
        if (!goingBack || Frame() == frame) continue;
        if (isNear()) {
            shortcutHere().frame = Frame();
            game_.world.Save(shortcutHere().snapshot);
        } else if (Frame() >= keyframes_.Before(Frame()).frame + FillerGap()) {
            AddFiller(frame);
        }
    }
    while (MemoryUsed() > memoryLimit_ && keyframes_.Thin(frame, HUGE_VAL)) {
    }
}

// Works on the first gap that would not be filled in time at one step for each frame rewound.
void Timeline::FillAheadOf(int frame, int speed) {
    const int fillerGap = FillerGap();
    int missing = 0;
    for (int end = keyframes_.Before(frame).frame; end > First() && frame - end <= kLongestKeyframeGap;) {
        const Keyframes::Keyframe& keyframe = keyframes_.Before(end - 1);
        // Changing the code takes as long as a reload.
        if (keyframe.edition != &game_.OwnEdition()) return;
        const int gap = end - keyframe.frame;
        if (gap <= kShortestKeyframeGap * fillerGap || (missing += gap) <= frame - end) {
            end = keyframe.frame;
            continue;
        }
        // Several steps for one restore.
        const int last = std::min(keyframe.frame + (speed + 2) * fillerGap, end - 1);
        Restore(keyframes_, keyframe);
        for (int due = Frame() + fillerGap; Frame() < last;) {
            Repeat();
            if (Frame() < std::min(due, last)) continue;
            AddFiller(frame);
            due += fillerGap;
        }
        return;
    }
}

int Timeline::Seek(int frame) {
    frame = std::clamp(frame, First(), Last());
    Reach(frame, frame < Frame() && Frame() - frame <= kLongestStepBack);
    return frame;
}

int Timeline::Rewind(int frame) {
    frame = std::clamp(frame, First(), Last());
    if (frame >= Frame() || Frame() - frame > kLongestStepBack) return Seek(frame);
    const int speed = Frame() - frame;
    const bool isAtHand = keyframes_.Before(frame).frame == frame ||
                          shortcuts_[static_cast<size_t>(frame) % shortcuts_.size()].frame == frame;
    // Not in the one frame in four that has its own way to simulate.
    if (isAtHand || speed > 1 || FillerGap() > 1) FillAheadOf(frame, speed);
    Reach(frame, true);
    return frame;
}

} // namespace pinion
