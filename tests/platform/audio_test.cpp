#include "platform/media_check.h"
#include "platform/picture.h"
#include "platform/sound/audio_player.h"
#include "view/sound/audio.h"
#include "view/view_world.h"

#include <complex>
#include <filesystem>
#include <thread>

namespace pinion::test {
namespace {

using testing::HasSubstr;

constexpr int kTestRate = 44100;

// With a second tone it is stereo, and has that on the right.
std::string ToneWav(float hertz, float seconds, float rightHertz = 0) {
    const int channels = rightHertz > 0 ? 2 : 1;
    std::string bytes;
    const auto put = [&](auto value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
    const auto count = static_cast<int>(seconds * kTestRate);
    bytes += "RIFF";
    put(36 + count * 2 * channels);
    bytes += "WAVEfmt ";
    for (const int word : {16, 0x10000 * channels + 1, kTestRate, kTestRate * 2 * channels, 0x100000 + 2 * channels})
        put(word);
    bytes += "data";
    put(count * 2 * channels);
    for (int i = 0; i < count; i++) {
        for (const float tone : {hertz, rightHertz}) {
            if (tone > 0)
                put(static_cast<int16_t>(12000 * std::sin(2 * kPi * tone * static_cast<float>(i) / kTestRate)));
        }
    }
    return bytes;
}

// OpenAL reads its settings once in a process, and writes the file anew each time that the device is opened.
const TempFolder& UseWaveWriter() {
    static const TempFolder output;
    output.Write(
        "alsoft.conf",
        fmt::format(
            "[general]\nchannels=stereo\nstereo-mode=speakers\nsample-type=int16\nfrequency={}\n[wave]\nfile={}\n",
            kTestRate, output.Path("heard.wav")));
    setenv("ALSOFT_CONF", output.Path("alsoft.conf").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    return output;
}

class AudioPlayerTest : public ViewWorld {
protected:
    AudioPlayerTest() {
        folder.Write("low.wav", ToneWav(400, 0.2F));
        folder.Write("high.wav", ToneWav(1000, 0.2F));
        folder.Write("long.wav", ToneWav(2000, 5));
        folder.Write("audio.xml",
                     "<Audio Version='1'><Event Name='Low' File='low.wav'/><Event Name='High' File='high.wav'/>"
                     "<Event Name='Long' File='long.wav' Voices='3'/></Audio>");
    }
    void Start() {
        UseWaveWriter();
        player.emplace(library);
        ASSERT_TRUE(player->HasDevice());
    }
    void Listen(float seconds) {
        for (int i = 0; i < std::max(static_cast<int>(seconds * 100), 1); i++) {
            BuildSoundList(world, sounds);
            player->Play(sounds, 0.01F);
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
    /// The amplitude of a tone in each hundredth of a second of what was played, where 1 is as in its file.
    std::vector<double> Levels(double hertz, size_t channel = 0) {
        player.reset();
        const std::string wav = UseWaveWriter().Read("heard.wav");
        constexpr size_t kWindow = kTestRate / 100;
        std::vector<double> levels;
        for (size_t at = wav.find("data") + 8 + channel * 2; at + kWindow * 4 <= wav.size(); at += kWindow * 4) {
            std::complex<double> sum;
            for (size_t i = 0; i < kWindow; i++) {
                int16_t sample = 0;
                std::memcpy(&sample, &wav[at + i * 4], 2);
                sum +=
                    std::polar(1.0, 2 * kPi * hertz * static_cast<double>(i) / kTestRate) * static_cast<double>(sample);
            }
            levels.push_back(std::abs(sum) / kWindow / 6000);
        }
        return levels;
    }
    double Peak(double hertz, size_t channel = 0) { return std::ranges::max(Levels(hertz, channel)); }

    Audio& audio = world.Service<Audio>();
    SoundList sounds;
    std::optional<AudioPlayer> player;
};

TEST_F(AudioPlayerTest, AnEventIsAudibleAtItsPitchAndBusVolume) {
    Start();
    audio.PlayEvent(world, "Low");
    audio.PlayEvent(world, "High", 0.5F, 2);
    audio.SetBusVolume(world, "Effects", 0.8F);
    player->SetUserVolume("master", 0.5F);
    Listen(0.4F);
    EXPECT_NEAR(Peak(400), 0.4 * 0.65, 0.06);
    EXPECT_NEAR(Peak(2000) / Peak(400), 0.5, 0.1);
    EXPECT_LT(Peak(1000), 0.05);
}

TEST_F(AudioPlayerTest, APlacedLoopComesFromItsSideAndEndsWithItsNode) {
    Start();
    Load("<Node Name='Torch' Position='-7 0'><SoundEmitter2D Event='Low'/></Node>");
    Listen(0.5F);
    EXPECT_EQ(player->VoiceCount(), 1);
    world.Destroy(Find("Torch"));
    Listen(0.01F);
    EXPECT_EQ(player->VoiceCount(), 0);
    EXPECT_GT(Peak(400, 0), 2 * Peak(400, 1));
    EXPECT_GT(std::ranges::count_if(Levels(400), [](double level) { return level > 0.3; }), 30);
}

TEST_F(AudioPlayerTest, VoicesKeepToTheirLimitAndStop) {
    Start();
    for (int i = 0; i < 10; i++) audio.PlayEvent(world, "Long");
    Listen(0.01F);
    EXPECT_EQ(player->VoiceCount(), 3);
    audio.StopEvent(world, "Long");
    audio.PlayEvent(world, "Long");
    Listen(0.01F);
    EXPECT_EQ(player->VoiceCount(), 1);
}

TEST_F(AudioPlayerTest, MusicLoopsAndCrossFades) {
    Start();
    audio.PlayMusic(world, "low.wav", 0);
    Listen(0.3F);
    audio.PlayMusic(world, "long.wav", 0.3F);
    Listen(0.5F);
    const std::vector<double> old = Levels(400);
    const std::vector<double> next = Levels(2000);
    int together = 0;
    for (size_t i = 0; i < old.size(); i++) together += old[i] > 0.15 && next[i] > 0.15 ? 1 : 0;
    EXPECT_GT(together, 5);
    EXPECT_LT(old.back(), 0.02);
    EXPECT_GT(Peak(2000), 0.5);
}

TEST_F(AudioPlayerTest, SoundsAndMusicReloadAndSurviveDamage) {
    Start();
    audio.PlayEvent(world, "Low");
    audio.PlayMusic(world, "long.wav", 0);
    Listen(0.05F);
    for (const bool damaged : {false, true}) {
        folder.Write("low.wav", damaged ? "junk" : ToneWav(700, 0.2F));
        folder.Write("long.wav", damaged ? "junk" : ToneWav(3000, 5));
        library.Reload({"low.wav", "long.wav"});
    }
    audio.PlayEvent(world, "Low");
    Listen(0.3F);
    EXPECT_GT(Peak(700), 0.4);
    EXPECT_GT(Peak(3000), 0.4);
    EXPECT_THAT(Problems(), testing::ContainsRegex("audio.xml:1:[0-9]+: error: 'low.wav'"));
}

TEST_F(AudioPlayerTest, AStereoSoundKeepsItsSidesInTheMiddleAndMovesWholeToAnEdge) {
    folder.Write("low.wav", ToneWav(400, 0.2F, 1000));
    Start();
    Load("<Node Name='Falls'><SoundEmitter2D Event='Low'/></Node>");
    Listen(0.2F);
    EXPECT_GT(Peak(400, 0), 4 * Peak(400, 1));
    EXPECT_GT(Peak(1000, 1), 4 * Peak(1000, 0));
    world.Destroy(Find("Falls"));
    Start();
    audio.PlayEventAt(world, "Low", {12, 0});
    Listen(0.3F);
    for (const double hertz : {400, 1000}) EXPECT_GT(Peak(hertz, 1), std::max(2 * Peak(hertz, 0), 0.3)) << hertz;
}

TEST_F(AudioPlayerTest, MusicPlaysItsIntroOnceAndFollowsEditsOfItsLoop) {
    std::string music = ToneWav(400, 0.3F);
    const size_t third = (music.size() - 44) / 6 * 2;
    music.replace(44 + third, third, ToneWav(1000, 0.3F), 44, third);
    music.replace(44 + 2 * third, third, ToneWav(2000, 0.3F), 44, third);
    folder.Write("song.wav", music);
    folder.Write("audio.xml", "<Audio><Music File='song.wav' LoopStart='0.1' LoopEnd='0.2'/></Audio>");
    Start();
    audio.PlayMusic(world, "song.wav", 0);
    Listen(0.5F);
    const auto heard = [&](double hertz) {
        return std::ranges::count_if(Levels(hertz), [](double level) { return level > 0.3; });
    };
    EXPECT_THAT(heard(400), testing::AllOf(testing::Gt(6), testing::Lt(13)));
    EXPECT_GT(heard(1000), 20);
    EXPECT_EQ(heard(2000), 0);
    Start();
    Listen(0.05F);
    folder.Write("audio.xml", "<Audio><Music File='song.wav' LoopStart='0.2'/></Audio>");
    library.Reload({"audio.xml"});
    Listen(0.6F);
    EXPECT_GT(heard(2000), 20);
    EXPECT_EQ(Problems(), "");
}

TEST_F(AudioPlayerTest, WithNoDeviceItSaysNothing) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto playWithNoDevice = [&] {
        // The wave writer is the only driver, and it has no file to write.
        setenv("ALSOFT_CONF", "/dev/null", 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
        player.emplace(library);
        audio.PlayEvent(world, "Low");
        audio.PlayMusic(world, "long.wav");
        Listen(0.03F);
        std::filesystem::remove_all(folder.Path());
        std::_Exit(player->HasDevice() || !Problems().empty() ? 1 : 0);
    };
    EXPECT_EXIT(playWithNoDevice(), testing::ExitedWithCode(0), "^$");
}

TEST_F(AudioPlayerTest, TheMediaCheckNamesEachBadFileAndItsUser) {
    folder.Write("good.png", EncodePng({1, 1}));
    for (const char* file : {"bad.png", "bad.ttf", "unused.ogg"}) folder.Write(file, "junk");
    folder.Write("low.wav", ToneWav(400, 1).substr(0, 900));
    folder.Write("high.wav", ToneWav(400, 1).erase(12, 24));
    folder.Write("coin.xml", "<Prefab Version='1'><Node>\n<SpriteRenderer Texture='bad.png'/>\n<Label Font='bad.ttf'/>"
                             "<Image Texture='good.png'/></Node></Prefab>");
    CheckMedia(library, diagnostics);
    for (const char* expected :
         {"coin.xml:2:17: error: 'bad.png'", "coin.xml:3:8: error: 'bad.ttf'", "low.wav: error: this sound is cut off",
          "high.wav: error: this WAV file's header is damaged", "unused.ogg: warning: this is not",
          "error: 'low.wav'"}) {
        EXPECT_THAT(Problems(), HasSubstr(expected));
    }
    EXPECT_EQ(diagnostics.All().size(), 9) << Problems();
}

} // namespace
} // namespace pinion::test
