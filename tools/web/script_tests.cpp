#include "web/script_tests.h"

#include "bindings/bindings.h"
#include "cli/console.h"
#include "sim/testing/test_suite.h"

namespace pinion {

bool RunScriptTests(const std::string& folder, bool determinism) {
    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    diagnostics.onReport = cli::PrintProblem;
    OpenProject project(engine, folder, diagnostics);
    if (!project.Compile(true)) Fail("no tests were run");
    int passed = 0;
    int failed = 0;
    for (const TestItem& item : ListTests(project, determinism)) {
        const TestResult result =
            RunTest(project, item, determinism ? Scrutiny::Determinism : Scrutiny::Once, cli::PrintLine);
        cli::PrintLine(fmt::format("{} {}", result.failure ? "FAIL" : "ok  ", item.name));
        if (result.failure) cli::PrintProblem(*result.failure);
        (result.failure ? failed : passed)++;
    }
    cli::PrintLine(fmt::format("{} passed, {} failed", passed, failed));
    return failed == 0 && !diagnostics.HasErrors();
}

} // namespace pinion
