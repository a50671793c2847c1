#include "editor/play/play_mode.h"

#include "player/frame_stats.h"

#include "editor/model/files/edited_file.h"

#include <utility>

namespace pinion::editor {
namespace {

void RefuseToPlayErrors(const std::vector<Diagnostic>& problems) {
    const auto first = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    if (first == problems.end()) return;
    const auto others = std::ranges::count(problems, Severity::Error, &Diagnostic::severity) - 1;
    FailAt(first->position, "{}{}", first->message, others > 0 ? fmt::format(" (and {} more)", others) : "");
}

void AddDifferingPaths(const UnsavedFiles& files, const UnsavedFiles& others, std::vector<std::string>& paths) {
    for (const auto& [path, bytes] : files) {
        const auto other = others.find(path);
        if (other == others.end() || other->second != bytes) paths.push_back(path);
    }
}

} // namespace

PlayMode::PlayMode(EditedProject& project, PlayOptions options)
    : project_(project), revisions_(OpenRevisions()), session_(StartSession(std::move(options))) {
    if (session_.CurrentGame() == nullptr) {
        RefuseToPlayErrors(session_.Problems());
        Fail("the game did not start");
    }
    events_.emplace(GetGame(), GetTimeline());
    profiler_.emplace(GetGame(), GetTimeline());
}

Session PlayMode::StartSession(PlayOptions options) {
    RefuseToPlayErrors(project_.CheckNow());
    diagnostics_.onReport = std::move(options.report);
    GameOptions game{.scene = std::move(options.scene), .seed = options.seed, .print = std::move(options.print)};
    if (options.playerFiles) game.saveFolder = "";
    return {project_.Open().engine, project_.Files().Root(), std::move(game), diagnostics_, true, project_.Unsaved()};
}

PlayMode::Revisions PlayMode::OpenRevisions() const {
    Revisions revisions;
    revisions.reserve(project_.OpenFiles().size());
    for (const EditedFile* file : project_.OpenFiles()) revisions.emplace_back(file->Path(), file->Revision());
    return revisions;
}

void PlayMode::Reload(std::vector<std::string> savedPaths) {
    Revisions revisions = OpenRevisions();
    if (revisions != revisions_ || !savedPaths.empty()) {
        revisions_ = std::move(revisions);
        UnsavedFiles& played = session_.Project()->library.unsaved;
        const UnsavedFiles before = std::exchange(played, project_.Unsaved());
        AddDifferingPaths(before, played, savedPaths);
        AddDifferingPaths(played, before, savedPaths);
    }
    session_.ReloadWhenReady(savedPaths);
}

void PlayMode::PlayFrame(const FrameInput& input) {
    const int errorsBefore = GetWorld().diagnostics.ErrorCount();
    const FrameStats::Clock::time_point start = FrameStats::Clock::now();
    session_.Play(input);
    Profile().NotePlay(FrameStats::SecondsSince(start));
    if (pauseOnError && GetWorld().diagnostics.ErrorCount() > errorsBefore) transport.paused = true;
}

bool PlayMode::Advance(FrameInput input) {
    if (transport.paused) return false;
    // One frame holds only so much time, so fast play takes several.
    const float rate = std::clamp(speed, kSlowest, kFastest);
    const int frames = static_cast<int>(std::ceil(rate));
    input.elapsed = std::min(input.elapsed, Time::kLongestFrame) * rate / static_cast<float>(frames);
    LiveLoop* loop = session_.Loop();
    for (int i = 0; i < frames && !transport.paused && !GetGame().exitCode; i++) {
        loop != nullptr ? loop->Advance(input.elapsed) : PlayFrame(input);
        input.ClearEvents();
    }
    return loop == nullptr;
}

void PlayMode::Step(const FrameInput& input) {
    if (!transport.StepOn(session_)) PlayFrame(Transport::OneStep(GetWorld(), input));
}

void PlayMode::Edit(const LiveEdit& edit) {
    LiveLoop* loop = session_.Loop();
    loop != nullptr ? loop->Edit(edit, !transport.paused) : GetTimeline().Edit(edit);
}

} // namespace pinion::editor
