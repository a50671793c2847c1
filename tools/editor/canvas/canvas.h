#pragma once

#include "editor/scene/scene_camera.h"
#include "editor/widgets/picture_view.h"

namespace pinion::editor {

/// A part of a panel that pans and zooms as the scene view does. It shows all of its content until the user moves it.
class Canvas {
public:
    /// It is one widget, and a landmark. A size of 0 takes what is left of the window. End must follow.
    void Begin(const char* name, Vec2 size, const Bounds& content, float largestZoom);
    static void End();
    /// Shows all of the content again.
    void Refit() { fitted_ = true; }
    /// Stops following the content.
    void Hold() { fitted_ = false; }

    /// Gathers a part of a texture, to fill a place in the content. `flips` turns it about its middle.
    void AddPicture(Name texture, const Bounds& source, const Bounds& place, const Transform& flips = {});
    /// Paints those, over a plain background.
    void ShowPictures(Renderer& renderer);

    void Fill(const Bounds& place, uint32_t color) const;
    void Outline(const Bounds& place, uint32_t color, float width = 1) const;

    Vec2 ToWindow(Vec2 point) const { return camera_.ToWindow(point); }
    /// On whole pixels.
    Bounds ToWindow(const Bounds& place) const;
    float Zoom() const { return camera_.pixelsPerMetre; }
    Bounds Visible() const { return camera_.Visible(); }
    const Bounds& Box() const { return camera_.box; }
    /// In the content.
    Vec2 Pointer() const;
    bool Hovered() const { return hovered_; }
    /// Whether the left button went down on it in this frame, and not to pan.
    bool Pressed() const;

private:
    SceneCamera camera_;
    DrawList list_;
    PictureView view_;
    bool fitted_ = true;
    bool hovered_ = false;
};

} // namespace pinion::editor
