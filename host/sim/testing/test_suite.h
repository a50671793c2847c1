#pragma once

#include "sim/testing/test_driver.h"

namespace pinion {

/// One thing that `pinion test` runs.
struct TestItem {
    enum class Form { Script, Replay, Scene, Input };

    Form form = Form::Script;
    /// A function's name, or a file's path.
    std::string name;
    SourcePosition position;
};

struct TestResult {
    TestItem item;
    std::optional<Diagnostic> failure;
    /// What it printed.
    std::string output;
    double seconds = 0;
};

/// How often a test is run. The later two compare its runs, some of which are taken back and played again: at a few
/// frames, or at all.
enum class Scrutiny { Once, Determinism, Rollback };

/// An input file that names a goal has this long after its last line to reach it.
inline constexpr float kSecondsAfterInput = 10;

/// The [Test] functions, and the replays and input files with a goal in tests/; for a check of determinism, every
/// scene too.
/// The project must have been compiled with its tests.
std::vector<TestItem> ListTests(OpenProject& project, bool determinism);

/// In a fresh world, with saves and settings of its own. Its errors are in the result, and not reported.
/// `readMedia` stands in for the window: it reads the pictures and sounds that the game is showing and playing.
TestResult RunTest(OpenProject& project, const TestItem& item, Scrutiny scrutiny,
                   const std::function<void(std::string_view)>& print = {}, const FrameWatcher& readMedia = {});

/// A JUnit XML report.
std::string JUnitReport(std::string_view suiteName, const std::vector<TestResult>& results);

} // namespace pinion
