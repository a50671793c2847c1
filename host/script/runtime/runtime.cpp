#include "script/runtime/runtime.h"

#include "script/reload/migrator.h"

namespace pinion::script {

Runtime::Runtime(World& world, std::shared_ptr<Program> program) : instances(world, std::move(program)), world_(world) {
    if (Code().GetSandbox().AttachedWorld() != nullptr) Fail("compiled scripts can serve only one world at a time");
    Code().ReleasePristineObjects();
    Code().GetSandbox().Attach(*this, world_);
    Code().ResetGlobals(world.diagnostics);
    Saved().NoteInitialGlobals();
    world.Provide<Runtime>(this);
    world.Provide<Instances>(&instances);
    world.Provide<ScriptCall>(&scriptCalls_);
    world.Provide<InputReaders>(&dispatcher);
    world.AddState(*this);
    world.signals.Listen([this](const SignalEvent& event) { connections.Deliver(event); });
}

Runtime::~Runtime() {
    readyEdits_.reset();
    ReleaseAll();
    Code().GetSandbox().Detach();
    world_.Provide<Runtime>(nullptr);
    world_.Provide<Instances>(nullptr);
    world_.Provide<ScriptCall>(nullptr);
    world_.Provide<InputReaders>(nullptr);
}

void Runtime::BeginFrame() { Code().Calls().BeginFrame(); }

void Runtime::EndFrame() {
    tasks.SweepIfDue();
    connections.SweepIfDue();
    Code().collector.Step();
    Code().Calls().BeginFrame();
}

void Runtime::BeforeReclaim() {
    instances.ReleaseDestroyed();
    lifecycle.ForgetDestroyed();
    connections.Sweep();
    tasks.Sweep();
}

void Runtime::Write(HeapWriter& writer) {
    // Objects that cannot be replaced come first, so that a reader meets them before any handle to them.
    for (Global& global : Code().Globals()) {
        writer.Label({}, "global", global.name.View());
        if (global.IsFixedObject() && !(global.ofTests && writer.Hashing())) writer.Write(*global.type, global.Slot());
    }
    instances.Write(writer);
    for (Global& global : Code().Globals()) {
        writer.Label({}, "global", global.name.View());
        if (!global.IsFixedObject() && !(global.ofTests && writer.Hashing())) writer.Write(*global.type, global.Slot());
    }
    tasks.Save(writer);
    connections.Save(writer);
    kept.Write(writer, Code().types.DictionaryType());
}

void Runtime::Save(SnapshotWriter& writer) {
    writer.Pin(instances.SharedCode());
    instances.Save(writer);
    lifecycle.Save(writer);
    kept.Save(writer);
    heapTable.Save(Code().types, writer, [this](HeapWriter& heap) { Write(heap); });
}

bool Runtime::Freeze(Freezing& freezing) {
    const auto roots = [this](HeapWriter& heap) {
        for (Global& global : Code().Globals()) heap.Write(*global.type, global.Slot());
        // A coroutine's locals can lead to much, but thousands of tasks would take the frame.
        constexpr size_t kFewTasks = 1024;
        if (tasks.Count() <= kFewTasks) tasks.Save(heap);
        kept.Write(heap, Code().types.DictionaryType());
    };
    return lifecycle.ledger.Freeze(freezing) &&
           heapTable.Freeze(Code().types, freezing, roots, std::array{instances.Rows(), connections.Rows()});
}

void Runtime::Hash(Hasher& hasher) {
    lifecycle.Hash(hasher);
    HeapWriter heap(Code().types, walk_, hasher);
    Write(heap);
    heap.Finish();
}

void Runtime::Load(SnapshotReader& reader) {
    const auto saved = std::const_pointer_cast<Program>(reader.GetPinned<Program>());
    if (saved != instances.SharedCode() && saved->GetSandbox().AttachedWorld() != nullptr)
        Fail("this snapshot belongs to another game");
    const bool keepGlobals = std::exchange(keepGlobals_, false) && saved == instances.SharedCode();
    tasks.Clear();
    if (saved != instances.SharedCode()) {
        const std::shared_ptr<Program> left = instances.SharedCode();
        ReleaseAll();
        SwitchTo(saved);
        left->EmptyGlobals();
    }
    Code().collector.FinishVerdicts();
    // The globals' objects are then none of the snapshot's.
    if (keepGlobals) heapTable.Forget();
    instances.Load(reader);
    lifecycle.Load(reader);
    kept.Load(reader);
    {
        HeapReader heap(Code().types, heapTable, reader);
        for (Global& global : Code().Globals()) {
            if (global.IsFixedObject()) heap.ReadReference(keepGlobals ? nullptr : global.address, global.type);
        }
        instances.Read(heap);
        for (Global& global : Code().Globals()) {
            if (global.IsFixedObject()) continue;
            if (!keepGlobals) {
                heap.Read(*global.type, global.Slot());
                continue;
            }
            alignas(8) std::array<char, 64> unwanted{};
            global.type->ConstructEmpty(unwanted.data());
            heap.Read(*global.type, global.type->SlotOf(unwanted.data()));
            global.type->Destroy(unwanted.data());
        }
        tasks.Load(heap);
        connections.Load(heap);
        kept.Read(heap, Code().types.DictionaryType());
        heap.Finish();
    }
    tasks.FinishLoad();
    // A rewind runs no frame, and still leaves garbage.
    Code().collector.Step();
    if (!keepGlobals) return;
    heapTable.Forget();
    ForgetSignalNumbers();
}

// The numbers start again with the connections, so a signal that kept its own would share it with another.
void Runtime::ForgetSignalNumbers() {
    Hasher unwanted;
    HeapWriter writer(Code().types, walk_, unwanted);
    for (Global& global : Code().Globals()) writer.Write(*global.type, global.Slot());
    writer.Finish();
    for (const HeapWalk::Entry& entry : walk_.objects) {
        if (entry.type->isSignal) Connections::ForgetNumber(static_cast<asIScriptObject*>(entry.object));
    }
}

void Runtime::ReleaseAll() {
    tasks.Clear();
    connections.Clear();
    kept.Release();
    instances.ReleaseAll();
}

void Runtime::SwitchTo(std::shared_ptr<Program> program) {
    heapTable.Forget();
    Code().GetSandbox().Detach();
    instances.SetCode(std::move(program));
    Code().GetSandbox().Attach(*this, world_);
    scriptCalls_.ForgetFunctions();
}

void Runtime::MigrateTo(std::shared_ptr<Program> program) {
    tasks.Sweep();
    const std::shared_ptr<Program> old = instances.SharedCode();
    program->NoteInitialValues(world_.diagnostics);
    SwitchTo(std::move(program));
    Saved().NoteInitialGlobals();
    {
        Migrator migrator(*old, Code(), &world_.diagnostics, &renames_);
        migrator.MoveGlobals();
        instances.Migrate(migrator);
        connections.Migrate(migrator);
        tasks.Migrate(migrator);
        kept.Migrate(migrator, Code().types.DictionaryType());
        migrator.Finish();
        if (readyEdits_) readyEdits_->Migrate(migrator);
    }
    instances.BindToNodes();
    tasks.FinishMigration();
    Code().ReleasePristineObjects();
    old->EmptyGlobals();
    Code().collector.Step();
}

Renames Runtime::RenamesTo(const Program& program) const {
    return {EditedSources(Code().declarations.project, program.declarations.project), Code().declarations.project};
}

std::optional<Diagnostic> Runtime::ObstacleToReload(Program& program, FunctionRef<bool(const Script&)> leaving,
                                                    FunctionRef<bool(const Script&)> namedByFile) const {
    std::optional<Renames> renames;
    for (const Script& script : world_.All<Script>()) {
        if (!world_.Alive(script.node) || instances.ObjectOf(script) == nullptr) continue;
        const Name name = instances[script.slot].type->name;
        const ValueType* type = program.types.FindType(name);
        // Its scene names another class already.
        if (type == nullptr && script.Class != name) continue;
        if (type == nullptr && !renames) renames = RenamesTo(program);
        const Name renamed = type == nullptr ? renames->OfType(name) : name;
        if (renamed != name && !namedByFile(script)) type = program.types.FindType(renamed);
        if ((type != nullptr && type->isScript && !type->initialiserFailure) || leaving(script)) continue;
        if (type != nullptr && type->initialiserFailure) return type->initialiserFailure;
        Diagnostic obstacle{Severity::Error, Code().declarations.PositionOf(name.View()),
                            fmt::format("the script class {} is gone, but {} uses it; the last good code plays on",
                                        name.View(), world_.PathOf(script.node))};
        if (renamed != name) {
            obstacle.notes.push_back(fmt::format(R"(write Class="{}" in {}, and it keeps its state)", renamed.View(),
                                                 world_.Info(script.node).source.file.View()));
        }
        return obstacle;
    }
    return std::nullopt;
}

void Runtime::BeginReload(const Program& program) {
    lifecycle.UndoFailedReadies();
    const TranslatedProject& from = Code().declarations.project;
    const EditedSources sources(from, program.declarations.project);
    renames_ = Renames(sources, from);
    readyEdits_.emplace(instances, dispatcher, connections, tasks, lifecycle.ledger, EditedReadies(sources, from));
}

bool Runtime::FinishReload() {
    connections.stored.FollowReload();
    const bool whole = !readyEdits_ || readyEdits_->Apply();
    readyEdits_.reset();
    renames_ = {};
    return whole;
}

void Runtime::MoveTo(std::shared_ptr<Program> program) {
    if (program != instances.SharedCode()) MigrateTo(std::move(program));
    for (Script& script : world_.All<Script>())
        script.resting = instances.ObjectOf(script) == nullptr || script.constructorFailed;
    world_.RequestReady();
}

void Runtime::Restart() {
    tasks.Clear();
    connections.Clear();
    kept.Reset();
    heapTable.Forget();
    Code().ResetGlobals(world_.diagnostics);
}

} // namespace pinion::script
