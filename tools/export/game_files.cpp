#include "export/game_files.h"

#include "content/migration/steps.h"
#include "content/xml_editor.h"
#include "core/text.h"
#include "sim/migration/bundled.h"
#include "text/font.h"

namespace pinion::shipping {
namespace {

// A project with no Name has its folder's, which is the window's title and tells where its saved games are.
std::string NamedProjectFile(const Folder& project) {
    const XmlDocument document(project.Read(kProjectFile), Name(kProjectFile));
    if (!Trim(document.Root().Value("Name")).empty()) return document.Bytes();
    XmlEditor editor(document);
    editor.SetAttribute(document.Root(), "Name", std::filesystem::path(project.Root()).filename().string());
    return editor.Apply().Bytes();
}

} // namespace

Contents GameFiles(const Folder& project, const project::ShippedFiles& files) {
    Contents contents;
    for (const std::string& path : files.taken) contents["game/" + path] = {project.FullPath(path)};
    contents[fmt::format("game/{}", kProjectFile)] = {.bytes = NamedProjectFile(project)};
    return contents;
}

Contents SharedFiles(const Folder& project, const std::string& folder) {
    Contents contents;
    for (const BuiltInFont font : {BuiltInFont::Regular, BuiltInFont::Monospace}) {
        const std::filesystem::path file = FindBuiltInFont(font);
        contents[folder + "fonts/" + file.filename().string()] = {file};
    }
    // Content is migrated as it is read, and a step may put a library script in a component's place.
    if (project.Exists(migration::kStepsFile)) {
        const Folder scripts = BundledFolder("stdlib-scripts");
        for (const std::string& path : scripts.List()) {
            if (path.find('/') == std::string::npos && (path.ends_with(".as") || path == kProjectFile))
                contents[fmt::format("{}stdlib-scripts/{}", folder, path)] = {scripts.FullPath(path)};
        }
    }
    return contents;
}

std::vector<std::string> ListLeftOut(const project::ShippedFiles& files) {
    constexpr ptrdiff_t kMostListedOfAFolder = 20;
    std::vector<std::string> lines;
    for (auto file = files.leftOut.begin(); file != files.leftOut.end();) {
        const std::string folder = file->first.substr(0, file->first.find('/') + 1);
        const auto isInside = [&](const std::string& other) { return !folder.empty() && other.starts_with(folder); };
        const auto end =
            std::find_if(file, files.leftOut.end(), [&](const auto& each) { return !isInside(each.first); });
        const auto taken = files.taken.lower_bound(folder);
        if (std::distance(file, end) > kMostListedOfAFolder && (taken == files.taken.end() || !isInside(*taken))) {
            lines.push_back(fmt::format("left out {}: all {} files", folder, std::distance(file, end)));
            file = end;
            continue;
        }
        do {
            lines.push_back(fmt::format("left out {}: {}", file->first, project::ReasonFor(file->second)));
        } while (++file != files.leftOut.end() && isInside(file->first));
    }
    return lines;
}

} // namespace pinion::shipping
