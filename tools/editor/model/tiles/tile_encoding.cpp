#include "editor/model/tiles/tile_encoding.h"

#include "content/tiled/tiled_values.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

extern "C" {
#include <b64/cencode.h>
}

#include <iterator>

namespace pinion::editor {
namespace {

std::string DeflatedTiles(std::string_view bytes, bool gzip) {
    constexpr int kGzipHeader = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (gzip ? kGzipHeader : 0), 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        Fail("zlib cannot start");
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    const int result = deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    if (result != Z_STREAM_END) Fail("zlib cannot compress the tiles");
    packed.resize(stream.total_out);
    return packed;
}

std::string ZstdOfTiles(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) Fail("zstd cannot compress the tiles: {}", ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string Base64OfTiles(const XmlElement& data, std::span<const uint32_t> gids) {
    std::string bytes(gids.size() * 4, '\0');
    for (size_t i = 0; i < bytes.size(); i++) bytes[i] = static_cast<char>(gids[i / 4] >> (i % 4 * 8));
    const size_t compression = TiledChoice(data, "compression", {"", "zlib", "gzip", "zstd"});
    if (compression != 0) bytes = compression == 3 ? ZstdOfTiles(bytes) : DeflatedTiles(bytes, compression == 2);
    std::string text(bytes.size() * 2 + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    int size = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    size += base64_encode_blockend(text.data() + size, &state);
    text.resize(static_cast<size_t>(size));
    std::erase(text, '\n');
    return text;
}

} // namespace

std::string EncodeTileData(const XmlElement& data, std::span<const uint32_t> gids, size_t width,
                           std::string_view indent) {
    const size_t encoding = TiledChoice(data, "encoding", {"", "csv", "base64"});
    if (encoding == 2) return fmt::format("\n{0} {1}\n{0}", indent, Base64OfTiles(data, gids));
    std::string text = "\n";
    for (size_t i = 0; i < gids.size(); i++) {
        if (encoding == 1) {
            text.append(std::to_string(gids[i]));
            text.append(i + 1 == gids.size() ? "\n" : (i + 1) % width == 0 ? ",\n" : ",");
        } else if (gids[i] == 0) {
            text.append(indent).append(" <tile/>\n");
        } else {
            fmt::format_to(std::back_inserter(text), "{} <tile gid=\"{}\"/>\n", indent, gids[i]);
        }
    }
    if (encoding == 0) text.append(indent);
    return text;
}

} // namespace pinion::editor
