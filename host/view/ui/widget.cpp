#include "view/ui/widget.h"

#include "view/ui/menu.h"
#include "view/ui/shown_text.h"
#include "world/prefab.h"
#include "world/world.h"

#include <utility>

namespace pinion {

const EnumInfo& DescribeEnum(ScreenAnchor) {
    static const EnumInfo info{"ScreenAnchor",
                               {"None", "TopLeft", "Top", "TopRight", "Left", "Center", "Right", "BottomLeft", "Bottom",
                                "BottomRight", "Fill"}};
    return info;
}

const EnumInfo& DescribeEnum(HorizontalAlign) {
    static const EnumInfo info{"HorizontalAlign", {"Auto", "Left", "Center", "Right"}};
    return info;
}

const EnumInfo& DescribeEnum(VerticalAlign) {
    static const EnumInfo info{"VerticalAlign", {"Auto", "Top", "Center", "Bottom"}};
    return info;
}

Vec2 AlignmentOf(HorizontalAlign horizontal, VerticalAlign vertical, Vec2 automatic) {
    const auto part = [](int value, float fallback) {
        return value == 0 ? fallback : static_cast<float>(value - 1) / 2;
    };
    return {part(static_cast<int>(horizontal), automatic.x), part(static_cast<int>(vertical), automatic.y)};
}

Vec2 AlignmentOf(ScreenAnchor anchor) {
    if (anchor == ScreenAnchor::None || anchor == ScreenAnchor::Fill) return {0.5F, 0.5F};
    const int row = (static_cast<int>(anchor) - 1) / 3;
    const int column = (static_cast<int>(anchor) - 1) % 3;
    return Vec2{static_cast<float>(column), static_cast<float>(row)} / 2;
}

void Widget::NoteSource(World& world, const ComponentTemplate* from) {
    source = from != nullptr ? from->position : world.Info(node).source;
}

void TextWidget::SetText(std::string_view text) {
    if (!std::exchange(plain, false) && Text == text) return;
    Text = text;
    bindingsChecked = false;
}

void TextWidget::BindText(World& world, std::string_view text) {
    SetText(text);
    if (std::exchange(Literal, false)) bindingsChecked = false;
    if (!bindingsChecked) CheckText(world, source, world.diagnostics);
}

std::string_view TextWidget::ShownText(World& world) const { return ComposeText(world, *this).utf8; }

void TextWidget::CheckText(World& world, SourcePosition, Diagnostics& diagnostics) const {
    for (const std::string_view text : {std::string_view(Text), Plural.View()})
        CheckTextSyntax(world.settings.actions, text, Binds(), ReadsMarkup(), source, diagnostics);
    if (!Plural.Empty() && Plural.View().find('{') == std::string_view::npos)
        diagnostics.Error(source, "Plural must bind the number that chooses it, as in '{Hud.Coins} coins'");
}

bool Control::Focused(World& world) const {
    const Menu* menu = world.GetInParents<Menu>(node);
    return !Disabled && node == (menu != nullptr ? menu->Focus : world.Service<Menus>().Hovered);
}

} // namespace pinion
