#pragma once

#include "content/xml_document.h"

#include <map>

namespace pinion::migration {

/// An input action that a replaced component's fields call for.
struct WantedAction {
    std::string name;
    bool isAxis = false;
    /// By attribute, such as `Keys`.
    std::map<std::string, std::vector<Name>> bound = {};
    /// Whether a file chose any of them, so that they are not all the step's defaults.
    bool authored = false;
    SourcePosition position = {};

    /// As project.xml spells it.
    std::string Xml() const;
    /// Whether this `<Button>` or `<Axis>` answers to everything that is bound here.
    bool IsServedBy(const XmlElement& action) const;
};

/// The proper spelling of an action's attribute. Throws an Error that lists them.
std::string_view BindingName(bool isAxis, std::string_view name);
/// Reads the keys, buttons or axes of such an attribute. Throws an Error that gives the nearest name.
std::vector<Name> ParseBound(bool isAxis, std::string_view binding, std::string_view list);

/// The child of `parent` with this `Name`, in any letter case.
const XmlElement* FindNamed(const XmlElement& parent, std::string_view name);
/// Looks in every `<Input>` of a project.xml or a pack's manifest.
const XmlElement* FindAction(const XmlDocument& project, std::string_view name);
/// Splices a `<Button>` or an `<Axis>` into project.xml, unless it has an action of that name.
XmlDocument WithAction(const XmlDocument& project, std::string_view xml);

} // namespace pinion::migration
