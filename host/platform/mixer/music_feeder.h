#pragma once

#include <functional>
#include <memory>

namespace pinion {

/// Keeps a stream's queue full. Each back end has its own, since a browser has no thread to do it on.
class MusicFeeder {
public:
    /// Calls `feed` several times a second for as long as it lives, perhaps on another thread.
    explicit MusicFeeder(std::function<void()> feed);
    ~MusicFeeder();
    MusicFeeder(const MusicFeeder&) = delete;
    MusicFeeder& operator=(const MusicFeeder&) = delete;

    void OnFrame();
    /// The rate at which to queue music of this rate.
    static unsigned QueueRate(unsigned fileRate);

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

} // namespace pinion
