#pragma once

#include "physics/arena.h"
#include "physics/contact_rules.h"
#include "physics/joints.h"
#include "physics/mirrors.h"

namespace pinion {

/// The dynamic bodies, simulated by a Box2D world that exists only while there are any.
class Dynamics {
public:
    Dynamics(World& world, ShapeIndex& index);
    ~Dynamics() { Close(); }
    Dynamics(const Dynamics&) = delete;
    Dynamics& operator=(const Dynamics&) = delete;

    /// Gives the pairs that collided.
    std::span<const NodePair> Step();

    void Save(SnapshotWriter& writer);
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const;

private:
    struct Body {
        uint64_t serial = 0;
        NodeId node;
        b2Body* body = nullptr;
        uint64_t signature = 0;
        /// The node's, when last written or read. Any other pose is a script's doing.
        Transform pose;
        /// The centre of mass from the node, in the body's frame. Box2D's body has its origin there, since it
        /// aborts on a small shape far from the origin.
        Vec2 center;
        /// From the centre to its furthest point.
        float radius = 0;
        /// Everything in here is mirrored.
        Bounds area;
    };

    void Open();
    void Close();
    Body* Find(uint64_t serial);
    bool CanSimulate(const ShapeIndex::Record* record) const;
    void FollowChanges();
    Body Make(const ShapeIndex::Record& record);
    void Read(Body& body);
    void Cover(Body& body);
    void Write(Body& body);
    void WriteAll();
    JointEnd EndOf(NodeId node);

    World& world_;
    ShapeIndex& index_;
    Arena arena_;
    ContactRules rules_;
    Mirrors mirrors_;
    Joints joints_;
    b2World* box2d_ = nullptr;
    /// By serial.
    std::vector<Body> bodies_;
    /// Nodes whose bodies are to be made in the next step.
    std::vector<NodeId> waiting_;
    /// The depth and the place in bodies_ of those that have parents.
    std::vector<std::pair<int, size_t>> nested_;
};

} // namespace pinion
