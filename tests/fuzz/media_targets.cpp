// Aseprite's files, its exported sheets, and sounds.
#include "content/aseprite/document.h"
#include "fuzz/fuzz_target.h"
#include "fuzz/workbench.h"
#include "platform/sound/music_reader.h"
#include "platform/sound/sound_file.h"
#include "support/aseprite_writer.h"

namespace pinion::fuzz {
namespace {

// The limits allow pictures that take minutes under the sanitizers, and larger ones reach no other code.
constexpr uint64_t kMostPixelsFuzzed = 1'000'000;

void PlayAsController(Workbench& bench, const std::string& path) {
    bench.PlayScene(
        bench.Put(
            "user", "xml",
            fmt::format("<Scene><Node><SpriteRenderer/><Animator Controller='{}' Speed='9'/></Node></Scene>", path)),
        3);
}

class AsepriteTarget final : public Target {
public:
    std::vector<std::string> Seeds() override {
        using namespace test::ase;
        const std::string square = Colors({0xFF0000FF, 0x00FF0080, 0x123456FF, 0});
        const std::string raw = Numbers(2, {2, 2}) + square;
        return {
            File({4, 4, 32, 3},
                 {{{Layer({.flags = 9}), Layer({.type = 1, .blend = 3}), Layer({.level = 1, .blend = 12}),
                    CelOfType({0}, 0, raw), Cel({2, 1, -1, 200, -1}, 2, 2, square), Tag("go", 0, 1, 2, 3),
                    Slice("box", 3, 1, {0, 0, 0, 4, 4, 1, 1, 2, 2, 2, 4})}},
                  {{LinkedCel({2}, 0)}}}),
            File({4, 2}, {{{Tileset(2, 2, square + square), Layer({.type = 2}), TileCel({}, {1, 1 | kFlipDiagonal})}}}),
            File({2, 2, 8}, {{{Chunk(4, Numbers(1, {1, 0, 0, 1, 9, 9, 9})), Palette(1, {0xFF0000FF}), Layer(),
                               CelOfType({}, 0, raw)}}}),
            File({2, 2, 16}, {{{Layer({.blend = 6}), CelOfType({}, 0, raw)}}})};
    }

    void Read(std::string_view input) override {
        const aseprite::Document document = aseprite::ReadDocument(input);
        if (aseprite::PixelsToDraw(document) <= kMostPixelsFuzzed) aseprite::DrawDocument(document);
        bench_.BeginInput();
        PlayAsController(bench_, bench_.Put("fuzzed", "aseprite", input));
    }
    bool IsXml() const override { return false; }

private:
    Workbench bench_{kFuzzGame};
};

class SheetsTarget final : public Target {
public:
    std::vector<std::string> Seeds() override {
        const auto sheet = [](std::initializer_list<const char*> names) {
            std::string items;
            for (const char* name : names) items += fmt::format(kItem, items.empty() ? "" : ",", name);
            return fmt::format(R"({{"frames": {{{}}}, "meta": {}}})", items, kMeta);
        };
        return {sheet({"a 0.ase", "a 2.ase"}),
                sheet({"a (B) 0.ase", "a (B) 1.ase", "a (C) 2.ase"}),
                sheet({"a (B) #go 0.ase", "a (C) #go 1.ase", "a (C) #hit2.ase"}),
                sheet({"go_01", "go_02", "hit2_01"}),
                sheet({"a 0", "a 0", "a 1", "a 1"}),
                sheet({"a 0", "a 2", "a 0", "a 1"})};
    }

    void Read(std::string_view input) override {
        bench_.BeginInput();
        const std::string path = bench_.Put("fuzzed", "json", input);
        const auto sheet = bench_.Project().library.Get(path, &aseprite::LoadSpriteSheet);
        PlayAsController(bench_, path);
        const Vec2 size = sheet->Layout().frameSize;
        if (size.x * size.y * static_cast<float>(sheet->frames.size() * sheet->layers.size()) <= kMostPixelsFuzzed)
            aseprite::MergeLayers(*sheet, {16, 16});
    }
    bool IsXml() const override { return false; }

private:
    static constexpr std::string_view kItem = R"({}"{}": {{"frame": {{"x": 1, "y": 1, "w": 6, "h": 6}}, "duration": 50,
        "spriteSourceSize": {{"x": 1, "y": 2, "w": 4, "h": 4}}, "sourceSize": {{"w": 8, "h": 8}}}})";
    static constexpr std::string_view kMeta = R"({"image": "project.xml",
        "frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"},
        {"name": "hit2", "from": 2, "to": 2}], "layers": [{"name": "B", "opacity": 255},
        {"name": "C", "opacity": 9, "blendMode": "screen", "cels": [{"frame": 0, "zIndex": -1}]}],
        "slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 8, "h": 8},
        "center": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 4, "y": 8}}]}]})";

    Workbench bench_{kFuzzGame};
};

class SoundsTarget final : public Target {
public:
    std::vector<std::string> Seeds() override {
        const Folder sounds(PINION_SOURCE_DIR "/tests/platform/sounds");
        std::vector<std::string> seeds;
        for (const std::string& path : sounds.List()) {
            if (path != "make") seeds.push_back(sounds.Read(path));
        }
        return seeds;
    }

    void Read(std::string_view input) override {
        std::unique_ptr<SoundDecoder> file = OpenSound(input);
        const LoopRange loop = file->loop;
        MusicReader music(std::move(file), loop, input.size() % 2 == 0 ? 0 : 0.05);
        std::vector<int16_t> samples;
        for (int i = 0; i < 4; i++) music.Read(2000, samples);
        Require(music.PlaceAfter(10) >= 0, "music is somewhere in its file");
        const SoundSamples sound = DecodeSound(input);
        Require(!sound.samples.empty() && sound.samples.size() % sound.channels == 0, "a sound has whole frames");
    }
    bool IsXml() const override { return false; }
};

} // namespace

std::unique_ptr<Target> MakeAsepriteTarget() { return std::make_unique<AsepriteTarget>(); }
std::unique_ptr<Target> MakeSheetsTarget() { return std::make_unique<SheetsTarget>(); }
std::unique_ptr<Target> MakeSoundsTarget() { return std::make_unique<SoundsTarget>(); }

} // namespace pinion::fuzz
