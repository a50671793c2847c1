#include "view/ui/panel.h"

#include "view/ui/describe_widget.h"

namespace pinion {

const EnumInfo& DescribeEnum(PanelLayout) {
    static const EnumInfo info{"PanelLayout", {"None", "Row", "Column", "Grid"}};
    return info;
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
    d.Authored("Background", &Panel::Background, "A plain colour behind everything in it.");
    d.Authored("Texture", &Panel::Texture, "A picture to fill it with.").Asset(AssetKind::Texture);
    d.Authored("Border", &Panel::Border, "Pixels at the picture's edges that are not stretched, as in a nine-slice.")
        .AtLeast(0);
    DescribeWidget(d);
}

} // namespace pinion
