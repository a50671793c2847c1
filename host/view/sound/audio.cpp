#include "view/sound/audio.h"

#include "content/library.h"
#include "reflect/describer.h"
#include "view/camera.h"
#include "view/sound/sound_emitter.h"
#include "view/split_screen.h"

namespace pinion {
namespace {

struct WaitingCues {
    WaitingCues() { all.reserve(Audio::kMaxWaitingCues); }
    std::vector<SoundCue> all;
    /// For each event, the file that it played last.
    std::vector<Name> lastFiles;
};

// Only says that the file is there; the player reads it.
struct MusicPath {
    Name path;
};

MusicPath FindMusicPath(AssetLoad& load) {
    if (!load.Exists(load.Path())) load.Read(load.Path());
    return {Name(load.Path())};
}

SoundCue ThrowSoundDice(const SoundBank& bank, const SoundEvent& event, Random& dice, Name avoided = {}) {
    auto file = static_cast<size_t>(dice.Int(0, static_cast<int>(event.files.size()) - 1));
    if (event.files[file].path == avoided) file = (file + 1) % event.files.size();
    const float volume = dice.Range(event.volume.low, event.volume.high);
    return {event.name,
            event.files[file],
            bank.buses[event.bus].name,
            volume,
            dice.Range(event.pitch.low, event.pitch.high),
            0,
            event.voices};
}

// At full volume over the nearest quarter of its range. The edge of the view is well to one side, but never all of it.
void PlaceCue(World& world, SoundCue& cue, Vec2 position, float range) {
    const Camera& camera = world.Service<Camera>();
    Vec2 away = position - camera.Position;
    // On a split screen, the nearest view hears it.
    const SplitScreen split(world, world.input.localPlayer);
    for (const Viewport2D& pane : split.Panes()) {
        const Vec2 middle = pane.ToWorld(world, pane.PixelsIn(world.input.ScreenSize).Center());
        if (&pane == split.Panes().data() || Length(position - middle) < Length(away)) away = position - middle;
    }
    cue.volume *= std::clamp((1 - Length(away) / range) / 0.75F, 0.F, 1.F);
    cue.pan = std::clamp(away.x / camera.ViewSize(world).x * 1.5F, -0.9F, 0.9F);
}

void QueueCue(World& world, const SoundCue& cue) {
    std::vector<SoundCue>& waiting = world.Resource<WaitingCues>().all;
    if (world.mode != PlayMode::Resimulation && waiting.size() < Audio::kMaxWaitingCues) waiting.push_back(cue);
}

void QueueEvent(World& world, Random& dice, std::string_view name, const Vec2* position, float volume, float pitch) {
    if (volume < 0) Fail("audio: volume must be at least 0, not {}", volume);
    if (pitch <= 0) Fail("audio: pitch must be above 0, not {}", pitch);
    const std::shared_ptr<const SoundBank> bank = SoundBankOf(world);
    if (bank == nullptr) return;
    const SoundEvent& event = bank->Event(name);
    std::vector<Name>& lastFiles = world.Resource<WaitingCues>().lastFiles;
    lastFiles.resize(bank->events.size());
    Name& last = lastFiles[static_cast<size_t>(&event - bank->events.data())];
    SoundCue cue = ThrowSoundDice(*bank, event, dice, last);
    last = cue.file.path;
    cue.volume *= volume;
    cue.pitch *= pitch;
    if (position != nullptr) PlaceCue(world, cue, *position, event.range);
    if (cue.volume > 0) QueueCue(world, cue);
}

void ListLoops(World& world, const SoundBank& bank, std::vector<SoundCue>& loops) {
    for (const SoundEmitter2D& emitter : world.Each<SoundEmitter2D>()) {
        if (!emitter.Playing || (world.time.Stopped() && !world.RunsUnscaled(emitter.node))) continue;
        const SoundEvent* event = bank.FindEvent(emitter.Event.View());
        if (event == nullptr) continue;
        const uint64_t serial = world.Info(emitter.node).serial;
        Random dice(serial);
        SoundCue cue = ThrowSoundDice(bank, *event, dice);
        cue.volume *= emitter.Volume;
        cue.pitch *= emitter.Pitch;
        cue.loop = serial;
        PlaceCue(world, cue, world.WorldPosition(emitter.node), event->range);
        if (cue.volume > 0) loops.push_back(cue);
    }
}

void RequireFade(float seconds) {
    if (seconds < 0) Fail("audio: fade must be at least 0, not {}", seconds);
}

} // namespace

std::vector<SoundCue>& WaitingSoundCues(World& world) { return world.Resource<WaitingCues>().all; }

MusicCue MusicAskedFor(World& world) {
    const Audio& audio = world.Service<Audio>();
    return {audio.Music, audio.musicFade, audio.musicLoops, audio.musicTake};
}

std::shared_ptr<const SoundBank> SoundBankOf(const World& world) {
    static const auto empty = std::make_shared<const SoundBank>();
    Library* library = world.Provider<Library>();
    return library != nullptr ? library->TryGet(kAudioFile, &LoadSoundBank) : empty;
}

void Audio::PlayEvent(World& world, std::string_view name, float volume, float pitch) {
    QueueEvent(world, dice, name, nullptr, volume, pitch);
}

void Audio::PlayEventAt(World& world, std::string_view name, Vec2 position, float volume, float pitch) {
    QueueEvent(world, dice, name, &position, volume, pitch);
}

void Audio::StopEvent(World& world, std::string_view name) const {
    if (const auto bank = SoundBankOf(world)) QueueCue(world, {bank->Event(name).name});
}

void Audio::PlayMusic(World& world, std::string_view file, float fade, bool loop) {
    RequireFade(fade);
    Library* library = world.Provider<Library>();
    if (library == nullptr) Fail("this world has no project to find '{}' in", file);
    const Name path = library->Get(file, &FindMusicPath)->path;
    if (path == Music && loop && musicLoops) return;
    Music = path;
    musicFade = fade;
    musicLoops = loop;
    musicTake++;
}

void Audio::StopMusic(float fade) {
    RequireFade(fade);
    Music = {};
    musicFade = fade;
}

float Audio::VolumeOf(Name bus) const {
    const auto level = std::ranges::find(levels, bus.Hash(), &Level::busHash);
    return level != levels.end() ? static_cast<float>(level->volume) : 1;
}

void Audio::SetBusVolume(World& world, std::string_view bus, float volume) {
    if (volume < 0 || volume > 1) Fail("audio.SetBusVolume: volume must be from 0 to 1, not {}", volume);
    const std::shared_ptr<const SoundBank> bank = SoundBankOf(world);
    if (bank == nullptr) return;
    const uint64_t hash = bank->buses[bank->Bus(bus)].name.Hash();
    const auto level = std::ranges::find(levels, hash, &Level::busHash);
    (level != levels.end() ? *level : levels.emplace_back()) = {hash, volume};
}

float Audio::BusVolume(World& world, std::string_view bus) const {
    const std::shared_ptr<const SoundBank> bank = SoundBankOf(world);
    return bank != nullptr ? VolumeOf(bank->buses[bank->Bus(bus)].name) : 1;
}

void BuildSoundList(World& world, SoundList& list) {
    static const SoundBank kNoBank;
    const Audio& audio = world.Service<Audio>();
    const std::shared_ptr<const SoundBank> loaded = SoundBankOf(world);
    const SoundBank& bank = loaded != nullptr ? *loaded : kNoBank;
    std::vector<SoundCue>& waiting = world.Resource<WaitingCues>().all;
    list.cues = waiting;
    waiting.clear();
    list.loops.clear();
    if (world.mode != PlayMode::Resimulation) ListLoops(world, bank, list.loops);
    const MusicCue* provided = world.Provider<MusicCue>();
    list.music = provided != nullptr ? *provided : MusicAskedFor(world);
    list.buses = bank.buses;
    for (SoundBus& bus : list.buses) bus.volume *= audio.VolumeOf(bus.name);
}

void Audio::Describe(Describer<Audio>& d) {
    d.Named("audio", "Plays the events of audio.xml, and music.");
    d.Method<&Audio::PlayEvent>("PlayEvent", "name, volume = 1, pitch = 1",
                                "Plays it once; the numbers multiply the event's own.");
    d.Method<&Audio::PlayEventAt>("PlayEventAt", "name, position, volume = 1, pitch = 1",
                                  "Plays it once at a place in the world, as heard from the camera.");
    d.Method<&Audio::StopEvent>("StopEvent", "name", "Silences what PlayEvent and PlayEventAt started of it.");
    d.Method<&Audio::PlayMusic>("PlayMusic", "file, fade = 1, loop = true",
                                "Cross-fades to this file. If it is already looping, it just goes on.");
    d.Method<&Audio::StopMusic>("StopMusic", "fade = 1", "Fades the music out.");
    d.Method<&Audio::SetBusVolume>("SetBusVolume", "bus, volume",
                                   "Scales a bus, from 0 to 1, as part of the game's state.");
    d.Method<&Audio::BusVolume>("BusVolume", "bus", "What SetBusVolume last gave it, or 1.");
    d.ReadOnly("Music", &Audio::Music, "The file that was last asked for, or empty once it has been stopped.");
    d.Hidden("musicFade", &Audio::musicFade);
    d.Hidden("musicLoops", &Audio::musicLoops);
    d.Hidden("musicTake", &Audio::musicTake);
    d.Hidden("levels", &Audio::levels);
    d.OnRestart([](World& world) { world.Service<Audio>().levels.clear(); });
    d.Hidden("dice", &Audio::dice).Cosmetic();
}

} // namespace pinion
