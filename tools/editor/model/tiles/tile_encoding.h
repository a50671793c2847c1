#pragma once

#include "content/xml_document.h"

#include <span>

namespace pinion::editor {

/// What goes between the tags of `data`, or of one of its chunks, in the encoding and compression that `data` names.
/// It is laid out as Tiled would, for tags that are indented by `indent`.
std::string EncodeTileData(const XmlElement& data, std::span<const uint32_t> gids, size_t width,
                           std::string_view indent);

} // namespace pinion::editor
