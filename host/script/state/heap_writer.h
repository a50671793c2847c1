#pragma once

#include "core/hasher.h"
#include "script/state/callback.h"
#include "script/state/heap_table.h"

namespace pinion::script {

class Map;

inline void* SlotOfMember(void* object, const Member& member) {
    return member.type->SlotOf(static_cast<char*>(object) + member.offset);
}

/// Of a container; otherwise 0.
uint32_t ItemCount(const ValueType& type, const void* object);

/// Memory that a HeapWriter reuses from one walk to the next.
struct HeapWalk {
    struct Entry {
        void* object;
        const ValueType* type;
        /// Of the field through which it was first reached.
        NodeId node;
        std::string_view owner;
        std::string_view field;
    };
    /// In the order of discovery. An object's number is its place here, plus one.
    std::vector<Entry> objects;
    /// Open addressing from an address to its object's number.
    std::vector<uint32_t> numbers;
};

/// Writes script values into a snapshot or a hash. Objects go by numbers, so shared objects and cycles keep their
/// shape. A snapshot has those of its table. A hash numbers them as it meets them, so that only the state affects it.
/// It does not recurse.
class HeapWriter {
public:
    HeapWriter(TypeTable& types, HeapTable& table, SnapshotWriter& writer)
        : types_(types), table_(&table), writer_(&writer) {}
    /// `byNames` hashes enums by name, for comparing values of two programs.
    HeapWriter(TypeTable& types, HeapWalk& walk, Hasher& hasher, bool byNames = false);

    TypeTable& Types() const { return types_; }
    /// Which of so many items to write. See Hasher::Part.
    std::pair<size_t, size_t> Part(size_t count) const {
        return Hashing() ? hasher_->Part(count) : std::pair(size_t{0}, count);
    }
    bool Hashing() const { return hasher_ != nullptr; }
    void Label(NodeId node, std::string_view owner, std::string_view field) {
        if (!Hashing()) return;
        label_ = {nullptr, nullptr, node, owner, field};
        hasher_->Label(node, owner, field);
    }
    /// See SnapshotWriter::BeginSection.
    void BeginSection(const void* key) {
        if (!Hashing()) writer_->BeginSection(key);
    }
    /// For data with no padding.
    template <class T> void Plain(const T& value) { Hashing() ? hasher_->Add(value) : writer_->Put(value); }
    /// Saves the address of something that outlives the snapshot, and hashes its name.
    void Pointer(const void* pointer, std::string_view name) { Hashing() ? hasher_->Add(name) : writer_->Put(pointer); }

    void Text(std::string_view text) { Hashing() ? hasher_->Add(text) : writer_->PutText(text); }
    void Write(const ValueType& type, const void* slot);
    void WriteReference(const ValueType& type, void* reference);
    void WriteCallback(const Callback& callback);
    /// With their count.
    void WriteRows(const HeapRows& rows);
    /// For a hash: writes the contents of every object met, but for the first `skipped` of them.
    void Finish(size_t skipped = 0);
    bool HasMet(const void* object) { return NumberOf(object) != 0; }

private:
    friend class HeapTable;

    void Note(const void* memory, size_t size) {
        if (!Hashing()) writer_->Note(memory, size);
    }
    void Bytes(const void* data, size_t size) {
        Hashing() ? hasher_->AddBytes(data, size) : writer_->Bytes(data, size);
    }
    void WriteType(const ValueType* type);
    /// True at the object's first mention.
    bool WriteNumber(const ValueType& type, void* reference);
    void WriteFunction(const ValueType& type, asIScriptFunction* function);
    void WriteCursor(const Cursor& cursor);
    void WriteString(const String& text);
    void WriteRows(const HeapRows& rows, size_t first, size_t end);
    void WriteItems(const Array& array, size_t first, size_t end);
    /// Counting its gaps.
    void WriteItems(const Map& map, size_t first, size_t end);
    void WriteItems(Dictionary::Entries::const_iterator first, Dictionary::Entries::const_iterator end);
    void WriteContainer(const ValueType& type, void* object);
    void WriteContents(const ValueType& type, void* object);
    uint32_t& NumberOf(const void* object);

    TypeTable& types_;
    HeapTable* table_ = nullptr;
    SnapshotWriter* writer_ = nullptr;
    HeapWalk* walk_ = nullptr;
    Hasher* hasher_ = nullptr;
    /// About how many values it has written, with a long one counted as several.
    size_t values_ = 0;
    bool byNames_ = false;
    HeapWalk::Entry label_{};
};

/// Equal for values of two programs that an author would call the same. Never 0.
uint64_t HashByNames(const ValueType& type, const void* slot, bool byNames = true);

/// An initialiser counts as edited only if both hashes differ: adding a value to an enum changes just one of them.
template <class Declared> void NoteInitialValue(Declared& declared, const void* slot) {
    declared.initialHash = HashByNames(*declared.type, slot);
    declared.initialBits = HashByNames(*declared.type, slot, false);
}

} // namespace pinion::script
