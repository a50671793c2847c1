#include "editor/hierarchy/shared_faults.h"

#include "core/function_ref.h"

namespace pinion::editor {
namespace {

void EachNamedFile(const SceneTree& tree, FunctionRef<void(const SceneNode&, std::string_view, SourcePosition)> visit) {
    for (const SceneNode& node : tree.nodes) {
        if (const XmlAttribute* prefab = node.element != nullptr ? node.element->Attribute("Prefab") : nullptr)
            visit(node, prefab->value, prefab->position);
        for (const ComponentTemplate& component : node.data->components) {
            for (const FieldValue& value : component.fields) {
                if (value.field->asset != AssetKind::None)
                    visit(node, value.value.As<std::string_view>(), value.position);
            }
        }
    }
}

} // namespace

void SpreadFileFaults(const SceneTree& tree, std::unordered_map<NodeKey, Diagnostic>& faults,
                      const std::vector<Diagnostic>& problems) {
    std::map<std::pair<int, int>, const Diagnostic*> byPlace;
    for (const Diagnostic& problem : problems) {
        if (problem.position.file == tree.expanded.file && problem.severity == Severity::Error)
            byPlace.try_emplace({problem.position.line, problem.position.column}, &problem);
    }
    if (byPlace.empty()) return;
    std::map<std::string_view, const Diagnostic*> byFile;
    EachNamedFile(tree, [&](const SceneNode& node, std::string_view file, SourcePosition position) {
        const auto problem = byPlace.find({position.line, position.column});
        if (position.file == tree.expanded.file && problem != byPlace.end()) byFile.try_emplace(file, problem->second);
        if (const auto known = byFile.find(file); known != byFile.end()) faults.try_emplace(node.key, *known->second);
    });
}

} // namespace pinion::editor
