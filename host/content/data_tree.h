#pragma once

#include "content/library.h"

namespace pinion {

/// A part of an XML or JSON file. In JSON, an object's members and an array's items are children.
struct DataNode {
    enum class Form : uint8_t { Element, Object, Array, Text, Number, Bool, Null };

    Form form = Form::Element;
    /// An element's or attribute's name, or a member's key. Empty for an item of an array.
    std::string name;
    /// Numbers and bools are here as text too.
    std::string text;
    std::vector<DataNode> attributes;
    std::vector<DataNode> children;
    SourcePosition position;

    /// The attribute, or else the first child, of that name; failing both, one in another letter case. Or null.
    const DataNode* Find(std::string_view key) const;

    /// These throw an Error that says what is wrong and in which file. The Error itself has no position,
    /// so a script's own line is reported with it.
    const DataNode& Get(std::string_view key) const;
    const DataNode& At(int index) const;
    double Number() const;
    int Integer() const;
    bool Bool() const;
    Vec2 Vector() const;

    /// The children's indices, sorted by name, when there are too many to search in turn.
    std::vector<uint32_t> byName;
};

/// The root of a project's JSON file (by its extension) or XML file. Cached, and replaced by Library::Reload.
std::shared_ptr<const DataNode> LoadData(Library& library, std::string_view path);
/// A project's text file, as UTF-8 with `\n` line ends. Cached likewise.
std::shared_ptr<const std::string> LoadText(Library& library, std::string_view path);

} // namespace pinion
