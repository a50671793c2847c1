#include "cli/commands.h"
#include "cli/console.h"
#include "export/check_folder.h"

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
    shipping::CheckFolder(options.folder, diagnostics);
    if (options.json) PrintLine(ProblemsAsJson(diagnostics.All()));
    return diagnostics.HasErrors() ? kExitProblems : 0;
}

} // namespace

void AddCheckCommand(Command root) {
    const auto options = std::make_shared<CheckOptions>();
    Command command = root.Add("check", "Compile every script, load every scene and prefab, and list the problems",
                               "pinion check my-game --json");
    command.ProjectFolder(options->folder);
    command.Flag("--json", options->json, "List them on standard output, as a JSON array");
    command.OnRun([options] { return Check(*options); });
}

} // namespace pinion::cli
