#pragma once

#include "editor/widgets/field_spec.h"

namespace pinion::editor {

/// What the user did to a value in this frame.
struct ValueEdit {
    /// `text` is a new value. A drag gives one in every frame that it moves, and typing gives one when it ends.
    bool changed = false;
    /// The drag or the typing is over, and `text` is its result: the moment for one undo step.
    bool finished = false;
    /// The user asked for the default, or for the prefab's value.
    bool reset = false;
    /// As a file spells it, but unchecked if it was typed; see CheckedText.
    std::string text = {};
};

/// Where a value comes from.
enum class FieldOrigin {
    Default,
    /// It is written in the file, and has a button that resets it.
    Set,
    /// The same, over a prefab's value; it is marked.
    Override,
    /// It is shown plainly, with no reset.
    Live,
};

/// A line of an inspector: the name, with the doc as its tooltip, and a widget for the kind. `text` is the value as a
/// file spells it, and a node's is its path. While a drag lasts the widget shows its own value, so a caller may wait
/// for `finished`. The name must be unique under the current ImGui id. Its landmark is `landmark`, or else the name.
ValueEdit FieldRow(const FieldSpec& spec, std::string_view text, FieldOrigin origin = FieldOrigin::Live,
                   std::string_view landmark = {});

/// The widget alone, this wide.
ValueEdit ValueWidget(const FieldSpec& spec, std::string_view text, float width);

/// The start of a row: draws the name, leaves the cursor where the widget goes, and gives the widget's width.
float FieldLabel(const FieldSpec& spec, FieldOrigin origin);
bool RowEndButton(const char* glyph, std::string_view name, std::string_view tip);
/// The end of a row. True when the user asks for a reset.
bool FieldResetButton(FieldOrigin origin, std::string_view landmark);

} // namespace pinion::editor
