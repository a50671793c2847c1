// Past a limit the answer is a message that names it, reached with little memory and processor time.
#include "core/files.h"
#include "tools/first_release.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <filesystem>

namespace pinion::test {
namespace {

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define PINION_UNDER_ASAN
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define PINION_UNDER_ASAN
#endif

// Generous, since they are only to end what would run away. AddressSanitizer reserves terabytes of addresses.
void CapMemoryAndTime() {
#ifdef PINION_UNDER_ASAN
    const rlimit seconds{120, 120};
#else
    const rlimit seconds{20, 20};
    const rlimit memory{rlim_t{700} << 20U, rlim_t{700} << 20U};
    setrlimit(RLIMIT_AS, &memory);
#endif
    setrlimit(RLIMIT_CPU, &seconds);
}

class PastALimit : public testing::Test {
protected:
    static std::string Times(size_t count, std::string_view text) {
        std::string all(text);
        while (all.size() < count * text.size()) all += all;
        all.resize(count * text.size());
        return all;
    }
    Outcome Play() const { return release.Play({}, CapMemoryAndTime); }
    Outcome Check() const { return release.Check(CapMemoryAndTime); }
    Outcome PlayNodes(const std::string& nodes) const {
        release.files.Write("game/scenes/main.xml", "<Scene>" + nodes + "</Scene>");
        return Play();
    }
    Outcome PlayScript(const std::string& members) const {
        release.files.Write("game/big.as", "class Big : Script {" + members + "}");
        return PlayNodes("<Node><Script Class='Big'/></Node>");
    }

