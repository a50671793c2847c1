#include "editor/shell/gui_window.h"

#include "editor/widgets/picture_view.h"
#include "platform/sfml/device_events.h"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Cursor.hpp>
#include <SFML/Window/Event.hpp>
#include <backends/imgui_impl_opengl2.h>
#include <imgui.h>

#include <utility>

namespace pinion::editor {
namespace {

Vec2 PointerAt(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

sf::Cursor::Type SystemPointer(ImGuiMouseCursor shape) {
    switch (shape) {
    case ImGuiMouseCursor_TextInput: return sf::Cursor::Text;
    case ImGuiMouseCursor_ResizeAll: return sf::Cursor::SizeAll;
    case ImGuiMouseCursor_ResizeNS: return sf::Cursor::SizeVertical;
    case ImGuiMouseCursor_ResizeEW: return sf::Cursor::SizeHorizontal;
    case ImGuiMouseCursor_Hand: return sf::Cursor::Hand;
    default: return sf::Cursor::Arrow;
    }
}

} // namespace

GuiWindow::GuiWindow(Gui& gui, Vec2 size) : gui_(gui), window_({.size = size}) {
    window_.onEvent = [this](const sf::Event& event) { Forward(event); };
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard_;
    io.SetClipboardTextFn = [](void* /*kept*/, const char* text) {
        const std::string_view utf8 = text;
        sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
    };
    io.GetClipboardTextFn = [](void* kept) {
        const std::basic_string<sf::Uint8> utf8 = sf::Clipboard::getString().toUtf8();
        return static_cast<std::string*>(kept)->assign(utf8.begin(), utf8.end()).c_str();
    };
    ImGui_ImplOpenGL2_Init();
    ImGui_ImplOpenGL2_CreateFontsTexture();
    PictureView::hasWindow = true;
}

GuiWindow::~GuiWindow() {
    PictureView::hasWindow = false;
    if (window_.Native().setActive()) ImGui_ImplOpenGL2_Shutdown();
    // A pointer must outlive the window that shows it.
    window_.Native().close();
}

void GuiWindow::Forward(const sf::Event& event) {
    using Type = GuiEvent::Type;
    switch (event.type) {
    case sf::Event::MouseMoved:
        return gui_.Add({.type = Type::Pointer, .vector = PointerAt(event.mouseMove.x, event.mouseMove.y)});
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        gui_.Add({.type = Type::Pointer, .vector = PointerAt(event.mouseButton.x, event.mouseButton.y)});
        break;
    case sf::Event::MouseWheelScrolled: {
        const bool upright = event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel;
        return gui_.Add({.type = Type::Wheel,
                         .vector = Vec2{upright ? 0.F : 1.F, upright ? 1.F : 0.F} * event.mouseWheelScroll.delta});
    }
    case sf::Event::TextEntered: return gui_.Add({Type::Character, event.text.unicode});
    case sf::Event::LostFocus: return gui_.Add({Type::FocusLost});
    // A wheel that does not turn is no input, but calls for a frame.
    case sf::Event::Resized:
    case sf::Event::MouseEntered:
    case sf::Event::GainedFocus: return gui_.Add({Type::Wheel});
    default: break;
    }
    const std::optional<DeviceEvent> device = ToDeviceEvent(event, KeyNaming::ByLayout);
    if (device && device->type == DeviceEvent::Type::Key)
        gui_.Add({Type::Key, static_cast<uint32_t>(device->index), device->value != 0});
}

void GuiWindow::ShowPointer(int shape) {
    if (std::exchange(pointer_, shape) == shape) return;
    std::unique_ptr<sf::Cursor>& pointer = pointers_[shape];
    if (pointer == nullptr) {
        pointer = std::make_unique<sf::Cursor>();
        if (!pointer->loadFromSystem(SystemPointer(shape))) pointer->loadFromSystem(sf::Cursor::Arrow);
    }
    window_.Native().setMouseCursor(*pointer);
}

void GuiWindow::Present(const std::string& title) {
    WindowOptions options = window_.Options();
    options.title = title;
    window_.SetOptions(options);
    ShowPointer(ImGui::GetMouseCursor());
    sf::RenderWindow& native = window_.Native();
    native.resetGLStates();
    if (ImGui::GetIO().Fonts->TexID == nullptr) {
        // The fonts were made anew, and this frame's commands name no texture.
        ImGui_ImplOpenGL2_DestroyFontsTexture();
        ImGui_ImplOpenGL2_CreateFontsTexture();
        return;
    }
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    window_.Present();
}

} // namespace pinion::editor
