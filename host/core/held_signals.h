#pragma once

#include <csignal>
#include <ctime>

namespace pinion {

/// While it lives, Ctrl+C and the like wait until the files are in order, and a limit on file size fails this
/// thread's write instead of ending the process.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) sigaddset(&held, number);
        pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    ~HeldSignals() {
        sigset_t tooLarge;
        sigemptyset(&tooLarge);
        sigaddset(&tooLarge, SIGXFSZ);
        const timespec atOnce{};
        sigtimedwait(&tooLarge, nullptr, &atOnce);
        pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

private:
    sigset_t before_{};
};

} // namespace pinion
