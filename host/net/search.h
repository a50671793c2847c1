#pragma once

#include "net/link.h"

namespace pinion::net {

/// Finds the hosts of one game at one port, on this machine and on the local network.
class Search {
public:
    struct Found {
        Address address;
        int joined = 0;
        int seats = 0;
        double heardAt = 0;
    };

    Search(Network& network, uint64_t game, uint16_t port);

    void Update();
    /// Those that have answered lately, in the order in which they first did.
    const std::vector<Found>& All() const { return found_; }

private:
    Network& network_;
    std::unique_ptr<Transport> transport_;
    uint64_t game_;
    uint16_t port_;
    double askAt_ = 0;
    std::vector<Found> found_;
};

} // namespace pinion::net
