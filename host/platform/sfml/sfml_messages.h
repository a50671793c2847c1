#pragma once

namespace pinion {

/// SFML writes its complaints to standard error, which is kept for diagnostics. This ends that.
void SilenceSfml();

} // namespace pinion
