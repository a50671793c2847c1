// Times the reload of generated projects, up to the end of a frame that calls every function. Prints lines of JSON.

#include "bindings/bindings.h"
#include "sim/session.h"
#include "support/temp_folder.h"

#include <chrono>
#include <thread>

namespace pinion {
namespace {

constexpr int kLinesInMethod = 10;

double WallMilliseconds(FunctionRef<void()> work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

std::string GeneratedScript(int lines, int version) {
    std::string classes;
    std::string calls;
    for (int i = 0; i < lines / kLinesInMethod; i++) {
        if (i % 10 == 0)
            classes += fmt::format("{}class Part{} {{ Vec2 velocity; int count;", i > 0 ? "}" : "", i / 10);
        classes += fmt::format(R"(
    void Move{0}(Node@ node, float dt) {{
        Vec2 offset = Vec2({0}, {1}) - node.Position;
        if (offset.Length() > 2) {{
            velocity += offset.Normalized() * dt;
        }} else {{
            count++;
        }}
        node.Position = node.Position + velocity * dt;
    }}
)",
                               i, version);
        if (i % 10 == 0) calls += fmt::format("Part{0} part{0};", i / 10);
        calls += fmt::format("part{}.Move{}(node, dt);", i / 10, i);
    }
    return fmt::format(
        "{}}} class Main : Script {{ void FixedUpdate(float dt) {{ if (time.Step % 2 == 0) return; {} }} }}", classes,
        calls);
}

void TimeReload(int lines, script::Execution execution) {
    const Engine engine(BindScriptApi, execution);
    const test::TempFolder folder;
    const test::TempFolder saves;
    folder.Write("project.xml", "<Project Version='1' Start='main.xml'/>");
    folder.Write("main.xml", "<Scene Version='1'><Node><Script Class='Main'/></Node></Scene>");
    folder.Write("game.as", GeneratedScript(lines, 0));
    Diagnostics diagnostics;
    Session session(engine, folder.Path(), {.saveFolder = saves.Path()}, diagnostics);
    if (session.CurrentGame() == nullptr) Fail("{}", session.Problems().front().Format());
    double reload = 1e9;
    double firstCalls = 1e9;
    for (int version = 1; version <= 3; version++) {
        folder.Write("game.as", GeneratedScript(lines, version));
        reload = std::min(reload, WallMilliseconds([&] { session.Reload({"game.as"}); }));
        firstCalls = std::min(firstCalls, WallMilliseconds([&] {
                                  for (int frame = 0; frame < 2; frame++) session.Play({});
                              }));
    }
    folder.Write("game.as", GeneratedScript(lines, 4));
    double longestPause = 0;
    std::vector<std::string> saved = {"game.as"};
    for (bool done = false; !done; saved.clear()) {
        longestPause = std::max(longestPause, WallMilliseconds([&] { done = session.ReloadWhenReady(saved); }));
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    fmt::print("{{\"lines\": {}, \"jit\": {}, \"ms_to_reload\": {:.1f}, \"ms_of_first_calls\": {:.1f}, "
               "\"ms_of_pause_in_play\": {:.1f}}}\n",
               lines, execution == script::Execution::Native, reload, firstCalls, longestPause);
}

} // namespace
} // namespace pinion

int main() {
    using pinion::script::Execution;
    pinion::TimeReload(5'000, Execution::Interpreted);
    pinion::TimeReload(5'000, Execution::Native);
    pinion::TimeReload(50'000, Execution::Native);
}
