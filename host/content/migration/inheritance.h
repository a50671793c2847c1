#pragma once

#include "content/migration/steps.h"

// An element in a prefab's instance may only override part of a component, so a step must know what is inherited.
// The prefab may have had more steps than its user, or fewer. So it is always read fully migrated, and its names
// are then followed back to the step in hand.
namespace pinion::migration {

struct NodeShape;
using SharedShape = std::shared_ptr<const NodeShape>;

struct PartShape {
    Owner owner;
    /// As the file that introduces it has it.
    Owner written;
    /// A widget whose text holds no bindings.
    bool literal = false;
};

/// A node's components and children, without their values.
struct NodeShape {
    std::string name;
    Name instanceOf;
    std::vector<PartShape> parts;
    std::vector<SharedShape> children;
};

/// The top node of a prefab. Throws an Error, at `user` when the file is missing.
SharedShape PrefabShape(AssetLoad& load, std::string_view path, SourcePosition user);

/// Pairs the elements inside a `<Node>` with what they override, by the scene reader's rules.
class Inheritance {
public:
    /// `fromParent` is the inherited child that the node repeats, or null. Names are those before `remaining`.
    Inheritance(AssetLoad& load, const XmlElement& node, const SharedShape& fromParent, Changes remaining);

    /// For each element in turn: its index in `base.parts` or `base.children`, unless it is new.
    /// A part that both files already call by a later name takes that name in `base`.
    std::optional<size_t> MatchPart(const XmlElement& component);
    std::optional<size_t> MatchChild(const XmlElement& child);
    /// What the element is, given its match.
    PartShape ShapeOf(const XmlElement& component, std::optional<size_t> match) const;

    NodeShape base;

private:
    Changes remaining_;
    std::vector<bool> partsTaken_;
    std::vector<bool> childrenTaken_;
};

} // namespace pinion::migration
