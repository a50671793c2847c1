#pragma once

#include "script/source/tokens.h"

// An operand is a chain of names, calls and indices, such as `scene.Find("A").Get<Door>().keys[0]`.
namespace pinion::script {

/// The first token of the one that ends at `last`.
size_t OperandStart(const Tokens& tokens, size_t last);
/// The last token of the one that starts at `first`.
size_t OperandEnd(const Tokens& tokens, size_t first);
/// Where one value of a `?:` ends: at a colon that no inner `?` claims, or with the expression.
size_t ChoiceEnd(const Tokens& tokens, size_t at);

} // namespace pinion::script
