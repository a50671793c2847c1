#include "editor/model/files/file_commands.h"

#include "content/media_kind.h"
#include "core/links.h"
#include "editor/model/files/edited_file.h"
#include "project/move_files.h"

namespace pinion::editor {
namespace {

namespace fs = std::filesystem;
using project::PathIn;

// `art/hero3.png` for `art/hero.png` or `art/hero2.png`, and 3.
std::string WithNumber(const std::string& path, bool isFolder, int number) {
    const std::string name = project::NamePart(path);
    const std::string stem = isFolder ? name : project::StemPart(path);
    return PathIn(project::FolderPart(path),
                  fmt::format("{}{}{}", stem.substr(0, stem.find_last_not_of("0123456789") + 1), number,
                              name.substr(stem.size())));
}

std::string_view UsualFolderFor(std::string_view path) {
    const std::string extension = project::ExtensionPart(path);
    if (HasWord("tmx tsx tx tmj tsj tj world ldtk", extension)) return "maps";
    if (extension == "as") return "scripts";
    if (extension == "po") return "locale";
    if (HasWord("frag vert glsl", extension)) return "shaders";
    switch (MediaKindOf(path)) {
    case AssetKind::Texture: return "art";
    case AssetKind::Sound: return "sounds";
    case AssetKind::Font: return "fonts";
    default: return "data";
    }
}

// The top folder that has most files of its kind.
std::string FolderForKind(const std::vector<std::string>& existing, std::string_view path) {
    const std::string_view usual = UsualFolderFor(path);
    std::map<std::string, int> counts;
    for (const std::string& other : existing) {
        const size_t slash = other.find('/');
        if (usual != "data" && slash != std::string::npos && !other.starts_with("tests/") &&
            UsualFolderFor(other) == usual)
            counts[other.substr(0, slash)]++;
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    return most != counts.end() ? most->first : std::string(usual);
}

struct Incoming {
    std::string source;
    /// Its name, after that of the folder that it comes in.
    std::string path;
};

std::vector<Incoming> ListIncoming(const std::vector<std::string>& sources) {
    std::vector<Incoming> incoming;
    for (const std::string& source : sources) {
        std::error_code error;
        fs::path whole = fs::absolute(source, error).lexically_normal();
        if (!whole.has_filename()) whole = whole.parent_path();
        const std::string name = whole.filename().string();
        if (IsScratchFile(name)) Fail("'{}' would count as a hidden file; rename it first", name);
        if (!fs::is_directory(whole, error)) {
            incoming.push_back({whole.string(), name});
            continue;
        }
        const Folder folder(whole.string());
        for (const std::string& path : folder.List()) incoming.push_back({folder.FullPath(path), PathIn(name, path)});
    }
    if (incoming.empty()) Fail("there is no file to import");
    if (incoming.size() > kMaxImportedFiles) Fail("more files to import than the limit of {}", kMaxImportedFiles);
    return incoming;
}

// A map or a sheet names the files beside it, so then all must go to one folder. Empty if each can go with its kind.
std::string CommonFolderFor(const std::vector<std::string>& existing, const std::vector<Incoming>& incoming) {
    const auto firstOf = [&](std::string_view usual) {
        return std::ranges::find(incoming, usual, [](const Incoming& file) { return UsualFolderFor(file.path); });
    };
    if (firstOf("maps") != incoming.end()) return FolderForKind(existing, firstOf("maps")->path);
    const bool hasSheet = firstOf("data") != incoming.end() && firstOf("art") != incoming.end();
    return hasSheet ? FolderForKind(existing, firstOf("art")->path) : "";
}

// Whether a file that a map or a sheet names would have to take another name here, since a different file has its own.
bool DisplacesNamedFile(const Folder& files, const std::vector<Incoming>& incoming, const std::string& place) {
    std::vector<std::string> displaced;
    for (const Incoming& file : incoming) {
        const std::string path = PathIn(place, file.path);
        if (files.Exists(path) && files.Read(path) != ReadFile(file.source))
            displaced.push_back(project::NamePart(path));
    }
    return !displaced.empty() && std::ranges::any_of(incoming, [&](const Incoming& file) {
        if (!HasWord("maps data", UsualFolderFor(file.path))) return false;
        const std::string bytes = ReadFile(file.source);
        return std::ranges::any_of(displaced,
                                   [&](const std::string& name) { return bytes.find(name) != std::string::npos; });
    });
}

// Where files go that must stay as they lie to each other. A folder called `maps` does not become `maps/maps`.
std::string PlaceForSet(const Folder& files, const std::vector<Incoming>& incoming, const std::string& common,
                        const std::optional<std::string>& folder) {
    const bool bringsFolder =
        std::ranges::any_of(incoming, [&](const Incoming& file) { return file.path.starts_with(common + '/'); });
    std::string place = folder.value_or(bringsFolder ? "" : common);
    for (int number = 1; DisplacesNamedFile(files, incoming, place); number++)
        place = PathIn(folder.value_or(common), number == 1 ? "imported" : fmt::format("imported{}", number));
    return place;
}

} // namespace

std::vector<std::string> ImportFiles(EditedProject& project, const std::vector<std::string>& sources,
                                     const std::optional<std::string>& folder) {
    const Folder& files = project.Files();
    const std::vector<std::string> existing = files.List();
    const std::vector<Incoming> incoming = ListIncoming(sources);
    const std::string common = CommonFolderFor(existing, incoming);
    const std::optional<std::string> place = common.empty() ? folder : PlaceForSet(files, incoming, common, folder);
    std::map<std::string_view, std::string> foldersByKind;
    std::set<std::string> taken;
    std::vector<std::string> paths;
    FileHistory::Writes writes;
    size_t size = 0;
    for (const Incoming& file : incoming) {
        if (const std::string real = FollowLinks(file.source); project::IsAtOrUnder(real, files.Root())) {
            paths.push_back(NormalizePath(real.substr(files.Root().size() + 1)));
            continue;
        }
        std::string bytes = ReadFile(file.source);
        size += bytes.size();
        if (size > kMaxImportedBytes) Fail("more to import than the limit of {} MB", kMaxImportedBytes >> 20U);
        const auto [usual, isNew] = foldersByKind.try_emplace(UsualFolderFor(file.path));
        if (isNew) usual->second = FolderForKind(existing, file.path);
        // A folder called `art` does not become `art/art`.
        const bool namesItsFolder = !place && file.path.starts_with(usual->second + '/');
        const std::string wanted =
            NormalizePath(namesItsFolder ? file.path : PathIn(place.value_or(usual->second), file.path));
        project::RequireMovable(wanted);
        std::string path = wanted;
        for (int number = 2; taken.contains(path) || (files.Exists(path) && files.Read(path) != bytes); number++)
            path = WithNumber(wanted, false, number);
        taken.insert(path);
        paths.push_back(path);
        if (!files.Exists(path)) writes.push_back({path, std::move(bytes)});
    }
    if (writes.size() == 1) project.History().Add(fmt::format("Import {}", project::NamePart(writes[0].path)), writes);
    if (writes.size() > 1) project.History().Add(fmt::format("Import {} Files", writes.size()), writes);
    return paths;
}

std::string DuplicateFile(EditedProject& project, const std::string& path) {
    const Folder& files = project.Files();
    project::RequireMovable(path);
    const bool isFolder = project::IsFolderOf(files, path);
    std::string copy = path;
    for (int number = 2; files.Exists(copy) || project::IsFolderOf(files, copy); number++)
        copy = WithNumber(path, isFolder, number);
    const UnsavedFiles unsaved = project.Unsaved();
    FileHistory::Writes writes;
    for (const std::string& each : files.List()) {
        if (project::IsAtOrUnder(each, path))
            writes.push_back(
                {copy + each.substr(path.size()), unsaved.contains(each) ? unsaved.at(each) : files.Read(each)});
    }
    if (writes.empty()) throw Error(MissingFileMessage(files, path));
    project.History().Add(fmt::format("Duplicate {}", project::NamePart(path)), writes);
    return copy;
}

void TrashFile(EditedProject& project, const std::string& path) {
    const Folder& files = project.Files();
    if (path.empty() || path == kProjectFile) Fail("a project cannot do without '{}'", kProjectFile);
    if (!files.Exists(path) && !project::IsFolderOf(files, path)) throw Error(MissingFileMessage(files, path));
    for (EditedFile* file : std::vector(project.OpenFiles())) {
        if (project::IsAtOrUnder(file->Path(), path) && file->Modified()) file->Save();
    }
    PrepareTrash(files);
    project.History().Shelve(fmt::format("Delete {}", project::NamePart(path)),
                             {{path, PathIn(NewTrashShelf(files), path)}});
}

void RestoreFile(EditedProject& project, const TrashedFile& file) {
    project.History().Shelve(fmt::format("Restore {}", project::NamePart(file.path)), {{file.place, file.path}});
}

} // namespace pinion::editor
