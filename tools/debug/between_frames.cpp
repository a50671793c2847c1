// What a Debuggee does while no frame is running, which is the only time that it can go back.
#include "debug/debuggee.h"
#include "player/run.h"

namespace pinion::debug {
namespace {

// A window's frame may hold no fixed step, so it is time and not one frame that shows that no script is running.
constexpr std::chrono::milliseconds kPatienceForALine(250);

} // namespace

Timeline* Debuggee::History() const { return run_ != nullptr ? run_->GetSession().CurrentTimeline() : nullptr; }

void Debuggee::BeforeFrame(Run& run) {
    run_ = &run;
    now_ = Moment{run.CurrentGame()->world.time.framesRun, 0};
    failuresOfFrame_.clear();
    if (halt_) halt_->frameBegun = true;
}

void Debuggee::AfterFrame(Run& run) {
    now_.reset();
    Idle(run);
}

bool Debuggee::HaltIsOverdue() {
    if (!halt_ || (CurrentGame() == nullptr && halt_->reason == std::string_view("entry"))) return false;
    if (halt_->frameBegun && run_->Lockstep()) return true;
    if (!halt_->deadline) halt_->deadline = Clock::now() + kPatienceForALine;
    // Opening a window can take that long by itself.
    return Clock::now() > *halt_->deadline && (halt_->frameBegun || halt_->reason != std::string_view("entry"));
}

void Debuggee::RecordEdits() {
    if (!std::exchange(edited_, false) || History() == nullptr) return;
    run_->GetSession().LeaveLoop();
    History()->Branch();
}

void Debuggee::Travel() {
    run_->GetSession().LeaveLoop();
    // The rest of the frame was played only to get out of it.
    CurrentGame()->exitCode.reset();
    searching_ = true;
    const Moment goal = travel_->Search(*History(), [this] { return breakpoints_.Any() && !WantsEnd(); });
    searching_ = false;
    arrivalReason_ = travel_->FoundBreakpoint() ? "breakpoint" : "step";
    travel_.reset();
    catchingUp_ = true;
    if (show && !show(true)) End();
    if (goal.line == 0) return Hold({arrivalReason_});
    destination_ = goal.line;
    RepeatFrame();
}

void Debuggee::RepeatFrame() {
    BeforeFrame(*run_);
    History()->Repeat(true);
    now_.reset();
    if (show && !show(true)) End();
    // The frame ended before that line came.
    if (destination_) Hold({"step"});
}

void Debuggee::Idle(Run& run) {
    run_ = &run;
    while (true) {
        ServeWaitingRequests();
        if (WantsEnd()) return;
        RecordEdits();
        if (Program* program = TracedProgram()) Follow(*program);
        if (travel_) {
            Travel();
        } else if (HaltIsOverdue()) {
            Hold({halt_->reason});
        } else if (catchingUp_) {
            // A save applies to the moment that has been gone back to, and forgets what followed.
            run.ReloadSaved();
            catchingUp_ = History()->Frame() < History()->Last() && !CurrentGame()->exitCode;
            if (catchingUp_ && !travel_) RepeatFrame();
        } else {
            return;
        }
    }
}

} // namespace pinion::debug
