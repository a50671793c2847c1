#pragma once

#include <algorithm>

namespace pinion::net {

/// A token bucket. It starts full.
class Allowance {
public:
    Allowance(double perSecond, double burst) : perSecond_(perSecond), burst_(burst), left_(burst) {}

    void Pass(double seconds) { left_ = std::min(left_ + seconds * perSecond_, burst_); }
    bool Any() const { return left_ > 0; }
    /// It may go into debt.
    void Spend(double amount) { left_ -= amount; }
    bool TakeOne() {
        if (left_ < 1) return false;
        left_--;
        return true;
    }

private:
    double perSecond_;
    double burst_;
    double left_;
};

/// Counts only the time in which its owner was looking, so that a machine that has stalled blames no other for it.
class WatchedTime {
public:
    /// Gives the seconds since the last call.
    double Tick(double now) {
        constexpr double kLongestTick = 0.25;
        const double seconds = last_ < 0 ? 0 : std::clamp(now - last_, 0.0, kLongestTick);
        last_ = now;
        return seconds;
    }

private:
    double last_ = -1;
};

} // namespace pinion::net
