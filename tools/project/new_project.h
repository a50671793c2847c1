#pragma once

#include <string>

namespace pinion::project {

/// Makes a project in a folder that is new or empty: a copy of a sample, or with no `example` the empty one.
void MakeProject(const std::string& folder, const std::string& example);

} // namespace pinion::project
