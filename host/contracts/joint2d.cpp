#include "contracts/joint2d.h"

#include "contracts/rigid_body2d.h"
#include "reflect/describer.h"

#include <utility>

namespace pinion {
namespace {

constexpr float kLongestJoint = 1e5F;
constexpr const char* kJoinsItself = "Joint2D.Other must be another node, not the joint's own";
constexpr const char* kHasNoAxis = "Joint2D.Axis must have a direction, not 0 0";

} // namespace

const EnumInfo& DescribeEnum(JointType) {
    static const EnumInfo info{"JointType", {"Distance", "Revolute", "Prismatic", "Weld"}};
    return info;
}

// Sets a field that changes where the joint sits, so that it takes hold anew.
template <auto Member, class V> void Joint2D::Reseat(V value) {
    if (std::exchange(this->*Member, value) != value) rest = {};
}

void Joint2D::SetOther(NodeId other) {
    if (other == node) Fail("{}", kJoinsItself);
    Reseat<&Joint2D::Other>(other);
}

void Joint2D::SetAxis(Vec2 axis) {
    if (Normalized(axis) == Vec2{}) Fail("{}", kHasNoAxis);
    Reseat<&Joint2D::Axis>(axis);
}

void Joint2D::Check(SourcePosition position, Diagnostics& diagnostics) const {
    if (Other == node) diagnostics.Error(position, kJoinsItself);
    if (Normalized(Axis) == Vec2{}) diagnostics.Error(position, kHasNoAxis);
    if (Lower > Upper) {
        diagnostics.Error(position, fmt::format("Joint2D.Lower must be at most Upper, {}, not {}", Upper, Lower));
    }
}

void Joint2D::Describe(Describer<Joint2D>& d) {
    using J = Joint2D;
    d.Named("Joint2D", "Ties the node's body to another node, or to the world.");
    d.AllowSeveral();
    d.Requires<RigidBody2D>();
    d.Authored("Type", &J::Type, "A rod or spring, a hinge, a slider, or a rigid bond.")
        .SetBy<&J::Reseat<&J::Type, JointType>>();
    d.Authored("Other", &J::Other, "What it is tied to; with none, the world.").SetBy<&J::SetOther>();
    d.Authored("Anchor", &J::Anchor, "Where it holds this node, in the node's space.")
        .Range(-kLongestJoint, kLongestJoint)
        .SetBy<&J::Reseat<&J::Anchor, Vec2>>();
    d.Authored("OtherAnchor", &J::OtherAnchor, "Distance: its far end, in the space of Other or of the world.")
        .Range(-kLongestJoint, kLongestJoint)
        .SetBy<&J::Reseat<&J::OtherAnchor, Vec2>>();
    d.Authored("Axis", &J::Axis, "Prismatic: the way it slides, in the node's space.").SetBy<&J::SetAxis>();
    d.Authored("Length", &J::Length, "Distance: in metres; 0 keeps the distance that it starts with.")
        .Range(0, kLongestJoint);
    d.Authored("Frequency", &J::Frequency, "Distance and weld: above 0 it is a spring of this many hertz.")
        .Range(0, 1000);
    d.Authored("DampingRatio", &J::DampingRatio, "How quickly a spring settles; at 1 it does not swing.")
        .Range(0, 1000);
    d.Authored("Limit", &J::Limit, "Keeps the angle, the travel or the length between Lower and Upper.");
    d.Authored("Lower", &J::Lower, "In degrees for a hinge, or else metres.").Range(-kLongestJoint, kLongestJoint);
    d.Authored("Upper", &J::Upper, "In degrees for a hinge, or else metres.").Range(-kLongestJoint, kLongestJoint);
    d.Authored("MotorSpeed", &J::MotorSpeed, "Revolute and prismatic: degrees or metres a second.").Range(-1e6F, 1e6F);
    d.Authored("MotorForce", &J::MotorForce, "The most torque or force that the motor has; 0 turns it off.").AtLeast(0);
    d.Authored("CollideConnected", &J::CollideConnected, "The two bodies still collide with each other.");
    d.Hidden("rest", &J::rest);
    d.Check<&J::Check>();
}

} // namespace pinion
