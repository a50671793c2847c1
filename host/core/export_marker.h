#pragma once

namespace pinion {

/// A folder with this file was written by `pinion export`. One that lies inside a project is no part of it.
inline constexpr const char* kExportMarker = ".pinion-export";

} // namespace pinion
