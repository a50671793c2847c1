#include "gameplay/state_hooks.h"

#include "core/diagnostics.h"
#include "core/text.h"

#include <array>

namespace pinion {
namespace {

constexpr std::array kTakesDelta = {Kind::Float};

} // namespace

int IndexOfState(std::span<const StateNames> states, std::string_view name) {
    const auto found = std::ranges::find_if(states, [name](const StateNames& names) { return names.state == name; });
    return found == states.end() ? -1 : static_cast<int>(found - states.begin());
}

std::span<const StateNames> StateHooks::Parse(Name states) {
    const auto known = lists_.find(states);
    if (known != lists_.end()) return known->second;
    std::vector<StateNames> list;
    std::string_view rest = states.View();
    for (std::string_view word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
        if (list.size() == kMaxStates) Fail("StateMachine.States cannot name more than {} states", kMaxStates);
        const auto hook = [word](const char* prefix) { return Name(std::string(prefix).append(word)); };
        list.push_back({Name(word), hook("Enter"), hook("Exit"), hook("Fixed"), hook("Update")});
    }
    return lists_[states] = std::move(list);
}

void StateHooks::Reserve(size_t nodeSlots) {
    if (running_.size() < nodeSlots) running_.resize(nodeSlots * 2);
}

const StateHooks::Running& StateHooks::Find(ScriptCall& scripts, NodeId node, Name states, Name current) {
    Reserve(node.index + 1);
    Running& running = running_[node.index];
    const bool newCode = running.node != node || running.generation != scripts.Generation();
    running = {node, scripts.Generation(), current};
    for (const StateNames& names : Parse(states)) {
        // Asking for every hook gives the warning about wrong parameters now, and not when a rare state comes up.
        if (newCode) {
            scripts.Method(node, names.enter, {});
            scripts.Method(node, names.exit, {});
        } else if (names.state != current) {
            continue;
        }
        const ScriptMethod fixed = scripts.Method(node, names.fixed, kTakesDelta);
        const ScriptMethod update = scripts.Method(node, names.update, kTakesDelta);
        if (names.state == current) running = {node, running.generation, current, fixed, update};
    }
    return running;
}

} // namespace pinion
