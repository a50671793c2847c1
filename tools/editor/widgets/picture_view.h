#pragma once

#include "platform/renderer.h"

namespace sf {
class RenderTexture;
}

namespace pinion::editor {

/// Shows draw lists inside a panel, through the game's own renderer.
class PictureView {
public:
    PictureView();
    ~PictureView();
    PictureView(const PictureView&) = delete;
    PictureView& operator=(const PictureView&) = delete;

    /// Paints the list, at the size of its viewport's window, with its top left at `corner` of the editor's window.
    /// It is no widget and takes no room. With no window it paints nothing.
    void Show(Renderer& renderer, DrawList& list, Vec2 corner);
    /// Shows the last picture again, which costs nearly nothing.
    void ShowAgain(Vec2 corner) const;

    /// The window sets this while it is open, since without one SFML aborts at the first texture.
    static inline bool hasWindow = false;

private:
    std::unique_ptr<sf::RenderTexture> target_;
};

} // namespace pinion::editor
