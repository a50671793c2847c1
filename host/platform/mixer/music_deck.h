#pragma once

#include "platform/mixer/music_stream.h"
#include "platform/sound/sound_file.h"
#include "view/sound/sound_list.h"

#include <list>
#include <memory>

namespace pinion {

/// Streams the music that is wanted, and fades out whatever else is still heard.
class MusicDeck {
public:
    struct Music {
        /// Null for silence.
        std::shared_ptr<const MusicBytes> bytes;
        LoopRange loop;

        bool operator==(const Music&) const = default;
    };

    void Play(const MusicCue& cue, const Music& music, float busGain, float elapsed);

private:
    struct Track {
        MusicCue cue;
        Music music;
        /// From 0 to 1.
        float level = 0;
        /// Null once it has ended.
        std::unique_ptr<MusicStream> stream;
    };
    static void Start(Track& track, const Music& music, float gain);

    std::list<Track> tracks_;
};

} // namespace pinion
