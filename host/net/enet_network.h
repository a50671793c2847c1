#pragma once

#include "net/transport.h"

namespace pinion::net {

/// The machine's own network, through ENet. Its clock runs `speed` times as fast as the real one.
std::unique_ptr<Network> MakeEnetNetwork(double speed = 1);

} // namespace pinion::net
