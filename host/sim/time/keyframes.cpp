#include "sim/time/keyframes.h"

#include "core/compression.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace pinion {

struct Keyframes::Base {
    int frame = 0;
    size_t size = 0;
    std::vector<BaseSection> sections;
    /// Each is kBytesInAPart, compressed. Until they are all there, the base is among the unpacked.
    std::vector<std::vector<char>> parts = {};
    size_t memory = 0;
    int keyframes = 0;
};

namespace {

constexpr int kFramesOfABase = 240;
constexpr size_t kBytesInAPart = size_t{128} << 10U;
// What a container and malloc add to each item.
constexpr size_t kBytesOfANode = 64;

size_t MemoryOf(const Keyframes::Keyframe& keyframe) {
    return sizeof keyframe + kBytesOfANode + keyframe.delta.size() + keyframe.pinned.size() * sizeof(Snapshot::Pin);
}

void ExpandBase(const Keyframes::Base& base, std::vector<char>& bytes) {
    bytes.resize(base.size);
    for (size_t i = 0, start = 0; i < base.parts.size(); i++, start += kBytesInAPart)
        ExpandState(base.parts[i], {&bytes[start], std::min(kBytesInAPart, base.size - start)});
}

} // namespace

void FitBuffer(std::vector<char>& buffer, size_t needed) {
    if (buffer.capacity() >= needed && buffer.capacity() <= needed + needed / 2 + kBytesInAPart) return;
    buffer = std::vector<char>();
    buffer.reserve(needed + needed / 8);
}

size_t Keyframes::MemoryUsed() const {
    return memory_ + buffer_.capacity() + unpacked_[0].bytes.capacity() + unpacked_[1].bytes.capacity();
}

bool Keyframes::PackPart(Base& base, std::span<const char> bytes) {
    const size_t start = base.parts.size() * kBytesInAPart;
    if (start >= base.size || base.keyframes == 0) return false;
    base.parts.push_back(CompressState(bytes.subspan(start, std::min(kBytesInAPart, base.size - start))));
    base.memory += base.parts.back().size() + kBytesOfANode;
    memory_ += base.parts.back().size() + kBytesOfANode;
    return true;
}

bool Keyframes::PackSome() {
    return std::ranges::any_of(
        unpacked_, [this](Unpacked& each) { return each.base != nullptr && PackPart(*each.base, each.bytes); });
}

void Keyframes::Vacate(Unpacked& unpacked) {
    while (unpacked.base != nullptr && PackPart(*unpacked.base, unpacked.bytes)) {
    }
    unpacked.base = nullptr;
}

void Keyframes::EndRewind() {
    DropFillersAfter(-1);
    if (!keyframes_.empty() && unpacked_[1].base == Newest().base) std::swap(unpacked_[0], unpacked_[1]);
    Vacate(unpacked_[1]);
    unpacked_[1] = {};
}

std::span<const char> Keyframes::BytesOf(const std::shared_ptr<Base>& base) {
    if (unpacked_[0].base != base) std::swap(unpacked_[0], unpacked_[1]);
    if (unpacked_[0].base != base) {
        Vacate(unpacked_[0]);
        FitBuffer(unpacked_[0].bytes, base->size);
        ExpandBase(*base, unpacked_[0].bytes);
        unpacked_[0].base = base;
    }
    return unpacked_[0].bytes;
}

bool Keyframes::StoreAsDelta(Keyframe& keyframe, const Snapshot& snapshot) {
    if (keyframes_.empty() || Oldest().frame > keyframe.frame) return false;
    const Keyframe& previous = Before(keyframe.frame);
    const Base& base = *previous.base;
    const size_t larger = std::max(base.size, keyframe.size);
    const bool isOld = keyframe.frame >= base.frame + kFramesOfABase && keyframe.frame > Newest().frame;
    if (isOld || previous.edition != keyframe.edition || larger > largestUnpacked_ ||
        larger > 2 * std::min(base.size, keyframe.size))
        return false;
    EncodeDelta(BytesOf(previous.base), base.sections, snapshot, buffer_);
    if (buffer_.size() > keyframe.size / 2) return false;
    keyframe.base = previous.base;
    keyframe.base->keyframes++;
    keyframe.delta = buffer_;
    return true;
}

