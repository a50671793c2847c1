#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pinion::fuzz {

/// The repository's scripts, and the examples in its manual.
std::vector<std::string> ScriptSeeds();
/// The repository's XML that has one of these root elements, which are parted by spaces: whole files, examples in the
/// manual, and raw strings in tests. Long ones are left out, since they would slow every run.
std::vector<std::string> XmlSeeds(std::string_view roots);

/// Values at and past the ends of what fields take.
const std::vector<std::string>& EdgeValues();
/// The words of the seeds, the engine's names and the edge values, in the form of libFuzzer's `-dict`.
std::string Dictionary(const std::vector<std::string>& seeds);

} // namespace pinion::fuzz
