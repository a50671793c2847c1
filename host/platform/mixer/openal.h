#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include <cstdint>
#include <memory>
#include <span>

// OpenAL's objects, each of which is freed with its owner.
namespace pinion {

/// The open sound device. A process has at most one, which all who ask share.
class SoundDevice {
public:
    /// Null when the machine has none.
    static std::shared_ptr<SoundDevice> Open();
    SoundDevice();
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

private:
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
};

struct AlBuffer {
    AlBuffer() { alGenBuffers(1, &id); }
    ~AlBuffer() { alDeleteBuffers(1, &id); }
    AlBuffer(const AlBuffer&) = delete;
    AlBuffer& operator=(const AlBuffer&) = delete;

    ALuint id = 0;
};

void FillAlBuffer(ALuint buffer, std::span<const int16_t> samples, unsigned channels, unsigned rate);

/// It stands by the listener, and distance does not fade it. It must end before the buffers that it plays.
struct AlSource {
    AlSource();
    ~AlSource();
    AlSource(const AlSource&) = delete;
    AlSource& operator=(const AlSource&) = delete;

    ALint Number(ALenum what) const;

    ALuint id = 0;
};

} // namespace pinion
