#include "editor/shell/detached_program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

namespace pinion::editor {

bool StartDetached(std::vector<std::string> words) {
    static std::vector<pid_t> started;
    std::erase_if(started, [](pid_t child) { return waitpid(child, nullptr, WNOHANG) != 0; });
    if (words.empty()) return false;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // So that Ctrl+C in the terminal does not end it.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t child = 0;
    const bool done = posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ) == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (done) started.push_back(child);
    return done;
}

} // namespace pinion::editor
