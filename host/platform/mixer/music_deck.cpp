#include "platform/mixer/music_deck.h"

#include "core/math.h"

namespace pinion {
namespace {

// A loop that is asked for again while it fades out comes back from where it is.
bool IsSameMusic(const MusicCue& a, const MusicCue& b) {
    return a.file == b.file && a.loop == b.loop && (a.loop || a.take == b.take);
}

} // namespace

// After a reload it goes on from the same moment, so that a mix can be judged in place.
void MusicDeck::Start(Track& track, const Music& music, float gain) {
    std::optional<double> from;
    if (track.music.bytes == nullptr) {
        from = 0;
    } else if (track.stream != nullptr) {
        from = track.stream->Position();
    }
    track.stream.reset();
    track.music = music;
    if (!from) return;
    const std::optional<LoopRange> loop = track.cue.loop ? std::optional(music.loop) : std::nullopt;
    track.stream = std::make_unique<MusicStream>(MusicReader(OpenSound(music.bytes->bytes), loop, *from), gain);
}

void MusicDeck::Play(const MusicCue& cue, const Music& music, float busGain, float elapsed) {
    constexpr size_t kMostTracks = 4;
    const auto isWanted = [&](const Track& track) { return music.bytes != nullptr && IsSameMusic(track.cue, cue); };
    if (music.bytes != nullptr && std::ranges::none_of(tracks_, isWanted)) {
        if (tracks_.size() >= kMostTracks) tracks_.erase(std::ranges::min_element(tracks_, {}, &Track::level));
        tracks_.emplace_back().cue = cue;
    }
    const float step = cue.fadeSeconds > 0 ? elapsed / cue.fadeSeconds : 1;
    for (Track& track : tracks_) {
        track.level = MoveToward(track.level, isWanted(track) ? 1 : 0, step);
        // A quarter of a sine keeps the power of the two together even, where a straight line dips half way.
        const float gain = busGain * libm::Sin(track.level * kPi / 2);
        if (isWanted(track) && track.music != music) Start(track, music, gain);
        if (track.stream != nullptr) track.stream->Continue(gain);
    }
    tracks_.remove_if([&](const Track& track) { return track.level <= 0 && !isWanted(track); });
}

} // namespace pinion
