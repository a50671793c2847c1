#include "view/corrections.h"

#include "view/camera.h"
#include "view/camera_follow.h"

namespace pinion {
namespace {

// Further than this, a glide would look stranger than a jump.
constexpr float kLongestGlide = 4;
constexpr float kSecondsOfAGlide = 0.05F;

Corrections::Offset PlacementOf(const World& world, NodeId node) {
    const CameraFollow2D* follow = world.Get<CameraFollow2D>(node);
    return {world.Pose(node).position, world.Pose(node).rotation, follow != nullptr ? follow->Focus : Vec2{}};
}

Vec2 GlideOrJump(Vec2 offset) { return Length(offset) <= kLongestGlide ? offset : Vec2{}; }

} // namespace

bool Corrections::Entry::Describes(const World& world, NodeId node) const {
    const NodeInfo& info = world.Info(node);
    return serial == info.serial && key == info.key && parent == world.Pose(node).parent && teleports == info.teleports;
}

void Corrections::BeforeRollback(const World& world) {
    entries_.resize(std::max(entries_.size(), world.SlotCount()));
    for (const NodeId node : world.Nodes()) {
        if (!world.Alive(node)) continue;
        const NodeInfo& info = world.Info(node);
        const Entry entry{info.serial,    info.key, world.Pose(node).parent, info.teleports, PlacementOf(world, node),
                          Of(world, node)};
        // One that is hidden has no place on the screen to come from.
        entries_[node.index] = world.Pose(node).active ? entry : Entry{};
    }
}

void Corrections::AfterRollback(const World& world) {
    for (const NodeId node : world.Nodes()) {
        if (!world.Alive(node) || node.index >= entries_.size()) continue;
        Entry& entry = entries_[node.index];
        if (!entry.Describes(world, node)) continue;
        const Offset now = PlacementOf(world, node);
        entry.offset = {GlideOrJump(entry.offset.position + entry.before.position - now.position),
                        std::remainder(entry.offset.rotation + entry.before.rotation - now.rotation, 360.F),
                        GlideOrJump(entry.offset.focus + entry.before.focus - now.focus)};
        // A half turn is a change of facing.
        if (std::abs(entry.offset.rotation) >= 90) entry.offset.rotation = 0;
    }
}

void Corrections::Fade(float seconds) {
    constexpr float kUnseen = 1e-3F;
    const float kept = kSecondsOfAGlide / (kSecondsOfAGlide + seconds);
    for (Entry& entry : entries_) {
        Offset& offset = entry.offset;
        const bool seen = Length(offset.position) + Length(offset.focus) + std::abs(offset.rotation) > kUnseen;
        offset = seen ? Offset{offset.position * kept, offset.rotation * kept, offset.focus * kept} : Offset{};
    }
}

void Corrections::Show(World& world, FunctionRef<void()> draw) {
    const std::vector<StepMove>& steps = world.Service<Camera>().stepMoves;
    const float remaining = 1 - world.time.Blend();
    moves_.assign(world.SlotCount(), {});
    for (const NodeId node : world.Nodes()) {
        if (!world.Alive(node)) continue;
        const Offset offset = Of(world, node);
        StepMove& move = moves_[node.index];
        move = {-offset.position,          {}, -offset.rotation, node.generation, world.Pose(node).parent,
                world.Info(node).teleports};
        if (node.index >= steps.size()) continue;
        const StepMove& step = steps[node.index];
        if (step.generation != move.generation || step.parent != move.parent || step.teleports != move.teleports)
            continue;
        move.position += step.position * remaining;
        move.scale = step.scale * remaining;
        move.rotation += step.rotation * remaining;
    }
    world.Provide<Corrections>(this);
    const struct Hiding {
        World& world;
        ~Hiding() { world.Provide<Corrections>(nullptr); }
    } evenIfItThrows{world};
    draw();
}

Corrections::Offset Corrections::Of(const World& world, NodeId node) const {
    const bool known = node.index < entries_.size() && entries_[node.index].Describes(world, node);
    return known ? entries_[node.index].offset : Offset{};
}

} // namespace pinion
