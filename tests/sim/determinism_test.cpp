#include "bindings/bindings.h"
#include "reflect/describer.h"
#include "sim/check.h"
#include "sim/played_project.h"
#include "sim/testing/determinism.h"
#include "sim/testing/test_suite.h"

#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;

/// Takes a number from outside the world at step 20: from the process, or from a cache that no snapshot holds.
struct Drifter : Component {
    struct Cache {
        int steps = 0;
    };

    int Reading = 0;
    bool FromProcess = false;

    static void Step(World& world) {
        static int runs = 0;
        const int cached = ++world.Resource<Cache>().steps;
        for (Drifter& drifter : world.Each<Drifter>()) {
            if (world.time.Step == 20) drifter.Reading = drifter.FromProcess ? runs++ : cached;
        }
    }
    static void Describe(Describer<Drifter>& d) {
        d.Named("Drifter", "Drifts.");
        d.ReadOnly("Reading", &Drifter::Reading, "What it took.");
        d.Authored("FromProcess", &Drifter::FromProcess, "Where from.");
        d.System(Phase::Post, Step);
    }
};

std::string DriftFoundIn(std::string_view attributes, Scrutiny scrutiny = Scrutiny::Determinism) {
    Engine engine(BindScriptApi);
    engine.registry.Add<Drifter>();
    const TempFolder folder;
    folder.Write("project.xml", R"(<Project Start="main.xml"/>)");
    folder.Write(
        "main.xml",
        fmt::format(R"(<Scene><Node Name="Steady"><Health/></Node><Node Name="Odd"><Drifter {}/></Node></Scene>)",
                    attributes));
    Diagnostics diagnostics;
    OpenProject project(engine, folder.Path(), diagnostics);
    project.Compile(true);
    const TestResult result = RunTest(project, ListTests(project, true).at(0), scrutiny);
    return result.failure ? result.failure->Format() : "";
}

TEST(Determinism, PlantedDriftIsCaughtAndNamed) {
    EXPECT_EQ(DriftFoundIn("FromProcess='true'"), "main.xml: error: not deterministic: a run made again first differs "
                                                  "at frame 20: node /Odd, field Drifter.Reading");
    EXPECT_THAT(DriftFoundIn(""),
                HasSubstr("a run through restores first differs at frame 20: node /Odd, field Drifter.Reading"));
    EXPECT_THAT(DriftFoundIn("", Scrutiny::Rollback),
                HasSubstr("a run through rollbacks first differs at frame 20: node /Odd, field Drifter.Reading"));
}

std::vector<std::string> ShippedProjects() {
    std::vector<std::string> folders;
    const std::filesystem::path root = PINION_SOURCE_DIR;
    for (const auto& entry : std::filesystem::directory_iterator(root / "samples"))
        folders.push_back("samples/" + entry.path().filename().string());
    folders.emplace_back("scenes");
    std::erase_if(folders,
                  [&](const std::string& folder) { return !std::filesystem::exists(root / folder / "project.xml"); });
    std::sort(folders.begin(), folders.end());
    return folders;
}

class ShippedScenes : public testing::TestWithParam<std::string> {};

TEST_P(ShippedScenes, RestoresAtRandomFramesGiveTheUnbrokenHashes) {
    constexpr int kFrames = 150;
    Diagnostics diagnostics;
    OpenProject project(TheEngine(), PINION_SOURCE_DIR "/" + GetParam(), diagnostics);
    ASSERT_TRUE(project.Compile(false)) << diagnostics.Text();
    Random random(HashText(GetParam()));
    for (const std::string& scene : ListDocuments(project, DocumentKind::Scene)) {
        if (script::IsTestFile(scene)) continue;
        Game game(project, {.scene = scene, .seed = random.Next()});
        ASSERT_TRUE(game.Start()) << diagnostics.Text();
        Timeline timeline(game);
        std::vector<uint64_t> unbroken{game.world.Hash()};
        for (FrameInput input{.lockstep = false}; timeline.Frame() < kFrames; unbroken.push_back(game.world.Hash())) {
            // Menus get no input: they would spend most of the run paused.
            StirInput(input, game.world.settings.actions.size() - kMenuActions.size(), random,
                      game.world.settings.players);
            input.elapsed = random.Range(0.002F, 0.05F);
            timeline.Play(input);
        }
        for (int round = 0; round < 5; round++) {
            timeline.Seek(random.Int(0, kFrames - 10));
            for (int i = 0; i < 10; i++, timeline.Repeat()) {
                ASSERT_EQ(game.world.Hash(), unbroken[timeline.Frame()]) << scene << " at frame " << timeline.Frame();
            }
        }
        EXPECT_FALSE(diagnostics.HasErrors()) << scene << '\n' << diagnostics.Text();
    }
}

INSTANTIATE_TEST_SUITE_P(, ShippedScenes, testing::ValuesIn(ShippedProjects()),
                         [](const auto& entry) { return entry.param.substr(entry.param.rfind('/') + 1); });

} // namespace
} // namespace pinion::test
