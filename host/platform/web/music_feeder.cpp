#include "platform/mixer/music_feeder.h"

#include "platform/mixer/openal.h"

#include <utility>

namespace pinion {

struct MusicFeeder::Backend {
    std::function<void()> feed;
};

MusicFeeder::MusicFeeder(std::function<void()> feed) : backend_(std::make_unique<Backend>()) {
    backend_->feed = std::move(feed);
}

MusicFeeder::~MusicFeeder() = default;

void MusicFeeder::OnFrame() { backend_->feed(); }

// Web Audio would convert each block to the device's rate by itself, and click at the joins.
unsigned MusicFeeder::QueueRate(unsigned fileRate) {
    ALCint rate = 0;
    alcGetIntegerv(alcGetContextsDevice(alcGetCurrentContext()), ALC_FREQUENCY, 1, &rate);
    return rate > 0 ? static_cast<unsigned>(rate) : fileRate;
}

} // namespace pinion
