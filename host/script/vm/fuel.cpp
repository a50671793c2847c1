#include "script/vm/fuel.h"

#include "script/vm/memory.h"

#include <fmt/format.h>

namespace pinion::script {

void Fuel::Tick(asIScriptContext* context, Fuel* fuel) {
    fuel->interpretedTicks++;
    // AngelScript also calls this once the code has ended, and there is nothing to stop then.
    if ((--fuel->left >= 0 && context != fuel->awaited) || context->GetState() != asEXECUTION_ACTIVE) return;
    if (fuel->left < 0) {
        fuel->abortReason = fuel->ExhaustedMessage();
        context->Abort();
    } else if (!context->IsNested()) {
        fuel->awaited = nullptr;
        context->Suspend();
    }
}

std::string Fuel::ExhaustedMessage() const {
    if (MemoryLimit::Passed())
        return fmt::format("out of script memory: one call may take {} MB", kMaxMemoryOfOneCall >> 20U);
    if (usedInFrame + kCallBudget > kFrameBudget) {
        return fmt::format("stopped: scripts passed their budget of {} loop iterations and calls in one frame",
                           kFrameBudget);
    }
    return fmt::format("stopped: this call passed its budget of {} loop iterations and calls; is a loop endless?",
                       kCallBudget);
}

} // namespace pinion::script
