#pragma once

#include "script/values/container.h"

#include <map>

namespace pinion::script {

/// The scripts' `dictionaryValue`: one value of any type, or none.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { *this = other; }
    Variant& operator=(const Variant& other);
    ~Variant() { Clear(); }

    /// Null when it is empty.
    const ValueType* Type() const { return Peek<const ValueType*>(type_.data()); }
    void* Slot() const { return Type()->SlotOf(Cell()); }

    void Clear();
    void Swap(Variant& other) {
        std::swap(type_, other.type_);
        std::swap(cell_, other.cell_);
    }
    /// Holds a null or empty value of this type, for the caller to fill through Slot().
    void Reset(const ValueType& type);
    /// `source` is what a script's `T&` points at.
    void Set(const ValueType& type, const void* source);
    /// Converts between numbers, and casts handles. False, with a number or handle zeroed, when it cannot.
    bool Get(const ValueType& type, void* target) const;

private:
    void* Cell() const { return const_cast<char*>(cell_.data()); }

    // Bytes, because AngelScript places these on a stack that is aligned to four.
    std::array<char, sizeof(void*)> type_{};
    std::array<char, 32> cell_{};
};

/// The scripts' `dictionary`. Its keys are in byte order, so that every run sees them alike.
class Dictionary : public Container {
public:
    struct KeyOrder {
        using is_transparent = void;
        bool operator()(std::string_view a, std::string_view b) const { return a < b; }
    };
    using Entries = std::map<String, Variant, KeyOrder, PoolAllocator<std::pair<const String, Variant>>>;

    /// Empty, with one reference.
    static Dictionary* Create(const ValueType& type);
    void Release();

    const Entries& Items() const { return entries_; }
    const Variant* Find(std::string_view key) const;
    /// Adds an empty value when the key is new.
    Variant& At(std::string_view key);
    bool Remove(std::string_view key);
    void Clear();
    void Assign(const Dictionary& other);

private:
    using Container::Container;
    ~Dictionary() = default;

    Entries entries_;
};

} // namespace pinion::script
