#pragma once

#include "reflect/registry.h"

namespace pinion::api {

/// The `fallback` of an attribute that must be given.
inline constexpr std::string_view kRequired = "required";

struct FormatAttribute {
    std::string_view name;
    Type type;
    /// Its value when it is left out, as a file spells it. Empty when that is no fixed value.
    std::string fallback;
    std::string_view doc;
    /// A described field, which knows its bounds.
    const Field* field = nullptr;
};

struct FormatElement {
    /// Its name, after its parent's and a dot where names repeat: `Input.Button`.
    std::string_view id;
    std::string_view doc;
    std::vector<FormatAttribute> attributes;
    /// Ids. They may come in any order and number.
    std::vector<std::string_view> children;
    /// It also takes attributes and children that only a script declares.
    bool open = false;

    std::string_view Name() const { return id.substr(id.find('.') + 1); }
};

/// Elements that belong together. Those with a `Version` can be a file's root.
struct FileFormat {
    std::string_view title;
    std::vector<FormatElement> elements;
};

inline constexpr std::string_view kComponentsTitle = "Components";

/// Every XML format that authors write.
std::vector<FileFormat> ListFileFormats(const Registry& registry);
/// An authored field of a component, as an attribute.
FormatAttribute AttributeOf(const Field& field);

} // namespace pinion::api
