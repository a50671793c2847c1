// Times the main thread for 100 moving lights with shadows over a map of 1,000 x 1,000, and prints one line of JSON.

#include "content/library.h"
#include "platform/renderer.h"
#include "platform/window.h"
#include "support/temp_folder.h"
#include "support/virtual_display.h"
#include "view/light/light2d.h"
#include "view/tiles/tiles.h"
#include "view/view.h"
#include "world/instantiate.h"

#include <algorithm>
#include <ctime>

namespace pinion {
namespace {

constexpr int kMapSide = 1000;
constexpr int kBenchLights = 100;

// It leaves out waiting for the threads that rasterise in software.
double MainThreadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

// One cell in six is a pillar, so each light has about 40 within its 8 metres.
void WriteCave(const test::TempFolder& folder) {
    Random random(1);
    std::string cells;
    for (int i = 0; i < kMapSide * kMapSide; i++) cells += random.Chance(1.F / 6) ? "1," : "0,";
    folder.Write("t.png", EncodePng({16, 16, {200, 200, 200}}));
    folder.Write("m.tmx", fmt::format(R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="t.png"/></tileset>
        <layer><properties><property name="Solid" value="true"/></properties><data encoding="csv">{1}</data></layer>
        </map>)",
                                      kMapSide, cells));
    folder.Write("s.xml", R"(<Scene><Node><TileMap Source="m.tmx"/><AmbientLight/></Node></Scene>)");
}

double Median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void TimeLights() {
    Registry registry;
    RegisterTiles(registry);
    RegisterView(registry);
    const test::TempFolder folder;
    WriteCave(folder);
    Diagnostics diagnostics;
    Library library(Folder(folder.Path()), registry, diagnostics);
    World world(registry);
    world.Provide(&library);
    Instantiate(world, *library.GetScene("s.xml"));
    for (int i = 0; i < kBenchLights; i++) world.Add<Light2D>(world.CreateNode()).Radius = 8;

    test::VirtualDisplay::ForThisProcess();
    Window window({.size = {160, 90}, .resolution = {}, .vsync = false, .frameLimit = 1000});
    Renderer renderer(library, diagnostics);
    DrawList list;
    std::vector<double> times;
    for (int frame = 0; frame < 200; frame++) {
        // The view is 40 by 22.5 metres, and every light is in it.
        const Vec2 center = Vec2{400, 400} + Vec2{0.3F, 0.1F} * static_cast<float>(frame);
        Random places(2);
        for (const Light2D& light : world.Each<Light2D>()) {
            const Vec2 sway = Direction(places.Range(0, 360) + static_cast<float>(frame));
            world.SetPosition(light.node, center + Vec2{places.Range(-19, 19), places.Range(-10, 10)} + sway);
        }
        const double start = MainThreadMilliseconds();
        BuildDrawList(world, window.GetViewport(), list, &renderer, CameraView{center, 0.125F});
        renderer.Draw(list, window);
        times.push_back(MainThreadMilliseconds() - start);
        window.Present();
    }
    fmt::print("{{\"shadowed_lights\": {}, \"shadow_edges\": {}, \"draw_calls\": {}, \"ms_of_main_thread\": {:.3f}}}\n",
               list.lights.size(), list.shadowEdges.size(), renderer.DrawCalls(), Median(times));
}

} // namespace
} // namespace pinion

int main() { pinion::TimeLights(); }
