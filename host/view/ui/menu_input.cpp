#include "view/ui/controls.h"
#include "view/ui/dropdown.h"
#include "view/ui/dropdown_input.h"
#include "view/ui/focus.h"
#include "view/ui/menu.h"
#include "view/ui/open_menus.h"
#include "view/ui/panel.h"
#include "view/ui/scroll_input.h"
#include "view/ui/scrolling.h"
#include "view/ui/text_field.h"
#include "world/world.h"

#include <tuple>
#include <utility>

namespace pinion {
namespace {

struct MenuScratch {
    MenuScratch() {
        controls.reserve(64);
        candidates.reserve(64);
    }
    /// The current menu's, in scene order.
    std::vector<const PlacedWidget*> controls;
    std::vector<const PlacedWidget*> candidates;
};

template <class T> bool AnyActive(const World& world) { return world.Each<T>() != nullptr; }

bool AnythingToWork(const World& world) {
    for (const Panel& panel : world.Each<Panel>()) {
        if (panel.Scroll != PanelScroll::None) return true;
    }
    return AnyActive<Menu>(world) || AnyActive<Button>(world) || AnyActive<Slider>(world) || AnyActive<Toggle>(world) ||
           AnyActive<TextField>(world) || AnyActive<Dropdown>(world);
}

std::span<const PlacedWidget> PlaceForInput(World& world) {
    const auto transformOf = [&world](NodeId node) { return world.WorldTransform(node); };
    return LayOutWidgets(world, world.input.ScreenSize, transformOf, WidgetsWanted::Interactive);
}

// One frame of the dealings with one menu, or with none.
class MenuFrame {
public:
    MenuFrame(World& world, std::span<const PlacedWidget> placed, const OpenMenus& open, int player)
        : world_(world), input_(world, player, open.Busy()), state_(world.Service<Menus>()),
          controls_(world.Resource<MenuScratch>().controls), placed_(placed), scrolling_(world, input_, placed_),
          menu_(open.Of(player)) {}

    /// For a menu that has neither the pointer nor the typing.
    void RunKeys() {
        KeepFocus();
        UseKeys();
        Finish();
    }

    void Run() {
        if (menu_ != nullptr) KeepFocus();
        scrolling_.Glide();
        if (const PlacedWidget* list = Reachable(WidgetKind::Dropdown, state_.openList)) {
            state_.Editing = {};
            return UseOpenList(world_, input_, *list);
        }
        state_.openList = {};
        UseTyping();
        UsePointer();
        if (menu_ != nullptr) UseKeys();
        if (const PlacedWidget* field = ChooseField()) field->As<TextField>().FollowCaret(world_, field->size);
        Finish();
    }

private:
    void Finish() {
        if (focus_ != nullptr && std::exchange(menu_->shownFocus, menu_->Focus) != menu_->Focus)
            ScrollIntoView(placed_, *focus_);
        if (took_) input_.TakePresses(true);
    }

    Menu* MenuOf(const PlacedWidget& placed) const { return world_.GetInParents<Menu>(placed.widget->node); }
    static bool IsUsable(const PlacedWidget& placed) { return placed.IsControl() && !placed.As<Control>().Disabled; }

    // The node's control of this kind, if the player can work it now.
    const PlacedWidget* Reachable(WidgetKind kind, NodeId node) const {
        for (const PlacedWidget& placed : node ? placed_ : placed_.first(0)) {
            if (placed.kind != kind || placed.widget->node != node || !IsUsable(placed)) continue;
            if (MenuOf(placed) == nullptr || MenuOf(placed) == menu_) return &placed;
        }
        return nullptr;
    }

    void KeepFocus() {
        controls_.clear();
        for (const PlacedWidget& placed : placed_) {
            if (IsUsable(placed) && MenuOf(placed) == menu_) controls_.push_back(&placed);
        }
        for (const PlacedWidget* control : controls_) {
            if (control->widget->node == menu_->Focus) focus_ = control;
        }
        if (focus_ == nullptr && !controls_.empty()) {
            focus_ = *std::ranges::min_element(controls_, {}, [](const PlacedWidget* p) { return p->order.serial; });
        }
        menu_->Focus = focus_ != nullptr ? focus_->widget->node : NodeId{};
    }

