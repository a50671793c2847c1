#include "editor/inspector/inspector_sections.h"

#include "core/parse.h"
#include "core/text.h"
#include "editor/inspector/inspector_edits.h"
#include "editor/inspector/shader_uniforms.h"
#include "editor/inspector/signal_rows.h"
#include "editor/model/files/asset_types.h"
#include "editor/model/inspection/inspection.h"

namespace pinion::editor {
namespace {

bool ServesAs(const Folder& files, const std::string& path, AssetKind kind) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    if (kind == AssetKind::Font) return HasWord("ttf otf ttc", extension);
    if (kind == AssetKind::Shader) return HasWord("frag vert glsl fs vs shader", extension);
    if (kind == AssetKind::Controller && HasWord("ase aseprite json", extension)) return true;
    const AssetType type = TypeOfAsset(files, path);
    switch (kind) {
    case AssetKind::Prefab: return type == AssetType::Prefab;
    case AssetKind::Scene: return type == AssetType::Scene;
    case AssetKind::Texture: return type == AssetType::Texture;
    case AssetKind::Sound: return type == AssetType::Sound;
    case AssetKind::Map: return type == AssetType::Map || type == AssetType::Tileset;
    case AssetKind::Controller: return type == AssetType::Controller;
    default: return type == AssetType::Clip || (type == AssetType::Other && extension == "xml" && path != kProjectFile);
    }
}

std::vector<std::string> PathsOfNodes(const Editor& editor, NodeKey from) {
    constexpr size_t kMostOffered = 2000;
    const SceneTree& tree = editor.Scene()->Tree();
    std::vector<std::string> paths;
    for (const SceneNode& node : std::span(tree.nodes).first(std::min(tree.nodes.size(), kMostOffered))) {
        try {
            if (!node.data->name.Empty()) paths.push_back(tree.PathBetween(tree.Find(from), node));
        } catch (const Error&) {
            // No path leads to it.
        }
    }
    return paths;
}

std::string CommentAt(const Editor& editor, SourcePosition position) {
    try {
        return script::CommentAtLine(editor.project.Files().ReadText(position.file.View()), position.line);
    } catch (const Error&) {
        return {};
    }
}

FieldSpec SpecOfView(Editor& editor, NodeKey node, const FieldView& view) {
    FieldSpec spec = view.field != nullptr ? SpecOf(*view.field) : FieldSpec{.name = view.name, .kind = Kind::Name};
    if (const script::ExportInfo* info = view.exported) {
        const std::string comment = CommentAt(editor, info->position);
        spec = {view.name,  fmt::format("{}{}({})", comment, comment.empty() ? "" : " ", info->typeName),
                info->kind, info->choices,
                info->min,  info->max};
    }
    if (spec.kind == Kind::Node) spec.suggest = [&editor, node] { return PathsOfNodes(editor, node); };
    if (spec.asset == AssetKind::None) return spec;
    spec.suggest = [&files = editor.project.Files(), kind = spec.asset] { return FilesOfKind(files, kind); };
    return spec;
}

FieldOrigin OriginOfView(const SceneNode& node, const ComponentView& component, const FieldView& field) {
    if (field.origin != Origin::Here) return FieldOrigin::Default;
    const bool overrides = component.index == kNodeItself ? node.base != nullptr : component.inherited;
    return overrides ? FieldOrigin::Override : FieldOrigin::Set;
}

void DescribeScript(Editor& editor, InspectorSection& section) {
    InspectorRow& row = section.rows.front();
    row.spec.readOnly = row.spec.readOnly || section.inherited;
    row.origin = FieldOrigin::Default;
    row.spec.suggest = [&project = editor.project] {
        std::vector<std::string> names;
        names.reserve(project.ScriptClasses().size());
        for (const script::ScriptClassInfo& type : project.ScriptClasses()) names.push_back(type.name);
        return names;
    };
    if (!row.text.empty()) section.title = fmt::format("{} (Script)", row.text);
    const script::ScriptClassInfo* type = editor.project.FindScriptClass(row.text);
    if (type == nullptr) return;
    section.source = type->position;
    if (const std::string comment = CommentAt(editor, type->position); !comment.empty()) section.doc = comment;
}

// The Uniform components that get a row here lose their own sections.
void AddUniformRows(Editor& editor, const SceneNode& node, const std::string& shader, InspectorSection& section,
                    std::vector<int>& shownAsRows) {
    std::string source;
    try {
        source = editor.project.Files().ReadText(shader);
    } catch (const Error&) {
        return;
    }
    for (const DeclaredUniform& uniform : ListUniforms(source)) {
        InspectorRow row{.spec = uniform.spec, .text = uniform.initial, .isUniform = true};
        if (const std::optional<int> index = FindUniform(node, uniform.spec.name)) {
            const Field& field = *node.ComponentAt(*index).type->FindField(UniformField(uniform.spec.kind));
            const FieldValue* value = node.ComponentAt(*index).Find(field.name);
            row.text = FormatValue(
                field.type,
                value != nullptr
                    ? value->Get()
                    : LoadValue(field.type.kind, static_cast<const char*>(field.owner->defaults) + field.offset));
            const XmlElement* element = node.ElementOf(*index);
            if (*index >= node.InheritedComponents())
                row.origin = FieldOrigin::Set;
            else if (element != nullptr && element->Attribute(field.name) != nullptr)
                row.origin = FieldOrigin::Override;
            shownAsRows.push_back(*index);
        }
        section.rows.push_back(std::move(row));
    }
}

} // namespace

std::vector<std::string> FilesOfKind(const Folder& files, AssetKind kind) {
    std::vector<std::string> paths = files.List();
    std::erase_if(paths, [&](const std::string& path) { return !ServesAs(files, path, kind); });
    return paths;
}

std::vector<InspectorSection> ListSections(Editor& editor, NodeKey key) {
    const SceneNode& node = editor.Scene()->Tree().At(key);
    std::vector<InspectorSection> sections;
    std::vector<int> shownAsRows;
    const std::vector<NodeSignal> signals = ListSignals(*editor.Scene(), node);
    for (const ComponentView& view : Inspect(*editor.Scene(), key)) {
        InspectorSection section{view.name, view.type != nullptr ? std::string(view.type->doc) : "", view.type,
                                 view.index, view.inherited};
        std::string shader;
        for (const FieldView& field : view.fields) {
            InspectorRow row{SpecOfView(editor, key, field),
                             OriginOfView(node, view, field),
                             field.text,
                             field.isList,
                             field.items,
                             field.problem};
            const bool isName = view.index == kNodeItself && field.name == "Name";
            row.spec.readOnly = node.mapObject || view.type == nullptr || (isName && node.inherited);
            if (isName || view.type == nullptr) row.origin = FieldOrigin::Default;
            if (row.spec.asset == AssetKind::Shader) shader = field.text;
            section.rows.push_back(std::move(row));
        }
        if (view.type != nullptr && view.name == "Script") DescribeScript(editor, section);
        DescribeConnection(editor, key, section);
        for (const NodeSignal& signal : signals) {
            if (signal.component == view.index) section.signals.push_back(signal);
        }
        if (!shader.empty()) AddUniformRows(editor, node, shader, section, shownAsRows);
        sections.push_back(std::move(section));
    }
    std::erase_if(sections,
                  [&](const InspectorSection& each) { return std::ranges::count(shownAsRows, each.component) > 0; });
    return sections;
}

} // namespace pinion::editor
