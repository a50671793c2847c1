#include "cli/commands.h"
#include "cli/outline.h"
#include "core/text.h"

#include <cstdio>

namespace pinion::cli {

void AddShellCommands(Command root) {
    const auto shell = std::make_shared<std::string>();
    Command completion = root.Add("completion", "Print the script that completes these commands in a shell",
                                  "pinion completion bash > ~/.local/share/bash-completion/completions/pinion");
    completion.RequiredText("SHELL", *shell, "bash, zsh or fish");
    completion.Choices("SHELL", [] { return std::vector<std::string>{"bash", "zsh", "fish"}; });
    completion.OnRun([root, shell] {
        const auto write = *shell == "bash"   ? BashCompletion
                           : *shell == "zsh"  ? ZshCompletion
                           : *shell == "fish" ? FishCompletion
                                              : nullptr;
        if (write == nullptr)
            throw WrongCommandLine{"unknown shell '" + *shell + "'" + DidYouMean(*shell, {"bash", "zsh", "fish"})};
        std::fputs(write(root.Describe()).c_str(), stdout);
        return 0;
    });
    root.Add("man", "Print the man page", "pinion man | man -l -").OnRun([root] {
        std::fputs(ManPage(root.Describe()).c_str(), stdout);
        return 0;
    });
}

} // namespace pinion::cli
