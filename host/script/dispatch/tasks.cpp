#include "script/dispatch/tasks.h"

namespace pinion::script {
namespace {

constexpr size_t kMaxTasks = 200'000;
// A timer fires this often in one step at most; a shorter period loses the rest.
constexpr double kMostFiringsInATick = 100;

void RequireDuration(std::string_view function, float seconds) {
    if (!(seconds >= 0 && seconds <= kLargestNumber))
        Fail("{}: seconds must be a finite number of at least 0, not {}", function, seconds);
}

// The outermost call of the running script is no coroutine's.
[[noreturn]] void FailNotStarted() {
    asIScriptContext& context = *asGetActiveContext();
    const asUINT outermost = context.GetCallstackSize() - 1;
    const asIScriptFunction* caller = context.GetFunction(outermost);
    const asIScriptFunction* callee = outermost > 0 ? context.GetFunction(outermost - 1) : nullptr;
    const std::string_view name = caller != nullptr ? caller->GetName() : "";
    const bool named = !name.empty() && !name.starts_with('$') && !name.starts_with("__");
    Fail("{}",
         CannotWaitMessage(named ? name : "this code", callee != nullptr ? *callee : *context.GetSystemFunction()));
}

} // namespace

size_t Tasks::Add(const Callback& callback) {
    if (tasks_.size() >= kMaxTasks) Fail("there cannot be more than {} timers and coroutines", kMaxTasks);
    callback.Hold();
    const uint32_t starter = running_.depth == instances_.Code().Calls().Depth() ? running_.id : 0;
    tasks_.push_back({{.id = nextId_++, .starter = starter}, callback});
    return tasks_.size() - 1;
}

Tasks::Task* Tasks::Find(uint32_t id) {
    const auto found = std::lower_bound(tasks_.begin(), tasks_.end(), id,
                                        [](const Task& task, uint32_t wanted) { return task.id < wanted; });
    return found != tasks_.end() && found->id == id ? &*found : nullptr;
}

double Tasks::Delay(Task& task, float seconds, bool real) const {
    const World& world = instances_.GetWorld();
    const NodeId node = task.callback.owner.node;
    const bool unscaled = real || (world.Alive(node) && world.RunsUnscaled(node));
    double length = unscaled ? seconds : static_cast<double>(seconds) * world.time.fixedRate;
    // The float 0.1 is a little more than a tenth, but at 60 Hz it means 6 steps.
    if (!unscaled && std::abs(length - std::round(length)) <= length * 2e-7) length = std::round(length);
    task.until = unscaled ? Until::RealTime : Until::Step;
    task.due = unscaled ? realTime_ + std::max(length - 1e-6, 1e-9) : world.time.Step + std::max(length, 1e-3);
    return length;
}

uint32_t Tasks::AddTimer(float seconds, bool repeats, const BoundName& method, Array* values) {
    RequireDuration(repeats ? "Every" : "After", seconds);
    if (repeats && seconds == 0) Fail("Every: seconds must be above 0");
    Task& task = tasks_[Add(dispatcher_.Resolve(method, {}, Fit::Handler, values))];
    const double length = Delay(task, seconds);
    task.period = repeats ? length : 0;
    if (!repeats && !instances_.GetWorld().time.Paused) NoteGameTimeWait(task, "After");
    return task.id;
}

uint32_t Tasks::Start(const BoundName& method, std::span<const Any> arguments) {
    std::array<int, kMaxForwardedArguments> types{};
    for (size_t i = 0; i < arguments.size(); i++) types[i] = arguments[i].type.id;
    return Begin(dispatcher_.Resolve(method, std::span(types).first(arguments.size()), Fit::Coroutine), arguments);
}

uint32_t Tasks::Start(asIScriptFunction& handle, std::span<const Any> arguments) {
    const bool isMethod = handle.GetFuncType() == asFUNC_DELEGATE;
    asIScriptFunction* function = isMethod ? handle.GetDelegateFunction() : &handle;
    if (function->GetFuncType() == asFUNC_SYSTEM)
        Fail("Start runs a script's method, but {} is the engine's; call it directly", function->GetName());
    Callback callback{static_cast<asIScriptObject*>(handle.GetDelegateObject()), function,
                      isMethod ? Name(function->GetName()) : Name(QualifiedName(function)), dispatcher_.Current()};
    if (isMethod) {
        callback.function = function->GetImplementation(callback.object->GetObjectType());
        if (instances_.Code().types.TypeOf(callback.object).isScript && OwnerOf(callback.object).node)
            callback.owner = OwnerOf(callback.object);
    }
    return Begin(callback, arguments);
}

uint32_t Tasks::Begin(const Callback& callback, std::span<const Any> arguments) {
    instances_.Code().Calls().RequireBudget();
    std::array<const void*, kMaxForwardedArguments> addresses{};
    for (size_t i = 0; i < arguments.size(); i++) addresses[i] = arguments[i].address;
    const size_t index = Add(callback);
    // Copying an argument may run a script, which may add tasks.
    Coroutine coroutine;
    try {
        coroutine.Begin(instances_.Code(), *callback.function, callback.object,
                        std::span(addresses).first(arguments.size()));
    } catch (...) {
        End(tasks_[index]);
        throw;
    }
    tasks_[index].isCoroutine = 1;
    tasks_[index].coroutine = std::move(coroutine);
    if (!holdsStarts && !Resume(index)) running_.failedChild = tasks_[index].id;
    return tasks_[index].id;
}

Tasks::Task* Tasks::AwaitedChild(const Task& task) {
    Task* awaited = task.until == Until::Task ? Find(static_cast<uint32_t>(task.due)) : nullptr;
    return awaited != nullptr && awaited->starter == task.id ? awaited : nullptr;
}

bool Tasks::AwaitsAnotherOwner(const Task& task) {
    const Task* child = AwaitedChild(task);
    return child != nullptr && child->callback.owner != task.callback.owner;
}

void Tasks::End(Task& task) {
    for (Task* next = &task; next != nullptr;) {
        Task& ending = *std::exchange(next, AwaitedChild(*next));
        if (ending.until == Until::Signal) connections_.Disconnect(static_cast<uint32_t>(ending.due));
        if (std::exchange(ending.until, Until::Ended) != Until::Ended) ended_++;
    }
}

void Tasks::Stop(uint32_t id) {
    if (Task* task = Find(id)) End(*task);
}

void Tasks::StopAwaitedBy(Owner owner) {
    if (!awaitsAcrossOwners_) return;
    for (Task& task : tasks_) {
        if (task.callback.owner == owner && AwaitsAnotherOwner(task)) End(task);
    }
}

bool Tasks::IsRunning(uint32_t id) const {
    const Task* task = const_cast<Tasks*>(this)->Find(id);
    return task != nullptr && task->until != Until::Ended && task->until != Until::Reload &&
           instances_.Exists(task->callback.owner);
}

Tasks::Task& Tasks::Running() {
    Task* task = Find(running_.id);
    if (task == nullptr || task->coroutine.Context() != asGetActiveContext()) FailNotStarted();
    task->coroutine.RequireSavable(instances_.Code());
    return *task;
}

void Tasks::Suspend(Task& task) {
    if (task.until == Until::Nothing) return;
    task.received.clear();
    if (const char* message = LastExceptionOf(task.coroutine.Context())) task.caught = message;
    task.coroutine.Context()->Suspend();
}

void Tasks::NoteGameTimeWait(const Task& task, std::string_view function) {
    if (task.until != Until::Step || !dispatcher_.CallStoppedTime()) return;
    SourcePosition position = instances_.Code().declarations.PositionOf(task.callback.function);
    if (asIScriptContext* context = task.coroutine.Context()) {
        int column = 0;
        const char* section = nullptr;
        const int line = context->GetLineNumber(0, &column, &section);
        position = instances_.Code().declarations.AuthorPosition(section, line, column);
    }
    const std::pair place(position.file, position.line);
    if (std::ranges::count(warned_, place) > 0) return;
    warned_.push_back(place);
    World& world = instances_.GetWorld();
    world.diagnostics.Warning(position,
                              fmt::format("{} counts game time, which {} has just stopped, so it may never end; "
                                          "write WaitReal(seconds), or time.HitStop(seconds)",
                                          function, world.time.Paused ? "time.Paused" : "time.Scale = 0"));
}

void Tasks::WaitSeconds(float seconds) {
    RequireDuration("Wait", seconds);
    Task& task = Running();
    if (task.until != Until::Ended) Delay(task, seconds);
    NoteGameTimeWait(task, "Wait");
    Suspend(task);
}

void Tasks::WaitRealSeconds(float seconds) {
    RequireDuration("WaitReal", seconds);
    Task& task = Running();
    if (task.until != Until::Ended) Delay(task, seconds, true);
    Suspend(task);
}

void Tasks::WaitSteps(int steps) {
    if (steps < 0) Fail("WaitSteps: steps must be at least 0, not {}", steps);
    Task& task = Running();
    if (task.until != Until::Ended && steps > 0) {
        task.until = Until::Step;
        task.due = static_cast<double>(instances_.GetWorld().time.Step) + steps;
    }
    NoteGameTimeWait(task, "WaitSteps");
    Suspend(task);
}

void Tasks::WaitFrame() {
    Task& task = Running();
    if (task.until != Until::Ended) {
        task.until = Until::Frame;
        task.due = instances_.GetWorld().time.Frame + 1;
    }
    Suspend(task);
}

void Tasks::WaitToLookAgain() {
    Task& task = Running();
    if (task.until != Until::Ended) Delay(task, 0);
    if (task.until == Until::RealTime) return WaitFrame();
    if (task.until == Until::Step) task.until = Until::Change;
    Suspend(task);
}

void Tasks::WaitForTask(uint32_t id) {
    Task& task = Running();
    if (id == task.id) Fail("WaitFor: a coroutine cannot wait for itself");
    if (!instances_.Exists(task.callback.owner)) End(task);
    if (task.until == Until::Ended) {
        // It was stopped between starting this one and coming to wait for it.
        if (Task* child = Find(id); child != nullptr && child->starter == task.id) End(*child);
    } else if (IsRunning(id)) {
        task.until = Until::Task;
        task.due = id;
        awaitsAcrossOwners_ = awaitsAcrossOwners_ || AwaitsAnotherOwner(task);
    } else if (id != 0 && id == running_.failedChild) {
        // Or one exception would make `while (true) WaitFor(Start(Attack));` an endless loop.
        Stop(id);
        Delay(task, 0);
    }
    Suspend(task);
}

void Tasks::WaitForSignal(const SignalSource& source) {
    Task& task = Running();
    if (task.until != Until::Ended) {
        task.due = connections_.WakeOn(source, task.id, task.callback.owner);
        task.until = Until::Signal;
    }
    Suspend(task);
}

void Tasks::TakeSignalValue(size_t index, const Any& target) {
    const HeldValues& values = Find(running_.id)->received;
    if (index < values.size())
        std::next(values.begin(), static_cast<ptrdiff_t>(index))->Get(target.type, target.address);
}

String Tasks::CaughtBeforeWait() {
    const Task* task = Find(running_.id);
    return task != nullptr && task->coroutine.Context() == asGetActiveContext() ? task->caught : String();
}

void Tasks::Wake(uint32_t id, std::span<const int> typeIds, std::span<const void* const> values) {
    Task* task = Find(id);
    if (task == nullptr || task->until != Until::Signal) return;
    for (size_t i = 0; i < typeIds.size(); i++)
        Hold(task->received, instances_.Code().types.TypeOf(typeIds[i]), values[i]);
    if (instances_.IsAwake(task->callback.owner)) {
        Resume(static_cast<size_t>(task - tasks_.data()));
    } else {
        task->until = Until::Step;
        task->due = instances_.GetWorld().time.Step + 1;
    }
}

bool Tasks::Resume(size_t index) {
    asIScriptContext* context = tasks_[index].coroutine.Context();
    tasks_[index].until = Until::Nothing;
    const Turn outer = std::exchange(running_, {tasks_[index].id, instances_.Code().Calls().Depth() + 1});
    const auto returned = [&] {
        running_ = outer;
        if (context->GetState() == asEXECUTION_EXCEPTION && tasks_[index].until == Until::Nothing) {
            tasks_[index].until = Until::Reload;
        } else if (context->GetState() != asEXECUTION_SUSPENDED) {
            End(tasks_[index]);
        }
    };
    const bool succeeded = dispatcher_.Execute(*context, tasks_[index].callback.owner, returned, true);
    if (!succeeded && tasks_[index].until == Until::Reload) KeepForReload(index);
    return succeeded;
}

bool Tasks::Replaces(const Task& later, const Task& thrown) {
    return later.id >= thrown.due && later.callback.object == thrown.callback.object &&
           later.callback.function == thrown.callback.function && later.callback.owner == thrown.callback.owner;
}

void Tasks::KeepForReload(size_t index) {
    Task& task = tasks_[index];
    // A starter that waited for it goes on without it.
    if (const Task* starter = Find(task.starter); starter != nullptr && AwaitedChild(*starter) == &task)
        return End(task);
    task.due = nextId_;
    task.period = instances_.GetWorld().time.Frame;
    // Or one that is started in every frame would pile up.
    for (Task& other : tasks_) {
        if (other.until == Until::Reload && other.period != task.period && Replaces(task, other)) End(other);
    }
    Coroutine again = BackAtStart(instances_.Code(), *task.coroutine.Context());
    if (again.Context() == nullptr) return End(task);
    task.received.clear();
    task.caught = String();
    std::exchange(task.coroutine, std::move(again)).Release(instances_.Code());
}

void Tasks::RunDue(Until clock, double now, double tick) {
    const bool stopped = instances_.GetWorld().time.Stopped();
    for (size_t i = 0, end = tasks_.size(); i < end; i++) {
        if (tasks_[i].until == Until::Change && clock == Until::Frame) {
            if (stopped && instances_.IsAwake(tasks_[i].callback.owner)) Resume(i);
            continue;
        }
        if ((tasks_[i].until == Until::Change ? Until::Step : tasks_[i].until) != clock) continue;
        if (!instances_.IsAwake(tasks_[i].callback.owner)) {
            tasks_[i].due += tick;
        } else if (tasks_[i].isCoroutine != 0) {
            if (tasks_[i].due <= now) Resume(i);
        } else {
            while (tasks_[i].until == clock && tasks_[i].due <= now && instances_.IsAwake(tasks_[i].callback.owner)) {
                tasks_[i].due += std::max(tasks_[i].period, tick / kMostFiringsInATick);
                if (tasks_[i].period == 0) End(tasks_[i]);
                dispatcher_.Invoke(tasks_[i].callback, {});
            }
        }
    }
}

void Tasks::ResumeWaiters() {
    // One that ends may free another.
    for (bool again = true; std::exchange(again, false);) {
        for (size_t i = 0; i < tasks_.size(); i++) {
            if (tasks_[i].until != Until::Task || IsRunning(static_cast<uint32_t>(tasks_[i].due))) continue;
            if (!instances_.IsAwake(tasks_[i].callback.owner)) continue;
            Resume(i);
            again = true;
        }
    }
}

void Tasks::RunStep() {
    RunDue(Until::Step, instances_.GetWorld().time.Step, 1);
    ResumeWaiters();
}

void Tasks::RunFrame() {
    const Time& time = instances_.GetWorld().time;
    realTime_ += time.RealDelta;
    RunDue(Until::RealTime, realTime_, time.RealDelta);
    RunDue(Until::Frame, time.Frame, 1);
    ResumeWaiters();
}

void Tasks::Release(Task& task) {
    task.coroutine.Release(instances_.Code());
    task.received.clear();
    task.callback.Drop();
}

void Tasks::Sweep() {
    awaitsAcrossOwners_ = false;
    for (Task& task : tasks_) {
        if (!instances_.Exists(task.callback.owner)) End(task);
        awaitsAcrossOwners_ = awaitsAcrossOwners_ || AwaitsAnotherOwner(task);
    }
    std::erase_if(tasks_, [this](Task& task) {
        if (task.until == Until::Ended) Release(task);
        return task.until == Until::Ended;
    });
    ended_ = 0;
}

void Tasks::SweepIfDue() {
    if (ended_ > 0) Sweep();
}

void Tasks::Clear() {
    for (Task& task : tasks_) Release(task);
    tasks_.clear();
    ended_ = 0;
}

} // namespace pinion::script
