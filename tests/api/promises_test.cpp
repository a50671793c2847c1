#include "api/shell.h"
#include "core/files.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

/// Has the files of release 1.0.0 in `old`, taken from the repository's history.
class Release1 : public testing::Test {
protected:
    void SetUp() override {
        if (RunShell(folder, R"(git -C "$SOURCE" cat-file -e 4b0a02b)").status != 0)
            GTEST_SKIP() << "this copy of the source has no history";
        ExpectSuccess(R"(mkdir old; git -C "$SOURCE" archive 4b0a02b | tar -x -C old)");
    }

    void ExpectSuccess(const std::string& script) const {
        const Outcome outcome = RunShell(folder, script);
        EXPECT_EQ(outcome.status, 0) << outcome.out;
    }

    const TempFolder folder;
};

TEST_F(Release1, ItsProjectsPassTheirChecksAndTests) {
    ExpectSuccess(R"(cd old
        for project in samples/*/ templates/empty scenes stdlib-scripts; do pinion check $project; pinion test $project; done
        pinion test tests/kit_project)");
}

TEST_F(Release1, ItsWholeScriptApiWorksAfterTheUpgradeSteps) {
    EXPECT_THAT(ReadFile(PINION_SOURCE_DIR "/CHANGELOG.md"), testing::HasSubstr("Write `label.BindText("));
    ExpectSuccess(R"sh(cd old/tests/public_api
        sed -i 's/\.Text = \("{Nothing.Here}"\)/.BindText(\1)/' tests/world_test.as
        pinion test)sh");
}

TEST_F(Release1, ItsCommandLinesWork) {
    ExpectSuccess("mkdir empty; cd empty; bash -x ../old/tests/public_api/commands.sh");
}

// Other tests build, run and open today's copies.
TEST_F(Release1, ItsCppExamplesAndStoredFilesAreStillHereUnchanged) {
    ExpectSuccess(R"(cd old
        find examples tests/formats/1 -type f ! -name CMakeLists.txt -print0 | xargs -0 -I{} cmp {} "$SOURCE"/{})");
}

TEST(OwnNames, ThatTheEngineHasSinceTakenKeepTheirMeaning) {
    const TempFolder folder;
    folder.Write("project.xml", R"(<Project Start="main.xml"/>)");
    folder.Write("main.xml", R"(<Scene><Node><Script Class="Light2D"/></Node></Scene>)");
    folder.Write("game.as", R"(
        class Random { int Next() { return 4; } }
        array<int> map = {1, 2};
        string format(int n) { return "#" + n; }
        string tr(const string &in text) { return text + "!"; }
        class Net { int Port = 9; }
        Net net;
        class Light2D : Script {
            int Glow = 7;
            void Ready() { print(format(Random().Next()) + tr(" own") + map[1] + net.Port + node.Get<Light2D>().Glow); }
        })");
    const Outcome outcome = RunPinion({"run", folder.Path(), "--headless", "--steps", "1"});
    EXPECT_EQ(outcome.out, "#4 own!297\n") << outcome.err;
}

} // namespace
} // namespace pinion::test
