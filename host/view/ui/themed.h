#pragma once

#include "reflect/registry.h"

namespace pinion {

/// The fields of a Theme, in the order of its description. A panel's Background, Texture and Border count as the three
/// of those names.
enum class ThemeField : uint32_t {
    Font,
    BoldFont,
    FontSize,
    Color,
    Outline,
    OutlineColor,
    Background,
    FocusBackground,
    Texture,
    Border,
    ListBackground,
    PanelBackground,
    PanelTexture,
    PanelBorder,
};

/// A component that takes from a theme the fields that it does not set itself.
struct Themed : Component {
    static constexpr uint32_t BitOf(ThemeField field) { return 1U << static_cast<uint32_t>(field); }
    /// In `own`, once a theme has been applied.
    static constexpr uint32_t kWasThemed = 1U << 31U;

    /// The setter of such a field.
    template <class Owner, class V, V Owner::*Member, ThemeField Which> void SetOwn(V value) {
        static_cast<Owner*>(this)->*Member = value;
        own |= BitOf(Which);
    }
    /// Notes which of them a file sets, and which it no longer does. Either may be null.
    void NoteOwnFields(const ComponentTemplate* before, const ComponentTemplate* after);

    /// A bit for each field that a file or a script has set.
    uint32_t own = 0;
};

} // namespace pinion
