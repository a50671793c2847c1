#include "core/diagnostics.h"
#include "net/enet_network.h"
#include "net/memory_network.h"
#include "net/mesh.h"
#include "net/poor_network.h"
#include "net/search.h"

#include <gmock/gmock.h>

namespace pinion::net {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Address kHostAddress{Address::kLoopback, 7777};

class Lobbies : public testing::Test {
protected:
    /// Gives why the guest failed, or "seated".
    std::string Join(std::string_view password, const Identity& own) {
        GuestLobby guest(network, kHostAddress, password, own);
        try {
            for (int turn = 0; turn < 3000; turn++, wire.now += 0.01) {
                if (!hostSeating) hostSeating = host.Update();
                if (hostSeating) hostSeating->links[1]->Send();
                if (guestSeating = guest.Update(); guestSeating) return "seated";
            }
        } catch (const Error& error) {
            return error.what();
        }
        return "waiting";
    }

    MemoryNetwork wire;
    PoorNetwork network{wire, {0.1, 0.2}};
    Identity identity{1, "1.0.0", {{"game.as", 11}, {"main.xml", 22}}};
    HostLobby host{network, kHostAddress, 2, "open sesame", identity, {42, "secret-level.xml", "de"}};
    std::optional<Seating> hostSeating;
    std::optional<Seating> guestSeating;
};

TEST_F(Lobbies, AGuestGetsASeatAndTheTermsAndNothingIsSentInTheClear) {
    std::string overheard;
    wire.tap = [&](uint16_t, Packet& packet) { return overheard += packet.bytes, true; };
    ASSERT_EQ(Join("open sesame", identity), "seated");
    EXPECT_EQ(guestSeating->start.seat, 1);
    EXPECT_EQ(guestSeating->start.terms.seed, 42U);
    EXPECT_EQ(guestSeating->start.terms.scene, "secret-level.xml");
    EXPECT_EQ(guestSeating->start.terms.locale, "de");
    for (const char* secret : {"sesame", "secret-level", "1.0.0"}) EXPECT_THAT(overheard, Not(HasSubstr(secret)));
    wire.tap = nullptr;
}

TEST_F(Lobbies, EachRefusalHasItsCauseAndTheHostWaitsOn) {
    EXPECT_EQ(Join("open barley", identity), "the password is wrong");
    Identity other = identity;
    other.release = "1.1.0";
    EXPECT_EQ(Join("open sesame", other), "the host has a different release: Pinion 1.0.0, and this is 1.1.0");
    other = identity;
    other.files[1].hash++;
    EXPECT_EQ(Join("open sesame", other), "the host has different game files: its main.xml differs or is missing");
    other.files.pop_back();
    EXPECT_EQ(Join("open sesame", other), "the host has different game files: it has 2, and there are 1 here");
    EXPECT_EQ(Join("open sesame", identity), "seated");
    EXPECT_THAT(Join("open sesame", identity), HasSubstr("nobody answers at 127.0.0.1:7777"));
}

TEST_F(Lobbies, AnotherProtocolIsToldSo) {
    wire.tap = [](uint16_t, Packet& packet) {
        if (packet.bytes[0] == 0) packet.bytes[1]++;
        return true;
    };
    EXPECT_EQ(Join("open sesame", identity), "the host has a different release of Pinion");
}

TEST_F(Lobbies, GuessesAtThePasswordAreFewAndNoAnswerIsLargerThanItsQuestion) {
    const std::string hello = WriteDatagram(Hello{.share = PasswordExchange("guess", {}).Share()});
    const std::string seek = WriteDatagram(Seek{1});
    int replies = 0;
    wire.tap = [&](uint16_t, Packet& packet) {
        EXPECT_LT(packet.bytes.size(), (packet.loose ? seek : hello).size());
        replies += packet.loose ? 0 : 1;
        return false;
    };
    for (uint16_t port = 1; port <= 500; port++, wire.now += 0.01) {
        wire.Deliver(port, {kHostAddress, hello});
        wire.Deliver(port, {kHostAddress, seek, true});
        host.Update();
    }
    EXPECT_GT(replies, 5);
    EXPECT_LE(replies, 8 + 2 * 5);
    wire.tap = nullptr;
}

TEST_F(Lobbies, ASearchFindsOnlyThisGameAndForgetsAHostThatHasGone) {
    Search search(wire, 1, kHostAddress.port);
    Search ofAnotherGame(wire, 2, kHostAddress.port);
    for (int turn = 0; turn < 500; turn++, wire.now += 0.01) {
        if (turn == 150) {
            ASSERT_EQ(search.All().size(), 1U);
            EXPECT_EQ(search.All()[0].address, kHostAddress);
            EXPECT_EQ(std::pair(search.All()[0].joined, search.All()[0].seats), std::pair(1, 2));
            EXPECT_TRUE(ofAnotherGame.All().empty());
        }
        if (turn < 150) host.Update();
        search.Update();
        ofAnotherGame.Update();
    }
    EXPECT_TRUE(search.All().empty());
}

TEST_F(Lobbies, AnAdmittedPeerThatMakesNoSenseIsDropped) {
    ASSERT_EQ(Join("open sesame", identity), "seated");
    Mesh mesh(network, std::move(*hostSeating), 1.0 / 60);
    for (int turn = 0; turn < 100; turn++, wire.now += 0.01) {
        guestSeating->links[0]->Send(WriteStatus({.rows = {1000}}, 2));
        mesh.Receive(0);
    }
    EXPECT_EQ(mesh.Ended(1), Link::End::Rubbish);
    EXPECT_TRUE(mesh.Gone(1));
}

TEST_F(Lobbies, APeerCannotSupplyTheRowsOfAnotherNorRunFarAhead) {
    ASSERT_EQ(Join("open sesame", identity), "seated");
    Mesh mesh(network, std::move(*hostSeating), 1.0 / 60);
    const std::vector<std::string_view> rows(kMostRowsInAChunk, "x");
    for (int turn = 0; turn < 300; turn++, wire.now += 0.01) {
        guestSeating->links[0]->Send(WriteStatus({.chunks = {{0, 0, rows}, {1, mesh.RowCount(1), rows}}}, 2));
        mesh.Receive(0);
    }
    EXPECT_EQ(mesh.RowCount(0), 0);
    EXPECT_EQ(mesh.RowCount(1), 128);
}

TEST(Sealing, APacketThatIsChangedOrHasAnotherCounterOrKeyIsRefused) {
    const Salt salt = MakeSalt();
    const PasswordExchange guest("one", salt);
    const PasswordExchange host("one", salt);
    const LinkKeys guests = *guest.Finish(host.Share(), true);
    const LinkKeys hosts = *host.Finish(guest.Share(), false);
    std::string sealed = Seal(guests.sending, 7, "input");
    EXPECT_EQ(Unseal(hosts.receiving, 7, sealed), "input");
    EXPECT_FALSE(Unseal(hosts.receiving, 8, sealed));
    EXPECT_FALSE(Unseal(guests.receiving, 7, sealed));
    EXPECT_NE(PasswordExchange("two", salt).Finish(guest.Share(), false)->receiving, guests.sending);
    EXPECT_FALSE(host.Finish({}, false));
    sealed[0] ^= 1;
    EXPECT_FALSE(Unseal(hosts.receiving, 7, sealed));
    EXPECT_NE(MakePassword(), MakePassword());
}

TEST(Addresses, NeedANameAndAPortUnlessTheyAreToListenAt) {
    MemoryNetwork network;
    EXPECT_EQ(ParseAddress(network, "7777", true), (Address{Address::kAny, 7777}));
    EXPECT_EQ(ParseAddress(network, "here:80", false).Text(), "127.0.0.1:80");
    for (const char* wrong : {"7777", "here", ":80", "here:", "here:0", "here:65536", "here:-1", ""})
        EXPECT_THROW(ParseAddress(network, wrong, false), Error) << wrong;
}

TEST(Enet, CarriesPacketsOnLoopbackAndTakesNoneFromStrangersUnlessAsked) {
    const std::unique_ptr<Network> network = MakeEnetNetwork();
    const std::unique_ptr<Transport> host = network->Open({Address::kLoopback, 0});
    const std::unique_ptr<Transport> guest = network->Open({Address::kLoopback, 0});
    EXPECT_THROW(network->Open(host->Local()), Error);
    const auto arrives = [&](bool loose, double seconds) {
        for (const double end = network->Now() + seconds; network->Now() < end; host->Wait(0.005)) {
            guest->Send({host->Local(), "hello", loose});
            guest->Receive();
            while (const std::optional<Packet> packet = host->Receive()) {
                if (packet->address == guest->Local() && packet->bytes == "hello" && packet->loose == loose)
                    return true;
            }
        }
        return false;
    };
    EXPECT_FALSE(arrives(true, 0.05));
    EXPECT_FALSE(arrives(false, 0.05));
    host->admitsStrangers = true;
    EXPECT_TRUE(arrives(true, 20));
    EXPECT_TRUE(arrives(false, 20));
}

} // namespace
} // namespace pinion::net
