#include "cli/planned_writes.h"

#include "cli/command_line.h"
#include "cli/console.h"
#include "content/xml_reading.h"

namespace pinion::cli {

int CarryOut(const std::string& folder, bool dryRun, std::string_view whenNothingToDo,
             FunctionRef<project::Plan(const Folder&, Diagnostics&)> makePlan) {
    const Folder files(folder);
    std::optional<project::Transaction> transaction;
    if (!dryRun) transaction.emplace(files);
    Diagnostics diagnostics;
    diagnostics.onReport = PrintProblem;
    project::Plan plan;
    ReadOrReport(diagnostics, {}, [&] { plan = makePlan(files, diagnostics); });
    if (diagnostics.HasErrors()) return kExitProblems;

    std::vector<std::string> lines = plan.notes;
    for (const project::Plan::Move& move : plan.moves)
        lines.push_back(fmt::format("{} {} to {}", dryRun ? "would move" : "moved", move.from, move.to));
    for (const project::Plan::Write& write : plan.writes) {
        const bool exists = files.Exists(plan.PathBefore(write.path));
        const char* verb = dryRun ? (exists ? "would change" : "would add") : (exists ? "changed" : "added");
        lines.push_back(fmt::format("{} {}", verb, write.path));
    }
    if (plan.Empty()) lines.emplace_back(whenNothingToDo);
    if (transaction) transaction->Commit(plan);
    for (const std::string& line : lines) PrintLine(line);
    return 0;
}

} // namespace pinion::cli
