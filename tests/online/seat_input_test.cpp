#include "online/seat_input.h"

#include "core/random.h"
#include "net/protocol.h"
#include "online/match.h"
#include "online/sound_ledger.h"

#include <gtest/gtest.h>

namespace pinion::online {
namespace {

TEST(Rows, GiveBackExactlyWhatWasWritten) {
    Random random(1);
    SeatInput before;
    for (int round = 0; round < 2000; round++) {
        SeatInput input = before;
        input.ClearEvents();
        for (int changes = round % 100 == 0 ? 1000 : random.Int(0, 3); changes > 0; changes--) {
            const float value = random.Chance(0.5F) ? static_cast<float>(random.Int(-1, 1)) : random.Range(-1, 1);
            input.player.Set(static_cast<size_t>(random.Int(0, kMaxActions - 1)), value);
        }
        if (random.Chance(0.3F)) input.player.mouse += Vec2{random.Range(-200, 200), 3};
        if (random.Chance(0.5F)) input.Coarsen();
        if (random.Chance(0.1F)) {
            input.lastKey = Name("MouseLeft");
            input.player.lastGamepadButton = Name("A");
            input.player.device = static_cast<InputDevice>(random.Int(0, 3));
            input.typed = "Zoë\x07";
            input.wheel = -1;
            input.ping = random.Int(0, 999);
            input.files = random.Next();
        }
        SeatInput taken = input;
        const std::string row = WriteRow(before, taken);
        ASSERT_LE(row.size(), net::kLargestRow);
        ASSERT_TRUE(ReadRow(before, row) == input) << round;
        before = input;
    }
}

TEST(Rows, AreEmptyWhileNothingChangesAndLeaveLongTypingForLater) {
    SeatInput input;
    input.player.Set(3, 1);
    const SeatInput before = ReadRow({}, WriteRow({}, input));
    EXPECT_EQ(WriteRow(before, input), "");
    std::string pasted;
    for (int i = 0; i < 30; i++) pasted += "aé世";
    input.typed = pasted;
    std::string arrived;
    while (!input.typed.empty()) arrived += ReadRow(before, WriteRow(before, input)).typed;
    EXPECT_EQ(arrived, pasted);
}

TEST(Rows, ATapBetweenTwoFramesIsKept) {
    FrameInput devices;
    SeatInput local;
    for (const float value : {1.F, 0.F, 0.F}) {
        devices.ClearEvents();
        devices.Set(2, value);
        local.Gather(SeatInput(devices));
    }
    const PlayerInput sent = ReadRow({}, WriteRow({}, local)).player;
    EXPECT_EQ(std::tuple(sent.pressed, sent.released, sent.values[2]), std::tuple(4U, 4U, 0.F));
}

TEST(SoundLedger, ASoundIsHeardOnceThoughItMovesAndLateRatherThanNever) {
    SoundLedger ledger(8);
    const auto heard = [&](int frame, const std::vector<const char*>& events) {
        std::vector<SoundCue> cues;
        cues.reserve(events.size());
        for (const char* event : events) cues.push_back({Name(event)});
        ledger.Sift(frame, cues, 0);
        std::string names;
        for (const SoundCue& cue : cues) names += cue.event.View();
        return names;
    };
    EXPECT_EQ(heard(10, {"a", "a"}), "aa");
    EXPECT_EQ(heard(12, {"b"}), "b");
    ledger.Undo(9);
    EXPECT_EQ(heard(10, {"a", "a", "a", "c"}), "ac");
    EXPECT_EQ(heard(14, {"b"}), "");
    EXPECT_EQ(heard(15, {"b"}), "b");
}

TEST(InputDelay, GrowsWithThePingAndLeavesRollbackRoom) {
    EXPECT_EQ(DelayForPing(0), 1);
    EXPECT_EQ(DelayForPing(9), 2);
    for (int ping = 0; ping <= 36; ping++) EXPECT_LE(ping / 2 - DelayForPing(ping), kMostRollback - 3);
}

} // namespace
} // namespace pinion::online
