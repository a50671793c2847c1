#pragma once

#include "world/frame_input.h"

#include <string>

namespace pinion::online {

/// All that one machine adds to one frame of a match.
struct SeatInput {
    SeatInput() : SeatInput(FrameInput()) {}
    /// Of all of a machine's devices, or of its input file.
    explicit SeatInput(const FrameInput& frame);

    /// Takes a later reading of the same devices, and keeps the presses that no frame has had yet.
    void Gather(const SeatInput& later);
    /// Rounds what a hand cannot hold still to hundredths and whole pixels, which are short to send.
    void Coarsen();
    /// What is left is also the guess at the next frame.
    void ClearEvents();
    bool operator==(const SeatInput&) const = default;

    PlayerInput player;
    Name lastKey;
    float wheel = 0;
    std::string typed;
    /// In milliseconds.
    int ping = 0;
    /// Once files have been saved during the match, their hash.
    uint64_t files = 0;
};

/// What has changed since the frame before: nothing at all, for most frames. It takes at most net::kLargestRow bytes.
/// The events that it holds are taken out of `input`, which leaves any typing that did not fit.
std::string WriteRow(const SeatInput& before, SeatInput& input);
/// Throws an Error for a row that WriteRow cannot give.
SeatInput ReadRow(const SeatInput& before, std::string_view row);

} // namespace pinion::online
