#include "platform/mixer/music_stream.h"

#include <algorithm>
#include <cmath>

namespace pinion {

MusicStream::MusicStream(MusicReader reader, float gain)
    : reader_(std::move(reader)), rate_(MusicFeeder::QueueRate(reader_.Rate())),
      blockFrames_(std::max(rate_ / kBlocksInASecond, 1U)) {
    freeBuffers_.reserve(buffers_.size());
    for (const AlBuffer& buffer : buffers_) freeBuffers_.push_back(buffer.id);
    alSourcef(source_.id, AL_GAIN, gain);
    feeder_.emplace([this] { Feed(); });
}

void MusicStream::Continue(float gain) {
    alSourcef(source_.id, AL_GAIN, gain);
    feeder_->OnFrame();
}

void MusicStream::ReadBlock() {
    block_.clear();
    if (rate_ == reader_.Rate()) return reader_.Read(blockFrames_, block_);
    const size_t channels = reader_.Channels();
    const double stride = static_cast<double>(reader_.Rate()) / rate_;
    const size_t needed = static_cast<size_t>(phase_ + stride * static_cast<double>(blockFrames_)) + 2;
    reader_.Read(needed - std::min(needed, decoded_.size() / channels), decoded_);
    for (size_t i = 0; i < blockFrames_ && (static_cast<size_t>(phase_) + 2) * channels <= decoded_.size(); i++) {
        const int16_t* before = &decoded_[static_cast<size_t>(phase_) * channels];
        const double share = phase_ - std::floor(phase_);
        for (size_t c = 0; c < channels; c++)
            block_.push_back(static_cast<int16_t>(before[c] + (before[c + channels] - before[c]) * share));
        phase_ += stride;
    }
    const size_t passed = std::min(static_cast<size_t>(phase_), decoded_.size() / channels);
    decoded_.erase(decoded_.begin(), decoded_.begin() + static_cast<ptrdiff_t>(passed * channels));
    phase_ -= static_cast<double>(passed);
}

void MusicStream::Feed() {
    const std::lock_guard lock(feeding_);
    // Asked first: were it to stop after the played blocks are counted, it would start again with one of those.
    const bool playing = source_.Number(AL_SOURCE_STATE) == AL_PLAYING;
    for (ALint played = source_.Number(AL_BUFFERS_PROCESSED); played > 0; played--) {
        alSourceUnqueueBuffers(source_.id, 1, &freeBuffers_.emplace_back());
        blocksPlayed_++;
    }
    for (; !freeBuffers_.empty(); freeBuffers_.pop_back()) {
        ReadBlock();
        if (block_.empty()) break;
        FillAlBuffer(freeBuffers_.back(), block_, reader_.Channels(), rate_);
        alSourceQueueBuffers(source_.id, 1, &freeBuffers_.back());
    }
    ended_ = freeBuffers_.size() == kQueuedBlocks;
    if (!playing && !ended_) alSourcePlay(source_.id);
}

std::optional<double> MusicStream::Position() const {
    const std::lock_guard lock(feeding_);
    if (ended_) return {};
    ALfloat offset = 0;
    alGetSourcef(source_.id, AL_SEC_OFFSET, &offset);
    return reader_.PlaceAfter(static_cast<double>(blocksPlayed_ * blockFrames_) / rate_ + std::max(offset, 0.F));
}

} // namespace pinion
