#include "content/content_fixture.h"
#include "world/instantiate.h"
#include "world/world.h"

#include <set>

namespace pinion::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using SceneReading = ContentTest;

TEST_F(SceneReading, ReadsNodesAndEveryKindOfField) {
    folder.Write("art/é a.png", "");
    const auto scene = Scene(R"x(
        <node NAME=" A " position="(1, 2)" Rotation="90" Scale="-1,1" Tag="Foe" Groups="a,  b" Enabled="FALSE" Unscaled="1">
          <Node Name="B"/>
          <BOX size="3 4" Tint="#ff000080" Style="FANCY" Target="B" Texture=".\art\é a.png" Text=" x " Points="0 0, 1 2"/>
        </node>)x");
    EXPECT_EQ(Outline(*scene), "/A Box(Size=3 4 Tint=#ff000080 Style=fancy Target=B Texture=art/é a.png Text= x  "
                               "Points=0 0, 1 2)\n/A/B\n");
    const NodeTemplate& node = scene->nodes[0];
    EXPECT_EQ(node.position, (Vec2{1, 2}));
    EXPECT_EQ(node.rotation, 90);
    EXPECT_EQ(node.scale, (Vec2{-1, 1}));
    EXPECT_EQ(node.tag, "Foe");
    EXPECT_EQ(node.groups, "a b");
    EXPECT_TRUE(!node.enabled && node.unscaled);
    EXPECT_EQ(node.source, (SourcePosition{Name("s.xml"), 2, 9}));

    World world(ContentTestTypes());
    Instantiate(world, *scene);
    EXPECT_TRUE(world.Find({}, "/A/B"));
    EXPECT_EQ(world.diagnostics.Text() + diagnostics.Text(), "");
}

TEST_F(SceneReading, ReportsEveryProblemWithItsPlace) {
    EXPECT_EQ(SceneErrors(R"(
<Node Postion="1 1">
  <Moter/>
  <Motor Speed="1" MaxSpeed="1,5" Heat="3"/>
  <Box Size="-1 1" Style="fancie"/>
  <Motor/>
</Node>)"),
              "s.xml:2:7: error: Node has no field 'Postion' that a file can set; did you mean 'Position'?\n"
              "s.xml:3:3: error: there is no component 'Moter'; did you mean 'Motor'?\n"
              "s.xml:4:10: error: Motor has no field 'Speed'; did you mean 'MaxSpeed'?\n"
              "s.xml:4:20: error: Motor.MaxSpeed: '1,5' has a decimal comma; write '1.5'\n"
              "s.xml:4:35: error: Motor.Heat is runtime state, which a file cannot set\n"
              "s.xml:5:8: error: Box.Size must be above 0, not -1\n"
              "s.xml:5:20: error: Box.Style: 'fancie' is not one of Plain, Fancy; did you mean 'Fancy'?\n"
              "s.xml:6:3: error: a node can have only one Motor\n");
}

TEST_F(SceneReading, RefusesWhatItWouldOtherwiseSkip) {
    EXPECT_THAT(SceneErrors("<Box/>"), HasSubstr("only <Node> can be directly inside <Scene>"));
    EXPECT_THAT(SceneErrors("<Node>Name=\"A\"</Node>"), HasSubstr("cannot hold text"));
    EXPECT_THAT(SceneErrors("<Node><Box><Node/></Box></Node>"), HasSubstr("<Node> cannot be inside <Box>"));
    EXPECT_THAT(SceneErrors("<Node Position='nan 0'/>"), HasSubstr("Node.Position: 'nan' is not a finite"));
    EXPECT_THAT(SceneErrors("<Node Position='1e20 0'/>"), HasSubstr("Node.Position must be at most"));
    EXPECT_THAT(SceneErrors("<Node><Box Texture='../x.png'/></Node>"), HasSubstr("outside the project"));
    EXPECT_THAT(SceneErrors("<Node Prefab='/x.xml'/>"), HasSubstr("s.xml:1:26: error: '/x.xml' is an absolute"));
    EXPECT_THAT(SceneErrors("<Node><Script><A>1</A></Script></Node>"), HasSubstr("<A> cannot hold text"));
    EXPECT_THAT(SceneErrors("<Node><Script><A><B/></A></Script></Node>"), HasSubstr("only <Item>"));
    EXPECT_THAT(SceneErrors("<Node><Script a='1'><A/></Script></Node>"), HasSubstr("has 'A' twice"));
}

