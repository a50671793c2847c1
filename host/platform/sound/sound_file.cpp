#include "platform/sound/sound_file.h"

#include "content/library.h"
#include "view/sound/sound_bank.h"

#include <array>

namespace pinion {
namespace {

[[noreturn]] void RefuseBrokenSound(const SoundDecoder& file, uint64_t framesRead) {
    const auto seconds = [&](uint64_t frames) { return static_cast<double>(frames) / file.rate; };
    if (file.damaged) Fail("this sound is damaged at {:.3f} s", seconds(framesRead));
    if (file.frames == 0) Fail("this sound is empty");
    Fail("this sound is cut off: it ends at {:.3f} s of {:.3f}", seconds(framesRead), seconds(file.frames));
}

} // namespace

SoundSamples DecodeSound(std::string_view bytes) {
    const std::unique_ptr<SoundDecoder> file = OpenSound(bytes);
    SoundSamples sound{{}, file->channels, file->rate};
    std::array<int16_t, 4096> block{};
    // The header's length is only a claim, so no memory is taken for it.
    for (size_t count = file->Read(block); count > 0 && !file->damaged; count = file->Read(block)) {
        if (std::max<uint64_t>(file->frames, sound.samples.size() / sound.channels + count) >
            kMaxSoundSamples / sound.channels)
            Fail("this sound is past the limit of {} samples; play it as music", kMaxSoundSamples);
        sound.samples.insert(sound.samples.end(), block.data(), block.data() + count * sound.channels);
    }
    const uint64_t frames = sound.samples.size() / sound.channels;
    if (file->damaged || frames == 0 || frames < file->frames) RefuseBrokenSound(*file, frames);
    sound.samples.shrink_to_fit();
    return sound;
}

SoundSamples LoadSoundSamples(AssetLoad& load) { return DecodeSound(load.Read(load.Path())); }

MusicBytes LoadMusicBytes(AssetLoad& load) {
    std::string bytes = load.Read(load.Path());
    const std::unique_ptr<SoundDecoder> file = OpenSound(bytes);
    std::array<int16_t, 2> first{};
    if (file->Read(first) == 0 || file->damaged) RefuseBrokenSound(*file, 0);
    return {std::move(bytes), file->rate, file->frames, file->loop};
}

LoopRange LoadMusicLoop(AssetLoad& load) {
    const std::shared_ptr<const MusicBytes> music = load.library.Get(load.Path(), &LoadMusicBytes);
    const std::shared_ptr<const SoundBank> bank = load.library.Get(kAudioFile, &LoadSoundBank);
    const auto given =
        std::ranges::find(bank->music, Name(load.Path()), [](const MusicLoop& m) { return m.file.path; });
    if (given == bank->music.end()) return music->loop;
    const auto frameOf = [&](const std::optional<LoopPoint>& point, const char* name, uint64_t fallback) {
        if (!point) return fallback;
        const double frame = std::round(point->number * (point->inSamples ? 1 : music->rate));
        const auto length = static_cast<double>(music->frames);
        // An editor shows a file's length rounded to a millisecond.
        if (length > 0 && frame > length + (point->inSamples ? 0 : music->rate / 1000.0)) {
            FailAt(given->file.position, "{} is past the end of '{}', which lasts {:.3f} seconds, or '{} samples'",
                   name, load.Path(), length / music->rate, music->frames);
        }
        return static_cast<uint64_t>(length > 0 ? std::min(frame, length) : frame);
    };
    const LoopRange loop{frameOf(given->start, "LoopStart", music->loop.start),
                         frameOf(given->end, "LoopEnd", music->loop.end)};
    const uint64_t end = given->end || loop.end > 0 ? loop.end : music->frames > 0 ? music->frames : UINT64_MAX;
    if (loop.start >= end)
        FailAt(given->file.position, "the loop starts at sample {}, which is not before its end at {}", loop.start,
               end);
    return loop;
}

} // namespace pinion
