#pragma once

#include "content/data_tree.h"

namespace pinion {

/// Whether a file's text is JSON rather than XML.
bool LooksLikeJson(std::string_view text);

/// `map`, `tileset`, `template`, `world` or `project`, by what a JSON file holds or else by its extension.
/// Empty for one that is not Tiled's.
std::string_view TiledKindOf(const DataNode& root);

/// One of Tiled's JSON files, as the elements that its XML would have, each with its place in the JSON.
XmlElement TiledElementOf(const DataNode& root, std::string_view kind);

} // namespace pinion
