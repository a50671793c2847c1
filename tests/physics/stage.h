#pragma once

#include "contracts/physics_events.h"
#include "contracts/physics_queries.h"
#include "gameplay/motion/motion.h"
#include "gameplay/motion/motion2d.h"
#include "physics/physics.h"
#include "world/world.h"

namespace pinion::test {

/// A world with bodies and Motion2D, and short ways to build a level in it and to see what happened.
class Stage {
public:
    /// Without physics, the test supplies its own provider.
    explicit Stage(float rate = 60, bool withPhysics = true) : world(Types(), {.fixedRate = rate}) {
        if (withPhysics) physics_.emplace(world);
        world.signals.Listen([this](const SignalEvent& event) {
            if (recording) signals.push_back(event);
        });
        world.AddSystem(Phase::ScriptEvents, [this](World&) {
            if (!recording || !physics_) return;
            for (const ContactEvent& event : world.Provider<PhysicsEvents>()->Events()) events.push_back(event);
        });
    }

    NodeId Solid(Vec2 position, const Collider2D& collider, NodeId parent = {}) {
        const NodeId node = world.CreateNode({}, parent);
        world.SetPosition(node, position);
        world.Add(node, collider);
        return node;
    }
    static Collider2D Sized(Vec2 size, ColliderShape shape = ColliderShape::Box) {
        Collider2D collider;
        collider.Shape = shape;
        collider.Size = size;
        return collider;
    }
    NodeId Box(Vec2 center, Vec2 size) { return Solid(center, Sized(size)); }
    /// Its top is y = 0.
    NodeId Ground() { return Box({0, 0.5F}, {400, 1}); }
    NodeId Outline(Vec2 position, std::vector<Vec2> points, ColliderShape shape = ColliderShape::Polygon) {
        Collider2D collider = Sized({1, 1}, shape);
        collider.Points = std::move(points);
        return Solid(position, collider);
    }
    NodeId WithBody(NodeId node, BodyType type, Vec2 velocity = {}) {
        RigidBody2D body;
        body.Type = type;
        body.Velocity = velocity;
        world.Add(node, body);
        return node;
    }
    NodeId Crate(Vec2 center, Vec2 size = {1, 1}, ColliderShape shape = ColliderShape::Box) {
        return WithBody(Solid(center, Sized(size, shape)), BodyType::Dynamic);
    }
    NodeId Flagged(NodeId node, bool Collider2D::*flag) {
        world.Set(ColliderOf(node), flag, true);
        return node;
    }
    /// A character 0.8 by 1.6, or a circle of 0.8, standing its margin above `feet`.
    NodeId Character(Vec2 feet, ColliderShape shape = ColliderShape::Box) {
        const NodeId node = Solid(feet - Vec2{0, HalfHeight(shape) + 0.01F}, Sized({0.8F, 1.6F}, shape));
        world.Add<Motion2D>(node);
        return node;
    }
    static float HalfHeight(ColliderShape shape) { return shape == ColliderShape::Circle ? 0.4F : 0.8F; }

    void Step(int count = 1) {
        for (int i = 0; i < count; i++) world.RunFrame();
    }
    int StepsIn(float seconds) const { return world.time.StepsIn(seconds); }
    void Play(float seconds) { Step(StepsIn(seconds)); }
    /// Lets characters find their floors, and forgets the signals of that.
    void Settle() {
        Play(0.1F);
        signals.clear();
        events.clear();
    }

    int Count(const SignalKey& signal) const {
        return static_cast<int>(std::ranges::count(signals, &signal, &SignalEvent::signal));
    }
    Value FirstArgument(const SignalKey& signal) const {
        const auto found = std::ranges::find(signals, &signal, &SignalEvent::signal);
        return found != signals.end() ? found->arguments[0] : Value();
    }
    Vec2 At(NodeId node) const { return world.WorldPosition(node); }
    /// The y of the floor that it would be standing on.
    float Feet(NodeId node) const { return ColliderBounds(world, node)->max.y + 0.01F; }
    Motion2D& MotionOf(NodeId node) const { return *world.Get<Motion2D>(node); }
    RigidBody2D& BodyOf(NodeId node) const { return *world.Get<RigidBody2D>(node); }
    Collider2D& ColliderOf(NodeId node) const { return *world.Get<Collider2D>(node); }
    PhysicsQueries& Queries() const { return *world.Provider<PhysicsQueries>(); }

    World world;
    bool recording = true;
    std::vector<SignalEvent> signals;
    std::vector<ContactEvent> events;

private:
    static const Registry& Types() {
        static const Registry registry = [] {
            Registry made;
            RegisterMotion(made);
            return made;
        }();
        return registry;
    }

    std::optional<Physics> physics_;
};

} // namespace pinion::test
