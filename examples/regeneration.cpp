// Adds a component to the engine, and plays a project whose scene and script use it.
#include "bindings/bindings.h"
#include "gameplay/health.h"
#include "reflect/describer.h"
#include "sim/game.h"

using namespace pinion;

namespace {

struct Regeneration : Component {
    static constexpr Signal<> Recovered{{"Recovered"}};

    float Rate = 1;
    int restSteps = 0;

    void Rest(World& world, float seconds) { restSteps = world.time.StepsIn(seconds); }

    void Step(World& world) {
        Health* health = world.Get<Health>(node);
        if (restSteps > 0) {
            restSteps--;
        } else if (health != nullptr && health->Hp < health->Max) {
            health->Heal(world, Rate * world.time.FixedDelta);
            if (health->Hp == health->Max) world.Emit(Recovered, node);
        }
    }

    static void Describe(Describer<Regeneration>& d) {
        d.Named("Regeneration", "Heals its node over time.");
        d.Requires<Health>();
        d.Authored("Rate", &Regeneration::Rate, "Hit points a second.").AtLeast(0);
        d.Hidden("restSteps", &Regeneration::restSteps);
        d.Method<&Regeneration::Rest>("Rest", "seconds", "Heals nothing for this long.");
        d.Emits(Recovered, "", "Its Health is full again.");
        d.System(Phase::Post, [](World& world) {
            for (Regeneration& each : world.Each<Regeneration>()) each.Step(world);
        });
    }
};

bool Play(const std::string& folder) {
    Engine engine(BindScriptApi);
    engine.registry.Add<Regeneration>();

    Diagnostics problems;
    problems.onReport = [](const Diagnostic& problem) { fmt::print(stderr, "{}\n", problem.Format()); };
    OpenProject project(engine, folder, problems);
    if (!project.Compile(false)) return false;

    Game game(project, {.print = [](std::string_view line) { fmt::print("{}\n", line); }});
    if (!game.Start()) return false;
    for (int step = 0; step < 300; step++) game.RunFrame();
    return !problems.HasErrors();
}

} // namespace

int main(int argc, char** argv) {
    try {
        return Play(argc > 1 ? argv[1] : ".") ? 0 : 1;
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
