#include "content/tiled/object_fields.h"

#include "content/tiled/object_reader.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"
#include "geometry/slices.h"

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

bool CanHaveShape(const Description& type, std::string_view shape) {
    return HasAuthoredField(type, "Shape", Kind::Enum) &&
           std::ranges::count(type.FindField("Shape")->type.enumInfo->values, shape) > 0;
}

void FadeSprites(TemplateFields& fields, DraftNode& draft, const TiledObject& object) {
    for (ComponentTemplate& component : draft.node.components) {
        if (component.type->name != "SpriteRenderer") continue;
        const FieldValue* own = component.Find("Tint");
        const Color tint = own != nullptr ? own->value.As<Color>() : Color{};
        fields.Set(component, "Tint", FormatColor(tint * Color{1, 1, 1, object.opacity}), object.source);
    }
    for (DraftNode& child : draft.children) FadeSprites(fields, child, object);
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
    const Description& type = fields_.ComponentType("Collider2D", node.source);
    ComponentTemplate& collider = node.components.emplace_back(ComponentTemplate{&type, {}, {}, node.source});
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
            if (property.isField) {
                ReadOrReport(problems, property.position, [&] { SetEntityField(property, draft.node, nameOfTarget); });
                continue;
            }
            if (property.name.find('.') == std::string::npos || property.name.find('[') != std::string::npos) continue;
            // A class that leaves a file or an object unchosen does not take away the prefab's.
            if (property.isDefault && property.value == (property.isObject ? "0" : "")) continue;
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
    if (object.form == TiledObject::Form::Polygon) MendPolygons(draft.node);
    if (object.opacity < 1) FadeSprites(fields_, draft, object);
}

void ObjectFields::MendPolygons(NodeTemplate& node) {
    for (size_t i = node.components.size(); i-- > 0;) {
        const ComponentTemplate whole = node.components[i];
        const FieldValue* points = whole.Find("Points");
        const FieldValue* shape = whole.Find("Shape");
        const bool isCollider = whole.type->name == "Collider2D" && points != nullptr && shape != nullptr &&
                                !points->points.empty() &&
                                EqualsIgnoreCase(FormatValue(shape->field->type, shape->value), "Polygon");
        if (points == nullptr || (!isCollider && whole.type->name != "Polygon2D") || IsSimpleOutline(points->points))
            continue;
        const std::vector<std::vector<Vec2>> slices = SliceOutline(points->points, kThinnestSlice * metres_);
        auto place = node.components.erase(node.components.begin() + static_cast<ptrdiff_t>(i));
        for (const std::vector<Vec2>& slice : slices) {
            place = node.components.insert(place, whole);
            fields_.Set(*place, "Points", FormatValue({Kind::Points}, slice), whole.position);
        }
        if (slices.empty() && isCollider && BoundsOfPoints(points->points).Size() != Vec2{})
            fields_.Set(*node.components.insert(place, whole), "Shape", "chain", whole.position);
    }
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
        const bool isOval = object.form == Form::Ellipse && object.size.x != object.size.y;
        const bool isRound =
            object.form == Form::Ellipse || (object.form == Form::Capsule && object.size.x == object.size.y);
        if ((isOval || !object.outline.empty()) && component.type->name == "Collider2D") {
            SetPoints(component, unscaled(OutlineOf(object)), true);
        } else if (!object.outline.empty() && object.form != Form::Ellipse &&
                   HasAuthoredField(*component.type, "Skew", Kind::Vec2)) {
            const Vec2 across = object.sides[0] * metres_ * unscale;
            const Vec2 down = object.sides[1] * metres_ * unscale;
            fields_.Set(component, "Size", FormatVec2({across.x, down.y}), object.source);
            fields_.Set(component, "Skew", FormatVec2({down.x, across.y}), object.source);
        } else if (object.form == Form::Capsule && CanHaveShape(*component.type, "Capsule")) {
            fields_.Set(component, "Shape", "capsule", object.source);
        } else if (isRound && CanHaveShape(*component.type, "Circle")) {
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
        const auto valueOf = [&](const std::string& text) {
            if (!property.isObject) return text;
            const Name target = nameOfTarget({property.name, text, true, property.position});
            return target.Empty() ? std::string() : fmt::format("{}{}", toSiblings, target.View());
        };
        if (!property.isList || !component->type->allowsExtras || component->type->FindField(field) != nullptr)
            return fields_.Set(*component, field, valueOf(property.value), property.position);
        Extra list{Name(field), property.items, true, property.position};
        for (std::string& item : list.items) item = valueOf(item);
        return TemplateFields::SetExtra(*component, std::move(list));
    }
    // A class may have members for any use, and only those that name a component are fields.
    if (property.isDefault) return;
    std::vector<std::string_view> known = load_.library.Types().ComponentNames();
    for (const ComponentTemplate& component : node.components) {
        if (!ScriptClassOf(component).empty()) known.push_back(ScriptClassOf(component));
    }
    // On an object that is no prefab, a dot may be the map's own business.
    problems.Report({object.prefab.Empty() ? Severity::Warning : Severity::Error, property.position,
                     fmt::format("there is no component or script '{}'{}", owner, DidYouMean(owner, known))});
}

} // namespace pinion
