#include "core/frozen.h"

#include "core/can_develop.h"
#include "core/compression.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

constexpr size_t kFrozenMark = SIZE_MAX;
constexpr int64_t kCostOfACheck = 256;
constexpr uint32_t kLongestPatience = 1024;
constexpr size_t kBytesInAPiece = size_t{32} << 10U;
constexpr size_t kFewestBytesToFreeze = size_t{512} << 10U;

struct RowRange {
    RowRange(const RowPieces::Rows& rows, size_t piece)
        : first(piece * RowsInAPiece(rows)), end(std::min(first + RowsInAPiece(rows), rows.count)),
          start(static_cast<const char*>(rows.data) + first * rows.rowSize), size((end - first) * rows.rowSize),
          key(PieceKey(start, size + (rows.epoch << 32U))) {}

    static size_t RowsInAPiece(const RowPieces::Rows& rows) {
        return std::max<size_t>(kBytesInAPiece / rows.rowSize, 1);
    }
    static size_t PieceCount(const RowPieces::Rows& rows) {
        return (rows.count + RowsInAPiece(rows) - 1) / RowsInAPiece(rows);
    }

    size_t first;
    size_t end;
    const char* start;
    size_t size;
    uint64_t key;
};

auto PlainRowWriter(const RowPieces::Rows& rows) {
    return [&rows](SnapshotWriter& writer, size_t first, size_t end) {
        writer.Bytes(static_cast<const char*>(rows.data) + first * rows.rowSize, (end - first) * rows.rowSize);
    };
}

} // namespace

void Freezing::BeginFrame() {
    budget = kBudget;
    look = MemoryLook();
}

void Freezing::BeginPass() {
    pass = MemoryLook().number;
    bytesWritten = 0;
    outgrown = false;
}

StoredPiece::StoredPiece(SnapshotReader& reader) {
    const auto size = reader.Get<size_t>();
    if (size == kFrozenMark) {
        frozen = reader.GetPinned<FrozenBytes>().get();
    } else {
        written = {reader.Take(size), size};
    }
}

std::span<const char> StoredPiece::Bytes(std::vector<char>& buffer) const {
    if (frozen == nullptr) return written;
    if (!frozen->compressed) return frozen->stored;
    buffer.resize(frozen->size);
    ExpandState(frozen->stored, buffer);
    return buffer;
}

bool StatePiece::StillFrozen(uint64_t key, MemoryLook& look) {
    if (!Frozen()) return false;
    if (key == key_ && footprint_.Intact(look)) {
        checksPassed_++;
        return true;
    }
    // The first check may have come in the very frame in which it was frozen.
    patience_ = checksPassed_ > 1 ? 0 : std::clamp(patience_ * 4, 16U, kLongestPatience);
    Thaw();
    return false;
}

void StatePiece::Thaw() {
    frozen_ = nullptr;
    footprint_ = {};
}

void StatePiece::Freeze(Freezing& freezing, uint64_t key, Write write) {
    freezing.budget -= kCostOfACheck;
    if (StillFrozen(key, freezing.look)) return footprint_.Guard(freezing.look);
    if (!freezing.surveying && freezing.frame - frozenAt_ < patience_) return;
    bool keep = false;
    {
        SnapshotWriter writer(freezing.scratch, freezing.surveying ? nullptr : &footprint_);
        keep = write(writer) && !freezing.surveying;
    }
    std::vector<char>& bytes = freezing.scratch.bytes;
    const size_t size = bytes.size();
    freezing.Charge(size);
    if (!keep) return Thaw();
    // One string or list can be too long to compress in a frame.
    const bool compressed = CanDevelop() && size <= static_cast<size_t>(Freezing::kBudget);
    frozen_ = std::make_shared<FrozenBytes>(
        FrozenBytes{compressed ? CompressState(bytes) : std::exchange(bytes, {}), size, compressed});
    footprint_.Seal(freezing.look);
    key_ = key;
    frozenAt_ = freezing.frame;
    checksPassed_ = 0;
}

void StatePiece::Save(SnapshotWriter& writer, uint64_t key, MemoryLook& look, Write write) {
    const size_t start = writer.Size();
    const bool frozen = StillFrozen(key, look);
    if (!frozen) writer.BeginSection(this);
    writer.Put(kFrozenMark);
    if (frozen) return writer.Pin(frozen_, sizeof(FrozenBytes) + frozen_->stored.capacity());
    write(writer);
    writer.Overwrite(start, writer.Size() - start - sizeof(size_t));
}

bool StatePiece::Holds(const StoredPiece& stored, uint64_t key, MemoryLook& look) {
    if (stored.frozen == frozen_.get() && StillFrozen(key, look)) return true;
    Thaw();
    return false;
}

void RowPieces::Save(SnapshotWriter& writer, const Rows& rows, Write write) {
    if (rows.count > 0) writer.BeginSection(this);
    if (!pieces_.empty()) pieces_.resize(RowRange::PieceCount(rows));
    writer.Put(static_cast<uint32_t>(pieces_.size()));
    if (pieces_.empty()) return write(writer, 0, rows.count);
    MemoryLook look;
    for (size_t i = 0; i < pieces_.size(); i++) {
        const RowRange range(rows, i);
        pieces_[i].Save(writer, range.key, look, [&](SnapshotWriter& piece) {
            write(piece, range.first, range.end);
            return true;
        });
    }
}

void RowPieces::Load(SnapshotReader& reader, const Rows& rows, Read read) {
    pieces_.resize(reader.Get<uint32_t>());
    if (pieces_.empty()) return read(reader, 0, rows.count);
    // Pieces share pages, so all are checked before any is overwritten.
    std::vector<std::pair<size_t, StoredPiece>> changed;
    MemoryLook look;
    for (size_t i = 0; i < pieces_.size(); i++) {
        const StoredPiece stored(reader);
        if (!pieces_[i].Holds(stored, RowRange(rows, i).key, look)) changed.emplace_back(i, stored);
    }
    std::vector<char> buffer;
    for (const auto& [index, stored] : changed) {
        const RowRange range(rows, index);
        SnapshotReader piece = reader.At(stored.Bytes(buffer).data());
        read(piece, range.first, range.end);
    }
}

bool RowPieces::Freeze(Freezing& freezing, const Rows& rows, Write write) {
    if (std::exchange(pass_, freezing.pass) != freezing.pass) next_ = 0;
    if (rows.count * rows.rowSize < kFewestBytesToFreeze && !freezing.surveying) {
        Thaw();
        return true;
    }
    pieces_.resize(RowRange::PieceCount(rows));
    for (; next_ < pieces_.size(); next_++) {
        if (freezing.Spent()) return false;
        const RowRange range(rows, next_);
        pieces_[next_].Freeze(freezing, range.key, [&](SnapshotWriter& writer) {
            writer.Note(range.start, range.size);
            write(writer, range.first, range.end);
            return true;
        });
    }
    return true;
}

void RowPieces::SavePlain(SnapshotWriter& writer, const Rows& rows) { Save(writer, rows, PlainRowWriter(rows)); }
bool RowPieces::FreezePlain(Freezing& freezing, const Rows& rows) {
    return Freeze(freezing, rows, PlainRowWriter(rows));
}

void RowPieces::LoadPlain(SnapshotReader& reader, const Rows& rows) {
    Load(reader, rows, [&](SnapshotReader& piece, size_t first, size_t end) {
        piece.Bytes(static_cast<char*>(const_cast<void*>(rows.data)) + first * rows.rowSize,
                    (end - first) * rows.rowSize);
    });
}

} // namespace pinion
