#pragma once

#include "contracts/joint2d.h"
#include "core/function_ref.h"
#include "physics/fixtures.h"
#include "world/world.h"

namespace pinion {

/// One end of a joint.
struct JointEnd {
    b2Body* body = nullptr;
    Transform pose;
    /// The body's origin from the node's, in the body's frame.
    Vec2 center;
};

/// Keeps Box2D's joints in step with the Joint2D components.
class Joints final : public b2DestructionListener {
public:
    explicit Joints(World& world) : world_(world) { joints_.reserve(64); }

    /// `endOf` gives the Box2D body of an active node, or of the world for no node.
    void Update(b2World& box2d, FunctionRef<JointEnd(NodeId)> endOf);

    void SayGoodbye(b2Joint* joint) override;
    void SayGoodbye(b2Fixture*) override {}

    void Clear() { joints_.clear(); }
    void Save(SnapshotWriter& writer) const;
    void Load(SnapshotReader& reader);
    void Hash(Hasher& hasher) const { hasher.Add(lastId_); }

private:
    struct Made {
        uint32_t id;
        bool wanted;
        /// Null once one of its bodies has been destroyed.
        b2Joint* joint;
        uint64_t signature;
    };

    bool CanHold(const Joint2D& joint) const;

    World& world_;
    /// By id.
    std::vector<Made> joints_;
    uint32_t lastId_ = 0;
};

} // namespace pinion
