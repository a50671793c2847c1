#include "platform/window.h"

#include "core/encoding.h"
#include "core/hasher.h"
#include "core/unicode.h"
#include "platform/density.h"
#include "platform/web/key_codes.h"
#include "platform/web/page.h"

#include <emscripten/html5_webgl.h>

#include <utility>

namespace pinion {
namespace {

using emscripten::val;

std::string TextOf(const val& event, const char* name) { return event[name].as<std::string>(); }

Vec2 PlaceOf(const val& event) { return {event["x"].as<float>(), event["y"].as<float>()}; }

std::optional<size_t> KeyOf(const val& event) {
    const auto found = std::ranges::find(kKeyCodes, TextOf(event, "code"));
    if (found == kKeyCodes.end()) return {};
    return static_cast<size_t>(found - kKeyCodes.begin());
}

DeviceEvent GamepadEvent(std::string_view type, const val& event) {
    using Type = DeviceEvent::Type;
    const auto slot = static_cast<size_t>(event["slot"].as<int>());
    if (type == "gamepadGone") return {Type::GamepadGone, 0, 0, slot};
    const std::string name = TextOf(event, "name");
    if (type == "gamepadAdded") {
        return {Type::GamepadAdded,           static_cast<size_t>(FindGamepadKind(name)), 0, slot, {},
                HashText(TextOf(event, "id"))};
    }
    const bool isAxis = type == "gamepadAxis";
    return {isAxis ? Type::GamepadAxis : Type::GamepadButton,
            FindInput(isAxis ? InputKind::GamepadAxis : InputKind::GamepadButton, name), event["value"].as<float>(),
            slot};
}

void LearnLabel(const val& event, KeyboardLayout& layout) {
    const std::optional<size_t> key = KeyOf(event);
    const std::string text = TextOf(event, "text");
    std::string_view rest = text;
    if (!key || !IsTypingKey(*key) || rest.empty()) return;
    // Anything longer is the name of a key that types nothing.
    if (const char32_t typed = TakeCodePoint(rest); rest.empty()) layout.labels[*key] = Name(Capital(typed));
}

} // namespace

struct Window::Backend {
    /// Takes one of the GameEvents of tools/web/page/events.js.
    void Handle(const val& event, WindowOptions& options, InputMapper& mapper) {
        using Type = DeviceEvent::Type;
        const std::string type = TextOf(event, "type");
        if (type == "key") {
            if (const std::optional<size_t> key = KeyOf(event))
                mapper.Add({Type::Key, *key, event["down"].as<bool>() ? 1.F : 0.F, 0, mouse});
        } else if (type == "text") {
            const std::string text = TextOf(event, "text");
            for (std::string_view rest = text; !rest.empty();) mapper.Add({Type::Text, TakeCodePoint(rest)});
        } else if (type == "selectAll" || type == "cut") {
            mapper.Add({type == "cut" ? Type::Cut : Type::SelectAll});
        } else if (type == "mouse") {
            mouse = PlaceOf(event);
            mapper.Add({Type::MouseMoved});
        } else if (type == "touch") {
            mapper.Add(
                {Type::Touch, event["id"].as<uint32_t>(), event["down"].as<bool>() ? 1.F : 0.F, 0, PlaceOf(event)});
        } else if (type == "wheel") {
            wheel += event["notches"].as<float>();
        } else if (type == "label") {
            LearnLabel(event, mapper.layout);
        } else if (type == "keysLost") {
            mapper.Add({Type::KeysLost});
        } else if (type == "focus") {
            mapper.Add({event["on"].as<bool>() ? Type::FocusGained : Type::FocusLost});
        } else if (type == "fullscreen") {
            options.fullscreen = event["on"].as<bool>();
        } else if (type.starts_with("gamepad")) {
            mapper.Add(GamepadEvent(type, event));
        }
    }

    void ClaimKeys(const InputMapper& mapper) {
        const auto bound = mapper.BoundKeys();
        if (std::exchange(claimed, bound) == bound) return;
        val codes = val::array();
        for (size_t key = 0; key < bound.size(); key++) {
            if (bound[key]) codes.call<void>("push", std::string(kKeyCodes[key]));
        }
        Page().call<void>("claimKeys", codes);
    }

    std::bitset<kKeyNames.size()> claimed;
    Vec2 mouse;
    float wheel = 0;
    bool typing = false;
};

Window::Window(WindowOptions options) : options_(std::move(options)), backend_(std::make_unique<Backend>()) {
    // The page has made the context, with the attributes that it wants. This tells Emscripten of it.
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("canvas", &attributes);
    if (context == 0) Fail("this browser has no WebGL 2");
    emscripten_webgl_make_context_current(context);
    Page().call<void>("setFullscreen", options_.fullscreen);
}

Window::~Window() = default;

// The browser decides the size and the rate.
void Window::SetOptions(const WindowOptions& options) {
    const WindowOptions old = std::exchange(options_, options);
    if (old.fullscreen != options.fullscreen) Page().call<void>("setFullscreen", options.fullscreen);
    if (old.title != options.title) val::global("document").set("title", options.title);
}

Viewport Window::GetViewport() const {
    const val canvas = Page()["canvas"];
    return ViewportAtDensity({canvas["width"].as<float>(), canvas["height"].as<float>()}, options_.resolution,
                             Page()["density"].as<float>(), options_.scaling);
}

FrameInput Window::Poll() {
    const val events = Page().call<val>("takeEvents");
    for (int i = 0, count = events["length"].as<int>(); i < count; i++) backend_->Handle(events[i], options_, input);
    const Viewport viewport = GetViewport();
    FrameInput frame = input.TakeFrame();
    frame.lockstep = false;
    frame.elapsed = Page()["elapsed"].as<float>();
    frame.mouse = viewport.ToScreen(input.ClickPosition().value_or(backend_->mouse));
    frame.screenSize = viewport.size;
    frame.wheel = std::exchange(backend_->wheel, 0.F);
    return frame;
}

void Window::Present() {
    backend_->ClaimKeys(input);
    if (std::exchange(backend_->typing, input.typing) || input.typing)
        Page().call<void>("setTyping", input.typing, input.selectedText);
}

void Window::Rumble(const Rumbles& rumbles) {
    const InputMapper::PadMotors motors = input.MotorsOfPads(rumbles);
    for (size_t slot = 0; slot < motors.size(); slot++)
        Page().call<void>("rumble", static_cast<int>(slot), motors[slot].low, motors[slot].high);
}

bool Window::Audible() const { return Page().call<bool>("isAudible"); }

} // namespace pinion
