#pragma once

#include "explore/archive.h"
#include "explore/findings.h"
#include "explore/plan.h"

namespace pinion::explore {

struct Win {
    Route route;
    /// Before it was shortened.
    int firstLength = 0;
    /// Of exploring, until the goal was first reached.
    int64_t steps = 0;
    double seconds = 0;
};

struct Outcome {
    std::optional<Win> win;
    /// The file of `--out` reaches the goal as it is.
    bool outStands = false;
    int64_t steps = 0;
    double seconds = 0;
    bool stopped = false;
    Archive::Summary summary;
    std::vector<std::pair<SceneCoverage, Trail>> coverage;
};

Finding FindingOf(const MissedLandmark& missed, Catalogue& catalogue);

/// All that exploring prints and writes. Any thread may claim and publish findings.
class Reporter {
public:
    Reporter(OpenProject& project, const Options& options, const Plan& plan);

    void Begin();
    void ShowProgress(double seconds, int64_t steps, const Archive::Summary& summary, bool won);
    /// The path for its replay. Nothing if it has been found before, or there are too many of its kind to list.
    std::optional<std::string> Claim(const Finding& finding);
    /// The replay is empty if there was no time to make it.
    void Publish(const Finding& finding, const std::string& path, std::string_view replay);
    void WarnOfThrowing(const Stage& stage) const;
    /// Gives the exit status.
    int Finish(Outcome outcome, Catalogue& catalogue);

private:
    size_t CountOf(FindingKind kind) const;
    std::string CommandToPlay(std::string_view flag, const std::string& path) const;
    void WriteWin(Outcome& outcome, const Win& win, Catalogue& catalogue);
    void SayHowFar(const Outcome& outcome, Catalogue& catalogue);
    void WriteMap(Outcome& outcome);

    OpenProject& project_;
    const Options& options_;
    const Plan& plan_;
    std::string folder_;
    std::mutex mutex_;
    std::vector<Finding> findings_;
};

} // namespace pinion::explore
