#pragma once

#include "core/math.h"

#include <memory>
#include <string>

namespace sf {
class Texture;
}

namespace pinion::editor {

/// A picture from outside any project, such as one of the manual's. It is empty if its file cannot be read.
class StillPicture {
public:
    explicit StillPicture(const std::string& file);
    ~StillPicture();
    StillPicture(const StillPicture&) = delete;
    StillPicture& operator=(const StillPicture&) = delete;

    Vec2 Size() const { return size_; }
    /// Fills the box with as much of its middle as has that shape. With no window it paints nothing.
    void Paint(const Bounds& box, float rounding = 0) const;

private:
    Vec2 size_;
    std::unique_ptr<sf::Texture> texture_;
};

} // namespace pinion::editor
