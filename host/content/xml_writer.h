#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pinion {

/// Text that reads back the same from an attribute in these quotes, or from inside an element.
/// Throws an Error for a NUL or for bytes that are not UTF-8, which no XML file can hold.
std::string EscapeXml(std::string_view text, char quote = '"');
/// Whether every XML reader would give it back: it is UTF-8, with no control characters but tabs and line ends.
bool FitsInXml(std::string_view text);
/// Throws an Error unless an element or an attribute can have this name.
void CheckXmlName(std::string_view name);

/// Writes indented UTF-8 XML: `writer.Open("Save").Attribute("Version", "1").Close().Result()`.
class XmlWriter {
public:
    XmlWriter& Open(std::string_view name);
    /// Only straight after Open or another Attribute.
    XmlWriter& Attribute(std::string_view name, std::string_view value);
    /// For an element with no children.
    XmlWriter& Text(std::string_view text);
    XmlWriter& Close();

    /// Complete once every element is closed.
    const std::string& Result() const { return output_; }

private:
    enum class Place { BetweenElements, InStartTag, AfterText };

    std::string output_;
    std::vector<std::string> open_;
    Place place_ = Place::BetweenElements;
};

} // namespace pinion
