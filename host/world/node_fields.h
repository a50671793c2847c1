#pragma once

#include "reflect/registry.h"

namespace pinion {

/// Describes a node's own fields and methods as a component's are described, for scripts, clips and the inspector.
/// It is never stored: make one on the stack, with the id of a living node.
struct NodeFields : Component {
    static void Describe(Describer<NodeFields>& d);

    Name GetName(const World& world) const;
    void SetName(World& world, Name name) const;
    Name GetTag(const World& world) const;
    void SetTag(World& world, Name tag) const;
    Name GetGroups(const World& world) const;
    void SetGroups(World& world, Name groups) const;
    Vec2 GetPosition(const World& world) const;
    void SetPosition(World& world, Vec2 position) const;
    float GetRotation(const World& world) const;
    void SetRotation(World& world, float degrees) const;
    Vec2 GetScale(const World& world) const;
    void SetScale(World& world, Vec2 scale) const;
    Vec2 GetWorldPosition(const World& world) const;
    void SetWorldPosition(World& world, Vec2 position) const;
    float GetWorldRotation(const World& world) const;
    void SetWorldRotation(World& world, float degrees) const;
    bool GetEnabled(const World& world) const;
    void SetEnabled(World& world, bool on) const;
    bool GetActive(const World& world) const;
    bool GetUnscaled(const World& world) const;
    void SetUnscaled(World& world, bool on) const;
    NodeId GetParent(const World& world) const;
    void SetParent(World& world, NodeId parent) const;
    int ChildCount(const World& world) const;

    NodeId Find(const World& world, std::string_view path) const;
    NodeId Child(const World& world, int index) const;
    void Reparent(World& world, NodeId parent, bool keepWorldTransform) const;
    void Teleport(World& world, Vec2 position) const;
    Vec2 ToWorld(const World& world, Vec2 point) const;
    Vec2 ToLocal(const World& world, Vec2 point) const;
    bool IsInGroup(const World& world, std::string_view group) const;
    void AddToGroup(World& world, std::string_view group) const;
    void RemoveFromGroup(World& world, std::string_view group) const;
    void Destroy(World& world) const;
};

} // namespace pinion
