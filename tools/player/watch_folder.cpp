#include "player/watch_folder.h"

#include "platform/file_watcher.h"

#include <memory>

namespace pinion {

SavedFiles WatchFolder(const std::string& root) {
    return [watcher = std::make_shared<FileWatcher>(root)](double seconds) {
        return seconds > 0 ? watcher->Wait(seconds) : watcher->Poll();
    };
}

} // namespace pinion
