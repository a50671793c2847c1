// Random levels and random input. PINION_MOTION_STEPS sets how many steps are run in all, and PINION_MOTION_SEED the
// first level.
#include "physics/stage.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

constexpr int kStepsInALevel = 1000;
constexpr float kHalfRoom = 9;

uint64_t NumberFromEnvironment(const char* name, uint64_t fallback) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::strtoull(text, nullptr, 10) : fallback;
}

class RandomLevel : public Stage {
public:
    explicit RandomLevel(uint64_t seed)
        : Stage(std::array{30.F, 60.F, 144.F}[seed % 3]), random_(seed),
          origin_(seed / 9 % 2 == 0 ? Vec2{} : Vec2{1000, -1000}) {
        recording = false;
        for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            Box(origin_ + side * (kHalfRoom + 2), side.x != 0 ? Vec2{4, 30} : Vec2{30, 4});
        }
        for (int i = random_.Int(8, 24); i > 0; i--) AddSolid();
        for (int i = random_.Int(0, 3); i > 0; i--)
            Flagged(Box(Anywhere(), {random_.Range(1, 4), 0.2F}), &Collider2D::OneWay);
        if (random_.Chance(0.3F)) lift_ = WithBody(Box(Anywhere(), {3, 0.5F}), BodyType::Kinematic);
        hero_ = Character(origin_,
                          std::array{ColliderShape::Box, ColliderShape::Circle, ColliderShape::Capsule}[seed / 3 % 3]);
        Motion2D& m = MotionOf(hero_);
        m.MaxSpeed = random_.Range(1, 14);
        m.AirJumps = random_.Int(0, 3);
        m.LedgeClimb = random_.Chance(0.5F) ? 1 : 0;
        PlaceInTheOpen();
    }

    // Gives what went wrong, or nothing.
    std::string PlayOneStep() {
        Motion2D& m = MotionOf(hero_);
        GiveInput(m);
        const Vec2 before = At(hero_);
        Step();
        if (m.state.crushed) {
            if (!lift_) return "crushed with nothing moving";
            PlaceInTheOpen();
            return {};
        }
        if (Clearance(At(hero_)) < -1e-3F) return fmt::format("inside a solid by {}", -Clearance(At(hero_)));
        if (!Bounds::Around(origin_, {kHalfRoom, kHalfRoom}).Contains(At(hero_))) return "outside the room";
        if (PassedThrough(before, At(hero_))) return "passed through a solid";
        stillSteps_ = Length(At(hero_) - before) < 1e-4F && ShouldMove(m) ? stillSteps_ + 1 : 0;
        return stillSteps_ > StepsIn(0.2F) ? "stuck" : "";
    }

