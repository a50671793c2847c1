#include "script/work_count.h"
#include "sim/check.h"
#include "sim/saves/file/saved_game_file.h"
#include "sim/saves/save_scenario.h"
#include "support/big_saves.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

class LargeSaves : public SaveScenario {
protected:
    LargeSaves() {
        code = R"([Save] string aDiary; [Save] array<uint8> explored; [Save] array<int8> heights; [Save] int level;
                  [Save] string motto; [Save] Node@ who;)";
    }

    void WriteSave(int size) {
        EXPECT_EQ(
            Play({fmt::format(R"(level = 7; motto = "<\"a\n"; @who = node; explored.resize({0}); heights.resize({0});
                                       for (int i = 0; i < {0}; i++) {{ explored[i] = uint8(i); heights[i] = int8(i); aDiary += 'x'; }})",
                              size),
                  kWriteSlot}),
            "");
    }
    std::string Peeks() {
        return Play({"foreach (auto name : array<string> = {'', 'level', 'motto', 'explored', 'who', 'nothing'}) "
                     "print(save.Peek(1, name) + ';');",
                     "print(save.Peek(1, 'aDiary').length());"});
    }
};

TEST_F(LargeSaves, BytesTakeTwoDigitsEachAndComeBack) {
    WriteSave(3000);
    EXPECT_LT(saves.Read("1.xml").size(), 3000U * 5 + 1000);
    const std::string check =
        R"(int wrong = 0; for (int i = 0; i < 3000; i++) if (explored[i] != uint8(i) || heights[i] != int8(i)) wrong++;
                                 print(explored.length() + ' ' + wrong + ' ' + heights[200]);)";
    EXPECT_EQ(Play({kReadSlot, check}), "3000 0 -56");
    code = Edited(code, "array<int8>", "array<float>");
    EXPECT_EQ(Play({kReadSlot, check}), "3000 0 -56");

    const std::string whole = saves.Read("1.xml");
    saves.Write("1.xml", Edited(whole, R"(uint8&gt;" Bytes="00)", R"(uint8&gt;" Bytes="0g)"));
    EXPECT_THAT(Play({kReadSlot}), HasSubstr("'0g' is not a byte in hexadecimal"));
    saves.Write("1.xml", Edited(whole, R"(uint8&gt;" Bytes="00)", R"(uint8&gt;" Bytes="0)"));
    EXPECT_THAT(Play({kReadSlot}), HasSubstr("the last byte lacks a digit"));
}

