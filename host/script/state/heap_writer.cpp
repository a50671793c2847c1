#include "script/state/heap_writer.h"

#include "script/values/array.h"
#include "script/values/dictionary.h"
#include "script/values/map.h"
#include "script/values/type_table.h"

namespace pinion::script {

uint32_t ItemCount(const ValueType& type, const void* object) {
    if (type.storage == Storage::Array) return static_cast<const Array*>(object)->Size();
    if (type.storage == Storage::Map) return static_cast<const Map*>(object)->Size();
    if (type.storage != Storage::Dictionary) return 0;
    return static_cast<uint32_t>(static_cast<const Dictionary*>(object)->Items().size());
}

HeapWriter::HeapWriter(TypeTable& types, HeapWalk& walk, Hasher& hasher, bool byNames)
    : types_(types), walk_(&walk), hasher_(&hasher), byNames_(byNames) {
    walk.objects.clear();
    walk.numbers.assign(std::max<size_t>(walk.numbers.size(), 16), 0);
}

uint32_t& HeapWriter::NumberOf(const void* object) {
    const size_t mask = walk_->numbers.size() - 1;
    size_t at = (reinterpret_cast<uintptr_t>(object) * 0x9E3779B97F4A7C15ULL) >> 40U;
    while (walk_->numbers[at & mask] != 0 && walk_->objects[walk_->numbers[at & mask] - 1].object != object) at++;
    return walk_->numbers[at & mask];
}

void HeapWriter::WriteType(const ValueType* type) {
    if (!Hashing()) return writer_->Put(type);
    hasher_->Add(type != nullptr ? type->name : Name());
}

bool HeapWriter::WriteNumber(const ValueType& type, void* reference) {
    if (walk_->objects.size() * 2 >= walk_->numbers.size()) {
        walk_->numbers.assign(walk_->numbers.size() * 4, 0);
        for (uint32_t i = 0; i < walk_->objects.size(); i++) NumberOf(walk_->objects[i].object) = i + 1;
    }
    uint32_t& number = NumberOf(reference);
    const bool isNew = number == 0;
    if (isNew) {
        walk_->objects.push_back({reference, &type.ActualType(reference), label_.node, label_.owner, label_.field});
        number = static_cast<uint32_t>(walk_->objects.size());
    }
    Plain(number);
    return isNew;
}

void HeapWriter::WriteReference(const ValueType& type, void* reference) {
    if (reference == nullptr) return Plain(uint32_t{0});
    if (!Hashing()) return Plain(table_->NumberOf(type, reference));
    if (WriteNumber(type, reference)) WriteType(walk_->objects.back().type);
}

void HeapWriter::WriteFunction(const ValueType& type, asIScriptFunction* function) {
    const bool isDelegate = function != nullptr && function->GetFuncType() == asFUNC_DELEGATE;
    if (!Hashing()) {
        Pointer(isDelegate ? nullptr : function, {});
        return WriteReference(type, isDelegate ? function : nullptr);
    }
    const asIScriptFunction* target = isDelegate ? function->GetDelegateFunction() : function;
    Pointer(target, target != nullptr ? target->GetName() : "");
    WriteType(isDelegate ? &types_.TypeOf(function->GetDelegateObjectType()) : nullptr);
    // A table of an object's own methods is still the same table when play has changed that object.
    if (byNames_) return;
    // A script can tell one delegate from an equal one, by `is`.
    if (!isDelegate || !WriteNumber(type, function)) return;
    const ValueType& handle = types_.TypeOf(function->GetDelegateObjectType()->GetTypeId() | asTYPEID_OBJHANDLE);
    void* object = function->GetDelegateObject();
    Write(handle, &object);
}

void HeapWriter::WriteCallback(const Callback& callback) {
    Plain(callback.owner);
    Plain(callback.name);
    Pointer(callback.function, {});
    WriteReference(types_.ObjectHandle(), callback.object);
    if (callback.bound != nullptr) return WriteReference(callback.bound->Type(), callback.bound);
    if (!Hashing()) Plain(uint32_t{0});
}

void HeapWriter::WriteCursor(const Cursor& cursor) {
    auto* container = const_cast<Container*>(cursor.In());
    // A map that is restored has no gaps, so the place must not count any.
    if (container != nullptr && container->Type().storage == Storage::Map) static_cast<Map*>(container)->Items();
    WriteReference(container != nullptr ? container->Type() : types_.ObjectHandle(), container);
    Plain(cursor.at);
}

void HeapWriter::WriteString(const String& text) {
    Note(&text, sizeof(String)); // NOLINT(bugprone-sizeof-container): the object itself, apart from its text
    Note(text.data(), text.size());
    values_ += text.size() / 256;
    Text(text);
}

void HeapWriter::Write(const ValueType& type, const void* slot) {
    values_++;
    // A field that a failed constructor never reached.
    if (slot == nullptr) return type.storage == Storage::Text ? Text({}) : WriteType(nullptr);
    switch (type.storage) {
    case Storage::Enum:
        if (!byNames_ || !type.EnumName(Peek<int>(slot))) return Bytes(slot, sizeof(int));
        return Text(*type.EnumName(Peek<int>(slot)));
    case Storage::NameHandle: return Plain(Peek<Name>(slot));
    case Storage::Cursor: return WriteCursor(*static_cast<const Cursor*>(slot));
    case Storage::Text: return WriteString(*static_cast<const String*>(slot));
    case Storage::Variant: {
        const auto& variant = *static_cast<const Variant*>(slot);
        Note(slot, sizeof variant);
        WriteType(variant.Type());
        if (variant.Type() != nullptr) Write(*variant.Type(), variant.Slot());
        return;
    }
    case Storage::Function: return WriteFunction(type, Peek<asIScriptFunction*>(slot));
    case Storage::Object:
    case Storage::Array:
    case Storage::Map:
    case Storage::Dictionary: return WriteReference(type, Peek<void*>(slot));
    default:
        if (byNames_ && type.storage == Storage::Number) return Plain(ReadReal(type, slot));
        return Bytes(slot, type.cellSize);
    }
}

void HeapWriter::WriteRows(const HeapRows& rows, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) rows.write(*this, static_cast<const char*>(rows.data) + i * rows.rowSize);
}

