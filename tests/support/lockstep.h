#pragma once

#include "world/world.h"

#include <gtest/gtest.h>

namespace pinion::test {

/// Steps two like fixtures side by side, while one keeps running ahead and being restored, and compares their hashes.
template <class Fixture> void ExpectLockstep(Fixture& unbroken, Fixture& rewound) {
    Snapshot snapshot;
    for (int round = 0; round < 12; round++) {
        rewound.world.Save(snapshot);
        rewound.Step(round * 3);
        rewound.world.Restore(snapshot);
        for (int i = 0; i < 15; i++) {
            unbroken.Step();
            rewound.Step();
            ASSERT_EQ(unbroken.world.Hash(), rewound.world.Hash());
        }
    }
}

} // namespace pinion::test
