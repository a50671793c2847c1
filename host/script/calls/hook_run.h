#pragma once

#include "script/calls/runner.h"
#include "script/jit/jit.h"
#include "script/vm/memory.h"

#include <algorithm>

namespace pinion::script {

/// Calls a hook that takes a float on one object after another, each under a budget of its own, and sets up only once
/// what the calls share. No call may be running when it is made, and it must not be used after a failure.
class HookRun {
public:
    /// The runner must have native code.
    explicit HookRun(Runner& runner)
        : runner_(runner), entry_(*runner.jit_), outerFuel_(runner.fuel_.left), limit_(runner.fuel_.left) {
        runner_.depth_++;
    }
    ~HookRun() {
        runner_.depth_--;
        runner_.fuel_.left = outerFuel_;
    }
    HookRun(const HookRun&) = delete;
    HookRun& operator=(const HookRun&) = delete;

    /// For what Runner::FindTimedHook gave. See Jit::Entry::RunEach.
    jit::Jit::Entry::Ran Run(jit::Routine& routine, std::span<const jit::HookCall> calls, void* owner) {
        Fuel& fuel = runner_.fuel_;
        const int64_t allowance = fuel.left = fuel.Allowance();
        limit_.Renew();
        const jit::Jit::Entry::Ran ran = entry_.RunEach(routine, calls, owner);
        fuel.usedInFrame += ran.succeeded ? allowance - std::max<int64_t>(fuel.left, 0)
                                          : runner_.CloseFailedCall(entry_.Context(), allowance);
        return ran;
    }

private:
    Runner& runner_;
    jit::Jit::Entry entry_;
    int64_t outerFuel_;
    MemoryLimit limit_;
};

} // namespace pinion::script
