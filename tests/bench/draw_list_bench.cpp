// Times BuildDrawList for 10,000 visible sprites from one sheet, and prints one line of JSON.

#include "view/sprite_renderer.h"
#include "view/view.h"

#include <chrono>

namespace pinion {
namespace {

constexpr int kBenchSprites = 10'000;

struct OneSheet : TextureSizes {
    Vec2 SizeOf(Name, SourcePosition) override { return {128, 32}; }
};

// The median, with every sprite between two fixed steps.
double MillisecondsPerList(bool ySort) {
    Registry registry;
    RegisterView(registry);
    World world(registry);
    Random random(1);
    for (int i = 0; i < kBenchSprites; i++) {
        const NodeId node = world.CreateNode();
        world.SetPosition(node, {random.Range(-18, 18), random.Range(-10, 10)});
        world.Add<SpriteRenderer>(node, {.Texture = Name("sheet.png"), .Frame = i % 4, .Columns = 4, .YSort = ySort});
    }
    world.AddSystem(Phase::Motion, [](World& w) {
        for (const NodeId node : w.Nodes()) w.SetPosition(node, w.Position(node) + Vec2{0.001F, 0.001F});
    });
    OneSheet sheet;
    DrawList list;
    std::vector<double> times;
    for (int frame = 0; frame < 300; frame++) {
        world.RunFrame({.elapsed = 1.F / 144, .lockstep = false});
        const auto start = std::chrono::steady_clock::now();
        BuildDrawList(world, FitViewport({1280, 720}), list, &sheet);
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    if (list.quads.size() != kBenchSprites) Fail("only {} sprites were drawn", list.quads.size());
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

} // namespace
} // namespace pinion

int main() {
    const double plain = pinion::MillisecondsPerList(false);
    const double sorted = pinion::MillisecondsPerList(true);
    fmt::print("{{\"sprites\": {}, \"ms_per_list\": {:.3f}, \"ms_per_y_sorted_list\": {:.3f}}}\n",
               pinion::kBenchSprites, plain, sorted);
}
