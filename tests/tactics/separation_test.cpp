#include "gameplay/crowd/crowd.h"
#include "gameplay/crowd/disc_solver.h"
#include "gameplay/crowd/separation2d.h"
#include "support/allocations.h"
#include "tactics/battlefield.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace pinion::test {
namespace {

class Throng : public Battlefield {
public:
    explicit Throng(std::string_view nodes = "") : Battlefield(nodes) { recording = false; }

    NodeId Add(Vec2 at, float radius = 0.4F, NodeId parent = {}) {
        const NodeId node = world.CreateNode({}, parent);
        world.SetPosition(node, at);
        Separation2D values;
        values.Radius = radius;
        members.push_back(world.Add(node, values).node);
        return node;
    }
    /// A round character that meets the level and not its fellows.
    NodeId AddCharacter(Vec2 at, MotionMode mode) {
        const NodeId node = Add(at);
        Collider2D collider;
        collider.Shape = ColliderShape::Circle;
        collider.Size = {0.8F, 0.8F};
        collider.Layer = 2;
        collider.Mask = 1;
        world.Add(node, collider);
        Motion2D motion;
        motion.Mode = mode;
        world.Add(node, motion);
        return node;
    }
    Separation2D& Of(NodeId node) const { return *world.Get<Separation2D>(node); }
    Vec2 Place(NodeId node) const { return world.WorldPosition(node); }
    /// Moves them all as a script would, and steps.
    void March(Vec2 goal, int steps) {
        for (int i = 0; i < steps; i++) {
            for (const NodeId node : members) world.SetPosition(node, MoveToward(Place(node), goal, 2.5F / 60));
            Step();
        }
    }
    /// The least distance between two, as a share of their radii.
    float Spacing() const {
        float least = INFINITY;
        for (size_t i = 0; i < members.size(); i++) {
            for (const NodeId other : std::span(members).first(i))
                least = std::min(least,
                                 Length(Place(members[i]) - Place(other)) / (Of(members[i]).Radius + Of(other).Radius));
        }
        return least;
    }
    std::vector<Vec2> Places() const {
        std::vector<Vec2> places;
        places.reserve(members.size());
        for (const NodeId node : members) places.push_back(Place(node));
        return places;
    }
    Vec2 Anywhere(float reach) { return {random.Range(-reach, reach), random.Range(-reach, reach)}; }

