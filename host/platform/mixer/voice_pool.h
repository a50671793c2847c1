#pragma once

#include "core/function_ref.h"
#include "platform/mixer/openal.h"
#include "platform/sound/sound_file.h"
#include "view/sound/sound_list.h"

#include <list>
#include <memory>
#include <optional>
#include <span>

namespace pinion {

/// The sounds that are playing, oldest first. The sound device must be open.
class VoicePool {
public:
    static constexpr size_t kMaxVoices = 128;

    /// Ends the voices that have finished, and the loops that are not among these.
    void BeginFrame(std::span<const SoundCue> loops);
    /// Starts a voice, or adjusts a loop. Past a limit, the oldest voice gives way to a sound, and a loop waits.
    void Play(const SoundCue& cue, const std::shared_ptr<const SoundSamples>& samples, float busGain);
    void ApplyGains(FunctionRef<float(Name bus)> gainOf);
    void Stop(Name event);
    void StopAll() { voices_.clear(); }
    int Count() const { return static_cast<int>(voices_.size()); }

private:
    /// A sound as it is, or one channel of it.
    enum class Part { Whole, Left, Right };
    struct Buffer {
        std::weak_ptr<const SoundSamples> samples;
        Part part = Part::Whole;
        AlBuffer native;
    };
    struct Voice {
        SoundCue cue;
        std::shared_ptr<const SoundSamples> samples;
        AlSource source;
        /// OpenAL places only mono sounds. So for a placed stereo one, `source` has the left channel and this the
        /// right.
        std::optional<AlSource> right;
    };
    void Attach(const AlSource& source, const Voice& voice, Part part);
    bool MakeRoom(const SoundCue& cue);
    static void Adjust(const Voice& voice, float busGain);

    std::list<Buffer> buffers_;
    std::list<Voice> voices_;
};

} // namespace pinion
