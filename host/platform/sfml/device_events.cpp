#include "platform/sfml/device_events.h"

#include "core/unicode.h"
#include "world/typing.h"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>

namespace pinion {
namespace {

using Scan = sf::Keyboard::Scan;

// In the order of kKeyNames.
// clang-format off
constexpr auto kScancodes = std::to_array<sf::Keyboard::Scancode>({
    Scan::A, Scan::B, Scan::C, Scan::D, Scan::E, Scan::F, Scan::G, Scan::H, Scan::I, Scan::J, Scan::K, Scan::L, Scan::M,
    Scan::N, Scan::O, Scan::P, Scan::Q, Scan::R, Scan::S, Scan::T, Scan::U, Scan::V, Scan::W, Scan::X, Scan::Y, Scan::Z,
    Scan::Num0, Scan::Num1, Scan::Num2, Scan::Num3, Scan::Num4, Scan::Num5, Scan::Num6, Scan::Num7, Scan::Num8,
    Scan::Num9, Scan::Escape, Scan::LControl, Scan::LShift, Scan::LAlt, Scan::LSystem, Scan::RControl, Scan::RShift,
    Scan::RAlt, Scan::RSystem, Scan::Menu, Scan::LBracket, Scan::RBracket, Scan::Semicolon, Scan::Comma, Scan::Period,
    Scan::Apostrophe, Scan::Slash, Scan::Backslash, Scan::Grave, Scan::Equal, Scan::Hyphen, Scan::Space, Scan::Enter,
    Scan::Backspace, Scan::Tab, Scan::PageUp, Scan::PageDown, Scan::End, Scan::Home, Scan::Insert, Scan::Delete,
    Scan::NumpadPlus, Scan::NumpadMinus, Scan::NumpadMultiply, Scan::NumpadDivide, Scan::Left, Scan::Right, Scan::Up,
    Scan::Down, Scan::Numpad0, Scan::Numpad1, Scan::Numpad2, Scan::Numpad3, Scan::Numpad4, Scan::Numpad5, Scan::Numpad6,
    Scan::Numpad7, Scan::Numpad8, Scan::Numpad9, Scan::F1, Scan::F2, Scan::F3, Scan::F4, Scan::F5, Scan::F6, Scan::F7,
    Scan::F8, Scan::F9, Scan::F10, Scan::F11, Scan::F12, Scan::F13, Scan::F14, Scan::F15, Scan::Pause, Scan::CapsLock,
    Scan::NumpadDecimal, Scan::NonUsBackslash});
// clang-format on

static_assert(kScancodes.size() == kKeyboardKeyCount);
static_assert(kKeyNames[sf::Keyboard::Pause] == "Pause" && sf::Keyboard::Pause + 1 == sf::Keyboard::KeyCount);
static_assert(kKeyNames.size() == kKeyboardKeyCount + sf::Mouse::ButtonCount);

std::optional<size_t> KeyAtPlace(sf::Keyboard::Scancode place) {
    const auto found = std::ranges::find(kScancodes, place == Scan::NumpadEnter ? Scan::Enter : place);
    if (found == kScancodes.end()) return {};
    return static_cast<size_t>(found - kScancodes.begin());
}

std::optional<size_t> KeyOfEvent(const sf::Event::KeyEvent& event, KeyNaming naming) {
    // Many people make Caps Lock a second Escape, Ctrl or Backspace, and mean it in games too.
    const bool byLayout = naming == KeyNaming::ByLayout || event.scancode == Scan::CapsLock;
    if (byLayout && event.code != sf::Keyboard::Unknown) return static_cast<size_t>(event.code);
    return KeyAtPlace(event.scancode);
}

} // namespace

std::optional<DeviceEvent> ToDeviceEvent(const sf::Event& event, KeyNaming naming) {
    using E = sf::Event;
    const float value = event.type == E::KeyPressed || event.type == E::MouseButtonPressed ? 1 : 0;
    switch (event.type) {
    case E::KeyPressed:
    case E::KeyReleased:
        if (const std::optional<size_t> key = KeyOfEvent(event.key, naming))
            return DeviceEvent{DeviceEvent::Type::Key, *key, value};
        return {};
    case E::MouseButtonPressed:
    case E::MouseButtonReleased:
        return DeviceEvent{DeviceEvent::Type::Key,
                           kKeyboardKeyCount + event.mouseButton.button,
                           value,
                           0,
                           {static_cast<float>(event.mouseButton.x), static_cast<float>(event.mouseButton.y)}};
    case E::LostFocus: return DeviceEvent{DeviceEvent::Type::FocusLost};
    case E::GainedFocus: return DeviceEvent{DeviceEvent::Type::FocusGained};
    default: return {};
    }
}

void AddTyping(const sf::Event& event, InputMapper& mapper) {
    if (event.type == sf::Event::TextEntered && event.text.unicode >= U' ')
        mapper.Add({DeviceEvent::Type::Text, event.text.unicode});
    // Windows gives AltGr as Ctrl and Alt.
    if (!mapper.typing || event.type != sf::Event::KeyPressed || event.key.alt) return;
    const std::optional<size_t> key = KeyOfEvent(event.key, KeyNaming::ByLayout);
    const auto is = [&](bool modifier, std::string_view name) { return modifier && key && kKeyNames[*key] == name; };
    const std::string& selected = mapper.selectedText;
    if (is(event.key.control, "A")) mapper.Add({DeviceEvent::Type::SelectAll});
    if ((is(event.key.control, "C") || is(event.key.control, "X")) && !selected.empty()) {
        sf::Clipboard::setString(sf::String::fromUtf8(selected.begin(), selected.end()));
        if (is(true, "X")) mapper.Add({DeviceEvent::Type::Cut});
    }
    if (!is(event.key.control, "V") && !is(event.key.shift, "Insert")) return;
    const sf::String pasted = sf::Clipboard::getString();
    // A line that was copied whole brings its end along.
    size_t length = std::min(pasted.getSize(), kMaxTypedBytes);
    while (length > 0 && pasted[length - 1] < U' ') length--;
    for (size_t i = 0; i < length; i++) mapper.Add({DeviceEvent::Type::Text, pasted[i]});
}

KeyboardLayout ReadKeyboardLayout() {
    KeyboardLayout layout;
    for (size_t key = 0; key < kKeyboardKeyCount; key++) {
        if (!IsTypingKey(key)) continue;
        // Anything longer says that the key types nothing.
        if (const sf::String typed = sf::Keyboard::getDescription(kScancodes[key]); typed.getSize() == 1)
            layout.labels[key] = Name(Capital(typed[0]));
        if (key >= sf::Keyboard::KeyCount) continue;
        if (const std::optional<size_t> place = KeyAtPlace(sf::Keyboard::delocalize(sf::Keyboard::Key(key))))
            layout.places[key] = Name(kKeyNames[*place]);
    }
    return layout;
}

} // namespace pinion
