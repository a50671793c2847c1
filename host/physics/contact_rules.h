#pragma once

#include "physics/fixtures.h"
#include "physics/touches.h"

namespace pinion {

/// Decides which of Box2D's contacts count, and notes those that did.
class ContactRules final : public b2ContactFilter, public b2ContactListener {
public:
    explicit ContactRules(const World& world) : world_(world) { solved.reserve(256); }

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    std::vector<NodePair> solved;

private:
    const World& world_;
};

} // namespace pinion
