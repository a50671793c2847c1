#pragma once

#include "platform/sound/sound_decoder.h"

#include <string>
#include <vector>

// The Library's loaders for WAV, Ogg Vorbis, FLAC and MP3 files. They need no sound device.
namespace pinion {

class AssetLoad;

/// About twelve minutes of stereo. Anything that long is music.
inline constexpr uint64_t kMaxSoundSamples = uint64_t{64} << 20U;

struct SoundSamples {
    std::vector<int16_t> samples;
    unsigned channels = 1;
    unsigned rate = 0;
};
/// Throws an Error that says what is wrong.
SoundSamples DecodeSound(std::string_view bytes);
SoundSamples LoadSoundSamples(AssetLoad& load);

/// Music is decoded as it plays, but from memory, so that saving over its file cannot disturb it.
struct MusicBytes {
    std::string bytes;
    /// These three are as in SoundDecoder.
    unsigned rate = 0;
    uint64_t frames = 0;
    LoopRange loop;
};
MusicBytes LoadMusicBytes(AssetLoad& load);
/// For the same file: its loop points in audio.xml, or else its own.
LoopRange LoadMusicLoop(AssetLoad& load);

} // namespace pinion
