#include "tools/program.h"

#include <gmock/gmock.h>

#include <sstream>

namespace pinion::test {
namespace {

using testing::HasSubstr;
using CommandWords = std::vector<std::string>;

CommandWords ListedCommands(const std::string& help) {
    CommandWords names;
    std::istringstream lines(help.substr(std::min(help.find("Subcommands:\n"), help.size())));
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.starts_with("  ") && line[2] != ' ') names.push_back(line.substr(2, line.find(' ', 2) - 2));
    }
    return names;
}

Outcome RunWithWord(CommandWords words, const std::string& last) {
    words.push_back(last);
    return RunPinion(words);
}

void ExpectSuggestion(const CommandWords& words, const std::string& mistyped, const std::string& meant) {
    const Outcome outcome = RunWithWord(words, mistyped);
    EXPECT_EQ(outcome.status, 2) << mistyped;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("'" + mistyped + "'; did you mean '" + meant + "'?"));
}

/// Gives how many commands it met.
int WalkCommands(const CommandWords& words, const std::string& path) {
    SCOPED_TRACE(path);
    const Outcome help = RunWithWord(words, "--help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Example:\n  " + path));
    ExpectSuggestion(words, "--hellp", "--help");
    int count = 1;
    for (const std::string& name : ListedCommands(help.out)) {
        ExpectSuggestion(words, name + name.back(), name);
        CommandWords deeper = words;
        deeper.push_back(name);
        count += WalkCommands(deeper, std::string(path).append(" ").append(name));
    }
    return count;
}

TEST(CommandLine, EveryCommandHasAnExampleAndCorrectsASlip) { EXPECT_GE(WalkCommands({}, "pinion"), 11); }

TEST(CommandLine, ASlipIsNamedBeforeAnythingThatFollowsFromIt) {
    ExpectSuggestion({"export"}, "--ot", "--out");
    ExpectSuggestion({"run"}, "--step=5", "--steps");
    ExpectSuggestion({"run"}, "-headless", "--headless");
    ExpectSuggestion({}, "help", "--help");
    ExpectSuggestion({}, "version", "--version");
    ExpectSuggestion({"run", "game"}, "headless", "--headless");
    ExpectSuggestion({"completion"}, "bsh", "bash");
    EXPECT_THAT(RunPinion({"exprot", "--help"}).err, HasSubstr("did you mean 'export'?"));
    EXPECT_THAT(RunPinion({"chek", "test"}).err, HasSubstr("did you mean 'check'?"));
    EXPECT_THAT(RunPinion({"run", "a", "b"}).err, HasSubstr("unexpected argument 'b'"));
}

TEST(CommandLine, SaysItsVersion) {
    const Outcome outcome = RunPinion({"--version"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::MatchesRegex("Pinion [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

} // namespace
} // namespace pinion::test