TEST_F(SceneReading, ChecksRootAndVersion) {
    folder.Write("old.xml", "<scene xmlns:xsi='x' xsi:noNamespaceSchemaLocation='y'/>");
    folder.Write("new.xml", "<Scene Version='2'><Future/></Scene>");
    WritePrefab("two.xml", "<Node/><Node/>");
    EXPECT_TRUE(library.GetScene("old.xml")->nodes.empty());
    EXPECT_THAT(ErrorOf([&] { library.GetScene("new.xml"); }),
                HasSubstr("new.xml:1:8: error: this file has Version 2"));
    EXPECT_THAT(ErrorOf([&] { library.GetPrefab("old.xml"); }), HasSubstr("where a <Prefab> is needed"));
    EXPECT_THAT(ErrorOf([&] { library.GetPrefab("two.xml"); }), HasSubstr("exactly one <Node>"));
}

TEST_F(SceneReading, MissingAssetIsReportedButTheSceneLoads) {
    folder.Write("art/hero.png", "");
    EXPECT_EQ(Scene("<Node><Box Texture='art/Hero.png'/></Node>")->nodes.size(), 1U);
    EXPECT_EQ(diagnostics.Text(), "s.xml:1:31: error: Box.Texture: there is no file 'art/Hero.png'; did you mean "
                                  "'art/hero.png'? Letter case counts here\n");
}

