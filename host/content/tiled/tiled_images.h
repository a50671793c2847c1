#pragma once

#include "content/library.h"

#include <optional>

namespace pinion {

/// What an `<image>` shows.
struct TiledImage {
    /// Empty for one that is inside Tiled's file.
    Name file;
    /// See DerivedTexture. Empty when the file is drawn as it is.
    Name derived;
    /// By the picture's own header. Zero when that cannot be read.
    Vec2 size;
    bool missing = false;
};

/// The load is run again when the picture changes its size, and not when it is only repainted.
TiledImage ReadTiledImage(AssetLoad& load, const XmlElement& image);

/// A texture that is no file as it stands. Its name is `FILE|COLOUR|HASH.png`.
struct DerivedTexture {
    /// A picture; or with a hash, the map or the tileset that has the picture inside it.
    std::string_view file;
    /// The colour that is transparent, as `rrggbb`, or empty.
    std::string_view key;
    std::string_view hash;

    static std::optional<DerivedTexture> Of(std::string_view texture);
    /// The bytes of a picture that has a hash.
    std::string Embedded(Library& library) const;
};

} // namespace pinion
