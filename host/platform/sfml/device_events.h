#pragma once

#include "platform/input/input_mapper.h"

#include <optional>

namespace sf {
class Event;
}

namespace pinion {

enum class KeyNaming {
    /// For play: W is the key above S, whatever it types.
    ByPlace,
    /// For shortcuts: Z is the key that types a Z. A key that types no Latin letter goes by its place.
    ByLayout,
};

/// What an event of SFML's means to the mapper, if anything.
std::optional<DeviceEvent> ToDeviceEvent(const sf::Event& event, KeyNaming naming = KeyNaming::ByPlace);

/// Gives the mapper what the event types, and works the clipboard for Ctrl+C, Ctrl+X and Ctrl+V.
void AddTyping(const sf::Event& event, InputMapper& mapper);

/// As it is now. It needs an open window.
KeyboardLayout ReadKeyboardLayout();

} // namespace pinion
