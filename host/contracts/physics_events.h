#pragma once

#include "core/node_id.h"

#include <span>

namespace pinion {

enum class ContactKind : uint8_t { Collision, Trigger };

struct ContactEvent {
    ContactKind kind = ContactKind::Collision;
    /// False for an exit.
    bool enter = true;
    /// `a` is the earlier in scene order. In an exit, either may have been destroyed or disabled.
    NodeId a;
    NodeId b;

    bool operator==(const ContactEvent&) const = default;
};

/// Which nodes began and ceased to touch, for Phase::ScriptEvents.
class PhysicsEvents {
public:
    virtual ~PhysicsEvents() = default;
    /// This step's events, exits first, with at most one of each kind for a pair of nodes.
    /// The list stays as it is until the next Phase::Physics, whatever its readers do to the world.
    virtual std::span<const ContactEvent> Events() const = 0;
    /// Takes back the entry at this index of Events, which nobody was told of, so that no exit follows it.
    virtual void Withdraw(size_t index) = 0;
};

} // namespace pinion
