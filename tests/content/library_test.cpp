#include "content/content_fixture.h"
#include "content/data_tree.h"
#include "support/allocations.h"

#include <filesystem>

namespace pinion::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using LibraryTest = ContentTest;

// Its file names another file, which holds the text.
struct Indirect {
    std::string text;
};
Indirect LoadIndirect(AssetLoad& load) { return {load.ReadText(load.ReadText(load.Path()))}; }

TEST_F(LibraryTest, HitsAllocateNothingHoweverThePathIsSpelled) {
    WritePrefab("prefabs/a rather long name.xml", "<Node/>");
    const auto first = library.GetPrefab("prefabs/a rather long name.xml");
    library.TryGet("missing but asked for often.txt", &LoadIndirect);
    std::shared_ptr<const Prefab> again;
    EXPECT_EQ(CountAllocations([&] {
                  again = library.GetPrefab(" .\\prefabs//x/../a rather long name.xml");
                  library.TryGet("missing but asked for often.txt", &LoadIndirect);
              }),
              0U);
    EXPECT_EQ(again, first);
}

TEST_F(LibraryTest, ReloadReplacesWhatDependsOnAFile) {
    WritePrefab("inner.xml", "<Node Name='One'/>");
    WritePrefab("outer.xml", "<Node Prefab='inner.xml'/>");
    WritePrefab("other.xml", "<Node/>");
    const auto other = library.GetPrefab("other.xml");
    const auto before = Scene("<Node Prefab='outer.xml'/>");
    EXPECT_THAT(library.Reload({"unrelated.txt"}), IsEmpty());
    EXPECT_EQ(library.Generation(), 0U);

    WritePrefab("inner.xml", "<Node Name='Two'/>");
    const std::vector<PrefabChange> changes = library.Reload({"inner.xml"});
    ASSERT_EQ(changes.size(), 3U);
    EXPECT_EQ(changes[0].before, before);
    EXPECT_EQ(changes[0].after, library.GetScene("s.xml"));
    EXPECT_EQ(Outline(*changes[0].after), "/Two\n");
    EXPECT_EQ(library.GetPrefab("other.xml"), other);
    EXPECT_EQ(library.Generation(), 1U);
}

TEST_F(LibraryTest, ABrokenSaveKeepsTheLastGoodVersionUntilMended) {
    WritePrefab("a.xml", "<Node Name='A'><Node Prefab='b.xml'/></Node>");
    WritePrefab("b.xml", "<Node Name='B'/>");
    for (const std::string_view broken : {"<Node", "<Node><Nope/></Node>", "<Node Prefab='a.xml'/>", ""}) {
        const auto good = library.GetPrefab("a.xml");
        WritePrefab("b.xml", broken);
        if (broken.empty()) std::filesystem::remove(folder.Path("b.xml"));
        EXPECT_THAT(library.Reload({"b.xml"}), IsEmpty()) << broken;
        EXPECT_EQ(library.GetPrefab("a.xml"), good);
        EXPECT_EQ(Outline(*library.GetPrefab("b.xml")), "/B\n");
        EXPECT_FALSE(library.Problems().empty());

        WritePrefab("b.xml", "<Node Name='B'/>");
        EXPECT_EQ(library.Reload({"b.xml"}).size(), 2U);
        EXPECT_THAT(library.Problems(), IsEmpty());
    }
}

TEST_F(LibraryTest, AnAssetFileMattersToASceneOnlyByComingOrGoing) {
    Scene("<Node><Box Texture='art/a.png'/></Node>");
    EXPECT_EQ(library.Problems().size(), 1U);
    folder.Write("art/a.png", "1");
    library.Reload({"art"});
    EXPECT_THAT(library.Problems(), IsEmpty());
    folder.Write("art/a.png", "2");
    EXPECT_THAT(library.Reload({"art/a.png"}), IsEmpty());
}

TEST_F(LibraryTest, AssetsFollowEveryFileThatTheirLoaderRead) {
    const SourcePosition user{Name("s.xml"), 3, 4};
    EXPECT_EQ(library.TryGet("a.ref", &LoadIndirect, user), nullptr);
    EXPECT_EQ(library.TryGet("a.ref", &LoadIndirect, user), nullptr);
    EXPECT_EQ(diagnostics.Text(), "s.xml:3:4: error: there is no file 'a.ref'\n");
    EXPECT_EQ(diagnostics.ErrorCount(), 1);

    folder.Write("a.ref", "b.txt");
    library.Reload({"a.ref"});
    EXPECT_EQ(ErrorOf([&] { library.Get("a.ref", &LoadIndirect); }), "a.ref: error: there is no file 'b.txt'");
    for (const char* text : {"one", "two"}) {
        folder.Write("b.txt", text);
        library.Reload({"b.txt"});
        EXPECT_EQ(library.Get("a.ref", &LoadIndirect)->text, text);
    }
    EXPECT_EQ(library.Generation(), 2U);
}

