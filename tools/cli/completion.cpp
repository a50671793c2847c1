#include "cli/outline.h"

#include <fmt/format.h>

#include <algorithm>

namespace pinion::cli {
namespace {

using Takes = Outline::Takes;

std::string Backslashed(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) escaped += '\\';
        escaped += c == '\n' ? ' ' : c;
    }
    return escaped;
}

std::string DoubleQuoted(std::string_view text) { return fmt::format("\"{}\"", Backslashed(text, "\"\\$`")); }
std::string FishQuoted(std::string_view text) { return fmt::format("'{}'", Backslashed(text, "'\\")); }

template <class Named> std::string JoinedNames(const std::vector<Named>& all) {
    std::string names;
    for (const Named& each : all) names.append(names.empty() ? "" : " ").append(each.name);
    return names;
}

constexpr std::string_view kBashDriver = R"bash(
_pinion() {
    local word=${COMP_WORDS[COMP_CWORD]} path=pinion position=1 flag='' takes i
    for ((i = 1; i < COMP_CWORD; i++)); do
        if [[ -n $flag ]]; then
            [[ ${COMP_WORDS[i]} == = ]] || flag=''
        elif [[ ${COMP_WORDS[i]} == -* ]]; then
            _pinion_takes "$path ${COMP_WORDS[i]}"
            [[ -z $takes ]] || flag=${COMP_WORDS[i]}
        else
            _pinion_takes "$path $position"
            if [[ $takes == command* ]]; then path+=" ${COMP_WORDS[i]}"; else ((position++)); fi
        fi
    done
    [[ $word != = ]] || word=''
    if [[ -z $flag && $word == -* ]]; then _pinion_takes "$path -"; else _pinion_takes "$path ${flag:-$position}"; fi
    COMPREPLY=()
    case $takes in
    file | directory)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -A "$takes" -- "$word")
        ;;
    *' '*) mapfile -t COMPREPLY < <(compgen -W "${takes#* }" -- "$word") ;;
    esac
}
complete -F _pinion pinion
)bash";

std::string BashOffer(const Outline::Argument& argument) {
    if (argument.takes == Takes::Choice) return fmt::format("word {}", fmt::join(argument.choices, " "));
    return argument.takes == Takes::File ? "file" : argument.takes == Takes::Folder ? "directory" : "text";
}

std::string ZshOffer(const Outline::Argument& argument) {
    if (argument.takes == Takes::Choice) return fmt::format("({})", fmt::join(argument.choices, " "));
    return argument.takes == Takes::File ? "_files" : argument.takes == Takes::Folder ? "_files -/" : " ";
}

std::string FishOffer(const Outline::Argument& argument) {
    if (argument.takes == Takes::Choice) return fmt::format(" -a '{}'", fmt::join(argument.choices, " "));
    return argument.takes == Takes::File     ? " -F"
           : argument.takes == Takes::Folder ? " -a '(__fish_complete_directories)'"
                                             : "";
}

std::string ZshFunctionName(const Outline& command) {
    std::string name = '_' + command.path;
    std::replace(name.begin(), name.end(), ' ', '_');
    return name;
}

std::string ZshFunction(const Outline& command) {
    std::vector<std::string> specs;
    specs.reserve(command.flags.size() + command.positionals.size());
    for (const Outline::Argument& flag : command.flags) {
        const bool bare = flag.takes == Takes::Nothing;
        specs.push_back(
            DoubleQuoted(fmt::format("{}{}[{}]{}", flag.name, bare ? "" : "=", Backslashed(flag.help, "[]:"),
                                     bare ? "" : fmt::format(":{}:{}", flag.placeholder, ZshOffer(flag)))));
    }
    for (const Outline::Argument& each : command.positionals)
        specs.push_back(DoubleQuoted(fmt::format("{}:{}:{}", each.repeats ? "*" : "", each.name, ZshOffer(each))));
    const std::string name = ZshFunctionName(command);
    const std::string arguments = fmt::format("    _arguments {}", fmt::join(specs, " \\\n        "));
    if (command.commands.empty()) return fmt::format("{}() {{\n{}\n}}\n", name, arguments);

    std::string commands;
    for (const Outline& each : command.commands)
        commands += fmt::format("        {}\n", DoubleQuoted(fmt::format("{}:{}", each.name, each.summary)));
    return fmt::format(R"zsh({0}() {{
    local context state state_descr line
    local -A opt_args
    local -a choices=(
{1}    )
{2} ':command:->command' '*:: :->rest' && return
    case $state in
    command) _describe command choices ;;
    rest) (( $+functions[{0}_$words[1]] )) && {0}_$words[1] ;;
    esac
}}
)zsh",
                       name, commands, arguments);
}

} // namespace

std::string BashCompletion(const Outline& root) {
    std::string script = "# What follows a flag, stands at a position, or starts with a dash.\n"
                         "_pinion_takes() {\n    case $1 in\n";
    root.Walk([&](const Outline& command) {
        const auto add = [&](const auto& place, const std::string& offer) {
            script += fmt::format("    '{} {}') takes={} ;;\n", command.path, place, DoubleQuoted(offer));
        };
        add('-', "word " + JoinedNames(command.flags));
        if (!command.commands.empty()) add(1, "command " + JoinedNames(command.commands));
        for (size_t i = 0; i < command.positionals.size(); i++) add(i + 1, BashOffer(command.positionals[i]));
        for (const Outline::Argument& flag : command.flags) {
            if (flag.takes != Takes::Nothing) add(flag.name, BashOffer(flag));
        }
    });
    return script.append("    *) takes='' ;;\n    esac\n}\n").append(kBashDriver);
}

std::string ZshCompletion(const Outline& root) {
    std::string script = "#compdef pinion\n";
    root.Walk([&](const Outline& command) { script += '\n' + ZshFunction(command); });
    return script + "\nif [[ $funcstack[1] == _pinion ]]; then _pinion \"$@\"; else compdef _pinion pinion; fi\n";
}

std::string FishCompletion(const Outline& root) {
    std::string script = R"fish(# Whether the words so far, after the program's name, match a pattern.
function __pinion_after
    set -l words (commandline -opc)
    set words[1] pinion
    string match -q -- $argv[1] "$words "
end

complete -c pinion -f
)fish";
    root.Walk([&](const Outline& command) {
        const std::string when = fmt::format(R"(complete -c pinion -n '__pinion_after "{} {}"')", command.path,
                                             command.commands.empty() ? "*" : "");
        for (const Outline& each : command.commands)
            script += fmt::format("{} -a {} -d {}\n", when, each.name, FishQuoted(each.summary));
        for (const Outline::Argument& each : command.positionals) {
            if (each.takes != Takes::Text) script += fmt::format("{}{}\n", when, FishOffer(each));
        }
        for (const Outline::Argument& flag : command.flags) {
            const char* value = flag.takes == Takes::Nothing ? "" : flag.takes == Takes::File ? " -r" : " -x";
            script += fmt::format("{} -l {}{}{} -d {}\n", when, flag.name.substr(2), value, FishOffer(flag),
                                  FishQuoted(flag.help));
        }
    });
    return script;
}

} // namespace pinion::cli
