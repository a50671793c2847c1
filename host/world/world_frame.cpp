#include "world/world.h"

#include <chrono>
#include <utility>

namespace pinion {

void World::AddSystem(Phase phase, std::function<void(World&)> run) {
    systems_[static_cast<size_t>(phase)].push_back(std::move(run));
}

void World::RunSystems(Phase phase) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = phaseSeconds != nullptr ? Clock::now() : Clock::time_point();
    readying_ = phase == Phase::ScriptReady;
    for (const auto& run : systems_[static_cast<size_t>(phase)]) {
        try {
            run(*this);
        } catch (const Error& error) {
            diagnostics.Error(error.Position(), error.what());
        }
    }
    if (phase == Phase::Post || phase == Phase::Frame) signals.Deliver(diagnostics);
    if (phaseSeconds != nullptr) {
        (*phaseSeconds)[static_cast<size_t>(phase)] += std::chrono::duration<double>(Clock::now() - start).count();
    }
}

void World::RunPhase(Phase phase) {
    // What an earlier phase made is ready before it takes part in this one.
    while (std::exchange(readyRequested_, false)) RunSystems(Phase::ScriptReady);
    RunSystems(phase);
}

void World::RunStep() {
    time.Step = time.stepsRun++;
    stats.Controllers = 0;
    stats.Casts = 0;
    input.BeginStep(*this);
    for (const Phase phase : {Phase::BeforeStep, Phase::ScriptFixed, Phase::StateMachineFixed, Phase::Tactics,
                              Phase::Animation, Phase::Motion, Phase::Physics, Phase::Post, Phase::ScriptEvents}) {
        RunPhase(phase);
    }
    Settle();
    input.EndStep(*this);
}

void World::RunFrame(const FrameInput& frame) {
    if (inFrame_) Fail("a frame cannot run inside another");
    inFrame_ = true;
    const struct FrameEnd {
        bool& inFrame;
        ~FrameEnd() { inFrame = false; }
    } evenIfASystemThrows{inFrame_};
    const bool playersChanged = input.BeginFrame(*this, frame);
    const int steps = time.BeginFrame(frame);
    // Ready sees the number of the step that it comes before.
    if (steps > 0) time.Step = time.stepsRun;
    // Before any Ready, which sees who has joined and must not be told of them as well.
    if (playersChanged) signals.Deliver(diagnostics);
    RunPhase(Phase::Interface);
    input.HandOut(*this);
    const int stepsBefore = time.stepsRun;
    for (int i = 0; i < steps && !time.Paused && time.hitStopLeft == 0; i++) RunStep();
    if (time.stepsRun != stepsBefore) RunPhase(Phase::AfterSteps);
    for (const Phase phase : {Phase::ScriptUpdate, Phase::StateMachineUpdate, Phase::Frame}) RunPhase(phase);
    Settle();
    RunPhase(Phase::View);
    input.EndFrame(*this);
}

void World::Settle() {
    while (!signals.Empty() || !doomed_.empty()) {
        signals.Deliver(diagnostics);
        // By index, since destroying one can doom another.
        for (size_t i = 0; i < doomed_.size(); i++) Destroy(doomed_[i]);
        doomed_.clear();
    }
    if (!HasDead() && !componentRemoved_) return;
    const bool removed = std::exchange(componentRemoved_, false);
    for (WorldState* state : states_) state->BeforeReclaim();
    // Only from the oldest of the dead on, so that a bullet's death does not cost a walk of the level.
    const std::span<const uint32_t> freed = ReclaimDead();
    for (const auto& store : stores_) store->Reclaim(*this, removed ? 0 : store->FirstOfAny(freed));
}

} // namespace pinion
