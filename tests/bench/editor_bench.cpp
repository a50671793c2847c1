// Times the editor on a scene of 10,000 nodes, all in view, with no window. A frame is the editor's own work: the
// panels, the scene's draw list and Dear ImGui's triangles, but not the renderer's. Prints one line of JSON.

#include "support/headless_user.h"

#include <ctime>

namespace pinion {
namespace {

constexpr int kSide = 100;
constexpr int kFrames = 200;

double Milliseconds(FunctionRef<void()> work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

std::string ManyNodes() {
    std::string nodes;
    for (int i = 0; i < kSide * kSide; i++) {
        nodes += fmt::format(
            "  <Node Name=\"N{}\" Position=\"{} {}\"{}\n", i, i % kSide * 2, i / kSide * 2,
            i % 2 == 0 ? ">\n    <Collider2D Size=\"1.5 1.5\"/>\n    <SpriteRenderer Size=\"1.5 1.5\"/>\n  </Node>"
                       : " Prefab=\"coin.xml\"/>");
    }
    return nodes;
}

// The mean of frames in each of which the pointer moves.
double FrameWhilePointing(test::HeadlessUser& user, Vec2 from) {
    return Milliseconds([&] {
               for (int i = 0; i < kFrames; i++) {
                   user.application->gui.Add({.type = editor::GuiEvent::Type::Pointer,
                                              .vector = from + Vec2{static_cast<float>(10 + i % 100), 5}});
                   user.Tick();
               }
           }) /
           kFrames;
}

} // namespace
} // namespace pinion

int main() {
    using namespace pinion;
    test::HeadlessUser user;
    user.home.Write("game/coin.xml", "<Prefab><Node><Pickup2D/><SpriteRenderer/></Node></Prefab>");
    user.home.Write("game/project.xml", R"(<Project Start="main.xml"/>)");
    user.home.Write("game/main.xml", fmt::format("<Scene>\n{}</Scene>\n", ManyNodes()));
    const double open = Milliseconds([&] { user.Start("game"); });
    const double check = Milliseconds([&] { user.TheEditor().project.CheckNow(); });

    const Vec2 node = user.PixelOf({kSide, kSide});
    user.ClickAt(node);
    const double idle = FrameWhilePointing(user, node);
    user.Point(node);
    user.SetButton(test::EditorUser::kLeft, true);
    const double dragging = FrameWhilePointing(user, node);
    const double drop = Milliseconds([&] { user.SetButton(test::EditorUser::kLeft, false); });
    if (!user.TheEditor().Scene()->Modified()) Fail("the drag moved nothing");
    user.TheEditor().project.CheckNow();
    user.SetButton(test::EditorUser::kMiddle, true);
    const double panning = FrameWhilePointing(user, node);
    user.SetButton(test::EditorUser::kMiddle, false);

    // The worst case: everything is outlined, and everything moves.
    user.Press("ctrl+a");
    const Vec2 first = user.PixelOf({2, 2});
    user.Point(first);
    user.SetButton(test::EditorUser::kLeft, true);
    const double draggingAll = FrameWhilePointing(user, first);
    if (user.Find("Scene drag").text.empty()) Fail("the selection was not dragged");
    fmt::print("{{\"editor_nodes\": {}, \"ms_to_open\": {:.0f}, \"ms_per_idle_frame\": {:.2f}, "
               "\"ms_per_dragging_frame\": {:.2f}, \"ms_per_panning_frame\": {:.2f}, \"ms_per_frame_dragging_all\": "
               "{:.2f}, \"ms_to_drop\": {:.0f}, "
               "\"ms_to_check\": {:.0f}}}\n",
               kSide * kSide, open, idle, dragging, panning, draggingAll, drop, check);
}
