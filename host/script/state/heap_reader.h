#pragma once

#include "script/state/callback.h"
#include "script/state/heap_table.h"

namespace pinion::script {

/// Reads back what a HeapTable saved from the same program: first the roots, by the caller, and then the objects.
/// One that still exists is filled in place, or left alone if it has not changed. It runs no constructor.
class HeapReader {
public:
    /// It takes all that was saved from `reader` at once.
    HeapReader(TypeTable& types, HeapTable& table, SnapshotReader& reader);
    ~HeapReader();
    HeapReader(const HeapReader&) = delete;
    HeapReader& operator=(const HeapReader&) = delete;

    template <class T> void Plain(T& value) { reader_->Get(value); }
    template <class T> T Plain() { return reader_->Get<T>(); }

    std::string_view Text() { return reader_->GetText(); }
    void Read(const ValueType& type, void* slot);
    /// If the object is gone, and `existing` is of its type and stands for no other, that is filled instead of a new
    /// one, so that a test's handles stay good. The reader holds the reference.
    void* ReadReference(void* existing = nullptr, const ValueType* existingType = nullptr);
    /// With a reference to its object.
    Callback ReadCallback();
    /// There must be as many as were written.
    void ReadRows(const HeapRows& rows, FunctionRef<void(size_t)> readRow);
    /// Reads the contents of every object met.
    void Finish();

private:
    struct StoredChunk {
        StoredPiece piece;
        bool unchanged = false;
    };
    struct StoredContainer {
        uint32_t number;
        uint32_t serial;
        uint32_t size;
        std::vector<StoredChunk> slices = {};
        bool read = false;
    };

    void ListContents(SnapshotReader& reader);
    void FindUnchanged();
    void ListRecords(const StoredPiece& piece);
    void Hold(const HeapTable::Slot& slot);
    void* Resolve(uint32_t number, void* existing, const ValueType* existingType);
    void ReadFrom(const char* bytes, FunctionRef<void()> read);
    void ReadFunction(const ValueType& type, void* slot);
    void ReadCells(Array& array, size_t first, size_t end);
    /// Of a map or a dictionary.
    void ReadEntry(void* object, const ValueType& type);
    static void MakeRoom(void* object, const ValueType& type, uint32_t count);
    void ReadContents(void* object, const ValueType& type);
    void ReadSlices(const StoredContainer& stored);

    TypeTable& types_;
    HeapTable& table_;
    SnapshotReader roots_;
    SnapshotReader* reader_ = &roots_;
    size_t deadBefore_ = 0;
    std::vector<StoredChunk> chunks_;
    std::vector<StoredPiece> records_;
    std::vector<StoredContainer> containers_;
    std::deque<std::vector<char>> buffers_;
    std::vector<uint32_t> unread_;
    std::vector<std::pair<void*, const ValueType*>> held_;
};

/// An object or a container with one reference and nothing in it.
void* CreateEmpty(const ValueType& type);
/// The slot of a field, made first if a failed constructor left it without a value.
void* MakeSlotOfMember(void* object, const Member& member);

} // namespace pinion::script
