#include "view/sound/sound_emitter.h"

#include "content/xml_reading.h"
#include "reflect/describer.h"
#include "view/sound/audio.h"

namespace pinion {
namespace {

void RequireSoundEvent(const World& world, Name event) {
    const std::shared_ptr<const SoundBank> bank = SoundBankOf(world);
    if (bank != nullptr && !event.Empty()) bank->Event(event.View());
}

} // namespace

void SoundEmitter2D::SetEvent(World& world, Name event) {
    RequireSoundEvent(world, event);
    Event = event;
}

void SoundEmitter2D::Check(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    ReadOrReport(diagnostics, position, [&] { RequireSoundEvent(world, Event); });
}

void SoundEmitter2D::Describe(Describer<SoundEmitter2D>& d) {
    using E = SoundEmitter2D;
    d.Named("SoundEmitter2D", "Loops a sound event at its node, as heard from the camera.");
    d.Authored("Event", &E::Event, "An event of audio.xml.").SetBy<&E::SetEvent>();
    d.Authored("Playing", &E::Playing, "Whether it sounds.");
    d.Authored("Volume", &E::Volume, "Multiplies the event's volume.").Range(0, 1);
    d.Authored("Pitch", &E::Pitch, "Multiplies the event's pitch.").Range(0.1F, 10);
    d.Check<&E::Check>();
}

} // namespace pinion
