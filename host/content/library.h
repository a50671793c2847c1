#pragma once

#include "content/xml_document.h"
#include "core/files.h"
#include "reflect/registry.h"
#include "world/prefab.h"

#include <map>
#include <set>

namespace pinion {

class AssetCache;
class Library;
struct AssetEntry;

/// What a loader works with. The Library notes every file that is read through it, and every asset that the loader
/// gets from the Library meanwhile, and runs the loader again when one of them changes.
class AssetLoad {
public:
    AssetLoad(Library& owner, AssetEntry& entry) : library(owner), entry_(entry) {}

    /// The asset's own file, normalised.
    const std::string& Path() const;
    std::string Read(std::string_view path);
    std::string ReadText(std::string_view path);
    XmlDocument ReadXml(std::string_view path);
    bool Exists(std::string_view path);
    /// The project's files that are `wanted`, sorted. The load is run again when one comes or goes.
    std::vector<std::string> List(const std::function<bool(std::string_view path)>& wanted);
    /// For what depends on only a part of a file. `matters` is asked about each path that changes.
    void ReloadWhen(std::function<bool(const Folder& files, std::string_view changed)> matters);
    /// Reports an error that leaves the asset usable, such as a missing picture.
    void ReportHarmless(SourcePosition position, std::string message);
    /// Fails as when the asset's own file is not there, so the error is placed at whoever asked for it.
    [[noreturn]] void FailAsMissing(const std::string& message);

    Library& library;
    /// An error reported here fails the load, as a thrown Error does, but lets the loader look for more.
    Diagnostics diagnostics;

private:
    AssetEntry& entry_;
};

/// A function, or a lambda that captures nothing. Use one loader for each type.
template <class T> using AssetLoader = T (*)(AssetLoad&);

/// The bytes of files that an editor has changed and not saved, by their normalised paths.
using UnsavedFiles = std::map<std::string, std::string>;

/// A scene, a prefab or a map's objects that a reload replaced.
struct PrefabChange {
    std::shared_ptr<const Prefab> before;
    std::shared_ptr<const Prefab> after;
    /// Both are a ChosenMapObjects.
    bool ofMap = false;
};

/// One version of each of some assets.
using AssetVersions = std::map<const AssetEntry*, std::shared_ptr<const void>>;

/// By the root element. `Other` is anything else, such as a clip or a data file.
enum class DocumentKind { Other, Project, Scene, Prefab };

/// A project's files, read once and kept. Other layers find it by `world.Provider<Library>()`.
/// Asking again for something, however its path is spelled, reads nothing and allocates nothing.
class Library : public PrefabSource {
public:
    /// The registry and the diagnostics must outlive it.
    Library(Folder files, const Registry& registry, Diagnostics& diagnostics);
    ~Library() override;
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    /// Another Library over the same assets, with substitutes of its own. This one must outlive it.
    Library View() { return {*this, cache_}; }

    const Folder& Files() const { return files_; }
    const Registry& Types() const { return registry_; }

    /// These report every problem inside a file and then throw the first, which Diagnostics will not list twice.
    /// A file that cannot be read at all only throws, with no position, so the caller can name who wanted it.
    std::shared_ptr<const Prefab> GetScene(std::string_view path);
    std::shared_ptr<const Prefab> GetPrefab(std::string_view path) override;
    template <class T> std::shared_ptr<const T> Get(std::string_view path, AssetLoader<T> loader) {
        return std::static_pointer_cast<const T>(GetAsset(path, Erase(loader)));
    }
    /// Gives null instead of throwing, and reports that once, at `user`. Cheap enough to call in every frame.
    template <class T>
    std::shared_ptr<const T> TryGet(std::string_view path, AssetLoader<T> loader, SourcePosition user = {}) {
        return std::static_pointer_cast<const T>(TryGetAsset(path, Erase(loader), user));
    }

    /// Loads again whatever depends on these files, which were changed, made or removed. What is now broken is
    /// reported and keeps its last good version. Gives the scenes and prefabs that were replaced.
    /// `replaced` takes the old versions of all that can affect play, which pictures and sounds cannot.
    std::vector<PrefabChange> Reload(const std::vector<std::string>& changedPaths, AssetVersions* replaced = nullptr);
    /// Until the next call, gives these in place of the latest versions, so that the past can be simulated again.
    /// No other view is affected.
    void Substitute(AssetVersions versions);
    /// Rises whenever an asset is replaced, so whoever keeps an asset knows when to ask again.
    uint32_t Generation() const;
    /// What is wrong now with the files that have been asked for. A mended file's problems are gone from it.
    std::vector<Diagnostic> Problems() const;

    /// Drops the problems of each asset that has errors, or is made of one that has, so that its next use reads it and
    /// reports them again.
    void ForgetErrors();
    /// Every file that has been read, and every picture, font and sound that one of those names.
    std::set<std::string> FilesUsed() const;
    /// Rises whenever an asset is read.
    uint32_t LoadCount() const;

    /// Looks only at the start of the file, so a broken scene is still a scene. Throws if it is not readable text.
    DocumentKind KindOf(std::string_view path) const;

    /// Assets are read from these in place of the disk. After a change, Reload its path. A view's own are not used.
    UnsavedFiles unsaved;

    /// An AssetLoader of any type.
    struct AnyLoader {
        size_t type;
        void (*function)();
        std::shared_ptr<const void> (*call)(void (*function)(), AssetLoad&);
    };

private:
    Library(const Library& viewed, std::shared_ptr<AssetCache> cache);

    template <class T> static AnyLoader Erase(AssetLoader<T> loader) {
        return {kTypeSlot<T>, reinterpret_cast<void (*)()>(loader),
                [](void (*function)(), AssetLoad& load) -> std::shared_ptr<const void> {
                    return std::make_shared<T>(reinterpret_cast<AssetLoader<T>>(function)(load));
                }};
    }
    std::shared_ptr<const void> GetAsset(std::string_view path, const AnyLoader& loader);
    std::shared_ptr<const void> TryGetAsset(std::string_view path, const AnyLoader& loader, SourcePosition user);

    Folder files_;
    const Registry& registry_;
    std::shared_ptr<AssetCache> cache_;
    AssetVersions substitutes_;
    uint32_t substitutions_ = 0;
};

/// The name in an XML file's first tag, whatever follows it. Throws an Error if the file is not readable text.
std::string RootNameOf(const Folder& files, std::string_view path);
/// What is said at the place that uses a file with errors, after those errors.
std::string BrokenFileMessage(std::string_view path);
/// "there is no file 'X'", with the nearest one that there is.
std::string MissingFileMessage(const Folder& files, std::string_view path);

} // namespace pinion
