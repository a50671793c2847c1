#pragma once

namespace pinion {

/// Whether this program reloads files, records history and runs tests. The engine of a game exported for the web
/// defines it as false, so that the linker drops all the code for those.
bool CanDevelop();

} // namespace pinion
