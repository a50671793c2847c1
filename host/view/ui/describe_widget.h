#pragma once

#include "reflect/describer.h"
#include "view/draw_list.h"
#include "view/ui/theme.h"

// The fields that widgets inherit. Only .cpp files include this.
namespace pinion {

/// A member of a base, as a member of T.
template <class T, class V, class Base> V T::*Inherited(V Base::*member) { return member; }

template <auto Member, ThemeField Which, class Owner, class V> constexpr auto OwnSetter(V Owner::* /*member*/) {
    return &Themed::SetOwn<Owner, V, Member, Which>;
}

/// An authored field that a theme sets unless the component does.
template <auto Member, ThemeField Which, class T>
FieldOptions<T> DescribeThemed(Describer<T>& d, std::string_view name, DocText doc) {
    return d.Authored(name, Inherited<T>(Member), doc).template SetBy<OwnSetter<Member, Which>(Member)>();
}

template <class T> void DescribeWidget(Describer<T>& d) {
    d.Authored("Anchor", Inherited<T>(&Widget::Anchor),
               "Its place on the screen or in its panel; with none it is at its node, or in its panel's layout.");
    d.Authored("Offset", Inherited<T>(&Widget::Offset), "Moves it from its place, in pixels.");
    d.Authored("Size", Inherited<T>(&Widget::Size), "In pixels; 0 leaves that side to its content.").AtLeast(0);
    d.Authored("Tint", Inherited<T>(&Widget::Tint), "Multiplies its colours and those of everything in it.");
    d.Authored("Order", Inherited<T>(&Widget::Order), "Higher orders are drawn over lower ones; its panel's is added.")
        .Range(-kMaxOrder, kMaxOrder);
    d.Authored("Visible", Inherited<T>(&Widget::Visible),
               "When false, it and everything in it are gone from view and layout.");
    d.Hidden("own", Inherited<T>(&Themed::own));
    d.Hidden("bindingsChecked", Inherited<T>(&Widget::bindingsChecked)).Cosmetic();
    d.Hidden("source", Inherited<T>(&Widget::source)).Cosmetic();
    d.template OnAdded<&Widget::Added<T>>();
    d.template OnPatched<&Widget::Patched<T>>();
}

/// How its text looks, and how it is translated.
template <class T> void DescribeTextLook(Describer<T>& d) {
    using F = ThemeField;
    using W = TextWidget;
    d.Authored("Translate", Inherited<T>(&W::Translate), "Shows a text from a file in the player's language.");
    d.Authored("Context", Inherited<T>(&W::Context), "Tells it from an equal text that is translated otherwise.");
    DescribeThemed<&W::Font, F::Font>(d, "Font", "A TrueType or OpenType file, or none for the project's font.")
        .Asset(AssetKind::Font);
    DescribeThemed<&W::FontSize, F::FontSize>(d, "FontSize", "In pixels.").Positive();
    DescribeThemed<&W::Color, F::Color>(d, "Color", "The colour of the text.");
    DescribeThemed<&W::Outline, F::Outline>(d, "Outline", "The width of a rim around the text, in pixels.").AtLeast(0);
    DescribeThemed<&W::OutlineColor, F::OutlineColor>(d, "OutlineColor", "The colour of that rim.");
}

template <class T> void DescribeTextWidget(Describer<T>& d) {
    using W = TextWidget;
    d.Authored("Text", Inherited<T>(&W::Text),
               "What it says. In a file, `{Player/Health.Hp}` shows that field; a script's text shows as it stands.")
        .template SetBy<&T::SetText>()
        .template AfterScriptSet<&T::MarkPlain>();
    d.Authored("Plural", Inherited<T>(&W::Plural),
               "What it says instead while the first number that this binds is not 1.");
    d.Authored("Literal", Inherited<T>(&W::Literal), "Shows the braces of a Text from a file as they are.");
    d.Authored("Markup", Inherited<T>(&W::Markup), "Reads tags such as `[b]` in a Text from a file or from BindText.");
    DescribeTextLook(d);
    DescribeThemed<&W::BoldFont, ThemeField::BoldFont>(d, "BoldFont",
                                                       "The font for `[b]`; with none, its own is widened.")
        .Asset(AssetKind::Font);
    d.template Computed<&T::ShownText>("ShownText", "Its text as it is shown: translated, filled in and without tags.");
    d.Hidden("plain", Inherited<T>(&W::plain));
    d.template Method<&T::BindText>(
        "BindText", "text",
        "Sets Text as a file does, with its bindings, tags and translation at work, and turns Literal off. Never give "
        "it a player's text.");
    d.template Check<&T::CheckText>();
    DescribeWidget(d);
}

template <class T> void DescribeControlBox(Describer<T>& d) {
    using F = ThemeField;
    d.Authored("Disabled", Inherited<T>(&Control::Disabled), "It is dimmed, and takes neither focus nor presses.");
    DescribeThemed<&Control::Background, F::Background>(d, "Background",
                                                        "The colour of its box, which also tints its texture.");
    DescribeThemed<&Control::FocusBackground, F::FocusBackground>(d, "FocusBackground",
                                                                  "The colour of its box while it has the focus.");
    DescribeThemed<&Control::Texture, F::Texture>(d, "Texture", "A picture for its box.").Asset(AssetKind::Texture);
    DescribeThemed<&Control::Border, F::Border>(d, "Border", "Pixels at the picture's edges that are not stretched.")
        .AtLeast(0);
    d.template Computed<&T::Focused>("Focused", "Whether it has its menu's focus or, outside any menu, the pointer.");
}

template <class T> void DescribeControl(Describer<T>& d) {
    DescribeTextWidget(d);
    DescribeControlBox(d);
}

} // namespace pinion
