#include "platform/mixer/openal.h"

#include "os/streams.h"

#include <array>

namespace pinion {

std::shared_ptr<SoundDevice> SoundDevice::Open() {
    static std::weak_ptr<SoundDevice> shared;
    std::shared_ptr<SoundDevice> device = shared.lock();
    if (device == nullptr) shared = device = std::make_shared<SoundDevice>();
    return device->context_ != nullptr ? device : nullptr;
}

SoundDevice::SoundDevice() {
    // Two for each voice, and the music's.
    constexpr std::array<ALCint, 3> kAttributes = {ALC_MONO_SOURCES, 300, 0};
    // ALSA and OpenAL write many lines to standard error about each device that they do not find.
    const os::MutedStandardError muted;
    device_ = alcOpenDevice(nullptr);
    if (device_ != nullptr) context_ = alcCreateContext(device_, kAttributes.data());
    if (context_ != nullptr) alcMakeContextCurrent(context_);
}

SoundDevice::~SoundDevice() {
    if (context_ != nullptr) {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
    }
    if (device_ != nullptr) alcCloseDevice(device_);
}

void FillAlBuffer(ALuint buffer, std::span<const int16_t> samples, unsigned channels, unsigned rate) {
    alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(samples.size_bytes()), static_cast<ALsizei>(rate));
}

AlSource::AlSource() {
    alGenSources(1, &id);
    alSourcei(id, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(id, AL_ROLLOFF_FACTOR, 0);
}

AlSource::~AlSource() {
    alSourceStop(id);
    alSourcei(id, AL_BUFFER, 0);
    alDeleteSources(1, &id);
}

ALint AlSource::Number(ALenum what) const {
    ALint value = 0;
    alGetSourcei(id, what, &value);
    return value;
}

} // namespace pinion
