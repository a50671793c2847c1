#pragma once

#include "platform/picture.h"
#include "view/draw_context.h"

namespace sf {
class RenderTarget;
}

namespace pinion {

class GlCanvas;
class Library;
class MeshBuilder;
class Window;
struct Mesh;

/// Draws lists. Textures, fonts and shaders come from the Library, so Library::Reload reloads them and
/// Library::Problems lists what is wrong with them; the last good one, or a placeholder, is drawn meanwhile.
class Renderer : public TextureSizes {
public:
    /// For when there is no project: only shapes and the built-in fonts.
    Renderer();
    /// Both must outlive it. Needs no display until it draws to one.
    Renderer(Library& library, Diagnostics& diagnostics);
    ~Renderer() override;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    Vec2 SizeOf(Name texture, SourcePosition user) override;
    bool IsSmooth(Name texture) override;
    const FrameLayout* FramesOf(Name texture) override;

    /// Window::Present then shows it.
    void Draw(DrawList& list, Window& window);
    /// These two are only on the desktop.
    void Draw(DrawList& list, sf::RenderTarget& target);
    /// Off screen, at the size of the list's window. With no display it falls back to CaptureInSoftware.
    Picture Capture(DrawList& list);
    /// Never touches a display, and so leaves a project's shaders out.
    Picture CaptureInSoftware(DrawList& list);
    /// Of the latest picture.
    int DrawCalls() const { return drawCalls_; }

private:
    const Mesh& Build(DrawList& list);
    /// To the framebuffer that is bound.
    void PaintWithGl(DrawList& list);

    Library* library_ = nullptr;
    Diagnostics* diagnostics_ = nullptr;
    std::unique_ptr<MeshBuilder> builder_;
    std::unique_ptr<GlCanvas> canvas_;
    int drawCalls_ = 0;
};

} // namespace pinion
