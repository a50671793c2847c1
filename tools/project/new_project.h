#pragma once

#include <string>
#include <vector>

namespace pinion::project {

/// The sample games.
std::vector<std::string> ExampleNames();
/// Makes a project in a folder that is new or empty: a copy of a sample, or with no `example` the empty one.
/// It also gets what text editors and git need.
void MakeProject(const std::string& folder, const std::string& example);

} // namespace pinion::project