TEST_F(LibraryTest, TellsDocumentsByTheirRoot) {
    folder.Write("a.xml", "<?xml version='1.0'?><!-- <Prefab> --><scene><broken");
    folder.Write("b.xml", EncodeText("<Prefab/>", {"UTF-16LE", true}));
    folder.Write("c.xml", "<Items/>");
    folder.Write("d.xml", "");
    EXPECT_EQ(library.KindOf("a.xml"), DocumentKind::Scene);
    EXPECT_EQ(library.KindOf("b.xml"), DocumentKind::Prefab);
    EXPECT_EQ(library.KindOf("c.xml"), DocumentKind::Other);
    EXPECT_EQ(library.KindOf("d.xml"), DocumentKind::Other);
}

TEST_F(LibraryTest, XmlDataIsATree) {
    folder.Write("d.xml", "<Items Gold='3'>\n<Item Name='Key' At='1 2'> Opens &amp; shuts </Item><Item/></Items>");
    const auto data = LoadData(library, "d.xml");
    EXPECT_EQ(data->name, "Items");
    EXPECT_EQ(data->Get("gold").Integer(), 3);
    EXPECT_EQ(&data->Get("Item"), &data->At(0));
    EXPECT_EQ(data->At(0).text, "Opens & shuts");
    EXPECT_EQ(data->At(0).Get("At").Vector(), (Vec2{1, 2}));
    EXPECT_THAT(ErrorOf([&] { data->At(0).Get("Name").Number(); }), HasSubstr("'Name' at d.xml:2: 'Key' is not a"));
    EXPECT_THAT(ErrorOf([&] { data->Get("Golf"); }), HasSubstr("did you mean 'Gold'?"));
    EXPECT_THAT(ErrorOf([&] { data->At(2); }), HasSubstr("no item 2"));
}

TEST_F(LibraryTest, JsonDataKeepsOrderAndLines) {
    std::string many;
    for (int i = 40; i > 0; i--) many += fmt::format("\"k{0}\": {0}, ", i);
    folder.Write("d.JSON",
                 "{\"z\": [1.5, true, null, \"\\u00e9\"], // note\n \"a\": {" + many + "\"K7\": -1},\n\"n\": 3\n}");
    const auto data = LoadData(library, "d.JSON");
    EXPECT_EQ(data->At(0).name, "z");
    EXPECT_EQ(data->Get("z").At(0).Number(), 1.5);
    EXPECT_TRUE(data->Get("z").At(1).Bool());
    EXPECT_EQ(data->Get("z").At(2).form, DataNode::Form::Null);
    EXPECT_EQ(data->Get("z").At(3).text, "é");
    EXPECT_EQ(data->Get("n").position.line, 3);
    EXPECT_EQ(data->Get("a").Get("k7").Integer(), 7);
    EXPECT_EQ(data->Get("a").Get("K7").Integer(), -1);
    EXPECT_EQ(data->Get("a").Get("K30").Integer(), 30);
    EXPECT_EQ(data->Get("a").Find("k41"), nullptr);
}

TEST_F(LibraryTest, BadJsonIsRefusedWithItsLine) {
    int count = 0;
    const auto errorOf = [&](const std::string& text) {
        const std::string path = fmt::format("{}.json", count++);
        folder.Write(path, text);
        return ErrorOf([&] { LoadData(library, path); });
    };
    EXPECT_THAT(errorOf("{\n\"a\": 1,\n}"), HasSubstr(":3:1: error: this is not valid JSON: syntax error"));
    EXPECT_THAT(errorOf("{\"a\": 1, \"a\": 2}"), HasSubstr("'a' is here twice"));
    EXPECT_THAT(errorOf("[1e999]"), HasSubstr("overflow"));
    EXPECT_THAT(errorOf("1 2"), HasSubstr("not valid JSON"));
    EXPECT_THAT(errorOf(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(errorOf(std::string(100000, '[')), HasSubstr("limit of 96"));
}

TEST_F(LibraryTest, TextFilesReload) {
    folder.Write("t.txt", "a\r\nb");
    const auto before = LoadText(library, "t.txt");
    folder.Write("t.txt", "c");
    library.Reload({"t.txt"});
    EXPECT_EQ(*before, "a\nb");
    EXPECT_EQ(*LoadText(library, "t.txt"), "c");
    EXPECT_THAT(ErrorOf([&] { LoadText(library, "../t.txt"); }), HasSubstr("outside the project"));
}

} // namespace
} // namespace pinion::test
