#pragma once

#include "view/ui/widget.h"

namespace pinion {

enum class PanelLayout { None, Row, Column, Grid };
const EnumInfo& DescribeEnum(PanelLayout);

enum class PanelScroll { None, Vertical, Horizontal, Both };
const EnumInfo& DescribeEnum(PanelScroll);

struct Panel : Widget {
    static void Describe(Describer<Panel>& d);

    /// 1 for each axis along which it scrolls.
    Vec2 Axes() const {
        return {Scroll == PanelScroll::Horizontal || Scroll == PanelScroll::Both ? 1.F : 0.F,
                Scroll == PanelScroll::Vertical || Scroll == PanelScroll::Both ? 1.F : 0.F};
    }
    void SetFramed(World& world, bool framed);
    void SetScrollOffset(Vec2 offset);

    PanelLayout Layout = PanelLayout::None;
    int Columns = 2;
    float Spacing = 4;
    Vec2 Padding;
    HorizontalAlign Align = HorizontalAlign::Auto;
    pinion::VerticalAlign VerticalAlign = pinion::VerticalAlign::Auto;
    Color Background{0, 0, 0, 0};
    Name Texture;
    float Border = 0;
    bool Framed = false;
    bool Clip = false;
    PanelScroll Scroll = PanelScroll::None;
    Vec2 ScrollOffset;
    Vec2 ScrollRange;
    float ScrollbarWidth = 6;
    Color ScrollbarColor{1, 1, 1, 0.5F};
    /// Pixels a second, after a drag.
    Vec2 glide;
};

} // namespace pinion
