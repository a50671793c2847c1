#pragma once

#include "platform/input/gamepads.h"
#include "view/viewport.h"

namespace sf {
class Event;
class RenderWindow;
} // namespace sf

namespace pinion {

struct Picture;

struct WindowOptions {
    std::string title = "Pinion";
    Vec2 size{1280, 720};
    /// The fixed visible area, or zero to follow the window.
    Vec2 resolution;
    bool vsync = true;
    bool fullscreen = false;
    /// Frames a second. 0 leaves it to vsync, but never spins: at most 60 on a software renderer, else 360.
    float frameLimit = 0;
    /// Null for the program's own.
    std::shared_ptr<const Picture> icon = {};
    Scaling scaling = {};

    bool operator==(const WindowOptions&) const = default;
};

/// A loop is: Poll, run the frame, BuildDrawList for GetViewport, Renderer::Draw, Present.
class Window {
public:
    /// Throws an Error that names --headless when there is no display.
    explicit Window(WindowOptions options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Poll changes `fullscreen` when the player does so by a browser's own means.
    const WindowOptions& Options() const { return options_; }
    /// Applies whatever differs, so it is cheap to call in every frame.
    void SetOptions(const WindowOptions& options);

    /// Takes all that has happened since the last call.
    FrameInput Poll();
    /// Whether the latest Poll met a request to close it.
    bool CloseRequested() const { return closeRequested_; }
    Viewport GetViewport() const;
    /// Shows what was drawn, and waits until the next frame is due. A browser does both itself, between frames.
    void Present();

    /// Runs the motors of the pads. Call it in every frame.
    void Rumble(const Rumbles& rumbles);
    /// False while a browser holds sound back, as it does until the first click or key.
    bool Audible() const;

    /// For tools that draw or read events themselves, which run only on the desktop.
    sf::RenderWindow& Native();
    std::function<void(const sf::Event&)> onEvent;

    /// The bindings, and raw keys.
    InputMapper input;

private:
    struct Backend;

    WindowOptions options_;
    std::unique_ptr<Backend> backend_;
    bool closeRequested_ = false;
};

} // namespace pinion
