// A `pinion run` of your own: it has the same flags, window, hot reload and rewind, and one more component.
#include "player/run_flags.h"
#include "player/watch_folder.h"
#include "reflect/describer.h"
#include "world/world.h"

using namespace pinion;

namespace {

struct Spinner : Component {
    float Speed = 90;

    static void Describe(Describer<Spinner>& d) {
        d.Named("Spinner", "Turns its node.");
        d.Authored("Speed", &Spinner::Speed, "Degrees a second.");
        d.System(Phase::Post, [](World& world) {
            for (const Spinner& each : world.Each<Spinner>())
                world.SetWorldRotation(each.node, world.WorldRotation(each.node) + each.Speed * world.time.FixedDelta);
        });
    }
};

void DefineCommand(cli::Command root) {
    const auto options = std::make_shared<RunOptions>();
    options->addComponents = [](Registry& registry) { registry.Add<Spinner>(); };
    options->watch = WatchFolder;
    root.ProjectFolder(options->folder);
    AddRunFlags(root, *options);
    root.OnRun([options] { return Play(*options); });
}

} // namespace

int main(int argc, char** argv) {
    return cli::RunCommandLine(argc, argv, DefineCommand,
                               {"spinner", "Plays a project whose scenes use <Spinner>.", "spinner spinner_game"});
}
