#pragma once

#include "content/data_tree.h"

namespace pinion {

/// Reads JSON, with comments allowed, keeping the order of members and the line of each value.
/// Throws an Error at the first thing that is wrong, a repeated key included. Its limits are those of XML.
DataNode ReadJson(std::string_view text, Name file);

} // namespace pinion
