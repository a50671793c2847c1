#pragma once

#include "tactics/ai_mover.h"

// The parts of an AIMover's step: it chooses a target, plans, has its search served, and steers.
namespace pinion {

class Walker;

void RunMovers(World& world);

/// Drops a target that is gone. When `looking`, or after that, it also looks for a better one.
void ChooseMoverTarget(World& world, AIMover& mover, bool looking);
void ChangeMoverTarget(World& world, AIMover& mover, NodeId target);

/// Checks the route or the cover, and asks for a search if it needs one.
void PlanMove(Walker& walker);
/// Spends one step's budget on the searches that movers have asked for, oldest first.
void ServeSearches(World& world);
void SetMoverBlocked(World& world, AIMover& mover, bool blocked);

/// These give what to pass to Motion2D::MoveDir.
Vec2 SteerAlongRoute(Walker& walker);
Vec2 SteerOnPlatforms(Walker& walker);
/// The nearest cover that a platformer can walk or hop to.
std::optional<Vec2> FindCoverOnPlatforms(Walker& walker);

} // namespace pinion
