// Times compiling and then freeing generated scripts of several shapes and two sizes, and a game's start. Prints lines
// of JSON. Ten times the lines should take at most twelve times as long. With arguments, it does only those shapes.

#include "bindings/bindings.h"
#include "sim/session.h"
#include "support/big_scripts.h"
#include "support/stopwatch.h"
#include "support/temp_folder.h"

namespace pinion {
namespace {

double TimeCompile(const Engine& engine, const test::ScriptShape& shape, int lines) {
    const std::vector<script::SourceFile> files = test::BigScripts(shape, lines);
    return test::BestMilliseconds(2, [&] {
        Diagnostics diagnostics;
        if (!script::Compile(files, engine.registry, engine.bindings, diagnostics)) diagnostics.ThrowFirstError();
    });
}

void TimeStart() {
    const test::TempFolder saves;
    const double time = test::BestMilliseconds(15, [&] {
        const Engine engine(BindScriptApi);
        Diagnostics diagnostics;
        Session session(engine, PINION_SOURCE_DIR "/samples/platformer", {.saveFolder = saves.Path()}, diagnostics);
        session.Play({});
    });
    fmt::print("{{\"ms_to_start_and_end_the_platformer\": {:.1f}}}\n", time);
}

} // namespace
} // namespace pinion

int main(int argc, char** argv) {
    using namespace pinion;
    const std::vector<std::string_view> chosen(argv + 1, argv + argc);
    const auto isChosen = [&](std::string_view name) { return chosen.empty() || std::ranges::count(chosen, name) > 0; };
    if (isChosen("start")) TimeStart();
    const Engine engine(BindScriptApi);
    for (const test::ScriptShape& shape : test::kScriptShapes) {
        if (!isChosen(shape.name)) continue;
        const double small = TimeCompile(engine, shape, 10'000);
        const double large = TimeCompile(engine, shape, 100'000);
        fmt::print("{{\"scripts\": \"{}\", \"ms_for_10000_lines\": {:.0f}, \"ms_for_100000_lines\": {:.0f}, \"ratio\": "
                   "{:.1f}}}\n",
                   shape.name, small, large, large / small);
    }
}
