#include "explore/improviser.h"

#include "contracts/collider2d.h"
#include "core/text.h"
#include "explore/players.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/health.h"
#include "tactics/control_source.h"
#include "view/ui/layout.h"

#include <bit>
#include <cmath>
#include <utility>

namespace pinion::explore {
namespace {

constexpr std::array<float, 5> kButtonRates = {0, 0.12F, 0.4F, 0.8F, 1};
/// The longest beat of each tempo.
constexpr std::array<int, 3> kTempos = {8, 20, 40};

Vec2 DirectionOfKeys(const std::vector<Name>& keys) {
    for (const Name key : keys) {
        if (key == "D" || key == "Right") return {1, 0};
        if (key == "A" || key == "Left") return {-1, 0};
        if (key == "S" || key == "Down") return {0, 1};
        if (key == "W" || key == "Up") return {0, -1};
    }
    return {};
}

Vec2 DirectionOfAction(const InputAction& action) {
    if (const Vec2 byKeys = DirectionOfKeys(action.keys); byKeys != Vec2{} || !action.isAxis) return byKeys;
    const std::string name = ToLower((action.gamepadAxes.empty() ? action.name : action.gamepadAxes[0]).View());
    if (name.ends_with('y') || name.starts_with("vert")) return {0, 1};
    return name.ends_with("trigger") ? Vec2{} : Vec2{1, 0};
}

} // namespace

Improviser::Improviser(Stage& stage, Random& random, float grid)
    : stage_(stage), world_(stage.GetWorld()), random_(random), grid_(grid) {
    ReadBindings();
}

void Improviser::ReadBindings() {
    const std::vector<InputAction>& actions = stage_.game.project.project.actions;
    for (const InputAction& action : actions) {
        Binding binding{.direction = {}, .isAxis = action.isAxis};
        if (std::ranges::count(kMenuActions, action.name.View()) == 0) binding.direction = DirectionOfAction(action);
        binding.aims = action.isAxis && std::ranges::any_of(bindings_, [&](const Binding& earlier) {
                           return earlier.isAxis && Dot(earlier.direction, binding.direction) != 0;
                       });
        binding.clicks = std::ranges::any_of(action.keys, [](Name key) { return key.View().starts_with("Mouse"); });
        binding.accepts = action.name == "MenuAccept";
        bindings_.push_back(binding);
    }
    // A button on the up arrow with none on the down arrow is more likely a jump.
    for (Binding& binding : bindings_) {
        if (!binding.isAxis && std::ranges::count(bindings_, -binding.direction, &Binding::direction) == 0)
            binding.direction = {};
    }
}

size_t Improviser::Turn(Dial& dial, std::initializer_list<float> leanings) {
    const size_t option = ChooseByWeight(leanings.size(), random_, [&](size_t i) {
        const float success = (dial.wins[i] + 1) / (dial.uses[i] + 6);
        return leanings.begin()[i] * (success * success + 0.001F);
    });
    turned_.emplace_back(&dial, option);
    return option;
}

void Improviser::Conclude(bool discovered) {
    for (const auto& [dial, option] : turned_) {
        // Old results fade, since each part of a level needs its own manner.
        for (float& count : dial->uses) count *= 0.99F;
        for (float& count : dial->wins) count *= 0.99F;
        dial->uses[option]++;
        if (discovered) dial->wins[option]++;
    }
}

void Improviser::Begin(const Situation& situation, const Choice& choice) {
    turned_.clear();
    waiting_.reset();
    way_.clear();
    context_ = nullptr;
    fighting_ = choice.strategy == Strategy::Harm;
    EnterContext(situation);
    way_.assign(choice.way.rbegin(), choice.way.rend());
    if (!playing_ || (way_.empty() && !fighting_) || random_.Chance(way_.size() > 1 ? 0.1F : 0.4F)) return way_.clear();
    gait_ = Gait::Approach;
    waitLeft_ = 0;
}

void Improviser::EnterContext(const Situation& situation) {
    const bool interrupted = situation.paused || situation.menu != 0;
    Context* context = &contexts_[JoinHashes(situation.scene.Hash(), interrupted ? 1 : 0)];
    playing_ = !interrupted && !situation.players.empty() && !situation.dead;
    if (std::exchange(context_, context) != context) ChooseManner(situation);
}

void Improviser::ChooseManner(const Situation& situation) {
    Context& context = *context_;
    const bool interrupted = situation.paused || situation.menu != 0;
    const float taps = interrupted ? 30 : situation.players.empty() ? 8 : 0.15F;
    gait_ = static_cast<Gait>(Turn(context.gait, {4, 3, 2.5F, 0.7F, 0.7F, taps}));
    tempo_ = kTempos[Turn(context.tempo, {1, 2, 1})];
    vertical_ = Turn(context.vertical, {1, 2}) == 1;
    analogue_ = Turn(context.stick, {8, 1}) == 1;
    aim_ = static_cast<Aim>(Turn(context.aim, {4, 2, 0.5F, 0.5F}));
    pointing_ = context.readsPointer && Turn(context.pointer, {playing_ ? 4.F : 1.5F, 1}) == 1;
    waitLeft_ = gait_ == Gait::Wait ? random_.Int(10, random_.Chance(0.3F) ? 200 : 60) : 0;
    if (const int players = world_.settings.players; players > 1) {
        lead_ =
            Turn(context.lead, {2, 1, players > 2 ? 1.F : 0.F, players > 3 ? 1.F : 0.F}) % static_cast<size_t>(players);
        company_ = static_cast<Company>(Turn(context.company, {3, 1.5F, 1, 1}));
    }
    allowed_ = 0;
    for (size_t action = 0; action < bindings_.size(); action++) {
        ActionNotes& notes = context.actions[action];
        const bool interrupts = notes.interruptions >= 2 && notes.interruptions > notes.calmPresses * 3;
        rates_[action] = 0;
        if (interrupts && !random_.Chance(0.02F)) continue;
        allowed_ |= uint64_t{1} << action;
        if (!bindings_[action].isAxis) rates_[action] = kButtonRates[Turn(notes.rate, {2, 1.5F, 2, 2, 1})];
    }
    // Mostly on, as it was going.
    heading_ = {};
    for (size_t action = 0; action < bindings_.size(); action++) {
        if (!bindings_[action].aims) heading_ += bindings_[action].direction * Held().ValueOf(action);
    }
    heading_ = heading_ != Vec2{} && random_.Chance(0.5F) ? Normalized(heading_) : AnyHeading();
    ChooseTarget(situation);
    if (playing_ && !way_.empty()) {
        gait_ = Gait::Approach;
        waitLeft_ = 0;
    }
}

void Improviser::NoteStep(uint64_t pressed) {
    if (context_ == nullptr) return;
    const InputUse& used = world_.input.used;
    context_->steps++;
    context_->readsPointer = context_->readsPointer || (used.devices & InputUse::kMouse) != 0;
    for (uint64_t read = used.actions; read != 0; read &= read - 1)
        context_->actions[static_cast<size_t>(std::countr_zero(read))].reads++;
    const bool interrupted = world_.time.Paused || !stage_.game.SceneHasRun() || stage_.game.exitCode;
    for (uint64_t down = playing_ ? pressed : 0; down != 0; down &= down - 1) {
        ActionNotes& notes = context_->actions[static_cast<size_t>(std::countr_zero(down))];
        (interrupted ? notes.interruptions : notes.calmPresses)++;
    }
    if (interrupted) playing_ = false;
}

// A player that does not move, such as a turret, is mostly in the middle of the screen.
Vec2 Improviser::Viewpoint(const Situation& situation) const {
    return situation.positions.empty() ? world_.input.screenToWorld.Point(world_.input.ScreenSize / 2)
                                       : LeadPosition(situation);
}

Vec2 Improviser::AnyHeading() {
    if (random_.Chance(0.06F)) return {};
    if (!vertical_) return {random_.Chance(0.5F) ? 1.F : -1.F, 0};
    return Direction(analogue_ ? random_.Range(0, 360) : 45 * static_cast<float>(random_.Int(0, 7)));
}

void Improviser::ChooseTarget(const Situation& situation) {
    target_.reset();
    targetNode_ = {};
    const bool anyFoe = !situation.foes.empty() && (fighting_ || random_.Chance(0.2F));
    const std::vector<NodeId>& nodes = anyFoe ? situation.foes : world_.Nodes();
    const Vec2 from = Viewpoint(situation);
    const auto weightOf = [&](size_t i) {
        const NodeId node = nodes[i];
        if (!world_.Active(node)) return 0.F;
        const Pickup2D* pickup = world_.Get<Pickup2D>(node);
        const Collider2D* collider = world_.Get<Collider2D>(node);
        const bool draws = pickup != nullptr ? pickup->Active
                                             : anyFoe || (collider != nullptr && collider->Sensor) ||
                                                   (world_.Get<Script>(node) != nullptr && !IsInterface(world_, node));
        if (!draws) return 0.F;
        const float squares = Length(world_.WorldPosition(node) - from) / grid_;
        // What is that close is mostly a part of the player.
        return squares < 0.5F && !anyFoe ? 0 : 1 / (4 + squares * squares * (anyFoe ? squares : 1));
    };
    if (nodes.empty()) return;
    if (const size_t chosen = ChooseByWeight(nodes.size(), random_, weightOf); weightOf(chosen) > 0)
        targetNode_ = nodes[chosen];
}

void Improviser::FollowWay(const Situation& situation) {
    const Vec2 here = LeadPosition(situation);
    const auto isHere = [&](const Waypoint& point) {
        return point.scene == situation.scene && Length(point.position - here) < grid_ * 0.8F;
    };
    way_.erase(std::ranges::find_if(way_, isHere), way_.end());
    const auto isInScene = [&](const Waypoint& point) { return point.scene == situation.scene; };
    while (std::ranges::any_of(way_, isInScene) && !isInScene(way_.back())) way_.pop_back();
    if (way_.empty() || !isInScene(way_.back())) return ChooseTarget(situation);
    target_ = way_.back().position;
    targetNode_ = {};
}

void Improviser::Steer(const Situation& situation) {
    if (!way_.empty() && !situation.positions.empty()) FollowWay(situation);
    if (const Health* health = world_.Get<Health>(targetNode_);
        targetNode_ && (!world_.Active(targetNode_) || (health != nullptr && health->Dead)))
        ChooseTarget(situation);
    if (!target_ && !targetNode_) ChooseTarget(situation);
    if (targetNode_) target_ = world_.WorldPosition(targetNode_);
    if (gait_ != Gait::Approach || !target_ || situation.positions.empty()) {
        if (random_.Chance(gait_ == Gait::Wander || gait_ == Gait::Chaos ? 0.45F : 0.1F)) heading_ = AnyHeading();
        return;
    }
    const Vec2 way = *target_ - LeadPosition(situation);
    heading_ = random_.Chance(way_.empty() ? 0.2F : 0.1F) ? AnyHeading() : Normalized(way);
    if (Length(way) < grid_ / 2 && !fighting_ && random_.Chance(0.5F)) ChooseTarget(situation);
}

Vec2 Improviser::AnyPointer() {
    const Vec2 screen = world_.input.ScreenSize;
    const Transform toScreen = world_.input.screenToWorld.Inverse();
    const float roll = random_.Unit();
    Vec2 point{-1, -1};
    if (roll < 0.6F) {
        const auto transformOf = [this](NodeId node) { return world_.WorldTransform(node); };
        const std::span<const PlacedWidget> widgets = LayOutWidgets(world_, screen, transformOf);
        const auto weightOf = [&](size_t i) { return widgets[i].IsControl() ? 20.F : 1.F; };
        if (!widgets.empty()) {
            const PlacedWidget& widget = widgets[ChooseByWeight(widgets.size(), random_, weightOf)];
            point = widget.transform.Point(widget.size * Vec2{random_.Range(0.1F, 0.9F), 0.5F});
            if (widget.order.space == Space::World) point = toScreen.Point(point);
        }
    }
    const Bounds visible{{}, screen};
    const std::vector<NodeId>& nodes = world_.Nodes();
    for (int i = 0; i < 8 && roll < 0.8F && !nodes.empty() && !visible.Contains(point); i++) {
        const NodeId node = nodes[random_.Next() % nodes.size()];
        if (world_.Active(node)) point = toScreen.Point(world_.WorldPosition(node));
    }
    return visible.Contains(point) ? point : screen * Vec2{random_.Unit(), random_.Unit()};
}

// One action at a time, as in a menu.
Beat Improviser::Tap() {
    Controls controls{.pointer = Held().pointer};
    waiting_ = {controls, random_.Chance(0.1F) ? random_.Int(10, 30) : random_.Int(1, 4)};
    const size_t action = ChooseByWeight(bindings_.size(), random_, [this](size_t i) {
        const float use = (allowed_ >> i & 1U) == 0 ? 0 : context_->actions[i].reads > 0 ? 1 : 0.01F;
        return use * (bindings_[i].accepts ? 3.F : 1.F) * (bindings_[i].clicks && pointing_ ? 4.F : 1.F);
    });
    controls.Set(action, bindings_[action].isAxis && random_.Chance(0.5F) ? -1 : 1);
    if (pointing_ && (bindings_[action].clicks || random_.Chance(0.2F))) controls.Point(AnyPointer());
    waiting_->controls.pointer = controls.pointer;
    // An action that is still down must come up first.
    return {Held().values[action] != 0 ? waiting_->controls : controls, random_.Chance(0.8F) ? 1 : 3};
}

void Improviser::SetAxes(const Situation& situation, Controls& controls) {
    const Vec2 toTarget = target_ ? Normalized(*target_ - Viewpoint(situation)) : heading_;
    const Vec2 aim = aim_ == Aim::None       ? Vec2{}
                     : aim_ == Aim::AtTarget ? toTarget
                     : aim_ == Aim::Ahead    ? heading_
                                             : Direction(random_.Range(0, 360));
    const float lean = analogue_ && random_.Chance(0.5F) ? random_.Range(0.2F, 1) : 1;
    for (size_t action = 0; action < bindings_.size(); action++) {
        const Binding& binding = bindings_[action];
        if ((allowed_ >> action & 1U) == 0 || context_->actions[action].reads == 0) continue;
        if (gait_ == Gait::Chaos || binding.direction == Vec2{}) {
            if (binding.isAxis) controls.Set(action, static_cast<float>(random_.Int(-1, 1)) * lean);
            continue;
        }
        if (binding.direction.y != 0 && !vertical_ && !binding.aims && gait_ != Gait::Approach) continue;
        const float part = Dot(binding.aims ? aim : heading_, binding.direction);
        const float digital = std::abs(part) > 0.38F ? Sign(part) : 0;
        controls.Set(action, !binding.isAxis             ? std::max(digital, 0.F)
                             : analogue_ || binding.aims ? part * lean
                                                         : digital);
    }
}

Beat Improviser::Play(const Situation& situation) {
    const Controls held = Held();
    Beat beat{{.pointer = held.pointer}, random_.Int(2, tempo_)};
    if (waitLeft_ > 0) return {beat.controls, std::exchange(waitLeft_, 0)};
    Steer(situation);
    if (gait_ == Gait::Approach) beat.steps = std::min(beat.steps, way_.size() > 1 ? 12 : 20);
    SetAxes(situation, beat.controls);
    if (pointing_ && target_ && aim_ != Aim::Anywhere && random_.Chance(0.8F)) {
        const Vec2 point = world_.input.screenToWorld.Inverse().Point(*target_);
        beat.controls.Point(Min(Max(point, {}), world_.input.ScreenSize));
    } else if (pointing_) {
        beat.controls.Point(AnyPointer());
    }
    Controls between = beat.controls;
    for (size_t action = 0; action < bindings_.size(); action++) {
        const Binding& binding = bindings_[action];
        const float reads = context_->actions[action].reads;
        if (binding.isAxis || reads == 0 || (binding.direction != Vec2{} && gait_ != Gait::Chaos)) continue;
        // What is seldom read, but is now, is on offer: there is a door to open here.
        const bool offered = (world_.input.used.actions >> action & 1U) != 0 && reads < context_->steps / 3;
        if (!random_.Chance(offered ? std::max(rates_[action], 0.5F) : rates_[action])) continue;
        beat.controls.Set(action, 1);
        if (held.values[action] == 0 || random_.Chance(rates_[action] == 1 ? 0.6F : 0.3F)) between.Set(action, 1);
    }
    if (between == beat.controls) return beat;
    waiting_ = beat;
    return {between, 1};
}

Controls Improviser::Held() const {
    Controls held{.pointer = stage_.Held().pointer};
    held.CopyPlayer(0, stage_.Held(), lead_);
    return held;
}

Vec2 Improviser::LeadPosition(const Situation& situation) const {
    const size_t count = std::min(situation.players.size(), situation.positions.size());
    for (size_t i = 0; i < count && world_.settings.players > 1; i++) {
        const ControlSource* control = world_.Get<ControlSource>(situation.players[i]);
        if (control != nullptr && control->Player == static_cast<int>(lead_)) return situation.positions[i];
    }
    return situation.positions[lead_ < situation.positions.size() ? lead_ : 0];
}

Beat Improviser::WithCompany(const Beat& led) {
    Beat beat{{.pointer = led.controls.pointer}, led.steps};
    for (size_t player = 0; player < static_cast<size_t>(world_.settings.players); player++) {
        if (player == lead_ || company_ == Company::Copy) {
            beat.controls.CopyPlayer(player, led.controls, 0);
        } else if (company_ != Company::Rest) {
            beat.controls.CopyPlayer(player, stage_.Held(), player);
            for (size_t action = 0; action < bindings_.size() && company_ == Company::Wander; action++) {
                if ((allowed_ >> action & 1U) == 0 || context_->actions[action].reads == 0 || !random_.Chance(0.3F))
                    continue;
                const int value = random_.Int(bindings_[action].isAxis ? -1 : 0, 1);
                beat.controls.Set(Controls::Slot(action, player), static_cast<float>(value));
            }
        }
    }
    return beat;
}

Beat Improviser::Next(const Situation& situation) { return WithCompany(Lead(situation)); }

Beat Improviser::Lead(const Situation& situation) {
    const Context* before = context_;
    EnterContext(situation);
    const std::optional<Beat> waiting = std::exchange(waiting_, {});
    if (waiting && context_ == before) return *waiting;
    // First it sees what is read here.
    if (context_->steps < 2) return {{.pointer = Held().pointer}, 2};
    return gait_ == Gait::Tap ? Tap() : Play(situation);
}

} // namespace pinion::explore
