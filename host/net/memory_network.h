#pragma once

#include "net/transport.h"

#include <functional>
#include <map>

namespace pinion::net {

/// One machine's loopback with no sockets, and a clock that stands still until it is set. For tests and benchmarks.
class MemoryNetwork final : public Network {
public:
    std::unique_ptr<Transport> Open(Address local) override;
    uint32_t Resolve(const std::string& /*name*/) override { return Address::kLoopback; }
    double Now() const override { return now; }
    /// As if it had been sent from that port.
    void Deliver(uint16_t from, const Packet& packet);

    double now = 0;
    /// Sees each packet that is sent, and may change it. False loses it.
    std::function<bool(uint16_t from, Packet& packet)> tap;

private:
    class Port;

    std::map<uint16_t, Port*> ports_;
    uint16_t nextPort_ = 50000;
};

} // namespace pinion::net
