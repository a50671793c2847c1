#include "platform/input/input_mapper.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

std::vector<InputAction> JumpOn(std::string_view keys, std::string_view buttons = "A") {
    return {{.name = Name("Jump"),
             .keys = ParseInputList(InputKind::Key, keys),
             .gamepadButtons = ParseInputList(InputKind::GamepadButton, buttons)}};
}

class SeatsTest : public testing::Test {
protected:
    using Type = DeviceEvent::Type;

    SeatsTest() { mapper.SetBindings(JumpOn("Space"), {JumpOn("Space"), JumpOn("Enter"), JumpOn("", "B")}); }

    void Plug(size_t pad, uint64_t identity) { mapper.Add({Type::GamepadAdded, 0, 0, pad, {}, identity}); }
    void Unplug(size_t pad) { mapper.Add({Type::GamepadGone, 0, 0, pad}); }
    /// Each gives the players who jumped, as digits.
    std::string TapKey(std::string_view key) { return Tap({Type::Key, FindInput(InputKind::Key, key), 1}); }
    std::string TapPad(size_t pad, std::string_view button = "A") {
        return Tap({Type::GamepadButton, FindInput(InputKind::GamepadButton, button), 1, pad});
    }
    std::string Tap(DeviceEvent event) {
        mapper.Add(event);
        event.value = 0;
        mapper.Add(event);
        frame = mapper.TakeFrame();
        std::string jumped;
        for (size_t i = 0; i < kMaxPlayers; i++) {
            if (frame.players[i].pressed != 0) jumped += std::to_string(i);
        }
        return jumped;
    }

    InputMapper mapper;
    FrameInput frame;
};

TEST_F(SeatsTest, PadsJoinInTheOrderOfTheirPressesAndHaveTheirPlayersButtons) {
    for (size_t pad = 0; pad < 4; pad++) Plug(pad, 7);
    EXPECT_FALSE(mapper.TakeFrame().players[0].present);
    EXPECT_EQ(TapPad(3), "0");
    EXPECT_EQ(TapPad(1), "1");
    EXPECT_EQ(TapPad(0), "");
    EXPECT_EQ(TapPad(0, "B"), "2");
    EXPECT_EQ(frame.pressed, 1U);
    EXPECT_EQ(frame.players[2].lastGamepadButton, "B");
    EXPECT_EQ(TapPad(2), "") << "the game is full";
    EXPECT_EQ(frame.pressed, 1U) << "but plain input has every pad";
    const InputMapper::PadMotors motors = mapper.MotorsOfPads({{}, {Motors{1, 0}, Motors{0, 1}}});
    EXPECT_EQ(motors, (InputMapper::PadMotors{Motors{}, Motors{0, 1}, Motors{}, Motors{1, 0}}));
}

TEST_F(SeatsTest, ASetOfKeysTakesItsOwnSeatOrElseAFreeOne) {
    EXPECT_EQ(TapKey("Q"), "");
    EXPECT_EQ(TapKey("Enter"), "1");
    Plug(0, 7);
    EXPECT_EQ(TapPad(0), "0");
    EXPECT_EQ(TapKey("Space"), "2");
    EXPECT_EQ(frame.players[2].keySet, 0);
    EXPECT_EQ(frame.players[0].keySet, 2);
    mapper.seats.Free(1);
    mapper.seats.joining = false;
    EXPECT_EQ(TapKey("Enter"), "");
    EXPECT_FALSE(frame.players[1].present);
    EXPECT_EQ(frame.pressed, 1U);
}

TEST_F(SeatsTest, PadsThatReturnInAnyOrderGetTheirSeatsBack) {
    Plug(0, 7);
    Plug(1, 8);
    TapPad(0);
    TapPad(1);
    mapper.Add({Type::GamepadButton, 0, 1, 1});
    mapper.TakeFrame();
    Unplug(0);
    Unplug(1);
    frame = mapper.TakeFrame();
    EXPECT_TRUE(frame.players[1].present && frame.players[1].unplugged);
    EXPECT_EQ(frame.players[1].released, 1U);
    Plug(0, 8);
    EXPECT_FALSE(mapper.TakeFrame().players[1].unplugged);
    Plug(1, 9);
    EXPECT_EQ(TapPad(1, "B"), "2") << "a stranger leaves the kept seat alone";
    Plug(2, 7);
    EXPECT_EQ(TapPad(2), "0");
    EXPECT_EQ(TapPad(0), "1");
}

TEST_F(SeatsTest, KeysStandInForAMissingPadUntilItReturns) {
    Plug(0, 7);
    TapPad(0);
    mapper.seats.joining = false;
    Unplug(0);
    EXPECT_EQ(TapKey("Enter"), "0");
    Plug(0, 7);
    EXPECT_EQ(TapKey("Enter"), "");
    EXPECT_EQ(TapPad(0), "0");
}

} // namespace
} // namespace pinion::test
