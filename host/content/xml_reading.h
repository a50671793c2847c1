#pragma once

#include "content/xml_document.h"
#include "core/function_ref.h"

// What the readers of all our XML formats share.
namespace pinion {

/// The newest `Version` of project, scene and prefab files.
inline constexpr int kFormatVersion = 1;

/// Gives `parse(attribute.value)`. An Error that it throws gains the attribute's name and position.
template <class Parse> auto ParseAttribute(const XmlAttribute& attribute, Parse parse) {
    try {
        return parse(attribute.value);
    } catch (const Error& error) {
        FailAt(attribute.position, "{}: {}", attribute.name, error.what());
    }
}

/// Throws an Error at the element when it lacks the attribute.
const XmlAttribute& RequireAttribute(const XmlElement& element, std::string_view name);

/// Reports an Error that `read` throws, at `position` unless it has its own, so that reading can go on.
bool ReadOrReport(Diagnostics& diagnostics, SourcePosition position, FunctionRef<void()> read);

/// Throws once so many errors are listed that looking for more helps nobody.
void StopIfHopeless(const Diagnostics& diagnostics, SourcePosition position);

/// Whether the attribute is meant for XML tools, as `xmlns:xsi` and `xsi:noNamespaceSchemaLocation` are.
bool IsXmlToolAttribute(const XmlAttribute& attribute);
/// Reports every other attribute, with the nearest known name.
void CheckAttributes(const XmlElement& element, const std::vector<std::string_view>& known, Diagnostics& diagnostics);
/// Reports text inside an element that has no use for any.
void CheckNoText(const XmlElement& element, Diagnostics& diagnostics);
/// Reports text and elements inside an element that has only attributes.
void CheckEmpty(const XmlElement& element, Diagnostics& diagnostics);

/// Throws unless the root has this name and a `Version` from 1 to `newest`. Gives the version; none means 1.
int CheckRoot(const XmlElement& root, std::string_view name, int newest = kFormatVersion);

} // namespace pinion
