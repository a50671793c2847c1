#pragma once

#include "editor/editor.h"
#include "editor/model/files/asset_types.h"

namespace sf {
class Texture;
}

namespace pinion::editor {

/// A picture of a file, as it is on disk.
struct Thumbnail {
    /// Fitted into the box and centred. Pixel art is enlarged by whole numbers. With no window it paints nothing.
    void Paint(const Bounds& box) const;

    /// In pixels, before any shrinking. Zero for a file that has no picture.
    Vec2 size;
    std::string problem = {};
    std::shared_ptr<sf::Texture> texture = {};
};

/// Of a picture, a prefab, a scene or a map, no larger than this many pixels a side.
Thumbnail MakeThumbnail(Editor& editor, const std::string& path, AssetType type, int side);

/// The small ones of a list of files. They are made a few in each frame, as they are first asked for.
class Thumbnails {
public:
    explicit Thumbnails(Editor& editor) : editor_(editor) {}

    /// Before each frame is drawn.
    void Update();
    /// Null until it has been made, and for a file that has none.
    const Thumbnail* Find(const std::string& path, AssetType type);
    void FilesChanged(const std::vector<std::string>& paths);
    bool Busy() const { return !wanted_.empty(); }

private:
    Editor& editor_;
    std::map<std::string, Thumbnail> made_;
    std::vector<std::pair<std::string, AssetType>> wanted_;
};

} // namespace pinion::editor
