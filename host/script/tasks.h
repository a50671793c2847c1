#pragma once

#include "script/connections.h"

namespace pinion::script {

/// Timers and coroutines, in the order in which they were started.
class Tasks {
public:
    explicit Tasks(Runtime& runtime) : runtime_(runtime) { tasks_.reserve(64); }

    uint32_t AddTimer(float seconds, bool repeats, const BoundName& method);
    /// Runs the method at once, up to its first wait.
    uint32_t Start(const BoundName& method, std::span<const Any> arguments);
    void Stop(uint32_t id);
    void StopAll(Owner owner);
    bool IsRunning(uint32_t id) const;

    /// Each says what the running coroutine's next Yield waits for.
    void WaitSeconds(float seconds);
    void WaitSteps(int steps);
    void WaitFrame();
    void WaitForTask(uint32_t id);
    void WaitForSignal(const SignalSource& source);
    /// Suspends the running coroutine, unless what it waits for has happened already.
    void Yield(int point);
    void Wake(uint32_t id);

    void RunStep();
    void RunFrame();
    /// Forgets the tasks that have ended, or whose scripts have. Not while one runs.
    void Sweep();
    void SweepIfDue();
    void Clear();
    void Save(HeapWriter& writer);
    void Load(HeapReader& reader);
    void Migrate(Migrator& migrator);

private:
    /// `due` is a step's number for Step, real seconds for RealTime, a frame's number for Frame, a task's id for Task,
    /// and a connection's for Signal.
    enum class Until : uint32_t { Nothing, Step, RealTime, Frame, Task, Signal, Ended };

    /// Plain data without padding, so that it is saved and hashed whole.
    struct Schedule {
        double due = 0;
        /// Of a repeating timer, in the unit of `due`.
        double period = 0;
        uint32_t id = 0;
        Until until = Until::Nothing;
        /// Where a coroutine waits, from 1. A timer has 0.
        int point = 0;
        uint32_t unused = 0;
    };
    struct Task : Schedule {
        Callback callback;
        asIScriptContext* context = nullptr;
    };

    size_t Add(const Callback& callback);
    Task* Find(uint32_t id);
    Task& Running();
    /// Gives the length in the unit of `due`.
    double Delay(Task& task, float seconds) const;
    void End(Task& task);
    void Release(Task& task);
    void RunDue(Until clock, double now, double tick);
    void Resume(size_t index);
    void ResumeWaiters();
    void MigrateCoroutine(Task& task, Migrator& migrator);

    Runtime& runtime_;
    /// In rising order of id.
    std::vector<Task> tasks_;
    uint32_t nextId_ = 1;
    double realTime_ = 0;
    uint32_t running_ = 0;
    size_t ended_ = 0;
};

} // namespace pinion::script