TEST_F(SceneReading, OpenComponentsKeepExtras) {
    EXPECT_EQ(Outline(*Scene(R"(<Node><Script class="P" Speed="3">
                                  <Path><Item>1 2</Item><item Value="3 4"/></Path><None/></Script></Node>)")),
              "/ Script(Class=P Speed=3 Path=[1 2][3 4] None=)\n");
}

TEST_F(SceneReading, InstancesOverrideByTypeOrdinalClassAndName) {
    WritePrefab("p.xml", R"(<Node Name="P" Tag="T"><Box Size="1 1"/><Box Size="2 2" Text="kept"/><Motor Gears="2"/>
        <Script Class="A" X="1"/><Script Class="B" X="2"><L><Item>1</Item><Item>2</Item></L></Script>
        <Node Name="Arm"><Node Name="Hand"><Motor/></Node></Node></Node>)");
    const auto scene = Scene(R"(<Node Prefab="p.xml" Name="Q"><Box/><Box Size="5 5"/><Box Size="6 6"/>
        <Motor MaxSpeed="9"/><Script Class="B" x="3"><L><Item>7</Item></L></Script><Script Class="C"/><Script X="8"/>
        <Node Name="Hat"/><Node Name="Arm"><Node Name="Hand"><Motor Gears="4"/></Node></Node></Node>)");
    EXPECT_EQ(Outline(*scene), "/Q Box(Size=1 1) Box(Size=5 5 Text=kept) Motor(Gears=2 MaxSpeed=9) Script(Class=A X=8) "
                               "Script(Class=B x=3 L=[7]) Box(Size=6 6) Script(Class=C)\n"
                               "/Q/Arm\n/Q/Arm/Hand Motor(Gears=4)\n/Q/Hat\n");
    EXPECT_EQ(scene->nodes[0].tag, "T");
    EXPECT_EQ(library.GetPrefab("p.xml")->nodes.size(), 3U);
}

TEST_F(SceneReading, PrefabsNestAndAChildCanBeSwapped) {
    WritePrefab("sword.xml", R"(<Node Name="Sword"><Motor Gears="1"/></Node>)");
    WritePrefab("bow.xml", R"(<Node Name="Bow"><Box/></Node>)");
    WritePrefab("man.xml", R"(<Node Name="Man"><Node Name="W" Prefab="sword.xml"><Motor MaxSpeed="2"/></Node></Node>)");
    WritePrefab("archer.xml", R"(<Node Prefab="man.xml"><Node Name="W" Prefab="bow.xml"/></Node>)");
    EXPECT_EQ(Outline(*Scene(R"(<Node Prefab="archer.xml"/>
        <Node Prefab="man.xml"><Node Name="W" Prefab="./sword.xml"><Motor Gears="3"/></Node></Node>)")),
              "/Man\n/Man/W Box()\n/Man\n/Man/W Motor(Gears=3 MaxSpeed=2)\n");
}

TEST_F(SceneReading, KeysAreDistinctAndSurviveEditsElsewhere) {
    WritePrefab("p.xml", "<Node Name='P'><Node/></Node>");
    const auto before = Scene("<Node Name='A'/><Node Prefab='p.xml'/><Node Prefab='p.xml'/>");
    const auto after = Scene("<Node Name='New'/><Node Name='A'/><Node Prefab='p.xml'/><Node Prefab='p.xml'/>");
    std::set<uint64_t> keys;
    for (size_t i = 0; i < before->nodes.size(); i++) {
        EXPECT_EQ(before->nodes[i].key, after->nodes[i + 1].key);
        keys.insert(before->nodes[i].key);
    }
    EXPECT_EQ(keys.size(), 5U);
}

TEST_F(SceneReading, BrokenPrefabNamesItselfAndItsUser) {
    WritePrefab("p.xml", "<Node><Bax/></Node>");
    EXPECT_THAT(SceneErrors("<Node Prefab='p.xml'/>\n<Node Prefab='q.xml'/>"),
                AllOf(HasSubstr("p.xml:1:27: error: there is no component 'Bax'"),
                      HasSubstr("s.xml:1:26: error: 'p.xml', which is used here, has errors"),
                      HasSubstr("s.xml:2:7: error: there is no file 'q.xml'")));
}

TEST_F(SceneReading, RefusesCyclesAndRunawayExpansion) {
    WritePrefab("a.xml", "<Node><Node Prefab='b.xml'/></Node>");
    WritePrefab("b.xml", "<Node Prefab='a.xml'/>");
    EXPECT_THAT(SceneErrors("<Node Prefab='a.xml'/>"), HasSubstr("a.xml -> b.xml -> a.xml"));

    WritePrefab("wide0.xml", "<Node/>");
    for (int level = 1; level <= 6; level++) {
        std::string copies;
        for (int i = 0; i < 120; i++) copies += fmt::format("<Node Prefab='wide{}.xml'/>", level - 1);
        WritePrefab(fmt::format("wide{}.xml", level), "<Node>" + copies + "</Node>");
    }
    EXPECT_THAT(SceneErrors("<Node Prefab='wide6.xml'/>"), HasSubstr("more nodes than the limit of 1000000"));

    for (int i = 0; i < 70; i++) WritePrefab(fmt::format("d{}.xml", i), fmt::format("<Node Prefab='d{}.xml'/>", i + 1));
    EXPECT_THAT(SceneErrors("<Node Prefab='d0.xml'/>"), HasSubstr("limit of 64 deep"));
}

TEST_F(SceneReading, ReadsTheSameHoweverItWasSaved) {
    const std::string text = "<Scene>\n<Node Name=\"Café\">\n<Box Text=\"a\nb\"/>\n</Node>\n</Scene>\n";
    int count = 0;
    for (const Encoding& encoding : {Encoding{"UTF-8", true}, Encoding{"UTF-16LE", true}, Encoding{"UTF-16BE", false},
                                     Encoding{"UTF-32LE", true}, Encoding{"ISO-8859-1", false}}) {
        for (const std::string_view lineEnd : {"\n", "\r\n", "\r"}) {
            std::string saved = fmt::format("<?xml version='1.0' encoding='{}'?>", encoding.name);
            for (const char c : text) saved += c == '\n' ? lineEnd : std::string_view(&c, 1);
            const std::string path = fmt::format("{}.xml", count++);
            folder.Write(path, EncodeText(saved, encoding));
            const auto scene = library.GetScene(path);
            EXPECT_EQ(Outline(*scene), "/Café Box(Text=a\nb)\n") << encoding.name;
            EXPECT_EQ(scene->nodes[0].components[0].position.line, 3);
        }
    }
}

TEST_F(SceneReading, TooManyComponentsOfOneTypeAreRefusedAtTheirLine) {
    std::string boxes;
    for (uint32_t i = 0; i < kMaxComponentsOfOneType; i++) boxes += "<Box/>";
    EXPECT_THAT(SceneErrors("<Node>" + boxes + "\n<Box/></Node>"),
                testing::HasSubstr(":2:1: error: this node has more Box components than the limit of 255"));
}

} // namespace
} // namespace pinion::test
