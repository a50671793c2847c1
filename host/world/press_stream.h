#pragma once

#include "core/node_id.h"
#include "world/frame_input.h"

namespace pinion {

/// Hands presses and releases to one of the two loops, that of fixed steps or that of frames, a turn at a time.
/// For each action they strictly alternate. Masks have a bit for each action. Hashed as bytes, so it has no padding.
struct PressStream {
    /// Queues one frame's changes. Only a press that is `admitted` goes in, and only such a press gets a release.
    void Add(uint64_t presses, uint64_t admitted, uint64_t held);
    /// Starts a turn. It may bring a press and then its release, but never a release and then the next press, since
    /// code that sees both cannot tell which came first.
    void Advance();
    /// Hides this turn's press, and drops those still to come.
    void Consume(size_t action);

    uint64_t Pressed() const { return pressed & ~consumed; }
    uint64_t Released() const { return released & ~consumed; }

    /// In this turn.
    uint64_t pressed = 0;
    uint64_t released = 0;
    /// The last thing handed out was a press.
    uint64_t down = 0;
    /// The latest press was consumed in its turn.
    uint64_t consumed = 0;
    /// How many presses and releases are still to come.
    std::array<uint8_t, kMaxActions> waiting{};
};

/// A script, as one who asks about presses.
struct ReaderId {
    NodeId node;
    uint32_t slot = 0;

    bool operator==(const ReaderId&) const = default;
};

/// How input tells scripts apart. The script runtime provides it.
class InputReaders {
public:
    virtual ~InputReaders() = default;
    /// Has no node outside the calls of a script.
    virtual ReaderId CurrentReader() const = 0;
    /// Whether it gets its callbacks.
    virtual bool ReaderIsAwake(ReaderId reader) const = 0;
};

/// What one script has seen of a PressStream. Its presses and releases come in pairs too, though it may be disabled
/// for some turns, or see a press that a later script consumes. Hashed as bytes, so it has no padding.
struct PressReader {
    bool Pressed(const PressStream& stream, uint64_t action);
    bool Released(const PressStream& stream, uint64_t action);
    void BeginTurn(bool awake) { turn = awake ? Turn::Awake : Turn::Asleep; }
    void EndTurn(const PressStream& stream, bool awake);

    enum class Turn : uint16_t { Asleep, Awake, Asked };

    ReaderId id;
    /// Whose presses these are.
    int16_t player = kEveryone;
    Turn turn = Turn::Asleep;
    /// The actions whose presses it has ever asked about. A script that only waits for releases gets them all.
    uint64_t asks = 0;
    /// It saw the press that has yet to be released.
    uint64_t holds = 0;
    /// It was not there for that press.
    uint64_t missed = 0;
    /// It saw a press and slept through the release, which it gets in its next turn.
    uint64_t owed = 0;
};

} // namespace pinion