    void MoveFocus(const PlacedWidget* control) {
        if (control == nullptr || control == focus_) return;
        focus_ = control;
        menu_->Focus = control->widget->node;
        world_.Emit(Menu::FocusChanged, menu_->node, menu_->Focus);
    }

    // One outside any menu has the keyboard from when it is given it. One in a menu has it with the focus.
    const PlacedWidget* ChooseField() {
        const PlacedWidget* field = Reachable(WidgetKind::TextField, state_.Editing);
        if (field == nullptr || MenuOf(*field) != nullptr)
            field = focus_ != nullptr && focus_->kind == WidgetKind::TextField && !state_.openList ? focus_ : nullptr;
        state_.Editing = field != nullptr ? field->widget->node : NodeId{};
        return field;
    }

    void UseTyping() {
        std::string_view typed = world_.input.typed.View();
        for (const PlacedWidget* field = ChooseField(); field != nullptr && !typed.empty(); field = ChooseField()) {
            bool shift = false;
            const std::optional<EditKey> key = field->As<TextField>().Type(world_, typed, shift);
            if (key == EditKey::Enter) world_.Emit(TextField::Submitted, field->widget->node);
            if (field != focus_) {
                if (key == EditKey::Enter || key == EditKey::Escape) state_.Editing = {};
            } else if (key == EditKey::Escape) {
                world_.Emit(Menu::Cancelled, menu_->node);
            } else if (key == EditKey::Up || key == EditKey::Down) {
                Steer({0, key == EditKey::Up ? -1.F : 1.F}, true);
            } else if (key == EditKey::Tab) {
                const auto index = static_cast<size_t>(std::ranges::find(controls_, focus_) - controls_.begin());
                MoveFocus(controls_[(index + (shift ? controls_.size() - 1 : 1)) % controls_.size()]);
            }
        }
    }

    // The topmost control, panel that scrolls, or panel of the current menu. Other menus are out of reach.
    const PlacedWidget* UnderPointer() const {
        const PlacedWidget* top = nullptr;
        const auto rank = [](const PlacedWidget& p) {
            return std::tuple(p.order.space, p.order.order, p.order.serial);
        };
        for (const PlacedWidget& placed : placed_) {
            const Menu* menu = MenuOf(placed);
            const bool counts = menu != nullptr
                                    ? menu == menu_ && (placed.IsControl() || placed.kind == WidgetKind::Panel)
                                    : placed.IsControl() || placed.Scrolls();
            if (!counts || Cross(placed.transform.axisX, placed.transform.axisY) == 0) continue;
            if (placed.Shown().Contains(input_.PointerIn(placed)) && (top == nullptr || rank(placed) >= rank(*top)))
                top = &placed;
        }
        return top;
    }

    void UsePointer() {
        const PlacedWidget* under = UnderPointer();
        const PlacedWidget* control = under != nullptr && IsUsable(*under) ? under : nullptr;
        const bool clicked = input_.Pressed(MenuAction::Click);
        state_.Hovered = control != nullptr ? control->widget->node : NodeId{};
        // A pointer at rest leaves the focus to the keys, and only a click starts or ends typing.
        const bool hovers = input_.PointerMoved() && !state_.dragged && state_.grip == Grip::None && !state_.Editing &&
                            (control == nullptr || control->kind != WidgetKind::TextField);
        if ((clicked || hovers) && control != nullptr && MenuOf(*control) != nullptr) {
            MoveFocus(control);
            // What is under the pointer must not scroll away from it.
            menu_->shownFocus = menu_->Focus;
        }
        if (clicked) state_.Editing = {};
        took_ = clicked && under != nullptr;
        if (under != nullptr) scrolling_.TurnWheel(*under);
        if (took_) Click(*under);
        if (const PlacedWidget* tapped = scrolling_.Drag(); tapped != nullptr && IsUsable(*tapped)) Activate(*tapped);
        Drag();
    }

