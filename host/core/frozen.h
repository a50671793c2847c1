#pragma once

#include "core/footprint.h"
#include "core/function_ref.h"
#include "core/snapshot.h"

#include <span>

// A large state is written in pieces. One that does not change is frozen: written once, between frames, and from then
// on only named by each snapshot. So a snapshot costs what has changed. A state that nobody freezes is written whole.
namespace pinion {

/// Passes over a world's pieces, a little in each frame.
struct Freezing {
    /// The bytes that one frame may write, which takes about half a millisecond. A check counts as a few hundred.
    static constexpr int64_t kBudget = 256 << 10;

    void BeginFrame();
    void BeginPass();
    void Charge(size_t bytes) {
        budget -= static_cast<int64_t>(bytes);
        bytesWritten += bytes;
    }
    bool Spent() const { return budget <= static_cast<int64_t>(look.bytesRead / 8); }

    uint32_t frame = 0;
    int64_t budget = 0;
    MemoryLook look;
    /// No other pass has this number.
    uint64_t pass = 0;
    /// In this pass.
    size_t bytesWritten = 0;
    /// Pieces are written only to find what they lead to, and none is frozen.
    bool surveying = false;
    /// Something has grown behind the pass, so it takes another.
    bool outgrown = false;
    Snapshot scratch;
};

struct FrozenBytes {
    std::vector<char> stored;
    size_t size = 0;
    bool compressed = false;
};

/// A piece as a snapshot holds it.
struct StoredPiece {
    explicit StoredPiece(SnapshotReader& reader);
    /// They may be put in `buffer`.
    std::span<const char> Bytes(std::vector<char>& buffer) const;

    const FrozenBytes* frozen = nullptr;
    std::span<const char> written;
};

/// A `key` stands for whatever decides a piece's bytes and is not in its footprint, such as where its rows lie.
class StatePiece {
public:
    /// Notes all that it reads with SnapshotWriter::Note, and pins nothing. False if the result must not be kept.
    using Write = FunctionRef<bool(SnapshotWriter&)>;

    bool Frozen() const { return frozen_ != nullptr; }
    /// Thaws it if it has changed.
    bool StillFrozen(uint64_t key, MemoryLook& look);
    void Thaw();
    /// Freezes it, unless it has lately proved to be one that keeps changing.
    void Freeze(Freezing& freezing, uint64_t key, Write write);
    void Save(SnapshotWriter& writer, uint64_t key, MemoryLook& look, Write write);
    /// Whether the state is as stored already. If not it is thawed, for the caller to read.
    bool Holds(const StoredPiece& stored, uint64_t key, MemoryLook& look);

private:
    std::shared_ptr<const FrozenBytes> frozen_;
    MemoryFootprint footprint_;
    uint64_t key_ = 0;
    uint32_t frozenAt_ = 0;
    /// Frames from one freezing to the next.
    uint32_t patience_ = 0;
    uint32_t checksPassed_ = 0;
};

/// The pieces of one array.
class RowPieces {
public:
    struct Rows {
        const void* data;
        size_t count;
        size_t rowSize;
        /// Changing it thaws them all.
        uint64_t epoch = 0;
    };
    /// Both take the rows from `first` up to `end`.
    using Write = FunctionRef<void(SnapshotWriter&, size_t first, size_t end)>;
    using Read = FunctionRef<void(SnapshotReader&, size_t first, size_t end)>;

    /// The count of rows is the caller's to save, and to bring about before Load.
    void Save(SnapshotWriter& writer, const Rows& rows, Write write);
    /// Leaves out the rows that are as stored already.
    void Load(SnapshotReader& reader, const Rows& rows, Read read);
    /// True once this pass is done with it.
    bool Freeze(Freezing& freezing, const Rows& rows, Write write);
    void Thaw() { pieces_.clear(); }

    /// The same for a vector of plain data, with its count.
    template <class T> void Save(SnapshotWriter& writer, const WatchedVector<T>& values) {
        writer.Put(values.size());
        SavePlain(writer, RowsOf(values));
    }
    template <class T> void Load(SnapshotReader& reader, WatchedVector<T>& values) {
        values.resize(reader.Get<size_t>());
        LoadPlain(reader, RowsOf(values));
    }
    template <class T> bool Freeze(Freezing& freezing, const WatchedVector<T>& values) {
        return FreezePlain(freezing, RowsOf(values));
    }

private:
    template <class T> static Rows RowsOf(const WatchedVector<T>& values) {
        static_assert(std::is_trivially_copyable_v<T>);
        return {values.data(), values.size(), sizeof(T)};
    }
    void SavePlain(SnapshotWriter& writer, const Rows& rows);
    void LoadPlain(SnapshotReader& reader, const Rows& rows);
    bool FreezePlain(Freezing& freezing, const Rows& rows);

    /// None until there are enough rows to be worth it.
    std::vector<StatePiece> pieces_;
    uint64_t pass_ = 0;
    size_t next_ = 0;
};

/// A key for a StatePiece.
inline uint64_t PieceKey(const void* address, uint64_t detail) {
    return reinterpret_cast<uintptr_t>(address) * 0x9E3779B97F4A7C15ULL + detail;
}

} // namespace pinion
