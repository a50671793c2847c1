#include "bindings/bindings.h"
#include "net/bytes.h"
#include "online/table.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MatchSaves : public testing::Test {
protected:
    MatchSaves() {
        folder.CopyFrom("tests/online/game");
        folder.Write("main.xml", R"(<Scene><Node Name="Main"><Script Class="Main"/></Node></Scene>)");
    }

    void OnUpdate(std::string_view body) {
        folder.Write(
            "game.as",
            fmt::format("[Save] int gold = 0; class Main : Script {{ void Update(float dt) {{ {} }} }}", body));
    }
    /// On a poor line. The last guest holds Jump before this frame, so the others guess that it holds it for longer.
    Table& Seat(int seats, int lastFrame, int letsGoAt = 0) {
        table.emplace(engine, folder.Path(), seats, net::Conditions{0.15, 0.1}, lastFrame, "", &disk);
        table->press = [=, this](int seat, int frame, FrameInput& held) {
            const size_t jump = FindAction((*table)[seat].TheGame().world.settings.actions, "Jump");
            held.Set(jump, seat == seats - 1 && frame < letsGoAt ? 1.F : 0.F);
        };
        return *table;
    }
    /// What the body prints in one frame offline, on the host's files.
    std::string Offline(std::string_view body) {
        OnUpdate(body);
        std::string printed;
        const auto print = [&](std::string_view line) { printed += line; };
        Session(engine, folder.Path(), {.saveFolder = saves.Path(), .print = print}, diagnostics, false).Play({});
        return printed;
    }
    /// A saved game that compresses to about half of this size.
    static std::string Noise(size_t size) {
        Random random(size);
        std::string text = "<SavedGame Noise=\"";
        for (size_t i = 0; i < size; i++) text += static_cast<char>('a' + random.Int(0, 15));
        return text + "\"/>";
    }
    std::string RefusalOfPacking() const {
        try {
            online::PackSaves(disk);
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    }

    Engine engine{BindScriptApi};
    TempFolder folder;
    TempFolder saves;
    Diagnostics diagnostics;
    PlayerFiles disk{saves.Path(), diagnostics};
    std::optional<Table> table;
};

TEST_F(MatchSaves, ACampaignGoesOnFromTheHostsSaveAndItsReplayNeedsNoFiles) {
    Offline(R"(gold = 40; save.Write("camp"); save.Write("old");)");
    saves.Write("large.xml", Noise(80000));
    OnUpdate(R"(if (time.Frame == 3) save.Read("camp");
        if (time.Frame == 9) print(gold + " " + save.Peek("old", "gold") + " " + save.Delete("old"));
        if (time.Frame == 30) { gold += 2; save.Write("camp"); game.Quit(); })");
    Table& three = Seat(3, 100, 20);
    three.RunToEnd();
    for (const int seat : {0, 1, 2}) {
        EXPECT_EQ(three[seat].match->Result(), online::Match::Outcome::Quit);
        EXPECT_THAT(three[seat].printed, ElementsAre("40 40 true"));
        EXPECT_TRUE(three[seat].TheGame().files.ReadSlot("large") == saves.Read("large.xml"));
    }
    const Session alone(engine, folder.Path(), {}, diagnostics, false);
    const std::vector<Name>& actions = alone.CurrentGame()->world.settings.actions;
    const std::string file = EncodeReplay(three[1].match->MakeReplay(), actions);
    ReplayPlayer player(*alone.CurrentGame(), DecodeReplay(file, {}, actions), {});
    while (!player.Finished()) player.PlayFrame();
    EXPECT_EQ(alone.CurrentGame()->world.Hash(), three[0].TheGame().world.Hash());
    EXPECT_EQ(Offline(R"(print(save.Peek("camp", "gold") + " " + save.Exists("old"));)"), "42 false");
    EXPECT_EQ(diagnostics.Text(), "");
}

TEST_F(MatchSaves, OnlyConfirmedFramesReachTheDiskAndEachOnce) {
    Offline(R"(save.Write("kept");)");
    OnUpdate(R"(if (time.Frame == 38) save.Write("once");
        if (time.Frame > 40 && input.Player(1).Held("Jump")) { save.Write("guess"); save.Delete("kept"); })");
    Table& two = Seat(2, 90, 40);
    bool guessed = false;
    int writes = 0;
    two.watch = [&](Table::Machine& machine) {
        if (&machine != &two[0]) return;
        guessed = guessed || machine.TheGame().files.HasSlot("guess");
        EXPECT_FALSE(disk.HasSlot("guess"));
        EXPECT_TRUE(disk.HasSlot("kept"));
        if (!disk.DeleteSlot("once")) return;
        writes++;
        EXPECT_GE(machine.match->Confirmed(), 38);
    };
    two.RunToEnd();
    EXPECT_TRUE(guessed);
    EXPECT_EQ(writes, 1);
}

