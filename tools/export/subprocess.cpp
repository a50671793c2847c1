#include "export/subprocess.h"

#include "core/diagnostics.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <sstream>

namespace pinion::shipping {
namespace {

std::vector<char*> NullTerminated(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (size_t i = 0; i < words.size(); i++) pointers[i] = words[i].data();
    return pointers;
}

} // namespace

std::vector<std::string> ProgramResult::Lines() const {
    std::vector<std::string> lines;
    std::istringstream stream(output);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

ProgramResult RunProgram(std::vector<std::string> command, std::vector<std::string> environment) {
    for (const char* name : {"PATH", "LD_LIBRARY_PATH"}) {
        if (const char* value = std::getenv(name)) environment.push_back(fmt::format("{}={}", name, value));
    }
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return {false, std::strerror(errno)};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    pid_t child = 0;
    const int cause = posix_spawnp(&child, command[0].c_str(), &actions, nullptr, NullTerminated(command).data(),
                                   NullTerminated(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    ProgramResult result;
    std::array<char, 4096> block{};
    while (const ssize_t count = read(ends[0], block.data(), block.size())) {
        if (count < 0 && errno != EINTR) break;
        if (count > 0) result.output.append(block.data(), static_cast<size_t>(count));
    }
    close(ends[0]);
    if (cause != 0) return {false, fmt::format("cannot start {}: {}", command[0], std::strerror(cause))};
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    result.succeeded = status == 0;
    return result;
}

} // namespace pinion::shipping
