#pragma once

#include "editor/widgets/field_widget.h"

// The widget for each kind of value. Each copes with text that is not of its kind, since a file may hold anything.
namespace pinion::editor {

inline ValueEdit Finished(std::string text) { return {true, true, false, std::move(text)}; }

/// With `lines`, Ctrl+Enter breaks the line.
ValueEdit TextBox(std::string_view text, float width, bool lines = false);
ValueEdit SuggestingBox(const FieldSpec& spec, std::string_view text, float width);
ValueEdit BoolBox(std::string_view text);
ValueEdit ChoiceBox(const FieldSpec& spec, std::string_view text, float width);
ValueEdit VectorBox(const FieldSpec& spec, std::string_view text, float width);
ValueEdit ColorBox(std::string_view text, float width);
ValueEdit BitsBox(std::string_view text, float width);

/// Makes a sideways drag of the last widget change a number. While it lasts, `text` becomes the dragged value.
ValueEdit ScrubNumber(const FieldSpec& spec, std::string& text);

} // namespace pinion::editor
