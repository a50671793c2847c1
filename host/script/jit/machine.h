#pragma once

#include "script/values/value_type.h"

// What native code must know of AngelScript's virtual machine beyond its public interface.
namespace pinion::script::jit {

inline constexpr int kPointerWords = 2;

/// Where a script object keeps its class, its count of references, and the collector's mark in the lowest bit.
inline constexpr int kObjectTypeOffset = 8;
inline constexpr int kObjectCountOffset = 16;
inline constexpr int kObjectMarkOffset = 20;

/// Whether this is x86-64, and the library in use is laid out as stated here. It is tried once, on a small script.
bool MachineIsKnown();
/// Whether RegistersOf works, as it can on any processor.
bool RegistersAreKnown();
/// A line callback that runs on entry to a function may change these, and the interpreter goes on from there.
asSVMRegisters& RegistersOf(asIScriptContext& context);
/// As the instruction ALLOC leaves it: ready for its constructor.
void* NewScriptObject(asITypeInfo* type);

} // namespace pinion::script::jit
