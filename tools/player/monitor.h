#pragma once

#include <functional>

namespace pinion {

class Run;

/// Follows a run, and may hold it up for as long as it likes in any of these calls.
class RunMonitor {
public:
    virtual ~RunMonitor() = default;
    /// In each turn of the player's loop, whether or not a frame is due.
    virtual void Idle(Run& run) = 0;
    virtual void BeforeFrame(Run& run) = 0;
    virtual void AfterFrame(Run& run) = 0;
    virtual bool WantsEnd() const = 0;

    /// Set while there is a window. It takes the window's events and draws; false when the window was closed.
    /// Inside a frame only the last picture may be shown, and not a `fresh` one.
    std::function<bool(bool fresh)> show;
};

} // namespace pinion
