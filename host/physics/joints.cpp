#include "physics/joints.h"

#include "physics/mirrors.h"

#include <utility>

namespace pinion {
namespace {

// Of everything that Box2D takes only when a joint is made.
uint64_t JointSignature(const Joint2D& j) {
    Hasher hasher;
    hasher.Add(std::array{j.Length, j.Frequency, j.DampingRatio, j.Lower, j.Upper, j.Limit ? 1.F : 0.F,
                          j.CollideConnected ? 1.F : 0.F});
    return hasher.Result();
}

Joint2D::Rest RestOf(const Joint2D& joint, const Transform& own, const Transform& other, uint32_t id) {
    const Vec2 anchor = own.Point(joint.Anchor);
    return {joint.Type == JointType::Distance ? joint.OtherAnchor : other.Inverse().Point(anchor),
            Unrotated(Normalized(own.Vector(Normalized(joint.Axis))), other),
            Radians(own.Rotation() - other.Rotation()), Length(anchor - other.Point(joint.OtherAnchor)), id};
}

b2Vec2 AnchorOn(const JointEnd& end, Vec2 point) {
    return ToBox2D(LimitLength(Unrotated(end.pose.Vector(point), end.pose) - end.center, 1e6F));
}

class JointMaker {
public:
    JointMaker(b2World& box2d, const Joint2D& joint, const JointEnd& own, const JointEnd& other)
        : box2d_(box2d), joint_(joint), own_(own), other_(other),
          // A script that moves both limits passes through a moment in which they are reversed, and Box2D would abort.
          lower_(std::min(joint.Lower, joint.Upper)), upper_(std::max(joint.Lower, joint.Upper)) {}

    b2Joint* Make() const {
        switch (joint_.Type) {
        case JointType::Distance: return MakeDistance();
        case JointType::Revolute: return MakeRevolute();
        case JointType::Prismatic: return MakePrismatic();
        case JointType::Weld: break;
        }
        return MakeWeld();
    }

private:
    template <class Definition> Definition Start() const {
        Definition definition;
        definition.bodyA = other_.body;
        definition.bodyB = own_.body;
        definition.localAnchorA = AnchorOn(other_, joint_.rest.anchor);
        definition.localAnchorB = AnchorOn(own_, joint_.Anchor);
        definition.collideConnected = joint_.CollideConnected;
        definition.userData.pointer = joint_.rest.id;
        return definition;
    }
    // Box2D's angles count whole turns, and nodes' do not.
    float ReferenceAngle() const {
        const float now = own_.body->GetAngle() - other_.body->GetAngle();
        return now - std::remainder(now - joint_.rest.angle, 2 * kPi);
    }

    b2Joint* MakeDistance() const {
        auto d = Start<b2DistanceJointDef>();
        d.length = joint_.Length > 0 ? joint_.Length : std::min(joint_.rest.length, 1e6F);
        b2LinearStiffness(d.stiffness, d.damping, joint_.Frequency, joint_.DampingRatio, d.bodyA, d.bodyB);
        if (joint_.Limit || joint_.Frequency == 0) {
            d.minLength = joint_.Limit ? lower_ : d.length;
            d.maxLength = joint_.Limit ? upper_ : d.length;
        }
        return box2d_.CreateJoint(&d);
    }
    b2Joint* MakeRevolute() const {
        auto d = Start<b2RevoluteJointDef>();
        d.referenceAngle = ReferenceAngle();
        d.enableLimit = joint_.Limit;
        d.lowerAngle = Radians(lower_);
        d.upperAngle = Radians(upper_);
        return box2d_.CreateJoint(&d);
    }
    b2Joint* MakePrismatic() const {
        auto d = Start<b2PrismaticJointDef>();
        d.referenceAngle = ReferenceAngle();
        if (joint_.rest.axis != Vec2{}) d.localAxisA = ToBox2D(joint_.rest.axis);
        d.enableLimit = joint_.Limit;
        d.lowerTranslation = lower_;
        d.upperTranslation = upper_;
        return box2d_.CreateJoint(&d);
    }
    b2Joint* MakeWeld() const {
        auto d = Start<b2WeldJointDef>();
        d.referenceAngle = ReferenceAngle();
        b2AngularStiffness(d.stiffness, d.damping, joint_.Frequency, joint_.DampingRatio, d.bodyA, d.bodyB);
        return box2d_.CreateJoint(&d);
    }

