#pragma once

#include "content/xml_document.h"

namespace pinion {

/// The gids in `holder`, which is `data` itself or one of its chunks, in the encoding that `data` names.
/// Throws an Error unless there are exactly `count`; compressed data is never unpacked past that.
std::vector<uint32_t> DecodeTileData(const XmlElement& data, const XmlElement& holder, size_t count);

/// Throws an Error for text that is not base64.
std::string DecodeBase64(std::string_view text);

} // namespace pinion