    void Click(const PlacedWidget& placed) {
        const Vec2 pointer = input_.PointerIn(placed);
        if (IsUsable(placed) && placed.kind == WidgetKind::TextField) {
            state_.Editing = state_.dragged = placed.widget->node;
            return placed.As<TextField>().PointAt(world_, pointer.x, placed.size, false);
        }
        if (IsUsable(placed) && placed.kind == WidgetKind::Slider) {
            const Slider& slider = placed.As<Slider>();
            // A click on its caption must not throw the value to the minimum.
            if (pointer.x >= slider.Track(placed.size).min.x - slider.FontSize) {
                state_.dragged = slider.node;
                return;
            }
        }
        if (!scrolling_.Grab(placed) && IsUsable(placed)) Activate(placed);
    }

    void Drag() {
        for (const PlacedWidget& placed : placed_) {
            if (placed.widget->node != state_.dragged || !IsUsable(placed)) continue;
            const float x = input_.PointerIn(placed).x;
            if (placed.kind == WidgetKind::TextField && input_.PointerMoved())
                placed.As<TextField>().PointAt(world_, x, placed.size, true);
            if (placed.kind != WidgetKind::Slider) continue;
            Slider& slider = placed.As<Slider>();
            const Bounds track = slider.Track(placed.size);
            const float part = track.Size().x > 0 ? (x - track.min.x) / track.Size().x : 0;
            slider.MoveTo(world_, Lerp(slider.Min, slider.Max, std::clamp(part, 0.F, 1.F)));
        }
        if (!input_.Held(MenuAction::Click)) state_.dragged = {};
    }

    void Activate(const PlacedWidget& control) {
        if (control.kind == WidgetKind::Button) control.As<Button>().Press(world_);
        if (control.kind == WidgetKind::Toggle) control.As<Toggle>().Press(world_);
        if (control.kind == WidgetKind::Dropdown) control.As<Dropdown>().Press(world_);
        if (control.kind == WidgetKind::TextField) world_.Emit(TextField::Submitted, control.widget->node);
    }

    bool IsInside(const PlacedWidget& widget, const PlacedWidget* panel) const {
        const PlacedWidget* around = ScrollerOf(placed_, widget);
        while (around != nullptr && around != panel) around = ScrollerOf(placed_, *around);
        return around == panel;
    }

    // Among the controls in this panel, or with none among all. From outside a panel, only what it shows can be
    // reached.
    const PlacedWidget* NextIn(const PlacedWidget* panel, Vec2 way, bool wraps) const {
        std::vector<const PlacedWidget*>& candidates = world_.Resource<MenuScratch>().candidates;
        candidates.clear();
        for (const PlacedWidget* control : controls_) {
            if (IsInside(*control, panel) &&
                (wraps || ScrollerOf(placed_, *control) == panel || !control->IsClippedAway()))
                candidates.push_back(control);
        }
        return NextFocus(candidates, *focus_, way, wraps);
    }

    void Steer(Vec2 way, bool mayWrap) {
        if (focus_->kind == WidgetKind::Slider && way.x != 0) return focus_->As<Slider>().Nudge(world_, way.x);
        const PlacedWidget* next = nullptr;
        for (const PlacedWidget* panel = focus_; panel != nullptr && next == nullptr;) {
            panel = ScrollerOf(placed_, *panel);
            next = NextIn(panel, way, false);
        }
        MoveFocus(next == nullptr && menu_->Wrap && mayWrap ? NextIn(nullptr, way, true) : next);
    }

