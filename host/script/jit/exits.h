#pragma once

#include "script/jit/machine.h"

#include <cstdint>
#include <vector>

// Places in a frame are numbered in dwords, upward from the base of the routine's own frame. So its parameters are at 0
// and above, and below 0 come its variables, its stack, and the frames of the functions that are inlined into it.
namespace pinion::script::jit {

/// A value as native code has it.
struct Content {
    enum class In : uint8_t { Constant, General, Vector, Flags };

    static Content Number(int64_t value, int size) {
        return {In::Constant, static_cast<uint8_t>(size), 0, -1, size == 1 ? static_cast<int32_t>(value) : value};
    }
    static Content Address(int word) { return {In::General, kPointerWords, kFrameRegister, -1, int64_t{4} * word}; }

    bool IsNumber() const { return in == In::Constant; }
    bool IsFrameAddress() const { return in == In::General && id == kFrameRegister; }
    /// The same throughout a call, so it takes no register of its own.
    bool IsFixed() const { return IsNumber() || IsFrameAddress() || (in == In::General && id == kThisRegister); }
    bool TakesRegister() const { return in != In::Flags && !IsFixed(); }
    Content Plus(int64_t bytes) const { return {in, words, id, -1, number + bytes}; }
    bool operator==(const Content& other) const {
        return in == other.in && words == other.words && id == other.id && number == other.number;
    }

    In in = In::Constant;
    uint8_t words = kPointerWords;
    /// The register, or the condition that makes it 1 and not 0.
    uint8_t id = 0;
    /// Where the Survey noted it being read, or -1.
    int use = -1;
    /// The constant, or what is to be added to a general register.
    int64_t number = 0;
};

/// A place in a frame whose value native code has at hand.
struct Slot {
    bool Overlaps(int first, int words) const { return word < first + words && first < word + content.words; }
    bool operator==(const Slot&) const = default;

    int word = 0;
    /// The frame does not have it yet.
    bool dirty = false;
    Content content;
};

/// A variable whose reference has not been counted, since it is let go before anything could tell.
struct UncountedHandle {
    int word = 0;
    asITypeInfo* type = nullptr;
};

/// How to make the frames whole at each point where one piece of native code may stop.
struct Exits {
    struct Frame {
        asIScriptFunction* function;
        const asDWORD* instruction;
        int base;
        int stack;
    };
    struct Exit {
        /// Where its part of each list ends. It begins where the previous exit's ends.
        uint32_t framesEnd = 0;
        uint32_t slotsEnd = 0;
        UncountedHandle uncounted = {};
        /// For an ALLOC that has made its object: the size of its constructor's arguments. Otherwise -1.
        int constructorWords = -1;
    };

    /// The virtual machine's value register has this number, and its object register comes next.
    int valueWord = 0;
    /// The first only marks the start of the lists.
    std::vector<Exit> list = {Exit{}};
    /// The innermost first.
    std::vector<Frame> frames;
    std::vector<Slot> slots;
};

} // namespace pinion::script::jit
