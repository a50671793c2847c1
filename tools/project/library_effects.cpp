#include "project/library_effects.h"

#include "content/media_kind.h"
#include "content/project.h"
#include "content/xml_editor.h"
#include "core/text.h"
#include "sim/migration/bundled.h"

#include <algorithm>
#include <filesystem>

namespace pinion::project {
namespace {

std::string PrefabOfEffect(std::string_view kind, std::string_view name) {
    return fmt::format("{0}/{1}/{1}.xml", kind, name);
}

} // namespace

std::vector<LibraryEffect> ListLibraryEffects() {
    const Folder library = BundledFolder("stdlib-scripts");
    std::vector<LibraryEffect> effects;
    for (const std::string& path : library.List(".xml")) {
        std::string name = std::filesystem::path(path).stem().string();
        std::string kind = path.substr(0, path.find('/'));
        if (!HasWord("effects menus", kind) || path != PrefabOfEffect(kind, name)) continue;
        const std::string text = library.ReadText(path);
        const std::string_view comment = std::string_view(text).substr(std::min(text.find("<!--") + 4, text.size()));
        effects.push_back({std::move(name),
                           std::string(Trim(comment.substr(0, std::min(comment.find('\n'), comment.find("-->"))))),
                           std::move(kind)});
    }
    return effects;
}

Plan PlanToAddEffect(const Folder& folder, const LibraryEffect& effect, Diagnostics& diagnostics) {
    const Project project = LoadProject(folder, diagnostics);
    const Folder library = BundledFolder("stdlib-scripts");
    const std::string prefab = PrefabOfEffect(effect.kind, effect.name);
    Plan plan;
    for (const std::string& path : library.List()) {
        if (!path.starts_with(fmt::format("{}/{}/", effect.kind, effect.name))) continue;
        // A text is the same whatever its line ends have become.
        const auto contentIn = [&](const Folder& files) {
            return MediaKindOf(path) == AssetKind::None ? files.ReadText(path) : files.Read(path);
        };
        if (folder.Exists(path) && contentIn(folder) != contentIn(library))
            Fail("'{}' is already here and is different, so nothing was added; move or remove it to get a fresh copy",
                 path);
        if (!folder.Exists(path)) plan.writes.push_back({path, contentIn(library)});
    }
    if (std::ranges::count(LoadProject(library, diagnostics).persistent, prefab) == 0) {
        if (!plan.writes.empty()) plan.notes.push_back(fmt::format("put <Node Prefab=\"{}\"/> in a scene", prefab));
    } else if (std::ranges::count(project.persistent, prefab) == 0) {
        const XmlDocument document(folder.Read(kProjectFile), Name(kProjectFile));
        XmlEditor editor(document);
        editor.SetAttribute(document.Root(), "Persistent",
                            Trim(fmt::format("{} {}", Trim(document.Root().Value("Persistent")), prefab)));
        plan.Add(folder, std::string(kProjectFile), editor.Apply().Bytes());
    }
    return plan;
}

} // namespace pinion::project
