#include "platform/sound/music_reader.h"

#include <algorithm>
#include <cmath>

namespace pinion {

MusicReader::MusicReader(std::unique_ptr<SoundDecoder> file, std::optional<LoopRange> loop, double from)
    : file_(std::move(file)), loop_(loop) {
    const uint64_t length = file_->frames > 0 ? file_->frames : UINT64_MAX;
    if (loop_ && (loop_->end == 0 || loop_->end > length)) loop_->end = length;
    if (loop_ && loop_->start >= loop_->end) loop_->start = 0;
    const auto wanted = static_cast<uint64_t>(std::round(from * Rate()));
    if (wanted == 0 || wanted >= (loop_ ? loop_->end : length)) return;
    if (file_->Seek(wanted)) {
        first_ = position_ = wanted;
    } else {
        file_->Seek(0);
    }
}

bool MusicReader::Repeat() {
    if (!loop_ || position_ <= loop_->start) return false;
    // The file may end before its header says.
    loop_->end = position_;
    position_ = loop_->start;
    hasLap_ = keepsLap_;
    keepsLap_ = loop_->end - loop_->start <= Rate();
    if (hasLap_ || file_->Seek(position_)) return true;
    loop_->end = 0;
    keepsLap_ = false;
    return false;
}

void MusicReader::Read(size_t frames, std::vector<int16_t>& samples) {
    const size_t full = samples.size() + frames * Channels();
    size_t filled = samples.size();
    samples.resize(full);
    while (filled < full) {
        size_t count = (full - filled) / Channels();
        if (loop_) count = std::min<uint64_t>(count, loop_->end - std::min(loop_->end, position_));
        const std::span<int16_t> room(samples.data() + filled, count * Channels());
        if (count > 0 && hasLap_) {
            std::copy_n(lap_.data() + (position_ - loop_->start) * Channels(), room.size(), room.data());
        } else if (count > 0) {
            count = file_->Read(room);
            if (keepsLap_) lap_.insert(lap_.end(), room.data(), room.data() + count * Channels());
        }
        position_ += count;
        filled += count * Channels();
        if (count == 0 && !Repeat()) break;
    }
    samples.resize(filled);
}

double MusicReader::PlaceAfter(double seconds) const {
    double frame = static_cast<double>(first_) + seconds * Rate();
    if (loop_ && loop_->end > loop_->start && frame >= static_cast<double>(loop_->end)) {
        const auto start = static_cast<double>(loop_->start);
        frame = start + std::fmod(frame - start, static_cast<double>(loop_->end) - start);
    }
    return frame / Rate();
}

} // namespace pinion
