#include "cli/outline.h"

#include <fmt/format.h>

namespace pinion::cli {
namespace {

constexpr std::string_view kManPageEnd = R"(.SH EXIT STATUS
.TP
.B 0
All went well.
.TP
.B 1
The project has errors, a test failed, a script threw, or a replay differed.
.TP
.B 2
The command line is wrong.
.PP
A game may end with any other status.
.SH ENVIRONMENT
.TP
.B DISPLAY
The X server on which windows open.
.TP
.B XDG_DATA_HOME
Saved games and settings go in its folder
.IR pinion .
.SH FILES
Under the folder that Pinion is installed in:
.TP
.I share/pinion/docs
The manual.
.TP
.I share/pinion/samples
Complete games.
.TP
.I share/pinion/scenes
The guide: a project with one scene for each component.
)";

std::string Roff(std::string_view text) {
    // Otherwise a line that starts with a dot would be a request.
    std::string escaped = "\\&";
    for (const char c : text) {
        switch (c) {
        case '\\': escaped += "\\e"; break;
        case '-': escaped += "\\-"; break;
        case '\'': escaped += "\\(aq"; break;
        case '`': escaped += "\\(ga"; break;
        case '\n': escaped += "\n\\&"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

std::string WithPlaceholder(const Outline::Argument& flag) {
    return flag.placeholder.empty() ? flag.name : fmt::format("{} {}", flag.name, flag.placeholder);
}

std::string Synopsis(const Outline& command) {
    std::string line = command.path + (command.commands.empty() ? "" : " COMMAND");
    for (const Outline::Argument& each : command.positionals) {
        const std::string name = each.name + (each.repeats ? " ..." : "");
        line += each.required ? ' ' + name : fmt::format(" [{}]", name);
    }
    for (const Outline::Argument& flag : command.flags) {
        if (flag.required) line += ' ' + WithPlaceholder(flag);
    }
    return Roff(line);
}

std::string ManSection(const Outline& command, bool isRoot) {
    std::string text = Roff(command.summary) + (command.summary.ends_with('.') ? "\n" : ".\n");
    const auto add = [&](const std::string& name, const std::string& help) {
        text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", Roff(name), Roff(help));
    };
    for (const Outline::Argument& each : command.positionals) add(each.name, each.help);
    for (const Outline::Argument& flag : command.flags) {
        if (isRoot || flag.name != "--help") add(WithPlaceholder(flag), flag.help);
    }
    return text + fmt::format(".PP\nExample:\n.RS\n.na\n.nh\n{}\n.hy\n.ad\n.RE\n", Roff(command.example));
}

} // namespace

std::string ManPage(const Outline& root) {
    std::string page = fmt::format(".TH PINION 1 \"\" \"Pinion {}\" \"User Commands\"\n"
                                   ".SH NAME\npinion \\- make, play and ship 2D games\n"
                                   ".SH SYNOPSIS\n{}\n.SH DESCRIPTION\n{}.SH COMMANDS\n",
                                   PINION_VERSION, Synopsis(root), ManSection(root, true));
    root.Walk([&](const Outline& command) {
        if (&command != &root) page += fmt::format(".SS {}\n{}", Synopsis(command), ManSection(command, false));
    });
    return page.append(kManPageEnd);
}

} // namespace pinion::cli
