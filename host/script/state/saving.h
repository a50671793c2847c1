#pragma once

#include "script/saved_values.h"
#include "script/values/value_type.h"

namespace pinion {
class World;
}

namespace pinion::script {

class Runtime;

/// Whether a saved game can hold it. Timers, connections, signals and functions belong to one run.
bool CanSave(const ValueType& type);
/// For SavedValue::nodeKey. It is the same whichever of the node's siblings have been destroyed.
int64_t SavedKeyOf(const World& world, NodeId node);
/// Of the globals when `object` is null.
SavedFields CaptureSaved(Runtime& runtime, asIScriptObject* object);
/// A field that the save lacks keeps its value. One whose saved value no longer fits gets a warning.
void ApplySaved(Runtime& runtime, asIScriptObject* object, const SavedFields& saved);

} // namespace pinion::script
