#include "editor/model/editing.h"
#include "editor/model/project_bytes.h"
#include "project/move_files.h"
#include "project/reference_mending.h"
#include "sim/saves/file/saved_game_migration.h"

#include <filesystem>

namespace pinion::editor {
namespace {

using testing::HasSubstr;

class FileMoves : public Editing {
protected:
    struct Case {
        std::string file;
        std::string before;
        std::string after;
    };

    project::Plan Move(std::string_view from, std::string_view to) {
        if (project == nullptr) Reopen();
        return project->History().Move(from, to);
    }

    /// The move changes each file so, and Undo gives every byte back.
    void ExpectMended(std::string_view from, std::string_view to, const std::vector<Case>& cases) {
        for (const Case& each : cases) folder.Write(each.file, each.before);
        Reopen();
        const auto bytes = ProjectBytes(project->Files());
        const project::PathMoves moves(project->Files(), Move(from, to).moves);
        for (const Case& each : cases) EXPECT_EQ(folder.Read(moves.After(each.file)), each.after);
        ASSERT_TRUE(project->History().Travel(nullptr, true));
        EXPECT_EQ(ProjectBytes(project->Files()), bytes);
    }
};

TEST_F(FileMoves, EveryKindOfFileFollowsAPicture) {
    folder.Write("art/a.png", "");
    ExpectMended(
        "art/a.png", "pics/b&c.png",
        {{"main.xml",
          R"(<Scene><!-- art/a.png --><Node Name="art/a.png"><Image Texture='./art\a.png'/><Label Text="art/a.png"/>)"
          R"(<Button Text="[img=art/a.png size=4] [[img=art/a.png]"/><Script Class="Lever" Note="art/a.png">)"
          R"(<Map><Item> k = art/a.png </Item></Map></Script></Node></Scene>)",
          R"(<Scene><!-- art/a.png --><Node Name="art/a.png"><Image Texture='pics/b&amp;c.png'/><Label Text="art/a.png"/>)"
          R"(<Button Text="[img=pics/b&amp;c.png size=4] [[img=art/a.png]"/><Script Class="Lever" Note="pics/b&amp;c.png">)"
          R"(<Map><Item> k = pics/b&amp;c.png </Item></Map></Script></Node></Scene>)"},
         {"project.xml", R"(<Project Start="main.xml" Icon="art/a.png"><Export Include="x, art/a.png y"/></Project>)",
          R"(<Project Start="main.xml" Icon="pics/b&amp;c.png"><Export Include="x, pics/b&amp;c.png y"/></Project>)"},
         {"s.as", "\xEF\xBB\xBF// \"art/a.png\"\r\nstring é = \"é\", a = \"art/a.png\", b = 'art/a.png2';",
          "\xEF\xBB\xBF// \"art/a.png\"\r\nstring é = \"é\", a = \"pics/b&c.png\", b = 'art/a.png2';"},
         {"maps/t.tsx", R"(<tileset tilewidth="8"><image source="../art/a.png"/></tileset>)",
          R"(<tileset tilewidth="8"><image source="../pics/b&amp;c.png"/></tileset>)"},
         {"maps/t.tsj", R"({"name":"é\"", "image":"..\/art\/a.png"})", R"({"name":"é\"", "image":"../pics/b&c.png"})"},
         {"art/a.json", R"({"frames":[{"filename":"a.png"}],"meta":{"image":"a.png"}})",
          R"({"frames":[{"filename":"a.png"}],"meta":{"image":"../pics/b&c.png"}})"},
         {"art/items.json", R"(["art/a.png", "a.png"])", R"(["pics/b&c.png", "a.png"])"},
         {"w.ldtk", R"({"defs":{"tilesets":[{"relPath":"art/a.png"}]}})",
          R"({"defs":{"tilesets":[{"relPath":"pics/b&c.png"}]}})"},
         {"w/L.ldtkl", R"({"__tilesetRelPath":"art/a.png"})", R"({"__tilesetRelPath":"pics/b&c.png"})"},
         {"locale/de.po", "msgid \"[img=art/a.png]\"\n", "msgid \"[img=pics/b&c.png]\"\n"},
         {"list.csv", "1, art/a.png\n", "1, pics/b&c.png\n"},
         {"wide.xml", EncodeText("<A b='art/a.png'/>", {"UTF-16LE", true}),
          EncodeText("<A b='pics/b&amp;c.png'/>", {"UTF-16LE", true})}});
}

TEST_F(FileMoves, AMapThatMovesKeepsWhatLiesBesideIt) {
    folder.Write("maps/t.tsx", "<tileset/>");
    folder.Write("maps/a.png", "");
    ExpectMended("maps/m.tmj", "maps/cave/",
                 {{"maps/m.tmj",
                   R"({"tilesets":[{"source":"t.tsx"}],"properties":[{"type":"file","value":"a.png"},)"
                   R"({"type":"string","value":"maps/a.png"}]})",
                   R"({"tilesets":[{"source":"../t.tsx"}],"properties":[{"type":"file","value":"../a.png"},)"
                   R"({"type":"string","value":"maps/a.png"}]})"},
                  {"maps/all.world", R"({"maps":[{"fileName":"m.tmj"}]})", R"({"maps":[{"fileName":"cave/m.tmj"}]})"}});
    ExpectMended("w.ldtk", "maps/v.ldtk",
                 {{"w.ldtk", R"({"levels":[{"externalRelPath":"w/L.ldtkl"}]})",
                   R"({"levels":[{"externalRelPath":"v/L.ldtkl"}]})"},
                  {"w/L.ldtkl", R"({"bgRelPath":"maps/a.png"})", R"({"bgRelPath":"a.png"})"},
                  {"s.as", R"(string s = "w.ldtk#L";)", R"(string s = "maps/v.ldtk#L";)"}});
}

TEST_F(FileMoves, TextFieldsOfLdtkStartAtTheRootAndFileFieldsBesideIt) {
    ExpectMended("w.ldtk", "maps/",
                 {{"w.ldtk",
                   R"({"a":{"__type":"Array<String>","__value":["knight.xml"]},)"
                   R"("b":{"__type":"FilePath","__value":"knight.xml"}})",
                   R"({"a":{"__type":"Array<String>","__value":["knight.xml"]},)"
                   R"("b":{"__type":"FilePath","__value":"../knight.xml"}})"}});
}

TEST_F(FileMoves, AWorldThatGoesByAMapsNameIsPointedOut) {
    for (const char* map : {"cave.tmx", "m_1_2.tmx"}) folder.Write(map, "<map/>");
    folder.Write("all.world", R"json({"type":"world","maps":[{"fileName":"cave.tmx","x":0,"y":0}],)json"
                              R"json("patterns":[{"regexp":"m_([0-9]+)_([0-9]+)"}]})json");
    EXPECT_THAT(Move("cave.tmx", "maps/").notes, testing::IsEmpty());
    EXPECT_THAT(Move("maps/cave.tmx", "pit.tmx").notes, testing::ElementsAre(HasSubstr("level 'cave'")));
    EXPECT_THAT(Move("m_1_2.tmx", "maps/").notes, testing::ElementsAre(HasSubstr("pattern found 'm_1_2.tmx'")));
}

TEST_F(FileMoves, ALevelFollowsItsMapsName) {
    folder.Write("cave.tmx", "<map/>");
    folder.Write("all.world", R"({"type":"world","maps":[{"fileName":"cave.tmx","x":0,"y":0}]})");
    ExpectMended("cave.tmx", "pit.tmx",
                 {{"room.xml", R"(<Scene><Node><TileMap Source="all.world" Level="cave"/></Node></Scene>)",
                   R"(<Scene><Node><TileMap Source="all.world" Level="pit"/></Node></Scene>)"}});
}

TEST_F(FileMoves, AHeredocFollows) {
    ExpectMended("knight.xml", "guard.xml",
                 {{"s.as", R"(string a = """knight.xml""", b = "";)", R"(string a = """guard.xml""", b = "";)"}});
}

TEST_F(FileMoves, AMapKeepsThePlaceOfAMissingFile) {
    ExpectMended("m.tmj", "maps/",
                 {{"m.tmj", R"({"version":"1.10","tilesets":[{"source":"gone.tsx"}]})",
                   R"({"version":"1.10","tilesets":[{"source":"../gone.tsx"}]})"}});
}

TEST_F(FileMoves, AMapThatLeavesItsTiledProjectIsPointedOut) {
    folder.Write("maps/game.tiled-project", R"({"folders":["../more"]})");
    folder.Write("maps/m.tmx", "<map/>");
    EXPECT_THAT(Move("maps/m.tmx", "more/").notes, testing::IsEmpty());
    EXPECT_THAT(Move("more/m.tmx", "m.tmx").notes, testing::ElementsAre(HasSubstr("loses the classes")));
}

TEST_F(FileMoves, ASiblingsNameInAnotherCaseAndAStrayLevelAreRefused) {
    for (const char* file : {"w.ldtk", "w/L.ldtkl"}) folder.Write(file, "{}");
    EXPECT_THAT(test::ErrorOf([&] { Move("knight.xml", "Main.xml"); }), HasSubstr("letter case"));
    EXPECT_THAT(test::ErrorOf([&] { Move("knight.xml", "W/guard.xml"); }), HasSubstr("letter case"));
    EXPECT_THAT(test::ErrorOf([&] { Move("w/L.ldtkl", "L.ldtkl"); }), HasSubstr("named after 'w.ldtk'"));
}

TEST_F(FileMoves, AnUndoThatFailsCanBeTriedAgainOrSkipped) {
    Move("knight.xml", "guard.xml");
    folder.Write("knight.xml", "<Prefab/>");
    EXPECT_THAT(test::ErrorOf([&] { project->History().Travel(nullptr, true); }), HasSubstr("try again"));
    EXPECT_EQ(project->History().NextLabel(nullptr, true), "Rename knight.xml");
    EXPECT_THAT(test::ErrorOf([&] { project->History().Travel(nullptr, true); }), HasSubstr("is skipped"));
    EXPECT_EQ(project->History().NextLabel(nullptr, true), "");
}

TEST_F(FileMoves, ANameThatItsUsersCouldNotHoldIsRefused) {
    folder.Write("list.csv", "1,knight.xml\n");
    folder.Write("tests/win.input", "Scene knight.xml\n");
    EXPECT_THAT(test::ErrorOf([&] { Move("knight.xml", "a,b.xml"); }), HasSubstr("list.csv"));
    EXPECT_THAT(test::ErrorOf([&] { Move("knight.xml", "level#1.xml"); }), HasSubstr("win.input"));
    EXPECT_THAT(test::ErrorOf([&] { Move("knight.xml", "./ a.xml"); }), HasSubstr("a space at one end"));
}

TEST_F(FileMoves, MapsFollowAPrefabThatTheyKnowByItsName) {
    ExpectMended("knight.xml", "prefabs/guard.xml",
                 {{"m.tmx", R"(<map><object name="Knight" type="Knight"/><object class="knight.xml"/></map>)",
                   R"(<map><object name="Knight" type="guard"/><object class="prefabs/guard.xml"/></map>)"},
                  {"m.tmj", R"({"layers":[{"type":"knight","objects":[{"type":"Knight"}]}]})",
                   R"({"layers":[{"type":"knight","objects":[{"type":"guard"}]}]})"},
                  {"w.ldtk", R"({"entityInstances":[{"__identifier":"Knight"}]})",
                   R"({"entityInstances":[{"__identifier":"guard"}]})"}});
}

TEST_F(FileMoves, AFolderTakesAlongThePathsThatScriptsBuild) {
    folder.Write("levels/1.xml", "<Scene/>");
    ExpectMended(
        "levels", "world/stages",
        {{"s.as", R"(string f(int n) { return "levels/" + n + ".xml"; } string a = "levels", b = "levels/Door";)",
          R"(string f(int n) { return "world/stages/" + n + ".xml"; } string a = "levels", b = "levels/Door";)"},
         {"tests/win.input", "Scene levels/1.xml # first\n", "Scene world/stages/1.xml # first\n"},
         {"audio.xml", R"(<Audio><Event Name="a" File="levels/a.wav"/></Audio>)",
          R"(<Audio><Event Name="a" File="world/stages/a.wav"/></Audio>)"}});
    EXPECT_FALSE(std::filesystem::exists(folder.Path("world")));
    EXPECT_THAT(Move("levels/1.xml", "first.xml").notes, testing::ElementsAre(HasSubstr("s.as:1")));
}

TEST_F(FileMoves, SavedGamesFollowAndOpenFilesStayUnmodified) {
    Open("\n<Node Prefab='knight.xml'/>");
    Move("main.xml", "scenes/cave.xml");
    Move("knight.xml", "scenes");
    EXPECT_EQ(scene->Path(), "scenes/cave.xml");
    EXPECT_FALSE(scene->Modified());
    EXPECT_EQ(Problems(), "");
    SavedGame saved{"main.xml", {{"next", "string", script::SavedValue::Form::Text, "main.xml"}}};
    saved.scenes["main.xml"].spawned.push_back({"knight.xml"});
    for (const migration::Change& change : migration::ProjectSteps(project->Assets())->changes)
        MigrateSavedGame(change, saved);
    EXPECT_EQ(saved.scene + ' ' + saved.globals[0].text, "scenes/cave.xml scenes/cave.xml");
    EXPECT_EQ(saved.scenes.at("scenes/cave.xml").spawned[0].file, "scenes/knight.xml");
}

TEST_F(FileMoves, UnsavedEditsAndTheirUndoStepsFollow) {
    Open("\n<Node Name='A' Prefab='knight.xml'/>");
    DeleteNodes(*scene, {Key("A")});
    AddInstance(*scene, {}, "knight.xml");
    Move("knight.xml", "guard.xml");
    EXPECT_EQ(scene->Conflict(), "");
    EXPECT_THAT(Text(), HasSubstr(R"(<Node Prefab="guard.xml"/>)"));
    EXPECT_TRUE(scene->Undo() && scene->Undo());
    EXPECT_EQ(Text(), Whole("\n<Node Name='A' Prefab='guard.xml'/>"));
    EXPECT_FALSE(scene->Modified());
}

TEST_F(FileMoves, UndoKeepsWhatWasWrittenSinceAndAStepThatFilesHaveHad) {
    Move("knight.xml", "guard.xml");
    CreateContentFile(*project, "new.xml", "<Scene><Node Prefab='guard.xml'/></Scene>");
    project->History().Travel(nullptr, true);
    EXPECT_THAT(folder.Read("new.xml"), HasSubstr("knight.xml"));
    EXPECT_THAT(folder.Read("migrations.xml"), HasSubstr(R"(From="guard.xml" To="knight.xml")"));
    EXPECT_EQ(Problems(), "");
}

TEST_F(FileMoves, AMoveThatIsRefusedOrFailsChangesNothing) {
    folder.Write("project.xml", R"(<Project Start="main.xml" Persistent="knight.xml"/>)");
    folder.Write("sub/broken.as", "void f() { \"lever.as\"");
    Open("\n<Node Prefab='knight.xml'/>");
    const auto bytes = ProjectBytes(project->Files());
    for (const auto& [from, to, why] : std::vector<std::array<std::string, 3>>{{"knight.xml", "main.xml", "already"},
                                                                               {"knigt.xml", "a.xml", "knight.xml"},
                                                                               {"knight.xml", "guard", "extension"},
                                                                               {"knight.xml", "a b.xml", "spaces"},
                                                                               {"knight.xml", ".a.xml", "hidden"},
                                                                               {"project.xml", "a.xml", "looks for"},
                                                                               {"sub", "sub/in", "itself"},
                                                                               {"lever.as", "a.as", "broken.as"}}) {
        const project::Plan::Move move{from, to};
        EXPECT_THAT(test::ErrorOf([&] { Move(move.from, move.to); }), HasSubstr(why));
    }
    const project::Plan plan = project::PlanMoves(project->Assets(), {{"knight.xml", "new/guard.xml"}});
    for (int at = 0;; at++) {
        ASSERT_EQ(ProjectBytes(project->Files()), bytes) << at;
        project::Transaction transaction(project->Files());
        transaction.beforeWrite = [left = at]() mutable {
            if (left-- == 0) Fail("the disk is full");
        };
        if (test::ErrorOf([&] { transaction.Commit(plan); }) == "no error") break;
    }
    EXPECT_EQ(project::UsersOf(project->Assets(), "new/guard.xml").size(), 2U);
}

} // namespace
} // namespace pinion::editor
