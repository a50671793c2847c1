#include "script/state/heap_table.h"

#include "script/state/heap_writer.h"
#include "script/values/array.h"
#include "script/values/map.h"

#include <algorithm>
#include <cstddef>

namespace pinion::script {
namespace {

constexpr uint32_t kValuesInASlice = 256;
constexpr uint32_t kPlainBytesInASlice = 16U << 10U;
constexpr size_t kSmallestHeapToFreeze = size_t{3} << 20U;
constexpr size_t kGrowthToSurvey = size_t{1} << 20U;
constexpr size_t kBlocksReclaimedAtOnce = 4096;

} // namespace

uint32_t HeapTable::ItemsInASlice(const ValueType& type) {
    const bool plain = type.storage == Storage::Array && type.element->storage <= Storage::Plain;
    return plain ? kPlainBytesInASlice / type.element->cellSize : kValuesInASlice;
}

bool HeapTable::IsSliced(const Slot& slot) {
    return slot.Alive() && ItemCount(*slot.type, slot.object) > ItemsInASlice(*slot.type);
}

HeapTable::Chunk& HeapTable::ChunkOf(uint32_t number) {
    while (number / kSlotsInAChunk >= chunks_.size()) chunks_.push_back(std::make_unique<Chunk>());
    return *chunks_[number / kSlotsInAChunk];
}

uint32_t HeapTable::Enter(const ValueType& type, void* object) {
    for (;; firstFree_++) {
        const Chunk& chunk = ChunkOf(firstFree_);
        if (chunk.used == kSlotsInAChunk || (chunk.piece.Frozen() && chunk.used > kSlotsInAChunk / 2)) {
            firstFree_ |= kSlotsInAChunk - 1;
        } else if (At(firstFree_).object == nullptr) {
            break;
        }
    }
    if (firstFree_ > BlockHeader::kHighestNumber) Fail("scripts hold too many objects for a snapshot");
    At(firstFree_) = {nullptr, &type, nullptr, nextSerial_++, true};
    Occupy(firstFree_, object);
    unwritten_.push_back(firstFree_);
    return firstFree_++;
}

void HeapTable::Occupy(uint32_t number, void* object) {
    Chunk& chunk = ChunkOf(number);
    if (chunk.piece.Frozen()) chunk.piece.Thaw();
    chunk.used++;
    At(number).object = object;
    HeaderOf(object).number = number & BlockHeader::kHighestNumber;
}

void HeapTable::Vacate(uint32_t number) {
    Slot& slot = At(number);
    if (slot.Alive()) {
        HeaderOf(slot.object).number = 0;
    } else {
        dead_.push_back(slot.object);
    }
    slot = {};
    ChunkOf(number).used--;
    sliced_.erase(number);
}

void HeapTable::ReleaseDead(size_t count) {
    reclaimable_ = dead_.size();
    ReclaimBlocks(count + kBlocksReclaimedAtOnce);
}

void HeapTable::ReclaimBlocks(size_t count) {
    for (; reclaimable_ > 0 && count > 0; reclaimable_--, count--, dead_.pop_front()) Reclaim(dead_.front());
}

void HeapTable::Forget() {
    sliced_.clear();
    for (uint32_t number = 1; number < chunks_.size() * kSlotsInAChunk; number++) {
        if (At(number).object != nullptr) Vacate(number);
    }
    ReleaseDead(dead_.size());
    chunks_.clear();
    unwritten_.clear();
    firstFree_ = 1;
    surveyedAt_ = 0;
    epoch_ = ++lastEpoch_;
}

// A dictionary's slices go by its keys, so that adding an entry moves no other into the next slice.
std::optional<HeapTable::Slice> HeapTable::LocateKeys(const Dictionary::Entries& items, Sliced& sliced, size_t index,
                                                      MemoryLook& look) {
    std::vector<std::string>& bounds = sliced.bounds;
    if (bounds.empty() || (index == 0 && bounds.size() > items.size() / (kValuesInASlice / 8))) {
        bounds.assign(1, {});
        sliced.pieces.assign(1, {});
    }
    if (index >= bounds.size()) return std::nullopt;
    const auto between = [](Dictionary::Entries::const_iterator from, Dictionary::Entries::const_iterator to) {
        return Slice{from == to ? 0 : PieceKey(&*from, reinterpret_cast<uintptr_t>(&*std::prev(to))), 0, 0, from, to};
    };
    const Slice slice = between(items.lower_bound(bounds[index]),
                                index + 1 < bounds.size() ? items.lower_bound(bounds[index + 1]) : items.end());
    if (sliced.pieces[index].StillFrozen(slice.key, look)) return slice;
    auto middle = slice.from;
    auto end = slice.from;
    for (uint32_t count = 0; count < 2 * kValuesInASlice && end != slice.to; count++, ++end) {
        if (count == kValuesInASlice) middle = end;
    }
    if (end == slice.to) return slice;
    bounds.emplace(bounds.begin() + static_cast<ptrdiff_t>(index) + 1, std::string_view(middle->first));
    sliced.pieces.emplace(sliced.pieces.begin() + static_cast<ptrdiff_t>(index) + 1);
    return between(slice.from, middle);
}

std::optional<HeapTable::Slice> HeapTable::Locate(const Slot& slot, Sliced& sliced, size_t index, MemoryLook& look) {
    if (slot.type->storage == Storage::Dictionary)
        return LocateKeys(static_cast<Dictionary*>(slot.object)->Items(), sliced, index, look);
    const auto* array = slot.type->storage == Storage::Array ? static_cast<const Array*>(slot.object) : nullptr;
    const auto* map = static_cast<const Map*>(slot.object);
    const size_t count = array != nullptr ? array->Size() : map->ItemsWithGaps().size();
    const size_t most = ItemsInASlice(*slot.type);
    sliced.pieces.resize((count + most - 1) / most);
    if (index >= sliced.pieces.size()) return std::nullopt;
    const size_t first = index * most;
    const size_t end = std::min(first + most, count);
    const void* items = array != nullptr ? array->Cell(0) : static_cast<const void*>(map->ItemsWithGaps().data());
    return Slice{PieceKey(items, end), first, end};
}

void HeapTable::WriteRecord(HeapWriter& heap, SnapshotWriter& writer, uint32_t number) {
    Slot& slot = At(number);
    slot.unwritten = false;
    const size_t start = writer.Size();
    writer.Put(RecordHeader{number, slot.serial, slot.type->id, 0});
    heap.WriteContents(*slot.type, slot.object);
    writer.Overwrite(start + offsetof(RecordHeader, size),
                     static_cast<uint32_t>(writer.Size() - start - sizeof(RecordHeader)));
    if (slot.type->storage != Storage::Object && IsSliced(slot)) sliced_.try_emplace(number);
    recordsWritten_++;
}

void HeapTable::WriteChunk(TypeTable& types, SnapshotWriter& writer, size_t index) {
    HeapWriter heap(types, *this, writer);
    const auto first = static_cast<uint32_t>(index * kSlotsInAChunk);
    for (uint32_t number = first; number < first + kSlotsInAChunk && chunks_[index]->used > 0; number++) {
        if (At(number).Alive()) {
            WriteRecord(heap, writer, number);
        } else if (At(number).object != nullptr) {
            Vacate(number);
        }
    }
}

void HeapTable::WriteUnwritten(TypeTable& types, SnapshotWriter& writer, size_t limit) {
    HeapWriter heap(types, *this, writer);
    for (; !unwritten_.empty() && writer.Size() < limit; unwritten_.pop_front()) {
        const uint32_t number = unwritten_.front();
        if (At(number).unwritten && At(number).Alive()) WriteRecord(heap, writer, number);
    }
}

void HeapTable::WriteSlice(SnapshotWriter& writer, const Slot& slot, const Slice& slice) {
    HeapWriter heap(*slot.type->table, *this, writer);
    if (slot.type->storage == Storage::Array)
        return heap.WriteItems(*static_cast<Array*>(slot.object), slice.first, slice.end);
    if (slot.type->storage == Storage::Map)
        return heap.WriteItems(*static_cast<Map*>(slot.object), slice.first, slice.end);
    heap.WriteItems(slice.from, slice.to);
}

bool HeapTable::SaveSliced(SnapshotWriter& writer, MemoryLook& look) {
    std::erase_if(sliced_, [this](const auto& each) { return !IsSliced(At(each.first)); });
    bool wrote = false;
    for (auto& [number, sliced] : sliced_) {
        if (std::exchange(sliced.look, look.number) == look.number) continue;
        const Slot& slot = At(number);
        writer.Put(Tag::Sliced);
        writer.Put(std::array{number, slot.serial, ItemCount(*slot.type, slot.object)});
        for (size_t i = 0; const std::optional<Slice> slice = Locate(slot, sliced, i, look); i++) {
            writer.Put(Tag::Slice);
            sliced.pieces[i].Save(writer, slice->key, look, [&](SnapshotWriter& piece) {
                WriteSlice(piece, slot, *slice);
                return true;
            });
        }
        wrote = true;
    }
    return wrote;
}

void HeapTable::Save(TypeTable& types, SnapshotWriter& writer, Roots roots) {
    const size_t deadBefore = dead_.size();
    firstFree_ = 1;
    writer.Put(epoch_);
    const size_t start = writer.Size();
    writer.Put(size_t{0});
    HeapWriter heap(types, *this, writer);
    roots(heap);
    writer.Overwrite(start, writer.Size() - start - sizeof(size_t));

    // Only now, since writing the roots may end tasks and close a map's gaps.
    MemoryLook look;
    for (size_t i = 0; i < chunks_.size(); i++) {
        writer.Put(Tag::Chunk);
        chunks_[i]->piece.Save(writer, 0, look, [&](SnapshotWriter& piece) {
            WriteChunk(types, piece, i);
            return true;
        });
    }
    do {
        writer.Put(Tag::Records);
        StatePiece().Save(writer, 0, look, [&](SnapshotWriter& piece) {
            WriteUnwritten(types, piece, SIZE_MAX);
            return true;
        });
    } while (SaveSliced(writer, look));
    writer.Put(Tag::End);
    ReleaseDead(dead_.size() - deadBefore);
}

// Numbering an object changes its page, and so would thaw its neighbours. So a heap that has grown is surveyed first.
void HeapTable::BeginPass(TypeTable& types, Freezing& freezing, Roots roots) {
    pass_ = freezing.pass;
    nextChunk_ = nextSlice_ = nextSliced_ = 0;
    firstFree_ = 1;
    const size_t bytes = MemoryInUse();
    worthFreezing_ = bytes >= kSmallestHeapToFreeze;
    surveying_ = worthFreezing_ && bytes > surveyedAt_ + kGrowthToSurvey;
    surveyedAt_ = surveying_ ? bytes : std::min(surveyedAt_, bytes);
    if (!surveying_) return;
    SnapshotWriter writer(freezing.scratch);
    HeapWriter heap(types, *this, writer);
    roots(heap);
    freezing.look = MemoryLook();
}

bool HeapTable::Explore(TypeTable& types, Freezing& freezing) {
    if (!unwritten_.empty() && !freezing.Spent()) {
        SnapshotWriter writer(freezing.scratch);
        WriteUnwritten(types, writer, static_cast<size_t>(freezing.budget));
        freezing.Charge(writer.Size());
    }
    return !freezing.Spent();
}

bool HeapTable::FreezeObjects(TypeTable& types, Freezing& freezing) {
    for (; Explore(types, freezing) && nextChunk_ < chunks_.size(); nextChunk_++) {
        Chunk& chunk = *chunks_[nextChunk_];
        if (chunk.used == 0) continue;
        chunk.piece.Freeze(freezing, 0, [&](SnapshotWriter& writer) {
            const uint32_t serial = nextSerial_;
            WriteChunk(types, writer, nextChunk_);
            // An object that it has just met may have taken a slot that it had passed.
            return serial == nextSerial_;
        });
    }
    if (freezing.Spent()) return false;
    // Those that the slices lead to are for the next pass.
    nextChunk_ = SIZE_MAX;
    for (auto each = sliced_.lower_bound(nextSliced_); each != sliced_.end(); ++each, nextSlice_ = 0) {
        const Slot& slot = At(nextSliced_ = each->first);
        for (; IsSliced(slot); nextSlice_++) {
            if (!Explore(types, freezing)) return false;
            const std::optional<Slice> slice = Locate(slot, each->second, nextSlice_, freezing.look);
            if (!slice) break;
            each->second.pieces[nextSlice_].Freeze(freezing, slice->key, [&](SnapshotWriter& writer) {
                WriteSlice(writer, slot, *slice);
                return true;
            });
        }
    }
    nextSliced_ = UINT32_MAX;
    return true;
}

bool HeapTable::Freeze(TypeTable& types, Freezing& freezing, Roots roots, std::span<const HeapRows> rows) {
    if (pass_ != freezing.pass) BeginPass(types, freezing, roots);
    ReclaimBlocks(kBlocksReclaimedAtOnce);
    freezing.surveying = surveying_;
    const auto freezeRows = [&](const HeapRows& each) {
        return each.pieces->Freeze(freezing, {each.data, each.count, each.rowSize, epoch_},
                                   [&](SnapshotWriter& writer, size_t first, size_t end) {
                                       HeapWriter(types, *this, writer).WriteRows(each, first, end);
                                   });
    };
    const bool done = std::ranges::all_of(rows, freezeRows) && (!worthFreezing_ || FreezeObjects(types, freezing));
    freezing.surveying = false;
    if (surveying_ || (worthFreezing_ && MemoryInUse() > surveyedAt_ + kGrowthToSurvey)) freezing.outgrown = true;
    return done;
}

} // namespace pinion::script
