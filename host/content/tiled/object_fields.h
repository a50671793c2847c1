#pragma once

#include "content/node_drafts.h"
#include "content/template_fields.h"
#include "content/tiled/tiled_map.h"
#include "core/function_ref.h"

namespace pinion {

/// Turns the shape and the properties of a map's object into the fields of its node.
class ObjectFields {
public:
    /// `metres` is the length of one of the map's pixels.
    ObjectFields(AssetLoad& load, const TiledMap& map, float metres)
        : load_(load), map_(map), metres_(metres), fields_(load) {}

    /// For an object that is no prefab: its tile's shapes, or its own if it or its layer is solid.
    void AddColliders(const TiledObject& object, NodeTemplate& node);
    /// Applies its `Component.Field` properties, and then its size or points to what they left unset.
    /// `nameOfTarget` gives the node's name for a property that points at another object.
    void SetProperties(const TiledObject& object, DraftNode& draft,
                       FunctionRef<Name(const TiledProperty&)> nameOfTarget);

private:
    ComponentTemplate& AddCollider(const TileSurface& surface, NodeTemplate& node);
    void SetPoints(ComponentTemplate& component, std::vector<Vec2> pixels, bool closed);
    /// Cuts up each polygon that crosses itself, and makes a line of one that has no area.
    void MendPolygons(NodeTemplate& node);
    void SetShape(const TiledObject& object, NodeTemplate& node);
    void SetProperty(const TiledObject& object, const TiledProperty& property, DraftNode& draft,
                     FunctionRef<Name(const TiledProperty&)> nameOfTarget, Diagnostics& problems);
    void SetEntityField(const TiledProperty& field, NodeTemplate& node,
                        FunctionRef<Name(const TiledProperty&)> nameOfTarget);
    ComponentTemplate* FindOrAdd(std::string_view name, NodeTemplate& node, SourcePosition position) const;

    AssetLoad& load_;
    const TiledMap& map_;
    float metres_;
    TemplateFields fields_;
};

} // namespace pinion
