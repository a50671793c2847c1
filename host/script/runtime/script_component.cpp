// The Script component's description, which leads a world's events and phases to the Runtime.
#include "reflect/describer.h"
#include "script/runtime/runtime.h"

namespace pinion {
namespace {

script::Runtime* RuntimeOf(const World& world) { return world.Provider<script::Runtime>(); }

template <void (script::Runtime::*Run)()> void RunScriptPhase(World& world) {
    if (script::Runtime* runtime = RuntimeOf(world)) (runtime->*Run)();
}

template <auto Part, auto Run> void RunPhaseOfPart(World& world) {
    if (script::Runtime* runtime = RuntimeOf(world)) (runtime->*Part.*Run)();
}

} // namespace

void Script::SetClass(Name name) const {
    if (name != Class) Fail("Script.Class cannot change while the game plays");
}

void Script::OnAdded(World& world, const ComponentTemplate* source) {
    script::Runtime* runtime = RuntimeOf(world);
    if (runtime == nullptr) return;
    runtime->instances.Create(*this, source);
    runtime->connections.stored.Listen(node);
    if (source != nullptr) runtime->exports.ApplyAll({node, slot}, *source);
}

void Script::OnCheck(World& world, SourcePosition /*position*/, Diagnostics& /*diagnostics*/) {
    if (script::Runtime* runtime = RuntimeOf(world)) runtime->exports.Link();
}

void Script::OnSwitched(World& world) {
    if (script::Runtime* runtime = RuntimeOf(world)) runtime->lifecycle.SyncEnabled(*this);
}

void Script::OnRemoved(World& world) {
    script::Runtime* runtime = RuntimeOf(world);
    if (runtime == nullptr) return;
    const script::Owner owner{node, slot};
    runtime->contacts.BeforeDestroy(node);
    runtime->lifecycle.CallOnDestroy(owner);
}

void Script::Describe(Describer<Script>& d) {
    using script::Lifecycle;
    using script::Runtime;
    d.Named("Script", "Runs an object of a script class on this node. Other attributes set its [Export] fields.");
    d.AllowSeveral();
    d.AllowExtras();
    d.Authored("Class", &Script::Class, "A class of the project that derives from Script.").SetBy<&Script::SetClass>();
    d.Authored("Enabled", &Script::Enabled, "When false it gets no callbacks, and its timers stand still.");
    d.Hidden("sceneSet", &Script::sceneSet);
    d.Hidden("slot", &Script::slot);
    d.Hidden("ready", &Script::ready);
    d.Hidden("announced", &Script::announced);
    d.Hidden("resting", &Script::resting);
    d.Hidden("constructorFailed", &Script::constructorFailed);
    d.Hidden("addedInPlay", &Script::addedInPlay);
    d.OnAdded<&Script::OnAdded>();
    d.Check<&Script::OnCheck>();
    d.OnChanged<&Script::OnSwitched>();
    d.OnActiveChanged<&Script::OnSwitched>();
    d.OnRemoved<&Script::OnRemoved>();
    d.System(Phase::ScriptReady, RunPhaseOfPart<&Runtime::lifecycle, &Lifecycle::RunReady>);
    d.System(Phase::Interface, RunScriptPhase<&Runtime::BeginFrame>);
    d.System(Phase::ScriptFixed, RunPhaseOfPart<&Runtime::lifecycle, &Lifecycle::RunFixed>);
    d.System(Phase::ScriptEvents, RunPhaseOfPart<&Runtime::contacts, &script::ContactNotifier::NotifyAll>);
    d.System(Phase::ScriptUpdate, RunPhaseOfPart<&Runtime::lifecycle, &Lifecycle::RunUpdate>);
    d.System(Phase::View, RunScriptPhase<&Runtime::EndFrame>);
}

} // namespace pinion
