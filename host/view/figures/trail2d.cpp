#include "view/figures/trail2d.h"

#include "view/parallax.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

void AdvanceTrails(World& world) {
    const ShownPoses poses(world);
    for (Trail2D& trail : world.Each<Trail2D>()) {
        const uint32_t teleports = world.Info(trail.node).teleports;
        trail.Advance(poses.Of(trail.node).Point(trail.Offset), FrameDeltaOf(world, trail.node),
                      std::exchange(trail.teleports, teleports) != teleports);
    }
}

void PaintTrail(DrawContext& context, const Trail2D& trail) {
    const Parallax* layer = context.world.GetInParents<Parallax>(trail.node);
    const Transform shown{.origin = layer != nullptr ? context.ParallaxShift(layer->Factor) : Vec2{}};
    const Bounds seen = context.visible.Grown(std::max(trail.StartWidth, trail.EndWidth) * 2).Shifted(-shown.origin);
    std::vector<StrokePoint>& points = context.world.Resource<StrokeScratch>().points;
    points.clear();
    Bounds covered;
    for (size_t i = trail.marks.size(); i-- > 0;) {
        const Trail2D::Mark& mark = trail.marks[i];
        if (points.empty() || points.back().position != mark.position) {
            const float life = std::min(mark.age / trail.Lifetime, 1.F);
            const Bounds here{mark.position, mark.position};
            covered = points.empty() ? here : covered.Joined(here);
            points.push_back({mark.position, Lerp(trail.StartWidth, trail.EndWidth, life),
                              Lerp(trail.StartColor, trail.EndColor, life), life});
        }
        if (!mark.starts && i > 0) continue;
        if (covered.Overlaps(seen)) AddStroke(context.list, trail.Pen(context, shown, false), points, {});
        points.clear();
    }
}

void PaintTrails(DrawContext& context) {
    for (const Trail2D& trail : context.world.Each<Trail2D>()) {
        if (trail.Visible && trail.marks.size() > 1) PaintTrail(context, trail);
    }
}

} // namespace

void Trail2D::Advance(Vec2 position, float dt, bool jumped) {
    for (Mark& mark : marks) mark.age += dt;
    const auto firstAlive = std::ranges::find_if(marks, [this](const Mark& mark) { return mark.age < Lifetime; });
    auto firstKept = firstAlive;
    if (firstAlive != marks.begin() && firstAlive != marks.end() && !firstAlive->starts) {
        // The tail is drawn in along its last piece, so that it does not jump from mark to mark.
        Mark& tail = *--firstKept;
        const float gone = (tail.age - Lifetime) / (tail.age - firstAlive->age);
        tail = {Lerp(tail.position, firstAlive->position, gone), Lifetime, true};
    }
    marks.erase(marks.begin(), firstKept);

    const bool continues = std::exchange(attached, Emitting) && !jumped && !marks.empty();
    if (!Emitting || (continues && marks.back().position == position)) return;
    // On a fast screen the newest mark moves along for some frames, so that the marks last for the lifetime.
    const float gap = Lifetime / (kMaxPoints - 4);
    if (continues && !marks.back().starts && marks.size() > 1 && marks[marks.size() - 2].age - marks.back().age < gap)
        marks.pop_back();
    if (marks.size() == kMaxPoints) marks.erase(marks.begin());
    marks.push_back({position, 0, !continues});
}

void Trail2D::Added(World& world) {
    AddPainter(world, PaintTrails);
    marks.reserve(kMaxPoints);
}

void Trail2D::Describe(Describer<Trail2D>& d) {
    using T = Trail2D;
    d.Named("Trail2D", "A ribbon that its node leaves behind as it moves. It never affects play.");
    d.AllowSeveral();
    d.Authored("Emitting", &T::Emitting, "Whether it grows. What is there fades either way.");
    d.Authored("Lifetime", &T::Lifetime, "Seconds that each part of it lasts.").Positive();
    d.Authored("StartWidth", &T::StartWidth, "Its width at the node, in metres.").AtLeast(0);
    d.Authored("EndWidth", &T::EndWidth, "Its width at its tail, in metres.").AtLeast(0);
    d.Authored("StartColor", &T::StartColor, "Its colour at the node.");
    d.Authored("EndColor", &T::EndColor, "Its colour at its tail.");
    d.Authored("Offset", &T::Offset, "The point of the node that leaves it.");
    DescribeFigure(d, "A picture, which is stretched from the node, at its left, to the tail.");
    d.Method<&T::Clear>("Clear", "", "Removes what it has left so far.");
    d.Hidden("teleports", &T::teleports).Cosmetic();
    d.Hidden("attached", &T::attached).Cosmetic();
    d.Hidden("marks", &T::marks).Cosmetic();
    d.OnAdded<&T::Added>();
    d.OnActiveChanged<&T::Clear>();
    d.System(Phase::View, AdvanceTrails);
}

} // namespace pinion
