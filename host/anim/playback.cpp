#include "anim/playback.h"

#include "anim/clip_player.h"
#include "anim/hit_windows.h"
#include "core/prefetch.h"
#include "view/sprite_renderer.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

// Transitions that take no time can go round in a ring. After this many, the state in hand plays.
constexpr int kMostHopsInAnInstant = 8;
constexpr size_t kAnimatorsAhead = 24;
constexpr Ticks kInstant = kTicksInASecond / 10'000;

struct ExitMark {
    int64_t lap = 0;
    Ticks time = 0;
};

ExitMark MarkOf(const Transition& transition, const ControllerState& state) {
    const Ticks length = state.clip->length;
    if (!state.loop || length == 0) return {0, Scaled(length, std::min(transition.exitTime, 1.0))};
    const double lap = std::ceil(transition.exitTime) - 1;
    return {static_cast<int64_t>(lap), Scaled(length, transition.exitTime - lap)};
}

// What a round of Animators has looked up. A crowd plays a few states, and no file is reloaded within a round.
class KnownStates {
public:
    struct Entry {
        Name controller;
        Name current;
        bool isOwnClip = false;
        const Controller* rules = nullptr;
        /// Null when it could not be found.
        const ControllerState* state = nullptr;
        ControllerState forFile;
        /// It has no way out, and its clip only picks pictures for the Animator's own node.
        bool isFlipbook = false;
    };

    const Entry& Of(World& world, const Animator& animator) {
        Entry& entry = entries_[(animator.Current.Hash() ^ animator.Controller.Hash()) % entries_.size()];
        const bool isOwnClip = animator.Current == animator.Clip;
        if (entry.state != nullptr && entry.current == animator.Current && entry.controller == animator.Controller &&
            entry.isOwnClip == isOwnClip)
            return entry;
        entry.controller = animator.Controller;
        entry.current = animator.Current;
        entry.isOwnClip = isOwnClip;
        entry.rules = animator.LoadController(world);
        entry.state = animator.Resolve(world, entry.rules, animator.Current, entry.forFile);
        entry.isFlipbook = entry.state != nullptr && IsFlipbook(entry.rules, *entry.state);
        return entry;
    }

private:
    static bool IsFlipbook(const Controller* rules, const ControllerState& state) {
        const Clip& clip = *state.clip;
        return (rules == nullptr || (rules->fromAny.empty() && rules->parameters.empty())) &&
               state.transitions.empty() && clip.calls.empty() && clip.rootMotions.empty() &&
               std::ranges::all_of(clip.properties, [](const PropertyTrack& track) {
                   return track.picture && !track.relative && track.target.path.Empty();
               });
    }

    std::array<Entry, 16> entries_;
};

// Whether the node's sprite has the picture of this time.
bool ShowsPicture(World& world, NodeId node, const PropertyTrack& track, Ticks time) {
    // Counted, since each sprite of a crowd is at another key, and a search would stumble at every turn.
    size_t passed = 0;
    for (const ClipKey& key : track.keys) passed += static_cast<size_t>(key.time <= time);
    const SpriteRenderer* sprite = world.Get<SpriteRenderer>(node);
    if (passed == 0 || sprite == nullptr) return false;
    PrefetchBeyond(&sprite->Frame, kAnimatorsAhead * sizeof(SpriteRenderer));
    const Value& wanted = track.keys[passed - 1].value;
    const Field& field = *track.field.EngineField();
    const auto* member = reinterpret_cast<const char*>(sprite) + field.offset;
    if (member == reinterpret_cast<const char*>(&sprite->Frame)) return wanted.As<int>() == sprite->Frame;
    return track.field.Read(world, node) == wanted;
}

