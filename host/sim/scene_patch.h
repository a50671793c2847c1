#pragma once

#include "world/prefab.h"

// Hot reload of scenes and prefabs. Nodes are matched by source file, path and ordinal.
namespace pinion {

class Game;

/// Applies the difference between two versions of a file to every instance of it: edited values go through the
/// setters, added nodes and components appear, removed ones go, and everything else keeps its state.
void PatchInstances(Game& game, const Prefab& before, const Prefab& after);

/// After a reload of code, gives scripts the classes and exports that their scenes named and the old code lacked.
void MendScripts(Game& game);

} // namespace pinion
