#pragma once

#include "core/random.h"
#include "reflect/registry.h"
#include "view/sound/sound_list.h"

#include <memory>

namespace pinion {

/// The `audio` service. It only notes what should be heard; BuildSoundList hands that on.
struct Audio {
    static void Describe(Describer<Audio>& d);

    /// Cues that nobody takes, as in a headless run, stop piling up at this many.
    static constexpr size_t kMaxWaitingCues = 256;

    /// These throw an Error for a name that audio.xml lacks. In a resimulation, they make no cue.
    void PlayEvent(World& world, std::string_view name, float volume = 1, float pitch = 1);
    void PlayEventAt(World& world, std::string_view name, Vec2 position, float volume = 1, float pitch = 1);
    void StopEvent(World& world, std::string_view name) const;

    void PlayMusic(World& world, std::string_view file, float fade = 1, bool loop = true);
    void StopMusic(float fade = 1);
    void SetBusVolume(World& world, std::string_view bus, float volume);
    float BusVolume(World& world, std::string_view bus) const;
    float VolumeOf(Name bus) const;

    struct Level {
        uint64_t busHash = 0;
        double volume = 1;
    };

    Name Music;
    float musicFade = 0;
    bool musicLoops = true;
    int musicTake = 0;
    std::vector<Level> levels;
    Random dice{0xA0D10};
};

/// Those that the next sound list will have.
std::vector<SoundCue>& WaitingSoundCues(World& world);
/// What the game now asks for. A sound list has this, unless the world is provided with a MusicCue in its place.
MusicCue MusicAskedFor(World& world);
/// The project's audio.xml, or null while that is broken and has never been good.
std::shared_ptr<const SoundBank> SoundBankOf(const World& world);

} // namespace pinion
