#include "platform/window.h"

#include "platform/density.h"
#include "platform/display.h"
#include "platform/gl/opengl.h"
#include "platform/icon.h"
#include "platform/sfml/device_events.h"
#include "platform/sfml/sfml_messages.h"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

#include <chrono>
#include <clocale>
#include <thread>
#include <utility>

namespace pinion {
namespace {

using WindowClock = std::chrono::steady_clock;

sf::String WindowTitle(const std::string& utf8) { return sf::String::fromUtf8(utf8.begin(), utf8.end()); }

Vec2 PixelPoint(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

sf::Vector2u WindowPixels(const WindowOptions& options) {
    const Vec2 size = SizeAtDensity(options.size, options.resolution, DisplayDensity(), DisplaySize(), options.scaling);
    return {static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)};
}

void ShowIcon(sf::Window& window, const Picture* picture) {
    constexpr int kSide = 64;
    if (picture != nullptr) window.setIcon(kSide, kSide, &IconOfSize(*picture, kSide).pixels[0].r);
}

// These never wait for the screen, whatever they are asked.
bool IsSoftwareRenderer() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view text = name != nullptr ? name : "";
    return text.find("llvmpipe") != std::string_view::npos || text.find("softpipe") != std::string_view::npos;
}

} // namespace

struct Window::Backend {
    void Open(const WindowOptions& options, InputMapper& mapper);
    void Handle(const sf::Event& event, InputMapper& mapper);

    sf::RenderWindow window;
    Gamepads gamepads;
    WindowClock::time_point lastPoll;
    WindowClock::time_point nextLayoutCheck;
    WindowClock::time_point nextFrame;
    Vec2 mouse;
    float wheel = 0;
    bool softwareRenderer = false;
};

Window::Window(WindowOptions options) : options_(std::move(options)) {
    const std::string problem = DisplayProblem();
    if (!problem.empty()) Fail("cannot open a window: {}; use --headless to run without one", problem);
    SilenceSfml();
    backend_ = std::make_unique<Backend>();
    backend_->Open(options_, input);
    input.layout = ReadKeyboardLayout();
    backend_->gamepads.Poll(input);
}

Window::~Window() = default;

void Window::Backend::Open(const WindowOptions& options, InputMapper& mapper) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2u pixels = WindowPixels(options);
    const sf::VideoMode windowed(pixels.x, pixels.y);
    // SFML takes the first of the fullscreen modes without looking whether there is one.
    const bool hasModes = options.fullscreen && !sf::VideoMode::getFullscreenModes().empty();
    const sf::Uint32 fullStyle = hasModes ? sf::Style::Fullscreen : sf::Style::None;
    const bool full = options.fullscreen && desktop.width > 0;
    // X11 picks a window's dead keys by the locale as it opens, and those of "C" give only Latin-1.
    const std::string locale = std::setlocale(LC_CTYPE, nullptr);
    std::setlocale(LC_CTYPE, "C.UTF-8");
    window.create(full ? desktop : windowed, WindowTitle(options.title),
                  full ? fullStyle : sf::Uint32{sf::Style::Default});
    std::setlocale(LC_CTYPE, locale.c_str());
    if (!window.isOpen()) Fail("cannot open a window; use --headless to run without one");
    // SFML centres a window on a desktop whose size it can get wrong, and with no window manager nobody puts that
    // right.
    const sf::Vector2i corner = window.getPosition();
    const Vec2 room = Max(DisplaySize() - PixelPoint(static_cast<int>(pixels.x), static_cast<int>(pixels.y)), {});
    if (!full && (static_cast<float>(corner.x) > room.x || static_cast<float>(corner.y) > room.y)) {
        window.setPosition({static_cast<int>(room.x / 2), static_cast<int>(room.y / 2)});
    }
    ShowIcon(window, options.icon.get());
    window.setVerticalSyncEnabled(options.vsync);
    softwareRenderer = window.setActive() && IsSoftwareRenderer();
    // The releases of whatever is held went to the old window.
    mapper.Add({DeviceEvent::Type::KeysLost});
    mapper.Add({DeviceEvent::Type::FocusGained});
    const sf::Vector2i pointer = sf::Mouse::getPosition(window);
    mouse = PixelPoint(pointer.x, pointer.y);
}

void Window::SetOptions(const WindowOptions& options) {
    if (options == options_) return;
    const WindowOptions old = std::exchange(options_, options);
    if (old.fullscreen != options.fullscreen) return backend_->Open(options_, input);
    if (old.title != options.title) backend_->window.setTitle(WindowTitle(options.title));
    if (old.vsync != options.vsync) backend_->window.setVerticalSyncEnabled(options.vsync);
    if (old.icon != options.icon) ShowIcon(backend_->window, options.icon.get());
    if (old.size != options.size && !options.fullscreen) backend_->window.setSize(WindowPixels(options));
}

Viewport Window::GetViewport() const {
    const sf::Vector2f size(backend_->window.getSize());
    return ViewportAtDensity({size.x, size.y}, options_.resolution, DisplayDensity(), options_.scaling);
}

void Window::Backend::Handle(const sf::Event& event, InputMapper& mapper) {
    switch (event.type) {
    case sf::Event::MouseMoved: mouse = PixelPoint(event.mouseMove.x, event.mouseMove.y); break;
    case sf::Event::MouseButtonPressed: mouse = PixelPoint(event.mouseButton.x, event.mouseButton.y); break;
    case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) wheel += event.mouseWheelScroll.delta;
        break;
    default: break;
    }
    if (const std::optional<DeviceEvent> translated = ToDeviceEvent(event)) mapper.Add(*translated);
    AddTyping(event, mapper);
}

FrameInput Window::Poll() {
    closeRequested_ = false;
    for (sf::Event event{}; backend_->window.pollEvent(event);) {
        closeRequested_ = closeRequested_ || event.type == sf::Event::Closed;
        backend_->Handle(event, input);
        if (onEvent) onEvent(event);
    }
    backend_->gamepads.Poll(input);
    const WindowClock::time_point now = WindowClock::now();
    // SFML does not say when the player switches layouts.
    if (now >= backend_->nextLayoutCheck) {
        input.layout = ReadKeyboardLayout();
        backend_->nextLayoutCheck = now + std::chrono::milliseconds(500);
    }
    const WindowClock::time_point before = std::exchange(backend_->lastPoll, now);
    const Viewport viewport = GetViewport();
    FrameInput frame = input.TakeFrame();
    frame.lockstep = false;
    frame.elapsed = before == WindowClock::time_point() ? 1.F / 60 : std::chrono::duration<float>(now - before).count();
    frame.mouse = viewport.ToScreen(input.ClickPosition().value_or(backend_->mouse));
    frame.screenSize = viewport.size;
    frame.wheel = std::exchange(backend_->wheel, 0.F);
    return frame;
}

void Window::Rumble(const Rumbles& rumbles) { backend_->gamepads.Rumble(input.MotorsOfPads(rumbles)); }

bool Window::Audible() const { return true; }

sf::RenderWindow& Window::Native() { return backend_->window; }

void Window::Present() {
    backend_->window.display();
    const float automaticLimit = backend_->softwareRenderer ? 60 : 360;
    const std::chrono::duration<float> period(1 / (options_.frameLimit > 0 ? options_.frameLimit : automaticLimit));
    // Counting from when the last frame was due keeps the rate exact, however late each sleep ends.
    backend_->nextFrame =
        std::max(backend_->nextFrame + std::chrono::duration_cast<WindowClock::duration>(period), WindowClock::now());
    std::this_thread::sleep_until(backend_->nextFrame);
}

} // namespace pinion
