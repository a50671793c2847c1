#pragma once

#include "script/dispatch/connections.h"
#include "script/reload/coroutine_mover.h"

namespace pinion::script {

/// Timers and coroutines, in the order in which they were started.
class Tasks {
public:
    Tasks(Instances& instances, Dispatcher& dispatcher, Connections& connections)
        : instances_(instances), dispatcher_(dispatcher), connections_(connections) {
        tasks_.reserve(64);
    }

    uint32_t AddTimer(float seconds, bool repeats, const BoundName& method, Array* values);
    /// Runs the method at once, up to its first wait.
    uint32_t Start(const BoundName& method, std::span<const Any> arguments);
    uint32_t Start(asIScriptFunction& handle, std::span<const Any> arguments);
    /// Also stops the task that it started and waits for, and so on down.
    void Stop(uint32_t id);
    /// For an owner that is being destroyed: stops the tasks of others that its coroutines started and wait for.
    void StopAwaitedBy(Owner owner);
    /// Ids rise, so this parts the tasks so far from later ones.
    uint32_t NextId() const { return nextId_; }
    bool IsRunning(uint32_t id) const;

    /// Each suspends the running coroutine, unless what it waits for has happened already.
    void WaitSeconds(float seconds);
    void WaitRealSeconds(float seconds);
    void WaitSteps(int steps);
    void WaitFrame();
    /// Until a condition may have changed: the next step, or the next frame where there will be none.
    void WaitToLookAgain();
    void WaitForTask(uint32_t id);
    void WaitForSignal(const SignalSource& source);
    /// For a coroutine whose signal has come, with these values.
    void Wake(uint32_t id, std::span<const int> typeIds, std::span<const void* const> values);
    /// Gives the running coroutine one of the values that woke it.
    void TakeSignalValue(size_t index, const Any& target);
    /// The message of the last exception that the running coroutine had caught when it waited.
    String CaughtBeforeWait();

    void RunStep();
    void RunFrame();
    /// Forgets the tasks that have ended, or whose scripts have. Not while one runs.
    void Sweep();
    void SweepIfDue();
    void Clear();
    size_t Count() const { return tasks_.size(); }
    void Save(HeapWriter& writer);
    void Load(HeapReader& reader);
    void Migrate(Migrator& migrator);
    /// These two follow Load and Migrate, once all objects are filled.
    void FinishLoad();
    void FinishMigration();

    // For a reload of Ready.
    /// Null if it has ended.
    Callback* CallbackOf(uint32_t id);
    /// An earlier task of the same callback and period, or 0.
    uint32_t FindSame(uint32_t id);
    /// Makes a timer due when it would be, had it been set for `seconds` and not for `oldSeconds`.
    void Retime(uint32_t id, float oldSeconds, float seconds);
    void BeginHeld(uint32_t id);
    /// True if this reload has stopped it for want of an argument. The caller then starts another in its place.
    bool TakeUnfilled(uint32_t id);
    /// Of those that nobody has taken.
    void WarnOfUnfilled();
    /// While it is set, Start only makes the task. BeginHeld or Stop must follow before the next frame or snapshot.
    bool holdsStarts = false;

private:
    /// `due` is a step's number for Step, real seconds for RealTime, a frame's number for Frame, a task's id for Task,
    /// and a connection's for Signal. Change is a Step that also comes in each frame while time is stopped.
    /// Reload is for a coroutine that has thrown, and counts as ended: `due` is the next id then, and `period` the
    /// frame.
    enum class Until : uint32_t { Nothing, Step, RealTime, Frame, Task, Signal, Ended, Change, Reload };

    /// Plain data without padding, so that it is saved and hashed whole.
    struct Schedule {
        double due = 0;
        /// Of a repeating timer, in the unit of `due`.
        double period = 0;
        uint32_t id = 0;
        Until until = Until::Nothing;
        /// 1 for a coroutine, and 0 for a timer.
        uint32_t isCoroutine = 0;
        /// The coroutine whose own code started it, if one did.
        uint32_t starter = 0;
    };
    struct Task : Schedule {
        Callback callback;
        Coroutine coroutine = {};
        /// What the signal that woke it gave.
        HeldValues received = {};
        /// The last exception that it caught, which a context that is rebuilt no longer knows.
        String caught = {};
    };

    /// The coroutine that is running.
    struct Turn {
        uint32_t id = 0;
        /// How many calls run while its own code does, and not a handler that it caused.
        int depth = 0;
        /// The last coroutine that it started and that failed before its first wait.
        uint32_t failedChild = 0;
    };

    size_t Add(const Callback& callback);
    Task* Find(uint32_t id);
    uint32_t Begin(const Callback& callback, std::span<const Any> arguments);
    /// Throws unless a coroutine is running, and can wait where it stands.
    Task& Running();
    void Suspend(Task& task);
    /// Warns of a wait in game time by a call that has just stopped it.
    void NoteGameTimeWait(const Task& task, std::string_view function);
    /// Gives the length in the unit of `due`.
    double Delay(Task& task, float seconds, bool real = false) const;
    /// The task that this one started and waits for, or null.
    Task* AwaitedChild(const Task& task);
    bool AwaitsAnotherOwner(const Task& task);
    void End(Task& task);
    void Release(Task& task);
    void RunDue(Until clock, double now, double tick);
    /// False if it failed.
    bool Resume(size_t index);
    void ResumeWaiters();
    /// Puts a coroutine that has thrown back at its start, where it waits for mended code.
    void KeepForReload(size_t index);
    /// Whether `later` is the same method, started since `thrown` threw.
    static bool Replaces(const Task& later, const Task& thrown);
    void MigrateCoroutine(Task& task, Migrator& migrator, CoroutineMover& mover);
    /// For a coroutine that a reload has taken out of its wait.
    void StopWaiting(Task& task);

    Instances& instances_;
    Dispatcher& dispatcher_;
    Connections& connections_;
    /// In rising order of id.
    std::vector<Task> tasks_;
    uint32_t nextId_ = 1;
    double realTime_ = 0;
    Turn running_;
    size_t ended_ = 0;
    /// By task, between Migrate and FinishMigration.
    std::vector<std::pair<uint32_t, NewLocal>> newLocals_;
    /// The coroutines that this reload has stopped for want of an argument, each with its warning.
    std::vector<std::pair<uint32_t, Diagnostic>> unfilled_;
    /// The files and lines that NoteGameTimeWait has warned of.
    std::vector<std::pair<Name, int>> warned_;
    /// False only if no task AwaitsAnotherOwner, which spares a search for each script that is destroyed.
    bool awaitsAcrossOwners_ = false;
};

} // namespace pinion::script
