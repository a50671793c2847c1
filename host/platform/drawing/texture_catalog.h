#pragma once

#include "content/frame_layout.h"
#include "content/picture_settings.h"
#include "platform/drawing/mesh.h"

#include <unordered_map>

namespace pinion {

/// A project's pictures, with what project.xml says of each.
class TextureCatalog {
public:
    struct Entry {
        /// A checker when it is missing, and no picture for a camera's texture.
        MeshTexture texture;
        bool missing = false;
        Name normalMap;
        /// Null for a plain picture.
        std::shared_ptr<const FrameLayout> frames;
        /// Where Pack has put a copy, as an index of the pages.
        std::optional<size_t> page;
        Vec2 onPage;
    };

    /// Without a library, every texture is missing.
    explicit TextureCatalog(Library* library);

    /// Good until the library next changes. The library reports a picture that cannot be read.
    Entry& Find(Name texture, SourcePosition user);
    /// Copies a small, unfiltered picture to a page that it shares with others, for a frame that has more textures than
    /// a batch can hold. False for any other picture.
    bool Pack(Entry& entry);
    const MeshTexture& Page(size_t index) const { return pages_[index]; }

private:
    Library* library_;
    uint32_t generation_ = 0;
    std::shared_ptr<const Picture> checker_;
    std::unordered_map<Name, Entry, NameHash> entries_;

    std::vector<MeshTexture> pages_;
    /// The last of them, which is filled in rows.
    std::shared_ptr<Picture> open_;
    int x_ = 0;
    int y_ = 0;
    int rowHeight_ = 0;
};

} // namespace pinion
