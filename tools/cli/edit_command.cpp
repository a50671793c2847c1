#include "bindings/bindings.h"
#include "cli/commands.h"
#include "editor/editor_window.h"
#include "platform/display.h"
#include "sim/engine.h"

namespace pinion::cli {
namespace {

int Edit(const std::optional<std::string>& path) {
    const Engine engine(BindScriptApi);
    editor::RunEditor(engine, path);
    return 0;
}

} // namespace

void AddEditCommand(Command root) {
    const auto path = std::make_shared<std::string>(".");
    Command command = root.Add("edit", "Open a project in the editor", "pinion edit my-game");
    command.Text("DIR", *path, "The project's folder, or a scene or prefab in it; by default the current folder");
    command.OnRun([path] { return Edit(*path); });
    root.OnRun([root] {
        if (HasDisplay()) return Edit({});
        root.PrintHelp();
        return 0;
    });
}

} // namespace pinion::cli
