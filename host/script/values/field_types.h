#pragma once

#include "reflect/registry.h"
#include "script/values/value_type.h"

// Which types a field can have, to be tagged [Save] or [Export].
namespace pinion::script {

/// Timers, connections, signals and players belong to one run.
inline bool CanSave(const ValueType& type) {
    if (type.object->element != nullptr) return CanSave(*type.object->element);
    if (type.name == "gameplay::InputPlayer") return false;
    if (type.storage == Storage::Plain) return type.handle || type.kind != Kind::Opaque;
    return type.storage != Storage::Void && !type.object->isSignal;
}

bool CanExport(const ValueType& type, const Registry& registry);
/// The engine's component that a handle of this type refers to, or null.
const Description* ComponentNamedBy(const ValueType& type, const Registry& registry);

} // namespace pinion::script
