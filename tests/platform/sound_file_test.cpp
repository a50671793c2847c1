#include "platform/media_check.h"
#include "platform/sound/music_reader.h"
#include "platform/sound/sound_file.h"
#include "view/view_world.h"

namespace pinion::test {
namespace {

using Samples = std::vector<int16_t>;

std::string SoundFixture(const std::string& name) {
    return ReadFile(PINION_SOURCE_DIR "/tests/platform/sounds/" + name);
}
Samples Tones() { return DecodeSound(SoundFixture("tones.wav")).samples; }

template <class... T> std::string RawBytes(T... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

std::string RiffChunk(const std::string& name, const std::string& content) {
    return name + RawBytes(static_cast<uint32_t>(content.size())) + content + std::string(content.size() % 2, '\0');
}

std::string WavOf(const std::string& chunks) { return RiffChunk("RIFF", "WAVE" + chunks); }

// Of stereo at 8,000 Hz. With valid bits it is extensible.
std::string WavFormat(uint16_t encoding, uint16_t bits, uint16_t validBits = 0) {
    const std::string plain = RawBytes(uint16_t{2}, 8000, 2000 * bits, static_cast<uint16_t>(bits / 4), bits);
    if (validBits == 0) return RiffChunk("fmt ", RawBytes(encoding) + plain);
    return RiffChunk("fmt ", RawBytes(uint16_t{0xFFFE}) + plain + RawBytes(uint16_t{22}, validBits, 3, encoding) +
                                 std::string("\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71", 14));
}

template <class Convert> std::string TonesChunk(Convert convert) {
    std::string data;
    for (const int16_t sample : Tones()) data += convert(sample);
    return RiffChunk("data", data);
}

std::string PlainTonesChunk() {
    return TonesChunk([](int16_t sample) { return RawBytes(sample); });
}

// The root of the mean square of the differences. A shift of one frame gives over 3,000.
double DistanceFromTones(const std::string& bytes) {
    const SoundSamples sound = DecodeSound(bytes);
    const Samples tones = Tones();
    EXPECT_EQ(sound.rate, 8000);
    EXPECT_EQ(sound.samples.size(), tones.size());
    double sum = 0;
    for (size_t i = 0; i < std::min(tones.size(), sound.samples.size()); i++)
        sum += std::pow(sound.samples[i] - tones[i], 2);
    return std::sqrt(sum / static_cast<double>(tones.size()));
}

std::string RefusalOfSound(const std::string& bytes) {
    try {
        DecodeSound(bytes);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(SoundFile, EveryEncodingGivesTheSameSound) {
    ASSERT_EQ(Tones().size(), 2400);
    const std::pair<const char*, double> files[] = {{"loop.flac", 0},    {"piped.flac", 0},     {"20-bit.flac", 0},
                                                    {"24-bit.flac", 1},  {"32-bit.flac", 1},    {"8-bit.flac", 100},
                                                    {"mu-law.wav", 250}, {"ms-adpcm.wav", 700}, {"loop.ogg", 700},
                                                    {"tagged.mp3", 900}, {"ima-adpcm.wav", 700}};
    for (const auto& [name, most] : files) EXPECT_LE(DistanceFromTones(SoundFixture(name)), most) << name;
    EXPECT_EQ(DecodeSound(SoundFixture("variable.mp3")).samples.size(), 2 * 6615);
}

TEST(SoundFile, AWavMayBeFloatingPointExtensibleOddOrStreamed) {
    const std::string floats = TonesChunk([](int16_t s) { return RawBytes(static_cast<float>(s) / 32768); });
    const std::string doubles = TonesChunk([](int16_t s) { return RawBytes(s / 32768.0); });
    const std::string wide = TonesChunk([](int16_t s) { return RawBytes(s * 65536); });
    const std::string packed = TonesChunk([](int16_t s) { return RawBytes('\0', s); });
    const std::string odd = RiffChunk("LIST", "INFOx");
    const std::string files[] = {WavFormat(3, 32) + floats,     WavFormat(3, 64) + doubles,
                                 WavFormat(3, 32, 32) + floats, WavFormat(1, 32, 24) + wide,
                                 WavFormat(1, 24) + packed,     odd + WavFormat(1, 16) + odd + PlainTonesChunk() + odd};
    for (const std::string& chunks : files) EXPECT_LE(DistanceFromTones(WavOf(chunks)), 1.01);
    for (const uint32_t unknown : {0U, 0x7FFFF000U, 0xFFFFFFFFU}) {
        std::string wav = WavOf(WavFormat(1, 16) + PlainTonesChunk());
        wav.replace(4, 4, RawBytes(unknown)).replace(40, 4, RawBytes(unknown));
        EXPECT_EQ(DistanceFromTones(wav), 0) << unknown;
    }
}

TEST(SoundFile, ARefusalSaysWhatIsWrongAndWhere) {
    using testing::HasSubstr;
    EXPECT_THAT(RefusalOfSound(std::string(5000, 'x')), HasSubstr("not a WAV, Ogg Vorbis, FLAC or MP3 file"));
    EXPECT_THAT(RefusalOfSound(SoundFixture("tones.wav").substr(0, 44 + 3200)), HasSubstr("ends at 0.100 s of 0.150"));
    EXPECT_THAT(RefusalOfSound(WavOf(WavFormat(0x31, 16) + PlainTonesChunk())), HasSubstr("unknown encoding 0x31"));
    EXPECT_THAT(RefusalOfSound(WavOf(WavFormat(1, 16) + RiffChunk("data", ""))), HasSubstr("is empty"));
    EXPECT_THAT(RefusalOfSound("OggS" + std::string(24, '\0') + "OpusHead"), HasSubstr("holds Opus"));
    std::string flac = SoundFixture("loop.flac");
    flac[flac.size() / 2] ^= 0x55;
    EXPECT_THAT(RefusalOfSound(flac), HasSubstr("damaged at 0.0"));
    // What a tagger adds at the end is no damage.
    EXPECT_EQ(RefusalOfSound(SoundFixture("loop.flac") + "TAG" + std::string(125, ' ')), "");
}

TEST(SoundFile, AnAdpcmBlockWithNoSuchPredictorIsRefused) {
    for (const size_t channel : {0U, 1U}) {
        std::string wav = SoundFixture("ms-adpcm.wav");
        wav[wav.find("data") + 8 + channel] = 7;
        EXPECT_THAT(RefusalOfSound(wav), HasSubstr("ends at 0.000 s"));
    }
}

TEST(MusicReader, ALoopIsExactToTheSampleInEveryFormat) {
    for (const char* name : {"tones.wav", "ms-adpcm.wav", "ima-adpcm.wav", "loop.flac", "piped.flac", "loop.ogg",
                             "tagged.mp3", "variable.mp3"}) {
        const std::string bytes = SoundFixture(name);
        const Samples whole = DecodeSound(bytes).samples;
        for (const LoopRange loop : {LoopRange{301, 1001}, LoopRange{0, 0}, LoopRange{1100, 0}, LoopRange{7, 8}}) {
            const size_t end = loop.end > 0 ? loop.end * 2 : whole.size();
            Samples expected(30'000);
            for (size_t i = 0, at = 0; i < expected.size(); i++, at++) {
                if (at == end) at = loop.start * 2;
                expected[i] = whole[at];
            }
            MusicReader reader(OpenSound(bytes), loop, 0);
            Samples heard;
            for (int i = 0; i < 30; i++) reader.Read(500, heard);
            EXPECT_TRUE(heard == expected) << name << " from " << loop.start;
        }
    }
}

TEST(MusicReader, ItStartsAnywhereKnowsItsPlaceAndEndsWithNoLoop) {
    const std::string bytes = SoundFixture("loop.ogg");
    const Samples whole = DecodeSound(bytes).samples;
    MusicReader once(OpenSound(bytes), std::nullopt, 0.1);
    Samples heard;
    once.Read(5000, heard);
    EXPECT_TRUE(heard == Samples(whole.begin() + 1600, whole.end()));
    EXPECT_NEAR(MusicReader(OpenSound(bytes), LoopRange{400, 800}, 0.01).PlaceAfter(0.2), 0.06, 1e-6);
}

class MusicLoopTest : public ViewWorld {
protected:
    LoopRange LoopOf(const std::string& bytes, std::string_view attributes = "") {
        folder.Write("song.ogg", bytes);
        folder.Write("audio.xml", fmt::format("<Audio>\n<Music File='./song.ogg' {}/></Audio>", attributes));
        library.Reload({"song.ogg", "audio.xml"});
        return *library.Get("song.ogg", &LoadMusicLoop);
    }
};

TEST_F(MusicLoopTest, PointsComeFromAudioXmlOrElseFromTheFile) {
    const std::string ogg = SoundFixture("loop.ogg");
    const std::string sampler = RiffChunk("smpl", std::string(28, '\0') + RawBytes(1, 0, 0, 0, 301, 1000, 0, 0));
    for (const std::string& bytes :
         {ogg, SoundFixture("loop.flac"), WavOf(WavFormat(1, 16) + PlainTonesChunk() + sampler)})
        EXPECT_EQ(LoopOf(bytes), (LoopRange{301, 1001}));
    EXPECT_EQ(LoopOf(ogg, "LoopStart='0.05'"), (LoopRange{400, 1001}));
    EXPECT_EQ(LoopOf(ogg, "LoopStart='5 samples' LoopEnd='0.1504'"), (LoopRange{5, 1200}));
    EXPECT_EQ(Problems(), "");
}

TEST_F(MusicLoopTest, CheckReportsAPointThatCannotBe) {
    folder.Write("a.ogg", SoundFixture("loop.ogg"));
    folder.Write("b.mp3", SoundFixture("tagged.mp3"));
    folder.Write("audio.xml", "<Audio>\n<Music File='a.ogg' LoopStart='301'/>\n"
                              "<Music File='b.mp3' LoopStart='0.1' LoopEnd='0.05'/></Audio>");
    CheckMedia(library, diagnostics);
    EXPECT_EQ(
        Problems(),
        "audio.xml:2:1: error: LoopStart is past the end of 'a.ogg', which lasts 0.150 seconds, or '1200 samples'\n"
        "audio.xml:3:1: error: the loop starts at sample 800, which is not before its end at 400\n");
}

TEST(LoopCommentTest, AHugeTimeAtAHugeRateStillFits) {
    struct Tagged final : SoundDecoder {
        using SoundDecoder::ReadLoopComment;
        size_t Read(std::span<int16_t> /*samples*/) override { return 0; }
        bool Seek(uint64_t /*frame*/) override { return false; }
    };
    Tagged tagged;
    tagged.rate = 2'000'000'000;
    tagged.ReadLoopComment("LOOPSTART=999999999999.0");
    EXPECT_EQ(tagged.loop.start, uint64_t{1'000'000'000'000'000'000});
}

} // namespace
} // namespace pinion::test
