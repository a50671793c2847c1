#pragma once

#include "gameplay/areas/hitbox2d.h"
#include "gameplay/areas/hurtbox2d.h"
#include "gameplay/health.h"
#include "gameplay/register.h"
#include "world/world.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// A world with the kit and no physics provider, which writes its signals down as "Source.Signal(arguments)".
class KitWorld {
public:
    using Log = std::vector<std::string>;

    explicit KitWorld(float rate = 60, Vec2 gravity = {}) : world(registry, {.fixedRate = rate, .gravity = gravity}) {
        world.signals.Listen([this](const SignalEvent& event) {
            if (logging) log.push_back(Spell(event));
        });
    }

    NodeId Node(const char* name, Vec2 position = {}, NodeId parent = {}) {
        const NodeId node = world.CreateNode(Name(name), parent);
        world.SetPosition(node, position);
        return node;
    }
    /// Adds a component after `prepare` has set its fields, as a scene file would.
    template <class T> NodeId With(NodeId node, const std::function<void(T&)>& prepare = {}) {
        T values;
        if (prepare) prepare(values);
        return world.Add(node, values).node;
    }
    /// A Health with a hurtbox.
    NodeId Target(const char* name, Vec2 position = {}, int team = 0) {
        return With<Hurtbox2D>(With<Health>(Node(name, position), [team](Health& health) { health.Team = team; }));
    }
    template <class T> T& The(NodeId node) { return *world.Get<T>(node); }
    float Hp(NodeId node) { return The<Health>(node).Hp; }
    /// Runs frames, and gives the signals since the last call.
    Log Step(int frames = 1) {
        for (int i = 0; i < frames; i++) world.RunFrame();
        return std::exchange(log, {});
    }
    void Teleport(NodeId node, Vec2 position) {
        world.SetWorldPosition(node, position);
        world.MarkTeleported(node);
    }

    Registry registry = KitTypes();
    World world;
    Log log;
    bool logging = true;

private:
    static Registry KitTypes() {
        Registry types;
        RegisterKit(types);
        return types;
    }
    // A handler must be able to use every node that a signal names.
    std::string_view NameOf(NodeId node) const {
        return !node ? "null" : world.Alive(node) ? world.Info(node).name.View() : "destroyed";
    }
    std::string Spell(const SignalEvent& event) const {
        std::string arguments;
        for (const Value& value : event.arguments) {
            if (value.Holds() == Kind::Void) break;
            if (!arguments.empty()) arguments += ", ";
            arguments += value.Holds() == Kind::Node ? std::string(NameOf(value.As<NodeId>()))
                                                     : FormatValue({value.Holds()}, value);
        }
        return fmt::format("{}.{}({})", NameOf(event.source), event.signal->name, arguments);
    }
};

} // namespace pinion::test