// In most steps a flipbook has only to move its playhead on. False when there is more to do, and then nothing is done.
bool Coast(World& world, Animator& animator, const ControllerState& state, Ticks elapsed) {
    Playhead& playhead = animator.playhead;
    const Clip& clip = *state.clip;
    if (!animator.Playing || animator.crossFade.Running() || animator.windows != 0 || playhead.passed < 0 ||
        playhead.passed >= clip.length)
        return false;
    const Ticks to =
        playhead.time +
        (animator.Speed == 1 && state.speed == 1 ? elapsed : Scaled(Scaled(elapsed, animator.Speed), state.speed));
    if (to >= clip.length) return false;
    for (const PropertyTrack& track : clip.properties) {
        if (!ShowsPicture(world, animator.node, track, to)) return false;
    }
    playhead.time = playhead.passed = to;
    return true;
}

// One Animator's share of one step. It is played in stretches that end at exit times and at the end of a lap, and
// the time left over goes to whatever comes next, so the outcome does not depend on the length of a step.
class Playback {
public:
    Playback(World& world, Animator& animator, const KnownStates::Entry& known)
        : world_(world), animator_(&animator), node_(animator.node), rules_(known.rules), state_(known.state) {}

    void Run(Ticks elapsed) {
        if (!FindState()) return EndWindows(world_, node_, WindowsEnd::All);
        left_ = Scaled(elapsed, animator_->Speed);
        for (bool posed = false;; posed = true) {
            while (hops_ < kMostHopsInAnInstant && TakeTransition()) hops_++;
            if (!animator_->Playing && !animator_->crossFade.Running()) break;
            Playhead& playhead = animator_->playhead;
            if (state_->loop && Length() > 0 && playhead.passed >= Length()) playhead = {.laps = playhead.laps + 1};
            if (posed && left_ == 0 && playhead.passed >= 0) break;
            if (!PlayStretch()) return;
        }
        AgeTriggers(elapsed);
        if (!animator_->Playing && animator_->windows != 0) EndWindows(world_, node_, WindowsEnd::Finished);
    }

private:
    Ticks Length() const { return state_->clip->length; }

    bool FindState() {
        // Its controller has only now become usable, or a reload has taken its state away.
        if (state_ == nullptr && rules_ != nullptr && !Animator::NamesFile(animator_->Current.View())) {
            state_ = &rules_->states[rules_->initial];
            animator_->Enter(world_, state_->name, 0);
        }
        if (state_ == nullptr) return false;
        // A reload may have changed the length of the clip, or made a finished one loop.
        Playhead& playhead = animator_->playhead;
        if (playhead.time > Length() || !animator_->Playing) playhead.time = playhead.passed = Length();
        animator_->Playing = animator_->Playing || state_->loop;
        return true;
    }

    std::array<std::span<const Transition>, 2> Transitions() const {
        if (rules_ == nullptr) return {};
        return {rules_->fromAny, state_->transitions};
    }

    bool IsOpen(const Transition& transition) const {
        if (transition.exitTime > 0) {
            const Playhead& playhead = animator_->playhead;
            const ExitMark mark = MarkOf(transition, *state_);
            if (playhead.laps < mark.lap || playhead.passed < mark.time) return false;
            if (state_->loop && playhead.time != mark.time) return false;
        }
        return std::ranges::all_of(transition.conditions, [this](const Condition& condition) {
            return condition.HoldsFor(animator_->ValueOf(world_, rules_->parameters[condition.parameter]));
        });
    }

    bool TakeTransition() {
        for (const std::span<const Transition> list : Transitions()) {
            for (const Transition& transition : list) {
                if (!IsOpen(transition)) continue;
                if (!transition.reenters && &rules_->states[transition.to] == state_) {
                    // It keeps the state against those listed after it, which it would undo at once.
                    if (transition.exitTime == 0) break;
                    continue;
                }
                for (const Condition& condition : transition.conditions) {
                    if (float* trigger = StoredTrigger(rules_->parameters[condition.parameter])) *trigger = 0;
                }
                state_ = &rules_->states[transition.to];
                animator_->Enter(world_, state_->name, transition.fade);
                return true;
            }
        }
        return false;
    }

    float* StoredTrigger(const ControllerParameter& parameter) const {
        if (parameter.kind != ParameterKind::Trigger) return nullptr;
        Channels* value = world_.Service<AnimationMemory>().Find(animator_->parameters, parameter.name.Hash());
        return value != nullptr ? value->data() : nullptr;
    }

