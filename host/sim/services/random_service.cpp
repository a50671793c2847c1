#include "sim/services/random_service.h"

#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {

float RandomService::Range(World& world, float low, float high) const { return world.random.Range(low, high); }
bool RandomService::Chance(World& world, float probability) const { return world.random.Chance(probability); }
Vec2 RandomService::Direction(World& world) const { return pinion::Direction(world.random.Range(0, 360)); }
void RandomService::Seed(World& world, int seed) const { world.random = Random(static_cast<uint64_t>(seed)); }

int RandomService::Int(World& world, int low, int high) const {
    if (low > high) Fail("random.Int: low ({}) is above high ({})", low, high);
    return world.random.Int(low, high);
}

void RandomService::Describe(Describer<RandomService>& d) {
    using R = RandomService;
    d.Named("random", "The game's random numbers. They follow --seed, and are rewound with everything else.");
    d.Method<&R::Range>("Range", "low, high", "A number between the two.");
    d.Method<&R::Int>("Int", "low, high", "A whole number from low to high, both included.");
    d.Method<&R::Chance>("Chance", "probability", "True with this probability, from 0 to 1.");
    d.Method<&R::Direction>("Direction", "", "A vector of length 1.");
    d.Method<&R::Seed>("Seed", "seed", "Starts the stream again from this seed.");
}

} // namespace pinion
