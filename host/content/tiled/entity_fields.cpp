// How the fields of an LDtk entity reach its node. Their names cannot have dots, and often mean nothing to a script.
#include "content/tiled/object_fields.h"
#include "core/parse.h"
#include "core/text.h"

#include <fmt/ranges.h>

namespace pinion {

void ObjectFields::SetEntityField(const TiledProperty& field, NodeTemplate& node,
                                  FunctionRef<Name(const TiledProperty&)> nameOfTarget) {
    Extra extra{Name(field.name), {}, field.isList, field.position, true};
    const std::span<const std::string> items = field.isList ? std::span(field.items) : std::span(&field.value, 1);
    for (size_t i = 0; i < items.size(); i++) {
        if (!field.isObject) {
            extra.items.push_back(field.points.empty() ? items[i] : FormatVec2(field.points[i] * metres_));
        } else if (map_.FindObject(static_cast<uint64_t>(ParseInteger(items[i], 0, INT64_MAX))) != nullptr) {
            extra.items.push_back(
                fmt::format("../{}", nameOfTarget({field.name, items[i], true, field.position}).View()));
        }
    }
    // It points into a level that is not shown.
    if (extra.items.empty() && !extra.isList) return;

    const std::string_view owner = std::string_view(field.name).substr(0, field.name.find('_'));
    const std::string_view member = std::string_view(field.name).substr(std::min(owner.size() + 1, field.name.size()));
    const auto text = [&] { return fmt::format("{}", fmt::join(extra.items, ", ")); };
    if (owner == "Node" && TemplateFields::IsNodeField(member)) {
        // The reader has taken the name.
        if (!EqualsIgnoreCase(member, "Name")) TemplateFields::Set(node, member, text(), field.position);
        return;
    }
    const Description* type = load_.library.Types().FindComponent(owner);
    if (type != nullptr && type->FindField(member) != nullptr &&
        (type->name == owner || std::ranges::count(node.components, type, &ComponentTemplate::type) > 0) &&
        type->FindField(member)->access == Access::Authored) {
        fields_.Set(*FindOrAdd(type->name, node, field.position), member, text(), field.position);
    }
    std::string joined = field.name;
    std::erase(joined, '_');
    for (ComponentTemplate& component : node.components) {
        if (ScriptClassOf(component).empty()) continue;
        for (const std::string_view name : {std::string_view(field.name), std::string_view(joined)}) {
            extra.name = Name(name);
            TemplateFields::SetExtra(component, extra);
        }
    }
}

} // namespace pinion
