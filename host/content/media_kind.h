#pragma once

#include "core/text.h"
#include "reflect/description.h"

namespace pinion {

/// Texture, Font or Sound, by the file's extension. None for any other file.
inline AssetKind MediaKindOf(std::string_view path) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    if (HasWord("png jpg jpeg bmp gif tga ase aseprite", extension)) return AssetKind::Texture;
    if (HasWord("ttf otf ttc", extension)) return AssetKind::Font;
    return HasWord("wav ogg flac mp3", extension) ? AssetKind::Sound : AssetKind::None;
}

inline bool IsAsepriteFile(std::string_view path) {
    return HasWord("ase aseprite", ToLower(path.substr(path.rfind('.') + 1)));
}

/// Such as `@minimap`: what a Viewport2D draws, and no file.
inline bool IsCameraTexture(std::string_view path) {
    return path.size() > 1 && path.front() == '@' && path.find_first_of("./") == std::string_view::npos;
}

} // namespace pinion
