#pragma once

#include <map>
#include <string>

namespace pinion::project {

/// Bytes by path.
using Archive = std::map<std::string, std::string>;

/// A zip file. The same contents always give the same bytes.
std::string ZipArchive(const Archive& archive);
/// Throws an Error for a file that is damaged or too large, or has a path that is not a plain one inside a project.
Archive UnzipArchive(std::string_view bytes);

} // namespace pinion::project
