#include "net/enet_network.h"

#include "core/diagnostics.h"

#include <enet/enet.h>

#include <array>
#include <chrono>
#include <cmath>
#include <deque>
#include <span>
#include <thread>

namespace pinion::net {
namespace {

constexpr size_t kEnetPeers = 32;
constexpr size_t kMostLooseWaiting = 64;
constexpr enet_uint32 kMostDatagramsSkipped = 1024;
// ENet would read its first two bytes as the number of a peer that no host here has.
constexpr std::string_view kLooseMark = "\x0F\xFEPinion";
constexpr enet_uint32 kMillisecondsToConnect = 1500;
constexpr enet_uint32 kMillisecondsOfEnetTimeout = 120000;

ENetAddress ToEnet(Address address) { return {ENET_HOST_TO_NET_32(address.host), address.port}; }
Address FromEnet(const ENetAddress& address) { return {ENET_NET_TO_HOST_32(address.host), address.port}; }

class EnetTransport final : public Transport {
public:
    EnetTransport(Address local, double speed) : speed_(speed) {
        const ENetAddress address = ToEnet(local);
        host_ = enet_host_create(&address, kEnetPeers, 1, 0, 0);
        if (host_ == nullptr)
            Fail("cannot listen at {}: the port is in use, or this program may not have it", local.Text());
        host_->maximumPacketSize = kLargestPacket;
        host_->maximumWaitingData = 256 * kLargestPacket;
        host_->duplicatePeers = kEnetPeers / 2;
        host_->intercept = Intercept;
    }
    ~EnetTransport() override { enet_host_destroy(host_); }
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;

    void Send(const Packet& packet) override {
        if (packet.loose) return SendLoose(packet);
        ENetPeer* peer = PeerAt(packet.address);
        if (peer == nullptr) {
            const ENetAddress address = ToEnet(packet.address);
            if (peer = enet_host_connect(host_, &address, 1, 0); peer == nullptr) return;
            UseOf(*peer) = {};
        }
        UseOf(*peer).wanted = true;
        if (peer->state == ENET_PEER_STATE_CONNECTED) {
            ENetPacket* made =
                enet_packet_create(packet.bytes.data(), packet.bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
            if (made != nullptr && enet_peer_send(peer, 0, made) != 0) enet_packet_destroy(made);
        }
        enet_host_flush(host_);
    }

    std::optional<Packet> Receive() override {
        servicing = this;
        for (ENetEvent event; NextEvent(event);) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // Links have timeouts and a budget of their own.
                enet_peer_timeout(event.peer, 0, kMillisecondsOfEnetTimeout, kMillisecondsOfEnetTimeout);
                enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                             ENET_PEER_PACKET_THROTTLE_SCALE, 0);
                enet_peer_ping_interval(event.peer, 2000);
            }
            if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
            Packet packet{FromEnet(event.peer->address),
                          {event.packet->data, event.packet->data + event.packet->dataLength}};
            enet_packet_destroy(event.packet);
            return packet;
        }
        FreeIdlePeers();
        if (loose_.empty()) return std::nullopt;
        Packet packet = std::move(loose_.front());
        loose_.pop_front();
        return packet;
    }

    void Wait(double seconds) override {
        const double milliseconds = seconds / speed_ * 1000;
        if (milliseconds < 0.5) return std::this_thread::sleep_for(std::chrono::duration<double>(seconds / speed_));
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
        enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(std::lround(milliseconds)));
    }

    // In silence. ENet's own farewell would make the other side throw away the packets that it has yet to read.
    void Forget(Address address) override {
        while (ENetPeer* peer = PeerAt(address)) enet_peer_reset(peer);
    }

    Address Local() const override { return FromEnet(host_->address); }

