// Seeded random programs must leave the same bits, and fail in the same places, both ways.
#include "script/expression_maker.h"
#include "script/jit_fixture.h"
#include "script/program_maker.h"

#include <chrono>
#include <random>
#include <regex>

namespace pinion::test {
namespace {

class RandomPrograms : public BothWays {
protected:
    /// Tries the seeds below `count`. PINION_PROGRAM_SECONDS asks for a longer search, and PINION_FIRST_SEED for
    /// another.
    static void Search(unsigned count, FunctionRef<void(unsigned)> attempt) {
        const auto asked = [](const char* name) {
            const char* value = std::getenv(name);
            return value != nullptr ? static_cast<unsigned>(std::stoul(value)) : 0U;
        };
        const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(asked("PINION_PROGRAM_SECONDS"));
        unsigned tried = 0;
        while (!HasFailure() && (tried < count || std::chrono::steady_clock::now() < end)) {
            const unsigned seed = asked("PINION_FIRST_SEED") + tried++;
            SCOPED_TRACE(seed);
            attempt(seed);
        }
        if (tried > count) fmt::print("{} programs\n", tried);
    }

    void Compare(unsigned count, ProgramMaker::With with) {
        Search(count, [&](unsigned seed) {
            const size_t before = script::MemoryInUse();
            const std::string script = ProgramMaker(seed, with).Make();
            const std::string outcome = Agreed(script, ProgramMaker::kCalls * 3);
            ASSERT_NE(session->CurrentGame(), nullptr) << outcome << script;
            session.reset();
            EXPECT_EQ(script::MemoryInUse(), before) << script;
        });
    }
};

TEST_F(RandomPrograms, NumbersAgreeBitForBit) { Compare(16, ProgramMaker::With::Numbers); }

TEST_F(RandomPrograms, CallsHandlesAndCatchesAgreeWithTooFewRegisters) { Compare(6, ProgramMaker::With::Calls); }
TEST_F(RandomPrograms, CoroutinesAgreeInEveryFrame) { Compare(6, ProgramMaker::With::Waits); }

TEST_F(RandomPrograms, ExpressionsGiveTheirValuesAndLeakNothing) {
    Search(32, [&](unsigned seed) {
        const ExpressionMaker::Made made = ExpressionMaker(seed).Make(30);
        const size_t before = script::MemoryInUse();
        EXPECT_EQ(Agreed(made.script, 1), made.printed) << made.script;
        session.reset();
        EXPECT_EQ(script::MemoryInUse(), before) << made.script;
    });
}

// Every helper, operator and accessor of the script waits, so each call leaves an expression half done.
std::string WithWaits(const std::string& script) {
    const size_t main = script.find("class Main");
    static const std::regex kBody(
        R"(((?:\b(?!Cell\b)\w+\([^()\n]*\)(?: const| override| property)*|get const|set) \{))");
    return std::regex_replace(script.substr(0, main), kBody, "$1 WaitSteps(1);") +
           Edited(script.substr(main), "void Ready() {",
                  "Task run; void Ready() { run = Start(Run); } "
                  "void Update(float dt) { if (!run.Running) game.Quit(); } void Run() {");
}

TEST_F(RandomPrograms, ExpressionsWaitAnywhere) {
    Search(16, [&](unsigned seed) {
        const ExpressionMaker::Made made = ExpressionMaker(seed).Make(12);
        const std::string script = WithWaits(made.script);
        const size_t before = script::MemoryInUse();
        std::vector<uint64_t> hashes;
        // Either way of running is the one that is restored and reloaded.
        const std::array ways{script::Execution::Native, script::Execution::Interpreted};
        engine = &EngineFor(ways[seed % 2]);
        for (Start(script); hashes.size() < 2000 && !TheGame().exitCode; hashes.push_back(TheWorld().Hash())) Step();
        EXPECT_EQ(Printed() + Problems(), made.printed) << script;

        engine = &EngineFor(ways[1 - seed % 2]);
        Start(script);
        std::mt19937 random(seed);
        for (size_t frame = 0; frame < hashes.size() && !HasFailure(); frame++) {
            Step();
            Snapshot snapshot;
            TheWorld().Save(snapshot);
            TheWorld().Restore(snapshot);
            if (random() % 8 == 0) Save(fmt::format("{}\n// {}", script, frame));
            EXPECT_EQ(TheWorld().Hash(), hashes[frame]) << "frame " << frame << '\n' << script;
        }
        EXPECT_EQ(Printed() + Problems(), made.printed) << script;
        session.reset();
        EXPECT_EQ(script::MemoryInUse(), before) << script;
    });
}

TEST_F(RandomPrograms, DamagedOnesNeverEndTheProcess) {
    Search(100, [&](unsigned seed) {
        const std::string script = ExpressionMaker(seed).MakeDamaged();
        ProblemsOf(script);
        if (session->CurrentGame() != nullptr) Step();
        Printed();
        EXPECT_THAT(Problems(), testing::Not(testing::HasSubstr("assertion"))) << script;
    });
}

} // namespace
} // namespace pinion::test
