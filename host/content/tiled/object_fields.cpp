#include "content/tiled/object_fields.h"

#include "content/tiled/object_reader.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

bool HasAuthoredField(const Description& type, std::string_view name, Kind kind) {
    const Field* field = type.FindField(name);
    return field != nullptr && field->access == Access::Authored && field->type.kind == kind;
}

// A script's exports are not known here, so it takes a size only if the prefab gives it one.
bool TakesSize(const ComponentTemplate& component) {
    return HasAuthoredField(*component.type, "Size", Kind::Vec2) ||
           std::ranges::any_of(component.extras,
                               [](const Extra& each) { return EqualsIgnoreCase(each.name.View(), "Size"); });
}

// Likewise for a path. Tiled starts one on the object's origin, which is where the node already stands.
bool GivePathToScripts(NodeTemplate& node, const TiledObject& object, float metres) {
    bool taken = false;
    for (ComponentTemplate& component : node.components) {
        for (Extra& extra : component.extras) {
            if (!extra.isList || !EqualsIgnoreCase(extra.name.View(), "Points")) continue;
            taken = true;
            extra.position = object.source;
            extra.items.clear();
            for (size_t i = object.points.front() == Vec2{} ? 1 : 0; i < object.points.size(); i++) {
                extra.items.push_back(FormatVec2(object.points[i] * metres));
            }
        }
    }
    return taken;
}

bool CanBeCircle(const Description& type) {
    return HasAuthoredField(type, "Shape", Kind::Enum) &&
           std::ranges::count(type.FindField("Shape")->type.enumInfo->values, "Circle") > 0;
}

DraftNode& DraftChild(DraftNode& parent, std::string_view name) {
    std::vector<std::string_view> known;
    for (DraftNode& child : parent.children) {
        if (child.node.name == name) return child;
        known.push_back(child.node.name.View());
    }
    Fail("'{}' has no child '{}'{}", parent.node.name.View(), name, DidYouMean(name, known));
}

} // namespace

ComponentTemplate& ObjectFields::AddCollider(const TileSurface& surface, NodeTemplate& node) {
    ComponentTemplate& collider = node.components.emplace_back();
    collider.type = &fields_.ComponentType("Collider2D", node.source);
    collider.position = node.source;
    const auto set = [&](std::string_view field, const auto& value) {
        if (value) fields_.Set(collider, field, fmt::format("{}", *value), node.source);
    };
    set("OneWay", surface.oneWay);
    set("Friction", surface.friction);
    set("Restitution", surface.restitution);
    set("Layer", surface.layer);
    set("Mask", surface.mask);
    return collider;
}

void ObjectFields::SetPoints(ComponentTemplate& component, std::vector<Vec2> pixels, bool closed) {
    for (Vec2& point : pixels) point *= metres_;
    fields_.Set(component, "Points", FormatValue({Kind::Points}, pixels), component.position);
    if (component.type->name == "Collider2D") {
        fields_.Set(component, "Shape", closed ? "polygon" : "chain", component.position);
    }
}

void ObjectFields::AddColliders(const TiledObject& object, NodeTemplate& node) {
    const TileSurface surface = object.surface.Over(map_.layers[object.layer].surface);
    const TiledTile* tile = map_.TileOf(object.gid);
    if (tile != nullptr && !tile->shapes.empty() && surface.solid != false) {
        const Transform picture = tile->Fitted(object.size);
        for (const TileShape& shape : tile->shapes) {
            std::vector<Vec2> corners = shape.corners;
            for (Vec2& corner : corners) corner = picture.Point(corner);
            SetPoints(AddCollider(shape.surface.Over(surface), node), corners, corners.size() > 2);
        }
    } else if (surface.IsSolid() && !OutlineOf(object).empty()) {
        AddCollider(surface, node);
    }
}

void ObjectFields::SetProperties(const TiledObject& object, DraftNode& draft,
                                 FunctionRef<Name(const TiledProperty&)> nameOfTarget) {
    const auto setAll = [&](Diagnostics& problems) {
        for (const TiledProperty& property : object.properties.all) {
            if (property.name.find('.') == std::string::npos) continue;
            ReadOrReport(problems, property.position,
                         [&] { SetProperty(object, property, draft, nameOfTarget, problems); });
        }
    };
    // The first pass adds the components that the shape is for, and the second lets properties overrule it. Only that
    // one reports: Tiled sorts properties by name, so `Guard.Speed` comes before the `Script.Class` that adds Guard.
    Diagnostics premature;
    setAll(premature);
    SetShape(object, draft.node);
    setAll(load_.diagnostics);
}