    // The panel that a direction scrolls instead of moving the focus: one with no control further that way.
    const PlacedWidget* PanelToPush(Vec2 way) const {
        if (focus_ != nullptr && focus_->kind == WidgetKind::Slider && way.x != 0) return nullptr;
        if (const PlacedWidget* around = focus_ != nullptr ? scrolling_.Movable(*focus_, way) : nullptr)
            return NextIn(around, way, false) == nullptr ? around : nullptr;
        for (const PlacedWidget& panel : placed_) {
            if (panel.Scrolls() && CanScroll(panel, way) && MenuOf(panel) == menu_ &&
                std::ranges::none_of(controls_,
                                     [&](const PlacedWidget* control) { return IsInside(*control, &panel); }))
                return &panel;
        }
        return nullptr;
    }

    void UseDirections() {
        MenuSteering& steering = input_.Steering();
        std::array<const PlacedWidget*, kMenuDirections.size()> pushed{};
        const auto indexOf = [](Vec2 way) {
            return static_cast<size_t>(std::ranges::find(kMenuDirections, way) - kMenuDirections.begin());
        };
        for (size_t i = 0; i < pushed.size() && std::ranges::any_of(placed_, &PlacedWidget::Scrolls); i++) {
            const bool pressed = input_.Pressed(static_cast<MenuAction>(i));
            // A press that has moved the focus to the last control does not go on to scroll at once.
            const bool holds =
                input_.Held(static_cast<MenuAction>(i)) && (steering.pushing != 0 || steering.heldDirection < 0);
            pushed[i] = pressed || holds ? PanelToPush(kMenuDirections[i]) : nullptr;
            took_ = took_ || (pressed && pushed[i] != nullptr);
        }
        steering.pushing = 0;
        const auto steer = [&](Vec2 way, bool isRepeat) {
            if (isRepeat) pushed[indexOf(way)] = PanelToPush(way);
            if (pushed[indexOf(way)] == nullptr) Steer(way, !isRepeat);
        };
        if (focus_ != nullptr) took_ = input_.Steer(steer) || took_;
        for (size_t i = 0; i < pushed.size(); i++) {
            if (pushed[i] == nullptr) continue;
            scrolling_.Push(*pushed[i], kMenuDirections[i]);
            steering.pushing = 1;
        }
    }

    void UseKeys() {
        UseDirections();
        if (focus_ != nullptr && input_.Pressed(MenuAction::Accept)) {
            Activate(*focus_);
            took_ = true;
        }
        if (!input_.Pressed(MenuAction::Cancel)) return;
        world_.Emit(Menu::Cancelled, menu_->node);
        // Update still sees it, so that the key that opened a pause menu can close it.
        input_.TakePresses(false);
    }

    World& world_;
    MenuInput input_;
    Menus& state_;
    std::vector<const PlacedWidget*>& controls_;
    std::span<const PlacedWidget> placed_;
    ScrollInput scrolling_;
    Menu* menu_;
    const PlacedWidget* focus_ = nullptr;
    bool took_ = false;
};

} // namespace

void RunMenus(World& world) {
    Menus& state = world.Service<Menus>();
    if (AnythingToWork(world)) {
        const std::span<const PlacedWidget> placed = PlaceForInput(world);
        const OpenMenus open(world, placed);
        const int pointing = open.PointerOwner();
        MenuFrame(world, placed, open, pointing).Run();
        for (int player = kEveryone; player < std::ssize(world.input.players); player++) {
            if (open.Of(player) != nullptr && player != pointing) MenuFrame(world, placed, open, player).RunKeys();
        }
    } else {
        for (Menu& menu : world.All<Menu>()) {
            menu.openedAt = Menu::kClosed;
            menu.shownFocus = {};
        }
        state.Current = state.Hovered = state.Editing = state.dragged = state.openList = {};
        state.grip = Grip::None;
    }
    for (MenuSteering& steering : state.steering) {
        if (!state.Current && !state.openList) steering.heldDirection = -1;
    }
    state.joinedBefore = 0;
    for (size_t i = 0; i < world.input.players.size(); i++) {
        state.lastPointers[i] = world.input.players[i].mouse;
        if (world.input.players[i].joined) state.joinedBefore |= 1U << i;
    }
    state.lastMouse = world.input.MouseScreen;
}

} // namespace pinion
