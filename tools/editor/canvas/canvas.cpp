#include "editor/canvas/canvas.h"

#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "view/shapes.h"
#include "view/view.h"

namespace pinion::editor {

void Canvas::Begin(const char* name, Vec2 size, const Bounds& content, float largestZoom) {
    const Vec2 room = FromGui(ImGui::GetContentRegionAvail());
    size = Max({std::floor(size.x > 0 ? size.x : room.x), std::floor(size.y > 0 ? size.y : room.y)}, {8, 8});
    ImGui::InvisibleButton(name, ToGui(size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    Landmark(name);
    camera_.box = ItemBox();
    hovered_ = ImGui::IsItemHovered();
    const ImGuiIO& io = ImGui::GetIO();
    if (fitted_) {
        const Vec2 within = Max(size - Vec2{Em(0.8F), Em(0.8F)}, {1, 1});
        const Vec2 whole = Max(content.Size(), {1, 1});
        const float zoom = std::min({within.x / whole.x, within.y / whole.y, largestZoom});
        // Pixel art is crisp at a whole zoom.
        camera_.pixelsPerMetre = zoom > 2 ? std::floor(zoom) : zoom;
        camera_.center = content.Center();
    }
    const SceneCamera before = camera_;
    if (hovered_ && io.MouseWheel != 0) camera_.ZoomAbout(FromGui(io.MousePos), std::pow(1.2F, io.MouseWheel));
    const bool pans = io.MouseDown[ImGuiMouseButton_Middle] || io.MouseDown[ImGuiMouseButton_Right] || KeyHeld("Space");
    if (ImGui::IsItemActive() && pans) camera_.center -= FromGui(io.MouseDelta) / Zoom();
    fitted_ = (fitted_ && camera_ == before) || (hovered_ && Shortcut("F"));
    LandmarkAt(fmt::format("{} content", name), ToWindow(content));

    ImGui::PushClipRect(ToGui(camera_.box.min), ToGui(camera_.box.max), true);
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(camera_.box.min), ToGui(camera_.box.max), theme::kField);
    BuildEmptyDrawList({size, size, 1, {}}, list_);
    const ImVec4 background = ImGui::ColorConvertU32ToFloat4(theme::kField);
    list_.background = {background.x, background.y, background.z, 1};
}

void Canvas::End() { ImGui::PopClipRect(); }

Bounds Canvas::ToWindow(const Bounds& place) const {
    const auto whole = [this](Vec2 point) {
        return Vec2{std::round(ToWindow(point).x), std::round(ToWindow(point).y)};
    };
    return {whole(place.min), whole(place.max)};
}

void Canvas::AddPicture(Name texture, const Bounds& source, const Bounds& place, const Transform& flips) {
    if (!place.Overlaps(Visible())) return;
    const Transform box = BoxTransform(ToWindow(place).Shifted(-camera_.box.min));
    const DrawOrder behind{Space::Screen, 0};
    list_.Add(behind, DrawQuad{box, {}, {0.2F, 0.21F, 0.25F, 1}});
    const Transform turned = Transform{.origin = {0.5F, 0.5F}} * flips * Transform{.origin = {-0.5F, -0.5F}};
    list_.Add(kOverScreen, DrawQuad{box * turned, source, {}, list_.AddMaterial({.texture = texture})});
}

void Canvas::ShowPictures(Renderer& renderer) { view_.Show(renderer, list_, camera_.box.min); }

void Canvas::Fill(const Bounds& place, uint32_t color) const {
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(ToWindow(place).min), ToGui(ToWindow(place).max), color);
}

void Canvas::Outline(const Bounds& place, uint32_t color, float width) const {
    ImGui::GetWindowDrawList()->AddRect(ToGui(ToWindow(place).min), ToGui(ToWindow(place).max), color, 0, 0, width);
}

Vec2 Canvas::Pointer() const { return camera_.ToWorld(FromGui(ImGui::GetMousePos())); }

bool Canvas::Pressed() const { return hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !KeyHeld("Space"); }

} // namespace pinion::editor
