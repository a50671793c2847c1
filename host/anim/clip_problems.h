#pragma once

#include "anim/clip.h"

namespace pinion {

/// An error at a line of a clip, which also says whose Animator was playing it.
Diagnostic ClipProblem(const World& world, NodeId animator, SourcePosition position, std::string message);
/// "there is no node …", for a path that led nowhere.
std::string MissingNodeMessage(const World& world, NodeId from, Name path);

/// Reports the nodes, components and sound events that the clip names and that are not there. What it asks of scripts,
/// and of nodes outside its own, is found out in play.
void CheckClipTargets(World& world, NodeId animator, const Clip& clip, Diagnostics& diagnostics);

} // namespace pinion
