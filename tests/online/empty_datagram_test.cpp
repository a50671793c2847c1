#include "net/enet_network.h"

#include <gtest/gtest.h>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace pinion::net {
namespace {

TEST(Enet, EmptyDatagramsHoldUpNoPacketBehindThem) {
    constexpr int kEmpty = 100;
    const std::unique_ptr<Network> network = MakeEnetNetwork();
    const std::unique_ptr<Transport> host = network->Open({Address::kLoopback, 0});
    const std::unique_ptr<Transport> guest = network->Open({Address::kLoopback, 0});
    host->admitsStrangers = true;

    sockaddr_in to{};
    to.sin_family = AF_INET;
    to.sin_addr.s_addr = htonl(Address::kLoopback);
    to.sin_port = htons(host->Local().port);
    const int stranger = socket(AF_INET, SOCK_DGRAM, 0);
    ASSERT_GE(stranger, 0);
    for (int i = 0; i < kEmpty; i++)
        EXPECT_EQ(sendto(stranger, "", 0, 0, reinterpret_cast<const sockaddr*>(&to), sizeof to), 0);
    close(stranger);
    guest->Send({host->Local(), "hello", true});

    std::optional<Packet> packet;
    for (int turn = 0; turn < kEmpty / 4 && !packet; turn++) {
        host->Wait(0.1);
        packet = host->Receive();
    }
    EXPECT_EQ(packet.value_or(Packet{}).bytes, "hello");
}

} // namespace
} // namespace pinion::net
