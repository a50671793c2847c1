#pragma once

#include "reflect/registry.h"

namespace pinion {

/// A connection that a scene makes: a signal of its node calls a method of a node's scripts.
struct SignalConnection : Component {
    static void Describe(Describer<SignalConnection>& d);

    /// The two halves of `Button.Pressed`. With no dot, the owner is empty.
    std::string_view SignalOwner() const { return Signal.View().substr(0, std::max<size_t>(NameStart(), 1) - 1); }
    std::string_view SignalName() const { return Signal.View().substr(NameStart()); }
    NodeId Receiver() const { return Target || targetNamed ? Target : node; }

    void OnAdded(World& world, const ComponentTemplate* source);
    void OnPatched(World& world, const ComponentTemplate& before, const ComponentTemplate& after);
    void OnChanged(World& world) const;
    void OnCheck(World& world, SourcePosition position, Diagnostics& diagnostics) const;

    Name Signal;
    Name Method;
    NodeId Target;
    bool Enabled = true;
    /// Its file gives a path. Where that leads nowhere, its own node must not stand in.
    bool targetNamed = false;

private:
    size_t NameStart() const { return Signal.View().rfind('.') + 1; }
};

} // namespace pinion
