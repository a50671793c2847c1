#include "editor/model/clip/sheet_cut.h"

#include "core/parse.h"
#include "core/text.h"
#include "editor/model/scene/scene_edit.h"
#include "editor/model/scene/sprite_commands.h"

namespace pinion::editor {

std::string FormatCells(const std::vector<int>& cells) {
    std::string text;
    for (size_t first = 0, last = 0; first < cells.size(); first = ++last) {
        const int step = first + 1 < cells.size() ? cells[first + 1] - cells[first] : 0;
        while (std::abs(step) == 1 && last + 1 < cells.size() && cells[last + 1] - cells[last] == step) last++;
        text.append(text.empty() ? "" : " ").append(std::to_string(cells[first]));
        if (last > first) text.append("-").append(std::to_string(cells[last]));
    }
    return text;
}

std::vector<std::string> TracksOfCut(const SheetCut& cut, std::string_view indentStep) {
    if (cut.cells.empty()) Fail("pick some frames first: drag over the sheet");
    const auto start = [&](std::string_view kind, NamedValues attributes) {
        if (!cut.node.empty()) attributes.emplace(attributes.begin(), "Node", cut.node);
        return EmptyElement(kind, attributes);
    };
    const auto property = [&](const char* field, const std::string& value) {
        const std::string tag = start("Property", {{"Field", field}});
        return fmt::format("{}>\n{}{}\n</Property>", tag.substr(0, tag.size() - 2), indentStep,
                           EmptyElement("Key", {{"Time", "0"}, {"Value", value}}));
    };
    return {start("Frames", {{"Cells", FormatCells(cut.cells)}, {"Fps", FormatFloat(cut.fps)}}),
            property("SpriteRenderer.Texture", cut.texture),
            property("SpriteRenderer.FrameSize", FormatVec2(cut.frameSize))};
}

bool IsReplacedByCut(const XmlElement& track, const SheetCut& cut) {
    return track.Value("Node") == cut.node &&
           (track.Is("Frames") ||
            HasWord("spriterenderer.texture spriterenderer.framesize", ToLower(track.Value("Field", "none"))));
}

void CreateClipOfCut(EditedProject& project, std::string_view path, const SheetCut& cut) {
    const XmlDocument empty(fmt::format("<Clip Version=\"1\"{}>\n</Clip>\n", cut.loop ? " Loop=\"true\"" : ""), {});
    XmlEditor editor(empty);
    for (const std::string& track : TracksOfCut(cut, editor.IndentStep())) editor.Insert(empty.Root(), 0, track);
    CreateContentFile(project, path, editor.Apply().Text());
}

Animated FindAnimated(const SceneTree& tree, NodeKey node) {
    const SceneNode& own = tree.At(node);
    const SceneNode* above = &own;
    while (above != nullptr && ComponentNamed(*above, "Animator") == kNodeItself) above = tree.Parent(*above);
    Animated found{above != nullptr ? above->key : node, node};
    for (const SceneNode& under : std::span(tree.nodes).subspan(static_cast<size_t>(tree.IndexOf(own)))) {
        if (!tree.IsWithin(under, own) || ComponentNamed(under, "SpriteRenderer") == kNodeItself) continue;
        found.sprite = under.key;
        break;
    }
    return found;
}

void PlayOnNode(SceneDocument& scene, NodeKey node, const SheetCut& cut, std::string_view field,
                std::string_view path) {
    const Animated animated = FindAnimated(scene.Tree(), node);
    const auto animator = [&] { return ComponentNamed(scene.Tree().At(animated.animator), "Animator"); };
    scene.Group("Animate", [&] {
        ShowTexture(scene, animated.sprite, cut.texture, cut.frameSize, true);
        if (animator() == kNodeItself) AddComponent(scene, {animated.animator}, "Animator");
        // A Clip would play in place of the controller's first state.
        if (field == "Controller") ResetFields(scene, {{animated.animator, animator(), "Clip"}});
        SetFields(scene, {{{animated.animator, animator(), std::string(field)}, std::string(path)}});
    });
}

} // namespace pinion::editor
