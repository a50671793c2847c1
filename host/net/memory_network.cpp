#include "net/memory_network.h"

#include "core/diagnostics.h"

#include <deque>
#include <set>

namespace pinion::net {

class MemoryNetwork::Port final : public Transport {
public:
    Port(MemoryNetwork& network, uint16_t port) : network_(network), port_(port) { network.ports_[port] = this; }
    ~Port() override { network_.ports_.erase(port_); }
    Port(const Port&) = delete;
    Port& operator=(const Port&) = delete;

    void Send(const Packet& packet) override {
        known_.insert(packet.address.port);
        Packet sent = packet;
        if (!network_.tap || network_.tap(port_, sent)) network_.Deliver(port_, sent);
    }
    std::optional<Packet> Receive() override {
        while (!waiting.empty()) {
            Packet packet = std::move(waiting.front());
            waiting.pop_front();
            if (admitsStrangers || known_.contains(packet.address.port)) return packet;
        }
        return std::nullopt;
    }
    void Wait(double /*seconds*/) override {}
    void Forget(Address address) override { known_.erase(address.port); }
    Address Local() const override { return {Address::kLoopback, port_}; }

    std::deque<Packet> waiting;

private:
    MemoryNetwork& network_;
    uint16_t port_;
    std::set<uint16_t> known_;
};

std::unique_ptr<Transport> MemoryNetwork::Open(Address local) {
    if (ports_.contains(local.port)) Fail("cannot listen at {}: the port is in use", local.Text());
    return std::make_unique<Port>(*this, local.port != 0 ? local.port : nextPort_++);
}

void MemoryNetwork::Deliver(uint16_t from, const Packet& packet) {
    const auto port = ports_.find(packet.address.port);
    if (port != ports_.end() && packet.bytes.size() <= kLargestPacket)
        port->second->waiting.push_back({{Address::kLoopback, from}, packet.bytes, packet.loose});
}

} // namespace pinion::net
