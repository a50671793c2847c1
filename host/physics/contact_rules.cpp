#include "physics/contact_rules.h"

#include "physics/one_way.h"

namespace pinion {
namespace {

// A contact as one of its fixtures sees it.
struct ContactSide {
    ContactSide(b2Contact& contact, b2Fixture* own) : fixture(own) {
        contact.GetWorldManifold(&manifold);
        const bool isFirst = contact.GetFixtureA() == own;
        other = (isFirst ? contact.GetFixtureB() : contact.GetFixtureA())->GetBody();
        normal = FromBox2D(isFirst ? manifold.normal : -manifold.normal);
        gap = manifold.separations[0];
        if (contact.GetManifold()->pointCount > 1) gap = std::min(gap, manifold.separations[1]);
    }

    b2Fixture* fixture;
    b2Body* other;
    b2WorldManifold manifold;
    /// Out of `fixture`.
    Vec2 normal;
    float gap;
};

bool PassesOneWay(const ContactSide& side) {
    constexpr float kDeepestRest = -0.06F;
    constexpr float kLeavingSpeed = 0.5F;
    const Vec2 up = OneWayUpOf(side.fixture);
    if (up == Vec2{}) return false;
    const b2Vec2 point = side.manifold.points[0];
    const b2Vec2 velocity = side.other->GetLinearVelocityFromWorldPoint(point) -
                            side.fixture->GetBody()->GetLinearVelocityFromWorldPoint(point);
    return Dot(side.normal, up) < kOneWayCosine || side.gap < kDeepestRest ||
           Dot(FromBox2D(velocity), side.normal) > kLeavingSpeed;
}

float ReachFrom(b2Vec2 origin, const b2Fixture& fixture, Vec2 direction) {
    const auto& polygon = *static_cast<const b2PolygonShape*>(fixture.GetShape());
    const b2Vec2 local = fixture.GetBody()->GetLocalVector(ToBox2D(direction));
    float reach = -b2_maxFloat;
    for (int i = 0; i < polygon.m_count; i++) reach = std::max(reach, b2Dot(polygon.m_vertices[i], local));
    return reach + b2Dot(fixture.GetBody()->GetPosition() - origin, ToBox2D(direction));
}

bool LiesBehind(const b2Fixture& hidden, const ContactSide& front) {
    constexpr float kFlush = 0.01F;
    const b2Vec2 origin = front.other->GetPosition();
    return ReachFrom(origin, hidden, front.normal) <= ReachFrom(origin, *front.fixture, front.normal) + kFlush;
}

// Crates catch on the corners between level boxes. Such a corner lies behind a surface that the crate already touches.
bool IsSeam(const ContactSide& side) {
    if (side.fixture->GetType() != b2Shape::e_polygon) return false;
    for (b2ContactEdge* edge = side.other->GetContactList(); edge != nullptr; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        if (edge->other->GetType() == b2_dynamicBody || !contact.IsTouching() || !contact.IsEnabled()) continue;
        b2Fixture* fixture =
            contact.GetFixtureA()->GetBody() == edge->other ? contact.GetFixtureA() : contact.GetFixtureB();
        if (fixture == side.fixture || fixture->GetType() != b2Shape::e_polygon) continue;
        const ContactSide neighbour(contact, fixture);
        if (LiesBehind(*side.fixture, neighbour) && !LiesBehind(*fixture, side)) return true;
    }
    return false;
}

// Box2D sees to this itself only between two dynamic bodies, since any other node is several of its bodies.
bool AreJoinedApart(b2Body* body, NodeId other) {
    for (const b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next) {
        if (!edge->joint->GetCollideConnected() && NodeOf(edge->other) == other) return true;
    }
    return false;
}

} // namespace

bool ContactRules::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    if ((LayersOf(a).layer & LayersOf(b).mask) == 0 || (LayersOf(b).layer & LayersOf(a).mask) == 0) return false;
    if (a->GetBody()->GetType() != b2_dynamicBody) std::swap(a, b);
    const NodeId dynamic = NodeOf(a->GetBody());
    NodeId other = NodeOf(b->GetBody());
    if (AreJoinedApart(a->GetBody(), other)) return false;
    if (b->GetBody()->GetType() == b2_dynamicBody) return true;
    // A collider under the body moves with it, and would push it along for ever.
    while (world_.Alive(other) && other != dynamic) other = world_.Parent(other);
    return other != dynamic;
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold*) {
    for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
        const bool isDynamic = fixture->GetBody()->GetType() == b2_dynamicBody;
        if (isDynamic && OneWayUpOf(fixture) == Vec2{}) continue;
        const ContactSide side(*contact, fixture);
        if (PassesOneWay(side) || (!isDynamic && IsSeam(side))) return contact->SetEnabled(false);
        const RigidBody2D* body = world_.Get<RigidBody2D>(NodeOf(fixture->GetBody()));
        if (body == nullptr || body->controllerMargin == 0) continue;
        // A character has endless mass: it would press its floor into the ground, and drag what it brushes.
        if (body->floor == NodeOf(side.other)) return contact->SetEnabled(false);
        contact->SetFriction(0);
    }
}

void ContactRules::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    // Bodies that are already parting get none.
    if (impulse->normalImpulses[0] <= 0 && (impulse->count < 2 || impulse->normalImpulses[1] <= 0)) return;
    solved.push_back({NodeOf(contact->GetFixtureA()->GetBody()), NodeOf(contact->GetFixtureB()->GetBody())});
}

} // namespace pinion
