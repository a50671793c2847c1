#pragma once

#include "reflect/registry.h"

namespace pinion {

/// The `game` service.
struct GameService {
    static void Describe(Describer<GameService>& d);

    void Restart() { restarting = true; }
    void Quit(const World& world, int code) const;

    bool restarting = false;
};

} // namespace pinion
