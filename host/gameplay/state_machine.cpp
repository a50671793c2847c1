#include "gameplay/state_machine.h"

#include "core/reserve.h"
#include "core/text.h"
#include "gameplay/state_hooks.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {
namespace {

// All machines of a world share one line, so no transition runs inside another. It is empty between script calls.
struct TransitionLine {
    std::vector<NodeId> due;
    bool running = false;
};

std::span<const StateNames> StatesOf(World& world, const StateMachine& machine) {
    return world.Resource<StateHooks>().Parse(machine.States);
}

void CallStateHook(World& world, NodeId node, Name hook) {
    ScriptCall* scripts = world.Provider<ScriptCall>();
    if (scripts == nullptr) return;
    if (const ScriptMethod method = scripts->Method(node, hook, {})) scripts->Call(method, {});
}

void EnterState(World& world, StateMachine& machine, const StateNames& names) {
    machine.Previous = std::exchange(machine.Current, names.state);
    machine.exited = false;
    machine.Time = 0;
    machine.stepsIn = 0;
    CallStateHook(world, machine.node, names.enter);
}

int InitialIndex(World& world, const StateMachine& machine) {
    return std::max(IndexOfState(StatesOf(world, machine), Trim(machine.Initial.View())), 0);
}

// The Exit, or else the rest.
void TakeHalfATransition(World& world, StateMachine& machine) {
    const NodeId node = machine.node;
    const std::span<const StateNames> states = StatesOf(world, machine);
    const int from = IndexOfState(states, machine.Current.View());
    if (from >= 0 && !std::exchange(machine.exited, true)) return CallStateHook(world, node, states[from].exit);
    const int to = machine.chain[machine.taken++];
    EnterState(world, machine, states[to]);
    world.Emit(StateMachine::Changed, node, from, to);
}

// Scripts do not run on a disabled node, so its transitions wait until it is enabled.
void CatchUpMachine(World& world, NodeId node) {
    while (StateMachine* machine = world.Active(node) ? world.Get<StateMachine>(node) : nullptr) {
        if (machine->Current.Empty() && !StatesOf(world, *machine).empty()) {
            EnterState(world, *machine, StatesOf(world, *machine)[InitialIndex(world, *machine)]);
        } else if (machine->taken < machine->asked) {
            TakeHalfATransition(world, *machine);
        } else {
            return;
        }
    }
}

void RunTransitions(World& world, NodeId /*asker*/ = {}) {
    auto& line = world.Resource<TransitionLine>();
    if (std::exchange(line.running, true)) return;
    // By index, since hooks add to the line.
    for (size_t i = 0; i < line.due.size(); i++) CatchUpMachine(world, line.due[i]);
    // Chains end only now, or two machines could keep each other going for ever.
    for (const NodeId node : line.due) {
        StateMachine* machine = world.Get<StateMachine>(node);
        if (machine == nullptr || machine->taken < machine->asked) continue;
        machine->chain = {};
        machine->asked = machine->taken = 0;
    }
    line.due.clear();
    line.running = false;
}

// A Go in one script's hook waits for that hook in the node's other scripts, which would otherwise run after their
// Exit.
void CallRunningHook(World& world, TransitionLine& line, ScriptCall& scripts, ScriptMethod method, const Value& dt) {
    line.running = true;
    scripts.Call(method, {&dt, 1});
    line.running = false;
    if (!line.due.empty()) RunTransitions(world);
}

// Those that are due are listed first: a node that some Enter hook enables has not had its Ready yet.
void StartMachines(World& world) {
    const size_t count = world.All<StateMachine>().size();
    if (count == 0) return;
    world.Resource<StateHooks>().Reserve(world.SlotCount());
    auto& line = world.Resource<TransitionLine>();
    ReserveAmply(line.due, count + 4 * StateMachine::kLongestChain);
    for (const StateMachine& machine : world.Each<StateMachine>()) {
        if (machine.Current.Empty() || machine.taken < machine.asked) line.due.push_back(machine.node);
    }
    RunTransitions(world);
}

void RunFixedHooks(World& world) {
    ScriptCall* scripts = world.Provider<ScriptCall>();
    auto& hooks = world.Resource<StateHooks>();
    auto& line = world.Resource<TransitionLine>();
    const Value dt = world.time.FixedDelta;
    for (StateMachine& machine : world.Each<StateMachine>()) {
        if (machine.Current.Empty() || machine.exited) continue;
        // Counting steps keeps Time exact where a sum of floats would drift.
        machine.Time = static_cast<float>(++machine.stepsIn) / world.time.fixedRate;
        if (scripts == nullptr) continue;
        const ScriptMethod method = hooks.For(*scripts, machine.node, machine.States, machine.Current).fixed;
        if (method) CallRunningHook(world, line, *scripts, method, dt);
    }
}

void RunUpdateHooks(World& world) {
    ScriptCall* scripts = world.Provider<ScriptCall>();
    if (scripts == nullptr) return;
    auto& hooks = world.Resource<StateHooks>();
    auto& line = world.Resource<TransitionLine>();
    for (const StateMachine& machine : world.Each<StateMachine>()) {
        if (machine.Current.Empty() || machine.exited) continue;
        const ScriptMethod method = hooks.For(*scripts, machine.node, machine.States, machine.Current).update;
        if (!method) continue;
        const Value dt = world.RunsUnscaled(machine.node) ? world.time.RealDelta : world.time.Delta;
        CallRunningHook(world, line, *scripts, method, dt);
    }
}

} // namespace

