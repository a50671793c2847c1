#include "net/poor_network.h"

#include "core/random.h"

#include <map>

namespace pinion::net {
namespace {

class PoorTransport final : public Transport {
public:
    PoorTransport(Network& network, Address local, Conditions conditions)
        : network_(network), good_(network.Open(local)), conditions_(conditions),
          random_(conditions.seed + good_->Local().port) {}
    // What is on its way would still arrive.
    ~PoorTransport() override {
        for (const auto& [due, packet] : held_) good_->Send(packet);
    }

    void Send(const Packet& packet) override {
        if (random_.Chance(static_cast<float>(conditions_.loss))) return;
        held_.emplace(network_.Now() + conditions_.lag / 2 * random_.Range(0.8F, 1.2F), packet);
        Release();
    }
    std::optional<Packet> Receive() override {
        Release();
        good_->admitsStrangers = admitsStrangers;
        return good_->Receive();
    }
    void Wait(double seconds) override {
        good_->Wait(held_.empty() ? seconds : std::clamp(held_.begin()->first - network_.Now(), 0.0, seconds));
        Release();
    }
    void Forget(Address address) override {
        for (const auto& [due, packet] : held_) {
            if (packet.address == address) good_->Send(packet);
        }
        std::erase_if(held_, [&](const auto& held) { return held.second.address == address; });
        good_->Forget(address);
    }
    Address Local() const override { return good_->Local(); }

private:
    void Release() {
        for (; !held_.empty() && held_.begin()->first <= network_.Now(); held_.erase(held_.begin()))
            good_->Send(held_.begin()->second);
    }

    Network& network_;
    std::unique_ptr<Transport> good_;
    Conditions conditions_;
    Random random_;
    std::multimap<double, Packet> held_;
};

} // namespace

std::unique_ptr<Transport> PoorNetwork::Open(Address local) {
    if (conditions_.lag == 0 && conditions_.loss == 0) return good_.Open(local);
    return std::make_unique<PoorTransport>(good_, local, conditions_);
}

} // namespace pinion::net
