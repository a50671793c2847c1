#include "api/api_files.h"
#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "core/links.h"

#include <filesystem>

namespace pinion::cli {
namespace {

namespace fs = std::filesystem;

struct ApiOptions {
    std::string project;
    std::string out;
    std::string pages;
    bool check = false;
};

std::vector<api::ApiFile> WantedApiFiles(const ApiOptions& options) {
    const Engine engine(BindScriptApi);
    if (options.pages.empty()) {
        std::vector<api::ApiFile> files = api::EditorFiles(engine);
        files.push_back(api::ReferenceFile(engine));
        return files;
    }
    std::vector<api::ApiFile> pages = api::FilledPages(engine, Folder(options.pages));
    if (pages.empty()) Fail("no page in '{}' has a line such as <!-- api: scripts -->", options.pages);
    return pages;
}

int WriteApi(const ApiOptions& options) {
    if (std::error_code error; !options.project.empty() && !fs::is_directory(options.project, error))
        Fail("there is no folder '{}'; only --out makes one", options.project);
    const fs::path folder = !options.pages.empty() ? options.pages
                            : !options.out.empty() ? options.out
                                                   : options.project;
    std::vector<api::ApiFile> stale;
    for (api::ApiFile& file : WantedApiFiles(options)) {
        file.path = folder / file.path;
        if (LeadsOutside(FollowLinks(fs::current_path() / folder), file.path))
            Fail("'{}' leads outside the folder through a link", file.path);
        std::error_code error;
        const bool exists = fs::exists(file.path, error);
        if (options.check && file.optional && !exists) continue;
        const std::string present = exists ? ReadFile(file.path) : "";
        if (options.pages.empty() && !present.empty() && !api::IsGenerated(present))
            Fail("'{}' was not written by pinion api; move it away, or choose another folder with --out", file.path);
        if (present != file.text) stale.push_back(std::move(file));
    }
    for (const api::ApiFile& file : stale) {
        if (options.check) {
            PrintProblem({Severity::Error, {Name(file.path)}, "it is out of date; run this again without --check"});
        } else {
            WriteFileAtomically(file.path, file.text);
            PrintLine("wrote " + file.path);
        }
    }
    if (stale.empty()) PrintLine("everything is up to date");
    return options.check && !stale.empty() ? kExitProblems : 0;
}

} // namespace

void AddApiCommand(Command root) {
    const auto options = std::make_shared<ApiOptions>();
    Command command =
        root.Add("api", "Write the API reference, as.predefined and the XML schema", "pinion api my-game");
    command.Text("DIR", options->project, "The project to write them in; by default the current folder");
    command.Text("--out", options->out, "Any other folder, which is made if need be", "DIR");
    command.Text("--pages", options->pages, "Instead, fill the marked sections of the Markdown pages there", "DIR");
    command.Flag("--check", options->check, "Write nothing, and exit with 1 if a file is out of date");
    command.Exclusive("DIR", "--out");
    command.Exclusive("DIR", "--pages");
    command.Exclusive("--out", "--pages");
    command.OnRun([options] { return WriteApi(*options); });
}

} // namespace pinion::cli