void ObjectFields::SetShape(const TiledObject& object, NodeTemplate& node) {
    using Form = TiledObject::Form;
    const bool isPlain = object.prefab.Empty();
    // A prefab that stands in for a tile keeps its own size.
    const bool hasSize = object.size.x > 0 && object.size.y > 0 && (object.form != Form::Tile || isPlain);
    // It covers what the object does, whatever scale the prefab has.
    const auto inverse = [](float scale) { return scale == 0 ? 1 : 1 / std::abs(scale); };
    const Vec2 unscale{inverse(node.scale.x), inverse(node.scale.y)};
    const auto unscaled = [&](std::vector<Vec2> points) {
        for (Vec2& point : points) point = point * unscale;
        return points;
    };
    // A line that a script follows is not also the shape of what moves along it.
    if (!object.points.empty() && GivePathToScripts(node, object, metres_)) return;
    std::vector<const Description*> done;
    for (ComponentTemplate& component : node.components) {
        if (std::ranges::count(done, component.type) > 0) continue;
        done.push_back(component.type);
        if (!object.points.empty() && HasAuthoredField(*component.type, "Points", Kind::Points)) {
            component.position = object.source;
            SetPoints(component, unscaled(object.points), object.form == Form::Polygon);
        }
        if (!hasSize || !TakesSize(component)) continue;
        fields_.Set(component, "Size", FormatVec2(object.size * metres_ * unscale), object.source);
        if (object.form != Form::Ellipse) continue;
        if (object.size.x != object.size.y && component.type->name == "Collider2D") {
            SetPoints(component, unscaled(OutlineOf(object)), true);
        } else if (CanBeCircle(*component.type)) {
            fields_.Set(component, "Shape", "circle", object.source);
        }
    }
}

// A script is named by its class; `Script` names the first.
ComponentTemplate* ObjectFields::FindOrAdd(std::string_view name, NodeTemplate& node, SourcePosition position) const {
    for (ComponentTemplate& component : node.components) {
        const std::string_view scriptClass = ScriptClassOf(component);
        if (!scriptClass.empty() && EqualsIgnoreCase(scriptClass, name)) return &component;
    }
    const Description* type = load_.library.Types().FindComponent(name);
    if (type == nullptr) return nullptr;
    const auto found = std::ranges::find(node.components, type, &ComponentTemplate::type);
    if (found != node.components.end()) return &*found;
    return &node.components.emplace_back(ComponentTemplate{type, {}, {}, position});
}

void ObjectFields::SetProperty(const TiledObject& object, const TiledProperty& property, DraftNode& draft,
                               FunctionRef<Name(const TiledProperty&)> nameOfTarget, Diagnostics& problems) {
    std::string_view owner = std::string_view(property.name).substr(0, property.name.rfind('.'));
    const std::string_view field = std::string_view(property.name).substr(owner.size() + 1);
    DraftNode* holder = &draft;
    std::string toSiblings = "../";
    for (size_t slash = owner.find('/'); slash != std::string_view::npos; slash = owner.find('/')) {
        holder = &DraftChild(*holder, owner.substr(0, slash));
        owner.remove_prefix(slash + 1);
        toSiblings += "../";
    }
    NodeTemplate& node = holder->node;
    if (EqualsIgnoreCase(owner, "Node")) return TemplateFields::Set(node, field, property.value, property.position);
    if (ComponentTemplate* component = FindOrAdd(owner, node, property.position)) {
        if (!property.isObject) return fields_.Set(*component, field, property.value, property.position);
        const Name target = nameOfTarget(property);
        return fields_.Set(*component, field, target.Empty() ? "" : toSiblings.append(target.View()),
                           property.position);
    }
    std::vector<std::string_view> known = load_.library.Types().ComponentNames();
    for (const ComponentTemplate& component : node.components) {
        if (!ScriptClassOf(component).empty()) known.push_back(ScriptClassOf(component));
    }
    // On an object that is no prefab, a dot may be the map's own business.
    problems.Report({object.prefab.Empty() ? Severity::Warning : Severity::Error, property.position,
                     fmt::format("there is no component or script '{}'{}", owner, DidYouMean(owner, known))});
}

} // namespace pinion