TEST_F(LargeSaves, APeekReadsTheSameFewBytesOfAnySave) {
    std::vector<size_t> counts;
    for (const int size : {10'000, 40'000}) {
        WriteSave(size);
        const std::string bytes = saves.Read("1.xml");
        size_t& count = counts.emplace_back();
        const auto read = [&](size_t offset, size_t most) {
            count += most;
            return bytes.substr(offset, most);
        };
        const SavedGame part = PeekSavedGame(bytes.size(), read, "level").value_or(SavedGame());
        ASSERT_EQ(part.globals.size(), 1U);
        EXPECT_EQ(part.globals[0].text, "7");
    }
    EXPECT_EQ(counts[0], counts[1]);
    EXPECT_LT(counts[0], 10'000U);
}

TEST_F(LargeSaves, APeekGivesWhatTheWholeFileHolds) {
    WriteSave(20'000);
    const std::string expected = "main.xml; 7; <\"a\n; ; ; ; 20000";
    EXPECT_EQ(Peeks(), expected);

    SetSteps(
        R"(<RenameGlobal From="level" To="stage"/><RenameGlobal From="motto" To="level"/><RenameScene From="main.xml" To="hall.xml"/>)");
    EXPECT_EQ(Peeks(), "hall.xml; <\"a\n; ; ; ; ; 20000");
    SetSteps("");

    // A file that has been edited is read whole.
    const std::string whole = saves.Read("1.xml");
    saves.Write("1.xml", Edited(whole, "<Globals>", "<!-- mine --><Globals>"));
    EXPECT_EQ(Peeks(), expected);
}

TEST_F(LargeSaves, APeekGivesNothingFromAFileThatIsCutOrHasLostAPart) {
    WriteSave(20'000);
    const std::string whole = saves.Read("1.xml");
    const std::string start = whole.substr(0, whole.size() - 100);
    for (const std::string& damaged :
         {start, start + std::string(100, '\0'), Edited(whole, "</Globals>", ""),
          Edited(whole, R"(Version="4")", R"(Version="9")"), Edited(whole, R"(Value="7")", R"(Value="x")")}) {
        saves.Write("1.xml", damaged);
        EXPECT_THAT(Play({"print(save.Peek(1, 'level') + ';');"}),
                    testing::AllOf(testing::StartsWith(";"), HasSubstr("was not loaded")));
    }
}

TEST_F(LargeSaves, TheStoredSaveOfVersion3IsReadAndPeekedAt) {
    saves.CopyFrom("tests/formats/3/large/player");
    const std::string bytes = saves.Read("slot.xml");
    EXPECT_TRUE(PeekSavedGame(
        bytes.size(), [&](size_t offset, size_t most) { return bytes.substr(offset, most); }, "level"));
    std::string printed;
    Session played(*engine, PINION_SOURCE_DIR "/tests/formats/3/large/game",
                   {.saveFolder = saves.Path(), .print = [&](std::string_view line) { printed += line; }}, diagnostics,
                   false);
    for (int frame = 0; frame < 3; frame++) played.Play({});
    EXPECT_EQ(printed, "7 2500 44 -56");
}

TEST_F(LargeSaves, SoAreThoseOfOlderVersions) {
    saves.CopyFrom("tests/formats/1/player");
    saves.CopyFrom("tests/formats/2/values/player");
    EXPECT_EQ(Play({"print(save.Peek('first') + ' ' + save.Peek('first', 'gold') + ' ' + save.Peek('slot'));"}),
              "scenes/main.xml 31 main.xml");
}

TEST_F(LargeSaves, WorkGrowsInLineWithWhatIsSaved) {
    for (const SaveShape& shape : kSaveShapes) {
        const auto workFor = [&](int count) {
            WriteSaveShape(folder, shape, count);
            Session played(*engine, folder.Path(), {}, diagnostics, false);
            played.Play({});
            const size_t work = CountWork([&] {
                for (int frame = 0; frame < 2; frame++) played.Play({});
            });
            EXPECT_TRUE(played.Problems().empty()) << played.Problems().front().Format();
            return work;
        };
        EXPECT_TRUE(GrowsLinearly(100, workFor)) << shape.name;
    }
}

// Version 1 knows a node by its path and its key, and the instances of one prefab have the same keys.
TEST_F(LargeSaves, SoDoesThatOfOldHandlesToTheNodesOfAPrefab) {
    const auto workFor = [&](int count) {
        WriteSaveShape(folder, {{}, "", "save.Read(1);"}, count);
        folder.Write("keeper.xml", "<Prefab><Node Name='Keeper'><Script Class='Keeper'/></Node></Prefab>");
        folder.Write("project.xml", "<Project Start='main.xml' Persistent='keeper.xml'/>");
        folder.Write("keeper.as", R"(class Keeper : Script {
            void Ready() { for (int i = 0; i < Count; i++) { Node@ chest = scene.Spawn('chest.xml', Vec2()); chest.Name = 'Chest' + i; chest.SetParent(node); } }
            void Update(float dt) { if (time.Frame == 2 && all[Count - 1].Parent.Name != 'Chest' + (Count - 1)) throw('another'); }
        })");
        Session played(*engine, folder.Path(), {.saveFolder = saves.Path()}, diagnostics, false);
        played.Play({});
        const World& world = played.CurrentGame()->world;
        const uint64_t key = world.Info(world.Find({}, "Keeper/Chest0/Coin")).key >> 1U;
        std::string handles;
        for (int i = 0; i < count; i++)
            handles += fmt::format("<Field Type='gameplay::Node@' Value='/Keeper/Chest{}/Coin' Key='{}'/>", i, key);
        saves.Write("1.xml", fmt::format(R"(<SavedGame Version="1" Scene="main.xml"><Globals>
            <Field Name="all" Type="array&lt;gameplay::Node@&gt;" Object="1"/>
            <Object Id="1" Type="array&lt;gameplay::Node@&gt;">{}</Object></Globals></SavedGame>)",
                                         handles));
        const size_t work = CountWork([&] {
            for (int frame = 0; frame < 2; frame++) played.Play({});
        });
        EXPECT_TRUE(played.Problems().empty()) << played.Problems().front().Format();
        return work;
    };
    EXPECT_TRUE(GrowsLinearly(100, workFor));
}

TEST_F(LargeSaves, SoDoesThatOfCheckingMissingFiles) {
    const auto workFor = [&](int count) {
        const TempFolder project;
        WriteMissingFiles(project, count);
        Diagnostics problems;
        OpenProject opened(*engine, project.Path(), problems);
        const size_t work = CountWork([&] { CheckProject(opened); });
        EXPECT_EQ(std::ssize(problems.All()), count) << problems.Text();
        return work;
    };
    EXPECT_TRUE(GrowsLinearly(40, workFor));
}

} // namespace
} // namespace pinion::test
