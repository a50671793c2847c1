#include "platform/sound/sound_formats.h"

#include <dr_mp3.h>

#include <algorithm>
#include <array>
#include <vector>

// dr_mp3's own stream keeps the silence that encoders add, and seeks by decoding from the start. So this lists the
// file's packets, which MP3 calls frames, and has dr_mp3 decode them one by one.
namespace pinion {
namespace {

// The decoder drops a packet that is followed by anything but another.
std::string_view WithoutEndTags(std::string_view mp3) {
    constexpr size_t kId3v1 = 128;
    constexpr size_t kApeFooter = 32;
    if (mp3.size() >= kId3v1 && mp3.substr(mp3.size() - kId3v1).starts_with("TAG")) mp3.remove_suffix(kId3v1);
    const std::string_view footer = mp3.substr(mp3.size() - std::min(mp3.size(), kApeFooter));
    if (!footer.starts_with("APETAGEX")) return mp3;
    const size_t header = LittleEndianAt(footer, 20) >> 31U != 0 ? kApeFooter : 0;
    return mp3.substr(0, mp3.size() - std::min(mp3.size(), LittleEndianAt(footer, 12) + header));
}

class Mp3Decoder final : public SoundDecoder {
public:
    explicit Mp3Decoder(std::string_view bytes) : bytes_(WithoutEndTags(bytes)) {
        ListPackets();
        if (packets_.empty()) return;
        frames = (packets_.size() - 1) * packetFrames_;
        ReadInfoPacket();
        Restart(0);
    }

    size_t Read(std::span<int16_t> samples) override {
        const uint64_t packet = (position_ + delay_) / packetFrames_;
        if (position_ >= frames || packet + 1 >= packets_.size()) return 0;
        while (next_ <= packet) DecodeNext();
        const size_t taken = (position_ + delay_) % packetFrames_;
        const size_t count =
            std::min<uint64_t>(std::min(samples.size() / channels, packetFrames_ - taken), frames - position_);
        std::copy_n(block_.data() + taken * channels, count * channels, samples.data());
        position_ += count;
        return count;
    }

    bool Seek(uint64_t frame) override {
        if (frame < frames) Restart(frame);
        return frame < frames;
    }

private:
    // With no samples asked for, it only finds the packet. `info.hz` stays 0 if there is none.
    int Decode(size_t offset, int16_t* samples, ma_dr_mp3dec_frame_info& info) {
        constexpr size_t kLongestSearch = 65536;
        const std::string_view rest = bytes_.substr(offset, kLongestSearch);
        info = {};
        return ma_dr_mp3dec_decode_frame(&mp3_, reinterpret_cast<const uint8_t*>(rest.data()),
                                         static_cast<int>(rest.size()), samples, &info);
    }

    void ListPackets() {
        ma_dr_mp3dec_frame_info info{};
        size_t offset = 0;
        for (; Decode(offset, nullptr, info), info.hz > 0 && info.frame_bytes > 0; offset += info.frame_bytes) {
            if (packets_.empty()) {
                rate = static_cast<unsigned>(info.hz);
                packetFrames_ = info.layer == 1 ? 384 : info.layer == 3 && info.hz < 32000 ? 576 : 1152;
            }
            channels = std::max(channels, static_cast<unsigned>(info.channels));
            damaged = damaged || static_cast<unsigned>(info.hz) != rate;
            packets_.push_back(static_cast<uint32_t>(offset));
        }
        if (!packets_.empty()) packets_.push_back(static_cast<uint32_t>(offset));
    }

    // An encoder may give its first packet to a table, and say there how much silence it added at each end.
    void ReadInfoPacket() {
        constexpr size_t kLatestMark = 44;
        constexpr size_t kGapAt = 21;
        constexpr uint64_t kDecoderDelay = 529;
        std::string_view packet = bytes_.substr(0, packets_[1]);
        packet.remove_prefix(std::min(packet.find('\xFF'), packet.size()));
        const size_t mark = std::min({packet.find("Xing"), packet.find("Info"), packet.find("VBRI")});
        if (mark >= kLatestMark) return;
        packets_.erase(packets_.begin());
        frames -= packetFrames_;
        if (packet[mark] == 'V') return;
        const uint32_t fields = BigEndianAt(packet, mark + 4);
        // A file that was cut, or joined to another, no longer ends where the encoder ended it.
        const bool endsAsEncoded = (fields & 1U) == 0 || BigEndianAt(packet, mark + 8) == packets_.size() - 1;
        size_t encoder = mark + 8;
        for (size_t field = 0; field < 4; field++) encoder += (fields >> field & 1U) * (field == 2 ? 100 : 4);
        if (BigEndianAt(packet, encoder) == 0) return;
        const uint32_t gaps = BigEndianAt(packet, encoder + kGapAt) >> 8U;
        delay_ = (gaps >> 12U) + kDecoderDelay;
        const uint64_t padding = endsAsEncoded ? std::max<uint64_t>(gaps & 0xFFFU, kDecoderDelay) - kDecoderDelay : 0;
        frames -= std::min(frames, delay_ + padding);
    }

    void Restart(uint64_t frame) {
        // A packet's bits may begin in earlier ones, of which it takes this many at the lowest bit rate.
        constexpr uint64_t kLeadIn = 32;
        position_ = frame;
        next_ = std::max((frame + delay_) / packetFrames_, kLeadIn) - kLeadIn;
        ma_dr_mp3dec_init(&mp3_);
    }

    // A packet whose bits began before the file did, as in a cut from a longer one, is silence.
    void DecodeNext() {
        ma_dr_mp3dec_frame_info info{};
        block_.fill(0);
        const auto count = static_cast<size_t>(Decode(packets_[next_++], block_.data(), info));
        if (static_cast<unsigned>(info.channels) == channels) return;
        for (size_t i = count * 2; i-- > 0;) block_[i] = block_[i / 2];
    }

    std::string_view bytes_;
    /// Where each begins, and then where the last ends.
    std::vector<uint32_t> packets_;
    size_t packetFrames_ = 1;
    /// Frames at the start that are not the sound's.
    uint64_t delay_ = 0;
    uint64_t position_ = 0;
    /// The packet after the one in `block_`.
    uint64_t next_ = 0;
    std::array<int16_t, static_cast<size_t>(MA_DR_MP3_MAX_SAMPLES_PER_FRAME)> block_{};
    ma_dr_mp3dec mp3_{};
};

} // namespace

std::unique_ptr<SoundDecoder> OpenMp3(std::string_view bytes) {
    auto decoder = std::make_unique<Mp3Decoder>(bytes);
    if (decoder->channels == 0) return nullptr;
    return decoder;
}

} // namespace pinion
