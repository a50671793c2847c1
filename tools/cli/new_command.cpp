#include "cli/commands.h"
#include "cli/console.h"
#include "project/new_project.h"
#include "project/shell_word.h"

namespace pinion::cli {

void AddNewCommand(Command root) {
    struct Options {
        std::string folder;
        std::string example;
    };
    const auto options = std::make_shared<Options>();
    Command command = root.Add("new", "Make a project", "pinion new my-game --example platformer");
    command.RequiredText("DIR", options->folder, "A new or an empty folder");
    command.Text("--example", options->example, "Start from a copy of this sample game", "NAME");
    command.Choices("--example", project::ExampleNames);
    command.OnRun([options] {
        if (options->folder.empty()) throw WrongCommandLine{"DIR cannot be empty"};
        project::MakeProject(options->folder, options->example);
        PrintLine(
            fmt::format("made {}; play it with: pinion run {}", options->folder, project::ShellWord(options->folder)));
        return 0;
    });
}

} // namespace pinion::cli
