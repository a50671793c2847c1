#include "export/game_files.h"

#include "content/project.h"
#include "content/xml_editor.h"
#include "core/export_marker.h"
#include "core/text.h"
#include "export/archives.h"
#include "script/compile.h"
#include "sim/open_project.h"

namespace pinion::shipping {
namespace {

bool BelongsToTheGame(const Folder& project, const std::string& path) {
    const std::filesystem::path name = ToLower(path.substr(path.rfind('/') + 1));
    return !script::IsTestFile(path) && !HasWord("as.predefined pinion-api.md thumbs.db desktop.ini", name.string()) &&
           !HasWord(".xsd .orig .rej .tiled-project .tiled-session .code-workspace", name.extension().string()) &&
           !IsExportedArchive(project.FullPath(path));
}

// A folder that a link also leads to is listed once, but the game may name its files either way.
std::vector<std::string> PathsThroughLinks(const Folder& project) {
    namespace fs = std::filesystem;
    const std::string root = project.Root() + '/';
    std::vector<std::string> paths;
    for (fs::recursive_directory_iterator it(root, fs::directory_options::skip_permission_denied), end; it != end;
         ++it) {
        std::error_code error;
        if (!it->is_directory(error)) continue;
        const std::string link = it->path().string().substr(root.size());
        if (IsScratchFile(link) || fs::exists(it->path() / kExportMarker, error)) {
            it.disable_recursion_pending();
        } else if (it->is_symlink() && fs::canonical(it->path()).string().starts_with(root)) {
            for (const std::string& path : Folder(it->path()).List()) {
                // Scripts are never named, and would be compiled twice.
                if (!IsScriptFile(path)) paths.push_back(fmt::format("{}/{}", link, path));
            }
        }
    }
    return paths;
}

// A project with no Name has its folder's, which is the window's title and tells where its saved games are.
std::string NamedProjectFile(const Folder& project) {
    const XmlDocument document(project.Read(kProjectFile), Name(kProjectFile));
    if (!Trim(document.Root().Value("Name")).empty()) return document.Bytes();
    XmlEditor editor(document);
    editor.SetAttribute(document.Root(), "Name", std::filesystem::path(project.Root()).filename().string());
    return editor.Apply().Bytes();
}

} // namespace

Contents GameFiles(const Folder& project) {
    Contents contents;
    for (const std::vector<std::string>& paths : {project.List(), PathsThroughLinks(project)}) {
        for (const std::string& path : paths) {
            if (BelongsToTheGame(project, path)) contents["game/" + path] = {project.FullPath(path)};
        }
    }
    contents[fmt::format("game/{}", kProjectFile)] = {.bytes = NamedProjectFile(project)};
    return contents;
}

} // namespace pinion::shipping
