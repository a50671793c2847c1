#pragma once

#include "view/ui/layout.h"

// Which widget holds which, and how large each wants to be.
namespace pinion {

struct Panel;

using VisitWidget = FunctionRef<void(WidgetRef)>;

/// The nearest panel or button on its node or above it. Its `widget` is null when there is none.
WidgetRef HolderOf(const World& world, const Widget& widget);
/// The visible widgets that no panel or button holds.
void ForEachRootWidget(World& world, WidgetsWanted wanted, VisitWidget visit);
/// The visible widgets whose nearest panel or button, on their node or above it, is this one. In scene order.
void ForEachWidgetIn(World& world, WidgetRef holder, VisitWidget visit);
/// Whether the holder's rows and columns place it, rather than its anchor.
bool IsInFlow(WidgetRef holder, WidgetRef item);

/// Its Size, with what its content needs in place of each 0. A label with no width of its own wraps at `wrapWidth`.
Vec2 MeasureWidget(World& world, WidgetRef widget, float wrapWidth = 0);
/// Without its margins. `roomWidth` is 0 if that depends on the content.
Vec2 MeasurePanelContent(World& world, WidgetRef panel, float roomWidth);
/// The labels of a column that scrolls up and down wrap at its width. For any other panel it is 0.
float WrapWidthInFlow(const Panel& panel, float roomWidth);

/// The widgets that a panel arranges.
struct FlowSize {
    Vec2 total;
    Vec2 largest;
};
FlowSize MeasureFlow(World& world, WidgetRef panel, float wrapWidth);

} // namespace pinion
