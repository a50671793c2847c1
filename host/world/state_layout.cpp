#include "world/state_layout.h"

#include "world/world.h"

#include <cstddef>

namespace pinion {

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof" // Neither class has a virtual base.
const int StateLayout::kPoses = offsetof(World, poses_);
const int StateLayout::kStores = offsetof(World, storesBySlot_);
const int StateLayout::kServices = offsetof(World, objects_);
const int StateLayout::kComponents = offsetof(ComponentStore, data_);
const int StateLayout::kFirstComponents = offsetof(ComponentStore, first_);
const int StateLayout::kNextComponents = offsetof(ComponentStore, next_);
#pragma GCC diagnostic pop

} // namespace pinion
