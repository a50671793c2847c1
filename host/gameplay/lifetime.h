#pragma once

#include "reflect/registry.h"

namespace pinion {

/// Removes its node after a time.
struct Lifetime : Component {
    static void Describe(Describer<Lifetime>& d);

    float Seconds = 1;
    bool Unscaled = false;
    bool Despawn = false;
    float Remaining = 1;

    /// Remaining, with the precision to be counted down for hours.
    double left = 1;

private:
    void Start() { SetSeconds(Seconds); }
    void SetSeconds(float seconds) { left = Remaining = Seconds = seconds; }
};

} // namespace pinion
