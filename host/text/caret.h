#pragma once

#include "core/function_ref.h"
#include "text/typesetter.h"

// Places in a text of one line, which are the bytes at which its characters start. An accent goes with its letter.
namespace pinion {

/// These stay at the text's ends.
size_t NextCharacter(std::string_view text, size_t place);
size_t PreviousCharacter(std::string_view text, size_t place);
size_t NextWord(std::string_view text, size_t place);
size_t PreviousWord(std::string_view text, size_t place);

/// Where a caret at this place is drawn.
float CaretX(const TextLayout& layout, std::string_view text, size_t place);
size_t PlaceNearest(const TextLayout& layout, std::string_view text, float x);
/// Calls `visit(left, right)` for each piece of a selection. Text of both directions can part it into several.
void ForEachSelected(const TextLayout& layout, std::string_view text, size_t from, size_t to,
                     FunctionRef<void(float, float)> visit);

} // namespace pinion
