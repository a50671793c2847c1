// Times the editor on a scene of 10,000 nodes, all in view, with no window. A frame is the editor's own work: the
// panels, the scene's draw list and Dear ImGui's triangles, but not the renderer's. Prints one line of JSON.
// With --stalls it times commands instead.

#include "editor/model/scene/node_commands.h"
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

// A command runs as one frame ends, and the next shows it. Gives the longest of those frames, as a median of seven.
double StallOf(test::HeadlessUser& user, const std::function<void(int)>& command) {
    std::vector<double> stalls;
    for (int i = 0; i < 7; i++) {
        user.TheEditor().Later([&] { command(i); });
        double longest = 0;
        for (int frame = 0; frame < 3; frame++)
            longest = std::max(longest, Milliseconds([&] { user.application->Frame(user.size, 1.F / 60); }));
        stalls.push_back(longest);
    }
    std::ranges::sort(stalls);
    return stalls[stalls.size() / 2];
}

void TimeCommands(test::HeadlessUser& user) {
    using namespace editor;
    SceneDocument& scene = *user.TheEditor().Scene();
    const auto node = [&](int index) { return scene.Tree().At(index).key; };
    const double set = StallOf(user, [&](int i) {
        SetFields(scene, {{{node(100 + i), kNodeItself, "Position"}, "3 3"}});
    });
    const double rename = StallOf(user, [&](int i) { RenameNode(scene, node(200 + i), "Renamed"); });
    const double copy = StallOf(user, [&](int i) { DuplicateNodes(scene, {node(300 + i)}); });
    const double remove = StallOf(user, [&](int i) { DeleteNodes(scene, {node(400 + i)}); });
    const double move = StallOf(user, [&](int i) { MoveNodes(scene, {node(500 + i)}, {node(9000)}); });
    const double undo = StallOf(user, [&](int) { scene.Undo(); });
    fmt::print(
        R"({{"bench":"editor_stalls","set_ms":{:.1f},"rename_ms":{:.1f},"duplicate_ms":{:.1f},"delete_ms":{:.1f},)"
        R"("move_ms":{:.1f},"undo_ms":{:.1f}}})"
        "\n",
        set, rename, copy, remove, move, undo);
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

int main(int argc, char** argv) {
    using namespace pinion;
    test::HeadlessUser user;
    user.home.Write("game/coin.xml", "<Prefab><Node><Pickup2D/><SpriteRenderer/></Node></Prefab>");
    user.home.Write("game/project.xml", R"(<Project Start="main.xml"/>)");
    user.home.Write("game/main.xml", fmt::format("<Scene>\n{}</Scene>\n", ManyNodes()));
    const double open = Milliseconds([&] { user.Start("game"); });
    const double check = Milliseconds([&] { user.TheEditor().project.CheckNow(); });

    if (argc > 1 && std::string_view(argv[1]) == "--stalls") {
        TimeCommands(user);
        return 0;
    }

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
