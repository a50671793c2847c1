#include "bindings/parts.h"
#include "sim/services/rebinding_service.h"
#include "view/split_screen.h"

namespace pinion::script {
namespace {

constexpr const char* kPlayerType = "InputPlayer";

// A handle is the player's number in the place of a component's ordinal, with no node. So it lasts through scenes,
// rewinds and reloads.
NodeHandle PlayerHandle(int number) { return {static_cast<uint64_t>(number + 1) << 24U}; }
int NumberIn(NodeHandle handle) { return static_cast<int>(handle.Ordinal()) - 1; }

/// The player that a call is made on.
struct CalledPlayer {
    CalledPlayer(const Native& native, NodeHandle handle)
        : world(native.GetWorld()), input(world.input), player(FindPlayer(NumberIn(handle), world.settings.players)) {}

    RebindingService& Bindings() const { return world.Service<RebindingService>(); }

    World& world;
    Input& input;
    int player;
};

void BindPlayerActions(Binder& b) {
    using Text = const String&;
    b.Doc("From -1 to 1 for an axis; 0 or 1 for a button.");
    b.Method(kPlayerType, "float Axis(const string &in action) const",
             [](const Native& n, NodeHandle self, Text action) {
                 const CalledPlayer p(n, self);
                 return p.input.AxisOf(p.world, p.player, action);
             });
    b.Doc("Whether it is down now.");
    b.Method(kPlayerType, "bool Held(const string &in action) const",
             [](const Native& n, NodeHandle self, Text action) {
                 const CalledPlayer p(n, self);
                 return p.input.AxisOf(p.world, p.player, action) != 0;
             });
    b.Doc("True in one FixedUpdate and one Update for each press.");
    b.Method(kPlayerType, "bool Pressed(const string &in action) const",
             [](const Native& n, NodeHandle self, Text action) {
                 const CalledPlayer p(n, self);
                 return p.input.ScriptSeesPress(p.world, p.player, action);
             });
    b.Doc("True in one FixedUpdate and one Update when a press ends.");
    b.Method(kPlayerType, "bool Released(const string &in action) const",
             [](const Native& n, NodeHandle self, Text action) {
                 const CalledPlayer p(n, self);
                 return p.input.ScriptSeesRelease(p.world, p.player, action);
             });
    b.Doc("Two axes as a direction of length at most 1.");
    b.Method(kPlayerType, "Vec2 Vector(const string &in xAxis, const string &in yAxis) const",
             [](const Native& n, NodeHandle self, Text xAxis, Text yAxis) {
                 const CalledPlayer p(n, self);
                 return p.input.VectorOf(p.world, p.player, xAxis, yAxis);
             });
    b.Doc("Hides their current press, and its release, from all code that has not seen it yet.");
    b.Method(kPlayerType, "void Consume(const string &in action) const",
             [](const Native& n, NodeHandle self, Text action) {
                 const CalledPlayer p(n, self);
                 p.input.ConsumeOf(p.world, p.player, action);
             });
    b.Doc("Shakes their pad, with a strength from 0 to 1, or one for each motor.");
    b.Method(kPlayerType, "void Rumble(float strength, float seconds = 0.2) const",
             [](const Native& n, NodeHandle self, float strength, float seconds) {
                 const CalledPlayer p(n, self);
                 p.input.RumbleOf(p.world, p.player, {strength, strength}, seconds);
             });
    b.Method(kPlayerType, "void Rumble(float low, float high, float seconds) const",
             [](const Native& n, NodeHandle self, float low, float high, float seconds) {
                 const CalledPlayer p(n, self);
                 p.input.RumbleOf(p.world, p.player, {low, high}, seconds);
             });
    b.Doc("Ends their own rumbles.");
    b.Method(kPlayerType, "void StopRumble() const", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        p.input.StopRumbleOf(p.world, p.player);
    });
}

void BindPlayerPlace(Binder& b) {
    b.Doc("Their number, from 0.");
    b.Method(kPlayerType, "int get_Index() const property", [](NodeHandle self) { return NumberIn(self); });
    b.Doc("Whether they are in the game. Until then their actions are all 0.");
    b.Method(kPlayerType, "bool get_Joined() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return p.input.HasJoined(p.player);
    });
    b.Doc("Whether they have joined and their pad, if they have one, is plugged in.");
    b.Method(kPlayerType, "bool get_Connected() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return p.player == kEveryone || (p.input.HasJoined(p.player) && !p.input.Player(p.player).unplugged);
    });
    b.Doc("Frees their place and their device. A new press joins again.");
    b.Method(kPlayerType, "void Leave() const", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        p.input.Leave(p.world, p.player);
    });
    b.Doc(R"(What they play with: "Keyboard", "Mouse", "Gamepad" or "Touch".)");
    b.Method(kPlayerType, "string get_LastDevice() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return String(kInputDeviceNames[static_cast<size_t>(p.input.DeviceOf(p.player))]);
    });
    b.Doc(R"(Of their pad: "Xbox", "PlayStation" or "Nintendo".)");
    b.Method(kPlayerType, "string get_GamepadKind() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return String(kGamepadKindNames[static_cast<size_t>(p.input.GamepadKindOf(p.player))]);
    });
    b.Doc("The button of their pad that went down in this frame, or empty.");
    b.Method(kPlayerType, "string get_LastGamepadButton() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return String(p.input.GamepadButtonOf(p.player).View());
    });
    b.Doc("The pointer of their machine, in pixels from the top left of the visible area.");
    b.Method(kPlayerType, "Vec2 get_MouseScreen() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return p.input.MouseOf(p.player);
    });
    b.Doc("That pointer in the world, as their camera shows it.");
    b.Method(kPlayerType, "Vec2 get_MouseWorld() const property", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        return PointerInWorld(p.world, p.player);
    });
}

