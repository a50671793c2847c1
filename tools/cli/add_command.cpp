#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/planned_writes.h"
#include "project/add.h"
#include "sim/engine.h"
#include "sim/migration/script_library.h"
#include "sim/open_project.h"

#include <filesystem>

namespace pinion::cli {
namespace {

struct AddOptions {
    std::string name;
    std::string folder;
};

int ListLibraryScripts() {
    const ScriptLibrary library;
    size_t width = 0;
    for (const LibraryScript& script : library.All()) width = std::max(width, script.name.size());
    for (const LibraryScript& script : library.All())
        PrintLine(fmt::format("{:{}}  {}", script.name, width, script.summary));
    return 0;
}

bool NamesAPack(const std::string& name) {
    std::error_code ignored;
    if (IsScriptFile(name)) return false;
    return name.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(name, ignored);
}

int AddToProject(const AddOptions& options) {
    return CarryOut(
        options.folder, false, "the project already has it", [&](const Folder& folder, Diagnostics& diagnostics) {
            if (!NamesAPack(options.name)) return project::PlanToAddScript(folder, options.name, diagnostics);
            const Engine engine(BindScriptApi);
            return project::PlanToAddPack(folder, engine.registry, project::ReadPack(options.name), diagnostics);
        });
}

} // namespace

void AddAddCommand(Command root) {
    const auto options = std::make_shared<AddOptions>();
    Command command =
        root.Add("add", "Copy a library script or a pack into the project", "pinion add Patroller my-game");
    command.Text("NAME", options->name, "A library script, or a pack's file; with none, the scripts are listed");
    command.Choices("NAME", [] {
        const ScriptLibrary library;
        std::vector<std::string> names;
        names.reserve(library.All().size());
        for (const LibraryScript& script : library.All()) names.push_back(script.name);
        return names;
    });
    command.ProjectFolder(options->folder);
    command.OnRun([options] { return options->name.empty() ? ListLibraryScripts() : AddToProject(*options); });
}

} // namespace pinion::cli
