#include "core/diagnostics.h"
#include "platform/sound/sound_formats.h"

#include <dr_wav.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace pinion {
namespace {

constexpr size_t kRiffHeader = 12;
constexpr size_t kRiffChunkHeader = 8;

// Where a chunk's content begins, or 0.
size_t FindRiffChunk(std::string_view wav, std::string_view name) {
    for (uint64_t at = kRiffHeader; wav.starts_with("RIFF") && at + kRiffChunkHeader <= wav.size();) {
        if (wav.substr(at, 4) == name) return at + kRiffChunkHeader;
        const uint64_t size = LittleEndianAt(wav, at + 4);
        at += kRiffChunkHeader + size + size % 2;
    }
    return 0;
}

// A program that writes to a pipe cannot go back to give the sizes, and leaves 0 or nearly 2 or 4 GB.
// Gives a copy with the real ones, or nothing for any other file.
std::string WithSizesOfStream(std::string_view wav) {
    constexpr uint32_t kLeastUnknownSize = 0x7F000000;
    const size_t data = FindRiffChunk(wav, "data");
    if (data == 0) return {};
    const uint32_t size = LittleEndianAt(wav, data - 4);
    const bool isWhole = LittleEndianAt(wav, 4) + kRiffChunkHeader == wav.size();
    if (size < kLeastUnknownSize && (size > 0 || isWhole) && LittleEndianAt(wav, 4) >= data - kRiffChunkHeader)
        return {};
    std::string whole(wav);
    const auto putSize = [&](size_t content) {
        const auto rest = static_cast<uint32_t>(wav.size() - content);
        std::memcpy(&whole[content - 4], &rest, sizeof rest);
    };
    putSize(kRiffChunkHeader);
    if (size == 0 || size >= kLeastUnknownSize) putSize(data);
    return whole;
}

// The first loop of the chunk that samplers and sound editors write. Its last frame is part of it.
LoopRange SamplerLoopOf(std::string_view wav) {
    constexpr size_t kCountAt = 28;
    constexpr size_t kFirstAt = 44;
    constexpr size_t kLastAt = 48;
    const size_t chunk = FindRiffChunk(wav, "smpl");
    if (chunk == 0 || LittleEndianAt(wav, chunk - 4) < kLastAt + 4 || LittleEndianAt(wav, chunk + kCountAt) == 0)
        return {};
    const uint64_t last = LittleEndianAt(wav, chunk + kLastAt);
    return {LittleEndianAt(wav, chunk + kFirstAt), last > 0 ? last + 1 : 0};
}

class WavDecoder final : public SoundDecoder {
public:
    explicit WavDecoder(std::string_view bytes) : mended_(WithSizesOfStream(bytes)) {
        constexpr std::array kKnown = {MA_DR_WAVE_FORMAT_PCM,   MA_DR_WAVE_FORMAT_IEEE_FLOAT,
                                       MA_DR_WAVE_FORMAT_ADPCM, MA_DR_WAVE_FORMAT_ALAW,
                                       MA_DR_WAVE_FORMAT_MULAW, MA_DR_WAVE_FORMAT_DVI_ADPCM};
        if (!mended_.empty()) bytes = mended_;
        // Opened so, it allocates nothing.
        if (ma_dr_wav_init_memory(&wav_, bytes.data(), bytes.size(), nullptr) == 0)
            Fail("this WAV file's header is damaged or cut off, or its 'fmt ' chunk does not come before its 'data'");
        if (std::ranges::count(kKnown, wav_.translatedFormatTag) == 0)
            Fail("this WAV file has the unknown encoding {:#x}; save it as PCM", wav_.translatedFormatTag);
        channels = wav_.channels;
        rate = wav_.sampleRate;
        frames = wav_.totalPCMFrameCount;
        loop = SamplerLoopOf(bytes);
        // dr_wav counts the padding of ADPCM's last block as frames.
        const bool hasBlocks = wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_ADPCM ||
                               wav_.translatedFormatTag == MA_DR_WAVE_FORMAT_DVI_ADPCM;
        const size_t fact = hasBlocks ? FindRiffChunk(bytes, "fact") : 0;
        if (fact > 0 && LittleEndianAt(bytes, fact) > 0)
            frames = std::min<uint64_t>(frames, LittleEndianAt(bytes, fact));
    }
    ~WavDecoder() override { ma_dr_wav_uninit(&wav_); }

    size_t Read(std::span<int16_t> samples) override {
        const uint64_t left = frames - std::min<uint64_t>(frames, wav_.readCursorInPCMFrames);
        const uint64_t wanted = stopped_ ? 0 : std::min<uint64_t>(samples.size() / channels, left);
        const uint64_t count = ma_dr_wav_read_pcm_frames_s16(&wav_, wanted, samples.data());
        stopped_ = stopped_ || count < wanted;
        return count;
    }
    bool Seek(uint64_t frame) override {
        if (stopped_ && ma_dr_wav_seek_to_pcm_frame(&wav_, 0) == 0) return false;
        stopped_ = ma_dr_wav_seek_to_pcm_frame(&wav_, frame) == 0;
        return !stopped_;
    }

private:
    std::string mended_;
    ma_dr_wav wav_{};
    /// dr_wav must not be asked to go on from a damaged block of ADPCM.
    bool stopped_ = false;
};

} // namespace

std::unique_ptr<SoundDecoder> OpenWav(std::string_view bytes) { return std::make_unique<WavDecoder>(bytes); }

} // namespace pinion