    void AgeTriggers(Ticks elapsed) const {
        if (rules_ == nullptr) return;
        for (const ControllerParameter& parameter : rules_->parameters) {
            float* seconds = parameter.expires < kLargestNumber ? StoredTrigger(parameter) : nullptr;
            if (seconds == nullptr) continue;
            const float remaining = std::min(*seconds, parameter.expires) - SecondsIn(elapsed);
            *seconds = remaining > SecondsIn(kInstant) ? remaining : 0;
        }
    }

    Ticks NextStop() const {
        Ticks stop = Length();
        for (const std::span<const Transition> list : Transitions()) {
            for (const Transition& transition : list) {
                const Ticks mark = transition.exitTime > 0 ? MarkOf(transition, *state_).time : stop;
                if (mark > animator_->playhead.passed) stop = std::min(stop, mark);
            }
        }
        return std::max(stop, animator_->playhead.time);
    }

    // Commits the move before any key acts, since a key can run a script that uses this Animator.
    ClipStretch Advance() {
        Playhead& playhead = animator_->playhead;
        ClipStretch stretch{playhead, std::min(playhead.time + Scaled(left_, state_->speed), NextStop())};
        const bool stopsShort = playhead.passed < Length() && stretch.to == NextStop();
        const Ticks spent = stopsShort ? std::min(left_, Scaled(stretch.to - playhead.time, 1 / state_->speed)) : left_;
        left_ -= spent;
        if (spent >= kInstant) hops_ = 0;
        playhead.time = playhead.passed = stretch.to;
        if (animator_->crossFade.Running()) AdvanceFade(spent, stretch);
        return stretch;
    }

    void AdvanceFade(Ticks spent, ClipStretch& stretch) {
        CrossFade& fade = animator_->crossFade;
        fade.elapsed = std::min(fade.elapsed + spent, fade.length);
        stretch.weight = static_cast<float>(static_cast<double>(fade.elapsed) / static_cast<double>(fade.length));
        const ControllerState* old = animator_->Resolve(world_, rules_, animator_->fadingFrom, forOldFile_);
        if (old == nullptr) return;
        stretch.oldClip = old->clip.get();
        stretch.oldTime = fade.oldTime + Scaled(fade.elapsed, old->speed);
        const Ticks length = old->clip->length;
        stretch.oldTime = old->loop && length > 0 ? stretch.oldTime % length : std::min(stretch.oldTime, length);
    }

    bool PlayStretch() {
        ClipStretch stretch = Advance();
        stretch.finishes = !state_->loop && stretch.to == Length();
        if (stretch.finishes && std::exchange(animator_->Playing, false)) {
            world_.Emit(Animator::Finished, node_, state_->name);
        }
        if (!ClipPlayer(world_, *animator_, stretch).Play(*state_->clip)) return false;
        animator_ = world_.Get<Animator>(node_);
        return true;
    }

    World& world_;
    Animator* animator_;
    NodeId node_;
    const Controller* rules_;
    const ControllerState* state_;
    ControllerState forOldFile_;
    Ticks left_ = 0;
    int hops_ = 0;
};

} // namespace

void RunAnimators(World& world, AnimationClock clock) {
    const Ticks elapsed = TicksElapsed(world, clock);
    KnownStates states;
    for (Animator& animator : world.Each<Animator>()) {
        const NodeId node = animator.node;
        // The next ones mostly lie in the same order, and thousands do not fit in the processor's cache.
        PrefetchBeyond(&world.Info(node).unscaled, kAnimatorsAhead * sizeof(NodeInfo));
        const bool plain = world.Pose(node).parent == 0 && !world.Info(node).unscaled;
        if (animator.stopped || (plain ? AnimationClock::Fixed : ClockOf(world, node)) != clock) continue;
        const KnownStates::Entry& known = states.Of(world, animator);
        if (!known.isFlipbook || !Coast(world, animator, *known.state, elapsed))
            Playback(world, animator, known).Run(elapsed);
    }
}

} // namespace pinion
