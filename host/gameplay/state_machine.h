#pragma once

#include "reflect/registry.h"

#include <array>

namespace pinion {

/// Named states whose behaviour is in the scripts of the same node.
struct StateMachine : Component {
    static void Describe(Describer<StateMachine>& d);
    static constexpr Signal<int, int> Changed{{"Changed"}};
    static constexpr size_t kLongestChain = 8;

    /// Inside a script call the transition waits until that call returns; from C++ it happens at once.
    /// Its hooks may spawn, so this object may have moved by the time that Go returns.
    bool Go(World& world, std::string_view state);
    bool Is(std::string_view state) const { return !Current.Empty() && Current == state; }
    float TimeIn() const { return Time; }

    Name States;
    Name Initial;
    /// Empty until it has entered its first state.
    Name Current;
    Name Previous;
    float Time = 0;

    int stepsIn = 0;
    /// The transitions of this chain, as state indices. Those from `taken` up to `asked` still wait.
    std::array<uint16_t, kLongestChain> chain{};
    uint8_t asked = 0;
    uint8_t taken = 0;
    /// Current has had its Exit, which may have disabled the node, and the next state is still to be entered.
    bool exited = false;

private:
    void SetStates(World& world, Name states);
    void Check(World& world, SourcePosition position, Diagnostics& diagnostics) const;
};

} // namespace pinion
