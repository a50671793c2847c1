// Only the engine of an exported game has this file.
#include "core/can_develop.h"

namespace pinion {

bool CanDevelop() { return false; }

} // namespace pinion
