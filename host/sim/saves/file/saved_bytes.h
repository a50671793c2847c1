#pragma once

#include <string>
#include <string_view>

// A long array of bytes is written with two hexadecimal digits for each, which halves its size.
namespace pinion {

/// Whether a SavedObject of this type is such an array.
inline bool IsByteArray(std::string_view type) { return type == "array<uint8>" || type == "array<int8>"; }
/// From SavedObject::numbers. Empty if one of them is not a value of the array's type.
std::string HexOfNumbers(std::string_view numbers, std::string_view type);
/// Throws an Error for anything but pairs of digits, or for a type that is no array of bytes.
std::string NumbersOfHex(std::string_view hex, std::string_view type);

} // namespace pinion
