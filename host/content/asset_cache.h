#pragma once

#include "content/library.h"
#include "core/function_ref.h"

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>

namespace pinion {

inline constexpr size_t kMaxAssetNesting = 64;

/// One file, as one type of asset.
struct AssetEntry {
    std::string path;
    Library::AnyLoader loader;
    /// The last good version.
    std::shared_ptr<const void> value;
    bool stale = true;

    /// What the latest load found.
    struct Attempt {
        /// With no position when the file itself could not be read.
        std::optional<Error> failure;
        bool unreadable = false;
        bool userTold = false;
        std::vector<Diagnostic> problems;
        std::set<std::string> filesRead;
        size_t bytesRead = 0;
        /// Files that mattered only by being there or not.
        std::map<std::string, bool, std::less<>> filesSought;
        std::set<const AssetEntry*> assetsUsed;
        /// From AssetLoad::ReloadWhen.
        std::vector<std::function<bool(const Folder&, std::string_view)>> conditions;
    } attempt;
};

/// Keeps the Library's assets, failures too, and knows what each depends on. Loaders are given the Library that
/// made it, which has no substitutes, so what they load is made of the latest parts.
class AssetCache {
public:
    AssetCache(Library& library, Diagnostics& diagnostics);

    std::shared_ptr<const void> Get(std::string_view path, const Library::AnyLoader& loader,
                                    const AssetVersions& substitutes);
    std::shared_ptr<const void> TryGet(std::string_view path, const Library::AnyLoader& loader,
                                       const AssetVersions& substitutes, SourcePosition user);
    /// Calls `replaced` with each entry that has a new version, and its old one.
    void Reload(const std::vector<std::string>& changedPaths,
                FunctionRef<void(const AssetEntry&, const std::shared_ptr<const void>&)> replaced);
    uint32_t Generation() const { return generation_; }
    std::vector<Diagnostic> Problems() const;
    void ForgetErrors();
    std::set<std::string> FilesUsed() const;
    uint32_t LoadCount() const { return loadCount_; }

private:
    using Key = std::pair<size_t, std::string_view>;
    struct KeyHash {
        size_t operator()(const Key& key) const { return std::hash<std::string_view>()(key.second) + key.first; }
    };

    AssetEntry& Find(std::string_view path, const Library::AnyLoader& loader);
    /// Brings it up to date, and says whether its value may be used.
    bool Prepare(AssetEntry& entry);
    void RefuseCycle(const AssetEntry& entry) const;
    void Load(AssetEntry& entry);
    void Report(AssetEntry& entry, const Diagnostic& problem);
    void MarkStale(const std::vector<std::string>& changedPaths);

    Library& library_;
    Diagnostics& diagnostics_;
    std::deque<AssetEntry> entries_;
    std::unordered_map<Key, AssetEntry*, KeyHash> index_;
    std::vector<AssetEntry*> loading_;
    std::string normalPath_;
    uint32_t generation_ = 0;
    uint32_t loadCount_ = 0;
};

} // namespace pinion
