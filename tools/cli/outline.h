#pragma once

#include <string>
#include <vector>

namespace pinion::cli {

/// A command as it was defined, from which shell completion and the man page are made.
struct Outline {
    /// What a shell offers for a value.
    enum class Takes { Nothing, Text, File, Folder, Choice };
    struct Argument {
        /// `--flag`, or a positional argument's placeholder.
        std::string name;
        /// How its value is shown, such as FILE. Empty for a flag without one.
        std::string placeholder;
        std::string help;
        Takes takes = Takes::Nothing;
        std::vector<std::string> choices;
        bool required = false;
        bool repeats = false;
    };

    /// Calls `visit` with this command, and then with all those under it.
    template <class Visit> void Walk(const Visit& visit) const {
        visit(*this);
        for (const Outline& command : commands) command.Walk(visit);
    }

    std::string name;
    /// With the commands above it, as in `pinion scene set`.
    std::string path;
    std::string summary;
    std::string example;
    std::vector<Argument> flags;
    std::vector<Argument> positionals;
    std::vector<Outline> commands;
};

std::string BashCompletion(const Outline& root);
std::string ZshCompletion(const Outline& root);
std::string FishCompletion(const Outline& root);
/// In roff.
std::string ManPage(const Outline& root);

} // namespace pinion::cli
