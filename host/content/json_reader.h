#pragma once

#include "content/data_tree.h"

namespace pinion {

enum class RepeatedKeys { Refused, Kept };

/// Reads JSON, with comments allowed, keeping the order of members and the line of each value.
/// Throws an Error at the first thing that is wrong. Its limits are those of XML.
DataNode ReadJson(std::string_view text, Name file, RepeatedKeys repeats = RepeatedKeys::Refused);

} // namespace pinion
