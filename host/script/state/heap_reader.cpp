#include "script/state/heap_reader.h"

#include "script/state/heap_writer.h"
#include "script/values/array.h"
#include "script/values/construction.h"
#include "script/values/dictionary.h"
#include "script/values/map.h"
#include "script/values/type_table.h"

#include <algorithm>
#include <utility>

namespace pinion::script {

void* CreateEmpty(const ValueType& type) {
    if (type.storage == Storage::Array) return Array::Create(type);
    if (type.storage == Storage::Dictionary) return Dictionary::Create(type);
    if (type.storage == Storage::Map) return Map::Create(type);
    return ConstructBlank(type);
}

void* MakeSlotOfMember(void* object, const Member& member) {
    void* cell = static_cast<char*>(object) + member.offset;
    if (member.type->Boxed() && Peek<void*>(cell) == nullptr) member.type->ConstructEmpty(cell);
    return member.type->SlotOf(cell);
}

HeapReader::HeapReader(TypeTable& types, HeapTable& table, SnapshotReader& reader)
    : types_(types), table_(table), roots_(reader) {
    if (const auto epoch = reader.Get<uint64_t>(); epoch != table.epoch_) {
        table.Forget();
        table.epoch_ = epoch;
    }
    roots_.Take(sizeof(uint64_t) + sizeof(size_t));
    reader.Take(reader.Get<size_t>());
    deadBefore_ = table.dead_.size();
    table.unwritten_.clear();
    table.surveyedAt_ = 0;
    ListContents(reader);
    // Before anything is held, which would change the pages.
    FindUnchanged();
    for (const StoredChunk& chunk : chunks_) {
        if (!chunk.unchanged) ListRecords(chunk.piece);
    }
    for (const StoredPiece& piece : records_) ListRecords(piece);
    for (uint32_t chunk = 0; chunk < table.chunks_.size(); chunk++) {
        if (chunk < chunks_.size() && chunks_[chunk].unchanged) continue;
        table.chunks_[chunk]->piece.Thaw();
        for (uint32_t i = 0, number = chunk * HeapTable::kSlotsInAChunk; i < HeapTable::kSlotsInAChunk; i++, number++) {
            if (table.At(number).object != nullptr && table.At(number).record == nullptr) table.Vacate(number);
        }
    }
    for (const StoredContainer& container : containers_) {
        if (table.At(container.number).Alive()) Hold(table.At(container.number));
    }
}

HeapReader::~HeapReader() {
    for (auto& [object, type] : held_) type->SetReference(&object, nullptr);
    for (size_t chunk = 0; chunk < table_.chunks_.size(); chunk++) {
        if (chunk < chunks_.size() && chunks_[chunk].unchanged) continue;
        for (HeapTable::Slot& slot : table_.chunks_[chunk]->slots) slot.record = nullptr;
    }
    table_.ReleaseDead(table_.dead_.size() - deadBefore_);
}

void HeapReader::ListContents(SnapshotReader& reader) {
    using Tag = HeapTable::Tag;
    for (auto tag = reader.Get<Tag>(); tag != Tag::End; reader.Get(tag)) {
        if (tag == Tag::Chunk) chunks_.push_back({StoredPiece(reader)});
        if (tag == Tag::Records) records_.emplace_back(reader);
        if (tag == Tag::Slice) containers_.back().slices.push_back({StoredPiece(reader)});
        if (tag != Tag::Sliced) continue;
        const auto [number, serial, size] = reader.Get<std::array<uint32_t, 3>>();
        containers_.push_back({number, serial, size});
    }
}

void HeapReader::FindUnchanged() {
    MemoryLook look;
    for (size_t i = 0; i < std::min(chunks_.size(), table_.chunks_.size()); i++)
        chunks_[i].unchanged = table_.chunks_[i]->piece.Holds(chunks_[i].piece, 0, look);
    for (StoredContainer& stored : containers_) {
        const auto found = table_.sliced_.find(stored.number);
        if (found == table_.sliced_.end()) continue;
        const HeapTable::Slot& slot = table_.At(stored.number);
        if (slot.serial != stored.serial || !HeapTable::IsSliced(slot)) continue;
        HeapTable::Sliced& sliced = found->second;
        for (size_t i = 0; i < stored.slices.size(); i++) {
            const std::optional<HeapTable::Slice> slice = HeapTable::Locate(slot, sliced, i, look);
            stored.slices[i].unchanged = slice && sliced.pieces[i].Holds(stored.slices[i].piece, slice->key, look);
        }
        if (slot.type->storage == Storage::Array) {
            sliced.pieces.resize(stored.slices.size());
            sliced.look = look.number;
        } else if (ItemCount(*slot.type, slot.object) == stored.size && sliced.pieces.size() == stored.slices.size() &&
                   std::ranges::all_of(stored.slices, &StoredChunk::unchanged)) {
            // Any other map or dictionary is filled anew.
            stored.read = true;
            sliced.look = look.number;
        }
    }
    std::erase_if(table_.sliced_, [&](const auto& each) { return each.second.look != look.number; });
}

void HeapReader::ListRecords(const StoredPiece& piece) {
    std::span<const char> bytes = piece.frozen != nullptr ? piece.Bytes(buffers_.emplace_back()) : piece.written;
    while (!bytes.empty()) {
        const auto header = Peek<HeapTable::RecordHeader>(bytes.data());
        table_.ChunkOf(header.number);
        HeapTable::Slot& slot = table_.At(header.number);
        if (slot.object != nullptr && (!slot.Alive() || slot.serial != header.serial)) table_.Vacate(header.number);
        if (slot.object != nullptr) {
            Hold(slot);
            unread_.push_back(header.number);
        } else {
            slot.type = &types_.TypeOf(header.typeId);
            slot.serial = header.serial;
        }
        slot.record = bytes.data() + sizeof header;
        slot.unwritten = false;
        bytes = bytes.subspan(sizeof header + header.size);
    }
}

void HeapReader::Hold(const HeapTable::Slot& slot) {
    slot.type->SetReference(&held_.emplace_back(nullptr, slot.type).first, slot.object);
}

// What was garbage when it was saved is asked for by nothing, and so is not made again.
void* HeapReader::Resolve(uint32_t number, void* existing, const ValueType* existingType) {
    HeapTable::Slot& slot = table_.At(number);
    if (slot.Alive()) {
        if (slot.record == nullptr) Hold(slot);
        return slot.object;
    }
    if (slot.record == nullptr) {
        // It had not changed, but its last holder has been overwritten before this one.
        StoredChunk& chunk = chunks_[number / HeapTable::kSlotsInAChunk];
        chunk.unchanged = false;
        table_.ChunkOf(number).piece.Thaw();
        ListRecords(chunk.piece);
    }
    const ValueType& type = *slot.type;
    void* object = nullptr;
    if (type.storage == Storage::Function) {
        ReadFrom(slot.record, [&] {
            auto* method = Plain<asIScriptFunction*>();
            const ValueType& handle = *Plain<const ValueType*>();
            void* target = nullptr;
            Read(handle, &target);
            object = types_.Engine().CreateDelegate(method, target);
            handle.Destroy(&target);
        });
    } else if (existing != nullptr && HeaderOf(existing).number == 0 &&
               existingType->ActualType(existing).info == type.info) {
        type.SetReference(&object, existing);
    } else {
        object = CreateEmpty(type);
    }
    held_.emplace_back(object, &type);
    table_.Occupy(number, object);
    unread_.push_back(number);
    return object;
}

void* HeapReader::ReadReference(void* existing, const ValueType* existingType) {
    const auto number = Plain<uint32_t>();
    return number != 0 ? Resolve(number, existing, existingType) : nullptr;
}

void HeapReader::ReadFrom(const char* bytes, FunctionRef<void()> read) {
    SnapshotReader reader = roots_.At(bytes);
    SnapshotReader* outer = std::exchange(reader_, &reader);
    read();
    reader_ = outer;
}

void HeapReader::ReadRows(const HeapRows& rows, FunctionRef<void(size_t)> readRow) {
    // The numbers in them may now stand for other objects.
    rows.pieces->Thaw();
    rows.pieces->Load(roots_, {rows.data, rows.count, rows.rowSize},
                      [&](SnapshotReader& piece, size_t first, size_t end) {
                          reader_ = &piece;
                          for (size_t i = first; i < end; i++) readRow(i);
                          reader_ = &roots_;
                      });
}

Callback HeapReader::ReadCallback() {
    Callback callback;
    Plain(callback.owner);
    Plain(callback.name);
    Plain(callback.function);
    callback.object = static_cast<asIScriptObject*>(ReadReference());
    callback.bound = static_cast<Array*>(ReadReference());
    callback.Hold();
    return callback;
}

void HeapReader::ReadFunction(const ValueType& type, void* slot) {
    auto* function = Plain<asIScriptFunction*>();
    void* delegate = ReadReference();
    type.SetReference(slot, delegate != nullptr ? delegate : function);
}

void HeapReader::Read(const ValueType& type, void* slot) {
    switch (type.storage) {
    case Storage::Text: static_cast<String*>(slot)->assign(Text()); return;
    case Storage::Variant: {
        auto& variant = *static_cast<Variant*>(slot);
        const auto* held = Plain<const ValueType*>();
        if (held == nullptr) return variant.Clear();
        variant.Reset(*held);
        return Read(*held, variant.Slot());
    }
    case Storage::Cursor: {
        const auto* container = static_cast<const Container*>(ReadReference());
        // Its place counts no gaps, so closing them must not move it.
        if (container != nullptr && container->Type().storage == Storage::Map)
            static_cast<const Map*>(container)->Items();
        return static_cast<Cursor*>(slot)->MoveTo(container, Plain<int32_t>());
    }
    case Storage::Function: return ReadFunction(type, slot);
    case Storage::Object:
    case Storage::Array:
    case Storage::Map:
    case Storage::Dictionary: return type.SetReference(slot, ReadReference(Peek<void*>(slot), &type));
    default: return reader_->Bytes(slot, type.cellSize);
    }
}

void HeapReader::ReadCells(Array& array, size_t first, size_t end) {
    const ValueType& element = array.Element();
    if (element.storage <= Storage::Plain)
        return reader_->Bytes(array.Cell(static_cast<uint32_t>(first)), (end - first) * element.cellSize);
    for (auto i = static_cast<uint32_t>(first); i < end; i++) Read(element, element.SlotOf(array.Cell(i)));
}

void HeapReader::ReadEntry(void* object, const ValueType& type) {
    if (type.storage == Storage::Dictionary)
        return Read(types_.VariantType(), &static_cast<Dictionary*>(object)->At(Text()));
    auto& map = *static_cast<Map*>(object);
    MapKey key(map);
    Read(map.KeyType(), key.Slot());
    Read(map.Element(), map.SlotOf(map.AtEmpty(key.Slot())));
}

void HeapReader::MakeRoom(void* object, const ValueType& type, uint32_t count) {
    if (type.storage == Storage::Array) static_cast<Array*>(object)->ResizeEmpty(count);
    if (type.storage == Storage::Dictionary) static_cast<Dictionary*>(object)->Clear();
    if (type.storage == Storage::Map) static_cast<Map*>(object)->ClearToRefill();
}

void HeapReader::ReadContents(void* object, const ValueType& type) {
    for (const Member& member : type.members) Read(*member.type, MakeSlotOfMember(object, member));
    if (type.storage == Storage::Object || type.storage == Storage::Function) return;
    const auto count = Plain<uint32_t>();
    if (count > HeapTable::ItemsInASlice(type)) return;
    MakeRoom(object, type, count);
    if (type.storage == Storage::Array) return ReadCells(*static_cast<Array*>(object), 0, count);
    for (uint32_t i = 0; i < count; i++) ReadEntry(object, type);
}

void HeapReader::ReadSlices(const StoredContainer& stored) {
    void* object = table_.At(stored.number).object;
    const ValueType& type = *table_.At(stored.number).type;
    table_.sliced_.try_emplace(stored.number);
    MakeRoom(object, type, stored.size);
    std::vector<char> buffer;
    for (size_t i = 0, most = HeapTable::ItemsInASlice(type); i < stored.slices.size(); i++) {
        if (stored.slices[i].unchanged && type.storage == Storage::Array) continue;
        const std::span<const char> bytes = stored.slices[i].piece.Bytes(buffer);
        ReadFrom(bytes.data(), [&] {
            if (type.storage == Storage::Array)
                return ReadCells(*static_cast<Array*>(object), i * most, std::min<size_t>((i + 1) * most, stored.size));
            while (reader_->Take(0) != bytes.data() + bytes.size()) ReadEntry(object, type);
        });
    }
}

void HeapReader::Finish() {
    // Reading one object can list more.
    size_t next = 0;
    do {
        for (; next < unread_.size(); next++) {
            const HeapTable::Slot& slot = table_.At(unread_[next]);
            ReadFrom(slot.record, [&] { ReadContents(slot.object, *slot.type); });
        }
        for (StoredContainer& stored : containers_) {
            if (table_.At(stored.number).Alive() && !std::exchange(stored.read, true)) ReadSlices(stored);
        }
    } while (next < unread_.size());
}

} // namespace pinion::script
