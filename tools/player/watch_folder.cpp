#include "player/watch_folder.h"

#include "platform/file_watcher.h"

#include <sys/stat.h>
#include <unistd.h>

#include <memory>

namespace pinion {
namespace {

// As with `2> log.txt` in the project, where each report would be a save that causes the next.
bool TakesOurOutput(const std::string& path) {
    struct stat file {};
    if (stat(path.c_str(), &file) != 0) return false;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat output {};
        if (fstat(stream, &output) == 0 && output.st_dev == file.st_dev && output.st_ino == file.st_ino) return true;
    }
    return false;
}

} // namespace

SavedFiles WatchFolder(const std::string& root) {
    return [root, watcher = std::make_shared<FileWatcher>(root)](double seconds) {
        std::vector<std::string> saved = seconds > 0 ? watcher->Wait(seconds) : watcher->Poll();
        std::erase_if(saved, [&](const std::string& path) { return TakesOurOutput(root + '/' + path); });
        return saved;
    };
}

} // namespace pinion
