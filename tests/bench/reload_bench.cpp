// Times the reload of generated projects, from a saved file to the game in its new code. Prints lines of JSON.

#include "bindings/bindings.h"
#include "sim/session.h"
#include "support/big_scripts.h"
#include "support/stopwatch.h"
#include "support/temp_folder.h"

#include <chrono>
#include <thread>

namespace pinion {
namespace {

constexpr int kLinesInMethod = 10;

std::string GeneratedScript(int lines) {
    std::string classes;
    std::string calls;
    for (int i = 0; i < lines / kLinesInMethod; i++) {
        if (i % 10 == 0)
            classes += fmt::format("{}class Part{} {{ Vec2 velocity; int count;", i > 0 ? "}" : "", i / 10);
        classes += fmt::format(R"(
    void Move{0}(Node@ node, float dt) {{
        Vec2 offset = Vec2({0}, 1) - node.Position;
        if (offset.Length() > 2) {{
            velocity += offset.Normalized() * dt;
        }} else {{
            count++;
        }}
        node.Position = node.Position + velocity * dt;
    }}
)",
                               i);
        if (i % 10 == 0) calls += fmt::format("Part{0} part{0};", i / 10);
        calls += fmt::format("part{}.Move{}(node, dt);", i / 10, i);
    }
    return fmt::format(
        "{}}} class Main : Script {{ void FixedUpdate(float dt) {{ if (time.Step % 2 == 0) return; {} }} }}", classes,
        calls);
}

// One file of them is edited: by a new line in the body of its first function, or by a new declaration.
void TimeReload(std::string_view name, const std::vector<script::SourceFile>& files, const std::string& scriptClass) {
    const Engine engine(BindScriptApi);
    const test::TempFolder folder;
    const test::TempFolder saves;
    folder.Write("project.xml", "<Project Version='1' Start='main.xml'/>");
    folder.Write("main.xml", fmt::format("<Scene Version='1'><Node><Script Class='{}'/></Node></Scene>", scriptClass));
    for (const script::SourceFile& file : files) folder.Write(file.path, file.text);
    Diagnostics diagnostics;
    Session session(engine, folder.Path(), {.saveFolder = saves.Path()}, diagnostics);
    script::SourceFile edited = files[files.size() / 2];
    const auto reload = [&] {
        double longestPause = 0;
        folder.Write(edited.path, edited.text);
        std::vector<std::string> saved = {edited.path};
        const double whole = test::BestMilliseconds(1, [&] {
            for (bool done = false; !done; saved.clear()) {
                longestPause =
                    std::max(longestPause, test::BestMilliseconds(1, [&] { done = session.ReloadWhenReady(saved); }));
                if (!done) std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        });
        if (!session.Problems().empty()) Fail("{}", session.Problems().front().Format());
        return std::pair(whole, longestPause);
    };
    std::vector<std::pair<double, double>> ofBody;
    std::vector<double> ofDeclaration;
    std::vector<double> firstCalls;
    for (int edit = 0; edit < 5; edit++) {
        edited.text.insert(edited.text.find(") {") + 3, fmt::format("\n int added{} = 1;", edit));
        ofBody.push_back(reload());
        firstCalls.push_back(test::BestMilliseconds(1, [&] {
            for (int frame = 0; frame < 2; frame++) session.Play({});
        }));
    }
    for (int edit = 0; edit < 3; edit++) {
        edited.text += fmt::format("int declared{};", edit);
        ofDeclaration.push_back(reload().first);
    }
    const auto median = [](auto& values) {
        std::ranges::sort(values);
        return values[values.size() / 2];
    };
    fmt::print("{{\"scripts\": \"{}\", \"ms_after_editing_a_function\": {:.0f}, \"ms_of_pause_in_play\": {:.0f}, "
               "\"ms_after_a_new_declaration\": {:.0f}, \"ms_of_first_calls\": {:.1f}}}\n",
               name, median(ofBody).first, median(ofBody).second, median(ofDeclaration), median(firstCalls));
}

} // namespace
} // namespace pinion

int main() {
    using namespace pinion;
    TimeReload("5,000 lines in one file", {{"game.as", GeneratedScript(5'000)}}, "Main");
    TimeReload("50,000 lines in one file", {{"game.as", GeneratedScript(50'000)}}, "Main");
    TimeReload("50,000 lines in 1,000 files", test::BigScripts(test::kScriptShapes[0], 50'000), "C0");
}
