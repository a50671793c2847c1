#include "editor/model/scene/sprite_commands.h"

#include "core/parse.h"
#include "editor/model/scene/node_placing.h"

namespace pinion::editor {

int ComponentNamed(const SceneNode& node, std::string_view type) {
    for (int i = 0; i < std::ssize(node.data->components); i++) {
        if (node.ComponentAt(i).type->name == type) return i;
    }
    return kNodeItself;
}

std::string WrittenField(const SceneNode& node, std::string_view type, std::string_view field) {
    const int component = ComponentNamed(node, type);
    const FieldValue* value = component != kNodeItself ? node.ComponentAt(component).Find(field) : nullptr;
    return value != nullptr ? FormatValue(value->field->type, value->Get()) : "";
}

void ShowTexture(SceneDocument& scene, NodeKey node, std::string_view texture, Vec2 size, bool sheet) {
    constexpr std::string_view kSprite = "SpriteRenderer";
    if (size.x <= 0 || size.y <= 0) Fail("'{}' cannot be read as a picture", texture);
    const auto written = [&](std::string_view field) { return WrittenField(scene.Tree().At(node), kSprite, field); };
    scene.Group("Set Texture", [&] {
        if (ComponentNamed(scene.Tree().At(node), kSprite) == kNodeItself) AddComponent(scene, {node}, kSprite);
        const int sprite = ComponentNamed(scene.Tree().At(node), kSprite);
        std::vector<FieldEdit> edits = {{{node, sprite, "Texture"}, std::string(texture)}};
        const float height = written("Size").empty() ? 0 : ParseVec2(written("Size")).y;
        if (!written("Size").empty() && written("Tiled") != "true")
            edits.push_back({{node, sprite, "Size"}, FormatVec2(Tidied(Vec2{height * size.x / size.y, height}))});
        if (sheet) edits.push_back({{node, sprite, "FrameSize"}, FormatVec2(size)});

        NamedValues plain = {
            {"Tint", "#ffffff"}, {"Columns", "1"}, {"Rows", "1"}, {"Frame", "0"}, {"RegionSize", "0 0"}};
        if (!sheet) plain.emplace_back("FrameSize", "0 0");
        // A tint on the sheet that is being cut was chosen for it.
        if (sheet && written("Texture") == texture) plain.erase(plain.begin());
        std::vector<FieldRef> fields;
        fields.reserve(plain.size());
        for (const auto& [name, value] : plain) fields.push_back({node, sprite, name});
        ResetFields(scene, fields);
        // What is left comes from a prefab.
        for (const auto& [name, value] : plain) {
            if (!written(name).empty()) edits.push_back({{node, sprite, name}, value});
        }
        SetFields(scene, edits);
    });
}

} // namespace pinion::editor