void HeapWriter::WriteRows(const HeapRows& rows) {
    Plain<uint64_t>(rows.count);
    if (Hashing()) return WriteRows(rows, Part(rows.count).first, Part(rows.count).second);
    rows.pieces->Save(*writer_, {rows.data, rows.count, rows.rowSize, table_->Epoch()},
                      [&](SnapshotWriter& /*the same*/, size_t first, size_t end) { WriteRows(rows, first, end); });
}

void HeapWriter::WriteItems(const Array& array, size_t first, size_t end) {
    const ValueType& element = array.Element();
    const size_t size = (end - first) * element.cellSize;
    Note(array.Cell(static_cast<uint32_t>(first)), size);
    if (element.storage <= Storage::Plain && !byNames_) {
        values_ += std::min<size_t>(size / 64, 1024);
        return Bytes(array.Cell(static_cast<uint32_t>(first)), size);
    }
    for (auto i = static_cast<uint32_t>(first); i < end; i++) Write(element, element.SlotOf(array.Cell(i)));
}

void HeapWriter::WriteItems(const Map& map, size_t first, size_t end) {
    const std::span<Map::Entry* const> items = std::span(map.ItemsWithGaps()).subspan(first, end - first);
    Note(items.data(), items.size_bytes());
    for (Map::Entry* each : items) {
        if (each == nullptr) continue;
        Note(each, sizeof(Map::Entry) + map.Element().cellSize);
        Write(map.KeyType(), map.KeyOf(*each));
        Write(map.Element(), map.SlotOf(*each));
    }
}

void HeapWriter::WriteItems(Dictionary::Entries::const_iterator first, Dictionary::Entries::const_iterator end) {
    // A tree's links lie before each entry, and tell of a neighbour that comes or goes.
    constexpr size_t kLinks = 4 * sizeof(void*);
    for (; first != end; ++first) {
        Note(reinterpret_cast<const char*>(&*first) - kLinks, kLinks);
        WriteString(first->first);
        Write(types_.VariantType(), &first->second);
    }
}

void HeapWriter::WriteContainer(const ValueType& type, void* object) {
    const uint32_t count = ItemCount(type, object);
    type.storage == Storage::Dictionary&& Hashing() ? Plain<uint64_t>(count) : Plain(count);
    if (!Hashing() && count > HeapTable::ItemsInASlice(type)) return;
    const auto [first, end] = Part(count);
    if (type.storage == Storage::Array) {
        // The hasher takes its own part of plain bytes.
        if (type.element->storage <= Storage::Plain) return WriteItems(*static_cast<Array*>(object), 0, count);
        WriteItems(*static_cast<Array*>(object), first, end);
    } else if (type.storage == Storage::Map) {
        const auto& map = *static_cast<Map*>(object);
        if (!Hashing()) return WriteItems(map, 0, map.ItemsWithGaps().size());
        map.Items();
        WriteItems(map, first, end);
    } else {
        // It has no quick way to the middle, so a sample is of its start.
        const Dictionary::Entries& items = static_cast<Dictionary*>(object)->Items();
        WriteItems(items.begin(),
                   end - first == count ? items.end() : std::next(items.begin(), static_cast<ptrdiff_t>(end - first)));
    }
}

void HeapWriter::WriteContents(const ValueType& type, void* object) {
    Note(&HeaderOf(object), sizeof(BlockHeader));
    if (type.storage == Storage::Function) {
        // A hash has taken a delegate where it met it.
        if (Hashing()) return;
        const auto* delegate = static_cast<asIScriptFunction*>(object);
        Pointer(delegate->GetDelegateFunction(), {});
        const ValueType& handle = types_.TypeOf(delegate->GetDelegateObjectType()->GetTypeId() | asTYPEID_OBJHANDLE);
        void* target = delegate->GetDelegateObject();
        WriteType(&handle);
        return Write(handle, &target);
    }
    if (type.storage != Storage::Object) {
        Note(object, type.storage == Storage::Array ? sizeof(Array)
                     : type.storage == Storage::Map ? sizeof(Map)
                                                    : sizeof(Dictionary));
        return WriteContainer(type, object);
    }
    for (const Member& member : type.members) {
        if (type.isScript && Hashing()) Label(label_.node, type.name.View(), member.name.View());
        Note(static_cast<char*>(object) + member.offset, member.type->cellSize);
        Write(*member.type, SlotOfMember(object, member));
    }
}

void HeapWriter::Finish(size_t skipped) {
    constexpr size_t kValuesInASample = 8192;
    const size_t most = hasher_->IsSampling() ? values_ + kValuesInASample : SIZE_MAX;
    // By index, since writing one object can list more.
    for (size_t i = skipped; i < walk_->objects.size() && values_ < most; i++) {
        const HeapWalk::Entry entry = walk_->objects[i];
        Label(entry.node, entry.owner, entry.field);
        WriteContents(*entry.type, entry.object);
    }
}

uint64_t HashByNames(const ValueType& type, const void* slot, bool byNames) {
    HeapWalk walk;
    Hasher hasher;
    HeapWriter writer(*type.table, walk, hasher, byNames);
    writer.Write(type, slot);
    writer.Finish();
    return hasher.Result() | 1U;
}

} // namespace pinion::script
