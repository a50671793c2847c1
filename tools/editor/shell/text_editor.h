#pragma once

#include "core/diagnostics.h"

namespace pinion::editor {

/// The words of a command such as `code --goto {file}:{line}:{column}`, filled in. Quotes keep spaces in a word.
/// For a command with no `{file}`, the place is added as that program expects it.
std::vector<std::string> TextEditorCommand(std::string_view command, const std::string& file, SourcePosition position);

/// Starts PINION_EDITOR, or else a VISUAL that has windows, VS Code or the desktop's choice, and does not wait. No
/// shell is involved. Gives the program's name, or throws an Error that says how to choose one.
std::string StartTextEditor(const std::string& file, SourcePosition position);

} // namespace pinion::editor
