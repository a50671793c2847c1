#include "sim/time/transport.h"

#include <chrono>
#include <utility>

namespace pinion {

float Transport::SecondsOfFrame(const Session& session, int frame) {
    const FrameInput input = session.CurrentTimeline()->Recorded().InputAt(frame);
    return input.lockstep ? session.CurrentGame()->world.time.FixedDelta
                          : std::clamp(input.elapsed, 1e-4F, Time::kLongestFrame);
}

FrameInput Transport::OneStep(const World& world, FrameInput input) {
    input.elapsed = world.time.FixedDelta / std::max(world.time.Scale, 0.01F);
    return input;
}

void Transport::GoTo(Session& session, int frame) {
    paused = true;
    replayEnd.reset();
    const LiveLoop* loop = session.Loop();
    session.CurrentTimeline()->Seek(loop != nullptr ? std::clamp(frame, loop->Start(), loop->End()) : frame);
}

void Transport::Rewind(Session& session, float seconds) {
    replayEnd.reset();
    Timeline& timeline = *session.CurrentTimeline();
    const int first = std::max(session.Loop() != nullptr ? session.Loop()->Start() : 0, timeline.First());
    int frame = timeline.Frame();
    for (rewindOwed_ += seconds; rewindOwed_ > 0 && frame > first;) rewindOwed_ -= SecondsOfFrame(session, --frame);
    rewindOwed_ = std::min(rewindOwed_, 0.F);
    timeline.Rewind(frame);
}

bool Transport::StepOn(Session& session) {
    paused = true;
    Timeline& timeline = *session.CurrentTimeline();
    const LiveLoop* loop = session.Loop();
    if (loop == nullptr && timeline.Frame() == timeline.Last()) return false;
    timeline.Seek(loop != nullptr && timeline.Frame() >= loop->End() ? loop->Start() : timeline.Frame() + 1);
    return true;
}

void Transport::Restart(Session& session) {
    Timeline& timeline = *session.CurrentTimeline();
    session.LeaveLoop();
    loopStart.reset();
    replayEnd.reset();
    paused = false;
    timeline.RestartScene(timeline.Frame());
    // As a recorded frame it writes no file, so a Ready that saves the game does not undo the player's later saves.
    timeline.Repeat(true);
    timeline.ForgetInputAhead();
}

void Transport::RestartAndReplay(Session& session) {
    Timeline& timeline = *session.CurrentTimeline();
    replayEnd = session.Loop() != nullptr ? session.Loop()->Start() : replayEnd.value_or(timeline.Frame());
    timeline.RestartScene(session.Loop() != nullptr ? *replayEnd : timeline.Frame());
}

bool Transport::ContinueReplay(Session& session, double seconds) {
    if (!replayEnd) return false;
    Timeline& timeline = *session.CurrentTimeline();
    const int end = std::min(*replayEnd, timeline.Last());
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (timeline.Frame() < end) {
        timeline.Repeat();
        if (timeline.Frame() < end && std::chrono::steady_clock::now() > deadline) return true;
    }
    replayEnd.reset();
    if (session.Loop() != nullptr) session.Loop()->Redo();
    return true;
}

void Transport::MarkLoop(Session& session) {
    if (session.Loop() != nullptr) return session.LeaveLoop();
    const int frame = session.CurrentTimeline()->Frame();
    if (loopStart) return Loop(session, *loopStart, frame);
    loopStart = frame;
}

void Transport::Loop(Session& session, int from, int to) {
    loopStart.reset();
    const Timeline& timeline = *session.CurrentTimeline();
    const int start = std::max(std::min(from, to), timeline.First());
    const int end = std::min(std::max(from, to), timeline.Last());
    if (start >= end) return;
    session.MarkLoop(start, end);
    paused = false;
}

} // namespace pinion
