#pragma once

#include "reflect/description.h"

#include <memory>

namespace pinion {

/// A field that a file set. The value has been validated.
struct FieldValue {
    const Field* field = nullptr;
    /// Text must be the view of a Name. For a node field it is the path, from the node that holds the component.
    Value value;
    std::vector<Vec2> points;
    SourcePosition position;

    Value Get() const { return field->type.kind == Kind::Points ? Value(points) : value; }
};

/// An attribute, or a child element holding `<Item>`s, that an open component interprets for itself.
struct Extra {
    Name name;
    /// An attribute has exactly one.
    std::vector<std::string> items;
    bool isList = false;
    SourcePosition position;
    /// The component need not have a use for it.
    bool optional = false;
};

struct ComponentTemplate {
    const Description* type = nullptr;
    /// At most one for each field.
    std::vector<FieldValue> fields;
    std::vector<Extra> extras;
    SourcePosition position;

    const FieldValue* Find(std::string_view fieldName) const;
};

struct NodeTemplate {
    /// An earlier index in the same prefab, or -1.
    int parent = -1;
    Name name;
    Name tag;
    Name groups;
    Vec2 position;
    float rotation = 0;
    Vec2 scale{1, 1};
    bool enabled = true;
    bool unscaled = false;
    /// Stands for its path and its ordinal among siblings of that name, so it survives edits elsewhere in the file.
    uint64_t key = 0;
    SourcePosition source;
    std::vector<ComponentTemplate> components;
};

/// A scene or a prefab as plain data, with nested prefabs and overrides already applied.
struct Prefab {
    Name file;
    /// In document order.
    std::vector<NodeTemplate> nodes;
};

/// Where a world finds the prefabs that it is asked to spawn.
class PrefabSource {
public:
    virtual ~PrefabSource() = default;
    /// Throws an Error when the file is missing or broken. Does not allocate for a path that it has seen.
    virtual std::shared_ptr<const Prefab> GetPrefab(std::string_view path) = 0;
};

} // namespace pinion
