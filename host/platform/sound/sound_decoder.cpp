#include "platform/sound/sound_decoder.h"

#include "core/diagnostics.h"
#include "core/parse.h"
#include "core/text.h"
#include "platform/sound/sound_formats.h"

#include <algorithm>
#include <cmath>

namespace pinion {
namespace {

uint32_t SoundByteAt(std::string_view bytes, size_t at) {
    return at < bytes.size() ? static_cast<uint8_t>(bytes[at]) : 0;
}

// Taggers put these before MP3 and FLAC files. Their size has seven bits in each byte.
std::string_view WithoutId3(std::string_view bytes) {
    constexpr size_t kHeader = 10;
    while (bytes.starts_with("ID3")) {
        size_t size = 0;
        for (size_t at = 6; at < kHeader; at++) size = size * 128 + SoundByteAt(bytes, at) % 128;
        const bool hasFooter = (SoundByteAt(bytes, 5) & 0x10U) != 0;
        bytes.remove_prefix(std::min(size + kHeader * (hasFooter ? 2 : 1), bytes.size()));
    }
    return bytes;
}

std::unique_ptr<SoundDecoder> OpenBySignature(std::string_view bytes) {
    if (HasWord("RIFF RIFX RF64 riff", bytes.substr(0, 4))) return OpenWav(bytes);
    if (bytes.starts_with("fLaC")) return OpenFlac(bytes);
    return bytes.starts_with("OggS") ? OpenOgg(bytes) : OpenMp3(bytes);
}

// A whole number counts frames. Anything else is a time, such as `4.25` or `1:04.25`.
uint64_t FrameOfLoopTag(std::string_view text, unsigned rate) {
    const bool isTime = text.find_first_of(":.") != std::string_view::npos;
    double number = 0;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(':'));
        number = number * 60 + ParseDouble(part);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    // The rate has not been checked yet, so it is the product that must fit.
    const double frame = number * (isTime ? rate : 1);
    return frame > 0 ? static_cast<uint64_t>(std::round(std::min(frame, 1e18))) : 0;
}

} // namespace

uint32_t LittleEndianAt(std::string_view bytes, size_t at) {
    uint32_t number = 0;
    for (size_t i = 4; i-- > 0;) number = number << 8U | SoundByteAt(bytes, at + i);
    return number;
}

uint32_t BigEndianAt(std::string_view bytes, size_t at) { return __builtin_bswap32(LittleEndianAt(bytes, at)); }

void SoundDecoder::ReadLoopComment(std::string_view comment) {
    const size_t equals = comment.find('=');
    if (equals == std::string_view::npos) return;
    std::string key = ToLower(comment.substr(0, equals));
    std::erase_if(key, [](char c) { return c == '_' || c == '-'; });
    if (!HasWord("loopstart looplength loopend", key)) return;
    try {
        uint64_t& point = key == "loopstart" ? loop.start : key == "loopend" ? loop.end : loopLength_;
        point = FrameOfLoopTag(Trim(comment.substr(equals + 1)), rate);
    } catch (const Error&) {
        // A comment is anybody's to write, and the music is good without it.
        return;
    }
    if (loopLength_ > 0) loop.end = loop.start + loopLength_;
}

std::unique_ptr<SoundDecoder> OpenSound(std::string_view bytes) {
    constexpr unsigned kHighestRate = 384'000;
    std::unique_ptr<SoundDecoder> sound = OpenBySignature(WithoutId3(bytes));
    if (sound == nullptr) Fail("this is not a WAV, Ogg Vorbis, FLAC or MP3 file, or its start is damaged");
    if (sound->channels != 1 && sound->channels != 2) Fail("this sound has {} channels, not 1 or 2", sound->channels);
    if (sound->rate == 0 || sound->rate > kHighestRate)
        Fail("this sound has {} samples a second, and the limit is from 1 to {}", sound->rate, kHighestRate);
    // An editor that shortens a file leaves its tags as they were.
    if (sound->frames > 0 && sound->loop.end >= sound->frames) sound->loop.end = 0;
    const uint64_t end = sound->loop.end > 0 ? sound->loop.end : sound->frames;
    if (end > 0 && sound->loop.start >= end) sound->loop = {};
    return sound;
}

} // namespace pinion
