// Times the loading of maps of two sizes, and a frame on each. Prints one line of JSON for each.

#include "content/library.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/register.h"
#include "physics/physics.h"
#include "support/temp_folder.h"
#include "view/tiles/tiles.h"
#include "view/view.h"
#include "world/instantiate.h"

#include <ctime>

namespace pinion {
namespace {

double ProcessorMilliseconds(FunctionRef<void()> work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

// A character runs to and fro in a tunnel through solid tiles, in the middle of a 1280 × 720 view.
void TimeMap(const Registry& registry, int side) {
    const test::TempFolder folder;
    const int middle = side / 2;
    std::string cells;
    for (int i = 0; i < side * side; i++) cells += std::abs(i / side - middle) <= 1 ? "0," : "1,";
    folder.Write("t.png", "");
    folder.Write("m.tmx", fmt::format(R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="t.png"/></tileset>
        <layer><properties><property name="Solid" value="true"/></properties><data encoding="csv">{1}</data></layer>
        </map>)",
                                      side, cells));
    folder.Write("s.xml", fmt::format(R"(<Scene><Node><TileMap Source="m.tmx"/></Node>
        <Node Name="Hero" Position="{0} {0}.9"><Collider2D Size="0.8 1.6"/><Motion2D/></Node></Scene>)",
                                      middle));
    Diagnostics diagnostics;
    Library library(Folder(folder.Path()), registry, diagnostics);
    World world(registry);
    world.Provide(&library);
    const Physics physics(world);
    const double load = ProcessorMilliseconds([&] { Instantiate(world, *library.GetScene("s.xml")); });

    constexpr int kFrames = 10'000;
    const NodeId hero = world.Find({}, "Hero");
    DrawList list;
    const double frames = ProcessorMilliseconds([&] {
        for (int i = 0; i < kFrames; i++) {
            world.Get<Motion2D>(hero)->Move(i % 400 < 200 ? 1 : -1);
            world.RunFrame();
            BuildDrawList(world, FitViewport({1280, 720}), list, nullptr, CameraView{world.Position(hero)});
        }
    });
    fmt::print("{{\"map_side\": {}, \"ms_to_load\": {:.1f}, \"ms_per_frame\": {:.4f}, \"quads\": {}}}\n", side, load,
               frames / kFrames, list.quads.size());
}

} // namespace
} // namespace pinion

int main() {
    pinion::Registry registry;
    pinion::RegisterTiles(registry);
    pinion::RegisterKit(registry);
    pinion::RegisterView(registry);
    for (const int side : {100, 1000}) pinion::TimeMap(registry, side);
}
