#include "script/jit/code_memory.h"

#include <sys/mman.h>

#include <algorithm>

namespace pinion::script::jit {
namespace {

constexpr size_t kCodePage = 4096;
constexpr size_t kCodeBlock = 64 * kCodePage;
constexpr size_t kCodeAlignment = 32;

size_t RoundedUp(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

} // namespace

CodeMemory::~CodeMemory() {
    for (const std::span<uint8_t> block : blocks_) munmap(block.data(), block.size());
}

void* CodeMemory::Add(std::span<const uint8_t> code) {
    if (blocks_.empty() || used_ + code.size() > blocks_.back().size()) {
        const size_t size = RoundedUp(code.size(), kCodeBlock);
        void* block = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) return nullptr;
        blocks_.emplace_back(static_cast<uint8_t*>(block), size);
        used_ = 0;
    }
    // The first page may hold a caller of ours. It runs on this thread, so not before the page is executable again.
    uint8_t* place = blocks_.back().data() + used_;
    uint8_t* firstPage = place - used_ % kCodePage;
    const size_t length = RoundedUp(used_ % kCodePage + code.size(), kCodePage);
    if (mprotect(firstPage, length, PROT_READ | PROT_WRITE) != 0) return nullptr;
    std::copy(code.begin(), code.end(), place);
    if (mprotect(firstPage, length, PROT_READ | PROT_EXEC) != 0) return nullptr;
    used_ += RoundedUp(code.size(), kCodeAlignment);
    return place;
}

} // namespace pinion::script::jit
