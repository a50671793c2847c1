#pragma once

#include <cstring>
#include <memory>
#include <string_view>
#include <type_traits>
#include <vector>

namespace pinion {

/// A world's state. It holds addresses, so it serves only the world that made it and is never a file.
/// Writing into a used snapshot reuses its memory.
struct Snapshot {
    std::vector<char> bytes;
    /// Immutable data that the bytes refer to.
    std::vector<std::shared_ptr<const void>> pinned;
};

class SnapshotWriter {
public:
    /// Replaces what the snapshot held. It is complete once the writer is destroyed.
    explicit SnapshotWriter(Snapshot& snapshot) : snapshot_(snapshot) { snapshot.pinned.clear(); }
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
        Put(values.size());
        Bytes(values.data(), values.size() * sizeof(T));
    }
    void PutText(std::string_view text) {
        Put(static_cast<uint32_t>(text.size()));
        Bytes(text.data(), text.size());
    }
    void Pin(std::shared_ptr<const void> data) {
        Put(snapshot_.pinned.size());
        snapshot_.pinned.push_back(std::move(data));
    }

private:
    static constexpr size_t kGrowth = 4096;
    Snapshot& snapshot_;
    size_t size_ = 0;
};

/// Reads back what a writer put, in the same order.
class SnapshotReader {
public:
    explicit SnapshotReader(const Snapshot& snapshot) : snapshot_(snapshot) {}

    const char* Take(size_t size) {
        const char* data = snapshot_.bytes.data() + position_;
        position_ += size;
        return data;
    }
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
        return std::static_pointer_cast<const T>(snapshot_.pinned[Get<size_t>()]);
    }

private:
    const Snapshot& snapshot_;
    size_t position_ = 0;
};

} // namespace pinion
