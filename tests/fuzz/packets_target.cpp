#include "fuzz/fuzz_target.h"
#include "net/bytes.h"
#include "net/memory_network.h"
#include "net/mesh.h"
#include "online/seat_input.h"

namespace pinion::fuzz {
namespace {

// An input is a list of packets. Each is given to every reader, as a stranger's bytes and as those of a player who
// knows the password, and so gets past the seal.
class PacketsTarget final : public Target {
public:
    bool IsXml() const override { return false; }

    std::vector<std::string> Seeds() override {
        online::SeatInput input;
        input.player.Set(0, 0.123F);
        input.player.Set(1, 1);
        input.player.Set(1, 0);
        input.player.mouse = {3, 400};
        input.lastKey = Name("Space");
        input.player.device = InputDevice::Gamepad;
        input.typed = "é\x07";
        input.ping = 150;
        input.files = 1;
        const std::string row = online::WriteRow({}, input);
        const std::string status = net::WriteStatus({3, 5, 4, 0, {0, 2, 1}, {{1, 0, {row, ""}}, {2, 0, {row}}}}, 3);
        std::vector<std::string> packets = {row, status, net::WriteEnvelope({.payload = status})};
        for (const net::Datagram& datagram : std::initializer_list<net::Datagram>{
                 net::Hello{.share = guest_.Share()}, net::Reply{}, net::Rebuff::Password, net::Sealed{1, row},
                 net::Seek{}, net::Offer{1, 2, 4}})
            packets.push_back(net::WriteDatagram(datagram));
        for (const net::Message& message : std::initializer_list<net::Message>{
                 net::JoinRequest{"1.0.0", 1}, net::Welcome{2, 4}, net::Refusal{{}, "1.0.0", {1, 2}},
                 net::Start{1, 3, {1, "a.xml", "de"}, {{2, {}, "secret"}}}, net::Check{15, 1}, net::Trace{15, {1, 2}},
                 net::SavesPiece{0, "saves"}}) {
            packets.push_back(net::WriteMessage(message));
            net::ByteWriter stream;
            stream.Put(static_cast<uint16_t>(packets.back().size()));
            stream.bytes += packets.back();
            packets.push_back(net::WriteEnvelope({.stream = stream.bytes, .payload = status}));
        }
        std::vector<std::string> seeds;
        for (const std::string& packet : packets) {
            net::ByteWriter twice;
            twice.Text(packet);
            twice.Text(packets[2]);
            seeds.push_back(twice.bytes);
        }
        return seeds;
    }

    void Read(std::string_view input) override {
        net::MemoryNetwork network;
        net::Key hostShare{};
        network.tap = [&](uint16_t, net::Packet& packet) {
            Require(packet.bytes.size() <= net::kLargestPacket, "no packet is too large");
            const net::Datagram sent = net::ReadDatagram(packet.bytes);
            if (const auto* reply = std::get_if<net::Reply>(&sent); reply != nullptr && packet.address == kGuest)
                hostShare = reply->share;
            return false;
        };
        net::HostLobby lobby(network, kLobby, 2, "", {}, {});
        net::Seating seating{{0, 3}, network.Open(kHost)};
        seating.links[1] =
            std::make_unique<net::Link>(network, *seating.transport, kGuest, "", net::Hello{.share = guest_.Share()});
        const net::Key key = guest_.Finish(hostShare, true).value_or(net::LinkKeys()).sending;
        net::Mesh mesh(network, std::move(seating), 1.0 / 60);
        net::ByteReader in(input);
        for (int turn = 0; !in.AtEnd(); turn++, network.now += 0.2) {
            const std::string packet(in.Text(net::kLargestPacket));
            ReadAlone(packet);
            for (const bool loose : {false, true}) network.Deliver(9, {kLobby, packet, loose});
            Require(!lobby.Update(), "a stranger gets no seat");
            network.Deliver(kGuest.port, {kHost, packet});
            const auto counter = static_cast<uint64_t>(turn) + 1;
            const std::string sealed = net::Seal(key, counter, packet);
            network.Deliver(kGuest.port, {kHost, net::WriteDatagram(net::Sealed{counter, sealed})});
            mesh.AddRow({});
            mesh.Receive(turn);
            mesh.Send(turn);
            while (mesh.TakeMessage(1)) {
            }
            Require(mesh.RowCount(0) == turn + 1 && !mesh.Gone(0), "nobody else writes or ends this machine's rows");
        }
    }

private:
    static constexpr net::Address kLobby{net::Address::kLoopback, 1};
    static constexpr net::Address kHost{net::Address::kLoopback, 2};
    static constexpr net::Address kGuest{net::Address::kLoopback, 3};

    static void ReadAlone(std::string_view packet) {
        const auto attempt = [](FunctionRef<void()> read) {
            try {
                read();
            } catch (const Error&) {
                return;
            }
        };
        attempt([&] { net::WriteMessage(net::ReadMessage(packet)); });
        attempt([&] { net::WriteStatus(net::ReadStatus(packet, 4), 4); });
        attempt([&] {
            const online::SeatInput input = online::ReadRow({}, packet);
            for (const float value : input.player.values)
                Require(std::abs(value) <= 1, "an action is within its range");
            Require(std::isfinite(input.player.mouse.x + input.player.mouse.y + input.wheel), "the pointer is finite");
        });
    }

    net::PasswordExchange guest_{"", {}};
};

} // namespace

std::unique_ptr<Target> MakePacketsTarget() { return std::make_unique<PacketsTarget>(); }

} // namespace pinion::fuzz
