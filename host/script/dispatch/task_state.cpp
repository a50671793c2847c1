// Timers and coroutines in snapshots, in the hash, and through reloads.
#include "script/dispatch/tasks.h"
#include "script/state/heap_reader.h"
#include "script/state/heap_writer.h"

namespace pinion::script {

void Tasks::Save(HeapWriter& writer) {
    Sweep();
    Program& program = instances_.Code();
    writer.Label({}, "scripts", "timers");
    writer.Plain(nextId_);
    writer.Plain(realTime_);
    writer.Plain<uint64_t>(tasks_.size());
    writer.BeginSection(this);
    for (auto [i, end] = writer.Part(tasks_.size()); i < end; i++) {
        Task& task = tasks_[i];
        writer.Label(task.callback.owner.node, task.isCoroutine != 0 ? "coroutine" : "timer",
                     task.callback.name.View());
        writer.Plain(static_cast<const Schedule&>(task));
        writer.WriteCallback(task.callback);
        if (task.isCoroutine == 0) continue;
        writer.Text(task.caught);
        writer.Plain(static_cast<uint32_t>(task.received.size()));
        for (const Variant& value : task.received) writer.Write(program.types.VariantType(), &value);
        task.coroutine.Save(program, writer, task.callback.owner.node);
    }
}

void Tasks::Load(HeapReader& reader) {
    Program& program = instances_.Code();
    reader.Plain(nextId_);
    reader.Plain(realTime_);
    awaitsAcrossOwners_ = true;
    tasks_.resize(reader.Plain<uint64_t>());
    for (Task& task : tasks_) {
        reader.Plain(static_cast<Schedule&>(task));
        task.callback = reader.ReadCallback();
        if (task.isCoroutine == 0) continue;
        task.caught = reader.Text();
        task.received.resize(reader.Plain<uint32_t>());
        for (Variant& value : task.received) reader.Read(program.types.VariantType(), &value);
        task.coroutine.Load(program, reader);
    }
}

void Tasks::FinishLoad() {
    for (const Task& task : tasks_) {
        if (task.isCoroutine != 0) task.coroutine.Link(instances_.Code());
    }
}

void Tasks::StopWaiting(Task& task) {
    if (Task* child = AwaitedChild(task)) End(*child);
    if (task.until == Until::Signal) connections_.Disconnect(static_cast<uint32_t>(task.due));
    // It may be what would have ended a pause.
    const bool inRealTime = task.until == Until::RealTime || task.until == Until::Frame || task.until == Until::Change;
    Delay(task, 0, inRealTime && instances_.GetWorld().time.Stopped());
}

void Tasks::MigrateCoroutine(Task& task, Migrator& migrator, CoroutineMover& mover) {
    Program& program = instances_.Code();
    const bool ran = task.until != Until::Ended && task.until != Until::Reload;
    task.period = 0;
    MovedCoroutine moved =
        task.until != Until::Ended ? mover.Move(task.coroutine, task.until == Until::Signal) : MovedCoroutine();
    task.coroutine.Release(migrator.From());
    task.coroutine = std::move(moved.coroutine);
    HeldValues received;
    for (const Variant& value : task.received) {
        migrator.Copy(migrator.From().types.VariantType(), &value, program.types.VariantType(),
                      &received.emplace_back());
    }
    task.received = std::move(received);
    migrator.MoveCallback(task.callback);
    if (task.coroutine.Context() == nullptr) {
        if (ran) dispatcher_.WarnAbout(task.callback, "is gone, so it was stopped");
        return End(task);
    }
    asIScriptFunction* function = task.coroutine.FrameAt(program, 0).layout->function;
    task.callback.function = function;
    if (!task.callback.name.View().ends_with(function->GetName()))
        task.callback.name =
            task.callback.object != nullptr ? Name(function->GetName()) : Name(QualifiedName(function));
    if (moved.unfilled != nullptr) {
        const std::string name = QualifiedName(function);
        unfilled_.emplace_back(
            task.id,
            Diagnostic{Severity::Warning, program.declarations.PositionOf(name),
                       fmt::format("{} was started with no value for its parameter {}, so it was stopped; "
                                   "press F4 to start afresh",
                                   function->GetName()[0] == '$' ? "a lambda" : name, moved.unfilled->name.View())});
        return End(task);
    }
    for (const NewLocal& local : moved.newLocals) newLocals_.emplace_back(task.id, local);
    if (!moved.waits) StopWaiting(task);
    if (moved.restarted == nullptr) return;
    const std::string name = QualifiedName(moved.restarted);
    instances_.GetWorld().diagnostics.Warning(
        program.declarations.PositionOf(name),
        fmt::format("{} starts again, because it cannot go on from the wait at which it stood",
                    moved.restarted->GetName()[0] == '$' ? "a lambda" : name));
}

void Tasks::Migrate(Migrator& migrator) {
    CoroutineMover mover(migrator, instances_.Code());
    warned_.clear();
    unfilled_.clear();
    for (Task& task : tasks_) {
        const auto replaces = [&](const Task& other) { return IsRunning(other.id) && Replaces(other, task); };
        if (task.until == Until::Reload && std::ranges::any_of(tasks_, replaces)) End(task);
    }
    for (Task& task : tasks_) {
        if (task.isCoroutine != 0) {
            MigrateCoroutine(task, migrator, mover);
        } else if (const bool exists = migrator.MoveCallback(task.callback);
                   !exists || !dispatcher_.FindFunction(task.callback, {}, Fit::Handler)) {
            const char* why = exists && task.callback.bound != nullptr ? "no longer takes its values" : "is gone";
            if (task.until != Until::Ended)
                dispatcher_.WarnAbout(task.callback, fmt::format("{}, so its timer was dropped", why));
            End(task);
        }
    }
}

void Tasks::FinishMigration() {
    Program& program = instances_.Code();
    const auto link = [&](Task& task) {
        if (task.isCoroutine == 0 || task.until == Until::Ended || task.coroutine.Link(program)) return;
        dispatcher_.WarnAbout(task.callback, "passes a value that does not fit the new code, so it was stopped");
        End(task);
    };
    for (Task& task : tasks_) link(task);
    if (newLocals_.empty()) return;
    // A reference may lead into a new local, so the frames are linked again after each.
    for (const auto& [id, local] : std::exchange(newLocals_, {})) {
        if (!IsRunning(id)) continue;
        const Owner owner = Find(id)->callback.owner;
        Initialise(program, Find(id)->coroutine.FrameAt(program, local.depth), local,
                   [&](asIScriptContext& context) { dispatcher_.Execute(context, owner, [] {}); });
        link(*Find(id));
    }
}

} // namespace pinion::script