    b2World& box2d_;
    const Joint2D& joint_;
    const JointEnd& own_;
    const JointEnd& other_;
    float lower_;
    float upper_;
};

void SetMotor(b2Joint& made, const Joint2D& joint) {
    if (joint.Type == JointType::Revolute) {
        auto& hinge = static_cast<b2RevoluteJoint&>(made);
        hinge.EnableMotor(joint.MotorForce > 0);
        hinge.SetMaxMotorTorque(joint.MotorForce);
        hinge.SetMotorSpeed(Radians(joint.MotorSpeed));
    } else if (joint.Type == JointType::Prismatic) {
        auto& slider = static_cast<b2PrismaticJoint&>(made);
        slider.EnableMotor(joint.MotorForce > 0);
        slider.SetMaxMotorForce(joint.MotorForce);
        slider.SetMotorSpeed(joint.MotorSpeed);
    }
}

// Whether the two collide has just changed.
void Reconsider(b2Joint& joint) {
    for (b2Body* body : {joint.GetBodyA(), joint.GetBodyB()}) {
        body->SetAwake(true);
        for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
            fixture->Refilter();
    }
}

void Unmake(b2World& box2d, b2Joint*& joint) {
    if (joint == nullptr) return;
    Reconsider(*joint);
    box2d.DestroyJoint(std::exchange(joint, nullptr));
}

} // namespace

bool Joints::CanHold(const Joint2D& joint) const {
    const auto isDynamic = [this](NodeId node) {
        const RigidBody2D* body = world_.Get<RigidBody2D>(node);
        return body != nullptr && body->Type == BodyType::Dynamic;
    };
    const auto isInReach = [this](NodeId node) {
        if (!world_.Active(node)) return false;
        const Transform pose = world_.WorldTransform(node);
        return IsWithinBox2D(Bounds::Around(pose.origin, {Length(pose.axisX), Length(pose.axisY)}));
    };
    return joint.Other != joint.node && (isDynamic(joint.node) || isDynamic(joint.Other)) && isInReach(joint.node) &&
           (!joint.Other || isInReach(joint.Other));
}

void Joints::Update(b2World& box2d, FunctionRef<JointEnd(NodeId)> endOf) {
    for (Joint2D& joint : world_.Each<Joint2D>()) {
        if (!CanHold(joint)) continue;
        if (joint.rest.id == 0) joint.rest = RestOf(joint, endOf(joint.node).pose, endOf(joint.Other).pose, ++lastId_);
        auto made = std::ranges::lower_bound(joints_, joint.rest.id, {}, &Made::id);
        if (made == joints_.end() || made->id != joint.rest.id)
            made = joints_.insert(made, {joint.rest.id, false, nullptr, 0});
        made->wanted = true;
        if (const uint64_t signature = JointSignature(joint); std::exchange(made->signature, signature) != signature) {
            Unmake(box2d, made->joint);
        }
        if (made->joint == nullptr) {
            const JointEnd own = endOf(joint.node);
            made->joint = JointMaker(box2d, joint, own, endOf(joint.Other)).Make();
            Reconsider(*made->joint);
        }
        SetMotor(*made->joint, joint);
    }
    for (Made& made : joints_) {
        if (!std::exchange(made.wanted, false)) Unmake(box2d, made.joint);
    }
    std::erase_if(joints_, [](const Made& made) { return made.joint == nullptr; });
}

void Joints::SayGoodbye(b2Joint* joint) {
    std::ranges::lower_bound(joints_, joint->GetUserData().pointer, {}, &Made::id)->joint = nullptr;
}

void Joints::Save(SnapshotWriter& writer) const {
    writer.Put(joints_);
    writer.Put(lastId_);
}

void Joints::Load(SnapshotReader& reader) {
    reader.Get(joints_);
    reader.Get(lastId_);
}

} // namespace pinion
