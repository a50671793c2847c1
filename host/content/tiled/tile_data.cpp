#include "content/tiled/tile_data.h"

#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

extern "C" {
#include <b64/cdecode.h>
}

#include <algorithm>

namespace pinion {

std::string DecodeBase64(std::string_view text) {
    // libb64 passes over whatever is no digit, which would hide damage.
    text = text.substr(0, text.find_last_not_of("= \t\n") + 1);
    const auto belongs = [](char c) { return base64_decode_value(c) >= 0 || IsSpace(c); };
    if (!std::ranges::all_of(text, belongs)) Fail("the tile data is damaged: it is not base64");
    // It writes a byte ahead of those that it has finished.
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(
        static_cast<size_t>(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

namespace {

[[noreturn]] void FailTooManyTiles(size_t size) { Fail("the tile data unpacks to more than its {} cells", size / 4); }

std::string Inflate(std::string_view packed, size_t size) {
    std::string bytes(size + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) Fail("zlib cannot start");
    const int result = inflate(&stream, Z_FINISH);
    const char* cause = stream.msg != nullptr ? stream.msg : "it does not end where it should";
    inflateEnd(&stream);
    if (stream.total_out > size) FailTooManyTiles(size);
    if (result != Z_STREAM_END || stream.avail_in != 0) Fail("the compressed tile data is damaged: {}", cause);
    bytes.resize(stream.total_out);
    return bytes;
}

std::string Unzstd(std::string_view packed, size_t size) {
    std::string bytes(size, '\0');
    const size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) FailTooManyTiles(size);
    if (ZSTD_isError(result) != 0) Fail("the compressed tile data is damaged: {}", ZSTD_getErrorName(result));
    bytes.resize(result);
    return bytes;
}

std::vector<uint32_t> GidsFromBase64(const XmlElement& data, std::string_view text, size_t count) {
    std::string bytes = DecodeBase64(text);
    const size_t compression = TiledChoice(data, "compression", {"", "zlib", "gzip", "zstd"});
    if (compression != 0) bytes = compression == 3 ? Unzstd(bytes, count * 4) : Inflate(bytes, count * 4);
    if (bytes.size() % 4 != 0) Fail("the tile data is damaged: it ends in the middle of a cell");
    std::vector<uint32_t> gids(bytes.size() / 4);
    for (size_t i = 0; i < bytes.size(); i++) gids[i / 4] |= uint32_t{static_cast<uint8_t>(bytes[i])} << (i % 4 * 8);
    return gids;
}

uint32_t ParseGid(std::string_view text) { return static_cast<uint32_t>(ParseInteger(text, 0, UINT32_MAX)); }

std::vector<uint32_t> GidsFromCsv(std::string_view text) {
    std::vector<uint32_t> gids;
    for (std::string_view word = TakeWord(text); !word.empty(); word = TakeWord(text)) gids.push_back(ParseGid(word));
    return gids;
}

std::vector<uint32_t> GidsFromElements(const XmlElement& holder) {
    std::vector<uint32_t> gids;
    for (const XmlElement& tile : holder.children) {
        const XmlAttribute* gid = tile.Attribute("gid");
        if (tile.Is("tile")) gids.push_back(gid == nullptr ? 0 : ParseAttribute(*gid, ParseGid));
    }
    return gids;
}

} // namespace

std::vector<uint32_t> DecodeTileData(const XmlElement& data, const XmlElement& holder, size_t count) {
    try {
        const size_t encoding = TiledChoice(data, "encoding", {"", "csv", "base64"});
        std::vector<uint32_t> gids = encoding == 0   ? GidsFromElements(holder)
                                     : encoding == 1 ? GidsFromCsv(holder.text)
                                                     : GidsFromBase64(data, holder.text, count);
        if (gids.size() != count) Fail("the tile data has {} cells, where {} are needed", gids.size(), count);
        return gids;
    } catch (const Error& error) {
        throw Error(error.what(), error.PositionOr(holder.position));
    }
}

} // namespace pinion
