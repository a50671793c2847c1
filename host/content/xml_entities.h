#pragma once

#include "core/diagnostics.h"
#include "core/function_ref.h"

namespace pinion {

/// Appends XML text with its entities decoded and its line ends as `\n`.
/// An entity that is not known is an Error, at the position that `locate` gives for its offset in `raw`.
void AppendXmlText(std::string_view raw, std::string& text, FunctionRef<SourcePosition(size_t)> locate);

} // namespace pinion
