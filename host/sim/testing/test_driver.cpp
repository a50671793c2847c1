#include "sim/testing/test_driver.h"

#include "sim/services/rebinding_service.h"
#include "view/ui/touch_controls.h"
#include "world/typing.h"

#include <utility>

namespace pinion {
namespace {

size_t FingerOfTest(int finger, std::string_view call) {
    if (finger < 0 || static_cast<size_t>(finger) >= Fingers::kMaxFingers)
        Fail("test.{}: finger must be from 0 to {}, not {}", call, Fingers::kMaxFingers - 1, finger);
    return static_cast<size_t>(finger);
}

} // namespace

TestDriver::TestDriver(Game& game, FrameWatcher watcher) : game_(game), watcher_(std::move(watcher)) {
    game.world.Provide<TestDriver>(this);
    game.world.Save(empty_);
}

TestDriver::~TestDriver() { game_.world.Provide<TestDriver>(nullptr); }

void TestDriver::Load(const std::string& scene) {
    game_.library.GetScene(scene);
    timeline_.reset();
    recorded_.clear();
    input_ = {};
    fingers_ = {};
    heldByFingers_ = {};
    touched_ = false;
    game_.world.input.rumble.Stop();
    game_.Scripts().KeepGlobalsInNextRestore();
    game_.world.Restore(empty_);
    game_.options.scene = scene;
    game_.Start();
    RequireNoErrors();
}

FrameInput& TestDriver::NextInput() {
    if (!recorded_.empty()) input_ = recorded_.back();
    recorded_.clear();
    return input_;
}

void TestDriver::Input(std::string_view action, float value, int player) {
    if (!(std::abs(value) <= 1)) Fail("test.Input: value must be from -1 to 1, not {}", value);
    SetAction(FindAction(game_.world.settings.actions, action), value, PlayerOf(player));
}

void TestDriver::SetAction(size_t index, float value, int player) {
    if (!recorded_.empty()) {
        // The recorded frame may hold this very press, or one that the test now leaves out.
        FrameInput& next = NextInput();
        const auto undo = [&](auto& actions, int whose) {
            actions.values[index] = game_.world.input.ActionsOf(whose).values[index];
            actions.pressed &= ~(uint64_t{1} << index);
            actions.released &= ~(uint64_t{1} << index);
        };
        undo(next, kEveryone);
        if (player != kEveryone) undo(next.players[static_cast<size_t>(player)], player);
    }
    input_.Set(index, value, player);
}

PlayerInput* TestDriver::NextInputOf(int number) {
    const int player = PlayerOf(number);
    return player == kEveryone ? nullptr : &NextInput().players[static_cast<size_t>(player)];
}

void TestDriver::Join(int player, bool joined) { NextInput().SetPresent(PlayerOf(player), joined); }

void TestDriver::Connect(int player, bool connected) {
    if (PlayerInput* own = NextInputOf(player)) own->unplugged = !connected;
}

void TestDriver::Mouse(Vec2 position, int player) {
    const Vec2 shared = NextInput().mouse;
    Mouse(position);
    if (PlayerInput* own = NextInputOf(player)) {
        input_.mouse = shared;
        own->ownPointer = true;
        own->mouse = position;
    }
}

void TestDriver::Mouse(Vec2 position) {
    if (!(Length(position) <= kLargestNumber)) Fail("test.Mouse: the position must be finite");
    NextInput().mouse = position;
}

void TestDriver::Type(std::string_view text) {
    std::string typed(recorded_.empty() ? input_.typed.View() : "");
    AppendTypedText(typed, text);
    NextInput().typed = Name::MadeUp(typed);
}

void TestDriver::Edit(std::string_view key) {
    std::string typed(recorded_.empty() ? input_.typed.View() : "");
    AppendTypedKey(typed, key);
    NextInput().typed = Name::MadeUp(typed);
}

void TestDriver::Wheel(float notches) {
    if (!(std::abs(notches) <= kLargestNumber)) Fail("test.Wheel: notches must be finite");
    NextInput().wheel = notches;
}

void TestDriver::Touch(Vec2 position, int finger) {
    if (!(Length(position) <= kLargestNumber)) Fail("test.Touch: the position must be finite");
    const size_t id = FingerOfTest(finger, "Touch");
    touched_ = true;
    FollowFingers(fingers_.Pointing());
    NextInput().Use(InputDevice::Touch);
    if (fingers_.Touch(id, position)) {
        FollowFingers(false);
        input_.lastKey = Name("MouseLeft");
    }
    if (fingers_.Pointing()) input_.mouse = fingers_.Pointer();
    FollowFingers(fingers_.Pointing());
}

void TestDriver::Lift(int finger) {
    const size_t id = FingerOfTest(finger, "Lift");
    if (!fingers_.IsDown(id)) Fail("test.Lift: finger {} is not down", finger);
    fingers_.Lift(id);
    FollowFingers(fingers_.Pointing());
}

void TestDriver::FollowFingers(bool pointing) {
    ListTouchAreas(game_.world, FitViewport(game_.world.input.ScreenSize), fingers_.areas);
    const std::vector<InputAction> actions = ReboundActions(game_.project.project, game_.files);
    const auto clicks = [&](const std::vector<Name>& keys) {
        return pointing && std::ranges::count(keys, Name("MouseLeft")) > 0;
    };
    for (size_t i = 0; i < actions.size(); i++) {
        const float value = clicks(actions[i].keys) ? 1 : clicks(actions[i].negativeKeys) ? -1 : fingers_.ValueOf(i);
        if (std::exchange(heldByFingers_[i], value) != value) SetAction(i, value, PlayerOf(0));
    }
}

void TestDriver::Device(InputDevice device, GamepadKind kind, int player) {
    NextInput().Use(device);
    input_.gamepadKind = kind;
    if (PlayerInput* own = NextInputOf(player)) {
        own->device = device;
        own->gamepadKind = kind;
    }
}

void TestDriver::LabelKey(std::string_view key, std::string_view label) {
    const size_t index = FindInput(InputKind::Key, key);
    if (!IsTypingKey(index) || kKeyNames[index].starts_with("Num"))
        Fail("test.KeyLabel: '{}' has the same label on every keyboard", key);
    game_.keyboard.labels[index] = Name::MadeUp(label);
}

void TestDriver::Step(int steps) {
    if (steps < 0) Fail("test.Step: steps must be at least 0, not {}", steps);
    // The test may have changed anything since its last step.
    if (timeline_ == nullptr) {
        timeline_ = std::make_unique<Timeline>(game_);
    } else {
        timeline_->Branch();
    }
    for (int i = 0; i < steps; i++) {
        if (!recorded_.empty()) {
            input_ = recorded_.back();
            recorded_.pop_back();
        } else if (touched_) {
            FollowFingers(fingers_.Pointing());
        }
        timeline_->Play(input_);
        input_.ClearEvents();
        // As a window frees the device of a player who has left.
        for (size_t player = 0; player < game_.world.input.players.size(); player++) {
            if (game_.world.input.players[player].left) input_.SetPresent(static_cast<int>(player), false);
        }
        if (watcher_) watcher_(game_);
        RequireNoErrors();
    }
}

void TestDriver::Rewind(int steps) {
    const int available = timeline_ != nullptr ? timeline_->Frame() - timeline_->First() : 0;
    if (steps < 0 || steps > available) Fail("test.Rewind: steps must be from 0 to {}, not {}", available, steps);
    if (steps == 0) return;
    const int target = timeline_->Frame() - steps;
    for (int frame = timeline_->Frame() - 1; frame >= target; frame--)
        recorded_.push_back(timeline_->Recorded().InputAt(frame));
    timeline_->Seek(target);
}

void TestDriver::RequireNoErrors() { ReviewProblems(true); }

void TestDriver::ReviewProblems(bool played) {
    // The project hears of all that the world reports, and of what is wrong inside its files too.
    const std::vector<Diagnostic>& all = game_.project.diagnostics.All();
    while (diagnosticsSeen_ < all.size()) {
        const Diagnostic& problem = all[diagnosticsSeen_++];
        bool expected = std::ranges::count(echoes_, problem.message) > 0;
        for (auto& [text, seen] : expected_) {
            if (problem.Format().find(text) != std::string::npos) expected = seen = true;
        }
        if (expected) echoes_.push_back(BrokenFileMessage(problem.position.file.View()));
        const bool counts = played || std::ranges::count(game_.world.diagnostics.All(), problem) > 0;
        if (!expected && counts && problem.severity == Severity::Error) {
            throw Error(problem.code.empty() ? problem.message : fmt::format("{} [{}]", problem.message, problem.code),
                        problem.position);
        }
    }
}

void TestDriver::Finish() {
    ReviewProblems(false);
    for (const auto& [text, seen] : expected_) {
        if (!seen) Fail("expected an error with the text '{}', but none came", text);
    }
}

} // namespace pinion
