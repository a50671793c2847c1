#include "platform/renderer.h"

#include "platform/display.h"
#include "platform/gl/system.h"
#include "platform/sfml/sfml_messages.h"
#include "platform/window.h"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>

#include <cstring>

namespace pinion {
namespace {

void RequireOpenGl3() {
    const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    if (version == nullptr || (version[0] < '3' && version[1] == '.'))
        Fail("drawing needs a graphics driver with OpenGL 3.0, and this one has {}",
             version != nullptr ? version : "none");
}

} // namespace

void Renderer::Draw(DrawList& list, Window& window) { Draw(list, window.Native()); }

void Renderer::Draw(DrawList& list, sf::RenderTarget& target) {
    SilenceSfml();
    if (!target.setActive()) return;
    if (canvas_ == nullptr) RequireOpenGl3();
    // SFML leaves its own arrays on, and expects to find its state again.
    EndFixedFunction();
    PaintWithGl(list);
    target.resetGLStates();
}

Picture Renderer::Capture(DrawList& list) {
    if (canvas_ == nullptr && !HasDisplay()) return CaptureInSoftware(list);
    SilenceSfml();
    Picture picture(static_cast<int>(list.viewport.window.x), static_cast<int>(list.viewport.window.y));
    sf::RenderTexture target;
    if (!target.create(static_cast<unsigned>(picture.width), static_cast<unsigned>(picture.height))) {
        Fail("the graphics card cannot draw a picture of {} by {} pixels", picture.width, picture.height);
    }
    Draw(list, target);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    std::memcpy(static_cast<void*>(picture.pixels.data()), image.getPixelsPtr(), picture.pixels.size() * sizeof(Pixel));
    return picture;
}

} // namespace pinion
