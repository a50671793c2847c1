#pragma once

#include "view/ui/widget.h"

namespace pinion {

enum class PanelLayout { None, Row, Column, Grid };
const EnumInfo& DescribeEnum(PanelLayout);

struct Panel : Widget {
    static void Describe(Describer<Panel>& d);

    PanelLayout Layout = PanelLayout::None;
    int Columns = 2;
    float Spacing = 4;
    Vec2 Padding;
    HorizontalAlign Align = HorizontalAlign::Auto;
    pinion::VerticalAlign VerticalAlign = pinion::VerticalAlign::Auto;
    Color Background{0, 0, 0, 0};
    Name Texture;
    float Border = 0;
};

} // namespace pinion
