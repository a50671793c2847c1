#pragma once

#include "explore/front.h"
#include "explore/shorten.h"

namespace pinion::explore {

enum class FindingKind { Error, Fall, Stuck, Missed };

/// Something wrong that exploring has met, and the way to it.
struct Finding {
    FindingKind kind = FindingKind::Error;
    Diagnostic problem;
    Name scene;
    /// Where to mark it on the map.
    std::optional<Vec2> position;
    Arrival arrival;
    /// Whether a stage shows it.
    std::function<bool(Stage&)> shown;
    /// For how many steps the replay goes on after that.
    int afterwards = 0;
    /// The name of the character that fell or is stuck.
    Name subject = {};
};

/// Whether two reports are of one mistake. Its message may hold a value that differs each time.
bool IsSameError(const Diagnostic& first, const Diagnostic& second);

/// Makes replays, each in a new game.
class Recorder {
public:
    Recorder(OpenProject& project, const Setup& setup, Catalogue& catalogue)
        : project_(project), setup_{setup.scene, setup.seed}, catalogue_(catalogue) {}

    /// As short as the effort allows. It starts in the finding's own scene if the finding shows from there.
    std::string ReplayOf(const Finding& finding, const Effort& effort);

private:
    std::optional<Route> ShortRoute(const Setup& setup, Route route, const Finding& finding, const Effort& effort);
    std::optional<std::string> Record(const Setup& setup, const Route& route, const Finding& finding, bool mustShow);

    OpenProject& project_;
    Setup setup_;
    Catalogue& catalogue_;
};

} // namespace pinion::explore
