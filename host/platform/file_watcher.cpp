#include "platform/file_watcher.h"

#include "core/files.h"
#include "core/links.h"
#include "core/unicode.h"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

namespace pinion {
namespace {

using std::chrono::milliseconds;

// A closed file must rest this long, since some editors save by opening it twice.
constexpr milliseconds kWrittenRest{8};
// A file that is kept open is taken once it has been still this long.
constexpr milliseconds kWritingRest{500};
// Many editors move the old file away just before they write the new one.
constexpr milliseconds kGoneRest{150};
// Files saved together are reported together, unless that would hold the first back longer than this.
constexpr milliseconds kLongestGathering{6};
constexpr milliseconds kComparisonPeriod{250};
// The kernel stamps files with a clock that ticks at least this often.
constexpr milliseconds kFileClockTick{4};
constexpr int kMostLinkHops = 40;

constexpr uint32_t kWatchedEvents = IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO |
                                    IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR | IN_EXCL_UNLINK;

} // namespace

FileWatcher::FileWatcher(const std::string& root)
    : root_(FollowLinks(root) + '/'), descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    Rescan();
    pending_.clear();
}

FileWatcher::~FileWatcher() {
    if (descriptor_ >= 0) close(descriptor_);
}

FileWatcher::Stamp FileWatcher::StampOf(const std::string& path) const {
    struct stat status {};
    if (stat((root_ + path).c_str(), &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

FileWatcher::Watch* FileWatcher::AddWatch(const std::string& folder) {
    const int watch = inotify_add_watch(descriptor_, folder.c_str(), kWatchedEvents);
    if (watch >= 0) return &watches_[watch];
    comparing_ = comparing_ || errno != EACCES;
    return nullptr;
}

// Finds what changed by comparison, which also makes up for events that were lost or came before a watch.
void FileWatcher::Rescan() {
    const std::map<int, Watch> oldWatches = std::exchange(watches_, {});
    std::map<std::string, Stamp> oldStamps = std::exchange(stamps_, {});
    rescanDue_ = comparing_ = false;
    nextComparison_ = Clock::now() + kComparisonPeriod;
    std::set<uint64_t> enclosing;
    Scan("", enclosing);
    for (const auto& [watch, unused] : oldWatches) {
        if (!watches_.contains(watch)) inotify_rm_watch(descriptor_, watch);
    }
    for (const auto& [path, stamp] : stamps_) {
        const auto old = oldStamps.extract(path);
        const auto pending = pending_.find(path);
        const bool isOpen = pending != pending_.end() && pending->second.progress == Progress::Writing;
        if ((old.empty() || old.mapped() != stamp) && !isOpen) Note(path, Progress::Written);
    }
    // What is gone stays known until it has been reported.
    for (const auto& [path, unused] : oldStamps) {
        stamps_[path] = {};
        if (!pending_.contains(path)) Note(path, Progress::Gone);
    }
}

void FileWatcher::Scan(const std::string& prefix, std::set<uint64_t>& enclosing) {
    namespace fs = std::filesystem;
    const uint64_t inode = StampOf(prefix).inode;
    if (!enclosing.insert(inode).second) return;
    if (Watch* watch = AddWatch(root_ + prefix)) watch->prefixes.push_back(prefix);
    std::error_code error;
    for (fs::directory_iterator it(root_ + prefix, error), end; !error && it != end; it.increment(error)) {
        const std::string path = prefix + it->path().filename().string();
        if (IsScratchFile(path)) continue;
        std::error_code ignored;
        if (it->is_symlink(ignored)) {
            if (LeadsOutside(root_, root_ + path)) continue;
            WatchLinkTargets(path);
        }
        if (it->is_directory(ignored)) {
            Scan(path + '/', enclosing);
        } else if (it->is_regular_file(ignored)) {
            stamps_[path] = StampOf(path);
        }
    }
    enclosing.erase(inode);
}

// A save through a link happens in the folder of its target, which may be a hidden one.
void FileWatcher::WatchLinkTargets(const std::string& path) {
    std::filesystem::path link = root_ + path;
    std::error_code error;
    for (int hop = 0; hop < kMostLinkHops && std::filesystem::is_symlink(link, error); hop++) {
        link = link.parent_path() / std::filesystem::read_symlink(link, error);
        if (Watch* watch = AddWatch(link.parent_path().string())) watch->links.emplace(link.filename().string(), path);
    }
}

void FileWatcher::ReadEvents() {
    alignas(inotify_event) std::array<char, 16384> buffer;
    for (ssize_t size = 0; (size = read(descriptor_, buffer.data(), buffer.size())) > 0;) {
        for (const char* at = buffer.data(); at < buffer.data() + size;) {
            const auto& event = *reinterpret_cast<const inotify_event*>(at);
            Handle(event);
            at += sizeof event + event.len;
        }
    }
}

void FileWatcher::Handle(const inotify_event& event) {
    if ((event.mask & (IN_Q_OVERFLOW | IN_DELETE_SELF | IN_MOVE_SELF)) != 0) rescanDue_ = true;
    const auto watch = watches_.find(event.wd);
    if (watch == watches_.end() || event.len == 0) return;
    const std::string name = event.name;
    if (!IsScratchFile(name)) {
        for (const std::string& prefix : watch->second.prefixes) HandlePath(prefix + name, event.mask);
    }
    const auto [first, last] = watch->second.links.equal_range(name);
    for (auto link = first; link != last; ++link) HandlePath(link->second, event.mask);
}

void FileWatcher::HandlePath(const std::string& path, uint32_t mask) {
    struct stat status {};
    const bool arrived = (mask & (IN_CREATE | IN_MOVED_TO)) != 0 && lstat((root_ + path).c_str(), &status) == 0;
    const bool left = (mask & (IN_DELETE | IN_MOVED_FROM)) != 0;
    const auto under = stamps_.lower_bound(path + '/');
    const bool wasFolder = under != stamps_.end() && under->first.starts_with(path + '/');
    if ((mask & IN_ISDIR) != 0 || (arrived && S_ISLNK(status.st_mode)) || (left && wasFolder)) {
        rescanDue_ = true;
    } else if (left) {
        Note(path, Progress::Gone);
    } else if ((mask & IN_ATTRIB) != 0) {
        if (!pending_.contains(path)) Note(path, Progress::Written);
    } else {
        // A new hard link is complete, though it is never closed.
        const bool complete = (mask & (IN_CLOSE_WRITE | IN_MOVED_TO)) != 0 || (arrived && status.st_nlink > 1);
        Note(path, complete ? Progress::Written : Progress::Writing);
    }
}

void FileWatcher::Note(const std::string& path, Progress progress) {
    Clock::duration rest = progress == Progress::Gone ? kGoneRest : kWritingRest;
    if (progress == Progress::Written) {
        // It may have rested already, between two polls.
        const auto age =
            std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds(StampOf(path).changed);
        rest = kWrittenRest - std::clamp<Clock::duration>(age - kFileClockTick, {}, kWrittenRest);
    }
    pending_[path] = {progress, Clock::now() + rest};
}

FileWatcher::Clock::time_point FileWatcher::NextDue() const {
    Clock::time_point first = Clock::time_point::max();
    for (const auto& [path, pending] : pending_) first = std::min(first, pending.due);
    Clock::time_point last = first;
    for (const auto& [path, pending] : pending_) {
        if (pending.due - first <= kLongestGathering) last = std::max(last, pending.due);
    }
    return last;
}

std::vector<std::string> FileWatcher::Poll() {
    ReadEvents();
    if (rescanDue_ || (comparing_ && Clock::now() >= nextComparison_)) Rescan();
    std::vector<std::string> changed;
    const Clock::time_point now = Clock::now();
    if (now < NextDue()) return changed;
    std::erase_if(pending_, [&](const auto& entry) {
        const auto& [path, pending] = entry;
        if (pending.due > now) return false;
        const Stamp stamp = StampOf(path);
        // An editor's temporary file, whatever it is called, came and went without ever being known.
        if (stamp != Stamp{}) {
            stamps_[path] = stamp;
            changed.push_back(path);
        } else if (stamps_.erase(path) > 0) {
            changed.push_back(path);
        }
        return true;
    });
    // As Folder names them.
    for (std::string& path : changed) ComposeAccents(path);
    return changed;
}

std::vector<std::string> FileWatcher::Wait(double seconds) {
    const std::chrono::duration<double> limit(std::clamp(seconds, 0.0, 1e6));
    const Clock::time_point end = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit);
    while (true) {
        std::vector<std::string> changed = Poll();
        if (!changed.empty() || Clock::now() >= end) return changed;
        const Clock::time_point wake = std::min({end, NextDue(), comparing_ ? nextComparison_ : end});
        const int64_t nanoseconds = std::max<int64_t>(std::chrono::nanoseconds(wake - Clock::now()).count(), 0);
        const timespec timeout{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
        pollfd request{descriptor_, POLLIN, 0};
        if (ppoll(&request, 1, &timeout, nullptr) < 0) return Poll();
    }
}

} // namespace pinion
