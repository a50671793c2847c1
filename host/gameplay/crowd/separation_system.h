#pragma once

namespace pinion {

class World;

/// Pushes the nodes with a Separation2D apart, by one fixed step. Characters must move after it.
void SeparateCrowd(World& world);

} // namespace pinion
