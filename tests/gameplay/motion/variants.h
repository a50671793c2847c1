#pragma once

#include "physics/stage.h"

#include <gtest/gtest.h>

#include <utility>

namespace pinion::test {

/// A stage that is mirrored or not, placed near or far, and stepped at some rate, with one shape of character.
/// Its helpers take and give coordinates as if it were none of those.
class VariedStage : public Stage {
public:
    VariedStage(float rate, ColliderShape characterShape, float mirror, Vec2 offset)
        : Stage(rate), shape(characterShape), side(mirror), origin(offset) {}

    Vec2 Way(Vec2 v) const { return {v.x * side, v.y}; }
    Vec2 Place(Vec2 point) const { return origin + Way(point); }
    NodeId Block(Vec2 min, Vec2 max) { return Box(Place((min + max) / 2), max - min); }
    NodeId Floor() { return Block({-200, 0}, {200, 1}); }
    NodeId Shape(std::vector<Vec2> points, ColliderShape kind = ColliderShape::Polygon) {
        for (Vec2& point : points) point = Way(point);
        return Outline(origin, std::move(points), kind);
    }
    Motion2D& Spawn(Vec2 feet) {
        hero = Character(Place(feet), shape);
        return MotionOf(hero);
    }
    /// The middle of the hero's feet.
    Vec2 Where() const { return Way(At(hero) - origin) + Vec2{0, HalfHeight(shape) + 0.01F}; }
    /// Runs, calling `check` after each step, and gives the least y that the feet reached.
    template <class Check> float Watch(float seconds, Check check) {
        float highest = Where().y;
        for (int i = StepsIn(seconds); i > 0 && !testing::Test::HasFailure(); i--) {
            Step();
            highest = std::min(highest, Where().y);
            check();
        }
        return highest;
    }
    float Apex(float seconds) {
        return -Watch(seconds, [] {});
    }

    const ColliderShape shape;
    const float side;
    const Vec2 origin;
    NodeId hero;
};

/// Runs `test` for each shape, step rate and direction, near the origin and a kilometre away, until one fails.
inline void EachVariant(FunctionRef<void(VariedStage&)> test) {
    for (const ColliderShape shape : {ColliderShape::Box, ColliderShape::Capsule, ColliderShape::Circle}) {
        for (const float rate : {60.F, 30.F, 144.F}) {
            for (const float side : {1.F, -1.F}) {
                for (const Vec2 origin : {Vec2{}, Vec2{1000.37F, -700.11F}}) {
                    SCOPED_TRACE(fmt::format("{} at {} Hz, side {}, origin {}",
                                             DescribeEnum(shape).values[static_cast<size_t>(shape)], rate, side,
                                             origin.x));
                    VariedStage stage(rate, shape, side, origin);
                    test(stage);
                    if (testing::Test::HasFailure()) return;
                }
            }
        }
    }
}

} // namespace pinion::test
