#pragma once

#include "script/values/container.h"

#include <memory>

namespace pinion::script {

/// The scripts' `array<T>`. AngelScript's own add-on sorts in quadratic time outside any budget, and cannot be
/// restored without running its elements' constructors.
class Array : public Container {
public:
    /// Empty, with one reference.
    static Array* Create(const ValueType& arrayType);
    void Release();

    const ValueType& Element() const { return element_; }
    uint32_t Size() const { return size_; }
    void* Cell(uint32_t index) const { return cells_ + size_t{index} * element_.cellSize; }
    /// What a script's `a[index]` refers to.
    void* At(uint32_t index) const {
        if (index >= size_) FailIndex(index);
        return element_.AddressOf(Cell(index));
    }

    void Reserve(size_t count);
    /// New elements are constructed as a script would.
    void Resize(uint32_t count);
    /// New elements are null or empty, for the caller to fill. Loops keep their places.
    void ResizeEmpty(uint32_t count);
    void Insert(uint32_t index, const void* value);
    void InsertAll(uint32_t index, const Array& values);
    void Remove(uint32_t index, uint32_t count);
    void Clear() { Remove(0, size_); }
    /// As Clear, and frees its memory.
    void Discard();
    void Assign(const Array& other);
    /// Puts the elements from `start` on in this order, given as offsets from `start`.
    void Reorder(uint32_t start, std::span<const uint32_t> order);

    [[noreturn]] void FailIndex(uint32_t index) const;

    /// For native code, which indexes arrays, loops over them and counts references by itself.
    static jit::ContainerLayout Layout();

private:
    explicit Array(const ValueType& arrayType) : Container(arrayType), element_(*Type().element) {}
    ~Array();

    /// Gives how many there were to remove.
    uint32_t Erase(uint32_t index, uint32_t count);

    const ValueType& element_;
    char* cells_ = nullptr;
    uint32_t size_ = 0;
    uint32_t capacity_ = 0;
};

/// Holds one reference to an array until it is given away, so that an error on the way leaks nothing.
struct ArrayReleaser {
    void operator()(Array* array) const { array->Release(); }
};
using OwnedArray = std::unique_ptr<Array, ArrayReleaser>;

} // namespace pinion::script
