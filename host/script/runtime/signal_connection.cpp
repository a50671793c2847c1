#include "script/signal_connection.h"

#include "core/text.h"
#include "reflect/describer.h"
#include "script/runtime/runtime.h"

namespace pinion {
namespace {

bool NamesTarget(const ComponentTemplate& source) {
    const FieldValue* path = source.Find("Target");
    return path != nullptr && !Trim(path->value.As<std::string_view>()).empty();
}

} // namespace

void SignalConnection::OnAdded(World& world, const ComponentTemplate* source) {
    if (source != nullptr) targetNamed = !Target && NamesTarget(*source);
    OnChanged(world);
}

void SignalConnection::OnPatched(World& world, const ComponentTemplate& /*before*/, const ComponentTemplate& after) {
    OnAdded(world, &after);
}

void SignalConnection::OnChanged(World& world) const {
    if (auto* runtime = world.Provider<script::Runtime>()) runtime->connections.stored.Listen(node);
}

void SignalConnection::OnCheck(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    if (auto* runtime = world.Provider<script::Runtime>())
        runtime->connections.stored.Check(*this, position, diagnostics);
}

void SignalConnection::Describe(Describer<SignalConnection>& d) {
    using C = SignalConnection;
    d.Named("SignalConnection", "Calls a script's method each time that a component or a script of its node signals.");
    d.AllowSeveral();
    d.Authored("Signal", &C::Signal, "A component or script class of this node, and its signal: `Button.Pressed`.");
    d.Authored("Target", &C::Target, "The node whose script has the method; by default this one.");
    d.Authored("Method", &C::Method, "It takes the signal's values, and may leave off the last ones.");
    d.Authored("Enabled", &C::Enabled, "When false it calls nothing.");
    d.Hidden("targetNamed", &C::targetNamed);
    d.OnAdded<&C::OnAdded>();
    d.OnPatched<&C::OnPatched>();
    d.OnChanged<&C::OnChanged>();
    d.Check<&C::OnCheck>();
}

} // namespace pinion
