#pragma once

#include "core/math.h"

#include <cstdint>

namespace pinion::editor {

enum class Icon {
    Node,
    Sprite,
    Camera,
    Map,
    Character,
    Body,
    Area,
    Light,
    Particles,
    Sound,
    Text,
    Panel,
    Control,
    Script,
    Eye,
    ClosedEye,
    Lock
};

/// Line art, one font height square. It takes no room.
void PaintIcon(Icon icon, Vec2 center, uint32_t color);

} // namespace pinion::editor
