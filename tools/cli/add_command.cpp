#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/planned_writes.h"
#include "project/add.h"
#include "project/library_effects.h"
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

// The scripts and then the effects, each with its summary.
std::vector<std::pair<std::string, std::string>> LibraryContents() {
    const ScriptLibrary library;
    const std::vector<project::LibraryEffect> effects = project::ListLibraryEffects();
    std::vector<std::pair<std::string, std::string>> all;
    all.reserve(library.All().size() + effects.size());
    for (const LibraryScript& script : library.All()) all.emplace_back(script.name, script.summary);
    for (const project::LibraryEffect& effect : effects) all.emplace_back(effect.name, effect.summary);
    return all;
}

int ListLibraryScripts() {
    const auto all = LibraryContents();
    size_t width = 0;
    for (const auto& each : all) width = std::max(width, each.first.size());
    for (const auto& [name, summary] : all) PrintLine(fmt::format("{:{}}  {}", name, width, summary));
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
        root.Add("add", "Copy a library script, an effect or a pack into the project", "pinion add Patroller my-game");
    command.Text("NAME", options->name,
                 "A library script or effect, or a pack's file; with none, the library is listed");
    command.Choices("NAME", [] {
        const auto all = LibraryContents();
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const auto& each : all) names.push_back(each.first);
        return names;
    });
    command.ProjectFolder(options->folder);
    command.OnRun([options] { return options->name.empty() ? ListLibraryScripts() : AddToProject(*options); });
}

} // namespace pinion::cli
