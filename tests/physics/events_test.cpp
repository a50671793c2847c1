#include "physics/stage.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

ContactEvent TriggerEvent(bool enter, NodeId a, NodeId b) { return {ContactKind::Trigger, enter, a, b}; }
ContactEvent CollisionEvent(bool enter, NodeId a, NodeId b) { return {ContactKind::Collision, enter, a, b}; }

TEST(PhysicsEvent, ASensorReportsEveryKindOfMoverOnceAndBlocksNone) {
    for (int kind = 0; kind < 4; kind++) {
        Stage s;
        const NodeId zone = s.Flagged(s.Box({0, 3}, {4, 1}), &Collider2D::Sensor);
        const NodeId node = kind == 0 ? s.Character({}) : s.Box({}, {1, 1});
        s.world.Add(node, Stage::Sized({0.5F, 0.5F}, ColliderShape::Circle));
        if (kind == 1) s.WithBody(node, BodyType::Dynamic);
        if (kind == 2) s.WithBody(node, BodyType::Kinematic, {0, 8});
        for (int i = 0; i < 60; i++) {
            if (kind == 3) s.world.SetPosition(node, s.At(node) + Vec2{0, 0.1F});
            s.Step();
        }
        EXPECT_THAT(s.events, ElementsAre(TriggerEvent(true, zone, node), TriggerEvent(false, zone, node))) << kind;
    }
}

TEST(PhysicsEvent, SceneryAndABodysOwnPartsAreNotReported) {
    Stage s;
    s.Ground();
    s.Box({9, 0}, {1, 1});
    s.Flagged(s.Box({5, 0}, {2, 2}), &Collider2D::Sensor);
    const NodeId ship = s.WithBody(s.Box({0, -9}, {1, 1}), BodyType::Kinematic, {1, 0});
    s.Flagged(s.Solid({}, Stage::Sized({2, 2}), ship), &Collider2D::Sensor);
    s.Step(10);
    EXPECT_THAT(s.events, IsEmpty());
}

TEST(PhysicsEvent, ALevelThatAppearsAroundStillBodiesMeetsThem) {
    Stage s;
    const NodeId ship = s.WithBody(s.Box({}, {1, 1}), BodyType::Kinematic);
    const NodeId gun = s.Solid({5, 0}, Stage::Sized({1, 1}), ship);
    const NodeId post = s.WithBody(s.Box({10, 0}, {1, 1}), BodyType::Static);
    s.Step(3);
    const NodeId floor = s.Ground();
    const NodeId zone = s.Flagged(s.Box({10, 0}, {1, 1}), &Collider2D::Sensor);
    for (int i = 0; i < 20; i++) s.Box({30, 0}, {1, 1});
    s.Step(3);
    EXPECT_THAT(s.events, ElementsAre(CollisionEvent(true, ship, floor), CollisionEvent(true, gun, floor),
                                      TriggerEvent(true, post, zone)));
}

TEST(PhysicsEvent, EachWayOfLeavingASensorGivesOneExit) {
    for (const BodyType type : {BodyType::Kinematic, BodyType::Dynamic, BodyType::Static}) {
        for (int way = 0; way < 6; way++) {
            Stage s;
            const NodeId zone = s.Flagged(s.Box({}, {9, 9}), &Collider2D::Sensor);
            const NodeId node = s.WithBody(s.Box({}, {1, 1}), type);
            s.Step(3);
            if (way == 0) s.world.Destroy(node);
            if (way == 1) s.world.SetEnabled(node, false);
            if (way == 2) s.world.Set(s.ColliderOf(node), &Collider2D::Mask, 2);
            if (way == 3) s.world.Destroy(zone);
            if (way == 4) s.world.Remove(s.ColliderOf(zone));
            if (way == 5) {
                s.Queries().Teleport(node, {30, 0});
                s.world.SetParent(node, s.world.CreateNode(), true);
            }
            // A new node takes the slot of a destroyed one before physics next runs.
            s.world.Settle();
            s.Box({-50, 0}, {1, 1});
            s.Step(3);
            EXPECT_THAT(s.events, ElementsAre(TriggerEvent(true, zone, node), TriggerEvent(false, zone, node))) << way;
        }
    }
}

TEST(PhysicsEvent, AHandlerMayDestroyTheCoinAndTeleportTheTaker) {
    Stage s;
    const NodeId coin = s.Flagged(s.Box({}, {1, 1}), &Collider2D::Sensor);
    const NodeId first = s.WithBody(s.Box({-3, 0}, {0.2F, 0.2F}), BodyType::Kinematic, {6, 0});
    s.WithBody(s.Box({3, 0}, {0.2F, 0.2F}), BodyType::Kinematic, {-6, 0});
    std::vector<NodeId> takers;
    s.world.AddSystem(Phase::ScriptEvents, [&](World& world) {
        for (const ContactEvent& event : world.Provider<PhysicsEvents>()->Events()) {
            if (!event.enter || event.a != coin || !world.Alive(coin)) continue;
            takers.push_back(event.b);
            world.Destroy(coin);
            s.Queries().Teleport(event.b, {0, -50});
        }
    });
    s.Step(60);
    EXPECT_THAT(takers, ElementsAre(first));
    EXPECT_EQ(s.events.size(), 4U);
}

TEST(PhysicsEvent, CollisionsLastWhileThingsRestAndEndWhenTheyPart) {
    Stage s;
    const NodeId floor = s.Ground();
    const NodeId hero = s.Character({0, -0.5F});
    const NodeId crate = s.Crate({5, -2});
    s.Play(3);
    EXPECT_THAT(s.events, ElementsAre(CollisionEvent(true, floor, hero), CollisionEvent(true, floor, crate)));
    s.events.clear();
    s.MotionOf(hero).Jump(s.world);
    s.BodyOf(crate).ApplyImpulse(s.world, {0, -5});
    s.Step();
    EXPECT_THAT(s.events, ElementsAre(CollisionEvent(false, floor, hero), CollisionEvent(false, floor, crate)));
}

TEST(PhysicsEvent, ABounceWithinOneStepIsReported) {
    Stage s;
    const NodeId floor = s.Ground();
    const NodeId ball = s.Crate({0, -2}, {0.2F, 0.2F}, ColliderShape::Circle);
    s.world.Set(s.ColliderOf(ball), &Collider2D::Restitution, 1);
    s.BodyOf(ball).Velocity = {0, 70};
    s.Step(5);
    EXPECT_THAT(s.events, ElementsAre(CollisionEvent(true, floor, ball), CollisionEvent(false, floor, ball)));
    EXPECT_LT(s.BodyOf(ball).Velocity.y, -60);
}

} // namespace
} // namespace pinion::test
