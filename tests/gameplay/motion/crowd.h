#pragma once

#include "physics/stage.h"

namespace pinion::test {

/// The `crowd` benchmark, driven from C++: rooms with a hill, each with ten characters that walk, jump and turn.
class Crowd : public Stage {
public:
    explicit Crowd(int count) {
        recording = false;
        const float hill = 4 * std::tan(Radians(30));
        for (int i = 0; i < count; i += 10) {
            const Vec2 room = RoomOf(i);
            Box(room + Vec2{14, 0.5F}, {30, 1});
            Box(room + Vec2{-0.5F, -3.5F}, {1, 7});
            Box(room + Vec2{28.5F, -3.5F}, {1, 7});
            Outline(room, {{8, 0}, {12, -hill}, {16, -hill}, {20, 0}});
        }
        for (int i = 0; i < count; i++) {
            const NodeId node =
                Character(RoomOf(i) + Vec2{(i % 10 < 5 ? 1.F : 14.F) + 1.4F * static_cast<float>(i % 10), -0.01F});
            world.Set(ColliderOf(node), &Collider2D::Layer, 2);
            world.Set(ColliderOf(node), &Collider2D::Mask, 1);
            MotionOf(node).Acceleration = MotionOf(node).Deceleration = 0;
            walkers_.push_back({node, i % 2 == 0 ? 1.F : -1.F});
        }
        world.AddSystem(Phase::ScriptFixed, [this](World&) {
            for (size_t i = 0; i < walkers_.size(); i++) Think(walkers_[i], world.time.Step + static_cast<int>(i));
        });
    }

    int Escaped() const {
        int escaped = 0;
        for (size_t i = 0; i < walkers_.size(); i++) {
            escaped += Bounds{{0, -7}, {28, 0}}.Contains(At(walkers_[i].node) - RoomOf(static_cast<int>(i))) ? 0 : 1;
        }
        return escaped;
    }

    int jumps = 0;
    int landings = 0;
    int turns = 0;

private:
    enum class State { Walk, Air, Turn };
    struct Walker {
        NodeId node;
        float direction;
        State state = State::Walk;
        int timer = 0;

        void Enter(State next) {
            state = next;
            timer = 0;
        }
    };

    static Vec2 RoomOf(int i) {
        const int column = i / 10 % 16;
        const int row = i / 160;
        return {30 * static_cast<float>(column), 8 * static_cast<float>(row)};
    }
    void Think(Walker& w, int beat) {
        Motion2D& m = MotionOf(w.node);
        w.timer++;
        if (w.state == State::Air) {
            if (w.timer >= 5 && m.Grounded) {
                w.Enter(State::Walk);
                landings++;
            }
        } else if (beat % 90 == 0) {
            w.Enter(State::Air);
            m.Velocity.y = -8;
            jumps++;
        } else if (w.state == State::Turn) {
            if (w.timer >= 6) w.Enter(State::Walk);
        } else if (m.WallNormal.x * w.direction < 0) {
            w.Enter(State::Turn);
            w.direction = -w.direction;
            turns++;
        }
        m.Velocity.x = w.state == State::Turn ? 0 : 4 * w.direction;
    }

    std::vector<Walker> walkers_;
};

} // namespace pinion::test
