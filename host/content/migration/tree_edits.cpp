#include "content/migration/tree_edits.h"

#include "content/xml_editor.h"
#include "content/xml_reading.h"
#include "content/xml_writer.h"

#include <algorithm>

namespace pinion::migration {
namespace {

bool WasAdded(TextRange range) { return range.end == 0; }

void WriteAdded(XmlWriter& writer, const XmlElement& element) {
    writer.Open(element.name);
    for (const XmlAttribute& attribute : element.attributes) writer.Attribute(attribute.name, attribute.value);
    for (const XmlElement& child : element.children) WriteAdded(writer, child);
    writer.Close();
}

void SpliceAttributes(XmlEditor& editor, const XmlElement& before, const XmlElement& after) {
    for (const XmlAttribute& old : before.attributes) {
        const auto kept = std::ranges::find_if(
            after.attributes, [&](const XmlAttribute& each) { return each.range.begin == old.range.begin; });
        if (kept == after.attributes.end()) {
            editor.RemoveAttribute(before, old.name);
            continue;
        }
        if (kept->name != old.name) editor.RenameAttribute(old, kept->name);
        editor.SetAttribute(before, old.name, kept->value);
    }
    bool leading = true;
    for (const XmlAttribute& attribute : after.attributes) {
        leading = leading && WasAdded(attribute.range);
        if (WasAdded(attribute.range)) editor.AddAttribute(before, attribute.name, attribute.value, leading);
    }
}

void SpliceElement(XmlEditor& editor, const XmlElement& before, const XmlElement& after) {
    if (before.name != after.name) editor.Rename(before, after.name);
    SpliceAttributes(editor, before, after);
    size_t next = 0;
    for (const XmlElement& child : after.children) {
        if (WasAdded(child.range)) {
            XmlWriter writer;
            WriteAdded(writer, child);
            editor.Insert(before, next, writer.Result());
        } else {
            SpliceElement(editor, before.children[next++], child);
        }
    }
}

} // namespace

void SetValue(XmlElement& element, std::string_view name, std::string_view value) {
    if (element.Attribute(name) == nullptr)
        element.attributes.push_back({LastingName(name), {}, element.position, {}, {}});
    RewriteValue(element, name, [&](std::string_view) { return std::string(value); });
}

void RemoveValue(XmlElement& element, std::string_view name) {
    std::erase_if(element.attributes, [&](const XmlAttribute& attribute) { return attribute.Is(name); });
}

void RewriteValue(XmlElement& element, std::string_view name, FunctionRef<std::string(std::string_view)> rewrite) {
    for (XmlAttribute& attribute : element.attributes) {
        if (attribute.Is(name)) attribute.value = ParseAttribute(attribute, rewrite);
    }
}

XmlElement* FindChild(XmlElement& parent, std::string_view name) {
    const auto found = std::ranges::find_if(parent.children, [&](const XmlElement& child) { return child.Is(name); });
    return found == parent.children.end() ? nullptr : &*found;
}

XmlElement& AddChild(XmlElement& parent, std::string_view name, size_t index) {
    XmlElement& child = *parent.children.emplace(parent.children.begin() + static_cast<ptrdiff_t>(index));
    child.name = LastingName(name);
    child.position = parent.position;
    return child;
}

XmlDocument Splice(const XmlDocument& original, const XmlElement& altered) {
    XmlEditor editor(original);
    SpliceElement(editor, original.Root(), altered);
    return editor.Apply();
}

} // namespace pinion::migration
