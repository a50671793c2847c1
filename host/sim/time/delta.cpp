#include "sim/time/delta.h"

#include <algorithm>
#include <array>
#include <bit>

namespace pinion {
namespace {

// A run is this, its groups, and then the bytes that fill no line. A group is a mask of its lines that differ. Each of
// those is a mask of its words that differ, and then those words. What the base has no counterpart of is compared with
// zeros.
struct DeltaRun {
    size_t baseStart;
    size_t lines;
    size_t rest;
};

using DeltaWord = uint32_t;
using WordMask = uint16_t;
using LineMask = uint64_t;
constexpr size_t kWordsInALine = 16;
constexpr size_t kLinesInAGroup = 64;
constexpr size_t kLineSize = kWordsInALine * sizeof(DeltaWord);

constexpr size_t kAgainstZeros = SIZE_MAX;

const char* BaseOfGroup(std::span<const char> base, const DeltaRun& run, size_t line) {
    static const std::array<char, kLinesInAGroup * kLineSize> kZeros{};
    return run.baseStart == kAgainstZeros ? kZeros.data() : base.data() + run.baseStart + line * kLineSize;
}

template <class T> T Unaligned(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <class T> T TakeUnaligned(const char*& bytes) { return Unaligned<T>(std::exchange(bytes, bytes + sizeof(T))); }

// The key, start and size of each, beginning with what comes before the first.
template <class Visit> void EachSection(const Snapshot& snapshot, const Visit& visit) {
    Snapshot::Section last{0, 0};
    for (const Snapshot::Section& section : snapshot.sections) {
        if (section.start > last.start) visit(last.key, last.start, section.start - last.start);
        last = section;
    }
    visit(last.key, last.start, snapshot.bytes.size() - last.start);
}

void EncodeGroup(const char* base, const char* bytes, size_t lines, std::vector<char>& delta) {
    std::array<char, sizeof(LineMask) + kLinesInAGroup*(sizeof(WordMask) + kLineSize)> group;
    char* end = group.data() + sizeof(LineMask);
    LineMask lineMask = 0;
    for (size_t line = 0; line < lines; line++, base += kLineSize, bytes += kLineSize) {
        uint64_t difference = 0;
#pragma GCC unroll 8
        for (size_t at = 0; at < kLineSize; at += sizeof difference)
            difference |= Unaligned<uint64_t>(base + at) ^ Unaligned<uint64_t>(bytes + at);
        if (difference == 0) continue;
        lineMask |= LineMask{1} << line;
        char* maskPlace = std::exchange(end, end + sizeof(WordMask));
        unsigned mask = 0;
        // With no branch, since no processor could predict it.
#pragma GCC unroll 16
        for (size_t i = 0; i < kWordsInALine; i++) {
            const auto word = Unaligned<DeltaWord>(bytes + i * sizeof(DeltaWord));
            const unsigned differs = word != Unaligned<DeltaWord>(base + i * sizeof(DeltaWord)) ? 1 : 0;
            std::memcpy(end, &word, sizeof word);
            end += differs * sizeof word;
            mask |= differs << i;
        }
        const auto wordMask = static_cast<WordMask>(mask);
        std::memcpy(maskPlace, &wordMask, sizeof wordMask);
    }
    std::memcpy(group.data(), &lineMask, sizeof lineMask);
    delta.insert(delta.end(), group.data(), end);
}

void EncodeRun(std::span<const char> base, const DeltaRun& run, const char* bytes, std::vector<char>& delta) {
    const auto header = std::bit_cast<std::array<char, sizeof run>>(run);
    delta.insert(delta.end(), header.begin(), header.end());
    for (size_t line = 0; line < run.lines; line += kLinesInAGroup)
        EncodeGroup(BaseOfGroup(base, run, line), bytes + line * kLineSize, std::min(kLinesInAGroup, run.lines - line),
                    delta);
    delta.insert(delta.end(), bytes + run.lines * kLineSize, bytes + run.lines * kLineSize + run.rest);
}

} // namespace

std::vector<BaseSection> SortSections(const Snapshot& base) {
    std::vector<BaseSection> sections;
    EachSection(base, [&](uintptr_t key, size_t start, size_t size) { sections.push_back({key, start, size}); });
    std::ranges::sort(sections, {}, &BaseSection::key);
    return sections;
}

void EncodeDelta(std::span<const char> base, std::span<const BaseSection> baseSections, const Snapshot& snapshot,
                 std::vector<char>& delta) {
    delta.clear();
    EachSection(snapshot, [&](uintptr_t key, size_t start, size_t size) {
        const auto found = std::ranges::lower_bound(baseSections, key, {}, &BaseSection::key);
        const BaseSection like = found != baseSections.end() && found->key == key ? *found : BaseSection{};
        const size_t lines = std::min(size, like.size) / kLineSize;
        const size_t added = size / kLineSize - lines;
        const char* bytes = snapshot.bytes.data() + start;
        EncodeRun(base, {like.start, lines, added == 0 ? size % kLineSize : 0}, bytes, delta);
        if (added > 0) EncodeRun(base, {kAgainstZeros, added, size % kLineSize}, bytes + lines * kLineSize, delta);
    });
}

void ApplyDelta(std::span<const char> base, std::span<const char> delta, std::span<char> bytes) {
    char* out = bytes.data();
    for (const char* in = delta.data(); in != delta.data() + delta.size();) {
        const auto run = TakeUnaligned<DeltaRun>(in);
        for (size_t line = 0; line < run.lines; line += kLinesInAGroup) {
            const size_t size = std::min(kLinesInAGroup, run.lines - line) * kLineSize;
            std::memcpy(out, BaseOfGroup(base, run, line), size);
            for (auto lines = TakeUnaligned<LineMask>(in); lines != 0; lines &= lines - 1) {
                char* words = out + static_cast<size_t>(std::countr_zero(lines)) * kLineSize;
                for (unsigned mask = TakeUnaligned<WordMask>(in); mask != 0; mask &= mask - 1, in += sizeof(DeltaWord))
                    std::memcpy(words + static_cast<size_t>(std::countr_zero(mask)) * sizeof(DeltaWord), in,
                                sizeof(DeltaWord));
            }
            out += size;
        }
        out = std::copy_n(in, run.rest, out);
        in += run.rest;
    }
}

} // namespace pinion
