#pragma once

#include <string>
#include <vector>

// Other programs, found by PATH and started with no shell.
namespace pinion::os {

struct ProgramResult {
    bool succeeded = false;
    /// Standard output and standard error together, or why it did not start.
    std::string output;

    std::vector<std::string> Lines() const;
};

/// Only on Linux. Runs a program to its end, in the C locale. `environment` holds NAME=value; it inherits only PATH and
/// LD_LIBRARY_PATH.
ProgramResult RunProgram(std::vector<std::string> command, std::vector<std::string> environment = {});
/// Starts a program that may outlive this one, and that Ctrl+C in the terminal does not end. False if it cannot.
bool StartDetached(std::vector<std::string> command);
/// The first words of the commands of StartDetached that have ended with a failure since the last call.
std::vector<std::string> TakeFailedPrograms();

} // namespace pinion::os
