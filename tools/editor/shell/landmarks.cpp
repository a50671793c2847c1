#include "editor/shell/landmarks.h"

#include "editor/widgets/widgets.h"

#include <fmt/core.h>

namespace pinion::editor {
namespace {

Landmarks* collectedLandmarks = nullptr;

std::string OnOneLine(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\t' || c == '\n'; }, ' ');
    return text;
}

} // namespace

void CollectLandmarks(Landmarks* landmarks) { collectedLandmarks = landmarks; }

void ClearLandmarks() {
    if (collectedLandmarks != nullptr) collectedLandmarks->clear();
}

void Landmark(std::string_view name, std::string_view text) {
    if (collectedLandmarks != nullptr && ImGui::IsItemVisible()) LandmarkAt(name, ItemBox(), text);
}

void LandmarkAt(std::string_view name, Bounds box, std::string_view text) {
    if (collectedLandmarks != nullptr) (*collectedLandmarks)[std::string(name)] = {box, std::string(text)};
}

std::string FormatLandmarks(const Landmarks& landmarks) {
    std::string lines = "pinion-landmarks 1\n";
    for (const auto& [name, place] : landmarks) {
        lines += fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}\n", OnOneLine(name), place.box.min.x,
                             place.box.min.y, place.box.max.x, place.box.max.y, OnOneLine(place.text));
    }
    return lines;
}

} // namespace pinion::editor
