// Searches of the scene and of physics. They give lists and records, which descriptions cannot.
#include "bindings/parts.h"
#include "contracts/physics_queries.h"
#include "contracts/query_work.h"
#include "gameplay/crowd/crowd.h"

namespace pinion::script {
namespace {

constexpr int64_t kCostOfAQuery = 20;

/// The scripts' `CastHit`. It has no padding, since it is hashed as bytes.
struct ScriptHit {
    std::array<char, sizeof(NodeHandle)> node{};
    Vec2 point;
    Vec2 normal;
    float fraction = 1;
    float distance = 0;

    bool Found() const { return Peek<uint64_t>(node.data()) != 0; }
};

OwnedArray NewNodeArray(const Native& native) {
    static const Name kType("array<gameplay::Node@>");
    return NewArray(native, kType);
}

void AppendNode(Array& nodes, NodeId node) {
    const NodeHandle handle = NodeHandle::Of(node);
    nodes.Insert(nodes.Size(), &handle);
}

PhysicsQueries& PhysicsFor(const Native& native) {
    auto* physics = native.GetWorld().Provider<PhysicsQueries>();
    if (physics == nullptr) Fail("this world has no physics");
    native.program->Calls().Charge(kCostOfAQuery);
    return *physics;
}

Convex CheckedBox(Vec2 center, Vec2 size) {
    if (!(size.x > 0 && size.y > 0)) Fail("physics: size must be above 0, not {} {}", size.x, size.y);
    return Convex::Box(center, size);
}

Convex CheckedCircle(Vec2 center, float radius) {
    if (!(radius >= 0)) Fail("physics: radius must be at least 0, not {}", radius);
    return Convex::Circle(center, radius);
}

ScriptHit Cast(const Native& native, const Convex& shape, Vec2 to, QueryFilter filter) {
    // A ray from the middle of a character must not hit that character.
    filter.startInside = false;
    const std::optional<CastHit> hit = PhysicsFor(native).CastShape(shape, to - shape.origin, filter);
    ScriptHit result{{}, to, {}, 1, Length(to - shape.origin)};
    if (!hit) return result;
    result = {{}, hit->point, hit->normal, hit->fraction, result.distance * hit->fraction};
    Poke(result.node.data(), NodeHandle::Of(hit->node));
    return result;
}

// The array keeps its memory, so one that is used again soon has room enough.
int Refill(const Native& native, Array& into, std::span<const NodeId> nodes) {
    into.Clear();
    for (const NodeId node : nodes) AppendNode(into, node);
    native.program->Calls().Charge(into.Size());
    return static_cast<int>(into.Size());
}

int OverlapsInto(const Native& native, Array& into, const Convex& shape, const QueryFilter& filter) {
    return Refill(native, into, PhysicsFor(native).Overlapping(shape, filter));
}

Array* Overlaps(const Native& native, const Convex& shape, const QueryFilter& filter) {
    OwnedArray nodes = NewNodeArray(native);
    OverlapsInto(native, *nodes, shape, filter);
    return nodes.release();
}

QueryFilter FilterOf(uint32_t mask, NodeId ignore, bool sensors) {
    return {.mask = mask, .ignore = ignore, .sensors = sensors};
}

void BindHit(Binder& b) {
    b.Doc("What a cast met. As a condition it is true if it hit.");
    b.Type("CastHit", sizeof(ScriptHit), asOBJ_VALUE | asOBJ_POD);
    b.Doc("A miss.");
    b.Behaviour("CastHit", asBEHAVE_CONSTRUCT, "void f()", [](ScriptHit& self) { self = {}; });
    b.Doc("Whether it hit.");
    b.Method("CastHit", "bool get_Colliding() const property", [](ScriptHit& self) { return self.Found(); });
    b.Method("CastHit", "bool opImplConv() const", [](ScriptHit& self) { return self.Found(); });
    b.Doc("The node that it hit, or null.");
    b.Method("CastHit", "Node@ get_Other() const property",
             [](ScriptHit& self) { return Peek<NodeHandle>(self.node.data()); });
    b.Doc("Where it hit; or the end of the cast.");
    b.Property("CastHit", "const Vec2 Point", offsetof(ScriptHit, point));
    b.Doc("Out of the surface that it hit.");
    b.Property("CastHit", "const Vec2 Normal", offsetof(ScriptHit, normal));
    b.Doc("The share of the way that it went, from 0 to 1.");
    b.Property("CastHit", "const float Fraction", offsetof(ScriptHit, fraction));
    b.Doc("How far it went, in metres.");
    b.Property("CastHit", "const float Distance", offsetof(ScriptHit, distance));
}

void BindPhysics(Binder& b) {
    using V = const Vec2&;
    const std::string type = ServiceTypeName("physics");
    const auto declare = [](std::string_view start) {
        return fmt::format("{}, uint mask = 0xFFFFFFFF, Node@ ignore = null, bool sensors = false) const", start);
    };
    BindHit(b);
    b.Doc("Casts and overlaps. Each meets the layers in `mask`, leaves out the node `ignore`, and meets sensors only "
          "if asked. A cast passes through what it starts inside.");
    b.Singleton(type, "physics");
    b.Doc("The project's gravity, in m/s².");
    b.Method(type, "Vec2 get_Gravity() const property",
             [](const Native& n, void*) { return n.GetWorld().settings.gravity; });
    b.Doc("The first thing along a line.");
    b.Method(type, declare("CastHit CastRay(const Vec2 &in from, const Vec2 &in to"),
             [](const Native& n, void*, V from, V to, uint32_t mask, NodeId ignore, bool sensors) {
                 return Cast(n, Convex::Point(from), to, FilterOf(mask, ignore, sensors));
             });
    b.Doc("The first thing that a moving circle meets.");
    b.Method(type, declare("CastHit CastCircle(const Vec2 &in from, const Vec2 &in to, float radius"),
             [](const Native& n, void*, V from, V to, float radius, uint32_t mask, NodeId ignore, bool sensors) {
                 return Cast(n, CheckedCircle(from, radius), to, FilterOf(mask, ignore, sensors));
             });
    b.Doc("The first thing that a moving upright box meets.");
    b.Method(type, declare("CastHit CastBox(const Vec2 &in from, const Vec2 &in to, const Vec2 &in size"),
             [](const Native& n, void*, V from, V to, V size, uint32_t mask, NodeId ignore, bool sensors) {
                 return Cast(n, CheckedBox(from, size), to, FilterOf(mask, ignore, sensors));
             });
    b.Doc("The nodes whose colliders cover a point.");
    b.Method(type, declare("array<Node@>@ OverlapPoint(const Vec2 &in point"),
             [](const Native& n, void*, V point, uint32_t mask, NodeId ignore, bool sensors) {
                 return Overlaps(n, Convex::Point(point), FilterOf(mask, ignore, sensors));
             });
    b.Doc("The nodes whose colliders overlap a circle.");
    b.Method(type, declare("array<Node@>@ OverlapCircle(const Vec2 &in center, float radius"),
             [](const Native& n, void*, V center, float radius, uint32_t mask, NodeId ignore, bool sensors) {
                 return Overlaps(n, CheckedCircle(center, radius), FilterOf(mask, ignore, sensors));
             });
    b.Doc("The nodes whose colliders overlap an upright box.");
    b.Method(type, declare("array<Node@>@ OverlapBox(const Vec2 &in center, const Vec2 &in size"),
             [](const Native& n, void*, V center, V size, uint32_t mask, NodeId ignore, bool sensors) {
                 return Overlaps(n, CheckedBox(center, size), FilterOf(mask, ignore, sensors));
             });
    b.Doc("Puts the overlapping nodes in `into`, in place of what it held, and gives how many there are.");
    b.Method(type, declare("int OverlapPoint(array<Node@> &inout into, const Vec2 &in point"),
             [](const Native& n, void*, Array& into, V point, uint32_t mask, NodeId ignore, bool sensors) {
                 return OverlapsInto(n, into, Convex::Point(point), FilterOf(mask, ignore, sensors));
             });
    b.Method(
        type, declare("int OverlapCircle(array<Node@> &inout into, const Vec2 &in center, float radius"),
        [](const Native& n, void*, Array& into, V center, float radius, uint32_t mask, NodeId ignore, bool sensors) {
            return OverlapsInto(n, into, CheckedCircle(center, radius), FilterOf(mask, ignore, sensors));
        });
    b.Method(type, declare("int OverlapBox(array<Node@> &inout into, const Vec2 &in center, const Vec2 &in size"),
             [](const Native& n, void*, Array& into, V center, V size, uint32_t mask, NodeId ignore, bool sensors) {
                 return OverlapsInto(n, into, CheckedBox(center, size), FilterOf(mask, ignore, sensors));
             });
}

void BindCrowd(Binder& b) {
    b.Doc("Puts the nearest `most` within the radius in `into`, nearest first, in place of what it held. Gives how "
          "many.");
    b.Method(ServiceTypeName("crowd"),
             "int Near(array<Node@> &inout into, const Vec2 &in center, float radius, uint mask = 0xFFFFFFFF, "
             "Node@ ignore = null, int most = 2147483647) const",
             [](const Native& n, void*, Array& into, const Vec2& center, float radius, uint32_t mask, NodeId ignore,
                int most) {
                 int64_t& work = n.GetWorld().Resource<QueryWork>().units;
                 work = kCostOfAQuery;
                 const std::span<const NodeId> nodes =
                     CrowdQueries::Near(n.GetWorld(), center, radius, mask, ignore, most);
                 n.program->Calls().Charge(work);
                 return Refill(n, into, nodes);
             });
}

using NodeSearch = void (NodeTree::*)(std::string_view, FunctionRef<void(NodeId)>) const;

Array* FindNodes(const Native& native, NodeSearch search, std::string_view label) {
    OwnedArray nodes = NewNodeArray(native);
    (native.GetWorld().*search)(label, [&](NodeId node) { AppendNode(*nodes, node); });
    native.program->Calls().Charge(kCostOfAQuery + static_cast<int64_t>(nodes->Size()));
    return nodes.release();
}

} // namespace

void BindQueries(Binder& b) {
    BindPhysics(b);
    BindCrowd(b);
    const std::string scene = ServiceTypeName("scene");
    b.Doc("Every node in the group.");
    b.Method(scene, "array<Node@>@ FindInGroup(const string &in group) const",
             [](const Native& n, void*, const String& group) { return FindNodes(n, &NodeTree::EachInGroup, group); });
    b.Doc("Every node with the tag.");
    b.Method(scene, "array<Node@>@ FindWithTag(const string &in tag) const",
             [](const Native& n, void*, const String& tag) { return FindNodes(n, &NodeTree::EachWithTag, tag); });
    b.Doc("The nodes directly under it, as a new array.");
    b.Method("Node", "array<Node@>@ get_Children() const property", [](const Native& n, NodeId node) {
        const World& world = n.GetWorld();
        world.RequireAlive(node);
        OwnedArray nodes = NewNodeArray(n);
        for (NodeId child = world.FirstChild(node); child; child = world.NextSibling(child)) AppendNode(*nodes, child);
        n.program->Calls().Charge(nodes->Size());
        return nodes.release();
    });
}

} // namespace pinion::script
