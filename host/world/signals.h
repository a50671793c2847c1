#pragma once

#include "core/hasher.h"
#include "core/snapshot.h"
#include "reflect/description.h"

#include <array>

namespace pinion {

struct SignalEvent {
    const SignalKey* signal = nullptr;
    /// It may have been destroyed since.
    NodeId source;
    /// Text is the view of a Name.
    std::array<Value, kMaxSignalArguments> arguments;
};

/// Signals wait here, in the order of their emission, until the frame reaches a point of delivery.
class SignalQueue {
public:
    /// A bound on handlers that keep causing one another's signals.
    static constexpr size_t kMaxPerDelivery = 500'000;
    using Listener = std::function<void(const SignalEvent&)>;

    template <class... Args>
    void Emit(const Signal<Args...>& signal, NodeId source, std::type_identity_t<Args>... args) {
        if (events_.size() < kMaxPerDelivery) {
            events_.push_back({&signal, source, {Value(args)...}});
        } else if (overflowed_ == nullptr) {
            overflowed_ = &signal;
        }
    }
    /// The listener sees every signal for as long as the world lasts. Listeners are not part of its state.
    void Listen(Listener listener) { listeners_.push_back(std::move(listener)); }
    /// Also delivers the signals that listeners cause.
    void Deliver(Diagnostics& diagnostics);
    bool Empty() const { return events_.empty(); }
    void Reserve(size_t count) { events_.reserve(count); }

    void Save(SnapshotWriter& writer) const { writer.Put(events_); }
    void Load(SnapshotReader& reader) { reader.Get(events_); }
    void Hash(Hasher& hasher) const;

private:
    std::vector<SignalEvent> events_;
    std::deque<Listener> listeners_;
    const SignalKey* overflowed_ = nullptr;
};

} // namespace pinion
