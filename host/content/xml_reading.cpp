#include "content/xml_reading.h"

#include "content/format_version.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {

const XmlAttribute& RequireAttribute(const XmlElement& element, std::string_view name) {
    const XmlAttribute* attribute = element.Attribute(name);
    if (attribute == nullptr) FailAt(element.position, "<{}> needs the attribute '{}'", element.name, name);
    return *attribute;
}

bool ReadOrReport(Diagnostics& diagnostics, SourcePosition position, FunctionRef<void()> read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        diagnostics.Error(error.PositionOr(position), error.what());
        return false;
    }
}

void StopIfHopeless(const Diagnostics& diagnostics, SourcePosition position) {
    constexpr int kMostErrors = 200;
    if (diagnostics.ErrorCount() >= kMostErrors) FailAt(position, "too many errors; the rest is not read");
}

bool IsXmlToolAttribute(const XmlAttribute& attribute) {
    const std::string_view prefix = attribute.name.substr(0, attribute.name.find(':'));
    return EqualsIgnoreCase(prefix, "xmlns") ||
           (prefix != attribute.name && (EqualsIgnoreCase(prefix, "xsi") || EqualsIgnoreCase(prefix, "xml")));
}

void CheckAttributes(const XmlElement& element, const std::vector<std::string_view>& known, Diagnostics& diagnostics) {
    for (const XmlAttribute& attribute : element.attributes) {
        if (std::ranges::any_of(known, [&](std::string_view name) { return attribute.Is(name); })) continue;
        if (IsXmlToolAttribute(attribute)) continue;
        diagnostics.Error(attribute.position, fmt::format("<{}> has no attribute '{}'{}", element.name, attribute.name,
                                                          DidYouMean(attribute.name, known)));
    }
}

void CheckNoText(const XmlElement& element, Diagnostics& diagnostics) {
    const std::string_view text = Trim(element.text);
    if (text.empty()) return;
    diagnostics.Error(element.position, fmt::format("<{}> cannot hold text, but has '{:.40}'", element.name,
                                                    text.substr(0, text.find('\n'))));
}

void CheckEmpty(const XmlElement& element, Diagnostics& diagnostics) {
    CheckNoText(element, diagnostics);
    for (const XmlElement& child : element.children) {
        diagnostics.Error(child.position, fmt::format("<{}> cannot be inside <{}>", child.name, element.name));
    }
}

int CheckRoot(const XmlElement& root, std::string_view name, int newest) {
    if (!root.Is(name)) FailAt(root.position, "this file holds a <{}>, where a <{}> is needed", root.name, name);
    const XmlAttribute* attribute = root.Attribute("Version");
    if (attribute == nullptr) return 1;
    const int64_t version = ParseAttribute(*attribute, [](std::string_view text) { return ParseInteger(text, 1); });
    RefuseNewerVersion(version, newest, attribute->position);
    return static_cast<int>(version);
}

} // namespace pinion
