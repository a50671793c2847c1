#pragma once

#include "sim/time/timeline.h"
#include "world/fingers.h"

namespace pinion {

/// Called after each frame that a test or a check of determinism runs.
using FrameWatcher = std::function<void(Game&)>;

/// What the scripts' `test` does to a game. It provides itself to the game's world.
class TestDriver {
public:
    /// The game must be new, and not started.
    TestDriver(Game& game, FrameWatcher watcher);
    ~TestDriver();
    TestDriver(const TestDriver&) = delete;
    TestDriver& operator=(const TestDriver&) = delete;

    /// Starts again from nothing in this scene, but leaves the globals as they are.
    void Load(const std::string& scene);
    void Input(std::string_view action, float value, int player = 0);
    void Mouse(Vec2 position);
    /// Gives the player a pointer of their own.
    void Mouse(Vec2 position, int player);
    void Join(int player, bool joined);
    void Connect(int player, bool connected);
    /// Lands a finger, or moves it.
    void Touch(Vec2 position, int finger);
    void Lift(int finger);
    /// These go to the text field that is being edited in the next step.
    void Type(std::string_view text);
    void Edit(std::string_view key);
    void Wheel(float notches);
    void Focus(bool focused) { NextInput().focused = focused; }
    void Device(InputDevice device, GamepadKind kind, int player = 0);
    /// It lasts through Load, as a keyboard would.
    void LabelKey(std::string_view key, std::string_view label);
    Motors Rumble(int player = 0) const { return game_.world.input.rumble.Level(PlayerOf(player)); }
    void Step(int steps);
    uint64_t Hash() { return game_.world.Hash(); }
    /// Steps then play the recorded input again, until the test gives other input.
    void Rewind(int steps);
    /// The game must report an error with this text before the test ends, and that error does not fail it.
    void ExpectError(std::string_view text) { expected_.emplace_back(text, false); }

    /// Throws the first error that the game or one of its files reported and the test did not expect.
    void RequireNoErrors();
    /// As that, and throws for an expected error that never came.
    void Finish();

private:
    FrameInput& NextInput();
    int PlayerOf(int number) const { return FindPlayer(number, game_.world.settings.players); }
    /// Null for the only player of a project.
    PlayerInput* NextInputOf(int number);
    void SetAction(size_t action, float value, int player);
    /// Sets the actions that the fingers now hold otherwise than they did.
    void FollowFingers(bool pointing);
    /// A file that the test has only given to a field since its last step has not been `played`.
    void ReviewProblems(bool played);

    Game& game_;
    FrameWatcher watcher_;
    Snapshot empty_;
    std::unique_ptr<Timeline> timeline_;
    FrameInput input_;
    Fingers fingers_;
    std::array<float, kMaxActions> heldByFingers_{};
    bool touched_ = false;
    /// What a rewind left ahead, last frame first.
    std::vector<FrameInput> recorded_;
    std::vector<std::pair<std::string, bool>> expected_;
    /// What the users of a file say about an error in it that was expected.
    std::vector<std::string> echoes_;
    size_t diagnosticsSeen_ = 0;
};

} // namespace pinion
