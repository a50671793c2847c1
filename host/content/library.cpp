#include "content/library.h"

#include "content/asset_cache.h"
#include "content/media_kind.h"
#include "content/migration/migrate.h"
#include "content/scene_reader.h"
#include "content/text_settings.h"
#include "content/tiled/map_nodes.h"
#include "content/xml_markup.h"
#include "core/text.h"

#include <algorithm>
#include <filesystem>

namespace pinion {

const std::string& AssetLoad::Path() const { return entry_.path; }

std::string AssetLoad::Read(std::string_view path) {
    const std::string normal = NormalizePath(path);
    entry_.attempt.filesRead.insert(normal);
    if (const auto edited = library.unsaved.find(normal); edited != library.unsaved.end()) return edited->second;
    try {
        if (!library.Files().Exists(normal)) throw Error(MissingFileMessage(library.Files(), normal));
        std::string bytes = library.Files().Read(normal);
        entry_.attempt.bytesRead += bytes.size();
        return bytes;
    } catch (const Error&) {
        if (normal == entry_.path) entry_.attempt.unreadable = true;
        throw;
    }
}

std::string AssetLoad::ReadText(std::string_view path) {
    return NormalizeLineEnds(DecodeText(Read(path), Name(NormalizePath(path))).text);
}

XmlDocument AssetLoad::ReadXml(std::string_view path) {
    return MigrateForReading(*this, {Read(path), Name(NormalizePath(path))});
}

bool AssetLoad::Exists(std::string_view path) {
    const auto [sought, isNew] = entry_.attempt.filesSought.try_emplace(NormalizePath(path));
    if (isNew) sought->second = library.Files().Exists(path);
    return sought->second;
}

std::vector<std::string> AssetLoad::List(const std::function<bool(std::string_view)>& wanted) {
    std::vector<std::string> paths = library.Files().List();
    std::erase_if(paths, [&](const std::string& path) { return !wanted(path) || !Exists(path); });
    ReloadWhen([wanted, paths](const Folder& files, std::string_view changed) {
        return wanted(changed) && !IsScratchFile(changed) && std::ranges::count(paths, changed) == 0 &&
               std::ranges::count(files.List(), changed) > 0;
    });
    return paths;
}

void AssetLoad::ReloadWhen(std::function<bool(const Folder&, std::string_view)> matters) {
    entry_.attempt.conditions.push_back(std::move(matters));
}

void AssetLoad::ReportHarmless(SourcePosition position, std::string message) {
    entry_.attempt.problems.push_back({Severity::Error, position, std::move(message)});
}

void AssetLoad::FailAsMissing(const std::string& message) {
    entry_.attempt.unreadable = true;
    throw Error(message);
}

Library::Library(Folder files, const Registry& registry, Diagnostics& diagnostics)
    : files_(std::move(files)), registry_(registry), cache_(std::make_shared<AssetCache>(*this, diagnostics)) {}

Library::Library(const Library& viewed, std::shared_ptr<AssetCache> cache)
    : files_(viewed.files_), registry_(viewed.registry_), cache_(std::move(cache)) {}

Library::~Library() = default;

std::shared_ptr<const Prefab> Library::GetScene(std::string_view path) { return Get(path, &ReadSceneFile); }
std::shared_ptr<const Prefab> Library::GetPrefab(std::string_view path) { return Get(path, &ReadPrefabFile); }

std::shared_ptr<const void> Library::GetAsset(std::string_view path, const AnyLoader& loader) {
    return cache_->Get(path, loader, substitutes_);
}

std::shared_ptr<const void> Library::TryGetAsset(std::string_view path, const AnyLoader& loader, SourcePosition user) {
    return cache_->TryGet(path, loader, substitutes_, user);
}

std::vector<PrefabChange> Library::Reload(const std::vector<std::string>& changedPaths, AssetVersions* replaced) {
    std::vector<PrefabChange> changes;
    std::vector<std::string> paths = changedPaths;
    // A folder that has been moved in may hold catalogs too.
    const auto mayBeCatalog = [this](const std::string& path) {
        std::error_code error;
        return ToLower(path).ends_with(".po") || std::filesystem::is_directory(files_.Root() + '/' + path, error);
    };
    if (std::ranges::any_of(paths, mayBeCatalog) && !files_.List(".po").empty()) paths.emplace_back(kCatalogList);
    cache_->Reload(paths, [&](const AssetEntry& entry, const std::shared_ptr<const void>& before) {
        if (before == nullptr) return;
        const AssetKind kind = MediaKindOf(entry.path);
        // An Aseprite file is a controller too.
        if (replaced != nullptr && (kind == AssetKind::None || kind == AssetKind::Font || IsAsepriteFile(entry.path)))
            replaced->emplace(&entry, before);
        const auto note = [&]<class T>(AssetLoader<T>) {
            if (entry.loader.type != kTypeSlot<T>) return;
            changes.push_back({std::static_pointer_cast<const T>(before),
                               std::static_pointer_cast<const T>(entry.value), std::is_same_v<T, ChosenMapObjects>});
        };
        note(&ReadSceneFile);
        note(&ReadPrefabFile);
        note(&ChosenMapObjects::Load);
    });
    return changes;
}

void Library::Substitute(AssetVersions versions) {
    if (versions != substitutes_) substitutions_++;
    substitutes_ = std::move(versions);
}

uint32_t Library::Generation() const { return cache_->Generation() + substitutions_; }
std::vector<Diagnostic> Library::Problems() const { return cache_->Problems(); }
void Library::ForgetErrors() { cache_->ForgetErrors(); }
std::set<std::string> Library::FilesUsed() const { return cache_->FilesUsed(); }
uint32_t Library::LoadCount() const { return cache_->LoadCount(); }

DocumentKind Library::KindOf(std::string_view path) const {
    const std::string root = RootNameOf(files_, path);
    if (EqualsIgnoreCase(root, "Scene")) return DocumentKind::Scene;
    if (EqualsIgnoreCase(root, "Prefab")) return DocumentKind::Prefab;
    return EqualsIgnoreCase(root, "Project") ? DocumentKind::Project : DocumentKind::Other;
}

std::string RootNameOf(const Folder& files, std::string_view path) {
    const std::string text = DecodeText(files.Read(path), Name(NormalizePath(path))).text;
    XmlMarkup markup = NextXmlMarkup(text, 0);
    while (markup.type != XmlMarkup::Type::None && markup.name.empty()) markup = NextXmlMarkup(text, markup.end);
    return std::string(markup.name);
}

std::string BrokenFileMessage(std::string_view path) {
    return fmt::format("'{}', which is used here, has errors", path);
}

} // namespace pinion
