#pragma once

#include "core/hasher.h"
#include "core/snapshot.h"
#include "reflect/description.h"

// The state of one described object, taken field by field.
namespace pinion {

void SaveFields(const Description& description, const void* object, SnapshotWriter& writer);
void LoadFields(const Description& description, void* object, SnapshotReader& reader);
void HashFields(const Description& description, const void* object, NodeId node, Hasher& hasher);
void HashValue(const Value& value, Hasher& hasher);

} // namespace pinion
