#include "bindings/bindings.h"
#include "cli/check_folder.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "content/xml_reading.h"
#include "platform/picture.h"
#include "project/text_check.h"
#include "shaders/project_shaders.h"
#include "sim/check.h"
#include "sim/saves/save_folder.h"

namespace pinion::cli {
namespace {

struct CheckOptions {
    std::string folder;
    bool json = false;
};

std::string ProblemsAsJson(const std::vector<Diagnostic>& problems) {
    std::string json;
    for (const Diagnostic& problem : problems) {
        json += fmt::format(R"({}{{"file":{},"line":{},"column":{},"severity":"{}","code":{},"message":{}}})",
                            json.empty() ? "" : ",\n ", JsonString(problem.position.file.View()), problem.position.line,
                            problem.position.column, problem.severity == Severity::Error ? "error" : "warning",
                            JsonString(problem.code), JsonString(problem.message));
    }
    return '[' + json + ']';
}

int Check(const CheckOptions& options) {
    Diagnostics diagnostics;
    if (!options.json) diagnostics.onReport = PrintProblem;
    CheckFolder(options.folder, diagnostics);
    if (options.json) PrintLine(ProblemsAsJson(diagnostics.All()));
    return diagnostics.HasErrors() ? kExitProblems : 0;
}

} // namespace

void CheckFolder(const std::string& folder, Diagnostics& diagnostics) {
    const Engine engine(BindScriptApi);
    ReadOrReport(diagnostics, {}, [&] {
        OpenProject project(engine, folder, diagnostics);
        WarnOfSavesLeftBehind(project.project, diagnostics);
        CheckProject(project);
        project::CheckTexts(project);
        if (const std::string& icon = project.project.icon; !icon.empty())
            project.library.TryGet(icon, &LoadPicture, {Name(kProjectFile), 1, 1});
        shaders::CheckShaders(project, CheckMedia(project.library, diagnostics));
    });
}

void AddCheckCommand(Command root) {
    const auto options = std::make_shared<CheckOptions>();
    Command command = root.Add("check", "Compile every script, load every scene and prefab, and list the problems",
                               "pinion check my-game --json");
    command.ProjectFolder(options->folder);
    command.Flag("--json", options->json, "List them on standard output, as a JSON array");
    command.OnRun([options] { return Check(*options); });
}

} // namespace pinion::cli
