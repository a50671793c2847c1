#include "reflect/registry.h"

#include "core/text.h"

namespace pinion {

void Registry::Add(const Description& description) {
    if (std::find(all_.begin(), all_.end(), &description) != all_.end()) return;
    for (const Requirement& requirement : description.requirements) Add(requirement.type());
    if (!description.isService) {
        if (FindComponent(description.name) != nullptr) Fail("two components are named '{}'", description.name);
        if (components_.size() == kMaxComponentTypes) Fail("more than {} component types", kMaxComponentTypes);
    }
    all_.push_back(&description);
    (description.isService ? services_ : components_).push_back(&description);
}

const Description* Registry::FindComponent(std::string_view name) const {
    for (const Description* component : components_) {
        if (EqualsIgnoreCase(component->name, name)) return component;
    }
    return nullptr;
}

std::vector<std::string_view> Registry::ComponentNames() const {
    std::vector<std::string_view> names;
    names.reserve(components_.size());
    for (const Description* component : components_) names.push_back(component->name);
    return names;
}

} // namespace pinion
