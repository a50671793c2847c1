#pragma once

#include "content/library.h"

#include <set>

namespace pinion {

/// Sets the fields of node and component templates from what a scene, a prefab or a map spells out.
/// A later value replaces an earlier one. A wrong name or value is an Error at `position`.
class TemplateFields {
public:
    explicit TemplateFields(AssetLoad& load) : load_(load) {}

    /// Throws an Error that gives the nearest name.
    const Description& ComponentType(std::string_view name, SourcePosition position) const;
    void Set(ComponentTemplate& component, std::string_view name, std::string_view text, SourcePosition position);
    static void Set(NodeTemplate& node, std::string_view name, std::string_view text, SourcePosition position);
    static void SetExtra(ComponentTemplate& component, Extra extra);
    /// Whether a file can set this on a node.
    static bool IsNodeField(std::string_view name);

    /// Reports a missing file, once, and without failing the load: a game plays on without a picture.
    void ExpectFile(const std::string& path, std::string_view user, SourcePosition position);

private:
    FieldValue Parse(const Field& field, std::string_view text, SourcePosition position);

    AssetLoad& load_;
    std::set<std::string> missing_;
};

/// The `Class` of a Script, by which overrides find it. Empty for other components.
std::string_view ScriptClassOf(const ComponentTemplate& component);

/// The NodeTemplate::key of the child that is the `ordinal`th of that name.
uint64_t ChildKey(uint64_t parentKey, Name name, uint64_t ordinal);

} // namespace pinion
