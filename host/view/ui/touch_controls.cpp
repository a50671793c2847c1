#include "view/ui/touch_controls.h"

#include "core/text.h"
#include "view/ui/describe_widget.h"
#include "view/ui/layout.h"
#include "view/ui/menu.h"
#include "world/world.h"

namespace pinion {
namespace {

size_t ActionOrNone(const World& world, Name action) {
    const std::vector<Name>& actions = world.settings.actions;
    const auto found =
        std::ranges::find_if(actions, [&](Name each) { return EqualsIgnoreCase(each.View(), action.View()); });
    return found == actions.end() ? TouchArea::kNoAction : static_cast<size_t>(found - actions.begin());
}

float ValueOfAction(const World& world, Name action) {
    return ActionOrNone(world, action) == TouchArea::kNoAction ? 0 : world.input.Axis(world, action.View());
}

Name KnownAction(const World& world, Name action) {
    if (!action.Empty()) FindAction(world.settings.actions, action.View());
    return action;
}

bool HasTouchControls(const World& world) {
    return world.Each<TouchButton>() != nullptr || world.Each<TouchStick>() != nullptr;
}

bool IsClearOfMenus(World& world, const Widget& control) {
    const Menu* own = world.GetInParents<Menu>(control.node);
    if (own != nullptr && own->node == world.Service<Menus>().Current) return true;
    for (const Menu& menu : world.All<Menu>()) {
        if (menu.openedAt != Menu::kClosed) return false;
    }
    return true;
}

std::span<const PlacedWidget> PlaceControls(World& world, Vec2 screenSize) {
    return LayOutWidgets(
        world, screenSize, [&](NodeId node) { return world.WorldTransform(node); }, WidgetsWanted::Interactive);
}

Transform OwnPixelsToScreen(const World& world, const PlacedWidget& placed) {
    return placed.order.space == Space::World ? world.input.screenToWorld.Inverse() * placed.transform
                                              : placed.transform;
}

const PlacedWidget* PlaceOfControl(World& world, const Widget& control) {
    const std::span<const PlacedWidget> all = PlaceControls(world, world.input.ScreenSize);
    const auto found = std::ranges::find(all, &control, &PlacedWidget::widget);
    return found == all.end() ? nullptr : &*found;
}

Vec2 CenterOfControl(World& world, const Widget& control) {
    const PlacedWidget* placed = PlaceOfControl(world, control);
    return placed != nullptr ? OwnPixelsToScreen(world, *placed).Point(placed->size / 2) : Vec2{};
}

TouchArea AreaOf(const World& world, const PlacedWidget& placed) {
    if (placed.kind == WidgetKind::TouchButton) {
        const TouchButton& button = placed.As<TouchButton>();
        return {.action = ActionOrNone(world, button.Action), .value = button.Value};
    }
    if (placed.kind != WidgetKind::TouchStick) return {.kind = TouchArea::Kind::Clickable};
    const TouchStick& stick = placed.As<TouchStick>();
    return {.kind = TouchArea::Kind::Stick,
            .action = ActionOrNone(world, stick.Action),
            .axes = {ActionOrNone(world, stick.XAction), ActionOrNone(world, stick.YAction)},
            .deadZone = stick.DeadZone};
}

// A replay keeps only the input that was looked at, and painting is too late to count.
void NoteUseOfDevice(World& world) {
    if (HasTouchControls(world)) world.input.ReadLastDevice();
}

} // namespace

bool ShowsTouchControl(World& world, const Widget& control) {
    return world.input.ReadLastDevice() == InputDevice::Touch && IsClearOfMenus(world, control);
}

void ListTouchAreas(World& world, const Viewport& viewport, std::vector<TouchArea>& areas) {
    areas.clear();
    if (!HasTouchControls(world)) return;
    const Transform toWindow{{viewport.scale, 0}, {0, viewport.scale}, viewport.corner};
    for (const PlacedWidget& placed : PlaceControls(world, viewport.size)) {
        if (!(placed.IsTouchControl() || placed.IsControl()) || placed.IsClippedAway() ||
            !IsClearOfMenus(world, *placed.widget))
            continue;
        const Vec2 half = placed.size / 2;
        const Transform box = toWindow * OwnPixelsToScreen(world, placed) * Transform{{half.x, 0}, {0, half.y}, half};
        if (Cross(box.axisX, box.axisY) == 0) continue;
        areas.push_back(AreaOf(world, placed));
        areas.back().toOwn = box.Inverse();
    }
}

std::string_view TouchLabel(World& world, Name action, int side) {
    for (const TouchButton& button : world.Each<TouchButton>()) {
        if (EqualsIgnoreCase(button.Action.View(), action.View()) && (button.Value < 0) == (side < 0) &&
            !button.Text.empty())
            return button.ShownText(world);
    }
    for (const TouchStick& stick : world.Each<TouchStick>()) {
        if (EqualsIgnoreCase(stick.XAction.View(), action.View())) return side < 0 ? "Stick Left" : "Stick Right";
        if (EqualsIgnoreCase(stick.YAction.View(), action.View())) return side < 0 ? "Stick Up" : "Stick Down";
    }
    return {};
}

void TouchButton::SetAction(const World& world, Name action) { Action = KnownAction(world, action); }

bool TouchButton::Held(const World& world) const { return ValueOfAction(world, Action) * Value > 0; }

bool TouchButton::Shown(World& world) const {
    return ShowsTouchControl(world, *this) && PlaceOfControl(world, *this) != nullptr;
}

Vec2 TouchButton::Center(World& world) const { return CenterOfControl(world, *this); }

void TouchButton::Describe(Describer<TouchButton>& d) {
    using B = TouchButton;
    d.Named("TouchButton", "Holds an action while a finger is on it. It is shown once the player touches the screen.");
    d.Authored("Action", &B::Action, "The action of project.xml that it holds.").SetBy<&B::SetAction>();
    d.Authored("Value", &B::Value, "What it holds the action at: -1 is an axis's negative side.").Range(-1, 1);
    d.Authored("Background", &B::Background, "The colour of its disc.");
    d.Authored("HeldBackground", &B::HeldBackground,
               "That colour while the action is held. It also tints the texture.");
    d.Authored("Texture", &B::Texture, "A picture in place of the disc.").Asset(AssetKind::Texture);
    DescribeTextWidget(d);
    d.Computed<&B::Shown>("Shown", "Whether it is on the screen now.");
    d.Computed<&B::Center>("Center", "Its middle on the screen, where a test can touch it. 0 while it is not Visible.");
    d.System(Phase::View, NoteUseOfDevice);
}

void TouchStick::SetXAction(const World& world, Name action) { XAction = KnownAction(world, action); }

void TouchStick::SetYAction(const World& world, Name action) { YAction = KnownAction(world, action); }

void TouchStick::SetAction(const World& world, Name action) { Action = KnownAction(world, action); }

Vec2 TouchStick::Lean(const World& world) const {
    return LimitLength({ValueOfAction(world, XAction), ValueOfAction(world, YAction)}, 1);
}

bool TouchStick::Shown(World& world) const {
    return ShowsTouchControl(world, *this) && PlaceOfControl(world, *this) != nullptr;
}

Vec2 TouchStick::Center(World& world) const { return CenterOfControl(world, *this); }

void TouchStick::Describe(Describer<TouchStick>& d) {
    using S = TouchStick;
    d.Named("TouchStick", "Drives two axes with a thumb. It is shown once the player touches the screen.");
    d.Authored("XAction", &S::XAction, "The axis for left (negative) and right, or empty.").SetBy<&S::SetXAction>();
    d.Authored("YAction", &S::YAction, "The axis for up (negative) and down, or empty.").SetBy<&S::SetYAction>();
    d.Authored("Action", &S::Action, "A button that is held while it is pushed, such as one that fires, or empty.")
        .SetBy<&S::SetAction>();
    d.Authored("DeadZone", &S::DeadZone, "Pushed less than this part of the way, it counts as centred.").Range(0, 1);
    d.Authored("Background", &S::Background, "The colour of its disc.");
    d.Authored("Color", &S::Color, "The colour of its knob.");
    d.Authored("Texture", &S::Texture, "A picture in place of the disc.").Asset(AssetKind::Texture);
    d.Authored("KnobTexture", &S::KnobTexture, "A picture in place of the knob.").Asset(AssetKind::Texture);
    DescribeWidget(d);
    d.Computed<&S::Shown>("Shown", "Whether it is on the screen now.");
    d.Computed<&S::Center>("Center", "Its middle on the screen, where a test can touch it. 0 while it is not Visible.");
}

} // namespace pinion
