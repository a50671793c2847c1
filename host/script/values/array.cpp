#include "script/values/array.h"

#include "script/jit/jit.h"
#include "script/values/dictionary.h"

#include <utility>

namespace pinion::script {

Array* Array::Create(const ValueType& arrayType) {
    auto* array = new (Allocate(sizeof(Array))) Array(arrayType);
    array->RegisterWithCollector(array);
    return array;
}

Array::~Array() {
    for (uint32_t i = 0; i < size_ && element_.storage >= Storage::Text; i++) element_.Destroy(Cell(i));
    script::Release(cells_);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof" // It has a base class, but no virtual one.
jit::ContainerLayout Array::Layout() {
    return {.references = offsetof(Array, references_),
            .marked = offsetof(Array, marked_),
            .firstCursor = offsetof(Array, cursors_),
            .cursorContainer = offsetof(Cursor, container_),
            .nextCursor = offsetof(Cursor, next_),
            .cells = offsetof(Array, cells_),
            .size = offsetof(Array, size_)};
}
#pragma GCC diagnostic pop

void Array::Release() {
    if (!DropReference()) return;
    this->~Array();
    script::Release(this);
}

void Array::FailIndex(uint32_t index) const {
    Fail("index {} is out of bounds of an array of length {}", static_cast<int32_t>(index), size_);
}

void Array::Reserve(size_t count) {
    RequireUnlocked();
    if (count <= capacity_) return;
    count = std::max({count, size_t{capacity_} + capacity_ / 2, size_t{4}});
    char* cells = PoolAllocator<char>().allocate(count * element_.cellSize);
    if (size_ > 0) std::memcpy(cells, cells_, size_t{size_} * element_.cellSize);
    script::Release(cells_);
    cells_ = cells;
    capacity_ = static_cast<uint32_t>(count);
}

void Array::ResizeEmpty(uint32_t count) {
    if (count <= size_) {
        Erase(count, size_ - count);
        return;
    }
    if (element_.Boxed()) RequireMemory(size_t{count - size_} * (sizeof(Variant) + sizeof(void*)));
    Reserve(count);
    for (; size_ < count; size_++) element_.ConstructEmpty(Cell(size_));
}

void Array::Resize(uint32_t count) {
    if (count <= size_) return Remove(count, size_ - count);
    // First, so that a refusal costs nothing, and a script can catch it.
    Reserve(count);
    Type().runner->ChargeForItems(count - size_);
    if (!element_.Counted() || element_.handle) return ResizeEmpty(count);
    const Lock lock(*this);
    for (; size_ < count; size_++) {
        RequireMemory(0);
        element_.Construct(Cell(size_));
    }
}

void Array::Insert(uint32_t index, const void* value) {
    if (index > size_) FailIndex(index);
    // The value may be one of this array's own elements, which growing would move.
    constexpr size_t kLargestCell = 64;
    alignas(8) std::array<char, kLargestCell> cell;
    element_.Construct(cell.data());
    try {
        element_.Assign(cell.data(), value);
        if (index > size_) FailIndex(index);
        Reserve(size_t{size_} + 1);
    } catch (...) {
        element_.Destroy(cell.data());
        throw;
    }
    Type().runner->ChargeForItems(size_ - index);
    std::memmove(Cell(index + 1), Cell(index), size_t{size_ - index} * element_.cellSize);
    std::memcpy(Cell(index), cell.data(), element_.cellSize);
    size_++;
    if (FirstCursor() != nullptr) NoteInserted(index, 1);
}

void Array::InsertAll(uint32_t index, const Array& values) {
    if (index > size_) FailIndex(index);
    const uint32_t oldSize = size_;
    const uint32_t count = values.size_;
    Type().runner->ChargeForItems(size_t{size_} + count);
    for (uint32_t i = 0; i < count; i++) Insert(size_, values.At(i));
    if (size_ >= oldSize)
        std::rotate(static_cast<char*>(Cell(index)), static_cast<char*>(Cell(oldSize)),
                    static_cast<char*>(Cell(size_)));
    NoteInserted(index, count);
}

void Array::Remove(uint32_t index, uint32_t count) { NoteRemoved(index, Erase(index, count)); }

uint32_t Array::Erase(uint32_t index, uint32_t count) {
    if (index > size_) FailIndex(index);
    count = std::min(count, size_ - index);
    if (count == 0) return 0;
    RequireUnlocked();
    for (uint32_t i = 0; i < count && element_.storage >= Storage::Text; i++) element_.Destroy(Cell(index + i));
    Type().runner->ChargeForItems(size_ - index - count);
    std::memmove(Cell(index), Cell(index + count), size_t{size_ - index - count} * element_.cellSize);
    size_ -= count;
    return count;
}

void Array::Assign(const Array& other) {
    if (&other == this) return;
    const NestingGuard nesting;
    const Lock source(other);
    Resize(other.size_);
    Type().runner->ChargeForItems(size_);
    const Lock target(*this);
    for (uint32_t i = 0; i < size_; i++) element_.Assign(Cell(i), other.At(i));
}

void Array::Reorder(uint32_t start, std::span<const uint32_t> order) {
    RequireUnlocked();
    const size_t size = element_.cellSize;
    const std::vector<char, PoolAllocator<char>> old(static_cast<char*>(Cell(start)),
                                                     static_cast<char*>(Cell(start)) + order.size() * size);
    for (uint32_t i = 0; i < order.size(); i++) std::memcpy(Cell(start + i), &old[order[i] * size], size);
}

void Array::Discard() {
    Clear();
    script::Release(std::exchange(cells_, nullptr));
    capacity_ = 0;
}

} // namespace pinion::script
