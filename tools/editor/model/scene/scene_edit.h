#pragma once

#include "content/xml_editor.h"
#include "editor/model/scene/field_commands.h"

#include <set>

// What the commands are made of.
namespace pinion::editor {

struct FieldWrite {
    FieldRef field;
    /// One, unless it is a list.
    std::vector<std::string> items;
    bool isList = false;
};

/// One pass of splices over a scene, which keeps its nodes' keys in step.
class SceneEdit {
public:
    explicit SceneEdit(SceneDocument& scene);

    /// The root for null. The node must be written in this file: see WriteOverrides.
    const XmlElement& ElementOf(const SceneNode* node) const;
    /// For a component or a list.
    void Insert(const XmlElement& parent, size_t index, std::string_view text);
    /// Puts a component after the node's others.
    void InsertComponent(const SceneNode& node, std::string_view text);
    /// `text` is one <Node>. It and those under it take the keys of `was` and those under that, or else new ones.
    NodeKey InsertNode(const XmlElement& parent, size_t index, std::string_view text, const XmlElement* was = nullptr);
    void Remove(const XmlElement& element);
    /// Removes the node with the comments that belong to it, and gives the text of both.
    std::string Lift(const SceneNode& node);
    /// With no checks. What holds the fields must be written in this file.
    void Write(const std::vector<FieldWrite>& writes);
    /// The tree and every element are stale afterwards. Says whether there was anything to do.
    bool Commit(std::string_view label);

    const SceneTree& tree;
    /// For attributes.
    XmlEditor xml;

private:
    struct Inserted {
        size_t index;
        std::vector<uint64_t> keys;
    };

    void WriteList(const XmlElement& holder, const FieldWrite& write);
    size_t CountNodesBefore(const XmlElement& node);
    void CollectKeys(const XmlElement& parent, size_t& ordinal, std::vector<uint64_t>& keys) const;
    void SpliceRemovals(const XmlElement& parent);

    SceneDocument& scene_;
    XmlDocument before_;
    /// Where each <Node> starts. Filled when it is first needed.
    std::vector<uint32_t> starts_;
    std::multimap<const XmlElement*, Inserted> inserted_;
    std::map<const XmlElement*, TextRange> removed_;
};

/// `<Name a="b"/>`
std::string EmptyElement(std::string_view name, const NamedValues& attributes);
/// The element's XML with these attributes set, or removed where the value is empty.
std::string WithAttributes(std::string_view xml, const NamedValues& attributes);

/// Makes the file mention these nodes and components, by repeating those that come from a prefab.
void WriteOverrides(SceneDocument& scene, const std::vector<FieldRef>& targets);
/// Takes out the repeats, in these nodes and above them, that no longer override anything.
void PruneOverrides(SceneDocument& scene, const std::vector<FieldRef>& targets);

/// With no checks.
void WriteFields(SceneDocument& scene, std::string_view label, const std::vector<FieldWrite>& writes);

} // namespace pinion::editor
