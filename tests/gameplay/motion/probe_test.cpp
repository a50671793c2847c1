#include "gameplay/motion/contact_probe2d.h"
#include "gameplay/motion/ray_cast2d.h"
#include "physics/fake_tiles.h"
#include "physics/stage.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

// The touching sides after a step, as letters of "UDLR".
std::string TouchingSides(Stage& s, const ContactProbe2D& probe) {
    s.Step();
    std::string sides;
    for (int side = 0; side < 4; side++) {
        if (probe.Touching(static_cast<Side>(side))) sides += "UDLR"[side];
    }
    return sides;
}

TEST(ContactProbe, SidesFollowTheChosenSpace) {
    for (const ProbeSpace space : {ProbeSpace::Global, ProbeSpace::Node, ProbeSpace::Collider}) {
        Stage s;
        s.Ground();
        const NodeId node = s.Box({0, -std::sqrt(0.5F) - 0.01F}, {1, 1});
        ContactProbe2D& probe = s.world.Add<ContactProbe2D>(node);
        probe.Space = space;
        s.world.SetRotation(node, 45);
        EXPECT_EQ(TouchingSides(s, probe), space == ProbeSpace::Global ? "D" : "DR");
        s.world.SetRotation(node, 0);
        s.world.SetPosition(node, {0, -0.5F});
        s.world.Set(s.ColliderOf(node), &Collider2D::Rotation, 90);
        EXPECT_EQ(TouchingSides(s, probe), space == ProbeSpace::Collider ? "R" : "D");
    }
}

TEST(ContactProbe, RaysAreEvenlySpacedWithTheEndsIncluded) {
    const auto touches = [](int count, float offset, float postX, ProbeDetect detect = ProbeDetect::Any) {
        Stage s;
        s.Box({postX, 1}, {0.1F, 1});
        ContactProbe2D& probe = s.world.Add<ContactProbe2D>(s.Box({}, {24, 1}));
        probe.RayCount = count;
        probe.RayOffset = offset;
        probe.Detect = detect;
        return TouchingSides(s, probe) == "D";
    };
    EXPECT_TRUE(touches(3, 0, 12) && touches(3, 0, 0) && !touches(3, 0, 4));
    EXPECT_TRUE(touches(4, 0, 4) && touches(4, 0, -12) && !touches(4, 0, 0));
    EXPECT_TRUE(touches(1, 0, 0) && !touches(1, 0, 12));
    EXPECT_TRUE(touches(3, 2, 10) && !touches(3, 2, 12));
    EXPECT_TRUE(touches(1, 0, 0, ProbeDetect::All) && !touches(3, 0, 0, ProbeDetect::All));
}

TEST(ContactProbe, CountsOnlyWhatItIsAskedAbout) {
    Stage s;
    FakeTiles tiles(s.world, 20);
    tiles.Set(1, -1, FakeTiles::Tile::Slope);
    const NodeId wall = s.Box({-0.5F, -1}, {1, 2});
    s.world.SetTag(wall, Name("Ice"));
    s.Flagged(s.Box({0.5F, -1.3F}, {1, 0.6F}), &Collider2D::OneWay);
    s.Flagged(s.Box({0.5F, -1.3F}, {1, 0.6F}), &Collider2D::Sensor);
    ContactProbe2D& probe = s.world.Add<ContactProbe2D>(s.Box({0.5F, -0.5F}, {0.98F, 0.98F}));
    EXPECT_EQ(TouchingSides(s, probe), "DLR");
    EXPECT_EQ(probe.Other(Side::Left), wall);
    for (const auto& [against, sides] :
         {std::pair(ProbeAgainst::Object, "L"), {ProbeAgainst::Tile, "DR"}, {ProbeAgainst::SlopeTile, "R"}}) {
        probe.Against = against;
        EXPECT_EQ(TouchingSides(s, probe), sides);
    }
    probe.Against = ProbeAgainst::Anything;
    probe.Tag = Name("Ice");
    EXPECT_EQ(TouchingSides(s, probe), "L");
    probe.Mask = 2;
    EXPECT_EQ(TouchingSides(s, probe), "");
}

TEST(ContactProbe, SignalsOnceForARestingCrateOnAOneWayFloor) {
    Stage s;
    s.Flagged(s.Ground(), &Collider2D::OneWay);
    const NodeId crate = s.Crate({0, -2});
    const ContactProbe2D& probe = s.world.Add<ContactProbe2D>(crate);
    s.Play(2);
    EXPECT_EQ(TouchingSides(s, probe), "D");
    s.BodyOf(crate).Velocity = {0, -9};
    s.Step(5);
    EXPECT_EQ(s.Count(ContactProbe2D::Touched), 1);
    EXPECT_EQ(s.Count(ContactProbe2D::Parted), 1);
    EXPECT_EQ(s.FirstArgument(ContactProbe2D::Parted).As<Side>(), Side::Down);
}

TEST(ContactProbe, ABodyDoesNotTouchItsOwnPartsButFeelsARider) {
    Stage s;
    s.Ground();
    const NodeId hero = s.Character({});
    s.Solid({0.5F, 0}, Stage::Sized({0.2F, 1}), hero);
    s.world.SetParent(s.Character({0, -1.61F}), hero, true);
    EXPECT_EQ(TouchingSides(s, s.world.Add<ContactProbe2D>(hero)), "UD");
    const NodeId feet = s.world.CreateNode({}, hero);
    s.world.SetPosition(feet, {0, 0.79F});
    EXPECT_EQ(TouchingSides(s, s.world.Add<ContactProbe2D>(feet)), "D");
    RayCast2D& ray = s.world.Add<RayCast2D>(hero);
    ray.Target = {5, 0};
    s.Step();
    EXPECT_FALSE(ray.Colliding);
}

TEST(RayCast, FollowsItsNodeAndSkipsItsOwnBody) {
    Stage s;
    s.Ground();
    const NodeId wall = s.Box({-3, -2}, {1, 4});
    const NodeId hero = s.Character({});
    RayCast2D& ray = s.world.Add<RayCast2D>(s.world.CreateNode({}, hero));
    ray.Target = {5, 0};
    s.Step();
    EXPECT_FALSE(ray.Colliding);
    s.world.SetScale(hero, {-1, 1});
    s.Step();
    EXPECT_EQ(ray.Other, wall);
    EXPECT_EQ(ray.Normal, (Vec2{1, 0}));
    EXPECT_LT(Length(ray.Point - Vec2{-2.5F, -0.81F}), 1e-3F);
    ray.Mask = 2;
    ray.Update(s.world);
    EXPECT_FALSE(ray.Colliding);
}

} // namespace
} // namespace pinion::test
