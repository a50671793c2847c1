#include "physics/arena.h"

#include <box2d/box2d.h>

#include <bit>
#include <cstdlib>
#include <utility>

namespace pinion {
namespace {

constexpr size_t kFirstChunkSize = size_t{1} << 19U;

struct alignas(16) BlockHeader {
    /// Null for a block from malloc.
    Arena* arena;
    size_t sizeClass;
};

thread_local Arena* currentArena = nullptr;

BlockHeader* HeaderOf(void* memory) { return static_cast<BlockHeader*>(memory) - 1; }

} // namespace

Arena::Scope::Scope(Arena& arena) : outer_(std::exchange(currentArena, &arena)) {}
Arena::Scope::~Scope() { currentArena = outer_; }

void* Arena::Allocate(size_t size) {
    const auto sizeClass = static_cast<size_t>(std::bit_width(std::max<size_t>(size, 16) - 1));
    if (void* block = state_.freeBlocks[sizeClass]) {
        state_.freeBlocks[sizeClass] = *static_cast<void**>(block);
        return block;
    }
    const size_t bytes = sizeof(BlockHeader) + (size_t{1} << sizeClass);
    while (state_.used.at(state_.chunk) + bytes > kFirstChunkSize << state_.chunk) state_.chunk++;
    std::unique_ptr<char[]>& chunk = chunks_[state_.chunk];
    if (!chunk) chunk = std::make_unique<char[]>(kFirstChunkSize << state_.chunk);
    auto* header = new (chunk.get() + state_.used[state_.chunk]) BlockHeader{this, sizeClass};
    state_.used[state_.chunk] += bytes;
    return header + 1;
}

void Arena::Free(void* memory) {
    *static_cast<void**>(memory) = std::exchange(state_.freeBlocks[HeaderOf(memory)->sizeClass], memory);
}

template <class Copy> void Arena::EachStretch(const Copy& copy) {
    const size_t afterScratch = state_.scratchStart + state_.scratchSize;
    copy(chunks_[0].get(), state_.scratchStart);
    copy(chunks_[0].get() + afterScratch, state_.used[0] - afterScratch);
    for (size_t i = 1; i <= state_.chunk; i++) copy(chunks_[i].get(), state_.used[i]);
}

void Arena::Save(SnapshotWriter& writer, std::span<char> scratch) {
    state_.scratchStart = static_cast<size_t>(scratch.data() - chunks_[0].get());
    state_.scratchSize = scratch.size();
    writer.Put(state_);
    EachStretch([&](const char* bytes, size_t size) {
        writer.BeginSection(bytes);
        writer.Bytes(bytes, size);
    });
}

void Arena::Load(SnapshotReader& reader) {
    reader.Get(state_);
    EachStretch([&](char* bytes, size_t size) { reader.Bytes(bytes, size); });
}

} // namespace pinion

// Box2D is built without its own. They share a file with Arena, so that they are linked whenever it is.
void* b2Alloc_Default(int32 size) {
    using namespace pinion;
    if (currentArena != nullptr) return currentArena->Allocate(static_cast<size_t>(size));
    // The program uses Box2D for something of its own.
    void* memory = std::malloc(sizeof(BlockHeader) + static_cast<size_t>(size));
    return memory != nullptr ? new (memory) BlockHeader{nullptr, 0} + 1 : nullptr;
}

void b2Free_Default(void* mem) {
    if (mem == nullptr) return;
    pinion::BlockHeader* header = pinion::HeaderOf(mem);
    if (header->arena != nullptr) return header->arena->Free(mem);
    std::free(header);
}