private:
    Vec2 Anywhere() {
        return origin_ + Vec2{random_.Range(-kHalfRoom, kHalfRoom), random_.Range(-kHalfRoom, kHalfRoom)};
    }

    void AddSolid() {
        const Vec2 at = Anywhere();
        const int kind = random_.Int(0, 6);
        std::vector<Vec2> points;
        if (kind == 0) {
            for (float x = 0; x < 5; x++) Box(at + Vec2{x, 0}, {1, 1});
        } else if (kind == 1) {
            const Vec2 tread{random_.Range(-0.6F, 0.6F), random_.Range(0.1F, 0.4F)};
            for (float i = 0; i < 5; i++) Box(at + tread * i, {2, tread.y});
        } else if (kind == 2) {
            for (float angle = 0; angle < 320; angle += random_.Range(30, 80))
                points.push_back(Direction(angle) * random_.Range(0.4F, 2.5F));
            Outline(at, points);
        } else if (kind == 3) {
            for (float x = -3; x < 3; x += random_.Range(0.2F, 2)) points.push_back({x, random_.Range(-1, 1)});
            Outline(at, points, ColliderShape::Chain);
        } else {
            Solid(at, Sized({random_.Range(0.05F, 4), random_.Range(0.05F, 3)}, static_cast<ColliderShape>(kind - 4)));
        }
        if (kind > 1 && random_.Chance(0.7F)) world.SetRotation(world.Nodes().back(), random_.Range(0, 360));
    }

    void PlaceInTheOpen() {
        Vec2 position = Anywhere();
        while (Clearance(position) < 0.05F) position = Anywhere();
        MotionOf(hero_).Teleport(world, position);
        stillSteps_ = 0;
    }

    void GiveInput(Motion2D& m) {
        const auto often = [&](float timesASecond) { return random_.Chance(timesASecond * world.time.FixedDelta); };
        const auto anyWay = [&](float most) { return Direction(random_.Range(0, 360)) * random_.Range(0, most); };
        if (often(1.5F)) m.MoveDir(random_.Chance(0.5F) ? Vec2{static_cast<float>(random_.Int(-1, 1)), 0} : anyWay(2));
        if (often(1)) m.Jump(world);
        if (often(0.5F)) m.JumpReleased();
        if (often(0.3F)) m.DropThrough(world);
        if (often(0.3F)) m.Dash(world, anyWay(random_.Chance(0.3F) ? 120 : 20), random_.Range(0, 0.3F));
        if (often(0.3F)) m.AddVelocity(anyWay(20));
        if (often(0.3F)) m.AddDisplacement(anyWay(1));
        if (often(0.2F)) m.Mode = random_.Chance(0.3F) ? MotionMode::TopDown : MotionMode::Platformer;
        if (lift_ && often(1)) {
            BodyOf(lift_).Velocity = anyWay(4) + (At(hero_) - At(lift_)) * 0.2F;
            BodyOf(lift_).AngularVelocity = random_.Range(-40, 40);
        }
    }

    Convex HeroShape() const {
        Convex shape;
        EachColliderShape(world, hero_, [&](const Collider2D&, const Convex& piece) { shape = piece; });
        return shape;
    }
    template <class Visit> void EachSolidNear(Vec2 position, float distance, Visit visit) const {
        Queries().EachShape(Bounds::Around(position, {distance, distance}), {.ignore = hero_, .oneWay = false}, visit);
    }
    float Clearance(Vec2 position) const {
        const Convex hero = HeroShape();
        float least = 1;
        EachSolidNear(position, 1.5F, [&](const WorldShape& solid) {
            least = std::min(least, Separate(hero, position, solid.convex).distance);
        });
        return least;
    }

    // A long move may bend round a solid. It has passed through only if no chain of clear points joins its two ends.
    bool PassedThrough(Vec2 from, Vec2 to) const {
        const auto blocked = [&](Vec2 a, Vec2 b) {
            const std::optional<CastHit> hit = Queries().CastRay(a, b, {.ignore = hero_, .oneWay = false});
            return hit && hit->node != lift_;
        };
        if (!blocked(from, to)) return false;
        const float longest = world.time.FixedDelta * 120 * 1.5F + 1;
        for (float x = -longest; x <= longest; x += 0.1F) {
            for (float y = -longest; y <= longest; y += 0.1F) {
                const Vec2 bend = from + Vec2{x, y};
                if (Length(bend - from) + Length(to - bend) < longest && !blocked(from, bend) && !blocked(bend, to))
                    return false;
            }
        }
        return true;
    }

    // In the air it must fall; elsewhere it must go where it is steered, if a little way in that direction is clear.
    bool ShouldMove(const Motion2D& m) const {
        if (m.Dashing || m.Climbing || lift_) return false;
        if (m.Mode == MotionMode::Platformer && !m.Grounded) return true;
        const Vec2 way = m.Mode == MotionMode::TopDown ? m.state.steering : Vec2{m.state.steering.x, 0};
        const Convex hero = HeroShape();
        bool clear = Length(way) * m.MaxSpeed >= 0.1F && m.FloorAngle() <= 1;
        Queries().EachShape(hero.WorldBounds().Grown(0.5F), {.ignore = hero_}, [&](const WorldShape& solid) {
            const Separation ahead = Separate(hero, At(hero_) + Normalized(way) * 0.05F, solid.convex);
            clear = clear && (ahead.distance > 0.02F || (ahead.distance > 0.008F && Dot(ahead.normal, way) >= 0));
        });
        return clear;
    }

    Random random_;
    Vec2 origin_;
    NodeId lift_;
    NodeId hero_;
    int stillSteps_ = 0;
};

TEST(MotionProperty, NeverInsideNeverThroughNeverStuck) {
    const uint64_t first = NumberFromEnvironment("PINION_MOTION_SEED", 0);
    const uint64_t levels = NumberFromEnvironment("PINION_MOTION_STEPS", 54'000) / kStepsInALevel;
    for (uint64_t seed = first; seed < first + levels; seed++) {
        RandomLevel level(seed);
        std::string fault;
        for (int step = 0; step < kStepsInALevel && fault.empty(); step++) fault = level.PlayOneStep();
        EXPECT_EQ(fault, "") << "seed " << seed << ", step " << level.world.time.Step;
    }
}

} // namespace
} // namespace pinion::test
