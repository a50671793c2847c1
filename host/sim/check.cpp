#include "sim/check.h"

#include "anim/register.h"
#include "content/file_hints.h"
#include "content/migration/steps.h"
#include "content/xml_reading.h"
#include "sim/data_check.h"
#include "sim/game.h"
#include "sim/path_check.h"
#include "view/sound/sound_bank.h"
#include "view/ui/binding.h"
#include "world/instantiate.h"

namespace pinion {
namespace {

bool HasItsOwnReader(std::string_view path) {
    return path == kProjectFile || path == migration::kStepsFile || path == kAudioFile;
}

} // namespace

void CheckDocument(OpenProject& project, const std::string& path, DocumentKind kind) {
    const std::shared_ptr<const Prefab> document =
        kind == DocumentKind::Scene ? project.library.GetScene(path) : project.library.GetPrefab(path);
    if (project.Current() == nullptr) {
        // With no scripts to try, all that does not depend on them can still be checked.
        World world(project.engine.registry, project.project.Settings());
        world.diagnostics.onReport = [&](const Diagnostic& problem) { project.diagnostics.Report(problem); };
        world.Provide<Library>(&project.library);
        world.Provide<PrefabSource>(&project.library);
        Instantiate(world, *document, {.detached = true});
    } else if (Game game(project, {.scene = path}); kind == DocumentKind::Scene) {
        if (game.Start()) CheckBindings(game.world);
    } else {
        Instantiate(game.world, *document, {.detached = true});
    }
}

std::vector<std::string> ListDocuments(const OpenProject& project, DocumentKind kind) {
    std::vector<std::string> paths = project.library.Files().List(".xml");
    std::erase_if(paths, [&](const std::string& path) {
        bool matches = false;
        ReadOrReport(project.diagnostics, {Name(path)}, [&] { matches = project.library.KindOf(path) == kind; });
        return !matches;
    });
    return paths;
}

std::shared_ptr<script::Program> CheckScripts(OpenProject& project) {
    const std::vector<std::string> scripts = project.library.Files().List(".as");
    // The game's own scripts must compile without the tests.
    if (!project.Compile(false)) return nullptr;
    std::shared_ptr<script::Program> program = project.Current()->program;
    if (std::any_of(scripts.begin(), scripts.end(), script::IsTestFile)) project.Compile(true);
    return program;
}

void CheckContent(OpenProject& project) {
    const FewFileHints hints;
    // One that is missing was reported with project.xml.
    if (const std::string& start = project.project.start; !start.empty())
        ReadOrReport(project.diagnostics, {Name(kProjectFile)}, [&] { project.library.GetScene(start); });
    for (const std::string& path : ListDocuments(project, DocumentKind::Other)) {
        ReadOrReport(project.diagnostics, {Name(path)}, [&] {
            if (!CheckAnimationFile(project.library, path) && !HasItsOwnReader(path))
                CheckDataFile(project.library, path, project.diagnostics);
        });
    }
    for (const std::string& path : project.library.Files().List(".json"))
        CheckDataFile(project.library, path, project.diagnostics);
    for (const DocumentKind kind : {DocumentKind::Prefab, DocumentKind::Scene}) {
        for (const std::string& path : ListDocuments(project, kind)) {
            ReadOrReport(project.diagnostics, {Name(path)}, [&] { CheckDocument(project, path, kind); });
        }
    }
}

void CheckProject(OpenProject& project) {
    const bool compiled = CheckScripts(project) != nullptr;
    CheckContent(project);
    if (compiled) CheckScriptPaths(project);
}

} // namespace pinion
