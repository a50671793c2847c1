#include "content/asset_cache.h"

#include "content/maps.h"
#include "content/media_kind.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

// A folder that is moved or removed may be the only change that a watcher sees.
bool IsAmongChanges(std::string_view path, const std::set<std::string, std::less<>>& changed) {
    while (!changed.contains(path)) {
        const size_t slash = path.rfind('/');
        if (slash == std::string_view::npos) return false;
        path = path.substr(0, slash);
    }
    return true;
}

const std::shared_ptr<const void>& VersionOf(const AssetEntry& entry, const AssetVersions& substitutes) {
    const auto substitute = substitutes.find(&entry);
    return substitute != substitutes.end() ? substitute->second : entry.value;
}

} // namespace

AssetCache::AssetCache(Library& library, Diagnostics& diagnostics) : library_(library), diagnostics_(diagnostics) {
    constexpr size_t kLongestPath = 4096;
    normalPath_.reserve(kLongestPath);
}

AssetEntry& AssetCache::Find(std::string_view path, const Library::AnyLoader& loader) {
    auto found = index_.find({loader.type, path});
    if (found != index_.end()) return *found->second;
    try {
        NormalizePathInto(path, normalPath_);
    } catch (const Error&) {
        // Loading refuses it again, and that failure is then kept like any other.
        normalPath_ = path;
    }
    found = index_.find({loader.type, normalPath_});
    if (found != index_.end()) return *found->second;
    AssetEntry& entry = entries_.emplace_back(AssetEntry{normalPath_, loader});
    index_.emplace(Key{loader.type, entry.path}, &entry);
    return entry;
}

bool AssetCache::Prepare(AssetEntry& entry) {
    if (!loading_.empty()) {
        loading_.back()->attempt.assetsUsed.insert(&entry);
        RefuseCycle(entry);
    }
    if (entry.stale) Load(entry);
    // What is being reloaded keeps its own last good version, sooner than be rebuilt from a broken part's.
    const bool forReload = !loading_.empty() && loading_.back()->value != nullptr;
    return entry.value != nullptr && !(forReload && entry.attempt.failure);
}

void AssetCache::RefuseCycle(const AssetEntry& entry) const {
    std::string chain;
    for (auto link = std::ranges::find(loading_, &entry); link != loading_.end(); ++link) {
        chain += (*link)->path + " -> ";
    }
    if (!chain.empty()) Fail("'{0}' includes itself, in a cycle: {1}{0}", entry.path, chain);
    if (loading_.size() >= kMaxAssetNesting)
        Fail("files include each other past the limit of {} deep", kMaxAssetNesting);
}

std::shared_ptr<const void> AssetCache::Get(std::string_view path, const Library::AnyLoader& loader,
                                            const AssetVersions& substitutes) {
    AssetEntry& entry = Find(path, loader);
    if (Prepare(entry)) return VersionOf(entry, substitutes);
    throw Error(entry.attempt.failure.value());
}

std::shared_ptr<const void> AssetCache::TryGet(std::string_view path, const Library::AnyLoader& loader,
                                               const AssetVersions& substitutes, SourcePosition user) {
    AssetEntry& entry = Find(path, loader);
    const bool usable = Prepare(entry);
    if (entry.attempt.failure && !std::exchange(entry.attempt.userTold, true)) {
        if (entry.attempt.unreadable) {
            Report(entry, {Severity::Error, user, entry.attempt.failure->what()});
        } else if (!user.file.Empty()) {
            Report(entry, {Severity::Error, user, BrokenFileMessage(entry.path)});
        }
    }
    return usable ? VersionOf(entry, substitutes) : nullptr;
}

