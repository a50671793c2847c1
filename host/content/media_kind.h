#pragma once

#include "core/text.h"
#include "reflect/description.h"

namespace pinion {

/// Texture, Font or Sound, by the file's extension. None for any other file.
inline AssetKind MediaKindOf(std::string_view path) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    if (HasWord("png jpg jpeg bmp gif tga", extension)) return AssetKind::Texture;
    if (HasWord("ttf otf ttc", extension)) return AssetKind::Font;
    return HasWord("wav ogg flac", extension) ? AssetKind::Sound : AssetKind::None;
}

/// Such as `@minimap`: what a Viewport2D draws, and no file.
inline bool IsCameraTexture(std::string_view path) {
    return path.size() > 1 && path.front() == '@' && path.find_first_of("./") == std::string_view::npos;
}

} // namespace pinion
