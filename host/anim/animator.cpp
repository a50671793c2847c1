#include "anim/animator.h"

#include "anim/attributes.h"
#include "anim/clip_problems.h"
#include "anim/clip_reader.h"
#include "anim/hit_windows.h"
#include "anim/playback.h"
#include "core/reserve.h"
#include "core/text.h"
#include "reflect/describer.h"

namespace pinion {
namespace {

template <class T> std::shared_ptr<const T> AssetFor(World& world, NodeId user, Name path, AssetLoader<T> loader) {
    if (path.Empty()) return {};
    Library* library = world.Provider<Library>();
    if (library != nullptr) return library->TryGet(path.View(), loader, world.Info(user).source);
    world.diagnostics.Error(world.Info(user).source,
                            fmt::format("this world has no project to find '{}' in", path.View()));
    return {};
}

void RequireSeconds(std::string_view what, float seconds) {
    if (seconds >= 0 && seconds <= kLongestClipSeconds) return;
    Fail("Animator.{} must be from 0 to {}, not {}", what, kLongestClipSeconds, seconds);
}

} // namespace

const Controller* Animator::LoadController(World& world) const {
    return AssetFor(world, node, Controller, &ReadControllerFile).get();
}

const ControllerState* Animator::Resolve(World& world, const pinion::Controller* rules, Name name,
                                         ControllerState& forFile) const {
    if (const ControllerState* state = rules != nullptr ? rules->FindState(name.View()) : nullptr) return state;
    if (name != Clip && !NamesFile(name.View())) return nullptr;
    const std::shared_ptr<const pinion::Clip> clip = AssetFor(world, node, name, &ReadClipFile);
    if (clip == nullptr) return nullptr;
    forFile = {name, clip, clip->loop};
    return &forFile;
}

void Animator::Enter(World& world, Name name, Ticks fadeLength) {
    const bool playsOn = fadeLength > 0 && Playing && playhead.passed >= 0 && !crossFade.Running();
    fadingFrom = playsOn ? Current : Name();
    crossFade = {fadeLength, 0, playhead.time};
    playhead = {};
    Current = name;
    Playing = true;
    stopped = false;
    jumps++;
    world.Service<AnimationMemory>().Clear(captures);
    world.Emit(Started, node, name);
}

void Animator::Begin(World& world) {
    const pinion::Controller* rules = LoadController(world);
    if (Clip.Empty() && rules == nullptr) {
        Halt();
        stopped = false;
        Current = {};
        return;
    }
    Enter(world, Clip.Empty() ? rules->states[rules->initial].name : Clip, 0);
    ShowFirstPicture(world);
}

// Or a node would show its whole sheet until its first step.
void Animator::ShowFirstPicture(World& world) const {
    ControllerState forFile;
    const ControllerState* state = Resolve(world, LoadController(world), Current, forFile);
    if (state == nullptr) return;
    for (const PropertyTrack& track : state->clip->properties) {
        const NodeId target = track.picture && track.keys[0].time == 0 ? track.target.Find(world, node) : NodeId{};
        if (target && track.field.Read(world, target)) track.field.Write(world, target, track.keys[0].value);
    }
}

void Animator::Play(World& world, std::string_view name, float fade) {
    if (!IsPlaying(name)) Replay(world, name, fade);
}

void Animator::Replay(World& world, std::string_view name, float fade) {
    RequireSeconds("Play: fade", fade);
    const pinion::Controller* rules = LoadController(world);
    // A controller that cannot be used has been reported, and may have this state once it is mended.
    const bool known = rules != nullptr ? rules->FindState(name) != nullptr : !Controller.Empty();
    if (!known && !NamesFile(name)) {
        Fail("Animator.Play: '{}' is neither a state of its Controller nor the path of a clip{}", name,
             rules != nullptr ? DidYouMean(name, rules->StateNames()) : "");
    }
    Enter(world, Name::MadeUp(name), TicksIn(fade));
    EndWindows(world, node, WindowsEnd::All);
}

void Animator::Stop(World& world) {
    Halt();
    EndWindows(world, node, WindowsEnd::All);
}

void Animator::Halt() {
    Playing = false;
    stopped = true;
    crossFade = {};
    jumps++;
}

void Animator::Seek(World& world, float seconds) {
    RequireSeconds("Seek: seconds", seconds);
    ControllerState forFile;
    const ControllerState* state = Resolve(world, LoadController(world), Current, forFile);
    if (state == nullptr) return;
    const Ticks length = state->clip->length;
    playhead.time = state->loop && length > 0 ? TicksIn(seconds) % length : std::min(TicksIn(seconds), length);
    playhead.passed = playhead.time - 1;
    Playing = true;
    stopped = false;
    jumps++;
    EndWindows(world, node, WindowsEnd::OfCalls);
}

float Animator::Length(World& world) const {
    ControllerState forFile;
    const ControllerState* state = Resolve(world, LoadController(world), Current, forFile);
    return state != nullptr ? SecondsIn(state->clip->length) : 0;
}

const ControllerParameter* Animator::Parameter(World& world, std::string_view name, ParameterKind kind) const {
    if (Controller.Empty()) Fail("this Animator has no Controller, and so no parameter '{}'", name);
    const pinion::Controller* rules = LoadController(world);
    if (rules == nullptr) return nullptr;
    const ControllerParameter& parameter = FindParameter(rules->parameters, name);
    if (parameter.kind == kind) return &parameter;
    const std::vector<std::string_view>& kinds = DescribeEnum(kind).values;
    Fail("the parameter '{}' is a {}, not a {}", name, kinds[static_cast<size_t>(parameter.kind)],
         kinds[static_cast<size_t>(kind)]);
}

void Animator::Store(World& world, const ControllerParameter* parameter, float value) {
    if (parameter != nullptr) world.Service<AnimationMemory>().Put(parameters, parameter->name.Hash(), {value});
}

float Animator::ValueOf(World& world, const ControllerParameter& parameter) const {
    const Channels* value = world.Service<AnimationMemory>().Find(parameters, parameter.name.Hash());
    return value != nullptr ? value->front() : parameter.initial;
}

void Animator::SetBool(World& world, std::string_view name, bool value) {
    Store(world, Parameter(world, name, ParameterKind::Bool), value ? 1 : 0);
}

void Animator::SetFloat(World& world, std::string_view name, float value) {
    Store(world, Parameter(world, name, ParameterKind::Float), value);
}

void Animator::SetTrigger(World& world, std::string_view name) {
    const ControllerParameter* trigger = Parameter(world, name, ParameterKind::Trigger);
    if (trigger != nullptr) Store(world, trigger, trigger->expires);
}

void Animator::ResetTrigger(World& world, std::string_view name) {
    Store(world, Parameter(world, name, ParameterKind::Trigger), 0);
}

bool Animator::GetBool(World& world, std::string_view name) const {
    const ControllerParameter* parameter = Parameter(world, name, ParameterKind::Bool);
    return parameter != nullptr && ValueOf(world, *parameter) != 0;
}

float Animator::GetFloat(World& world, std::string_view name) const {
    const ControllerParameter* parameter = Parameter(world, name, ParameterKind::Float);
    return parameter != nullptr ? ValueOf(world, *parameter) : 0;
}

void Animator::SetController(World& world, Name path) {
    if (std::exchange(Controller, path) == path) return;
    Begin(world);
    EndWindows(world, node, WindowsEnd::All);
}

void Animator::SetClip(World& world, Name path) {
    if (std::exchange(Clip, path) == path) return;
    Begin(world);
    EndWindows(world, node, WindowsEnd::All);
}

void Animator::ActiveChanged(World& world) const {
    if (!world.Active(node)) EndWindows(world, node, WindowsEnd::All);
}

void Animator::Added(World& world) {
    // Room for a first fade or a first trigger, which may come long after the game has warmed up.
    ReserveAmply(world.Service<AnimationMemory>().entries, 64 + 8 * world.All<Animator>().size());
    ReserveAmply(world.Service<AnimationMemory>().fresh, 16 + 2 * world.All<Animator>().size());
    Begin(world);
}

void Animator::Removed(World& world) {
    world.Service<AnimationMemory>().Clear(parameters);
    world.Service<AnimationMemory>().Clear(captures);
    EndWindows(world, node, WindowsEnd::All);
}

void Animator::Check(World& world, SourcePosition /*position*/, Diagnostics& diagnostics) const {
    const std::shared_ptr<const pinion::Clip> clip = AssetFor(world, node, Clip, &ReadClipFile);
    if (clip != nullptr) CheckClipTargets(world, node, *clip, diagnostics);
    const pinion::Controller* rules = LoadController(world);
    if (rules == nullptr) return;
    for (const ControllerState& state : rules->states) CheckClipTargets(world, node, *state.clip, diagnostics);
}

void Animator::Describe(Describer<Animator>& d) {
    using A = Animator;
    d.Named("Animator", "Plays clips on its node and the nodes under it: by name, or as a controller decides.");
    d.Authored("Controller", &A::Controller,
               "A controller file, or an Aseprite file or sheet whose tags become states.")
        .Asset(AssetKind::Controller)
        .SetBy<&A::SetController>();
    d.Authored("Clip", &A::Clip, "A clip file that plays from the start, in place of the controller's first state.")
        .Asset(AssetKind::Clip)
        .SetBy<&A::SetClip>();
    d.Authored("Speed", &A::Speed, "Scales its time; 0 holds the pose.").Range(0, kFastestAnimation);
    d.ReadOnly("Current", &A::Current, "The state, or the path of the clip, that it last started.");
    d.ReadOnly("Playing", &A::Playing, "False once a clip has finished or been stopped.");
    d.Computed<&A::Time>("Time", "Where it is in the current clip, in seconds.");
    d.Computed<&A::Length>("Length", "The length of the current clip, in seconds.");
    d.Hidden("stopped", &A::stopped);
    d.Hidden("playhead", &A::playhead);
    d.Hidden("crossFade", &A::crossFade);
    d.Hidden("fadingFrom", &A::fadingFrom);
    d.Hidden("parameters", &A::parameters);
    d.Hidden("captures", &A::captures);
    d.Hidden("windows", &A::windows);
    d.Hidden("jumps", &A::jumps);
    d.Method<&A::Play>("Play", "name, fade = 0", "Starts a state or a clip file, unless that is already playing.");
    d.Method<&A::Replay>("Replay", "name, fade = 0", "Starts a state or a clip file from its beginning.");
    d.Method<&A::Stop>("Stop", "", "Leaves the pose as it stands, and takes no transitions until it plays again.");
    d.Method<&A::Seek>("Seek", "seconds", "Plays on from this time of the current clip, firing nothing on the way.");
    d.Method<&A::IsPlaying>("IsPlaying", "name", "Whether this state or clip file is playing.");
    d.Method<&A::SetBool>("SetBool", "name, value", "Sets a Bool parameter of the controller.");
    d.Method<&A::SetFloat>("SetFloat", "name, value", "Sets a Float parameter of the controller.");
    d.Method<&A::SetTrigger>("SetTrigger", "name", "Sets a Trigger, until a transition uses it or it expires.");
    d.Method<&A::ResetTrigger>("ResetTrigger", "name", "Takes back a Trigger that no transition has used.");
    d.Method<&A::GetBool>("GetBool", "name", "The value of a Bool parameter.");
    d.Method<&A::GetFloat>("GetFloat", "name", "The value of a Float parameter.");
    d.Emits(Started, "name", "A state or a clip file has started.");
    d.Emits(Finished, "name", "A state or a clip file that does not loop has reached its end.");
    d.OnAdded<&A::Added>();
    d.OnActiveChanged<&A::ActiveChanged>();
    d.OnRemoved<&A::Removed>();
    d.Check<&A::Check>();
    d.System(Phase::Animation, [](World& world) { RunAnimators(world, AnimationClock::Fixed); });
    d.System(Phase::Frame, [](World& world) { RunAnimators(world, AnimationClock::Real); });
}

} // namespace pinion
