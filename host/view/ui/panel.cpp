#include "view/ui/panel.h"

#include "view/ui/describe_widget.h"

namespace pinion {

const EnumInfo& DescribeEnum(PanelLayout) {
    static const EnumInfo info{"PanelLayout", {"None", "Row", "Column", "Grid"}};
    return info;
}

const EnumInfo& DescribeEnum(PanelScroll) {
    static const EnumInfo info{"PanelScroll", {"None", "Vertical", "Horizontal", "Both"}};
    return info;
}

void Panel::SetFramed(World& world, bool framed) {
    Framed = framed;
    ApplyTheme(world, *this);
}

void Panel::SetScrollOffset(Vec2 offset) {
    ScrollOffset = offset;
    glide = {};
}

void Panel::Describe(Describer<Panel>& d) {
    d.Named("Panel", "A box that holds the widgets on and under its node, and can set them in rows and columns.");
    d.Authored("Layout", &Panel::Layout, "How it arranges the widgets under it that have no anchor.");
    d.Authored("Columns", &Panel::Columns, "How many cells a grid has across.").Range(1, 10'000);
    d.Authored("Spacing", &Panel::Spacing, "Pixels between neighbours.").AtLeast(0);
    d.Authored("Padding", &Panel::Padding, "Pixels between its edges and what it holds.").AtLeast(0);
    d.Authored("Align", &Panel::Align, "Where its content lies from left to right; auto follows the anchor.");
    d.Authored("VerticalAlign", &Panel::VerticalAlign,
               "Where its content lies from top to bottom; auto follows the anchor.");
    DescribeThemed<&Panel::Background, ThemeField::Background>(d, "Background",
                                                               "A plain colour behind everything in it.");
    DescribeThemed<&Panel::Texture, ThemeField::Texture>(d, "Texture", "A picture to fill it with.")
        .Asset(AssetKind::Texture);
    DescribeThemed<&Panel::Border, ThemeField::Border>(
        d, "Border", "Pixels at the picture's edges that are not stretched, as in a nine-slice.")
        .AtLeast(0);
    d.Authored("Framed", &Panel::Framed, "Takes those three from its theme, where it sets none itself.")
        .SetBy<&Panel::SetFramed>();
    d.Authored("Clip", &Panel::Clip, "Hides whatever of its content lies outside it.");
    d.Authored("Scroll", &Panel::Scroll, "Which way content that is larger than its Size scrolls. It then clips too.");
    d.Authored("ScrollOffset", &Panel::ScrollOffset, "How far it is scrolled, in pixels. Too much stops at the end.")
        .AtLeast(0)
        .SetBy<&Panel::SetScrollOffset>();
    d.Authored("ScrollbarWidth", &Panel::ScrollbarWidth, "In pixels; 0 shows none.").AtLeast(0);
    d.Authored("ScrollbarColor", &Panel::ScrollbarColor, "The colour of its thumb.");
    d.ReadOnly("ScrollRange", &Panel::ScrollRange, "The largest ScrollOffset, as of the start of the frame.");
    d.Hidden("glide", &Panel::glide);
    DescribeWidget(d);
}

} // namespace pinion
