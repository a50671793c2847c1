#pragma once

#include "script/source/tokens.h"

// AngelScript's parser and compiler recurse without a limit of their own, and not only at brackets.
namespace pinion::script {

inline constexpr size_t kMaxBracketDepth = 100;
inline constexpr int kMaxTemplateDepth = 16;

/// Throws an Error where code nests or chains so far that compiling it could overflow the stack, or take minutes.
void RefuseDeepCode(const Tokens& tokens);

} // namespace pinion::script
