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
    BindingKey(Name action, InputKind kind, int side, int owner) {
        fmt::format_to(std::back_inserter(text_), "Input.");
        // The first set of keys is everyone's.
        if (owner > (kind == InputKind::Key ? 0 : kEveryone))
            fmt::format_to(std::back_inserter(text_), "Player{}.", owner);
        fmt::format_to(std::back_inserter(text_), "{}.{}{}", action.View(), side < 0 ? "Negative" : "",
                       kind == InputKind::Key ? "Keys" : "Gamepad");
    }
    std::string_view View() const { return {text_.data(), text_.size()}; }

private:
    fmt::memory_buffer text_;
};

template <class Action> auto& BindingList(Action& action, InputKind kind, int side, int owner = kEveryone) {
    if (kind == InputKind::Key && owner > 0) {
        auto& own = action.otherKeys[static_cast<size_t>(owner - 1)];
        return side < 0 ? own.negativeKeys : own.keys;
    }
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

// Buttons are kept by the player's number, and keys by the number of the set that the player has.
int BindingOwner(const World& world, int player, InputKind kind) {
    return player == kEveryone || kind != InputKind::Key ? player : world.input.Player(player).keySet;
}

// A player with no buttons of their own has everyone's.
std::optional<std::string_view> AskBinding(const World& world, int player, Name action, InputKind kind, int side) {
    const int owner = BindingOwner(world, player, kind);
    const std::optional<std::string_view> own = AskSetting(world, BindingKey(action, kind, side, owner).View());
    if (own || kind == InputKind::Key || player == kEveryone) return own;
    return AskSetting(world, BindingKey(action, kind, side, kEveryone).View());
}

// Empty when nothing is bound.
Name FirstBound(const World& world, int player, const InputAction& action, InputKind kind, int side) {
    const std::vector<Name>& bound = BindingList(action, kind, side, BindingOwner(world, player, kind));
    const Name ofProject = bound.empty() ? Name() : bound.front();
    try {
        if (const std::optional<std::string_view> own = AskBinding(world, player, action.name, kind, side)) {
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

Name FirstOnGamepad(const World& world, int player, const InputAction& action, int side) {
    const Name button = FirstBound(world, player, action, InputKind::GamepadButton, side);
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

std::string_view RebindingService::Bound(const World& world, int player, std::string_view action, InputKind kind,
                                         int side) {
    const InputAction& bound = ProjectAction(world, action, side);
    if (const std::optional<std::string_view> own = AskBinding(world, player, bound.name, kind, side))
        return listed = *own;
    return listed = JoinNames(BindingList(bound, kind, side, BindingOwner(world, player, kind)));
}

void RebindingService::Bind(const World& world, int player, std::string_view action, InputKind kind,
                            std::string_view inputs, int side) {
    const BindingKey key(ProjectAction(world, action, side).name, kind, side, BindingOwner(world, player, kind));
    ChangeSetting(world, key.View(), JoinNames(ParseInputList(kind, inputs)));
}

void RebindingService::Reset(const World& world, int player) {
    for (const Name action : world.settings.actions) {
        if (action.Empty()) continue;
        ForEachBinding([&](InputKind kind, int side) {
            ChangeSetting(world, BindingKey(action, kind, side, BindingOwner(world, player, kind)).View(),
                          std::nullopt);
        });
    }
}

std::string_view RebindingService::Keys(const World& world, std::string_view action, int side) {
    return Bound(world, kEveryone, action, InputKind::Key, side);
}

std::string_view RebindingService::GamepadButtons(const World& world, std::string_view action, int side) {
    return Bound(world, kEveryone, action, InputKind::GamepadButton, side);
}

void RebindingService::BindKeys(const World& world, std::string_view action, std::string_view keys, int side) const {
    Bind(world, kEveryone, action, InputKind::Key, keys, side);
}

void RebindingService::BindGamepadButtons(const World& world, std::string_view action, std::string_view buttons,
                                          int side) const {
    Bind(world, kEveryone, action, InputKind::GamepadButton, buttons, side);
}

void RebindingService::ResetBindings(const World& world) const {
    for (int player = kEveryone; player < std::ssize(world.input.players); player++) Reset(world, player);
}

std::string_view RebindingService::LabelOfKey(const World& world, std::string_view key) {
    if (key.empty()) return {};
    const size_t index = FindInput(InputKind::Key, key);
    Game& game = GameOf(world);
    if (game.BetweenFrames()) return KeyLabel(index, game.keyboard);
    return listed = game.Ask("key", kKeyNames[index], [&] { return KeyLabel(index, game.keyboard); });
}

std::string_view RebindingService::GamepadLabelOf(const World& world, int player, std::string_view button) {
    if (button.empty()) return {};
    return GamepadButtonLabel(FindInput(InputKind::GamepadButton, button), world.input.GamepadKindOf(player));
}

std::string_view RebindingService::LabelOfGamepadButton(const World& world, std::string_view button) const {
    return GamepadLabelOf(world, kEveryone, button);
}

std::string_view RebindingService::Prompt(World& world, std::string_view action, int side) {
    return PromptOf(world, kEveryone, action, side);
}

std::string_view RebindingService::PromptOf(World& world, int player, std::string_view action, int side) {
    const InputAction& bound = ProjectAction(world, action, side);
    const Name key = FirstBound(world, player, bound, InputKind::Key, side);
    const Name button = FirstOnGamepad(world, player, bound, side);
    const InputDevice device = world.input.DeviceOf(player);
    if (device == InputDevice::Touch) {
        if (const std::string_view label = TouchLabel(world, bound.name, side); !label.empty()) return listed = label;
    }
    const bool onGamepad = device == InputDevice::Gamepad;
    if (key.Empty() || (onGamepad && !button.Empty())) return GamepadLabelOf(world, player, button.View());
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
    d.Method<&R::ResetBindings>("ResetBindings", "", "Goes back to the bindings of project.xml, for every player.");
    d.Method<&R::LabelOfKey>("KeyLabel", "key", "What the player's keyboard shows on it: Z for W on a French one.");
    d.Method<&R::LabelOfGamepadButton>("GamepadLabel", "button",
                                       "What the player's pad shows on it: Cross for A on a PlayStation's.");
    d.Method<&R::Prompt>("Prompt", "action, side = 1",
                         "The label of its first key; of its first button on a pad, or its control on a touch screen.");
}

std::vector<InputAction> ReboundActions(const Project& project, const PlayerFiles& files, int player) {
    std::vector<InputAction> actions = project.actions;
    for (InputAction& action : actions) {
        ForEachBinding([&](InputKind kind, int side) {
            if (kind == InputKind::Key && player > 0)
                BindingList(action, kind, side) = BindingList(action, kind, side, player);
            std::optional<std::string_view> own = files.Setting(BindingKey(action.name, kind, side, player).View());
            if (!own && kind != InputKind::Key)
                own = files.Setting(BindingKey(action.name, kind, side, kEveryone).View());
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
