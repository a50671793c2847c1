#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace pinion::cli {

struct Outline;

inline constexpr int kExitProblems = 1;
inline constexpr int kExitWrongCommandLine = 2;

/// A command and its arguments. It keeps CLI11, which is slow to compile, in one file.
/// A name that starts with `--` is an option, and any other a positional argument.
class Command {
public:
    explicit Command(CLI::App& app) : app_(&app) {}

    Command Add(const std::string& name, const std::string& summary, const std::string& example);
    void Flag(const std::string& name, bool& value, const std::string& help);
    void Text(const std::string& name, std::string& value, const std::string& help,
              const std::string& placeholder = "");
    void RequiredText(const std::string& name, std::string& value, const std::string& help,
                      const std::string& placeholder = "");
    void Texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// A whole number from 0 to `max`.
    void Count(const std::string& name, std::optional<int64_t>& value, int64_t max, const std::string& help);
    /// The optional `DIR`.
    void ProjectFolder(std::string& folder);
    /// What shell completion offers for an argument. Otherwise its placeholder decides: DIR, or FILE.
    void Choices(const std::string& name, std::function<std::vector<std::string>()> list);
    void Exclusive(const std::string& first, const std::string& second);
    /// To standard output.
    void PrintHelp() const;
    /// `run` gives the exit status. An Error that it throws is printed, and gives 1.
    void OnRun(std::function<int()> run);
    Outline Describe() const;

private:
    CLI::App* app_;
};

/// Thrown by a command whose arguments parse but make no sense.
struct WrongCommandLine {
    std::string message;
};

/// Reads arguments that came from elsewhere than the command line. Throws an Error if they are wrong.
void ParseArguments(const std::vector<std::string>& arguments, const std::function<void(Command)>& define);

struct ProgramHelp {
    std::string name = "pinion";
    std::string summary = "Pinion plays 2D games that are written in AngelScript and XML, while you edit them.";
    std::string example = "pinion new my-game --example platformer && pinion run my-game";
};

/// `define` adds the commands; one that it sets on the root runs when none is given.
int RunCommandLine(int argc, char** argv, void (*define)(Command root), const ProgramHelp& help = {});

} // namespace pinion::cli
