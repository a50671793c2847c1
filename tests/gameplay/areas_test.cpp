#include "contracts/collider2d.h"
#include "gameplay/areas/area_grid.h"
#include "gameplay/areas/area_sieve.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/kill_zone2d.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/kit_world.h"
#include "gameplay/lifetime.h"
#include "gameplay/respawn.h"
#include "support/allocations.h"
#include "support/lockstep.h"

namespace pinion::test {
namespace {

Vec2 AnywhereWithin(Random& random, float reach) { return {random.Range(-reach, reach), random.Range(-reach, reach)}; }

TEST(AreaGridTest, FindsWhatTestingEveryBoxFinds) {
    Random random(1);
    AreaGrid grid;
    const auto anyBox = [&] {
        const float half = random.Chance(0.1F) ? std::exp(random.Range(0, 8)) : random.Range(0, 1);
        return Bounds::Around(AnywhereWithin(random, random.Chance(0.02F) ? 1e9F : 40), {half, half * random.Unit()});
    };
    for (const size_t count : {0, 1, 2, 7, 60, 500}) {
        std::vector<Bounds> boxes;
        grid.Reset(count);
        while (boxes.size() < count) grid.Add(boxes.emplace_back(anyBox()));
        grid.Build();
        for (size_t i = 0; i < 300; i++) {
            const Bounds query = i < count && i % 2 == 0 ? Bounds::Around(boxes[i].max, {}) : anyBox();
            std::vector<uint32_t> found;
            std::vector<uint32_t> expected;
            grid.Query(query, [&](uint32_t number) { found.push_back(number); });
            for (uint32_t number = 0; number < count; number++) {
                if (boxes[number].Overlaps(query)) expected.push_back(number);
            }
            std::sort(found.begin(), found.end());
            ASSERT_EQ(found, expected);
        }
    }
}

TEST(AreaSieveTest, NeverMissesAndMostlySaysNo) {
    Random random(3);
    int alarms = 0;
    for (int i = 0; i < 2000; i++) {
        const Vec2 place = AnywhereWithin(random, std::exp(random.Range(0, 20)));
        const Bounds marked = Bounds::Around(place, Vec2{random.Unit(), random.Unit()} * (i % 50 == 0 ? 200.F : 1.F));
        const Vec2 size{random.Range(0, 0.5F), random.Range(0, 0.5F)};
        AreaSieve sieve;
        sieve.Mark(marked);
        ASSERT_TRUE(sieve.MayMeet({marked.min - size, marked.min}));
        ASSERT_TRUE(sieve.MayMeet({marked.max, marked.max + size}));
        alarms += static_cast<int>(sieve.MayMeet(Bounds::Around(AnywhereWithin(random, 50), {0.1F, 0.1F})));
    }
    EXPECT_LT(alarms, 100);
}

TEST(PlacedAreaTest, AgreesWithTheGeometryOfColliders) {
    Random random(2);
    const auto anyArea = [&] {
        const PlacedArea area{random.Chance(0.5F) ? AreaShape::Rect : AreaShape::Circle, AnywhereWithin(random, 2),
                              Direction(random.Range(-30, 30)) * random.Range(-2, 2),
                              Direction(random.Range(60, 120)) * random.Range(0.1F, 2), random.Range(0.1F, 1)};
        return std::pair(area, area.shape == AreaShape::Circle ? Convex::Circle(area.center, area.radius)
                                                               : Convex::Polygon({}, area.Corners()));
    };
    for (int i = 0; i < 3000; i++) {
        const auto [a, convexA] = anyArea();
        const auto [b, convexB] = anyArea();
        const float gap = Separate(convexA, convexB).distance;
        ASSERT_TRUE(std::abs(gap) < 1e-3F || a.Overlaps(b) == (gap < 0)) << i;
        const std::optional<float> fraction = a.Sweep(b.center * 2, -b.center);
        const std::optional<Impact> impact = CastRay(b.center * 2, -b.center, convexA);
        ASSERT_NEAR(fraction.value_or(2), impact ? impact->fraction : 2, 1e-3) << i;
    }
}

// Bullets fly from a pool through a field of targets, while walkers cross zones of every kind.
class AreaArena : public KitWorld {
public:
    AreaArena() {
        logging = false;
        for (int i = 0; i < 30; i++) {
            const NodeId walker = With<Respawn>(With<Collider2D>(Target("Walker", AnywhereWithin(world.random, 8))));
            world.SetTag(walker, Name("Walker"));
            The<Health>(walker).InvulnTime = 0.05F;
        }
        for (int i = 0; i < 5; i++) {
            With<KillZone2D>(Node("Pit", AnywhereWithin(world.random, 8)));
            With<Checkpoint2D>(Node("Flag", AnywhereWithin(world.random, 8)));
        }
        world.AddSystem(Phase::ScriptFixed, [this](World&) { Play(); });
    }

private:
    void Play() {
        Random& random = world.random;
        Hitbox2D bullet;
        bullet.Policy = static_cast<HitPolicy>(random.Int(0, 2));
        bullet.Period = 0.05F;
        world.Add<Lifetime>(world.Add(Node("Bullet", AnywhereWithin(random, 8)), bullet).node);
        Pickup2D coin;
        coin.Tag = Name("Walker");
        coin.Once = random.Chance(0.5F);
        world.Add<Lifetime>(world.Add(Node("Coin", AnywhereWithin(random, 8)), coin).node);
        for (const Area& area : world.Each<Hitbox2D>()) Stagger(area.node);
        for (const Area& area : world.Each<Hurtbox2D>()) Stagger(area.node);
    }
    void Stagger(NodeId node) { world.SetPosition(node, world.Position(node) + AnywhereWithin(world.random, 0.4F)); }
};

TEST(KitStateTest, ARestoredWorldStepsInLockstepWithAnUnbrokenOne) {
    AreaArena unbroken;
    AreaArena rewound;
    ExpectLockstep(unbroken, rewound);
    const Stats& stats = unbroken.world.stats;
    EXPECT_THAT((std::array{stats.Hits, stats.Deaths, stats.Respawns, stats.Pickups}), testing::Each(testing::Gt(10)));
}

TEST(KitStateTest, AWarmStepAllocatesNothing) {
    AreaArena field;
    field.Step(120);
    EXPECT_EQ(CountAllocations([&] { field.Step(400); }), 0);
}

TEST(KitStateTest, APooledBulletFliesTheSameEachTime) {
    KitWorld kit;
    const NodeId dummy = kit.Target("Dummy", {2, 0});
    for (int shot = 0; shot < 100; shot++) {
        const NodeId bullet = kit.With<Lifetime>(kit.Node("Bullet"), [](Lifetime& life) { life.Seconds = 0.1F; });
        kit.With<Hitbox2D>(bullet, [](Hitbox2D& hitbox) { hitbox.Policy = HitPolicy::OncePerActivation; });
        std::vector<float> flight;
        for (; kit.world.Alive(bullet); flight.push_back(kit.Hp(dummy))) {
            kit.world.SetPosition(bullet, kit.world.Position(bullet) + Vec2{0.4F, 0});
            kit.Step();
        }
        ASSERT_THAT(flight, testing::ElementsAre(10, 10, 9, 9, 9, 9));
        kit.The<Health>(dummy).Heal(kit.world, 1);
    }
    EXPECT_EQ(kit.world.SlotCount(), 3);
}

} // namespace
} // namespace pinion::test
