#include "text/bidi.h"

#include "text/library_memory.h"

#include <SheenBidi/SheenBidi.h>

#include <algorithm>
#include <new>

namespace pinion {
namespace {

bool MayRunRightToLeft(char32_t c) {
    return (c >= 0x590 && c <= 0x8FF) || c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) ||
           (c >= 0xFB1D && c <= 0xFEFE) || (c >= 0x10800 && c <= 0x10FFF) || (c >= 0x1E800 && c <= 0x1EFFF);
}

SBAllocatorRef InstallBidiAllocator() {
    SBAllocatorProtocol protocol{};
    protocol.allocateBlock = [](SBUInteger size, void*) { return AllocateForText(size); };
    protocol.reallocateBlock = [](void* block, SBUInteger size, void*) { return ReallocateForText(block, size); };
    protocol.deallocateBlock = [](void* block, void*) { FreeForText(block); };
    const SBAllocatorRef allocator = SBAllocatorCreate(&protocol, nullptr);
    SBAllocatorSetDefault(allocator);
    return allocator;
}

} // namespace

BidiParagraph::BidiParagraph(std::span<const char32_t> characters, bool rightToLeft) : rightToLeft_(rightToLeft) {
    if (characters.empty() || (!rightToLeft && std::ranges::none_of(characters, MayRunRightToLeft))) return;
    [[maybe_unused]] static const SBAllocatorRef installed = InstallBidiAllocator();
    const SBCodepointSequence sequence{SBStringEncodingUTF32, characters.data(), characters.size()};
    const SBAlgorithmRef algorithm = SBAlgorithmCreate(&sequence);
    if (algorithm == nullptr) throw std::bad_alloc();
    const SBParagraphRef paragraph =
        SBAlgorithmCreateParagraph(algorithm, 0, characters.size(), rightToLeft ? 1 : SBLevelDefaultLTR);
    SBAlgorithmRelease(algorithm);
    if (paragraph == nullptr) throw std::bad_alloc();
    paragraph_ = paragraph;
    levels_ = SBParagraphGetLevelsPtr(paragraph);
    rightToLeft_ = SBParagraphGetBaseLevel(paragraph) % 2 != 0;
}

BidiParagraph::~BidiParagraph() {
    if (paragraph_ != nullptr) SBParagraphRelease(static_cast<SBParagraphRef>(paragraph_));
}

void BidiParagraph::ForEachRun(size_t first, size_t end, FunctionRef<void(size_t, size_t, bool)> visit) const {
    if (paragraph_ == nullptr || first == end) return visit(first, end, false);
    const SBLineRef line = SBParagraphCreateLine(static_cast<SBParagraphRef>(paragraph_), first, end - first);
    if (line == nullptr) throw std::bad_alloc();
    for (const SBRun& run : std::span(SBLineGetRunsPtr(line), SBLineGetRunCount(line)))
        visit(run.offset, run.offset + run.length, run.level % 2 != 0);
    SBLineRelease(line);
}

} // namespace pinion
