#include "gameplay/lifetime.h"

#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {
namespace {

void CountLifetimesDown(World& world, bool unscaled, double seconds) {
    for (Lifetime& lifetime : world.Each<Lifetime>()) {
        if (lifetime.Unscaled != unscaled) continue;
        lifetime.left -= seconds;
        // 0.1 s at 60 Hz is 6 steps, though the float 0.1 is a little more than a tenth.
        if (lifetime.left <= seconds * 1e-4 + lifetime.Seconds * 2e-7) {
            lifetime.left = 0;
            world.DestroyAfterSignals(lifetime.node);
        }
        lifetime.Remaining = static_cast<float>(lifetime.left);
    }
}

} // namespace

void Lifetime::Describe(Describer<Lifetime>& d) {
    using L = Lifetime;
    d.Named("Lifetime", "Removes its node after a time.");
    d.Authored("Seconds", &L::Seconds, "How long the node lasts; setting it starts the count again.")
        .AtLeast(0)
        .SetBy<&L::SetSeconds>();
    d.Authored("Unscaled", &L::Unscaled, "Counts real time, also while the game is paused.");
    d.Authored("Despawn", &L::Despawn, "Returns the node to its pool instead of destroying it.");
    d.ReadOnly("Remaining", &L::Remaining, "The seconds that it has left.");
    d.Hidden("left", &L::left);
    d.OnAdded<&L::Start>();
    d.System(Phase::Post, [](World& world) { CountLifetimesDown(world, false, 1.0 / world.time.fixedRate); });
    d.System(Phase::Frame, [](World& world) { CountLifetimesDown(world, true, world.time.RealDelta); });
}

} // namespace pinion
