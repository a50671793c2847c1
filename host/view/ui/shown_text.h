#pragma once

#include "text/typesetter.h"
#include "view/ui/widget.h"

// From what a widget holds to what it shows: translation, then bindings and markup, then layout.
namespace pinion {

struct ComposedText : StyledText {
    /// It comes from the catalog of a language that runs from right to left.
    bool rightToLeft = false;
};

/// Good until the next call for any widget.
ComposedText ComposeText(World& world, const TextWidget& widget);
/// Reports what is malformed in the bindings and tags of one of the widget's texts.
void CheckTextSyntax(const std::vector<Name>& actions, std::string_view text, bool binds, bool markup,
                     SourcePosition position, Diagnostics& diagnostics);

/// With no box.
TextFormat FormatOf(World& world, const TextWidget& widget, const ComposedText& text);
/// Good until the next call, and for as long as the text is.
const TextLayout& LayOutText(World& world, const TextWidget& widget, const StyledText& text, const TextFormat& format);
Vec2 MeasureText(World& world, const TextWidget& widget, const StyledText& text, const TextFormat& format);

} // namespace pinion
