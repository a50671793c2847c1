#pragma once

#include "view/sound/sound_bank.h"

namespace pinion {

class World;

/// One playing of an event, with its dice thrown.
struct SoundCue {
    Name event;
    /// With no file, the cue stops every voice of its event instead.
    SoundFile file;
    Name bus;
    float volume = 1;
    float pitch = 1;
    /// From -1 (left) to 1.
    float pan = 0;
    int voices = 1;
    /// For a loop: the same in every frame for as long as it goes on.
    uint64_t loop = 0;
};

struct MusicCue {
    /// Empty for silence.
    Name file;
    float fadeSeconds = 0;
    bool loop = true;
    /// Changes when the same file is to start again.
    int take = 0;
};

/// What should be heard, as plain data.
struct SoundList {
    /// Since the last list, in order.
    std::vector<SoundCue> cues;
    /// The rest says how things are now, so it is right after a rewind or a change of scene too.
    std::vector<SoundCue> loops;
    MusicCue music;
    /// Master first. Each volume is audio.xml's times the game's own.
    std::vector<SoundBus> buses;
};

/// Replaces the list, and takes the waiting cues out of the world. It changes nothing in the world's state.
void BuildSoundList(World& world, SoundList& list);

} // namespace pinion
