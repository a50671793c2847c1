#include "content/migration/inheritance.h"

#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion::migration {
namespace {

Owner OwnerWritten(const XmlElement& component) {
    return {component.Is("Script"),
            std::string(component.Is("Script") ? Trim(component.Value("Class")) : component.name)};
}

std::optional<size_t> TakeFirst(std::vector<bool>& taken, FunctionRef<bool(size_t)> fits) {
    for (size_t i = 0; i < taken.size(); i++) {
        if (taken[i] || !fits(i)) continue;
        taken[i] = true;
        return i;
    }
    return {};
}

SharedShape ShapeOfNode(AssetLoad& load, const XmlElement& node, const SharedShape& fromParent) {
    Inheritance inheritance(load, node, fromParent, {});
    NodeShape shape = inheritance.base;
    shape.name = Trim(node.Value("Name", inheritance.base.name));
    for (const XmlElement& element : node.children) {
        if (!element.Is("Node")) {
            const std::optional<size_t> match = inheritance.MatchPart(element);
            (match ? shape.parts[*match] : shape.parts.emplace_back()) = inheritance.ShapeOf(element, match);
        } else if (const std::optional<size_t> match = inheritance.MatchChild(element)) {
            shape.children[*match] = ShapeOfNode(load, element, shape.children[*match]);
        } else {
            shape.children.push_back(ShapeOfNode(load, element, nullptr));
        }
    }
    return std::make_shared<NodeShape>(std::move(shape));
}

NodeShape ReadPrefabShape(AssetLoad& load) {
    const XmlDocument document = load.ReadXml(load.Path());
    CheckRoot(document.Root(), "Prefab");
    const XmlElement* top = document.Root().Child("Node");
    if (top == nullptr) FailAt(document.Root().position, "a prefab holds exactly one <Node> at its top");
    NodeShape shape = *ShapeOfNode(load, *top, nullptr);
    shape.instanceOf = document.File();
    return shape;
}

} // namespace

SharedShape PrefabShape(AssetLoad& load, std::string_view path, SourcePosition user) {
    try {
        return load.library.Get(path, &ReadPrefabShape);
    } catch (const Error& error) {
        throw Error(error.what(), error.Position().file.Empty() ? user : error.Position());
    }
}

Inheritance::Inheritance(AssetLoad& load, const XmlElement& node, const SharedShape& fromParent, Changes remaining) {
    if (fromParent != nullptr) base = *fromParent;
    if (const XmlAttribute* path = node.Attribute("Prefab")) {
        const SharedShape prefab = PrefabShape(load, path->value, path->position);
        if (prefab->instanceOf != base.instanceOf) base = *prefab;
    }
    for (PartShape& part : base.parts) part.owner = FollowBack(remaining, part.owner);
    partsTaken_.resize(base.parts.size());
    childrenTaken_.resize(base.children.size());
}

std::optional<size_t> Inheritance::MatchPart(const XmlElement& component) {
    const Owner written = OwnerWritten(component);
    return TakeFirst(partsTaken_, [&](size_t i) {
        return written.name.empty() ? base.parts[i].owner.isScript : base.parts[i].owner.Is(written);
    });
}

std::optional<size_t> Inheritance::MatchChild(const XmlElement& child) {
    const std::string_view name = Trim(child.Value("Name"));
    return TakeFirst(childrenTaken_, [&](size_t i) { return !name.empty() && base.children[i]->name == name; });
}

PartShape Inheritance::ShapeOf(const XmlElement& component, std::optional<size_t> match) const {
    PartShape shape = match ? base.parts[*match] : PartShape{OwnerWritten(component)};
    const XmlAttribute* literal = shape.owner.isScript ? nullptr : component.Attribute("Literal");
    if (literal != nullptr) shape.literal = ParseAttribute(*literal, ParseBool);
    return shape;
}

} // namespace pinion::migration
