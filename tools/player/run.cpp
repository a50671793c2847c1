#include "player/run.h"

#include "bindings/bindings.h"
#include "cli/console.h"
#include "content/project_layout.h"
#include "content/xml_reading.h"
#include "core/can_develop.h"
#include "os/signals.h"
#include "player/monitor.h"
#include "player/scene_path.h"
#include "sim/saves/save_folder.h"
#include "sim/services/net_service.h"

#include <cstdio>
#include <filesystem>
#include <random>
#include <thread>
#include <utility>

namespace pinion {
namespace {

// It may be a pipe, as `--input /dev/stdin` and a shell's `<(command)` are.
std::string ReadInputFile(const std::string& path) {
    if (std::error_code error; !std::filesystem::is_fifo(path, error)) return ReadFile(path);
    const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(path.c_str(), "rb"), std::fclose);
    if (stream == nullptr) Fail("cannot read '{}'", path);
    std::string bytes;
    std::array<char, 65536> block;
    while (const size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > kMaxFileSize)
            Fail("cannot read '{}': it is larger than the limit of {} MB", path, kMaxFileSize >> 20U);
    }
    return bytes;
}

} // namespace

Run::Run(const RunOptions& runOptions)
    : options(runOptions),
      engine_(BindScriptApi, options.noJit ? script::Execution::Interpreted : script::Execution::Native) {
    const Folder folder(options.folder);
    RequireProjectFile(folder);
    if (!options.input.empty()) inputBytes_ = ReadInputFile(options.input);
    if (options.addComponents) options.addComponents(engine_.registry);
    diagnostics.onReport = options.report;
    // Before the first read, so that no save is missed. A run that is as fast as possible must not depend on timing.
    if (options.watch && options.replay.empty() && !(options.headless && options.steps))
        savedFiles_ = options.watch(folder.Root());
    // A scene of the tests is in no export.
    if (options.reviewFiles && !script::IsTestFile(ScenePath(options.folder, options.scene)))
        review_ = options.reviewFiles(folder, engine_.registry);
    std::optional<Replay> replay;
    session_ = std::make_unique<Session>(engine_, options.folder, ChooseGameOptions(replay), diagnostics,
                                         !options.noRewind && options.replay.empty());
    if (options.developing && options.saveFolder.empty() && session_->Project() != nullptr)
        WarnOfSavesLeftBehind(session_->Project()->project, diagnostics);
    if (CanDevelop() && replay && CurrentGame() != nullptr)
        replay_ = std::make_unique<ReplayPlayer>(*CurrentGame(), std::move(*replay), Name(options.replay));
}

GameOptions Run::ChooseGameOptions(std::optional<Replay>& replay) {
    const InputHeading heading = ReadInputHeading(inputBytes_, Name(options.input));
    const std::optional<int64_t> givenSeed = options.seed ? options.seed : heading.seed;
    const uint64_t seed = givenSeed ? static_cast<uint64_t>(*givenSeed) : Lockstep() ? 0 : std::random_device()();
    GameOptions game{options.scene.empty() ? heading.scene : ScenePath(options.folder, options.scene), seed,
                     options.saveFolder, options.print, !options.record.empty()};
    if (!CanDevelop() || options.replay.empty()) return game;
    // The project is opened whole, since migration may add to its actions.
    Diagnostics ignored;
    replay = DecodeReplay(ReadFile(options.replay), Name(options.replay),
                          OpenProject(engine_, options.folder, ignored).project.Settings().actions);
    if ((options.seed && seed != replay->seed) || (!game.scene.empty() && game.scene != replay->scene)) {
        diagnostics.Warning({Name(options.replay)}, fmt::format("a replay keeps its own scene and seed: {} and {}",
                                                                replay->scene, replay->seed));
    }
    game.scene = replay->scene;
    game.seed = replay->seed;
    return game;
}

bool Run::Ended() const {
    if (os::StopRequested() || (options.monitor != nullptr && options.monitor->WantsEnd())) return true;
    // With no window and no reader, a run with no end of its own would go on unseen.
    if (cli::OutputClosed() && options.headless && !options.steps && replay_ == nullptr) return true;
    if (CurrentGame() == nullptr) return options.steps || !savedFiles_;
    if (PlaysOnline()) return online->ExitCode().has_value();
    return CurrentGame()->exitCode || (options.steps && frames_ >= *options.steps) ||
           (replay_ != nullptr && replay_->Finished());
}

Vec2 Run::Resolution() const {
    const Project& project = CurrentGame()->project.project;
    return InMatch() ? MatchScreenSize(project) : project.resolution;
}

Scaling Run::ChooseScaling() const {
    Scaling scaling = PictureSettingsOf(CurrentGame()->project.library)->ScalingOf(Resolution());
    const bool followsWindow =
        scaling.stretch == Stretch::Expand || CurrentGame()->project.project.resolution == Vec2{};
    if (InMatch() && followsWindow) scaling.stretch = Stretch::Fit;
    return scaling;
}

void Run::Idle() {
    if (online != nullptr) online->Poll();
    if (options.monitor != nullptr) options.monitor->Idle(*this);
}

