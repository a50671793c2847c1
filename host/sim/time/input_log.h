#pragma once

#include "world/frame_input.h"

#include <vector>

namespace pinion {

/// Whether a frame is lockstep (1) and lacks the focus (2), its last device (times 4) and its kind of pad (times 16).
uint8_t FlagsOf(const FrameInput& input);
/// Throws an Error for flags that FlagsOf cannot give.
void SetFlags(FrameInput& input, unsigned flags);
/// Whether a player is present (1) and unplugged (2), their device (times 4), their kind of pad (times 16), and whether
/// they have their own pointer (64).
uint8_t FlagsOf(const PlayerInput& player);
void SetFlags(PlayerInput& player, unsigned flags);

/// The input of every frame of a run. All but the latest minute is compressed, so hours of it take little memory.
class InputLog {
public:
    int FrameCount() const { return static_cast<int>(packed_.size() * kFramesInAStretch + open_.frames.size()); }
    FrameInput At(int frame) const;
    void Append(const FrameInput& input);
    /// Keeps only this many frames, which must be fewer than it has.
    void Truncate(int frameCount);
    /// Frees what it can of the earlier frames. They keep their numbers, and must not be asked for again.
    void ForgetBefore(int frame);
    size_t MemoryUsed() const;

private:
    static constexpr size_t kFramesInAStretch = 4096;
    static constexpr size_t kNoStretch = SIZE_MAX;

    struct ActionValue {
        /// Those of the players follow the plain ones, kMaxActions for each.
        uint32_t action;
        float value;
    };
    /// Only for a player whose input is not blank.
    struct Player {
        uint64_t pressed;
        uint64_t released;
        Vec2 mouse;
        Name lastGamepadButton;
        uint8_t number;
        uint8_t flags;
        int8_t keySet;
    };
    /// What changes seldom. A run of frames shares one.
    struct Controls {
        uint64_t pressed;
        uint64_t released;
        Name lastKey;
        Name lastGamepadButton;
        Name typed;
        Vec2 screenSize;
        float wheel;
        int gamepads;
        uint32_t firstValue;
        uint16_t valueCount;
        uint16_t flags;
        uint32_t firstPlayer;
        uint32_t playerCount;
    };
    struct Frame {
        float elapsed;
        Vec2 mouse;
        uint32_t controls;
    };
    struct Stretch {
        FrameInput At(size_t frame) const;
        void Append(const FrameInput& input);
        void Truncate(size_t frameCount);
        size_t MemoryUsed() const;

        std::vector<Frame> frames;
        std::vector<Controls> controls;
        std::vector<ActionValue> values;
        std::vector<Player> players;
    };
    struct PackedStretch {
        size_t MemoryUsed() const {
            return sizeof *this + frames.size() + controls.size() + values.size() + players.size();
        }

        std::vector<char> frames;
        std::vector<char> controls;
        std::vector<char> values;
        std::vector<char> players;
    };

    const Stretch& Unpacked(size_t number) const;

    std::vector<PackedStretch> packed_;
    size_t packedBytes_ = 0;
    size_t forgottenStretches_ = 0;
    Stretch open_;
    /// The packed one that was read last.
    mutable Stretch read_;
    mutable size_t readNumber_ = kNoStretch;
};

} // namespace pinion