void Keyframes::StoreAsBase(Keyframe& keyframe, const Snapshot& snapshot) {
    keyframe.base = std::make_shared<Base>(Base{keyframe.frame, keyframe.size, SortSections(snapshot)});
    Base& base = *keyframe.base;
    base.keyframes = 1;
    base.memory = sizeof base + kBytesOfANode + base.sections.capacity() * sizeof(BaseSection);
    memory_ += base.memory;
    Vacate(unpacked_[0]);
    if (buffer_.capacity() > base.size) buffer_ = std::vector<char>();
    if (base.size > largestUnpacked_) {
        unpacked_[0] = {};
        while (PackPart(base, snapshot.bytes)) {
        }
        return;
    }
    unpacked_[0].base = keyframe.base;
    FitBuffer(unpacked_[0].bytes, base.size);
    unpacked_[0].bytes.assign(snapshot.bytes.begin(), snapshot.bytes.end());
}

void Keyframes::Add(int frame, const Edition& edition, Kind kind, const Snapshot& snapshot) {
    if (const auto same = keyframes_.find(frame); same != keyframes_.end()) Drop(same);
    Keyframe keyframe{frame, &edition, kind, snapshot.bytes.size(), nullptr, {}, snapshot.pinned};
    if (!StoreAsDelta(keyframe, snapshot)) StoreAsBase(keyframe, snapshot);
    memory_ += MemoryOf(keyframe);
    for (const Snapshot::Pin& pin : keyframe.pinned) {
        if (pin.size > 0 && pinCounts_[pin.data.get()]++ == 0) memory_ += pin.size + kBytesOfANode;
    }
    if (kind == Kind::Filler) fillers_.insert(frame);
    keyframes_.emplace(frame, std::move(keyframe));
}

void Keyframes::Drop(List::iterator keyframe) {
    const Keyframe& dropped = keyframe->second;
    memory_ -= MemoryOf(dropped);
    if (--dropped.base->keyframes == 0) {
        memory_ -= dropped.base->memory;
        dropped.base->parts = {};
    }
    for (const Snapshot::Pin& pin : dropped.pinned) {
        if (pin.size == 0 || --pinCounts_[pin.data.get()] > 0) continue;
        pinCounts_.erase(pin.data.get());
        memory_ -= pin.size + kBytesOfANode;
    }
    fillers_.erase(dropped.frame);
    keyframes_.erase(keyframe);
}

const Keyframes::Keyframe& Keyframes::Before(int frame) const {
    const auto after = keyframes_.upper_bound(frame);
    return (after == keyframes_.begin() ? after : std::prev(after))->second;
}

void Keyframes::Unpack(const Keyframe& keyframe, Snapshot& snapshot) {
    snapshot.pinned = keyframe.pinned;
    snapshot.sections.clear();
    FitBuffer(snapshot.bytes, keyframe.size);
    if (keyframe.size > largestUnpacked_) return ExpandBase(*keyframe.base, snapshot.bytes);
    const std::span<const char> base = BytesOf(keyframe.base);
    if (keyframe.delta.empty()) return snapshot.bytes.assign(base.begin(), base.end());
    snapshot.bytes.resize(keyframe.size);
    ApplyDelta(base, keyframe.delta, snapshot.bytes);
}

void Keyframes::DropBefore(int frame) {
    while (Count() > 1 && std::next(keyframes_.begin())->first <= frame) DropOldest();
}

void Keyframes::DropAfter(int frame) {
    while (!keyframes_.empty() && Newest().frame > frame) Drop(std::prev(keyframes_.end()));
}

void Keyframes::DropFillersAfter(int frame) {
    while (!fillers_.empty() && *fillers_.rbegin() > frame) Drop(keyframes_.find(*fillers_.rbegin()));
}

bool Keyframes::Thin(int present, double widest) {
    // A rewind has passed those that lie ahead.
    constexpr int kWeightAhead = 64;
    auto best = keyframes_.end();
    for (auto before = keyframes_.begin(), each = std::next(before); each != keyframes_.end(); before = each++) {
        const auto after = std::next(each);
        if (after == keyframes_.end() || each->second.kind == Kind::Forced || each->second.delta.empty()) continue;
        const double distance = (std::abs(present - each->first) + 1.0) * (each->first > present ? kWeightAhead : 1);
        const double width = (after->first - before->first) / distance;
        if (width > widest) continue;
        widest = width;
        best = each;
    }
    if (best == keyframes_.end()) return false;
    Drop(best);
    return true;
}

} // namespace pinion
