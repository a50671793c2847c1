#pragma once

#include "core/math.h"

#include <map>
#include <string>

// Names for what is on the screen, by which a program that drives the editor finds where to click and what it shows.
namespace pinion::editor {

struct LandmarkPlace {
    /// In window pixels.
    Bounds box;
    std::string text;
};
using Landmarks = std::map<std::string, LandmarkPlace, std::less<>>;

/// From now on each frame lists its landmarks there. With null, which is the default, they cost nothing.
void CollectLandmarks(Landmarks* landmarks);
void ClearLandmarks();

/// Names the widget that was drawn last, if it can be seen. `text` is what it shows, if that matters.
void Landmark(std::string_view name, std::string_view text = {});
void LandmarkAt(std::string_view name, Bounds box, std::string_view text = {});

/// A line for each: the name, left, top, right, bottom and text, parted by tabs.
std::string FormatLandmarks(const Landmarks& landmarks);

} // namespace pinion::editor
