#pragma once

#include <string>
#include <vector>

namespace pinion::shipping {

struct ProgramResult {
    bool succeeded = false;
    /// Standard output and standard error together, or why it did not start.
    std::string output;

    std::vector<std::string> Lines() const;
};

/// Runs a program to its end, with no shell, in the C locale. `environment` holds NAME=value; it inherits only PATH
/// and LD_LIBRARY_PATH.
ProgramResult RunProgram(std::vector<std::string> command, std::vector<std::string> environment = {});

} // namespace pinion::shipping
