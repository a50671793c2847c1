#pragma once

#include "core/files.h"

namespace pinion::editor {

enum class AssetType { Other, Scene, Prefab, Clip, Script, Texture, Map, Sound, Tileset, Controller };

inline bool HoldsNodes(AssetType type) { return type == AssetType::Scene || type == AssetType::Prefab; }

/// By its extension, or for XML by its first tag. A file that cannot be read is Other.
AssetType TypeOfAsset(const Folder& files, std::string_view path);
/// `KillZone` for `art/kill_zone.png`.
std::string NameForAsset(std::string_view path);

} // namespace pinion::editor
