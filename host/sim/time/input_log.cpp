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
    for (uint32_t i = held.firstValue; i < held.firstValue + held.valueCount; i++)
        input.values[values[i].action] = values[i].value;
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
                  FlagsOf(input)};
    for (uint32_t action = 0; action < kMaxActions; action++) {
        if (input.values[action] == 0 && !std::signbit(input.values[action])) continue;
        values.push_back({action, input.values[action]});
        held.valueCount++;
    }
    frames.push_back({input.elapsed, input.mouse, static_cast<uint32_t>(controls.size())});
    controls.push_back(held);
}

void InputLog::Stretch::Truncate(size_t frameCount) {
    frames.resize(frameCount);
    controls.resize(frames.empty() ? 0 : frames.back().controls + 1);
    values.resize(controls.empty() ? 0 : controls.back().firstValue + controls.back().valueCount);
}

size_t InputLog::Stretch::MemoryUsed() const {
    return frames.capacity() * sizeof(Frame) + controls.capacity() * sizeof(Controls) +
           values.capacity() * sizeof(ActionValue);
}

const InputLog::Stretch& InputLog::Unpacked(size_t number) const {
    if (number == packed_.size()) return open_;
    if (number < forgottenStretches_) Fail("the input of that frame is no longer kept");
    if (number != readNumber_) {
        UnpackRows(packed_[number].frames, read_.frames);
        UnpackRows(packed_[number].controls, read_.controls);
        UnpackRows(packed_[number].values, read_.values);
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
    packed_.push_back({PackRows(open_.frames), PackRows(open_.controls), PackRows(open_.values)});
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
