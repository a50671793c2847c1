#include "view/ui/bar.h"

#include "view/ui/binding.h"
#include "view/ui/describe_widget.h"

namespace pinion {

const EnumInfo& DescribeEnum(BarDirection) {
    static const EnumInfo info{"BarDirection", {"Right", "Left", "Down", "Up"}};
    return info;
}

float Bar::Fraction(World& world) const {
    const float value = BindValue.Empty() ? Value : BoundNumber(world, node, BindValue.View()).value_or(0);
    const float max = BindMax.Empty() ? Max : BoundNumber(world, node, BindMax.View()).value_or(0);
    // Written so that a script's NaN gives an empty bar.
    return max > 0 && value / max > 0 ? std::min(value / max, 1.F) : 0;
}

void Bar::SetBindValue(Name path) {
    BindValue = path;
    bindingsChecked = false;
}

void Bar::SetBindMax(Name path) {
    BindMax = path;
    bindingsChecked = false;
}

void Bar::CheckPaths(SourcePosition, Diagnostics& diagnostics) const {
    for (const Name path : {BindValue, BindMax}) {
        if (!path.Empty() && !ParseBinding(path.View())) ReportBindingSyntax(path.View(), source, diagnostics);
    }
}

void Bar::Describe(Describer<Bar>& d) {
    d.Named("Bar", "Shows how full something is.");
    d.Authored("Value", &Bar::Value, "How much there is, unless that is bound.");
    d.Authored("Max", &Bar::Max, "The value of a full bar, unless that is bound.").AtLeast(0);
    d.Authored("BindValue", &Bar::BindValue, "The field to show, such as `Player/Health.Hp`.")
        .SetBy<&Bar::SetBindValue>();
    d.Authored("BindMax", &Bar::BindMax, "The field that holds the value of a full bar.").SetBy<&Bar::SetBindMax>();
    d.Authored("Direction", &Bar::Direction, "The way in which it fills.");
    d.Authored("Color", &Bar::Color, "The colour of the filled part, which also tints its texture.");
    d.Authored("Background", &Bar::Background, "The colour behind it, which also tints that texture.");
    d.Authored("Texture", &Bar::Texture, "A picture of the full bar, which is cut off at the value.")
        .Asset(AssetKind::Texture);
    d.Authored("BackgroundTexture", &Bar::BackgroundTexture, "A picture of the empty bar.").Asset(AssetKind::Texture);
    d.Computed<&Bar::Fraction>("Fraction", "How full it is shown, from 0 to 1.");
    d.Check<&Bar::CheckPaths>();
    DescribeWidget(d);
}

} // namespace pinion
