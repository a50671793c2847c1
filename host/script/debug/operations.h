#pragma once

#include "script/debug/reader.h"

// What the parts of an expression do. Each throws an Error for values that it cannot take.
namespace pinion::script::debug {

bool IsTrue(const Datum& value);
Datum ApplyUnary(char symbol, const Datum& value);
/// Any but `&&` and `||`, which may not evaluate their right side.
Datum ApplyBinary(std::string_view symbol, const Datum& left, const Datum& right);
Datum MemberOf(const Datum& object, std::string_view name);
Datum IndexInto(const Datum& container, const Datum& key);
/// These two know a few of the engine's, which only read.
Datum CallFunction(std::string_view name, const std::vector<Datum>& arguments);
Datum CallMethod(const Reader& reader, const Datum& object, std::string_view name, const std::vector<Datum>& arguments);
/// `Get<T>()`.
Datum ComponentOf(const Datum& node, std::string_view type);

} // namespace pinion::script::debug
