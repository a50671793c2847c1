#include "core/compression.h"

#include "core/diagnostics.h"

#include <zstd.h>

#include <memory>

namespace pinion {

std::vector<char> CompressState(std::span<const char> bytes) {
    // Below 0, zstd trades size for speed. Rows of similar components shrink well even so.
    constexpr int kLevel = -4;
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    const size_t room = ZSTD_compressBound(bytes.size());
    const std::unique_ptr<char[]> buffer(new char[room]);
    const size_t size = ZSTD_compressCCtx(context.get(), buffer.get(), room, bytes.data(), bytes.size(), kLevel);
    if (ZSTD_isError(size) != 0) Fail("cannot compress a snapshot: {}", ZSTD_getErrorName(size));
    return {buffer.get(), buffer.get() + size};
}

void ExpandState(std::span<const char> compressed, std::span<char> bytes) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const size_t size =
        ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), compressed.data(), compressed.size());
    if (size != bytes.size()) Fail("cannot unpack a snapshot: {}", ZSTD_getErrorName(size));
}

} // namespace pinion
