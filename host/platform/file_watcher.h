#pragma once

#include <chrono>
#include <map>
#include <set>
#include <string>
#include <vector>

struct inotify_event;

namespace pinion {

/// Tells which files under a folder were saved, made or removed, however an editor goes about it.
/// Where inotify is used up or missing, it compares the files four times a second instead.
class FileWatcher {
public:
    explicit FileWatcher(const std::string& root);
    ~FileWatcher();
    FileWatcher(const FileWatcher&) = delete;
    FileWatcher& operator=(const FileWatcher&) = delete;

    /// The saves that are complete, as sorted paths from the root, without scratch files. Never blocks.
    std::vector<std::string> Poll();
    /// As Poll, but sleeps until there is something, a signal arrives, or this many seconds have passed.
    std::vector<std::string> Wait(double seconds);

private:
    using Clock = std::chrono::steady_clock;
    struct Stamp {
        uint64_t inode = 0;
        int64_t size = 0;
        /// When its inode last changed, in nanoseconds of the system's clock.
        int64_t changed = 0;

        bool operator==(const Stamp&) const = default;
    };
    struct Watch {
        /// Its paths in the project, each empty or ending in a slash. Links can give a folder several.
        std::vector<std::string> prefixes;
        /// From a name in it to each path of the project that links there.
        std::multimap<std::string, std::string> links;
    };
    enum class Progress { Writing, Written, Gone };
    struct Pending {
        Progress progress;
        Clock::time_point due;
    };

    Stamp StampOf(const std::string& path) const;
    Watch* AddWatch(const std::string& folder);
    void Rescan();
    void Scan(const std::string& prefix, std::set<uint64_t>& enclosing);
    void WatchLinkTargets(const std::string& path);
    void ReadEvents();
    void Handle(const inotify_event& event);
    void HandlePath(const std::string& path, uint32_t mask);
    void Note(const std::string& path, Progress progress);
    Clock::time_point NextDue() const;

    std::string root_;
    int descriptor_;
    std::map<int, Watch> watches_;
    std::map<std::string, Stamp> stamps_;
    std::map<std::string, Pending> pending_;
    bool rescanDue_ = false;
    bool comparing_ = false;
    Clock::time_point nextComparison_;
};

} // namespace pinion
