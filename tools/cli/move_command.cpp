#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/planned_writes.h"
#include "content/project_layout.h"
#include "core/links.h"
#include "editor/model/files/edited_project.h"
#include "project/move_files.h"

#include <filesystem>

namespace pinion::cli {
namespace {

// From the project's root, for a path as the shell means it. Only the folders above it may be links.
std::string PathInProject(const Folder& files, const std::string& typed) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path whole = fs::absolute(typed, ignored);
    const fs::path real = (fs::path(FollowLinks(whole.parent_path().string())) / whole.filename()).lexically_normal();
    const std::string path = real.lexically_relative(files.Root()).generic_string();
    if (path.empty() || project::IsAtOrUnder(path, "..")) Fail("'{}' is outside the project's folder", typed);
    return typed.ends_with('/') ? path + '/' : path;
}

} // namespace

void AddMoveCommand(Command root) {
    struct Options {
        std::string from;
        std::string to;
        std::string folder;
        bool dryRun = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = root.Add("mv", "Move or rename a file or a folder, and mend all that names it",
                               "pinion mv prefabs/coin.xml prefabs/pickups/gem.xml");
    command.RequiredText("FROM", options->from, "The file or folder", "FILE");
    command.RequiredText("TO", options->to, "Its new path, or a folder to move it into", "FILE");
    command.Text("DIR", options->folder, "The project, from whose root FROM and TO then start", "DIR");
    command.Flag("--dry-run", options->dryRun, "List the files that would change, and write nothing");
    command.OnRun([options] {
        const Engine engine(BindScriptApi);
        const std::string folder =
            options->folder.empty() ? editor::FindProjectFolder(options->from).value_or(".") : options->folder;
        return CarryOut(folder, options->dryRun, "", [&](const Folder& files, Diagnostics& diagnostics) {
            RequireProjectFile(files);
            const auto inProject = [&](const std::string& typed) {
                const bool fromRoot = !options->folder.empty() && !std::filesystem::path(typed).is_absolute();
                return fromRoot ? typed : PathInProject(files, typed);
            };
            Library library(files, engine.registry, diagnostics);
            const std::string from = inProject(options->from);
            return project::PlanMoves(library, project::MovesFor(files, from, inProject(options->to)));
        });
    });
}

} // namespace pinion::cli
