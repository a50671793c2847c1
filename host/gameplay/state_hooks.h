#pragma once

#include "contracts/script_call.h"

#include <unordered_map>

namespace pinion {

inline constexpr size_t kMaxStates = 1024;

/// A state, and what its four hooks are called.
struct StateNames {
    Name state;
    Name enter;
    Name exit;
    Name fixed;
    Name update;
};

/// The index of the first state of this name, or -1.
int IndexOfState(std::span<const StateNames> states, std::string_view name);

/// Finds the script methods behind states. It holds only what can be worked out again, so it is a World::Resource.
class StateHooks {
public:
    /// What a machine calls again and again while it stays in a state.
    struct Running {
        NodeId node;
        uint32_t generation = 0;
        Name state;
        ScriptMethod fixed;
        ScriptMethod update;
    };

    /// The states in a list of names. The span lasts as long as the world.
    std::span<const StateNames> Parse(Name states);

    const Running& For(ScriptCall& scripts, NodeId node, Name states, Name current) {
        const uint32_t generation = scripts.Generation();
        if (node.index < running_.size()) {
            const Running& known = running_[node.index];
            if (known.node == node && known.generation == generation && known.state == current) return known;
        }
        return Find(scripts, node, states, current);
    }
    void Reserve(size_t nodeSlots);

private:
    const Running& Find(ScriptCall& scripts, NodeId node, Name states, Name current);

    std::unordered_map<Name, std::vector<StateNames>, NameHash> lists_;
    /// By node slot.
    std::vector<Running> running_;
};

} // namespace pinion
