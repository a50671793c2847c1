#pragma once

#include "platform/sound/sound_decoder.h"

#include <optional>
#include <vector>

namespace pinion {

/// Music's samples in the order in which they are heard: from the start to the loop's end, and then round the loop.
class MusicReader {
public:
    /// With no loop it plays once, to the file's end. It starts at this second, if the music gets that far.
    MusicReader(std::unique_ptr<SoundDecoder> file, std::optional<LoopRange> loop, double from);

    unsigned Channels() const { return file_->channels; }
    unsigned Rate() const { return file_->rate; }
    /// Appends this many frames, or fewer at the end.
    void Read(size_t frames, std::vector<int16_t>& samples);
    /// Where in the file it is after playing for this long, in seconds.
    double PlaceAfter(double seconds) const;

private:
    /// Turns back to the loop's start. False if there is nothing to hear there.
    bool Repeat();

    std::unique_ptr<SoundDecoder> file_;
    std::optional<LoopRange> loop_;
    uint64_t first_ = 0;
    uint64_t position_ = 0;
    /// A short loop is kept, since seeking takes longer than it lasts.
    std::vector<int16_t> lap_;
    bool keepsLap_ = false;
    bool hasLap_ = false;
};

} // namespace pinion
