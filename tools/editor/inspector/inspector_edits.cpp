#include "editor/inspector/inspector_edits.h"
#include "editor/model/scene/sprite_commands.h"

#include "content/template_fields.h"
#include "core/parse.h"
#include "view/uniform.h"

namespace pinion::editor {
namespace {

// On each selected node, the component of the same type, script class and ordinal as the primary node's.
std::vector<FieldRef> TargetsOfRow(Editor& editor, const InspectorSection& section, const std::string& field) {
    const SceneTree& tree = editor.Scene()->Tree();
    const SceneNode& primary = tree.At(editor.Selected().Primary());
    if (section.component == kNodeItself && field == "Name") return {{primary.key, kNodeItself, field}};
    const auto alike = [&](const SceneNode& node) {
        std::vector<int> indices;
        for (int i = 0; section.component != kNodeItself && i < std::ssize(node.data->components); i++) {
            const ComponentTemplate& component = node.ComponentAt(i);
            if (component.type == section.type &&
                ScriptClassOf(component) == ScriptClassOf(primary.ComponentAt(section.component)))
                indices.push_back(i);
        }
        return section.component == kNodeItself ? std::vector{kNodeItself} : indices;
    };
    const std::vector<int> own = alike(primary);
    const auto ordinal = static_cast<size_t>(std::ranges::find(own, section.component) - own.begin());
    std::vector<FieldRef> targets;
    for (const NodeKey key : editor.Selected().Keys()) {
        const std::vector<int> indices = alike(tree.At(key));
        if (ordinal < indices.size() && !tree.At(key).mapObject) targets.push_back({key, indices[ordinal], field});
    }
    return targets;
}

// When only one part of a position changes, each node keeps its own other part.
std::string TextForNode(const SceneTree& tree, const FieldRef& target, const InspectorRow& row,
                        const std::string& text) {
    if (target.component != kNodeItself || target.name != "Position" || !row.problem.empty()) return text;
    const Vec2 before = ParseVec2(row.text);
    const Vec2 after = ParseVec2(text);
    const Vec2 own = tree.At(target.node).data->position;
    return FormatVec2({after.x == before.x ? own.x : after.x, after.y == before.y ? own.y : after.y});
}

void PoseUniform(Editor& editor, NodeKey key, const FieldSpec& spec, const std::string& text) {
    World& world = editor.preview.GetWorld();
    const NodeId node = editor.preview.NodeOf(key);
    if (!node) return;
    Uniform& uniform = Uniform::On(world, node, spec.name);
    if (spec.kind == Kind::Color) uniform.Color = ParseColor(text);
    if (spec.kind == Kind::Vec2) uniform.Vector = ParseVec2(text);
    if (spec.kind == Kind::Float || spec.kind == Kind::Int) uniform.Value = ParseFloat(text);
    editor.preview.Touch();
}

// Nothing for `text` resets it.
void WriteUniforms(SceneDocument& scene, const std::vector<FieldRef>& targets, const FieldSpec& spec,
                   std::optional<std::string> text) {
    const std::string field(UniformField(spec.kind));
    if (text && spec.kind == Kind::Bool) text = ParseBool(*text) ? "1" : "0";
    std::vector<NodeKey> lacking;
    std::vector<FieldRef> own;
    std::vector<FieldRef> inherited;
    std::vector<FieldEdit> edits;
    for (const FieldRef& target : targets) {
        const SceneNode& node = scene.Tree().At(target.node);
        const std::optional<int> index = FindUniform(node, spec.name);
        if (!index) {
            lacking.push_back(node.key);
        } else if (text) {
            edits.push_back({{node.key, *index, field}, *text});
        } else {
            (*index < node.InheritedComponents() ? inherited : own).push_back({node.key, *index, field});
        }
    }
    SetFields(scene, edits);
    if (text) AddComponent(scene, lacking, "Uniform", {{"Name", spec.name}, {field, *text}});
    ResetFields(scene, inherited);
    RemoveComponents(scene, own);
}

void ApplyUniformEdit(Editor& editor, const std::vector<FieldRef>& targets, const FieldSpec& spec,
                      const ValueEdit& edit) {
    std::optional<std::string> text;
    if (!edit.reset) text = CheckedText(spec, edit.text);
    if (!edit.finished && text) {
        for (const FieldRef& target : targets) PoseUniform(editor, target.node, spec, *text);
        return;
    }
    editor.Later([&scene = *editor.Scene(), targets, spec, text] {
        scene.Group(fmt::format("Set {}", spec.name), [&] { WriteUniforms(scene, targets, spec, text); });
    });
}

// A plain box that gets its first picture loses the tint and the shape that stood in for one.
void SetFieldsAndPictures(SceneDocument& scene, const std::vector<FieldEdit>& edits) {
    if (edits.empty() || edits.front().field.name != "Texture") return SetFields(scene, edits);
    scene.Group("Set Texture", [&] {
        for (const FieldEdit& edit : edits) {
            const SceneNode& node = scene.Tree().At(edit.field.node);
            const bool first = edit.field.component == ComponentNamed(node, "SpriteRenderer") &&
                               WrittenField(node, "SpriteRenderer", "Texture").empty() &&
                               WrittenField(node, "SpriteRenderer", "Columns").empty() &&
                               WrittenField(node, "SpriteRenderer", "FrameSize").empty();
            const auto picture = first && !edit.text.empty() && scene.Owner().Files().Exists(edit.text)
                                     ? scene.Owner().Assets().TryGet(edit.text, &LoadPicture)
                                     : nullptr;
            picture != nullptr ? ShowTexture(scene, node.key, edit.text, picture->Size()) : SetFields(scene, {edit});
        }
    });
}

} // namespace

std::optional<int> FindUniform(const SceneNode& node, std::string_view name) {
    for (int i = 0; i < std::ssize(node.data->components); i++) {
        const ComponentTemplate& component = node.ComponentAt(i);
        const FieldValue* value = component.type->typeSlot == kTypeSlot<Uniform> ? component.Find("Name") : nullptr;
        if (value != nullptr && value->value.As<std::string_view>() == name) return i;
    }
    return {};
}

std::string_view UniformField(Kind kind) {
    if (kind == Kind::Name) return "Texture";
    return kind == Kind::Color ? "Color" : kind == Kind::Vec2 ? "Vector" : "Value";
}

void ApplyEdit(Editor& editor, const InspectorSection& section, const InspectorRow& row, const ValueEdit& edit) {
    if (!edit.changed && !edit.finished && !edit.reset) return;
    if (edit.finished) editor.preview.Discard();
    editor.Try([&] {
        SceneDocument& scene = *editor.Scene();
        const std::vector<FieldRef> targets = TargetsOfRow(editor, section, row.spec.name);
        if (row.isUniform) return ApplyUniformEdit(editor, targets, row.spec, edit);
        if (edit.reset) return editor.Later([&scene, targets] { ResetFields(scene, targets); });
        const std::string text = CheckedText(row.spec, edit.text);
        std::vector<FieldEdit> edits;
        edits.reserve(targets.size());
        for (const FieldRef& target : targets) edits.push_back({target, TextForNode(scene.Tree(), target, row, text)});
        if (edit.finished) return editor.Later([&scene, edits] { SetFieldsAndPictures(scene, edits); });
        for (const FieldEdit& each : edits) editor.preview.Pose(each);
    });
}

void ApplyItems(Editor& editor, const InspectorSection& section, const InspectorRow& row,
                std::vector<std::string> items) {
    editor.Try([&] {
        for (std::string& item : items) item = CheckedText(row.spec, item);
        editor.Later([&scene = *editor.Scene(), targets = TargetsOfRow(editor, section, row.spec.name), items] {
            SetItems(scene, targets, items);
        });
    });
}

void ResetSection(Editor& editor, const InspectorSection& section) {
    std::vector<FieldRef> fields;
    for (const InspectorRow& row : section.rows) {
        if (row.origin == FieldOrigin::Default || row.isUniform) continue;
        const std::vector<FieldRef> targets = TargetsOfRow(editor, section, row.spec.name);
        fields.insert(fields.end(), targets.begin(), targets.end());
    }
    editor.Later([&scene = *editor.Scene(), fields] { ResetFields(scene, fields); });
}

void RemoveSection(Editor& editor, const InspectorSection& section) {
    SceneDocument& scene = *editor.Scene();
    if (section.type == nullptr) {
        return editor.Later([&scene, key = editor.Selected().Primary(), name = section.title] {
            RemoveUnknownComponent(scene, key, name);
        });
    }
    editor.Later([&scene, targets = TargetsOfRow(editor, section, "")] { RemoveComponents(scene, targets); });
}

} // namespace pinion::editor
