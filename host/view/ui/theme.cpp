#include "view/ui/theme.h"

#include "content/library.h"
#include "view/ui/controls.h"
#include "view/ui/describe_widget.h"
#include "view/ui/dropdown.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/text_field.h"
#include "view/ui/texts.h"
#include "view/ui/touch_controls.h"
#include "world/world.h"

#include <cstring>

namespace pinion {
namespace {

constexpr size_t kThemeFieldCount = static_cast<size_t>(ThemeField::PanelBorder) + 1;
const Theme kNoTheme;

uint32_t ThemeFieldsSetBy(const ComponentTemplate* source) {
    uint32_t bits = 0;
    if (source == nullptr) return bits;
    const std::deque<Field>& fields = DescriptionOf<Theme>().fields;
    for (const FieldValue& value : source->fields) {
        // Each of them has a setter, and few others do.
        for (size_t i = 0; value.field->set != nullptr && i < kThemeFieldCount; i++) {
            if (fields[i].name == value.field->name) bits |= 1U << i;
        }
    }
    return bits;
}

void LayThemeOver(Theme& below, const Theme& above) {
    for (size_t i = 0; i < kThemeFieldCount; i++) {
        const Field& field = DescriptionOf<Theme>().fields[i];
        const auto in = [&field](const Theme& theme) { return reinterpret_cast<const char*>(&theme) + field.offset; };
        // C++ may have written a member with no setter.
        if ((above.own >> i & 1U) != 0 || std::memcmp(in(above), in(kNoTheme), field.size) != 0)
            std::memcpy(reinterpret_cast<char*>(&below) + field.offset, in(above), field.size);
    }
}

// False if there is none.
bool GatherThemes(World& world, NodeId node, Theme& look) {
    if (const Theme* nearest = world.GetInParents<Theme>(node)) {
        GatherThemes(world, world.Parent(nearest->node), look);
        LayThemeOver(look, *nearest);
        return true;
    }
    const TextSetup& setup = TextSetupOf(world);
    if (setup.settings.theme.empty()) return false;
    const auto ofProject = world.Provider<Library>()->TryGet(setup.settings.theme, &LoadTheme, setup.position);
    if (ofProject != nullptr) look = *ofProject;
    return ofProject != nullptr;
}

// The look that one widget is to take.
class Styling {
public:
    Styling(World& world, Widget& widget)
        : widget_(widget), first_((widget.own & Themed::kWasThemed) == 0),
          applies_(GatherThemes(world, widget.node, look_) || !first_) {
        if (applies_) widget.own |= Themed::kWasThemed;
    }

    template <class V> void Take(ThemeField field, V& value, V Theme::*source, bool wanted = true) {
        if (!applies_) return;
        if (first_ && !(value == kNoTheme.*source)) widget_.own |= Themed::BitOf(field);
        if ((widget_.own & Themed::BitOf(field)) == 0) value = (wanted ? look_ : kNoTheme).*source;
    }

    void TakeText(TextWidget& widget) {
        Take(ThemeField::Font, widget.Font, &Theme::Font);
        // A theme's bold goes only with its font.
        Take(ThemeField::BoldFont, widget.BoldFont, &Theme::BoldFont, widget.Font == look_.Font);
        Take(ThemeField::FontSize, widget.FontSize, &Theme::FontSize);
        Take(ThemeField::Color, widget.Color, &Theme::Color);
        Take(ThemeField::Outline, widget.Outline, &Theme::Outline);
        Take(ThemeField::OutlineColor, widget.OutlineColor, &Theme::OutlineColor);
    }

