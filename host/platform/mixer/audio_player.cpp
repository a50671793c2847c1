#include "platform/sound/audio_player.h"

#include "content/library.h"
#include "core/text.h"
#include "platform/mixer/music_deck.h"
#include "platform/mixer/voice_pool.h"

namespace pinion {

AudioPlayer::AudioPlayer(Library& library) : library_(library), device_(SoundDevice::Open()) {
    if (device_ == nullptr) return;
    voices_ = std::make_unique<VoicePool>();
    music_ = std::make_unique<MusicDeck>();
}

AudioPlayer::~AudioPlayer() = default;

void AudioPlayer::SetUserVolume(std::string_view bus, float volume) {
    std::erase_if(userVolumes_, [&](const SoundBus& known) { return EqualsIgnoreCase(known.name.View(), bus); });
    userVolumes_.push_back({Name(bus), volume > 0 ? std::min(volume, 1.F) : 0});
}

float AudioPlayer::GainOf(const SoundList& list, Name bus) const {
    float gain = 1;
    for (const std::vector<SoundBus>* levels : {&list.buses, &userVolumes_}) {
        for (const SoundBus& level : *levels) {
            if (EqualsIgnoreCase(level.name.View(), bus.View()) || EqualsIgnoreCase(level.name.View(), "Master"))
                gain *= level.volume;
        }
    }
    return gain;
}

void AudioPlayer::Play(const SoundList& list, float elapsed) {
    // Files are read with no device too, so that their errors are the same on every machine.
    const auto samplesOf = [this](const SoundCue& cue) {
        return library_.TryGet(cue.file.path.View(), &LoadSoundSamples, cue.file.position);
    };
    const auto gainOf = [&](Name bus) { return GainOf(list, bus); };
    if (HasDevice()) voices_->BeginFrame(list.loops);
    for (const std::vector<SoundCue>* cues : {&list.cues, &list.loops}) {
        for (const SoundCue& cue : *cues) {
            const std::shared_ptr<const SoundSamples> samples = cue.file.path.Empty() ? nullptr : samplesOf(cue);
            if (HasDevice() && cue.file.path.Empty()) voices_->Stop(cue.event);
            if (HasDevice() && samples != nullptr) voices_->Play(cue, samples, gainOf(cue.bus));
        }
    }
    const Name file = list.music.file;
    MusicDeck::Music music{file.Empty() ? nullptr : library_.TryGet(file.View(), &LoadMusicBytes), {}};
    if (music.bytes != nullptr) {
        const std::shared_ptr<const LoopRange> loop = library_.TryGet(file.View(), &LoadMusicLoop);
        music.loop = loop != nullptr ? *loop : music.bytes->loop;
    }
    if (!HasDevice()) return;
    voices_->ApplyGains(gainOf);
    music_->Play(list.music, music, gainOf(Name("Music")), elapsed);
}

void AudioPlayer::StopSounds() {
    if (HasDevice()) voices_->StopAll();
}

int AudioPlayer::VoiceCount() const { return HasDevice() ? voices_->Count() : 0; }

} // namespace pinion