    std::vector<NodeId> members;
    Random random{7};
};

TEST(SeparationTest, TwoGiveWayByWeightAndComeToRest) {
    Throng throng;
    const NodeId light = throng.Add({0, 0});
    const NodeId heavy = throng.Add({0.4F, 0});
    throng.Of(heavy).Weight = 3;
    throng.Step(30);
    EXPECT_NEAR(throng.Place(light).x, -0.3F, 1e-3F);
    EXPECT_NEAR(throng.Place(heavy).x, 0.5F, 1e-3F);
    EXPECT_EQ(throng.Place(light).y, 0);
    EXPECT_EQ(throng.Of(light).Push, Vec2{});
}

TEST(SeparationTest, MasksSayWhoGivesWayToWhom) {
    Throng throng;
    const NodeId post = throng.Add({0, 0});
    const NodeId walker = throng.Add({0.4F, 0});
    const NodeId ghost = throng.Add({0.2F, 0.1F});
    const NodeId asleep = throng.Add({0.7F, 0.1F});
    throng.Of(post).Mask = 0;
    throng.Of(walker).Mask = 1;
    throng.Of(ghost).Layer = throng.Of(ghost).Mask = 2;
    throng.world.SetEnabled(asleep, false);
    throng.Step(30);
    EXPECT_EQ(throng.Place(post), Vec2{});
    EXPECT_NEAR(throng.Place(walker).x, 0.8F, 1e-3F);
    EXPECT_EQ(throng.Place(ghost), (Vec2{0.2F, 0.1F}));
    EXPECT_EQ(throng.Place(asleep), (Vec2{0.7F, 0.1F}));
}

TEST(SeparationTest, TheCircleFollowsOffsetScaleAndParent) {
    Throng throng;
    const NodeId ship = throng.world.CreateNode();
    throng.world.SetScale(ship, {-2, 2});
    throng.world.SetRotation(ship, 90);
    const NodeId big = throng.Add({}, 0.5F, ship);
    throng.Of(big).Offset = {0, 1};
    const NodeId post = throng.Add({-1.5F, 0}, 0.5F);
    throng.Of(post).Mask = 0;
    throng.Step(30);
    EXPECT_NEAR(throng.Place(big).x, -1, 1e-3F);
    EXPECT_NEAR(throng.Place(big).y, 0, 1e-3F);
}

TEST(SeparationTest, AHeapOnOnePointSpreadsOut) {
    for (const Vec2 point : {Vec2{}, Vec2{3000, -2000}}) {
        Throng throng;
        for (int i = 0; i < 100; i++) throng.Add(point);
        throng.Step(240);
        EXPECT_GT(throng.Spacing(), 0.95F);
        for (const Vec2 place : throng.Places()) EXPECT_LT(Length(place - point), 7);
    }
}

TEST(SeparationTest, ADeepCrowdThatPressesInwardKeepsItsSpacingAndDoesNotShake) {
    for (const bool mixed : {false, true}) {
        Throng throng;
        for (int i = 0; i < 400; i++)
            throng.Add(throng.Anywhere(10), !mixed ? 0.4F : i % 50 == 0 ? 2 : i % 5 == 0 ? 0.8F : 0.3F);
        throng.March({}, 600);
        EXPECT_GT(throng.Spacing(), mixed ? 0.65F : 0.8F);
        std::array<std::vector<Vec2>, 3> places;
        for (std::vector<Vec2>& step : places) {
            throng.March({}, 1);
            step = throng.Places();
        }
        float shaking = 0;
        for (size_t i = 0; i < places[0].size(); i++)
            shaking += Length(places[2][i] - places[1][i] * 2 + places[0][i]) / 400;
        EXPECT_LT(shaking, 1e-3F);
    }
}

TEST(SeparationTest, NobodyIsPushedIntoAWall) {
    enum class Body { None, WideCollider, Character };
    for (const Body body : {Body::None, Body::WideCollider, Body::Character}) {
        // Too small for them all, with walls thinner than one push.
        Throng throng(Throng::Wall({0, 2}, {5, 0.02F}) + Throng::Wall({0, -2}, {5, 0.02F}) +
                      Throng::Wall({2, 0}, {0.02F, 5}) + Throng::Wall({-2, 0}, {0.02F, 5}));
        for (int i = 0; i < 60; i++) {
            const Vec2 at = throng.Anywhere(1.3F);
            const NodeId node = body == Body::Character ? throng.AddCharacter(at, MotionMode::TopDown) : throng.Add(at);
            Collider2D box;
            box.Size = {1.2F, 1.2F};
            if (body == Body::WideCollider) throng.world.Add(node, box);
        }
        float furthest = 0;
        for (int step = 0; step < 90; step++) {
            throng.Step();
            for (const Vec2 place : throng.Places())
                furthest = std::max({furthest, std::abs(place.x), std::abs(place.y)});
        }
        const float limit = 1.99F - (body == Body::WideCollider ? 0.6F : 0.4F);
        EXPECT_LE(furthest, limit);
        EXPECT_GT(furthest, limit - 0.02F);
    }
}

TEST(SeparationTest, WallMaskLetsItThrough) {
    Throng throng(Throng::Wall({0.5F, 0}, {0.1F, 5}));
    const NodeId ghost = throng.Add({});
    throng.Of(ghost).WallMask = 2;
    throng.Of(throng.Add({-0.1F, 0})).Mask = 0;
    throng.Step(30);
    EXPECT_NEAR(throng.Place(ghost).x, 0.7F, 1e-3F);
}

TEST(SeparationTest, PlatformersPartSidewaysAndStayOnTheGround) {
    Throng throng(Throng::Wall({0, 0.5F}, {100, 1}));
    for (int i = 0; i < 6; i++) throng.AddCharacter({0, -0.41F}, MotionMode::Platformer);
    // Its circle is exactly above the other's.
    throng.AddCharacter({20, -0.41F}, MotionMode::Platformer);
    throng.Of(throng.AddCharacter({20, -0.41F}, MotionMode::Platformer)).Offset = {0, -0.3F};
    throng.Step(2);
    for (int step = 0; step < 120; step++) {
        throng.Step();
        for (const NodeId node : throng.members) ASSERT_TRUE(throng.world.Get<Motion2D>(node)->Grounded);
    }
    EXPECT_GT(throng.Spacing(), 0.9F);
    for (const NodeId node : throng.members) EXPECT_EQ(throng.world.Get<Motion2D>(node)->Velocity, Vec2{});
}

TEST(SeparationTest, MoversSentToOnePointGatherThereAndEachArrivesOnce) {
    Throng throng(Throng::Wall({-6, 0}, {1, 4}));
    throng.recording = true;
    for (int i = 0; i < 40; i++) {
        const NodeId node = throng.AddCharacter(Vec2{-14, 0} + throng.Anywhere(3), MotionMode::TopDown);
        throng.world.Add<AIMover>(node).MoveTo({2, 0}, -1);
    }
    throng.Play(15);
    EXPECT_EQ(throng.Count(AIMover::Arrived), 40);
    EXPECT_GT(throng.Spacing(), 0.95F);
    for (const Vec2 place : throng.Places()) EXPECT_LT(Length(place - Vec2{2, 0}), 5);
}

TEST(SeparationTest, ARestorePlaysOnAlikeAndAWarmStepAllocatesNothing) {
    Throng throng(Throng::Wall({3, 0}, {1, 4}));
    for (int i = 0; i < 200; i++) throng.Add(throng.Anywhere(8), throng.random.Range(0.1F, 0.6F));
    size_t found = 0;
    const auto play = [&] {
        for (int i = 0; i < 20; i++) {
            throng.March({}, 1);
            found += CrowdQueries::Near(throng.world, {}, 3).size();
        }
    };
    play();
    Snapshot snapshot;
    throng.world.Save(snapshot);
    found = 0;
    EXPECT_EQ(CountAllocations(play), 0U);
    const std::pair first(throng.world.Hash(), found);
    throng.world.Restore(snapshot);
    found = 0;
    play();
    EXPECT_EQ(std::pair(throng.world.Hash(), found), first);
}

TEST(DiscSolverTest, FindsEachOverlapOnceHoweverTheDiscsLie) {
    Random random(5);
    DiscSolver solver;
    for (int round = 0; round < 60; round++) {
        std::vector<Disc> discs(static_cast<size_t>(random.Range(1, 200)));
        const Vec2 spread{std::exp(random.Range(1.5F, 5)), std::exp(random.Range(0, 4))};
        for (Disc& disc : discs) {
            const Vec2 island = round % 3 == 0 && random.Chance(0.3F) ? Vec2{-7000, 900} : Vec2{};
            const float radius = round % 2 == 0 ? 0.4F : random.Chance(0.1F) ? 0 : std::exp(random.Range(-3, 2));
            disc = {island + spread * Vec2{random.Range(-1, 1), random.Range(-1, 1)}, {}, radius, 1, 1, 1};
        }
        const std::span<const Shove> shoves = solver.Solve(discs);
        for (size_t i = 0; i < discs.size(); i++) {
            Vec2 overlap;
            int contacts = 0;
            for (const Disc& other : discs) {
                const float depth = discs[i].radius + other.radius - Length(discs[i].center - other.center);
                if (&other == &discs[i] || depth <= 0) continue;
                overlap += Normalized(discs[i].center - other.center) * (depth / 2);
                contacts++;
            }
            ASSERT_EQ(shoves[i].contacts, contacts) << round;
            ASSERT_LT(Length(shoves[i].overlap - overlap), 1e-3F) << round;
        }
    }
}

TEST(DiscSolverTest, WorkGrowsInLineWithTheCrowd) {
    const auto workForEach = [](size_t count, float spacing) {
        Random random(1);
        const float side = std::sqrt(static_cast<float>(count)) * spacing;
        std::vector<Disc> discs(count);
        for (Disc& disc : discs) disc = {{random.Range(0, side), random.Range(0, side)}, {}, 0.4F, 1, 1, 1};
        discs[0].radius = 8;
        discs[1].center = {1e8F, -1e8F};
        DiscSolver solver;
        solver.Solve(discs);
        return solver.Work() / count;
    };
    EXPECT_LT(workForEach(2000, 0.8F), 16U);
    EXPECT_LT(workForEach(20000, 0.8F), 16U);
    EXPECT_LT(workForEach(5000, 0), 200U);
}

TEST(CrowdQueriesTest, SeeEveryChangeAtOnce) {
    Throng throng;
    World& world = throng.world;
    Random& random = throng.random;
    const NodeId cart = world.CreateNode();
    for (int round = 0; round < 3000; round++) {
        if (throng.members.size() < 80)
            throng.Add(throng.Anywhere(9), random.Range(0, 3), random.Chance(0.2F) ? cart : NodeId{});
        const NodeId node = throng.members[random.Next() % throng.members.size()];
        switch (random.Next() % 12) {
        case 0: world.Destroy(node); break;
        case 1: world.Remove(throng.Of(node)); break;
        case 2: world.SetEnabled(node, !world.Info(node).enabled); break;
        case 3: world.SetPosition(cart, throng.Anywhere(3)); break;
        case 4: world.Set(throng.Of(node), &Separation2D::Layer, 3 - throng.Of(node).Layer); break;
        case 5: world.Set(throng.Of(node), &Separation2D::Offset, throng.Anywhere(1)); break;
        case 6: throng.Step(round % 5); break;
        default: world.SetPosition(node, throng.Anywhere(9));
        }
        std::erase_if(throng.members, [&](NodeId each) { return world.Get<Separation2D>(each) == nullptr; });
        const Vec2 center = throng.Anywhere(12);
        const float radius = std::exp(random.Range(-1, 4));
        const auto distanceOf = [&](NodeId each) {
            return LengthSquared(throng.Of(each).Placed(world)->center - center);
        };
        std::vector<NodeId> expected = throng.members;
        std::erase_if(expected, [&](NodeId each) {
            return !world.Active(each) || throng.Of(each).Layer != 1 || each == node ||
                   distanceOf(each) > radius * radius;
        });
        std::ranges::stable_sort(expected, {}, distanceOf);
        ASSERT_TRUE(std::ranges::equal(CrowdQueries::Near(world, center, radius, 1, node), expected)) << round;
        ASSERT_EQ(CrowdQueries().Count(world, center, radius, 1, node), std::ssize(expected));
        ASSERT_EQ(CrowdQueries().Nearest(world, center, radius, 1, node), expected.empty() ? NodeId{} : expected[0]);
    }
}

TEST(CrowdQueriesTest, RefuseNumbersWithNoMeaning) {
    Throng throng;
    EXPECT_THROW(CrowdQueries::Near(throng.world, {NAN, 0}, 1), Error);
    EXPECT_THROW(CrowdQueries::Near(throng.world, {}, -1), Error);
    EXPECT_THROW(CrowdQueries::Near(throng.world, {}, 1, kAllLayers, {}, -1), Error);
    EXPECT_FALSE(CrowdQueries().Nearest(throng.world, {}));
    const NodeId remote = throng.Add({1e6F, 0});
    EXPECT_EQ(CrowdQueries().Nearest(throng.world, {}), remote);
    EXPECT_EQ(CrowdQueries::Near(throng.world, {}, INFINITY).size(), 1U);
}

} // namespace
} // namespace pinion::test