    FirstRelease release;
};

TEST_F(PastALimit, FileSize) {
    std::filesystem::resize_file(release.files.Path("game/levels/rock.tsx"), kMaxFileSize + 1);
    EXPECT_THAT(Play(), IsRefusal("limit of 256 MB"));
}

TEST_F(PastALimit, XmlAndJson) {
    release.files.Write("game/data/items.json", '[' + Times(8'000'000, "0,") + "0]");
    EXPECT_THAT(Play(), IsRefusal("more values than the limit of 8000000"));
    release.files.Write("game/data/items.json", Times(1'000'000, "["));
    EXPECT_THAT(Play(), IsRefusal("limit of 96"));
    EXPECT_THAT(PlayNodes(Times(8'000'000, "<a/>")), IsRefusal("limit of 8000000"));
    EXPECT_THAT(PlayNodes(Times(1'000'000, "<Node>")), IsRefusal("limit of 96"));
    EXPECT_THAT(PlayNodes("<Node" + Times(1'000'000, " a=''") + "/>"), IsRefusal("limit of 1000"));
}

TEST_F(PastALimit, PrefabExpansion) {
    release.files.Write("game/p0.xml", "<Prefab><Node/></Prefab>");
    for (int level = 1; level <= 5; level++) {
        release.files.Write(fmt::format("game/p{}.xml", level),
                            fmt::format("<Prefab><Node>{}</Node></Prefab>",
                                        Times(200, fmt::format("<Node Prefab='p{}.xml'/>", level - 1))));
    }
    EXPECT_THAT(PlayNodes("<Node Prefab='p5.xml'/>"), IsRefusal("more nodes than the limit of 1000000"));
}

TEST_F(PastALimit, AChainOfPrefabsThatEachCopyALargeOne) {
    release.files.Write("game/sign.xml", "<Prefab><Node><Label Text='" + Times(1'000'000, "x") + "'/></Node></Prefab>");
    release.files.Write("game/p0.xml", "<Prefab><Node>" + Times(200, "<Node Prefab='sign.xml'/>") + "</Node></Prefab>");
    for (int level = 1; level <= 40; level++) {
        release.files.Write(fmt::format("game/p{}.xml", level),
                            fmt::format("<Prefab><Node Prefab='p{}.xml'/></Prefab>", level - 1));
    }
    EXPECT_THAT(PlayNodes("<Node Prefab='p40.xml'/>"), IsRefusal("larger than the limit of 1024 MB"));
}

TEST_F(PastALimit, ManyBrokenReferencesAndALongValueStillEndSoon) {
    std::string nodes;
    for (int i = 0; i < 30'000; i++)
        nodes += fmt::format("<Node Name='N{0}'><Script Class='Reporter' Friend='../Gone{0}'/></Node>", i);
    EXPECT_THAT(PlayNodes(nodes), IsRefusal("there is no node '../Gone0'"));
    const Outcome outcome = PlayNodes("<Node Rotation='" + Times(1'000'000, "é") + "'/>");
    EXPECT_THAT(outcome, IsRefusal("é' is not a number"));
    EXPECT_LT(outcome.err.size(), 20'000U);
}

// Each is only the header of the largest picture, so that none is unpacked.
TEST_F(PastALimit, AllPicturesTogether) {
    std::string png = release.files.Read("game/art/bat.png");
    constexpr size_t kSizeInPng = 16;
    png.replace(kSizeInPng, 8, std::string("\0\0\x20\0\0\0\x20\0", 8)).resize(png.find("IDAT") + 4);
    std::string nodes;
    for (int i = 0; i < 17; i++) {
        release.files.Write(fmt::format("game/{}.png", i), png);
        nodes += fmt::format("<Node><SpriteRenderer Texture='{}.png'/></Node>", i);
    }
    release.files.Write("game/gallery.xml", "<Scene>" + nodes + "</Scene>");
    const Outcome outcome = Check();
    EXPECT_THAT(outcome,
                IsRefusal("16.png: error: with this one, the pictures take more memory than the limit of 4 GB"));
    EXPECT_THAT(outcome, IsRefusal("14.png: error: this picture is damaged"));
}

TEST_F(PastALimit, MapsPicturesAndSounds) {
    std::string png = release.files.Read("game/art/bat.png");
    constexpr size_t kWidthInPng = 16;
    png[kWidthInPng + 1] = 1;
    release.files.Write("game/art/bat.png", png);
    EXPECT_THAT(Check(), IsRefusal("limit of 8192"));

    std::string wav = release.files.Read("game/sounds/flap.wav");
    wav.replace(wav.find("data") + 4, 4, "\xF0\xFF\xFF\x70");
    release.files.Write("game/sounds/flap.wav", wav);
    EXPECT_THAT(Check(), IsRefusal("this sound is past the limit"));

    release.files.Write("game/audio.xml", "<Audio>" + Times(10'001, "<Bus Name='A'/>") + "</Audio>");
    EXPECT_THAT(Check(), IsRefusal("more events and buses than the limit of 10000"));

    release.Edit("game/levels/cave.tmx", R"(width="4" height="2")", R"(width="90000" height="90000")");
    EXPECT_THAT(Play(), IsRefusal("limit of 32000000"));
}

TEST_F(PastALimit, Scripts) {
    EXPECT_THAT(PlayScript(Times(3'000'000, "int a;")), IsRefusal("scripts are larger than the limit of 16 MB"));
    EXPECT_THAT(PlayScript("int a = " + Times(100'000, "(")), IsRefusal("nest more than 100 deep"));
    EXPECT_THAT(PlayScript("void Ready() { string s = \"x\"; while (true) s += s; }"), IsRefusal("128 MB"));
    EXPECT_THAT(PlayScript("void Ready() { Ready(); }"), IsRefusal("1000"));
}

TEST_F(PastALimit, SignalsInOneFrame) {
    release.files.Write("game/big.as", R"(class Big : Script {
        void Ready() { node.Get<Health>().Damaged.Connect(Again); Again(); }
        void Again() { for (int i = 0; i < 2; i++) { node.Get<Health>().Hp = 9; node.Get<Health>().Damage(1); } } })");
    EXPECT_THAT(PlayNodes("<Node><Health Max='9'/><Script Class='Big'/></Node>"), IsRefusal("500000 signals"));
}

TEST_F(PastALimit, ASaveTooLargeToLoadDoesNotReplaceAGoodOne) {
    const std::string before = release.files.Read("player/first.xml");
    const Outcome outcome = PlayScript(R"([Save] string text = "<<<<<<<<<<<<<<<<<<<<";
        void Ready() { for (int i = 0; i < 20; i++) text += text; save.Write("first"); })");
    EXPECT_THAT(outcome.err, testing::HasSubstr("the game was not saved: it is larger than the limit of 64 MB"));
    EXPECT_EQ(release.files.Read("player/first.xml"), before);
}

TEST_F(PastALimit, AReplayThatClaimsToBeHuge) {
    using namespace std::string_literals;
    // A zstd frame's header, whose content is said to be 2^40 bytes.
    release.files.Write("play.replay", "PinionReplay 1\n\x28\xB5\x2F\xFD\xC0\x00\0\0\0\0\0\x01\0\0"s);
    const std::vector<std::string> command = {"run", release.game, "--headless", "--replay",
                                              release.files.Path("play.replay")};
    EXPECT_THAT(RunningPinion(command, "", CapMemoryAndTime).Finish(), IsRefusal("limit of 512 MB"));
}

} // namespace
} // namespace pinion::test