TEST_F(MatchSaves, ADiskThatRefusesIsToldOfAndTriedAgainAndPartsNobody) {
    OnUpdate(R"(if (time.Frame == 5) { gold = 7; print("" + save.Write("camp")); })");
    Table& two = Seat(2, 60);
    two.RunToFrame(1);
    std::filesystem::create_directory(saves.Path("camp.xml"));
    two.RunToFrame(30);
    EXPECT_THAT(two[0].told, ElementsAre(HasSubstr("the game was not saved: cannot")));
    EXPECT_EQ(two[0].match->SaveTrouble(), two[0].told.at(0));
    std::filesystem::remove(saves.Path("camp.xml"));
    two.RunToEnd();
    EXPECT_EQ(two[0].match->SaveTrouble(), "");
    EXPECT_EQ(two[0].TheGame().world.Hash(), two[1].TheGame().world.Hash());
    EXPECT_EQ(Offline(R"(print(save.Peek("camp", "gold"));)"), "7");
}

TEST_F(MatchSaves, WhatIsNoSavedGameIsNotSentAndIsCopiedBeforeItIsReplaced) {
    saves.Write("camp.xml", "<Diary>private</Diary>");
    OnUpdate(R"(if (time.Frame == 20) { print("" + save.Read("camp")); save.Write("camp"); save.Write("late"); })");
    Table& two = Seat(2, 40);
    two.RunToFrame(10);
    EXPECT_EQ(two[1].TheGame().files.ReadSlot("camp"), "<Unreadable/>");
    saves.Write("late.xml", "from another window");
    two.RunToEnd();
    EXPECT_THAT(two[1].printed, ElementsAre("false"));
    EXPECT_EQ(saves.Read("camp.xml.refused"), "<Diary>private</Diary>");
    EXPECT_EQ(saves.Read("late.xml.refused"), "from another window");
}

TEST_F(MatchSaves, OnceTheHostHasLeftWritingFailsForEveryone) {
    OnUpdate(R"(if (time.Frame == 5) net.Leave(0);
        if (time.Frame == 60) { bool saved = save.Write("camp"); print(saved + " " + save.Error); })");
    Table& three = Seat(3, 90);
    three.RunToEnd();
    for (const int seat : {1, 2})
        EXPECT_THAT(three[seat].printed, ElementsAre("false the host, who keeps the saved games, has left"));
    EXPECT_EQ(three[1].TheGame().world.Hash(), three[2].TheGame().world.Hash());
}

TEST_F(MatchSaves, EachLimitIsNamedInItsRefusal) {
    saves.Write("a.xml", Noise(3 * net::kLargestPackedSaves));
    EXPECT_THAT(RefusalOfPacking(), HasSubstr("limit of 1 MB when compressed; move some out of " + saves.Path()));
    std::filesystem::resize_file(saves.Path("a.xml"), online::kLargestSharedSaves + 1);
    EXPECT_THAT(RefusalOfPacking(), HasSubstr("limit of 8 MB"));
    for (size_t slot = 0; slot < online::kMostSharedSlots; slot++) saves.Write(fmt::format("{}.xml", slot), "");
    EXPECT_THAT(RefusalOfPacking(), HasSubstr("limit of 1000 slots"));
    disk.DeleteSlot("a");
    EXPECT_EQ(RefusalOfPacking(), "");
}

TEST_F(MatchSaves, PackedSavesThatAreCutOffOrClaimTooMuchAreRefused) {
    saves.Write("a.xml", Noise(100));
    const std::string packed = online::PackSaves(disk);
    PlayerFiles memory("", diagnostics);
    for (size_t size = 1; size < packed.size(); size++)
        EXPECT_THROW(online::UnpackSaves(packed.substr(0, size), memory), Error) << size;
    net::ByteWriter huge;
    huge.Number(2 * online::kLargestSharedSaves);
    EXPECT_THROW(online::UnpackSaves(huge.bytes, memory), Error);
    EXPECT_FALSE(memory.HasSlot("a"));
}

TEST(SavesInALobby, AreSentAfreshWhenAGuestLeavesMidway) {
    net::MemoryNetwork wire;
    const net::Address address{net::Address::kLoopback, Table::kPort};
    net::HostLobby host(wire, address, 3, "p", {}, {});
    std::string current(100000, 'a');
    host.packSaves = [&] { return current; };
    net::GuestLobby stays(wire, address, "p", {});
    std::optional<net::GuestLobby> other(std::in_place, wire, address, "p", net::Identity{});
    std::optional<net::Seating> ofHost;
    std::optional<net::Seating> ofGuest;
    for (int turn = 0; turn < 2000 && !ofGuest; turn++, wire.now += 0.02) {
        if (turn == 50) {
            ASSERT_TRUE(host.passingSaves && !ofHost);
            other.reset();
            current.assign(20000, 'b');
        }
        if (turn == 60) other.emplace(wire, address, "p", net::Identity{});
        if (!ofHost) ofHost = host.Update();
        if (ofHost) ofHost->links[1]->Send();
        ofGuest = stays.Update();
        if (other && !ofHost) other->Update();
    }
    ASSERT_TRUE(ofHost && ofGuest);
    EXPECT_TRUE(ofGuest->saves == current && ofHost->saves == current);
}

} // namespace
} // namespace pinion::test
