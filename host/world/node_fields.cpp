#include "world/node_fields.h"

#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {

Name NodeFields::GetName(const World& world) const { return world.Info(node).name; }
void NodeFields::SetName(World& world, Name name) const { world.SetName(node, name); }
Name NodeFields::GetTag(const World& world) const { return world.Info(node).tag; }
void NodeFields::SetTag(World& world, Name tag) const { world.SetTag(node, tag); }
Name NodeFields::GetGroups(const World& world) const { return world.Info(node).groups; }
void NodeFields::SetGroups(World& world, Name groups) const { world.SetGroups(node, groups); }
Vec2 NodeFields::GetPosition(const World& world) const { return world.Position(node); }
void NodeFields::SetPosition(World& world, Vec2 position) const { world.SetPosition(node, position); }
float NodeFields::GetRotation(const World& world) const { return world.Rotation(node); }
void NodeFields::SetRotation(World& world, float degrees) const { world.SetRotation(node, degrees); }
Vec2 NodeFields::GetScale(const World& world) const { return world.Scale(node); }
void NodeFields::SetScale(World& world, Vec2 scale) const { world.SetScale(node, scale); }
Vec2 NodeFields::GetWorldPosition(const World& world) const { return world.WorldPosition(node); }
void NodeFields::SetWorldPosition(World& world, Vec2 position) const { world.SetWorldPosition(node, position); }
float NodeFields::GetWorldRotation(const World& world) const { return world.WorldRotation(node); }
void NodeFields::SetWorldRotation(World& world, float degrees) const { world.SetWorldRotation(node, degrees); }
bool NodeFields::GetEnabled(const World& world) const { return world.Info(node).enabled; }
void NodeFields::SetEnabled(World& world, bool on) const { world.SetEnabled(node, on); }
bool NodeFields::GetActive(const World& world) const { return world.Active(node); }
bool NodeFields::GetUnscaled(const World& world) const { return world.Info(node).unscaled; }
void NodeFields::SetUnscaled(World& world, bool on) const { world.SetUnscaled(node, on); }
NodeId NodeFields::GetParent(const World& world) const { return world.Parent(node); }
void NodeFields::SetParent(World& world, NodeId parent) const { world.SetParent(node, parent, true); }
NodeId NodeFields::Find(const World& world, std::string_view path) const { return world.Find(node, path); }
Vec2 NodeFields::ToWorld(const World& world, Vec2 point) const { return world.WorldTransform(node).Point(point); }
Vec2 NodeFields::ToLocal(const World& world, Vec2 point) const {
    return world.WorldTransform(node).Inverse().Point(point);
}
bool NodeFields::IsInGroup(const World& world, std::string_view group) const { return world.IsInGroup(node, group); }
void NodeFields::Destroy(World& world) const { world.Destroy(node); }
int NodeFields::ChildCount(const World& world) const { return world.ChildCount(node); }
NodeId NodeFields::Child(const World& world, int index) const { return world.Child(node, index); }
void NodeFields::Teleport(World& world, Vec2 position) const { world.Teleport(node, position); }
void NodeFields::AddToGroup(World& world, std::string_view group) const { world.AddToGroup(node, group); }
void NodeFields::RemoveFromGroup(World& world, std::string_view group) const { world.RemoveFromGroup(node, group); }
void NodeFields::Reparent(World& world, NodeId parent, bool keepWorldTransform) const {
    world.SetParent(node, parent, keepWorldTransform);
}

void NodeFields::Describe(Describer<NodeFields>& d) {
    using N = NodeFields;
    d.Named("Node", "A place in the scene that holds components and other nodes.");
    d.Computed<&N::GetName>("Name", "What paths call it.").SetBy<&N::SetName>();
    d.Computed<&N::GetTag>("Tag", "One word for what kind of thing it is.").SetBy<&N::SetTag>();
    d.Computed<&N::GetGroups>("Groups", "The groups that it is in, parted by spaces.").SetBy<&N::SetGroups>();
    d.Computed<&N::GetPosition>("Position", "In metres, relative to its parent.").SetBy<&N::SetPosition>();
    d.Computed<&N::GetRotation>("Rotation", "In degrees clockwise, relative to its parent.").SetBy<&N::SetRotation>();
    d.Computed<&N::GetScale>("Scale", "Relative to its parent. A negative x mirrors.")
        .Range(-1e4F, 1e4F)
        .SetBy<&N::SetScale>();
    d.Computed<&N::GetEnabled>("Enabled", "When false, nothing on it or under it runs, collides or shows.")
        .SetBy<&N::SetEnabled>();
    d.Computed<&N::GetUnscaled>("Unscaled", "Update, timers, waits and animation under it use real time.")
        .SetBy<&N::SetUnscaled>();
    d.Computed<&N::GetWorldPosition>("WorldPosition", "Its position in the world.").SetBy<&N::SetWorldPosition>();
    d.Computed<&N::GetWorldRotation>("WorldRotation", "Its rotation in the world.").SetBy<&N::SetWorldRotation>();
    d.Computed<&N::GetParent>("Parent", "Null at the top. Setting it keeps the node's place in the world.")
        .SetBy<&N::SetParent>();
    d.Computed<&N::GetActive>("Active", "Whether it and every node above it are enabled.");
    d.Computed<&N::ChildCount>("ChildCount", "How many nodes are directly under it.");
    d.Method<&N::SetEnabled>("SetEnabled", "on", "Sets Enabled.");
    d.Method<&N::Find>("Find", "path", "The node at `Sword`, `../Door` or `/Player`, or null.");
    d.Method<&N::Child>("Child", "index", "One of the nodes directly under it, counted from 0.");
    d.Method<&N::Reparent>("SetParent", "parent, keepWorldTransform = true",
                           "Moves it under another node, or to the top for null.");
    d.Method<&N::Teleport>("Teleport", "position",
                           "Sets WorldPosition as a jump, which crosses nothing and is not smeared.");
    d.Method<&N::ToWorld>("ToWorld", "point", "A point of its own space, in the world.");
    d.Method<&N::ToLocal>("ToLocal", "point", "A point of the world, in its own space.");
    d.Method<&N::IsInGroup>("IsInGroup", "group", "Whether it is in the group.");
    d.Method<&N::AddToGroup>("AddToGroup", "group", "Puts it in the group.");
    d.Method<&N::RemoveFromGroup>("RemoveFromGroup", "group", "Takes it out of the group.");
    d.Method<&N::Destroy>("Destroy", "", "Removes it and everything under it, at once.");
    d.Method<&N::Destroy>("Despawn", "",
                          "Returns it to the pool. Every node's memory is pooled, so this equals Destroy.");
}

} // namespace pinion
