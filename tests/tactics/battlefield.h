#pragma once

#include "content/library.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/register.h"
#include "physics/physics.h"
#include "support/temp_folder.h"
#include "tactics/ai_mover.h"
#include "tactics/register.h"
#include "world/instantiate.h"
#include "world/world.h"

namespace pinion::test {

/// A world with physics and tactics, made from the nodes of a scene. It has the prefabs `shot.xml`, and `unit.xml`:
/// a round top-down character with Health and a hurtbox.
class Battlefield {
public:
    explicit Battlefield(std::string_view nodes, float rate = 60)
        : world(Types(), {.fixedRate = rate, .actions = {Name("Move"), Name("MoveY"), Name("Jump")}}),
          library_(Folder(folder.Path()), Types(), world.diagnostics), physics_(world) {
        world.Provide<PrefabSource>(&library_);
        world.signals.Listen([this](const SignalEvent& event) {
            if (recording) signals.push_back(event);
        });
        folder.Write("shot.xml", "<Prefab><Node Name='Shot'><Ballistic/></Node></Prefab>");
        folder.Write("unit.xml", "<Prefab><Node><Collider2D Shape='circle' Size='0.8 0.8'/><Motion2D Mode='topDown'/>"
                                 "<Health/><Hurtbox2D Shape='circle' Size='0.8 0.8'/></Node></Prefab>");
        folder.Write("scene.xml", fmt::format("<Scene>{}</Scene>", nodes));
        Instantiate(world, *library_.GetScene("scene.xml"));
    }

    static std::string Unit(std::string_view name, Vec2 at, int team, std::string_view more = "") {
        return fmt::format("<Node Name='{}' Prefab='unit.xml' Position='{} {}'><Health Team='{}'/>{}</Node>", name,
                           at.x, at.y, team, more);
    }
    static std::string Wall(Vec2 at, Vec2 size, std::string_view name = "Wall", std::string_view more = "") {
        return fmt::format("<Node Name='{}' Position='{} {}'><Collider2D Size='{} {}' {}/></Node>", name, at.x, at.y,
                           size.x, size.y, more);
    }

    NodeId operator[](std::string_view path) const { return world.Find({}, path); }
    template <class T> T& The(std::string_view path) const { return *world.Get<T>((*this)[path]); }
    Vec2 At(std::string_view path) const { return world.WorldPosition((*this)[path]); }
    float Hp(std::string_view path) const { return The<Health>(path).Hp; }
    void Step(int count = 1) {
        for (int i = 0; i < count; i++) world.RunFrame();
    }
    void Play(float seconds) { Step(world.time.StepsIn(seconds)); }
    /// Whether the mover got to its goal in this time.
    bool Arrives(std::string_view path, float seconds) {
        for (int i = world.time.StepsIn(seconds); i > 0; i--) {
            Step();
            if (The<AIMover>(path).AtGoal) return true;
        }
        return false;
    }
    int Count(const SignalKey& signal) const {
        return static_cast<int>(std::ranges::count(signals, &signal, &SignalEvent::signal));
    }

    TempFolder folder;
    World world;
    std::vector<SignalEvent> signals;
    bool recording = true;

private:
    static const Registry& Types() {
        static const Registry registry = [] {
            Registry made;
            RegisterKit(made);
            RegisterTactics(made);
            return made;
        }();
        return registry;
    }

    Library library_;
    Physics physics_;
};

/// Two armies among walls. The wounded take cover for a while, and the dead come back at their own end.
class EndlessBattle : public Battlefield {
public:
    explicit EndlessBattle(int agents) : Battlefield(Nodes(agents)) {
        recording = false;
        world.AddSystem(Phase::ScriptFixed, [this](World&) { Command(); });
    }

    /// Summed over all steps: the agents that were following a path, and those that were in cover.
    int64_t onPaths = 0;
    int64_t inCover = 0;

private:
    static std::string Nodes(int agents) {
        const int rows = agents / 8;
        const auto half = static_cast<float>(rows);
        std::string nodes = Wall({0, -half - 3}, {60, 1}) + Wall({0, half + 3}, {60, 1}) +
                            Wall({-29, 0}, {1, 2 * half + 6}) + Wall({29, 0}, {1, 2 * half + 6});
        Random random(7);
        for (int x = -15; x <= 15; x += 5) {
            for (int y = 2 - rows; y < rows; y += 6) {
                const Vec2 at{static_cast<float>(x), static_cast<float>(y) + random.Range(-1, 1)};
                nodes += Wall(at, random.Chance(0.7F) ? Vec2{1, 3} : Vec2{2, 1.5F});
            }
        }
        for (int i = 0; i < agents; i++) {
            const int column = i / 2 % 4;
            const int row = i / 8;
            const Vec2 at{static_cast<float>((20 + 2 * column) * (i % 2 * 2 - 1)), static_cast<float>(2 * row - rows)};
            nodes += Unit("Agent", at, i % 2,
                          "<AIMover StopDistance='6' SightRange='80' NeedsSight='false'/><Respawn Delay='1'/>"
                          "<RangedWeapon Projectile='shot.xml' Spread='10' Targeting='mover'/>");
        }
        return nodes;
    }

    void Command() {
        for (AIMover& mover : world.Each<AIMover>()) {
            const Health& health = *world.Get<Health>(mover.node);
            const int clock = (world.time.Step + static_cast<int>(world.Info(mover.node).serial) * 7) % 180;
            if (clock == 0 && health.Hp < health.Max) mover.RequestCover(world);
            if (clock == 120) mover.LeaveCover();
            onPaths += static_cast<int>(!mover.state.route.Done());
            inCover += static_cast<int>(mover.InCover());
        }
    }
};

} // namespace pinion::test
