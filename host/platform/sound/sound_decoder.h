#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace pinion {

/// In frames. A frame is one sample of each channel.
struct LoopRange {
    uint64_t start = 0;
    /// The first frame that is not played, or 0 for the file's end.
    uint64_t end = 0;

    bool operator==(const LoopRange&) const = default;
};

/// Turns a file in memory into 16-bit samples, a part at a time. Once it is open, nothing throws.
class SoundDecoder {
public:
    SoundDecoder() = default;
    virtual ~SoundDecoder() = default;
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;

    /// Gives how many frames it wrote, which may be fewer than fit. None means the end.
    virtual size_t Read(std::span<int16_t> samples) = 0;
    virtual bool Seek(uint64_t frame) = 0;

    unsigned channels = 0;
    unsigned rate = 0;
    /// As many as the file claims, or 0 if it does not say.
    uint64_t frames = 0;
    /// The loop points that the file itself has.
    LoopRange loop;
    /// Read has passed over something that it could not decode.
    bool damaged = false;

protected:
    /// Takes LOOPSTART, LOOPLENGTH or LOOPEND from a comment of an Ogg or FLAC file. `rate` must be known.
    void ReadLoopComment(std::string_view comment);

private:
    uint64_t loopLength_ = 0;
};

/// Goes by the content, not by the file's name. The result is mono or stereo. `bytes` must outlive it.
/// Throws an Error that says what is wrong.
std::unique_ptr<SoundDecoder> OpenSound(std::string_view bytes);

} // namespace pinion
