#include "script/values/dictionary.h"

namespace pinion::script {

Variant& Variant::operator=(const Variant& other) {
    if (&other == this) return *this;
    if (other.Type() == nullptr) {
        Clear();
    } else {
        Set(*other.Type(), other.Type()->AddressOf(other.Cell()));
    }
    return *this;
}

void Variant::Clear() {
    const ValueType* type = Type();
    type_ = {};
    if (type != nullptr) type->Destroy(Cell());
}

void Variant::Reset(const ValueType& type) {
    Clear();
    type.ConstructEmpty(Cell());
    Poke(type_.data(), &type);
}

void Variant::Set(const ValueType& type, const void* source) {
    if (type.storage == Storage::Void) return Clear();
    if (type.storage == Storage::Variant) {
        *this = *static_cast<const Variant*>(source);
        return;
    }
    if (type.cellSize > cell_.size()) Fail("a dictionary or a callback cannot hold a {}", type.name.View());
    // The source may be inside the value that this one replaces.
    Variant made;
    type.Construct(made.Cell());
    Poke(made.type_.data(), &type);
    type.Assign(made.Cell(), source);
    Swap(made);
}

bool Variant::Get(const ValueType& type, void* target) const {
    const ValueType* held = Type();
    if (type.storage == Storage::Variant) {
        *static_cast<Variant*>(target) = *this;
        return true;
    }
    if (held != nullptr && IsNumeric(*held) && IsNumeric(type)) {
        ConvertNumber(*held, Cell(), type, target);
        return true;
    }
    if (held != nullptr && held->Counted() && type.Counted()) {
        void* reference = Peek<void*>(Cell());
        if (reference == nullptr ? type.handle : type.Accepts(held->ActualType(reference))) {
            type.Assign(type.handle ? target : &target, type.handle ? &reference : reference);
            return true;
        }
    } else if (held != nullptr && held->info == type.info && type.info != nullptr) {
        type.Assign(type.Boxed() ? &target : target, held->AddressOf(Cell()));
        return true;
    }
    // An `&out` argument is a temporary that is copied back whatever happens, so it must not be left as garbage.
    if (type.storage < Storage::Text && type.storage != Storage::Void) type.ConstructEmpty(target);
    return false;
}

Dictionary* Dictionary::Create(const ValueType& type) {
    auto* dictionary = new (Allocate(sizeof(Dictionary))) Dictionary(type);
    dictionary->RegisterWithCollector(dictionary);
    return dictionary;
}

void Dictionary::Release() {
    if (!DropReference()) return;
    this->~Dictionary();
    script::Release(this);
}

const Variant* Dictionary::Find(std::string_view key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : &found->second;
}

Variant& Dictionary::At(std::string_view key) {
    const auto found = entries_.find(key);
    if (found != entries_.end()) return found->second;
    RequireUnlocked();
    return entries_[String(key)];
}

bool Dictionary::Remove(std::string_view key) {
    RequireUnlocked();
    const auto found = entries_.find(key);
    if (found == entries_.end()) return false;
    entries_.erase(found);
    return true;
}

void Dictionary::Clear() {
    RequireUnlocked();
    entries_.clear();
}

void Dictionary::Assign(const Dictionary& other) {
    if (&other == this) return;
    RequireUnlocked();
    const NestingGuard nesting;
    Type().runner->Charge(static_cast<int64_t>(other.entries_.size()) * 4);
    Entries copy;
    {
        const Lock lock(other);
        copy = other.entries_;
    }
    entries_.swap(copy);
}

} // namespace pinion::script
