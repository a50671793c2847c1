#pragma once

#include "reflect/description.h"

namespace pinion {

template <class T> class Describer;
template <class T> const Description& DescriptionOf();

inline constexpr size_t kMaxComponentTypes = 128;

/// The components and services that a world, its files and its scripts know.
class Registry {
public:
    /// Include "reflect/describer.h" to call this. Adding a type again does nothing.
    template <class T> void Add() { Add(DescriptionOf<T>()); }
    /// Also adds the components that it requires.
    void Add(const Description& description);

    /// In any letter case.
    const Description* FindComponent(std::string_view name) const;
    const std::vector<const Description*>& Components() const { return components_; }
    const std::vector<const Description*>& Services() const { return services_; }
    /// Components and services together, in the order of their registration.
    const std::vector<const Description*>& All() const { return all_; }
    std::vector<std::string_view> ComponentNames() const;

private:
    std::vector<const Description*> all_;
    std::vector<const Description*> components_;
    std::vector<const Description*> services_;
};

} // namespace pinion
