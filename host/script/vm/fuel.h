#pragma once

#include "script/vm/angelscript.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace pinion::script {

/// Budgets count loop iterations and calls, so the same script always stops at the same place.
inline constexpr int64_t kCallBudget = 20'000'000;
inline constexpr int64_t kFrameBudget = 60'000'000;
/// What each further call gets once a frame's budget is spent: enough for the scripts that are not to blame.
inline constexpr int64_t kSpareBudget = 20'000;
inline constexpr int kMaxCallDepth = 1000;
inline constexpr int kMaxNestedCalls = 64;

/// What is left of the budgets. The interpreter and native code both draw on it.
struct Fuel {
    /// Of the running call.
    int64_t left = INT64_MAX;
    int64_t usedInFrame = 0;
    /// Why Tick last stopped a context.
    std::string abortReason;
    /// The context that native code wants back. Tick suspends it, and clears this.
    asIScriptContext* awaited = nullptr;
    int64_t interpretedTicks = 0;

    /// What a callback may use.
    int64_t Allowance() const { return std::clamp(kFrameBudget - usedInFrame, kSpareBudget, kCallBudget); }
    /// A line callback: counts one loop iteration or call, and aborts the context when nothing is left.
    static void Tick(asIScriptContext* context, Fuel* fuel);
    /// Says which budget has run out.
    std::string ExhaustedMessage() const;
};

} // namespace pinion::script
