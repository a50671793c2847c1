#pragma once

#include "platform/input/input_mapper.h"
#include "world/rumble.h"

#include <memory>

namespace pinion {

/// The machine's gamepads, as a back end finds them. It needs no display. Only one may be polled at a time.
class Gamepads {
public:
    /// Where they cannot be reached, there are simply none.
    Gamepads();
    /// Stops every motor.
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Gives the mapper all that has happened since the last call, with the pads that came and went.
    void Poll(InputMapper& mapper);
    /// Runs the motors of each pad. Call it in every frame, or they soon stop.
    void Rumble(const InputMapper::PadMotors& motors);

private:
    struct Devices;
    std::unique_ptr<Devices> devices_;
};

} // namespace pinion