bool StateMachine::Go(World& world, std::string_view state) {
    const int index = IndexOfState(StatesOf(world, *this), state);
    if (index < 0) return false;
    if (asked == kLongestChain) {
        world.diagnostics.Warning(
            world.Info(node).source,
            fmt::format("the StateMachine of {} dropped Go(\"{}\"), as a chain has at most {} transitions",
                        world.PathOf(node), state, kLongestChain));
        return true;
    }
    chain[asked++] = static_cast<uint16_t>(index);
    if (Current.Empty()) return true;
    world.Resource<TransitionLine>().due.push_back(node);
    ScriptCall* scripts = world.Provider<ScriptCall>();
    if (scripts != nullptr && scripts->InCall()) {
        scripts->AfterCall(RunTransitions, node);
    } else {
        RunTransitions(world);
    }
    return true;
}

void StateMachine::SetStates(World& world, Name states) {
    const std::span<const StateNames> after = world.Resource<StateHooks>().Parse(states);
    uint8_t kept = taken;
    for (uint8_t i = taken; i < asked; i++) {
        const int index = IndexOfState(after, StatesOf(world, *this)[chain[i]].state.View());
        if (index >= 0) chain[kept++] = static_cast<uint16_t>(index);
    }
    asked = kept;
    States = states;
    if (IndexOfState(after, Current.View()) < 0 || (exited && taken == asked)) Current = {};
    world.RequestReady();
}

void StateMachine::Check(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    const auto warn = [&](const std::string& finding) { diagnostics.Warning(position, finding, "GMP005"); };
    const std::span<const StateNames> states = StatesOf(world, *this);
    if (states.empty()) return warn("this StateMachine has no States");
    for (size_t i = 0; i < states.size(); i++) {
        if (IndexOfState(states.first(i), states[i].state.View()) < 0) continue;
        warn(fmt::format("StateMachine.States repeats '{}'", states[i].state.View()));
    }
    if (Initial.Empty() || IndexOfState(states, Trim(Initial.View())) >= 0) return;
    std::vector<std::string_view> names;
    for (const StateNames& known : states) names.push_back(known.state.View());
    warn(fmt::format("StateMachine.Initial '{}' is not one of its States, so it starts in '{}'{}", Initial.View(),
                     names.front(), DidYouMean(Initial.View(), names)));
}

void StateMachine::Describe(Describer<StateMachine>& d) {
    using S = StateMachine;
    d.Named("StateMachine", "Named states, whose Enter, Exit, Fixed and Update hooks are in the node's scripts.");
    d.Authored("States", &S::States, "The names of its states, parted by spaces.").SetBy<&S::SetStates>();
    d.Authored("Initial", &S::Initial, "The state that it enters after Ready; by default the first.");
    d.ReadOnly("Current", &S::Current, "The state that it is in; empty until it has entered Initial.");
    d.ReadOnly("Previous", &S::Previous, "The state that it last left.");
    d.ReadOnly("Time", &S::Time, "Seconds of game time since it entered the current state.");
    d.Hidden("stepsIn", &S::stepsIn);
    d.Hidden("chain", &S::chain);
    d.Hidden("asked", &S::asked);
    d.Hidden("taken", &S::taken);
    d.Hidden("exited", &S::exited);
    d.Method<&S::Go>("Go", "state", "Changes state once the running script call returns; false for an unknown name.");
    d.Method<&S::Is>("Is", "state", "Whether this is the current state.");
    d.Method<&S::TimeIn>("TimeIn", "", "Seconds of game time since it entered the current state.");
    d.Emits(Changed, "from, to", "A transition has run; the arguments are indices into States.");
    d.Check<&S::Check>();
    d.System(Phase::ScriptReady, StartMachines);
    d.System(Phase::StateMachineFixed, RunFixedHooks);
    d.System(Phase::StateMachineUpdate, RunUpdateHooks);
}

} // namespace pinion
