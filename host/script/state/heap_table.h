#pragma once

#include "core/frozen.h"
#include "script/values/dictionary.h"

#include <deque>
#include <map>
#include <optional>

namespace pinion::script {

class HeapWriter;

/// An array of the engine's whose rows refer to scripts' objects.
struct HeapRows {
    RowPieces* pieces;
    const void* data;
    size_t count;
    size_t rowSize;
    void (*write)(HeapWriter& writer, const void* row);
};

/// Gives each object that a snapshot meets a lasting number, by which the others refer to it. So any run of objects
/// can be written, frozen and restored without the rest. The table holds no references.
class HeapTable {
public:
    using Roots = FunctionRef<void(HeapWriter&)>;

    HeapTable() = default;
    ~HeapTable() { Forget(); }
    HeapTable(const HeapTable&) = delete;
    HeapTable& operator=(const HeapTable&) = delete;

    /// Writes the roots, and all objects. A HeapReader reads it back.
    void Save(TypeTable& types, SnapshotWriter& writer, Roots roots);
    /// See World::Freeze. What the roots and the rows do not lead to is found by the next Save instead.
    bool Freeze(TypeTable& types, Freezing& freezing, Roots roots, std::span<const HeapRows> rows);
    /// Takes all numbers back. For when the program or the objects of its globals are replaced.
    void Forget();

    uint32_t NumberOf(const ValueType& type, void* object) {
        const uint32_t number = HeaderOf(object).number;
        return number != 0 ? number : Enter(type.ActualType(object), object);
    }
    /// Numbers of different epochs have nothing to do with each other.
    uint64_t Epoch() const { return epoch_; }
    /// A container with more items than this is stored in slices, apart from its record.
    static uint32_t ItemsInASlice(const ValueType& type);
    /// Every record so far, for tests that count work.
    uint64_t RecordsWritten() const { return recordsWritten_; }

private:
    friend class HeapReader;

    static constexpr uint32_t kSlotsInAChunk = 128;

    enum class Tag : uint32_t { End, Chunk, Records, Sliced, Slice };
    struct RecordHeader {
        uint32_t number;
        uint32_t serial;
        int typeId;
        uint32_t size;
    };
    struct Slot {
        /// It may be dead. Its block is then kept, so that no frozen piece mistakes another object there for it.
        void* object = nullptr;
        const ValueType* type = nullptr;
        /// While a HeapReader has one for it.
        const char* record = nullptr;
        /// Tells the objects apart that have had this number.
        uint32_t serial = 0;
        bool unwritten = false;

        bool Alive() const { return object != nullptr && HeaderOf(object).dead == 0; }
    };
    struct Chunk {
        std::array<Slot, kSlotsInAChunk> slots;
        uint32_t used = 0;
        StatePiece piece;
    };
    struct Sliced {
        std::vector<StatePiece> pieces;
        /// Of a dictionary: the lowest key that each slice may have.
        std::vector<std::string> bounds;
        /// The number of the look that last wrote or read it.
        uint64_t look = 0;
    };
    struct Slice {
        uint64_t key = 0;
        size_t first = 0;
        size_t end = 0;
        Dictionary::Entries::const_iterator from = {};
        Dictionary::Entries::const_iterator to = {};
    };

    Slot& At(uint32_t number) const { return chunks_[number / kSlotsInAChunk]->slots[number % kSlotsInAChunk]; }
    Chunk& ChunkOf(uint32_t number);
    uint32_t Enter(const ValueType& type, void* object);
    void Occupy(uint32_t number, void* object);
    void Vacate(uint32_t number);
    /// For when every frozen piece has been checked. It frees at least `count` blocks now, and the rest by and by.
    void ReleaseDead(size_t count);
    void ReclaimBlocks(size_t count);

    static bool IsSliced(const Slot& slot);
    /// Nothing past the last.
    static std::optional<Slice> Locate(const Slot& slot, Sliced& sliced, size_t index, MemoryLook& look);
    static std::optional<Slice> LocateKeys(const Dictionary::Entries& items, Sliced& sliced, size_t index,
                                           MemoryLook& look);
    void WriteRecord(HeapWriter& heap, SnapshotWriter& writer, uint32_t number);
    void WriteChunk(TypeTable& types, SnapshotWriter& writer, size_t index);
    /// Stops once the writer holds `limit` bytes.
    void WriteUnwritten(TypeTable& types, SnapshotWriter& writer, size_t limit);
    void WriteSlice(SnapshotWriter& writer, const Slot& slot, const Slice& slice);
    /// False if there was none left to write.
    bool SaveSliced(SnapshotWriter& writer, MemoryLook& look);

    void BeginPass(TypeTable& types, Freezing& freezing, Roots roots);
    /// Follows the objects that have just been numbered. False when the frame's budget is spent.
    bool Explore(TypeTable& types, Freezing& freezing);
    bool FreezeObjects(TypeTable& types, Freezing& freezing);

    std::vector<std::unique_ptr<Chunk>> chunks_;
    /// By number.
    std::map<uint32_t, Sliced> sliced_;
    std::deque<uint32_t> unwritten_;
    /// The blocks of dead objects: those that a frozen piece may still name, and those that none does.
    std::deque<void*> dead_;
    size_t reclaimable_ = 0;
    uint32_t firstFree_ = 1;
    uint32_t nextSerial_ = 1;
    uint64_t epoch_ = 0;
    uint64_t lastEpoch_ = 0;
    uint64_t recordsWritten_ = 0;

    uint64_t pass_ = 0;
    bool worthFreezing_ = false;
    bool surveying_ = false;
    /// MemoryInUse when a pass last looked for new objects, or 0 if the next one must.
    size_t surveyedAt_ = 0;
    size_t nextChunk_ = 0;
    uint32_t nextSliced_ = 0;
    size_t nextSlice_ = 0;
};

} // namespace pinion::script
