// Times a large saved game, and work with many saved nodes or missing files at two sizes. Prints lines of JSON.

#include "bindings/bindings.h"
#include "sim/check.h"
#include "sim/session.h"
#include "support/big_saves.h"
#include "support/stopwatch.h"

namespace pinion {
namespace {

void RequireNoProblems(const Session& session) {
    if (!session.Problems().empty()) Fail("{}", session.Problems().front().Format());
}

void TimeLargeSave(const Engine& engine, int bytes) {
    const test::TempFolder folder;
    const test::TempFolder saves;
    folder.Write("project.xml", "<Project Start='main.xml'/>");
    folder.Write("main.xml", "<Scene><Node><Script Class='Main'/></Node></Scene>");
    folder.Write("game.as", fmt::format(R"([Save] int level = 7; [Save] array<uint8> explored({});
        class Main : Script {{ void Update(float dt) {{
            if (time.Frame == 0) for (uint i = 0; i < explored.length(); i++) explored[i] = uint8(i * 37);
            if (time.Frame == 1) save.Write("a");
            if (time.Frame == 2 && save.Peek("a", "level") != "7") throw("not peeked");
            if (time.Frame == 3 && !save.Read("a")) throw("not read");
        }} }})",
                                        bytes));
    Diagnostics diagnostics;
    Session session(engine, folder.Path(), {.saveFolder = saves.Path()}, diagnostics, false);
    std::array<double, 4> frames{};
    for (double& time : frames) time = test::BestMilliseconds(1, [&] { session.Play({}); });
    RequireNoProblems(session);
    fmt::print("{{\"bytes_in_array\": {}, \"bytes_in_file\": {}, \"ms_to_write\": {:.0f}, \"ms_to_peek\": {:.2f}, "
               "\"ms_to_read\": {:.0f}}}\n",
               bytes, saves.Read("a.xml").size(), frames[1], frames[2], frames[3]);
}

double TimeShape(const Engine& engine, const test::SaveShape& shape, int count) {
    const test::TempFolder folder;
    test::WriteSaveShape(folder, shape, count);
    Diagnostics diagnostics;
    Session session(engine, folder.Path(), {}, diagnostics, false);
    RequireNoProblems(session);
    session.Play({});
    const double time = test::BestMilliseconds(1, [&] {
        for (int frame = 0; frame < 2; frame++) session.Play({});
    });
    RequireNoProblems(session);
    return time;
}

double TimeCheck(const Engine& engine, int missing) {
    const test::TempFolder folder;
    test::WriteMissingFiles(folder, missing);
    return test::BestMilliseconds(2, [&] {
        Diagnostics diagnostics;
        OpenProject project(engine, folder.Path(), diagnostics);
        try {
            CheckProject(project);
        } catch (const Error&) {
            // It gives up after some hundreds of errors.
            if (diagnostics.ErrorCount() == 0) throw;
        }
    });
}

void PrintGrowth(std::string_view work, int count, FunctionRef<double(int)> time) {
    const double small = time(count / 10);
    const double large = time(count);
    fmt::print("{{\"work\": \"{}\", \"ms_for_{}\": {:.1f}, \"ms_for_{}\": {:.1f}}}\n", work, count / 10, small, count,
               large);
}

} // namespace
} // namespace pinion

int main() {
    using namespace pinion;
    const Engine engine(BindScriptApi);
    for (const int bytes : {1'000, 1'000'000}) TimeLargeSave(engine, bytes);
    for (const test::SaveShape& shape : test::kSaveShapes)
        PrintGrowth(shape.name, 10'000, [&](int count) { return TimeShape(engine, shape, count); });
    PrintGrowth("checking_missing_files", 1'000, [&](int count) { return TimeCheck(engine, count); });
}
