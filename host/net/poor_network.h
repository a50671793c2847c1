#pragma once

#include "net/transport.h"

namespace pinion::net {

struct Conditions {
    /// Seconds of ping between two machines that both have it. Each holds what it sends for half, give or take a fifth.
    double lag = 0;
    /// The share of the packets that it sends which are lost.
    double loss = 0;
    uint64_t seed = 0;
};

/// Another network, made worse. That one must outlive it.
class PoorNetwork final : public Network {
public:
    PoorNetwork(Network& good, Conditions conditions) : good_(good), conditions_(conditions) {}

    std::unique_ptr<Transport> Open(Address local) override;
    uint32_t Resolve(const std::string& name) override { return good_.Resolve(name); }
    double Now() const override { return good_.Now(); }

private:
    Network& good_;
    Conditions conditions_;
};

} // namespace pinion::net
