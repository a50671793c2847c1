#pragma once

#include "sim/time/delta.h"

#include <array>
#include <map>
#include <set>
#include <unordered_map>

namespace pinion {

struct Edition;

/// Snapshots, in the order of their frames. Now and then one is a base, which is compressed. Those after it are kept
/// as their differences from it, so that each is quick to make, and any of them can be dropped.
class Keyframes {
public:
    enum class Kind : uint8_t {
        Plain,
        /// Something from outside changed the state here, so simulating up to this frame does not give it.
        Forced,
        /// Made for a rewind that is about to pass it.
        Filler,
    };
    struct Base;
    struct Keyframe {
        /// It is the state before this frame runs.
        int frame = 0;
        /// Among what it pins.
        const Edition* edition = nullptr;
        Kind kind = Kind::Plain;
        size_t size = 0;
        std::shared_ptr<Base> base;
        /// Empty if it is its base.
        std::vector<char> delta;
        std::vector<Snapshot::Pin> pinned;
    };

    /// A snapshot of more than `largestUnpacked` bytes is compressed at once, and no other is compared with it.
    explicit Keyframes(size_t largestUnpacked) : largestUnpacked_(largestUnpacked) {}
    Keyframes(const Keyframes&) = delete;
    Keyframes& operator=(const Keyframes&) = delete;

    /// Replaces the one at this frame, if there is one.
    void Add(int frame, const Edition& edition, Kind kind, const Snapshot& snapshot);
    /// The latest at or before the frame, or else the oldest. There must be one.
    const Keyframe& Before(int frame) const;
    void Unpack(const Keyframe& keyframe, Snapshot& snapshot);
    /// Does a frame's share of compressing the newest base. False if that was done already.
    bool PackSome();
    /// Frees what only a rewind has a use for.
    void EndRewind();

    void DropAfter(int frame);
    /// Keeps the latest at or before the frame, and all later ones.
    void DropBefore(int frame);
    void DropFillersAfter(int frame);
    void DropOldest() { Drop(keyframes_.begin()); }
    /// Drops the one that a rewind from the present would miss least. False if none can go, or if that would leave a
    /// gap of more than `widest` times its distance from the present.
    bool Thin(int present, double widest);

    size_t Count() const { return keyframes_.size(); }
    const Keyframe& Oldest() const { return keyframes_.begin()->second; }
    const Keyframe& Newest() const { return keyframes_.rbegin()->second; }
    /// With the frozen pieces that they pin, and the buffers that it works in.
    size_t MemoryUsed() const;

private:
    using List = std::map<int, Keyframe>;

    struct Unpacked {
        std::shared_ptr<Base> base;
        std::vector<char> bytes;
    };

    bool StoreAsDelta(Keyframe& keyframe, const Snapshot& snapshot);
    void StoreAsBase(Keyframe& keyframe, const Snapshot& snapshot);
    /// Compresses the next part of a base. False if there was none.
    bool PackPart(Base& base, std::span<const char> bytes);
    void Vacate(Unpacked& unpacked);
    std::span<const char> BytesOf(const std::shared_ptr<Base>& base);
    void Drop(List::iterator keyframe);

    size_t largestUnpacked_;
    List keyframes_;
    std::set<int> fillers_;
    /// The one last used comes first. A rewind needs two, since it prepares one stretch while it shows another.
    std::array<Unpacked, 2> unpacked_;
    std::vector<char> buffer_;
    /// How many keyframes pin each frozen piece.
    std::unordered_map<const void*, uint32_t> pinCounts_;
    size_t memory_ = 0;
};

/// Gives back the memory of a buffer that a much larger state has left behind.
void FitBuffer(std::vector<char>& buffer, size_t needed);

} // namespace pinion
