#pragma once

#include "script/vm/angelscript.h"
#include "script/vm/fuel.h"

namespace pinion::script::jit {

inline constexpr int kPointerWords = 2;

#ifdef __x86_64__
inline constexpr bool kMachineIsKnown = true;
#else
inline constexpr bool kMachineIsKnown = false;
#endif

/// Of each kind.
inline constexpr size_t kRegisterCount = 16;
/// The numbers of the registers that hold a routine's frame and its object.
inline constexpr uint8_t kFrameRegister = 3;
inline constexpr uint8_t kThisRegister = 5;

/// What each call takes of the processor's stack, by which calls are counted.
inline constexpr int kMachineFrameSize = 16;
/// The interpreter takes over before its own limit, so that it is the one to report an overflow.
inline constexpr int kMostNativeFrames = kMaxCallDepth - 20;

} // namespace pinion::script::jit
