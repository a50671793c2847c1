#include "physics/stage.h"
#include "support/allocations.h"
#include "support/errors.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::ElementsAre;

TEST(PhysicsQuery, CastsGiveNodePointNormalAndFraction) {
    Stage s;
    const NodeId wall = s.Box({5, 0}, {2, 10});
    for (const Convex& shape : {Convex::Point({1, 1}), Convex::Circle({0.5F, 1}, 0.5F), Convex::Box({0, 1}, {2, 2})}) {
        const std::optional<CastHit> hit = s.Queries().CastShape(shape, {12, 0}, {});
        ASSERT_TRUE(hit);
        EXPECT_EQ(hit->node, wall);
        EXPECT_EQ(hit->normal, (Vec2{-1, 0}));
        EXPECT_NEAR(hit->fraction, 0.25F, 1e-6F);
        EXPECT_LT(Length(hit->point - Vec2{4, 1}), 1e-5F);
    }
    EXPECT_FALSE(s.Queries().CastRay({0, 0}, {0, 0}));
    EXPECT_EQ(s.Queries().CastRay({0, 0}, {1e9F, 0})->node, wall);
    EXPECT_EQ(s.Queries().CastRay({5, 0}, {9, 0})->fraction, 0);
    EXPECT_FALSE(s.Queries().CastRay({5, 0}, {9, 0}, {.startInside = false}));
    EXPECT_THAT(ErrorOf([&] { s.Queries().CastRay({}, {NAN, 0}); }), testing::HasSubstr("finite"));
}

TEST(PhysicsQuery, FiltersChooseWhatIsFound) {
    Stage s;
    const NodeId sensor = s.Flagged(s.Box({0, 2}, {1, 1}), &Collider2D::Sensor);
    const NodeId shelf = s.Flagged(s.Box({0, 4}, {1, 1}), &Collider2D::OneWay);
    const NodeId second = s.Box({0, 6}, {1, 1});
    const NodeId tagged = s.Box({0, 8}, {1, 1});
    s.world.Set(s.ColliderOf(second), &Collider2D::Layer, 1U << 31U);
    s.world.SetTag(tagged, Name("Ice"));
    const auto found = [&](const QueryFilter& filter) { return s.Queries().CastRay({0, 0}, {0, 20}, filter)->node; };
    EXPECT_EQ(found({}), shelf);
    EXPECT_EQ(found({.sensors = true}), sensor);
    EXPECT_EQ(found({.oneWay = false}), second);
    EXPECT_EQ(found({.ignore = shelf}), second);
    EXPECT_EQ(found({.mask = 1U << 31U}), second);
    EXPECT_EQ(found({.tag = Name("Ice")}), tagged);
    EXPECT_FALSE(s.Queries().CastRay({0, 5}, {0, 0}));
}

TEST(PhysicsQuery, SeesEveryChangeAtOnce) {
    Stage s;
    const NodeId parent = s.world.CreateNode();
    const NodeId node = s.Solid({}, Stage::Sized({1, 1}), parent);
    const auto isAt = [&](Vec2 point) { return !s.Queries().Overlapping(Convex::Point(point), {}).empty(); };
    EXPECT_TRUE(isAt({0, 0}));
    s.world.SetPosition(parent, {50, 0});
    EXPECT_TRUE(isAt({50, 0}) && !isAt({0, 0}));
    s.world.Set(s.ColliderOf(node), &Collider2D::Size, {9, 1});
    EXPECT_TRUE(isAt({54, 0}));
    s.world.SetEnabled(parent, false);
    EXPECT_FALSE(isAt({50, 0}));
    s.world.SetEnabled(parent, true);
    s.world.SetParent(node, {}, false);
    EXPECT_TRUE(isAt({0, 0}));
    s.world.Destroy(node);
    EXPECT_FALSE(isAt({0, 0}));
}

TEST(PhysicsQuery, TheBroadPhaseMissesNothing) {
    Stage s;
    Random random(4);
    const auto anywhere = [&] { return Vec2{random.Range(-150, 150), random.Range(-150, 150)}; };
    const auto anySize = [&] { return Vec2{std::exp(random.Range(-2, 5)), std::exp(random.Range(-2, 4))}; };
    std::vector<NodeId> nodes;
    for (int round = 0; round < 400; round++) {
        nodes.push_back(s.Box(anywhere(), anySize()));
        s.world.SetPosition(nodes[random.Next() % nodes.size()], anywhere());
        if (round % 3 == 2) {
            const auto doomed = nodes.begin() + random.Int(0, static_cast<int>(nodes.size()) - 1);
            s.world.Destroy(*doomed);
            nodes.erase(doomed);
            s.world.Settle();
        }
        const Convex area = Convex::Box(anywhere(), anySize());
        const Vec2 motion = anywhere();
        std::vector<NodeId> inside;
        float first = 2;
        for (const NodeId node : nodes) {
            const Convex box = Convex::Box(s.At(node), s.ColliderOf(node).Size);
            if (Overlap(area, box)) inside.push_back(node);
            first = std::min(first, Sweep(area, area.origin, motion, box).value_or(Impact{2}).fraction);
        }
        ASSERT_THAT(s.Queries().Overlapping(area, {}), testing::ElementsAreArray(inside));
        ASSERT_EQ(s.Queries().CastShape(area, motion, {}).value_or(CastHit{.fraction = 2}).fraction, first);
    }
}

TEST(PhysicsQuery, TiesGoToSceneOrderAndNothingAllocates) {
    Stage s;
    const NodeId first = s.Box({40, 0}, {1, 1});
    const NodeId second = s.Box({3, 0}, {1, 1});
    s.Step();
    s.world.SetPosition(first, {3, 0});
    EXPECT_THAT(s.Queries().Overlapping(Convex::Circle({3, 0}, 1), {}), ElementsAre(first, second));
    NodeId hit;
    EXPECT_EQ(CountAllocations([&] { hit = s.Queries().CastRay({0, 0}, {90, 0})->node; }), 0U);
    EXPECT_EQ(hit, first);
}

} // namespace
} // namespace pinion::test
