#pragma once

#include "content/xml_document.h"
#include "core/function_ref.h"

// Migration alters a copy of a document's elements. Readers take that copy, in which everything still has the
// author's position, and Splice turns its differences into edits of the file's text.
namespace pinion::migration {

/// A new attribute goes last, at its element's position.
void SetValue(XmlElement& element, std::string_view name, std::string_view value);
void RemoveValue(XmlElement& element, std::string_view name);
/// Passes the attribute's value, if there is one, through `rewrite`. An Error gains the attribute's position.
void RewriteValue(XmlElement& element, std::string_view name, FunctionRef<std::string(std::string_view)> rewrite);
XmlElement* FindChild(XmlElement& parent, std::string_view name);
XmlElement& AddChild(XmlElement& parent, std::string_view name, size_t index);
/// Elements and attributes only view their names, so a new one must outlive them.
inline std::string_view LastingName(std::string_view name) { return Name(name).View(); }

/// The document as a file that holds `altered`. Elements can have been added, but not removed or moved.
XmlDocument Splice(const XmlDocument& original, const XmlElement& altered);

} // namespace pinion::migration
