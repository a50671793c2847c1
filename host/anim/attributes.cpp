#include "anim/attributes.h"

#include "core/parse.h"
#include "core/text.h"

namespace pinion {

void KeyCount::Add(size_t keys, SourcePosition position) {
    constexpr size_t kMaxKeys = 1'000'000;
    count_ += keys;
    if (count_ > kMaxKeys) FailAt(position, "more keys and frames in one file than the limit of {}", kMaxKeys);
}

void KeyCount::Add(std::span<const PropertyTrack> tracks, SourcePosition position) {
    for (const PropertyTrack& track : tracks) Add(track.keys.size(), position);
}

double ReadNumber(const XmlElement& element, std::string_view name, double fallback, double min, double max) {
    const XmlAttribute* attribute = element.Attribute(name);
    if (attribute == nullptr) return fallback;
    const double number = ParseAttribute(*attribute, ParseDouble);
    if (number >= min && number <= max) return number;
    FailAt(attribute->position, "{} must be from {} to {}, not {}", name, min, max, number);
}

Ticks ReadTime(const XmlElement& element, std::string_view name) {
    return TicksIn(ReadNumber(element, name, 0, 0, kLongestClipSeconds));
}

bool ReadFlag(const XmlElement& element, std::string_view name, bool fallback) {
    const XmlAttribute* attribute = element.Attribute(name);
    return attribute != nullptr ? ParseAttribute(*attribute, ParseBool) : fallback;
}

TrackTarget ReadTarget(const XmlElement& element) {
    const std::string_view path = Trim(element.Value("Node"));
    return {Name(path == "." ? "" : path), ReadFlag(element, "Optional"), element.position};
}

ClipValue ReadClipValue(const XmlAttribute& attribute, Type type) {
    // Text is viewed, and a Name outlives the document.
    ClipValue read{{}, Name(type.kind == Kind::Node ? Trim(attribute.value) : attribute.value)};
    if (type.kind == Kind::Points) {
        read.points = ParseAttribute(attribute, ParsePoints);
    } else if (type.kind != Kind::Node && type.kind != Kind::Void) {
        read.value = ParseAttribute(attribute, [&](std::string_view) { return ParseValue(type, read.text.View()); });
    }
    return read;
}

void RefuseChild(const XmlElement& parent, const XmlElement& child, const std::vector<std::string_view>& known) {
    FailAt(child.position, "<{}> cannot be inside <{}>{}", child.name, parent.name, DidYouMean(child.name, known));
}

} // namespace pinion
