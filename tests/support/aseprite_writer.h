#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

// Writes `.aseprite` files, chunk by chunk.
namespace pinion::test::ase {

/// Little-endian numbers of `size` bytes each.
inline std::string Numbers(int size, std::initializer_list<int64_t> numbers) {
    std::string bytes;
    for (const int64_t number : numbers) {
        for (int i = 0; i < size; i++) bytes += static_cast<char>(number >> (8 * i));
    }
    return bytes;
}
inline std::string Zeros(size_t count) {
    std::string zeros(count, '\0');
    return zeros;
}
inline std::string Text(const std::string& text) { return Numbers(2, {std::ssize(text)}) + text; }

/// Pixels that are written as 0xRRGGBBAA.
inline std::string Colors(std::initializer_list<uint32_t> colors) {
    std::string bytes;
    for (const uint32_t color : colors) bytes += Numbers(4, {__builtin_bswap32(color)});
    return bytes;
}

/// In zlib's format, as one block that is stored as it is.
inline std::string Deflated(const std::string& bytes) {
    uint32_t low = 1;
    uint32_t high = 0;
    for (const char c : bytes) {
        low = (low + static_cast<uint8_t>(c)) % 65521;
        high = (high + low) % 65521;
    }
    return "\x78\x01\x01" + Numbers(2, {std::ssize(bytes), ~std::ssize(bytes)}) + bytes + Colors({high << 16U | low});
}

inline std::string Chunk(int type, const std::string& content) {
    return Numbers(4, {std::ssize(content) + 6}) + Numbers(2, {type}) + content;
}

struct LayerOptions {
    /// 1 is visible, 8 the background and 64 a reference.
    int flags = 1;
    /// 1 is a group, and 2 a tilemap.
    int type = 0;
    int level = 0;
    int blend = 0;
    int opacity = 255;
};
inline std::string Layer(const LayerOptions& layer = {}) {
    return Chunk(0x2004, Numbers(2, {layer.flags, layer.type, layer.level, 0, 0, layer.blend}) +
                             Numbers(4, {layer.opacity}) + Text("Paint") + Zeros(layer.type == 2 ? 4 : 0));
}

struct CelOptions {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z = 0;
};
inline std::string CelOfType(const CelOptions& cel, int type, const std::string& content) {
    return Chunk(0x2005, Numbers(2, {cel.layer, cel.x, cel.y}) + Numbers(1, {cel.opacity}) + Numbers(2, {type, cel.z}) +
                             Zeros(5) + content);
}
inline std::string Cel(const CelOptions& cel, int width, int height, const std::string& pixels) {
    return CelOfType(cel, 2, Numbers(2, {width, height}) + Deflated(pixels));
}
inline std::string LinkedCel(const CelOptions& cel, int frame) { return CelOfType(cel, 1, Numbers(2, {frame})); }

inline constexpr int64_t kFlipX = 0x80000000;
inline constexpr int64_t kFlipY = 0x40000000;
inline constexpr int64_t kFlipDiagonal = 0x20000000;
/// One row of tiles.
inline std::string TileCel(const CelOptions& cel, std::initializer_list<int64_t> tiles) {
    return CelOfType(cel, 3,
                     Numbers(2, {std::ssize(tiles), 1, 32}) + Numbers(4, {0x1FFFFFFF, kFlipX, kFlipY, kFlipDiagonal}) +
                         Zeros(10) + Deflated(Numbers(4, tiles)));
}
inline std::string Tileset(int count, int side, const std::string& pixels) {
    const std::string data = Deflated(pixels);
    return Chunk(0x2023, Numbers(4, {0, 6, count}) + Numbers(2, {side, side, 1}) + Zeros(14) + Text("Tiles") +
                             Numbers(4, {std::ssize(data)}) + data);
}

inline std::string Palette(int first, std::initializer_list<uint32_t> colors) {
    std::string content = Numbers(4, {256, first, first + std::ssize(colors) - 1, 0, 0});
    for (const uint32_t color : colors) content.append(Zeros(2)).append(Colors({color}));
    return Chunk(0x2019, content);
}

inline std::string Tag(const std::string& name, int from, int to, int direction = 0, int repeat = 0) {
    return Chunk(0x2018, Numbers(2, {1, 0, 0, 0, 0, from, to}) + Numbers(1, {direction}) + Numbers(2, {repeat}) +
                             Zeros(10) + Text(name));
}

/// Each key is a frame and bounds, then a centre with flag 1, and a pivot with flag 2.
inline std::string Slice(const std::string& name, int flags, int keys, std::initializer_list<int64_t> numbers) {
    return Chunk(0x2022, Numbers(4, {keys, flags, 0}) + Text(name) + Numbers(4, numbers));
}

struct Frame {
    std::vector<std::string> chunks;
    int milliseconds = 100;
};
struct FileOptions {
    int width = 1;
    int height = 1;
    int depth = 32;
    /// 2 draws groups apart.
    int flags = 1;
    int transparent = 0;
};
inline std::string File(const FileOptions& file, const std::vector<Frame>& frames) {
    std::string body;
    for (const Frame& frame : frames) {
        std::string chunks;
        for (const std::string& chunk : frame.chunks) chunks += chunk;
        body += Numbers(4, {std::ssize(chunks) + 16});
        body += Numbers(2, {0xF1FA, std::ssize(frame.chunks), frame.milliseconds, 0, 0, 0});
        body += chunks;
    }
    return Numbers(4, {std::ssize(body) + 128}) +
           Numbers(2, {0xA5E0, std::ssize(frames), file.width, file.height, file.depth, file.flags, 0, 100}) +
           Zeros(8) + Numbers(4, {file.transparent}) + Zeros(96) + body;
}

} // namespace pinion::test::ase
