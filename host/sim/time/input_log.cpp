#include "sim/time/input_log.h"

#include "core/diagnostics.h"

#include <zstd.h>

#include <utility>

namespace pinion {
namespace {

template <class T> std::vector<char> PackRows(const std::vector<T>& rows) {
    std::vector<char> bytes(ZSTD_compressBound(rows.size() * sizeof(T)));
    const size_t size = ZSTD_compress(bytes.data(), bytes.size(), rows.data(), rows.size() * sizeof(T), 1);
    if (ZSTD_isError(size) != 0) Fail("cannot compress the journal: {}", ZSTD_getErrorName(size));
    return {bytes.data(), bytes.data() + size};
}

template <class T> void UnpackRows(const std::vector<char>& bytes, std::vector<T>& rows) {
    rows.resize(ZSTD_getFrameContentSize(bytes.data(), bytes.size()) / sizeof(T));
    const size_t size = ZSTD_decompress(rows.data(), rows.size() * sizeof(T), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) Fail("cannot unpack the journal: {}", ZSTD_getErrorName(size));
}

} // namespace

uint8_t FlagsOf(const FrameInput& input) {
    return static_cast<uint8_t>((input.lockstep ? 1U : 0U) | (input.focused ? 0U : 2U) |
                                static_cast<unsigned>(input.lastDevice) << 2U |
                                static_cast<unsigned>(input.gamepadKind) << 4U);
}

void SetFlags(FrameInput& input, unsigned flags) {
    const unsigned device = flags >> 2U & 3U;
    const unsigned kind = flags >> 4U;
    if (kind >= kGamepadKindNames.size()) Fail("it names an impossible device");
    input.lockstep = (flags & 1U) != 0;
    input.focused = (flags & 2U) == 0;
    input.lastDevice = static_cast<InputDevice>(device);
    input.gamepadKind = static_cast<GamepadKind>(kind);
}

uint8_t FlagsOf(const PlayerInput& player) {
    return static_cast<uint8_t>((player.present ? 1U : 0U) | (player.unplugged ? 2U : 0U) |
                                static_cast<unsigned>(player.device) << 2U |
                                static_cast<unsigned>(player.gamepadKind) << 4U | (player.ownPointer ? 64U : 0U));
}

void SetFlags(PlayerInput& player, unsigned flags) {
    const unsigned kind = flags >> 4U & 3U;
    if (kind >= kGamepadKindNames.size() || flags >= 128) Fail("it names an impossible device");
    player.present = (flags & 1U) != 0;
    player.unplugged = (flags & 2U) != 0;
    player.device = static_cast<InputDevice>(flags >> 2U & 3U);
    player.gamepadKind = static_cast<GamepadKind>(kind);
    player.ownPointer = (flags & 64U) != 0;
}

FrameInput InputLog::Stretch::At(size_t frame) const {
    const Frame& stored = frames[frame];
    const Controls& held = controls[stored.controls];
    FrameInput input{stored.elapsed,
                     true,
                     {},
                     held.pressed,
                     held.released,
                     stored.mouse,
                     held.screenSize,
                     held.wheel,
                     held.gamepads,
                     held.lastKey,
                     held.lastGamepadButton};
    SetFlags(input, held.flags);
    input.typed = held.typed;
    for (uint32_t i = held.firstValue; i < held.firstValue + held.valueCount; i++) {
        const size_t group = values[i].action / kMaxActions;
        (group == 0 ? input.values : input.players[group - 1].values)[values[i].action % kMaxActions] = values[i].value;
    }
    for (uint32_t i = held.firstPlayer; i < held.firstPlayer + held.playerCount; i++) {
        PlayerInput& player = input.players[players[i].number];
        SetFlags(player, players[i].flags);
        player.pressed = players[i].pressed;
        player.released = players[i].released;
        player.keySet = players[i].keySet;
        player.mouse = players[i].mouse;
        player.lastGamepadButton = players[i].lastGamepadButton;
    }
    return input;
}

void InputLog::Stretch::Append(const FrameInput& input) {
    if (!frames.empty()) {
        frames.push_back({input.elapsed, input.mouse, frames.back().controls});
        if (At(frames.size() - 1) == input) return;
        frames.pop_back();
    }
    Controls held{input.pressed,
                  input.released,
                  input.lastKey,
                  input.lastGamepadButton,
                  input.typed,
                  input.screenSize,
                  input.wheel,
                  input.gamepads,
                  static_cast<uint32_t>(values.size()),
                  0,
                  FlagsOf(input),
                  static_cast<uint32_t>(players.size()),
                  0};
    const auto addValues = [&](const std::array<float, kMaxActions>& group, size_t first) {
        for (size_t action = 0; action < kMaxActions; action++) {
            if (group[action] == 0 && !std::signbit(group[action])) continue;
            values.push_back({static_cast<uint32_t>(first + action), group[action]});
            held.valueCount++;
        }
    };
    addValues(input.values, 0);
    for (size_t i = 0; i < kMaxPlayers; i++) {
        const PlayerInput& player = input.players[i];
        if (player == PlayerInput{}) continue;
        addValues(player.values, (i + 1) * kMaxActions);
        players.push_back({player.pressed, player.released, player.mouse, player.lastGamepadButton,
                           static_cast<uint8_t>(i), FlagsOf(player), player.keySet});
        held.playerCount++;
    }
    frames.push_back({input.elapsed, input.mouse, static_cast<uint32_t>(controls.size())});
    controls.push_back(held);
}

void InputLog::Stretch::Truncate(size_t frameCount) {
    frames.resize(frameCount);
    controls.resize(frames.empty() ? 0 : frames.back().controls + 1);
    values.resize(controls.empty() ? 0 : controls.back().firstValue + controls.back().valueCount);
    players.resize(controls.empty() ? 0 : controls.back().firstPlayer + controls.back().playerCount);
}

size_t InputLog::Stretch::MemoryUsed() const {
    return frames.capacity() * sizeof(Frame) + controls.capacity() * sizeof(Controls) +
           values.capacity() * sizeof(ActionValue) + players.capacity() * sizeof(Player);
}

const InputLog::Stretch& InputLog::Unpacked(size_t number) const {
    if (number == packed_.size()) return open_;
    if (number < forgottenStretches_) Fail("the input of that frame is no longer kept");
    if (number != readNumber_) {
        UnpackRows(packed_[number].frames, read_.frames);
        UnpackRows(packed_[number].controls, read_.controls);
        UnpackRows(packed_[number].values, read_.values);
        UnpackRows(packed_[number].players, read_.players);
        readNumber_ = number;
    }
    return read_;
}

FrameInput InputLog::At(int frame) const {
    const auto index = static_cast<size_t>(frame);
    return Unpacked(index / kFramesInAStretch).At(index % kFramesInAStretch);
}

void InputLog::Append(const FrameInput& input) {
    open_.Append(input);
    if (open_.frames.size() < kFramesInAStretch) return;
    packed_.push_back(
        {PackRows(open_.frames), PackRows(open_.controls), PackRows(open_.values), PackRows(open_.players)});
    packedBytes_ += packed_.back().MemoryUsed();
    open_.Truncate(0);
}

void InputLog::Truncate(int frameCount) {
    const auto count = static_cast<size_t>(frameCount);
    const size_t number = count / kFramesInAStretch;
    if (number < packed_.size()) {
        open_ = Unpacked(number);
        readNumber_ = kNoStretch;
        for (; packed_.size() > number; packed_.pop_back()) packedBytes_ -= packed_.back().MemoryUsed();
    }
    open_.Truncate(count % kFramesInAStretch);
}

void InputLog::ForgetBefore(int frame) {
    for (; forgottenStretches_ < static_cast<size_t>(frame) / kFramesInAStretch; forgottenStretches_++)
        packedBytes_ -= std::exchange(packed_[forgottenStretches_], {}).MemoryUsed();
}

size_t InputLog::MemoryUsed() const { return packedBytes_ + open_.MemoryUsed() + read_.MemoryUsed(); }

} // namespace pinion