void AssetCache::Load(AssetEntry& entry) {
    loadCount_++;
    entry.stale = false;
    entry.attempt = {};
    AssetLoad load(library_, entry);
    std::shared_ptr<const void> value;
    const SourcePosition wholeFile{Name(MapName::Parse(entry.path).file)};
    loading_.push_back(&entry);
    try {
        entry.attempt.unreadable = true;
        entry.attempt.filesRead.insert(NormalizePath(MapName::Parse(entry.path).file));
        entry.attempt.unreadable = false;
        value = entry.loader.call(entry.loader.function, load);
    } catch (const Error& error) {
        if (entry.attempt.unreadable) {
            entry.attempt.failure = error;
        } else {
            load.diagnostics.Error(error.PositionOr(wholeFile), error.what());
        }
    } catch (const std::bad_alloc&) {
        load.diagnostics.Error(wholeFile, "cannot load this file: out of memory");
    } catch (const std::exception& error) {
        load.diagnostics.Error(wholeFile, fmt::format("cannot load this file: {}", error.what()));
    }
    loading_.pop_back();

    for (const Diagnostic& problem : load.diagnostics.All()) {
        if (problem.severity == Severity::Error && !entry.attempt.failure) {
            entry.attempt.failure.emplace(problem.message, problem.position);
        }
        entry.attempt.problems.push_back(problem);
    }
    for (const Diagnostic& problem : entry.attempt.problems) diagnostics_.Report(problem);
    if (!entry.attempt.failure) {
        entry.value = std::move(value);
    } else if (entry.attempt.unreadable && entry.value != nullptr) {
        Report(entry, {Severity::Error, wholeFile, entry.attempt.failure->what()});
    }
}

void AssetCache::Report(AssetEntry& entry, const Diagnostic& problem) {
    entry.attempt.problems.push_back(problem);
    diagnostics_.Report(problem);
}

void AssetCache::MarkStale(const std::vector<std::string>& changedPaths) {
    std::set<std::string, std::less<>> changed;
    for (const std::string& path : changedPaths) {
        try {
            changed.insert(NormalizePath(path));
        } catch (const Error&) {
            // A file may have a name that no path can spell, such as `..\a`. No asset depends on it.
            changed.insert(path);
        }
    }
    const auto wasWritten = [&](const std::string& path) { return IsAmongChanges(path, changed); };
    const auto cameOrWent = [&](const auto& sought) {
        return wasWritten(sought.first) && library_.Files().Exists(sought.first) != sought.second;
    };
    for (AssetEntry& entry : entries_) {
        for (const auto& matters : entry.attempt.conditions) {
            for (const std::string& path : changed) entry.stale = entry.stale || matters(library_.Files(), path);
        }
    }
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (AssetEntry& entry : entries_) {
            if (entry.stale) continue;
            entry.stale = std::ranges::any_of(entry.attempt.assetsUsed, &AssetEntry::stale) ||
                          std::ranges::any_of(entry.attempt.filesRead, wasWritten) ||
                          std::ranges::any_of(entry.attempt.filesSought, cameOrWent);
            spreading = spreading || entry.stale;
        }
    }
}

void AssetCache::Reload(const std::vector<std::string>& changedPaths,
                        FunctionRef<void(const AssetEntry&, const std::shared_ptr<const void>&)> replaced) {
    MarkStale(changedPaths);
    std::vector<std::pair<AssetEntry*, std::shared_ptr<const void>>> due;
    for (AssetEntry& entry : entries_) {
        if (entry.stale) due.emplace_back(&entry, entry.value);
    }
    bool anyReplaced = false;
    for (const auto& [entry, before] : due) {
        if (entry->stale) Load(*entry);
        if (entry->value == before) continue;
        anyReplaced = true;
        replaced(*entry, before);
    }
    if (anyReplaced) generation_++;
}

void AssetCache::ForgetErrors() {
    for (AssetEntry& entry : entries_) {
        if (std::ranges::count(entry.attempt.problems, Severity::Error, &Diagnostic::severity) == 0) continue;
        entry.stale = true;
        entry.attempt.problems.clear();
    }
    MarkStale({});
}

std::set<std::string> AssetCache::FilesUsed() const {
    std::set<std::string> used;
    for (const AssetEntry& entry : entries_) {
        if (!entry.attempt.unreadable) used.insert(entry.attempt.filesRead.begin(), entry.attempt.filesRead.end());
        for (const auto& [path, exists] : entry.attempt.filesSought) {
            if (exists && MediaKindOf(path) != AssetKind::None) used.insert(path);
        }
    }
    return used;
}

std::vector<Diagnostic> AssetCache::Problems() const {
    Diagnostics all;
    for (const AssetEntry& entry : entries_) {
        for (const Diagnostic& problem : entry.attempt.problems) all.Report(problem);
    }
    return all.All();
}

} // namespace pinion
