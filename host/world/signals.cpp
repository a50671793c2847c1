#include "world/signals.h"

#include "reflect/field_state.h"

namespace pinion {

void SignalQueue::Deliver(Diagnostics& diagnostics) {
    // By index, since listeners add events.
    for (size_t i = 0; i < events_.size(); i++) {
        const SignalEvent event = events_[i];
        for (const Listener& listener : listeners_) {
            try {
                listener(event);
            } catch (const Error& error) {
                diagnostics.Error(error.Position(), error.what());
            }
        }
    }
    events_.clear();
    if (overflowed_ == nullptr) return;
    diagnostics.Error({}, fmt::format("more than {} signals at once; '{}' and later ones were dropped", kMaxPerDelivery,
                                      overflowed_->name));
    overflowed_ = nullptr;
}

void SignalQueue::Hash(Hasher& hasher) const {
    for (const SignalEvent& event : events_) {
        hasher.Label(event.source, "signal", event.signal->name);
        hasher.Add(event.signal->name);
        hasher.Add(event.source);
        for (const Value& argument : event.arguments) HashValue(argument, hasher);
    }
}

} // namespace pinion
