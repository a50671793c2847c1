#pragma once

#include "script/binding/binder.h"
#include "script/runtime/runtime.h"
#include "script/values/array.h"

// The parts of the script API, in the order in which they are bound: each uses the types of those before it.
namespace pinion::script {

class Map;

void BindMaths(Binder& b);
void BindComparisons(Binder& b);
void BindVec2(Binder& b);
void BindColor(Binder& b);
void BindArray(Binder& b);
void BindString(Binder& b);
void BindDictionary(Binder& b);
void BindMap(Binder& b);
/// For `foreach`. Each is called by the function that binds its type.
void BindArrayLoop(Binder& b);
void BindMapLoop(Binder& b);
void BindDictionaryLoop(Binder& b);
void BindCallbacks(Binder& b);
/// Node, the components and the services, from their descriptions.
void BindDescribed(Binder& b);
/// What passes any values on: Emit and Start. It needs Node.
void BindForwardedCalls(Binder& b);
void BindFormat(Binder& b);
void BindTranslation(Binder& b);
void BindRandom(Binder& b);
void BindNodeExtras(Binder& b);
/// `input.Player`, and what it gives.
void BindPlayers(Binder& b);
void BindWaits(Binder& b);
void BindScriptAccess(Binder& b);
void BindQueries(Binder& b);
void BindData(Binder& b);
void BindTesting(Binder& b);

/// The methods of `array<T>` that use random numbers. They must be bound before any array type is named.
void BindArrayChance(Binder& b);
/// `Connect` and `WaitFor` for the engine's signals of these parameters. Gives the name of their type.
std::string BindSignalType(Binder& b, const std::vector<Parameter>& parameters);
/// The script type of a service: `SceneService` for `scene`.
std::string ServiceTypeName(std::string_view service);

/// An empty array of the element type that these declare, such as `array<string>`.
OwnedArray NewArray(const Native& native, Name arrayType);
/// What a `dictionaryValue` holds, which is null when it is empty. Any other value is given as it is.
Any Unwrapped(const Any& value);
/// A value as `print` shows it.
void AppendText(String& text, const ValueType& type, const void* address);
/// Whether two values of one type are equal, as `==` has it. Handles are equal when they are the same.
bool ValuesEqual(const ValueType& type, const void* a, const void* b);
/// Whatever the order of their entries.
bool MapsEqual(const Map& a, const Map& b);
void AppendMap(String& text, const Map& map);
/// Whether a container can hold its subtype of this index.
bool CanBeElement(const asITypeInfo& container, asUINT index);
bool CanFormCycles(const asITypeInfo* element);

/// Binds what the cycle collector needs of a container class.
template <class T> void BindCounted(Binder& b, const std::string& type) {
    b.As(Intrinsic::CountContainer).Behaviour(type, asBEHAVE_ADDREF, "void f()", [](T& self) { self.AddRef(); });
    b.Behaviour(type, asBEHAVE_RELEASE, "void f()", [](T& self) { self.Release(); });
}

} // namespace pinion::script
