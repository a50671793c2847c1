#pragma once

#include "editor/model/scene/scene_document.h"

namespace pinion::editor {

/// Frames that were picked from a sheet.
struct SheetCut {
    std::string texture;
    /// In pixels.
    Vec2 frameSize;
    std::vector<int> cells = {};
    float fps = 10;
    bool loop = true;
    /// The path from the Animator's node to the sprite's.
    std::string node = {};
};

/// Such as `0-3 5 7-6`.
std::string FormatCells(const std::vector<int>& cells);
/// The tracks that play it. They name the sheet, so one sprite's clips can come from several.
std::vector<std::string> TracksOfCut(const SheetCut& cut, std::string_view indentStep);
/// Whether TracksOfCut gives a track that takes this one's place.
bool IsReplacedByCut(const XmlElement& track, const SheetCut& cut);
/// Writes a clip file. Refuses to replace one.
void CreateClipOfCut(EditedProject& project, std::string_view path, const SheetCut& cut);

/// The nodes that frames for a node concern. Either may still lack its component.
struct Animated {
    /// The closest at or above it that has an Animator, or else itself.
    NodeKey animator = NodeKey::None;
    /// The first at or under it that has a sprite, or else itself.
    NodeKey sprite = NodeKey::None;
};
Animated FindAnimated(const SceneTree& tree, NodeKey node);

/// Has the node show the sheet and play this file, in one undo step. `field` is the Animator's Clip or Controller.
void PlayOnNode(SceneDocument& scene, NodeKey node, const SheetCut& cut, std::string_view field, std::string_view path);

} // namespace pinion::editor
