#pragma once

#include "core/math.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Strict readers of the values that people write in files. Each takes the whole text or throws an Error that
// says why. None follows the locale, and only ParsePoints allocates.
namespace pinion {

bool ParseBool(std::string_view text);
/// Decimal, or hexadecimal after 0x.
int64_t ParseInteger(std::string_view text, int64_t min = INT32_MIN, int64_t max = INT32_MAX);
double ParseDouble(std::string_view text);
float ParseFloat(std::string_view text);
float ParseFloatBetween(std::string_view text, float min, float max);
/// `1 2`, `1, 2` or `(1, 2)`.
Vec2 ParseVec2(std::string_view text);
/// `#rrggbb`, `#rrggbbaa` or four numbers from 0 to 1.
Color ParseColor(std::string_view text);
/// `x y, x y, …`
std::vector<Vec2> ParsePoints(std::string_view text);

/// The shortest text that reads back as the same value.
std::string FormatFloat(float value);
std::string FormatVec2(Vec2 value);
std::string FormatColor(Color value);

} // namespace pinion