void Run::ReloadSaved(double seconds) {
    if (!savedFiles_) return std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    const std::vector<std::string> saved = savedFiles_(seconds);
    if (online != nullptr) online->NoteSaved(saved);
    savedInMatch_.insert(savedInMatch_.end(), saved.begin(), saved.end());
    if (InMatch() || !session_->ReloadWhenReady(std::exchange(savedInMatch_, {}))) return;
    if (CurrentGame() != nullptr && !CurrentGame()->world.diagnostics.HasErrors()) errorLeftReplay_ = false;
}

const FrameInput& Run::ScriptedInput(const World& world, int frame) {
    if (!inputScript_)
        inputScript_.emplace(inputBytes_, Name(options.input), world.settings.actions, world.settings.players);
    // A value holds until it is changed, so after a rewind the file is gone through from its start.
    if (frame < scriptedFrames_) {
        scriptedInput_ = {};
        scriptedFrames_ = 0;
    }
    for (; scriptedFrames_ <= frame; scriptedFrames_++) {
        scriptedInput_.ClearEvents();
        inputScript_->Apply(scriptedFrames_, scriptedInput_);
    }
    return scriptedInput_;
}

void Run::PlayFrame(FrameInput live) {
    Game& game = *CurrentGame();
    if (!options.input.empty()) live = ScriptedInput(game.world, game.world.time.framesRun);
    live.lockstep = Lockstep();
    if (live.lockstep) live.elapsed = 0;
    const int errorsBefore = game.world.diagnostics.ErrorCount();
    if (options.monitor != nullptr) options.monitor->BeforeFrame(*this);
    const int stepsBefore = game.world.time.stepsRun;
    const Clock::time_point start = Clock::now();
    CanDevelop() && replay_ != nullptr ? replay_->PlayFrame() : session_->Play(live);
    const Clock::time_point end = Clock::now();
    // The steps that were asked for are those of the match to come.
    if (!InLobby()) frames_++;
    if (options.stats) {
        const double seconds = std::chrono::duration<double>(end - start).count();
        stats.AddPlay(seconds, std::max(game.world.time.stepsRun - stepsBefore, 0));
        if (options.headless) stats.EndFrame(seconds);
    }
    if (game.world.diagnostics.ErrorCount() > errorsBefore) LeaveReplayOfError();
    if (options.monitor != nullptr) options.monitor->AfterFrame(*this);
    // A run that is as fast as possible must say the same each time, so it is reviewed only at its end.
    if (review_ && !(options.headless && options.steps)) review_(game.project, diagnostics, false);
    // A slider changes a setting in every frame, and each write waits for the disk.
    if (end < nextFlush_) return;
    game.files.Flush();
    nextFlush_ = end + std::chrono::milliseconds(500);
}

void Run::WriteReplay(const std::string& path, bool ofError) {
    if (!CanDevelop()) return;
    Replay replay =
        InMatch() ? online->MatchReplay()
                  : MakeReplay(*CurrentGame(), replay_ != nullptr ? replay_->timeline : *session_->CurrentTimeline());
    // A program's own components can read the input's fields unnoticed.
    if (!options.addComponents) replay.journal.DropUnusedInput(ofError);
    WriteFileAtomically(path, EncodeReplay(replay, CurrentGame()->project.project.Settings().actions));
}

void Run::LeaveReplayOfError() {
    failed_ = true;
    if (!options.errorReplays || session_->CurrentTimeline() == nullptr || std::exchange(errorLeftReplay_, true))
        return;
    const std::string path = OwnGame()->files.SaveFolder() + "/error.replay";
    try {
        WriteReplay(path, true);
        std::fputs(fmt::format("    play up to this error again with --replay {}\n", path).c_str(), stderr);
    } catch (const Error& error) {
        diagnostics.Warning({}, fmt::format("no replay of this error was kept: {}", error.what()));
    }
}

std::string Run::StatsLine() const {
    World& world = CurrentGame()->world;
    return fmt::format(
        R"({{"steps":{},"ms_per_step":{:.6f},"hash":"{:016x}","hits":{},"deaths":{},"respawns":{},"pickups":{},{}}})",
        world.time.lockstep || InMatch() ? world.time.framesRun : world.time.stepsRun, stats.MillisecondsPerStep(),
        world.Hash(), world.stats.Hits, world.stats.Deaths, world.stats.Respawns, world.stats.Pickups,
        stats.FrameFigures());
}

int Run::Finish() {
    if (online != nullptr) online->Finish();
    Game* game = CurrentGame();
    if (game == nullptr) return 1;
    OwnGame()->files.Flush();
    if (review_) review_(game->project, diagnostics, true);
    if (!options.record.empty()) ReadOrReport(diagnostics, {}, [&] { WriteReplay(options.record, false); });
    if (options.stats) options.print(StatsLine());
    if (replay_ != nullptr && replay_->Parted()) return 1;
    if (game->exitCode.value_or(0) != 0) return *game->exitCode;
    if (const int code = online != nullptr ? online->ExitCode().value_or(0) : 0; code != 0) return code;
    const std::vector<Diagnostic> problems = GetSession().Problems();
    const bool broken = std::any_of(problems.begin(), problems.end(),
                                    [](const Diagnostic& problem) { return problem.severity == Severity::Error; });
    return failed_ || broken || diagnostics.HasErrors() ? 1 : 0;
}

} // namespace pinion
