#include "platform/mixer/music_feeder.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace pinion {

// On a thread, so that music goes on through a long load, a breakpoint or a drag of the window.
struct MusicFeeder::Backend {
    std::mutex mutex;
    std::condition_variable wake;
    bool ending = false;
    std::thread thread;
};

MusicFeeder::MusicFeeder(std::function<void()> feed) : backend_(std::make_unique<Backend>()) {
    backend_->thread = std::thread([&shared = *backend_, work = std::move(feed)] {
        for (bool ending = false; !ending;) {
            work();
            std::unique_lock lock(shared.mutex);
            ending = shared.wake.wait_for(lock, std::chrono::milliseconds(100), [&] { return shared.ending; });
        }
    });
}

MusicFeeder::~MusicFeeder() {
    {
        const std::lock_guard lock(backend_->mutex);
        backend_->ending = true;
    }
    backend_->wake.notify_one();
    backend_->thread.join();
}

void MusicFeeder::OnFrame() {}

unsigned MusicFeeder::QueueRate(unsigned fileRate) { return fileRate; }

} // namespace pinion
