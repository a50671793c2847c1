#pragma once

#include "reflect/registry.h"
#include "script/binding/binder.h"

// What runs when a script uses a described field or method. The Native's data must be that Field or Method.
namespace pinion::script {

/// What a script's handle stands for.
enum class Subject { Node, Component, Service };

Native::Function GetterOf(Subject subject, const Field& field);
Native::Function SetterOf(Subject subject, const Field& field);
Native::Function CallerOf(Subject subject);
/// What native code can do in their place.
Intrinsic IntrinsicGetterOf(Subject subject, const Field& field);
Intrinsic IntrinsicSetterOf(Subject subject, const Field& field);

} // namespace pinion::script
