#pragma once

#include "core/footprint.h"

#include <cstring>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace pinion {

/// A world's state. It holds addresses, so it serves only the world that made it and is never a file.
/// Writing into a used snapshot reuses its memory.
struct Snapshot {
    struct Pin {
        std::shared_ptr<const void> data;
        /// The memory that it holds, if only snapshots will soon have a use for it.
        size_t size = 0;
    };
    /// Sections of two snapshots that have the same key are likely to be alike.
    struct Section {
        uintptr_t key;
        size_t start;
    };

    std::vector<char> bytes;
    /// Immutable data that the bytes refer to.
    std::vector<Pin> pinned;
    std::vector<Section> sections;
};

class SnapshotWriter {
public:
    /// Replaces what the snapshot held. It is complete once the writer is destroyed.
    explicit SnapshotWriter(Snapshot& snapshot, MemoryFootprint* footprint = nullptr)
        : snapshot_(snapshot), footprint_(footprint) {
        snapshot.pinned.clear();
        snapshot.sections.clear();
    }
    ~SnapshotWriter() { snapshot_.bytes.resize(size_); }
    SnapshotWriter(const SnapshotWriter&) = delete;
    SnapshotWriter& operator=(const SnapshotWriter&) = delete;

    void Bytes(const void* data, size_t size) {
        if (size == 0) return;
        if (size_ + size > snapshot_.bytes.size()) snapshot_.bytes.resize(size_ + size + kGrowth);
        std::memcpy(snapshot_.bytes.data() + size_, data, size);
        size_ += size;
    }
    template <class T> void Put(const T& value) {
        static_assert(std::is_trivially_copyable_v<T>);
        Bytes(&value, sizeof(T));
    }
    template <class T> void Put(const std::vector<T>& values) {
        static_assert(std::is_trivially_copyable_v<T>);
        if (!values.empty()) BeginSection(&values);
        Put(values.size());
        Bytes(values.data(), values.size() * sizeof(T));
    }
    void PutText(std::string_view text) {
        Put(static_cast<uint32_t>(text.size()));
        Bytes(text.data(), text.size());
    }
    void Pin(std::shared_ptr<const void> data, size_t size = 0) {
        Put(snapshot_.pinned.size());
        snapshot_.pinned.push_back({std::move(data), size});
    }
    /// For before a long run of bytes, so that a change in the length of what came before does not hide its likeness.
    void BeginSection(const void* key) { snapshot_.sections.push_back({reinterpret_cast<uintptr_t>(key), size_}); }
    size_t Size() const { return size_; }
    /// Fills in a number that was put earlier.
    template <class T> void Overwrite(size_t position, T value) {
        std::memcpy(&snapshot_.bytes[position], &value, sizeof value);
    }
    /// Says that what is being written depends on this memory. See StatePiece.
    void Note(const void* memory, size_t size) {
        if (footprint_ != nullptr) footprint_->Add(memory, size);
    }

private:
    static constexpr size_t kGrowth = 4096;
    Snapshot& snapshot_;
    MemoryFootprint* footprint_;
    size_t size_ = 0;
};

/// Reads back what a writer put, in the same order.
class SnapshotReader {
public:
    explicit SnapshotReader(const Snapshot& snapshot) : snapshot_(snapshot), position_(snapshot.bytes.data()) {}

    /// One that reads from other bytes of the same snapshot.
    SnapshotReader At(const char* position) const {
        SnapshotReader reader(snapshot_);
        reader.position_ = position;
        return reader;
    }
    const char* Take(size_t size) { return std::exchange(position_, position_ + size); }
    void Bytes(void* data, size_t size) {
        if (size > 0) std::memcpy(data, Take(size), size);
    }
    template <class T> void Get(T& value) {
        static_assert(std::is_trivially_copyable_v<T>);
        Bytes(&value, sizeof(T));
    }
    template <class T> T Get() {
        T value;
        Get(value);
        return value;
    }
    template <class T> void Get(std::vector<T>& values) {
        values.resize(Get<size_t>());
        Bytes(values.data(), values.size() * sizeof(T));
    }
    std::string_view GetText() {
        const auto size = Get<uint32_t>();
        return {Take(size), size};
    }
    template <class T> std::shared_ptr<const T> GetPinned() {
        return std::static_pointer_cast<const T>(snapshot_.pinned[Get<size_t>()].data);
    }

private:
    const Snapshot& snapshot_;
    const char* position_;
};

} // namespace pinion
