#include "explore/findings.h"

#include "sim/time/replay.h"

namespace pinion::explore {

bool IsSameError(const Diagnostic& first, const Diagnostic& second) {
    return first.severity == second.severity && first.position == second.position &&
           (first.position.line > 0 || first.message == second.message);
}

std::optional<Route> Recorder::ShortRoute(const Setup& setup, Route route, const Finding& finding,
                                          const Effort& effort) {
    // There would be no time for even a few tries.
    if (effort.steps < std::ssize(route) * 2) return route;
    Stage stage(project_, setup);
    const Purpose purpose{finding.shown, !finding.arrival.erred};
    return Shorten(stage, catalogue_, std::move(route), purpose, effort);
}

std::optional<std::string> Recorder::Record(const Setup& setup, const Route& route, const Finding& finding,
                                            bool mustShow) {
    Stage stage(project_, setup);
    stage.game.options.wholeJournal = true;
    // It is never rewound, so it needs no room for keyframes.
    Timeline timeline(stage.game, {}, size_t{1} << 20U);
    Controls held;
    bool shown = false;
    for (size_t step = 0; step < route.size() && !shown && !stage.game.exitCode; step++) {
        timeline.Play(route[step].After(held, stage.GetWorld().input));
        held = route[step];
        shown = finding.shown(stage);
    }
    const bool strayError = stage.GetWorld().diagnostics.HasErrors() && !finding.arrival.erred;
    if (mustShow && (!shown || strayError)) return std::nullopt;
    for (int step = 0; step < finding.afterwards && !stage.game.exitCode; step++)
        timeline.Play(held.After(held, stage.GetWorld().input));
    return EncodeReplay(MakeReplay(stage.game, timeline), project_.project.Settings().actions);
}

std::string Recorder::ReplayOf(const Finding& finding, const Effort& effort) {
    const Route whole = RouteOf(finding.arrival.trail);
    if (finding.arrival.enteredAt > 0) {
        try {
            const Setup direct{std::string(finding.arrival.scene.View()), setup_.seed};
            const std::optional<Route> route =
                ShortRoute(direct, {whole.begin() + finding.arrival.enteredAt, whole.end()}, finding, effort);
            if (auto replay = route ? Record(direct, *route, finding, true) : std::nullopt) return *replay;
        } catch (const Error&) {
            // That scene cannot be started in, so the replay takes the long way.
        }
    }
    return Record(setup_, ShortRoute(setup_, whole, finding, effort).value_or(whole), finding, false).value_or("");
}

} // namespace pinion::explore
