#include "core/files.h"
#include "support/pins.h"
#include "tools/program.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinion::test {
namespace {

std::vector<std::string> SampleNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(PINION_SOURCE_DIR "/samples")) {
        if (entry.is_directory()) names.push_back(entry.path().filename().string());
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::string StepsOf(const std::string& input) {
    return std::to_string(std::stoi(ReadFile(input).substr(std::string_view("# steps ").size())));
}

class Sample : public testing::TestWithParam<std::string> {};

TEST_P(Sample, ItsRecordedInputWinsItAndTheInterpreterAgrees) {
    const std::string folder = PINION_SOURCE_DIR "/samples/" + GetParam();
    const std::string input = folder + "/tests/win.input";
    const TempFolder scratch;
    const std::string replay = scratch.Path("win.replay");
    const Outcome outcome =
        RunPinion({"run", folder, "--headless", "--steps", StepsOf(input), "--input", input, "--record", replay});
    EXPECT_EQ(outcome.out + outcome.err, "You win!\n");
    EXPECT_EQ(outcome.status, 0);
    const Outcome interpreted = RunPinion({"run", folder, "--headless", "--replay", replay, "--no-jit"});
    EXPECT_EQ(interpreted.out + interpreted.err, "You win!\n");
}

TEST_P(Sample, ItsWinningRunHasTheSameBits) {
    const std::string folder = PINION_SOURCE_DIR "/samples/" + GetParam();
    const std::string input = folder + "/tests/win.input";
    const auto hashOf = [&](const Launch& launch) {
        const std::string out = RunningPinion({"run", folder, "--headless", "--steps", StepsOf(input), "--input", input,
                                               "--no-rewind", "--stats"},
                                              launch)
                                    .Finish()
                                    .out;
        EXPECT_THAT(out, testing::StartsWith("You win!\n"));
        constexpr std::string_view kKey = "\"hash\":\"";
        return std::stoull(out.substr(out.find(kKey) + kKey.size()), nullptr, 16);
    };
    const uint64_t hash = hashOf({});
    ExpectPinned("sample." + GetParam(), hash);
    // glibc then picks the functions that it has for older processors.
    EXPECT_EQ(hashOf({.inChild = [] { setenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2,-SSE4_1", 1); }}),
              hash);
}

INSTANTIATE_TEST_SUITE_P(, Sample, testing::ValuesIn(SampleNames()), [](const auto& entry) { return entry.param; });

// The counts that the peers reach at N = 1,000.
TEST(Workloads, GiveThePeersCheckCounts) {
    const auto checkOf = [](const std::string& workload) {
        return RunPinion(
                   {"run", PINION_SOURCE_DIR "/tests/bench/" + workload, "--headless", "--steps", "660", "--no-rewind"})
            .out;
    };
    EXPECT_EQ(checkOf("crowd"), "{\"jumps\":7331,\"landings\":6817,\"turns\":1400,\"escaped\":0}\n");
    // The peers count 7,537, since they miss the bullets that graze a target between two steps.
    EXPECT_EQ(checkOf("bullets"), "{\"spawned\":6492,\"hits\":7635}\n");
    EXPECT_EQ(checkOf("horde"), "{\"enemies\":1000,\"fought\":1}\n");
    EXPECT_THAT(checkOf("swarm"), testing::StartsWith("{\"state_changes\":1197,\"sum_x\":5018"));
}

} // namespace
} // namespace pinion::test