private:
    struct PeerUse {
        bool wanted = false;
        std::optional<enet_uint32> idleSince;
    };

    // ENet's callback carries no pointer of ours.
    static inline thread_local EnetTransport* servicing = nullptr;

    static int ENET_CALLBACK Intercept(ENetHost* host, ENetEvent* /*event*/) {
        EnetTransport& self = *servicing;
        const Address from = FromEnet(host->receivedAddress);
        if (!self.admitsStrangers && self.PeerAt(from) == nullptr) return 1;
        const std::string_view bytes(reinterpret_cast<const char*>(host->receivedData), host->receivedDataLength);
        if (!bytes.starts_with(kLooseMark)) return 0;
        if (self.loose_.size() < kMostLooseWaiting && bytes.size() <= kLargestPacket)
            self.loose_.push_back({from, std::string(bytes.substr(kLooseMark.size())), true});
        return 1;
    }

    // ENet takes an empty datagram for the end of those that wait, so a trickle of them would hold up all the others.
    bool NextEvent(ENetEvent& event) {
        const enet_uint32 before = host_->totalReceivedPackets;
        for (enet_uint32 stops = 0; loose_.empty(); stops++) {
            if (enet_host_service(host_, &event, 0) > 0) return true;
            if (stops + (host_->totalReceivedPackets - before) >= kMostDatagramsSkipped) break;
            enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
            if (enet_socket_wait(host_->socket, &condition, 0) != 0 || condition != ENET_SOCKET_WAIT_RECEIVE) break;
        }
        return false;
    }

    std::span<ENetPeer> Peers() const { return {host_->peers, host_->peerCount}; }
    PeerUse& UseOf(const ENetPeer& peer) { return uses_[peer.incomingPeerID]; }

    ENetPeer* PeerAt(Address address) const {
        ENetPeer* found = nullptr;
        for (ENetPeer& peer : Peers()) {
            if (peer.state == ENET_PEER_STATE_DISCONNECTED || FromEnet(peer.address) != address) continue;
            if (found == nullptr || peer.state == ENET_PEER_STATE_CONNECTED) found = &peer;
        }
        return found;
    }

    // A stranger must not keep a place by saying nothing, and ENet's tries to connect soon grow far apart.
    void FreeIdlePeers() {
        const enet_uint32 now = enet_time_get();
        for (ENetPeer& peer : Peers()) {
            PeerUse& use = UseOf(peer);
            if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
                use = {};
            } else if (peer.state == ENET_PEER_STATE_CONNECTED && use.wanted) {
                use.idleSince.reset();
            } else if (!use.idleSince) {
                use.idleSince = now;
            } else if (now - *use.idleSince > kMillisecondsToConnect * (use.wanted ? 1 : 4)) {
                enet_peer_reset(&peer);
                use = {};
            }
        }
    }

    void SendLoose(const Packet& packet) {
        std::string bytes = std::string(kLooseMark) + packet.bytes;
        const ENetAddress address = ToEnet(packet.address);
        ENetBuffer buffer;
        buffer.data = bytes.data();
        buffer.dataLength = bytes.size();
        enet_socket_send(host_->socket, &address, &buffer, 1);
    }

    double speed_;
    ENetHost* host_ = nullptr;
    std::array<PeerUse, kEnetPeers> uses_;
    std::deque<Packet> loose_;
};

class EnetNetwork final : public Network {
public:
    explicit EnetNetwork(double speed) : speed_(speed) {}

    std::unique_ptr<Transport> Open(Address local) override {
        Start();
        return std::make_unique<EnetTransport>(local, speed_);
    }

    uint32_t Resolve(const std::string& name) override {
        Start();
        ENetAddress address{};
        if (enet_address_set_host_ip(&address, name.c_str()) != 0 && enet_address_set_host(&address, name.c_str()) != 0)
            Fail("there is no machine named '{}'", name);
        return FromEnet(address).host;
    }

    double Now() const override {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count() * speed_;
    }

private:
    static void Start() {
        static const bool started = enet_initialize() == 0;
        if (!started) Fail("this machine's network cannot be used");
    }

    double speed_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace

std::unique_ptr<Network> MakeEnetNetwork(double speed) { return std::make_unique<EnetNetwork>(speed); }

} // namespace pinion::net
