#include "sim/time/replay.h"

namespace pinion {
namespace {

uint64_t ReleaseHash() { return HashText(PINION_VERSION); }

} // namespace

Replay MakeReplay(Game& game, const Journal& journal, bool edited) {
    Replay replay{game.options.scene, game.options.seed, ReleaseHash(), game.project.ContentHash(), edited, journal};
    replay.journal.Truncate(game.world.time.framesRun);
    replay.journal.hashes[game.world.time.framesRun] = game.world.Hash();
    return replay;
}

Replay MakeReplay(Game& game, const Timeline& timeline) {
    if (!timeline.Recorded().Whole()) Fail("this run is too long to be kept whole without --record");
    Replay replay = MakeReplay(game, timeline.Recorded(), timeline.Edited());
    replay.edits = {timeline.Edits().begin(), timeline.Edits().upper_bound(timeline.Frame())};
    return replay;
}

ReplayPlayer::ReplayPlayer(Game& game, Replay replay, Name file)
    : game_(game), replay_(std::move(replay)), file_(file), timeline(game, replay_.journal) {
    timeline.AdoptEdits(replay_.edits);
    if (!replay_.unchecked) return;
    game.project.diagnostics.Warning(
        {file}, fmt::format("this replay is from {}, so it plays from its input and nothing checks that the game goes "
                            "as it did; record it again with --replay and --record",
                            replay_.version == 1 ? "Pinion 1.0" : "an earlier Pinion"));
}

void ReplayPlayer::PlayFrame() {
    timeline.Repeat(true);
    seconds_ += game_.world.time.RealDelta;
    const auto recorded = replay_.journal.hashes.find(timeline.Frame());
    const bool quitTooSoon = game_.exitCode && !Finished();
    if (parted_ || (!quitTooSoon && recorded == replay_.journal.hashes.end())) return;
    // The hash at a recording's end is whole, and the others are samples.
    if (!quitTooSoon && (recorded->second == timeline.SampleHash() || recorded->second == game_.world.Hash())) {
        matchedSeconds_ = seconds_;
        matchedFrame_ = timeline.Frame();
        return;
    }
    parted_ = true;
    Diagnostic problem{Severity::Error,
                       {file_},
                       fmt::format("the replay first differs from its recording in second {} of play (frames {} to {})",
                                   static_cast<int>(matchedSeconds_ + 1e-3) + 1, matchedFrame_, timeline.Frame())};
    if (quitTooSoon) problem.notes.emplace_back("the game quit before the recording's end");
    if (replay_.content != game_.project.ContentHash())
        problem.notes.emplace_back("the project's files have changed since it was recorded");
    if (replay_.edited) problem.notes.emplace_back("files were reloaded or values changed while it was recorded");
    if (replay_.release != ReleaseHash())
        problem.notes.emplace_back("it was recorded by another release of Pinion, and plays on from its input");
    game_.project.diagnostics.Report(std::move(problem));
}

} // namespace pinion
