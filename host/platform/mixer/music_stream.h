#pragma once

#include "platform/mixer/music_feeder.h"
#include "platform/mixer/openal.h"
#include "platform/sound/music_reader.h"

#include <array>
#include <mutex>

namespace pinion {

/// Music that is decoded as it plays.
class MusicStream {
public:
    MusicStream(MusicReader reader, float gain);

    /// Call it in every frame.
    void Continue(float gain);
    /// In seconds of the file. None once it has ended.
    std::optional<double> Position() const;

private:
    // The queue lasts this long without feeding. In a browser, page/sound.js lets OpenAL schedule all of it.
    static constexpr size_t kQueuedBlocks = 6;
    static constexpr unsigned kBlocksInASecond = 4;

    void Feed();
    /// Fills `block_` at the queue's rate. It is short or empty at the end.
    void ReadBlock();

    MusicReader reader_;
    unsigned rate_;
    size_t blockFrames_;
    std::array<AlBuffer, kQueuedBlocks> buffers_;
    AlSource source_;
    std::vector<ALuint> freeBuffers_;
    std::vector<int16_t> block_;
    /// What is read and not yet converted, and how many frames into that the next sample lies.
    std::vector<int16_t> decoded_;
    double phase_ = 0;
    uint64_t blocksPlayed_ = 0;
    bool ended_ = false;
    mutable std::mutex feeding_;
    std::optional<MusicFeeder> feeder_;
};

} // namespace pinion
