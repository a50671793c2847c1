#pragma once

#include "reflect/registry.h"

namespace pinion {

struct SoundEmitter2D : Component {
    static void Describe(Describer<SoundEmitter2D>& d);

    void SetEvent(World& world, Name event);
    void Check(World& world, SourcePosition position, Diagnostics& diagnostics) const;

    Name Event;
    float Volume = 1;
    float Pitch = 1;
    bool Playing = true;
};

} // namespace pinion
