#pragma once

#include "platform/sound/sound_decoder.h"

// What OpenSound chooses among. Each throws an Error if its file is damaged.
namespace pinion {

std::unique_ptr<SoundDecoder> OpenWav(std::string_view bytes);
std::unique_ptr<SoundDecoder> OpenFlac(std::string_view bytes);
std::unique_ptr<SoundDecoder> OpenOgg(std::string_view bytes);
/// MP3 has no signature, so this gives null if it finds no frames.
std::unique_ptr<SoundDecoder> OpenMp3(std::string_view bytes);

/// The number in these bytes, of which any past the end count as 0.
uint32_t LittleEndianAt(std::string_view bytes, size_t at);
uint32_t BigEndianAt(std::string_view bytes, size_t at);

/// A file in memory, for the libraries that read through callbacks.
struct SoundBytes {
    size_t Read(void* target, size_t size) {
        size = bytes.copy(static_cast<char*>(target), size, at);
        at += size;
        return size;
    }
    bool Seek(uint64_t offset) {
        if (offset <= bytes.size()) at = offset;
        return offset <= bytes.size();
    }

    std::string_view bytes;
    size_t at = 0;
};

} // namespace pinion
