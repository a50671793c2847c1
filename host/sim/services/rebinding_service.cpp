#include "sim/services/rebinding_service.h"

#include "core/text.h"
#include "reflect/describer.h"
#include "sim/game.h"
#include "sim/services/settings_service.h"
#include "view/ui/touch_controls.h"

#include <fmt/format.h>

namespace pinion {
namespace {

// Short ones stay on the stack, so that a prompt allocates nothing.
class BindingKey {
public:
    BindingKey(Name action, InputKind kind, int side) {
        fmt::format_to(std::back_inserter(text_), "Input.{}.{}{}", action.View(), side < 0 ? "Negative" : "",
                       kind == InputKind::Key ? "Keys" : "Gamepad");
    }
    std::string_view View() const { return {text_.data(), text_.size()}; }

private:
    fmt::memory_buffer text_;
};

template <class Action> auto& BindingList(Action& action, InputKind kind, int side) {
    if (kind == InputKind::Key) return side < 0 ? action.negativeKeys : action.keys;
    return side < 0 ? action.negativeGamepadButtons : action.gamepadButtons;
}

void ForEachBinding(FunctionRef<void(InputKind, int side)> visit) {
    for (const InputKind kind : {InputKind::Key, InputKind::GamepadButton}) {
        for (const int side : {1, -1}) visit(kind, side);
    }
}

const InputAction& ProjectAction(const World& world, std::string_view name, int side) {
    const InputAction& action = GameOf(world).project.project.actions[FindAction(world.settings.actions, name)];
    if (side < 0 && !action.isAxis) Fail("'{}' is a button, so it has no negative side", name);
    return action;
}

std::string JoinNames(const std::vector<Name>& names) {
    std::string text;
    for (const Name name : names) text.append(text.empty() ? "" : " ").append(name.View());
    return text;
}

std::string BoundInputs(const World& world, std::string_view name, InputKind kind, int side) {
    const InputAction& action = ProjectAction(world, name, side);
    const std::optional<std::string_view> own = AskSetting(world, BindingKey(action.name, kind, side).View());
    return own ? std::string(*own) : JoinNames(BindingList(action, kind, side));
}

void Rebind(const World& world, std::string_view name, InputKind kind, std::string_view inputs, int side) {
    ChangeSetting(world, BindingKey(ProjectAction(world, name, side).name, kind, side).View(),
                  JoinNames(ParseInputList(kind, inputs)));
}

// Empty when nothing is bound.
Name FirstBound(const World& world, const InputAction& action, InputKind kind, int side) {
    const std::vector<Name>& bound = BindingList(action, kind, side);
    const Name ofProject = bound.empty() ? Name() : bound.front();
    try {
        if (const std::optional<std::string_view> own = AskSetting(world, BindingKey(action.name, kind, side).View())) {
            std::string_view list = *own;
            const std::string_view first = TakeWord(list);
            if (first.empty()) return {};
            const size_t index = FindInput(kind, first);
            return Name(kind == InputKind::Key ? kKeyNames[index] : kGamepadButtonNames[index]);
        }
    } catch (const Error&) {
        // A name that was mistyped in the settings file leaves the project's binding.
        return ofProject;
    }
    return ofProject;
}

Name FirstOnGamepad(const World& world, const InputAction& action, int side) {
    const Name button = FirstBound(world, action, InputKind::GamepadButton, side);
    if (!button.Empty() || action.gamepadAxes.empty()) return button;
    return Name(kAxisButtons[FindInput(InputKind::GamepadAxis, action.gamepadAxes.front().View())][side < 0 ? 0 : 1]);
}

std::string KeysByPlace(std::string_view keys, const KeyboardLayout& layout) {
    std::vector<Name> names = ParseInputList(InputKind::Key, keys);
    for (Name& name : names) {
        const size_t key = FindInput(InputKind::Key, name.View());
        if (key < kKeyboardKeyCount && !layout.places[key].Empty()) name = layout.places[key];
    }
    return JoinNames(names);
}

} // namespace

std::string_view RebindingService::Keys(const World& world, std::string_view action, int side) {
    return listed = BoundInputs(world, action, InputKind::Key, side);
}

std::string_view RebindingService::GamepadButtons(const World& world, std::string_view action, int side) {
    return listed = BoundInputs(world, action, InputKind::GamepadButton, side);
}

void RebindingService::BindKeys(const World& world, std::string_view action, std::string_view keys, int side) const {
    Rebind(world, action, InputKind::Key, keys, side);
}

void RebindingService::BindGamepadButtons(const World& world, std::string_view action, std::string_view buttons,
                                          int side) const {
    Rebind(world, action, InputKind::GamepadButton, buttons, side);
}

void RebindingService::ResetBindings(const World& world) const {
    for (const Name action : world.settings.actions) {
        if (action.Empty()) continue;
        ForEachBinding([&](InputKind kind, int side) {
            ChangeSetting(world, BindingKey(action, kind, side).View(), std::nullopt);
        });
    }
}

std::string_view RebindingService::LabelOfKey(const World& world, std::string_view key) {
    if (key.empty()) return {};
    const size_t index = FindInput(InputKind::Key, key);
    Game& game = GameOf(world);
    if (game.BetweenFrames()) return KeyLabel(index, game.keyboard);
    return listed = game.Ask("key", kKeyNames[index], [&] { return KeyLabel(index, game.keyboard); });
}

std::string_view RebindingService::LabelOfGamepadButton(const World& world, std::string_view button) const {
    if (button.empty()) return {};
    return GamepadButtonLabel(FindInput(InputKind::GamepadButton, button), world.input.ReadGamepadKind());
}

std::string_view RebindingService::Prompt(World& world, std::string_view action, int side) {
    const InputAction& bound = ProjectAction(world, action, side);
    const Name key = FirstBound(world, bound, InputKind::Key, side);
    const Name button = FirstOnGamepad(world, bound, side);
    if (world.input.ReadLastDevice() == InputDevice::Touch) {
        if (const std::string_view label = TouchLabel(world, bound.name, side); !label.empty()) return listed = label;
    }
    const bool onGamepad = world.input.ReadLastDevice() == InputDevice::Gamepad;
    if (key.Empty() || (onGamepad && !button.Empty())) return LabelOfGamepadButton(world, button.View());
    return LabelOfKey(world, key.View());
}

void RebindingService::Describe(Describer<RebindingService>& d) {
    using R = RebindingService;
    d.Named("input", "The player's own bindings.");
    d.Method<&R::Keys>("Keys", "action, side = 1",
                       "The keys bound to it, parted by spaces. Side -1 is an axis's negative side.");
    d.Method<&R::GamepadButtons>("GamepadButtons", "action, side = 1",
                                 "The gamepad buttons bound to it, parted by spaces.");
    d.Method<&R::BindKeys>("BindKeys", "action, keys, side = 1", "Replaces its keys, from one run to the next.");
    d.Method<&R::BindGamepadButtons>("BindGamepadButtons", "action, buttons, side = 1",
                                     "Replaces its gamepad buttons, from one run to the next.");
    d.Method<&R::ResetBindings>("ResetBindings", "", "Goes back to the bindings of project.xml.");
    d.Method<&R::LabelOfKey>("KeyLabel", "key", "What the player's keyboard shows on it: Z for W on a French one.");
    d.Method<&R::LabelOfGamepadButton>("GamepadLabel", "button",
                                       "What the player's pad shows on it: Cross for A on a PlayStation's.");
    d.Method<&R::Prompt>("Prompt", "action, side = 1",
                         "The label of its first key; of its first button on a pad, or its control on a touch screen.");
}

std::vector<InputAction> ReboundActions(const Project& project, const PlayerFiles& files) {
    std::vector<InputAction> actions = project.actions;
    for (InputAction& action : actions) {
        ForEachBinding([&](InputKind kind, int side) {
            const std::optional<std::string_view> own = files.Setting(BindingKey(action.name, kind, side).View());
            try {
                if (own) BindingList(action, kind, side) = ParseInputList(kind, *own);
            } catch (const Error&) {
                // A name that was mistyped in the settings file leaves the project's binding.
                return;
            }
        });
    }
    return actions;
}

void UpgradeKeyBindings(PlayerFiles& files, const KeyboardLayout& layout) {
    files.RenameKeysByPlace([&](std::string_view keys) {
        try {
            return KeysByPlace(keys, layout);
        } catch (const Error&) {
            return std::string(keys);
        }
    });
}

} // namespace pinion