template <InputKind Kind> void BindPlayerBindingsOf(Binder& b, std::string_view name, std::string_view inputs) {
    using Text = const String&;
    b.Doc(Kind == InputKind::Key ? "Their keys for it, parted by spaces. Side -1 is an axis's negative side."
                                 : "Their gamepad buttons for it, parted by spaces.");
    b.Method(kPlayerType, fmt::format("string {}(const string &in action, int side = 1) const", name),
             [](const Native& n, NodeHandle self, Text action, int side) {
                 const CalledPlayer p(n, self);
                 return String(p.Bindings().Bound(p.world, p.player, action, Kind, side));
             });
    b.Doc("Replaces those, from one run to the next.");
    b.Method(kPlayerType,
             fmt::format("void Bind{}(const string &in action, const string &in {}, int side = 1) const", name, inputs),
             [](const Native& n, NodeHandle self, Text action, Text list, int side) {
                 const CalledPlayer p(n, self);
                 RebindingService::Bind(p.world, p.player, action, Kind, list, side);
             });
}

void BindPlayerBindings(Binder& b) {
    using Text = const String&;
    BindPlayerBindingsOf<InputKind::Key>(b, "Keys", "keys");
    BindPlayerBindingsOf<InputKind::GamepadButton>(b, "GamepadButtons", "buttons");
    b.Doc("Forgets their own bindings.");
    b.Method(kPlayerType, "void ResetBindings() const", [](const Native& n, NodeHandle self) {
        const CalledPlayer p(n, self);
        RebindingService::Reset(p.world, p.player);
    });
    b.Doc("What their pad shows on that button.");
    b.Method(kPlayerType, "string GamepadLabel(const string &in button) const",
             [](const Native& n, NodeHandle self, Text button) {
                 const CalledPlayer p(n, self);
                 return String(RebindingService::GamepadLabelOf(p.world, p.player, button));
             });
    b.Doc("The label of their first key or button for it.");
    b.Method(kPlayerType, "string Prompt(const string &in action, int side = 1) const",
             [](const Native& n, NodeHandle self, Text action, int side) {
                 const CalledPlayer p(n, self);
                 return String(p.Bindings().PromptOf(p.world, p.player, action, side));
             });
}

} // namespace

void BindPlayers(Binder& b) {
    b.Doc("One player's part of `input`, from `input.Player`. A handle to it can be kept.");
    b.HandleType(kPlayerType);
    BindPlayerActions(b);
    BindPlayerPlace(b);
    BindPlayerBindings(b);
    b.Doc("The input of one player, from 0 to one less than `Players`.");
    b.Method(ServiceTypeName("input"), fmt::format("{}@ Player(int index) const", kPlayerType),
             [](const Native& n, void*, int index) {
                 FindPlayer(index, n.GetWorld().settings.players);
                 return PlayerHandle(index);
             });
}

} // namespace pinion::script
