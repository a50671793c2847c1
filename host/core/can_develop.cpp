#include "core/can_develop.h"

namespace pinion {

bool CanDevelop() { return true; }

} // namespace pinion
