#include "player/player.h"

#include "cli/command_line.h"
#include "content/xml_reading.h"
#include "os/signals.h"
#include "platform/display.h"
#include "platform/renderer.h"
#include "player/window_player.h"
#include "view/view.h"

namespace pinion {
namespace {

void RequireSense(const OnlineFlags& flags) {
    if (flags.players && (flags.host.empty() || *flags.players < 2))
        throw cli::WrongCommandLine{"--players needs --host, and a number from 2 to 4"};
    if (!flags.join.empty() && flags.password.empty())
        throw cli::WrongCommandLine{
            "--join needs --password; a host that was given none shows the one that it made up"};
    if (!flags.password.empty() && !flags.AsksForMatch())
        throw cli::WrongCommandLine{"--password needs --host or --join"};
    if (flags.speed == 0) throw cli::WrongCommandLine{"--speed must be at least 1"};
}

void PlayHeadless(Run& run) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point due = Clock::now();
    for (run.Idle(); !run.Ended(); run.Idle()) {
        if (run.PlaysOnline()) {
            run.ReloadSaved();
            run.online->Play({});
            run.online->Wait();
            continue;
        }
        const bool paced = (!run.options.steps && !run.Replaying()) || run.InLobby();
        const double wait =
            run.CurrentGame() == nullptr ? 0.1 : std::chrono::duration<double>(due - Clock::now()).count();
        if (paced) run.ReloadSaved(wait);
        if (run.CurrentGame() == nullptr || (paced && Clock::now() < due)) continue;
        run.PlayFrame({});
        const auto length = std::chrono::duration<float>(std::min(run.CurrentGame()->world.time.RealDelta, 10.F));
        due = std::max(due + std::chrono::duration_cast<Clock::duration>(length),
                       Clock::now() - std::chrono::milliseconds(100));
    }
    Game* game = run.CurrentGame();
    if (game == nullptr || run.options.screenshot.empty()) return;
    Renderer renderer(game->project.library, run.diagnostics);
    DrawList list;
    const Project& project = game->project.project;
    BuildDrawList(game->world, FitViewport(project.window, run.Resolution(), run.ChooseScaling()), list, &renderer);
    // Reported and not thrown, so that the replay and the settings are still written.
    ReadOrReport(run.diagnostics, {}, [&] { SavePng(renderer.Capture(list), run.options.screenshot); });
}

} // namespace

int Play(const RunOptions& options) {
    RequireSense(options.online);
    if (!options.headless && !HasDisplay()) {
        Fail("cannot open a window: {}; to play with none, add --headless", DisplayProblem());
    }
    os::CatchStopSignals();
    Run run(options);
    if (!run.Replaying()) run.online = MakeOnline(run);
    if (options.headless) {
        PlayHeadless(run);
    } else if (!run.Ended() || run.CurrentGame() != nullptr) {
        WindowPlayer(run).Play();
    }
    return run.Finish();
}

} // namespace pinion
