#pragma once

#include "view/sound/sound_list.h"

#include <memory>

namespace pinion {

class Library;
class MusicDeck;
class SoundDevice;
class VoicePool;

/// Plays sound lists. With no sound device it is silent and says nothing. Files come from the Library, so
/// Library::Reload reloads them and Library::Problems lists what is wrong with them.
class AudioPlayer {
public:
    /// The library must outlive it.
    explicit AudioPlayer(Library& library);
    ~AudioPlayer();
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;

    /// Once in each frame, with the real seconds since the last.
    void Play(const SoundList& list, float elapsed);
    /// The player's own setting for a bus, from 0 to 1. It multiplies the volume that the lists give.
    void SetUserVolume(std::string_view bus, float volume);
    /// Ends all but the music, as when a rewind begins.
    void StopSounds();

    bool HasDevice() const { return voices_ != nullptr; }
    int VoiceCount() const;

private:
    float GainOf(const SoundList& list, Name bus) const;

    Library& library_;
    std::vector<SoundBus> userVolumes_;
    std::shared_ptr<SoundDevice> device_;
    std::unique_ptr<VoicePool> voices_;
    std::unique_ptr<MusicDeck> music_;
};

} // namespace pinion