    void TakeControl(Control& control) {
        TakeText(control);
        Take(ThemeField::Background, control.Background, &Theme::Background);
        Take(ThemeField::FocusBackground, control.FocusBackground, &Theme::FocusBackground);
        Take(ThemeField::Texture, control.Texture, &Theme::Texture);
        Take(ThemeField::Border, control.Border, &Theme::Border);
    }

private:
    Theme look_;
    Widget& widget_;
    bool first_;
    bool applies_;
};

template <class T> void ApplyThemeToAll(World& world) {
    const bool anyTheme = !world.All<Theme>().empty() || !TextSetupOf(world).settings.theme.empty();
    for (T& widget : world.All<T>()) {
        if ((anyTheme || (widget.own & Themed::kWasThemed) != 0) && world.Alive(widget.node)) ApplyTheme(world, widget);
    }
}

void ApplyThemes(World& world) {
    ApplyThemeToAll<Label>(world);
    ApplyThemeToAll<Panel>(world);
    ApplyThemeToAll<Button>(world);
    ApplyThemeToAll<Slider>(world);
    ApplyThemeToAll<Toggle>(world);
    ApplyThemeToAll<TextField>(world);
    ApplyThemeToAll<Dropdown>(world);
    ApplyThemeToAll<TouchButton>(world);
}

} // namespace

void Themed::NoteOwnFields(const ComponentTemplate* before, const ComponentTemplate* after) {
    own = (own & ~ThemeFieldsSetBy(before)) | ThemeFieldsSetBy(after);
}

void ApplyTheme(World& world, TextWidget& widget) { Styling(world, widget).TakeText(widget); }

void ApplyTheme(World& world, Control& control) { Styling(world, control).TakeControl(control); }

void ApplyTheme(World& world, Dropdown& dropdown) {
    Styling styling(world, dropdown);
    styling.TakeControl(dropdown);
    styling.Take(ThemeField::ListBackground, dropdown.ListBackground, &Theme::ListBackground);
}

void ApplyTheme(World& world, Panel& panel) {
    Styling styling(world, panel);
    styling.Take(ThemeField::Background, panel.Background, &Theme::PanelBackground, panel.Framed);
    styling.Take(ThemeField::Texture, panel.Texture, &Theme::PanelTexture, panel.Framed);
    styling.Take(ThemeField::Border, panel.Border, &Theme::PanelBorder, panel.Framed);
}

Theme LoadTheme(AssetLoad& load) {
    const std::shared_ptr<const Prefab> prefab = load.library.GetPrefab(load.Path());
    for (const NodeTemplate& node : prefab->nodes) {
        for (const ComponentTemplate& component : node.components) {
            if (component.type != &DescriptionOf<Theme>()) continue;
            Theme theme;
            for (const FieldValue& value : component.fields) value.field->Store(&theme, value.Get());
            return theme;
        }
    }
    Fail("project.xml names this prefab as its Theme, but it has no <Theme> in it");
}

void Theme::Patched(World& world, const ComponentTemplate& before, const ComponentTemplate& after) {
    NoteOwnFields(&before, &after);
    ApplyThemes(world);
}

void Theme::Changed(World& world) const { ApplyThemes(world); }

void Theme::Describe(Describer<Theme>& d) {
    using F = ThemeField;
    d.Named("Theme", "Sets the font and colours of the widgets on and under its node, where they set none themselves.");
    DescribeThemed<&Theme::Font, F::Font>(d, "Font", "The font of all text.").Asset(AssetKind::Font);
    DescribeThemed<&Theme::BoldFont, F::BoldFont>(d, "BoldFont", "The font for `[b]`.").Asset(AssetKind::Font);
    DescribeThemed<&Theme::FontSize, F::FontSize>(d, "FontSize", "In pixels.").Positive();
    DescribeThemed<&Theme::Color, F::Color>(d, "Color", "The colour of text.");
    DescribeThemed<&Theme::Outline, F::Outline>(d, "Outline", "The width of a rim around text, in pixels.").AtLeast(0);
    DescribeThemed<&Theme::OutlineColor, F::OutlineColor>(d, "OutlineColor", "The colour of that rim.");
    DescribeThemed<&Theme::Background, F::Background>(d, "Background", "The colour of a control's box.");
    DescribeThemed<&Theme::FocusBackground, F::FocusBackground>(d, "FocusBackground",
                                                                "That colour while it has the focus.");
    DescribeThemed<&Theme::Texture, F::Texture>(d, "Texture", "A picture for a control's box.")
        .Asset(AssetKind::Texture);
    DescribeThemed<&Theme::Border, F::Border>(d, "Border", "Pixels at that picture's edges that are not stretched.")
        .AtLeast(0);
    DescribeThemed<&Theme::ListBackground, F::ListBackground>(d, "ListBackground",
                                                              "The colour of a Dropdown's open list.");
    DescribeThemed<&Theme::PanelBackground, F::PanelBackground>(d, "PanelBackground",
                                                                "The Background of a Framed panel.");
    DescribeThemed<&Theme::PanelTexture, F::PanelTexture>(d, "PanelTexture", "Its Texture.").Asset(AssetKind::Texture);
    DescribeThemed<&Theme::PanelBorder, F::PanelBorder>(d, "PanelBorder", "Its Border.").AtLeast(0);
    d.Hidden("own", Inherited<Theme>(&Themed::own));
    d.OnAdded<&Theme::Added>();
    d.OnPatched<&Theme::Patched>();
    d.OnChanged<&Theme::Changed>();
    d.System(Phase::View, ApplyThemes);
}

} // namespace pinion
