#include "sim/time/delta.h"

#include <algorithm>
#include <array>
#include <bit>

namespace pinion {
namespace {

// A section is a DeltaRun, its groups, and then the bytes that the base has no counterpart of. A group is a mask of its
// lines that differ. Each of those is a mask of its words that differ, and then those words.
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
        const auto run =
            std::bit_cast<std::array<char, sizeof(DeltaRun)>>(DeltaRun{like.start, lines, size - lines * kLineSize});
        delta.insert(delta.end(), run.begin(), run.end());
        const char* bytes = snapshot.bytes.data() + start;
        for (size_t line = 0; line < lines; line += kLinesInAGroup) {
            EncodeGroup(base.data() + like.start + line * kLineSize, bytes + line * kLineSize,
                        std::min(kLinesInAGroup, lines - line), delta);
        }
        delta.insert(delta.end(), bytes + lines * kLineSize, bytes + size);
    });
}

void ApplyDelta(std::span<const char> base, std::span<const char> delta, std::span<char> bytes) {
    char* out = bytes.data();
    for (const char* in = delta.data(); in != delta.data() + delta.size();) {
        const auto run = TakeUnaligned<DeltaRun>(in);
        for (size_t line = 0; line < run.lines; line += kLinesInAGroup) {
            const size_t size = std::min(kLinesInAGroup, run.lines - line) * kLineSize;
            std::memcpy(out, base.data() + run.baseStart + line * kLineSize, size);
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
