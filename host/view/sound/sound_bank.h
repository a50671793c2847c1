#pragma once

#include "core/diagnostics.h"

#include <optional>

namespace pinion {

class AssetLoad;
struct XmlElement;

inline constexpr std::string_view kAudioFile = "audio.xml";
/// Every project has these buses, in this order. Everything passes through the first.
enum class BuiltInBus : uint32_t { Master, Music, Effects };

struct SoundBus {
    Name name;
    float volume = 1;
};

struct SoundRange {
    float low = 1;
    float high = 1;
};

struct SoundFile {
    Name path;
    SourcePosition position;
};

struct SoundEvent {
    Name name;
    std::vector<SoundFile> files;
    SoundRange volume;
    SoundRange pitch;
    /// In SoundBank::buses.
    uint32_t bus = static_cast<uint32_t>(BuiltInBus::Effects);
    int voices = 4;
    /// Metres from the camera at which it has faded to nothing, when it is played at a place.
    float range = 30;
};

/// A place in a file of music.
struct LoopPoint {
    double number = 0;
    /// Or else in seconds.
    bool inSamples = false;
};

/// A `<Music>` element. A point that it leaves out is the file's own.
struct MusicLoop {
    SoundFile file;
    std::optional<LoopPoint> start;
    std::optional<LoopPoint> end;
};

/// What audio.xml says.
struct SoundBank {
    std::vector<SoundBus> buses{{Name("Master")}, {Name("Music")}, {Name("Effects")}};
    std::vector<SoundEvent> events;
    std::vector<MusicLoop> music;
    /// False when the project has no audio.xml.
    bool exists = false;

    /// Names are taken in any letter case. Null when there is none.
    const SoundEvent* FindEvent(std::string_view name) const;
    /// These throw an Error that gives the nearest name.
    const SoundEvent& Event(std::string_view name) const;
    uint32_t Bus(std::string_view name) const;
};

/// The Library's loader for kAudioFile, which may be missing.
SoundBank LoadSoundBank(AssetLoad& load);
/// The same for a text that is not the file's.
SoundBank ReadSoundBank(AssetLoad& load, const XmlElement& root);

} // namespace pinion
