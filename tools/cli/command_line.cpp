#include "cli/command_line.h"

#include "cli/console.h"
#include "core/parse.h"
#include "core/text.h"

#include <CLI/CLI.hpp>

namespace pinion::cli {
namespace {

std::map<const CLI::App*, std::function<int()>>& Actions() {
    static std::map<const CLI::App*, std::function<int()>> actions;
    return actions;
}

const CLI::App& ChosenCommand(const CLI::App& app) {
    return app.get_subcommands().empty() ? app : ChosenCommand(*app.get_subcommands().front());
}

std::string UnexpectedArgument(const CLI::App& command, const std::string& argument) {
    std::vector<std::string> names;
    const bool isOption = argument.starts_with('-');
    for (const CLI::Option* option : command.get_options()) {
        if (isOption && option->nonpositional()) names.push_back(option->get_name());
    }
    for (const CLI::App* sub : command.get_subcommands({})) {
        if (!isOption) names.push_back(sub->get_name());
    }
    const char* what = isOption ? "unknown option" : names.empty() ? "unexpected argument" : "unknown command";
    return fmt::format("{} '{}'{}", what, argument,
                       DidYouMean(argument.substr(0, argument.find('=')), {names.begin(), names.end()}));
}

int Complain(const CLI::App& command, const std::string& message) {
    std::string name;
    for (const CLI::App* app = &command; app != nullptr; app = app->get_parent()) name.insert(0, app->get_name() + ' ');
    PrintProblem({Severity::Error, {}, message, {}, {fmt::format("see '{}--help'", name)}});
    return kExitWrongCommandLine;
}

} // namespace

Command Command::Add(const std::string& name, const std::string& summary, const std::string& example) {
    CLI::App* command = app_->add_subcommand(name, summary);
    command->footer("Example:\n  " + example);
    app_->require_subcommand(0, 1);
    return Command(*command);
}

void Command::Flag(const std::string& name, bool& value, const std::string& help) { app_->add_flag(name, value, help); }

void Command::Text(const std::string& name, std::string& value, const std::string& help,
                   const std::string& placeholder) {
    app_->add_option(name, value, help)->type_name(placeholder);
}

void Command::RequiredText(const std::string& name, std::string& value, const std::string& help,
                           const std::string& placeholder) {
    app_->add_option(name, value, help)->type_name(placeholder)->required();
}

void Command::Texts(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help)->type_name("");
}

void Command::Count(const std::string& name, std::optional<int64_t>& value, int64_t max, const std::string& help) {
    const auto store = [name, max, &value](const std::string& text) {
        try {
            value = ParseInteger(text, 0, max);
        } catch (const Error& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    app_->add_option_function<std::string>(name, store, help)->type_name("N");
}

void Command::ProjectFolder(std::string& folder) {
    folder = ".";
    Text("DIR", folder, "The project's folder; by default the current one");
}

void Command::Exclusive(const std::string& first, const std::string& second) {
    app_->get_option(first)->excludes(second);
}

void ParseArguments(const std::vector<std::string>& arguments, const std::function<void(Command)>& define) {
    CLI::App app;
    app.set_help_flag();
    define(Command(app));
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> unexpected = app.remaining(true);
        Fail("{}", unexpected.empty() ? error.what() : UnexpectedArgument(app, unexpected.front()));
    }
}

void Command::PrintHelp() const { std::fputs(app_->help().c_str(), stdout); }

void Command::OnRun(std::function<int()> run) { Actions()[app_] = std::move(run); }

namespace {

int ParseAndRun(int argc, char** argv, void (*define)(Command root)) {
    CLI::App app("Pinion plays 2D games that are written in AngelScript and XML, while you edit them.", "pinion");
    app.set_version_flag("--version", "Pinion " PINION_VERSION);
    app.footer("Example:\n  pinion run samples/platformer");
    define(Command(app));
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> unexpected = app.remaining(true);
        return Complain(ChosenCommand(app),
                        unexpected.empty() ? error.what() : UnexpectedArgument(ChosenCommand(app), unexpected.front()));
    }
    const CLI::App& command = ChosenCommand(app);
    if (!Actions().contains(&command)) {
        std::fputs(app.help().c_str(), stdout);
        return &command == &app ? 0 : kExitWrongCommandLine;
    }
    try {
        return Actions()[&command]();
    } catch (const WrongCommandLine& wrong) {
        return Complain(command, wrong.message);
    } catch (const Error& error) {
        PrintProblem({Severity::Error, error.Position(), error.what()});
    } catch (const std::bad_alloc&) {
        PrintProblem({Severity::Error, {}, "out of memory"});
    } catch (const std::system_error& error) {
        PrintProblem({Severity::Error, {}, error.what()});
    }
    return kExitProblems;
}

} // namespace

int RunCommandLine(int argc, char** argv, void (*define)(Command root)) {
    GuardStandardStreams();
    const int status = ParseAndRun(argc, argv, define);
    return FinishOutput() || status != 0 ? status : kExitProblems;
}

} // namespace pinion::cli
