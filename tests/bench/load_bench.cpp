// Times the start of a game on scenes of several shapes and two sizes, with the memory that it takes. Prints one line
// of JSON for each. Ten times the nodes should cost about ten times as much.

#include "bindings/bindings.h"
#include "sim/game.h"
#include "support/temp_folder.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <ctime>

namespace pinion {
namespace {

struct SceneShape {
    std::string_view name;
    /// Repeated, with {0} for its number and {1} for another repeat's.
    std::string_view xml;
    int nodes = 1;
    /// How many repeats lie one inside another. If more than one, `xml` leaves its Node open.
    int depth = 1;
};

constexpr std::array<SceneShape, 9> kSceneShapes = {{
    {"flat", "<Node Name='N{0}' Position='{0} 2'><Collider2D Size='1 2'/></Node>"},
    {"nested", "<Node Name='N{0}' Position='1 0'><SpriteRenderer/>", 1, 50},
    {"prefab instances", "<Node Prefab='coin.xml' Position='{0} 1'><Node Name='Glow' Scale='2 2'/></Node>", 2},
    {"node references", "<Node Name='N{0}'><Script Class='Follower' Leader='../N{1}'/></Node>"},
    {"same names", "<Node Name='Crate' Position='{0} 0'><Health/></Node>"},
    {"scripts", "<Node Name='N{0}'><Script Class='Follower' Speed='{0}'/></Node>"},
    {"scripts that find nodes", "<Node Name='N{0}'><Script Class='Follower' Seeks='N{1}'/></Node>"},
    {"bodies", "<Node Position='{0} 0'><RigidBody2D/><Collider2D Size='0.5 0.5'/></Node>"},
    {"labels", "<Node Position='{0} 0'><Label Text='Sign {0}'/></Node>"},
}};

void WriteProject(const test::TempFolder& folder, const SceneShape& shape, int nodes) {
    folder.Write("project.xml", "<Project Start='s.xml'/>");
    folder.Write("coin.xml", "<Prefab><Node><Pickup2D/><Node Name='Glow'><SpriteRenderer/></Node></Node></Prefab>");
    folder.Write("follower.as",
                 "class Follower : Script { [Export] Node@ Leader; [Export] float Speed; [Save] int seen;"
                 " [Export] string Seeks; void Ready() { if (scene.Find(Seeks) !is null) seen++; } }");
    std::string scene = "<Scene>\n";
    const int repeats = nodes / shape.nodes;
    for (int i = 0; i < repeats; i++) {
        scene.append(fmt::format(fmt::runtime(shape.xml), i, repeats - 1 - i)).append("\n");
        if (shape.depth == 1 || (i + 1) % shape.depth != 0) continue;
        for (int level = 0; level < shape.depth; level++) scene += "</Node>";
    }
    folder.Write("s.xml", scene + "</Scene>");
}

double PeakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double MillisecondsSince(std::clock_t start) {
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

bool TimeLoad(const SceneShape& shape, int nodes) {
    const test::TempFolder folder;
    WriteProject(folder, shape, nodes);
    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    OpenProject project(engine, folder.Path(), diagnostics);
    project.Compile(false);
    Game game(project, {});

    const double memoryBefore = PeakMegabytes();
    std::clock_t start = std::clock();
    project.library.GetScene("s.xml");
    const double read = MillisecondsSince(start);
    start = std::clock();
    game.Start();
    game.RunFrame();
    fmt::print("{{\"shape\": \"{}\", \"nodes\": {}, \"ms_to_read\": {:.1f}, \"ms_to_first_frame\": {:.1f}, "
               "\"peak_mb\": {:.1f}}}\n",
               shape.name, nodes, read, MillisecondsSince(start), PeakMegabytes() - memoryBefore);
    std::fputs(diagnostics.Text().c_str(), stderr);
    return std::fflush(stdout) == 0 && !diagnostics.HasErrors();
}

} // namespace
} // namespace pinion

int main() {
    for (const pinion::SceneShape& shape : pinion::kSceneShapes) {
        for (const int nodes : {10'000, 100'000}) {
            // A process for each, since the peak of memory never falls.
            if (fork() == 0) _exit(pinion::TimeLoad(shape, nodes) ? 0 : 1);
            int status = 0;
            if (wait(&status) < 0 || status != 0) return 1;
        }
    }
}
