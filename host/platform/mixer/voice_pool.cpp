#include "platform/mixer/voice_pool.h"

#include "core/math.h"

#include <array>

namespace pinion {

void VoicePool::Attach(const AlSource& source, const Voice& voice, Part part) {
    auto buffer = std::ranges::find_if(
        buffers_, [&](const Buffer& each) { return each.part == part && each.samples.lock() == voice.samples; });
    if (buffer == buffers_.end()) {
        buffer = buffers_.emplace(buffers_.end());
        buffer->samples = voice.samples;
        buffer->part = part;
        const SoundSamples& sound = *voice.samples;
        std::vector<int16_t> side(part == Part::Whole ? 0 : sound.samples.size() / 2);
        for (size_t i = 0; i < side.size(); i++) side[i] = sound.samples[i * 2 + (part == Part::Right ? 1 : 0)];
        FillAlBuffer(buffer->native.id, side.empty() ? sound.samples : side, side.empty() ? sound.channels : 1,
                     sound.rate);
    }
    alSourcei(source.id, AL_BUFFER, static_cast<ALint>(buffer->native.id));
    alSourcei(source.id, AL_LOOPING, voice.cue.loop != 0 ? AL_TRUE : AL_FALSE);
}

void VoicePool::BeginFrame(std::span<const SoundCue> loops) {
    voices_.remove_if([&](const Voice& voice) {
        const bool dropped = voice.cue.loop != 0 && std::ranges::count(loops, voice.cue.loop, &SoundCue::loop) == 0;
        return dropped || voice.source.Number(AL_SOURCE_STATE) != AL_PLAYING;
    });
    buffers_.remove_if([](const Buffer& buffer) { return buffer.samples.expired(); });
}

bool VoicePool::MakeRoom(const SoundCue& cue) {
    const auto sameEvent = [&](const Voice& voice) { return voice.cue.event == cue.event; };
    const bool eventFull = std::ranges::count_if(voices_, sameEvent) >= cue.voices;
    if (!eventFull && voices_.size() < kMaxVoices) return true;
    const auto oldest = std::ranges::find_if(
        voices_, [&](const Voice& voice) { return voice.cue.loop == 0 && (!eventFull || sameEvent(voice)); });
    if (cue.loop != 0 || oldest == voices_.end()) return false;
    voices_.erase(oldest);
    return true;
}

void VoicePool::Play(const SoundCue& cue, const std::shared_ptr<const SoundSamples>& samples, float busGain) {
    const auto looping =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return cue.loop != 0 && voice.cue.loop == cue.loop; });
    if (looping != voices_.end()) {
        looping->cue = cue;
        if (looping->samples == samples) return;
        voices_.erase(looping);
    }
    if (!MakeRoom(cue)) return;
    Voice& voice = voices_.emplace_back();
    voice.cue = cue;
    voice.samples = samples;
    // A loop may move later.
    if (samples->channels == 2 && (cue.pan != 0 || cue.loop != 0)) Attach(voice.right.emplace(), voice, Part::Right);
    Attach(voice.source, voice, voice.right ? Part::Left : Part::Whole);
    Adjust(voice, busGain);
    const std::array<ALuint, 2> sources = {voice.source.id, voice.right ? voice.right->id : 0};
    alSourcePlayv(voice.right ? 2 : 1, sources.data());
}

void VoicePool::Adjust(const Voice& voice, float busGain) {
    const auto place = [&](const AlSource& source, float pan, float gain) {
        // OpenAL has no pan, so the source stands on an arc in front of the listener.
        constexpr float kWidestAngle = 60;
        const Vec2 way = Direction(std::clamp(pan, -1.F, 1.F) * kWidestAngle);
        alSource3f(source.id, AL_POSITION, way.y, 0, -way.x);
        alSourcef(source.id, AL_GAIN, gain * std::min(voice.cue.volume * busGain, 1.F));
        alSourcef(source.id, AL_PITCH, std::clamp(voice.cue.pitch, 0.01F, 100.F));
    };
    const float pan = voice.cue.pan;
    if (!voice.right) return place(voice.source, pan, 1);
    // The far channel crosses over to the near one. As they meet they add up, which the gain takes back.
    const float gain = 1 / std::sqrt(1 + std::abs(pan));
    place(voice.source, 2 * pan - 1, gain);
    place(*voice.right, 2 * pan + 1, gain);
}

void VoicePool::ApplyGains(FunctionRef<float(Name)> gainOf) {
    for (const Voice& voice : voices_) Adjust(voice, gainOf(voice.cue.bus));
}

void VoicePool::Stop(Name event) {
    voices_.remove_if([&](const Voice& voice) { return voice.cue.event == event && voice.cue.loop == 0; });
}

} // namespace pinion
