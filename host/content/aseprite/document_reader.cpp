#include "content/aseprite/document.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

namespace pinion::aseprite {
namespace {

/// Takes little-endian numbers off the front of a part of the file.
class FileCursor {
public:
    FileCursor(std::string_view bytes, size_t offset) : rest_(bytes), offset_(offset) {}

    size_t Offset() const { return offset_; }
    size_t Left() const { return rest_.size(); }
    std::string_view Bytes(size_t count) {
        if (count > rest_.size()) Fail("it is cut off: {} more bytes should follow", count - rest_.size());
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        offset_ += count;
        return taken;
    }
    FileCursor Part(size_t count) {
        const size_t start = offset_;
        return {Bytes(count), start};
    }
    uint8_t Byte() { return static_cast<uint8_t>(Bytes(1)[0]); }
    int Word() {
        const int low = Byte();
        return low + 256 * Byte();
    }
    int Short() { return static_cast<int16_t>(Word()); }
    uint32_t Dword() {
        const auto low = static_cast<uint32_t>(Word());
        return low | static_cast<uint32_t>(Word()) << 16U;
    }
    Vec2 Point() {
        constexpr int kFarthest = 1'000'000;
        const int x = std::clamp(static_cast<int32_t>(Dword()), -kFarthest, kFarthest);
        const int y = std::clamp(static_cast<int32_t>(Dword()), -kFarthest, kFarthest);
        return {static_cast<float>(x), static_cast<float>(y)};
    }
    Bounds Rect() {
        const Vec2 corner = Point();
        return {corner, corner + Point()};
    }
    std::string Text() { return std::string(Bytes(static_cast<size_t>(Word()))); }

private:
    std::string_view rest_;
    size_t offset_;
};

bool HasBit(uint32_t flags, uint32_t bit) { return (flags & bit) != 0; }

class DocumentReader {
public:
    Document Read(std::string_view bytes) {
        if (bytes.size() < 6 || bytes.substr(4, 2) != "\xE0\xA5")
            Fail("this is not an Aseprite file, or its start is damaged");
        FileCursor file(bytes, 0);
        try {
            ReadHeader(file.Part(128));
            for (frame_ = 0; frame_ < std::ssize(doc_.cels); frame_++) ReadFrame(file);
        } catch (const Error& error) {
            if (frame_ < 0) Fail("in the header: {}", error.what());
            Fail("in frame {}, at byte {}: {}", frame_ + 1, place_, error.what());
        }
        doc_.sheet.layers.push_back(doc_.sheet.Grid());
        if (PixelsToDraw(doc_) > kMaxPixelsDrawn)
            Fail("its cels and groups have more pixels than the limit of {}", kMaxPixelsDrawn);
        return std::move(doc_);
    }

private:
    void ReadHeader(FileCursor header) {
        header.Bytes(6);
        const int frames = header.Word();
        doc_.width = header.Word();
        doc_.height = header.Word();
        if (frames == 0 || doc_.width == 0 || doc_.height == 0) Fail("it has no frames, or they have no size");
        const int depth = header.Word();
        if (depth != 8 && depth != 16 && depth != 32) Fail("it has {} bits a pixel, not 8, 16 or 32", depth);
        doc_.pixelSize = static_cast<size_t>(depth / 8);
        flags_ = header.Dword();
        doc_.drawsGroupsApart = HasBit(flags_, 2);
        const int speed = header.Word();
        header.Bytes(8);
        doc_.transparentIndex = header.Byte();
        const Vec2 size{static_cast<float>(doc_.width), static_cast<float>(doc_.height)};
        doc_.sheet.frames.assign(static_cast<size_t>(frames), {size, std::max(speed, 1)});
        doc_.cels.resize(static_cast<size_t>(frames));
        doc_.palettes[0].fill({0, 0, 0, 255});
    }

    // A size counts its own bytes.
    static FileCursor TakeSized(FileCursor& holder, uint32_t leastSize) {
        const uint32_t size = holder.Dword();
        if (size < leastSize) Fail("it is damaged: a size of {} bytes is too small", size);
        return holder.Part(size - 4);
    }

    void ReadFrame(FileCursor& file) {
        place_ = file.Offset();
        FileCursor frame = TakeSized(file, 16);
        if (frame.Word() != 0xF1FA) Fail("it is damaged: no frame starts here");
        const auto oldCount = static_cast<uint32_t>(frame.Word());
        if (const int duration = frame.Word()) doc_.sheet.frames[frame_].milliseconds = duration;
        frame.Bytes(2);
        const uint32_t newCount = frame.Dword();
        for (uint32_t left = newCount > 0 ? newCount : oldCount; left > 0; left--) {
            place_ = frame.Offset();
            ReadChunk(TakeSized(frame, 6));
        }
    }

    // The rest, such as colour profiles and user data, do not change the picture.
    void ReadChunk(FileCursor chunk) {
        switch (chunk.Word()) {
        case 0x0004: return ReadOldPalette(chunk, 255);
        case 0x0011: return ReadOldPalette(chunk, 63);
        case 0x2004: return ReadLayer(chunk);
        case 0x2005: return ReadCel(chunk);
        case 0x2018: return ReadTags(chunk);
        case 0x2019: return ReadPalette(chunk);
        case 0x2022: return ReadSlice(chunk);
        case 0x2023: return ReadTileset(chunk);
        default: return;
        }
    }

    Palette& PaletteOfFrame() {
        return doc_.palettes.try_emplace(frame_, doc_.palettes.rbegin()->second).first->second;
    }

    void ReadOldPalette(FileCursor& chunk, int brightest) {
        if (hasNewPalette_ || doc_.pixelSize != 1) return;
        Palette& palette = PaletteOfFrame();
        const auto channel = [&] { return static_cast<uint8_t>(std::min(chunk.Byte() * 255 / brightest, 255)); };
        size_t index = 0;
        for (int packets = chunk.Word(); packets > 0; packets--) {
            index += chunk.Byte();
            const size_t count = chunk.Byte();
            for (const size_t end = index + (count > 0 ? count : 256); index < end; index++) {
                const Rgba color{channel(), channel(), channel(), 255};
                if (index < palette.size()) palette[index] = color;
            }
        }
    }

    void ReadPalette(FileCursor& chunk) {
        if (doc_.pixelSize != 1) return;
        hasNewPalette_ = true;
        Palette& palette = PaletteOfFrame();
        chunk.Bytes(4);
        const uint32_t first = chunk.Dword();
        const uint32_t last = chunk.Dword();
        chunk.Bytes(8);
        for (uint32_t index = first; index <= last && index < palette.size(); index++) {
            const bool hasName = chunk.Word() % 2 == 1;
            palette[index] = {chunk.Byte(), chunk.Byte(), chunk.Byte(), chunk.Byte()};
            if (hasName) chunk.Text();
        }
    }

    void ReadLayer(FileCursor& chunk) {
        if (doc_.layers.size() == kMaxLayers) Fail("there are more layers than the limit of {}", kMaxLayers);
        const auto flags = static_cast<uint32_t>(chunk.Word());
        const int type = chunk.Word();
        const auto level = static_cast<size_t>(chunk.Word());
        chunk.Bytes(4);
        const int blend = chunk.Word();
        const int opacity = chunk.Byte();
        chunk.Bytes(3);
        Layer layer{chunk.Text(), static_cast<Layer::Type>(type), HasBit(flags, 1) && !HasBit(flags, 64),
                    HasBit(flags, 8)};
        if (layer.type == Layer::Type::Tilemap) layer.tileset = chunk.Dword();
        if (level > groups_.size()) Fail("the layer '{}' is in a group that is not there", layer.name);
        if (level > kMaxGroupDepth) Fail("groups nest past the limit of {}", kMaxGroupDepth);
        groups_.resize(level);
        if (level > 0) layer.visible = layer.visible && doc_.layers[groups_.back()].visible;
        if (level > 0 && doc_.drawsGroupsApart) layer.parent = groups_.back();
        // Each group that is open while its parent is drawn takes a frame's memory.
        if (layer.visible && layer.parent >= 0 && uint64_t{level} * doc_.width * doc_.height > kMaxImagePixels)
            Fail("the groups around '{}' have more pixels than the limit of {}", layer.name, kMaxImagePixels);
        layer.rank = ranks_[layer.parent]++;
        if (layer.visible && !layer.background && (layer.type != Layer::Type::Group || doc_.drawsGroupsApart)) {
            if (blend > static_cast<int>(Blend::Divide))
                Fail("the layer '{}' has the unknown blend mode {}", layer.name, blend);
            layer.blend = static_cast<Blend>(blend);
            // Greys have no hue, and Aseprite gives these four no effect on them.
            if (doc_.pixelSize == 2 && layer.blend >= Blend::Hue && layer.blend <= Blend::Luminosity)
                layer.blend = Blend::Normal;
            if (HasBit(flags_, 1)) layer.opacity = opacity;
        }
        if (layer.visible && layer.type > Layer::Type::Tilemap)
            Fail("the layer '{}' is of the unknown type {}; hide it, or merge it down", layer.name, type);
        if (layer.type == Layer::Type::Group) groups_.push_back(static_cast<int>(doc_.layers.size()));
        doc_.layers.push_back(std::move(layer));
    }

    void ReadCel(FileCursor& chunk) {
        enum { Raw, Linked, Compressed, Tiles };
        Cel cel{chunk.Word(), chunk.Short(), chunk.Short(), chunk.Byte(), 0, {}, {}};
        const int type = chunk.Word();
        cel.zIndex = chunk.Short();
        chunk.Bytes(5);
        if (cel.layer >= std::ssize(doc_.layers)) Fail("a cel is in layer {}, which is not there", cel.layer + 1);
        const Layer& layer = doc_.layers[cel.layer];
        if (!layer.visible || layer.type == Layer::Type::Group) return;
        if (type > Tiles) Fail("the cel of '{}' is of the unknown type {}", layer.name, type);
        if (type == Linked) {
            const int linked = chunk.Word();
            if (linked >= frame_ || !doc_.cels[linked].contains(cel.layer))
                Fail("the cel of '{}' is linked to frame {}, which has none before it", layer.name, linked + 1);
            cel.image = doc_.cels[linked].at(cel.layer).image;
            cel.tiles = doc_.cels[linked].at(cel.layer).tiles;
        } else {
            cel.image.width = chunk.Word();
            cel.image.height = chunk.Word();
            if (type == Tiles) cel.tiles = ReadTileFormat(chunk, layer);
            cel.image.compressed = type != Raw;
            TakeImage(chunk, chunk.Left(), cel.tiles ? cel.tiles->size : doc_.pixelSize, cel.image);
        }
        doc_.cels[frame_][cel.layer] = cel;
    }

    TileFormat ReadTileFormat(FileCursor& chunk, const Layer& layer) const {
        const int bits = chunk.Word();
        if (bits != 8 && bits != 16 && bits != 32)
            Fail("the tiles of '{}' have {} bits, not 8, 16 or 32", layer.name, bits);
        if (!doc_.tilesets.contains(layer.tileset)) Fail("the tileset of '{}' is not in this file", layer.name);
        const TileFormat format{static_cast<size_t>(bits / 8), chunk.Dword(), chunk.Dword(), chunk.Dword(),
                                chunk.Dword()};
        chunk.Bytes(10);
        return format;
    }

    static void TakeImage(FileCursor& chunk, size_t size, size_t itemSize, StoredImage& image) {
        // No data unpacks to more than this many times its size.
        constexpr uint64_t kBestCompression = 1032;
        const uint64_t items = static_cast<uint64_t>(image.width) * static_cast<uint64_t>(image.height);
        if (items > kMaxImagePixels)
            Fail("an image of {} by {} is past the limit of {} pixels", image.width, image.height, kMaxImagePixels);
        if (items * itemSize > size * (image.compressed ? kBestCompression : 1))
            Fail("it is damaged: {} bytes are too few for an image of {} by {}", size, image.width, image.height);
        image.offset = chunk.Offset();
        image.data = chunk.Bytes(size);
    }

    void ReadTileset(FileCursor& chunk) {
        const uint32_t id = chunk.Dword();
        const uint32_t flags = chunk.Dword();
        const uint64_t count = chunk.Dword();
        const int width = chunk.Word();
        const int height = chunk.Word();
        chunk.Bytes(16);
        const std::string name = chunk.Text();
        if (HasBit(flags, 1)) chunk.Bytes(8);
        if (!HasBit(flags, 2)) return;
        if (width == 0 || height == 0) Fail("the tiles of '{}' have no size", name);
        tilePixels_ += count * static_cast<uint64_t>(width) * static_cast<uint64_t>(height);
        if (count > kMaxImagePixels || tilePixels_ > kMaxImagePixels)
            Fail("with '{}', the tilesets have more pixels than the limit of {}", name, kMaxImagePixels);
        Tileset tileset{height, {width, height * static_cast<int>(count), {}}};
        const uint32_t size = chunk.Dword();
        TakeImage(chunk, size, doc_.pixelSize, tileset.image);
        doc_.tilesets[id] = tileset;
    }

    void ReadTags(FileCursor& chunk) {
        const int last = static_cast<int>(doc_.cels.size()) - 1;
        int count = chunk.Word();
        for (chunk.Bytes(8); count > 0; count--) {
            if (doc_.sheet.tags.size() == kMaxFrames) Fail("there are more tags than the limit of {}", kMaxFrames);
            Tag& tag = doc_.sheet.tags.emplace_back();
            tag.from = std::min(chunk.Word(), last);
            tag.to = std::clamp(chunk.Word(), tag.from, last);
            const int direction = chunk.Byte();
            tag.direction = static_cast<TagDirection>(direction);
            tag.repeat = chunk.Word();
            chunk.Bytes(10);
            tag.name = chunk.Text();
            if (tag.direction > TagDirection::PingPongReverse)
                Fail("the tag '{}' has the unknown direction {}", tag.name, direction);
        }
    }

    void ReadSlice(FileCursor& chunk) {
        uint32_t count = chunk.Dword();
        const uint32_t flags = chunk.Dword();
        chunk.Bytes(4);
        Slice slice{chunk.Text(), {}};
        for (; count > 0; count--) {
            SliceKey& key = slice.keys.emplace_back();
            key.frame = static_cast<int>(std::min<uint32_t>(chunk.Dword(), kMaxFrames));
            key.bounds = chunk.Rect();
            if (HasBit(flags, 1)) key.center = chunk.Rect();
            if (HasBit(flags, 2)) key.pivot = chunk.Point();
        }
        if (HasBit(flags, 3) && !slice.keys.empty()) doc_.sheet.slices.push_back(std::move(slice));
    }

    Document doc_;
    uint32_t flags_ = 0;
    int frame_ = -1;
    /// Of the frame or chunk in hand.
    size_t place_ = 0;
    bool hasNewPalette_ = false;
    /// Those around the last layer, from the outermost.
    std::vector<int> groups_;
    /// How many layers each parent has so far.
    std::map<int, int> ranks_;
    uint64_t tilePixels_ = 0;
};

} // namespace

std::string StoredImage::Unpack(size_t itemSize) const {
    const size_t size = static_cast<size_t>(width) * static_cast<size_t>(height) * itemSize;
    if (!compressed || size == 0) return std::string(data.substr(0, size));
    std::string bytes(size, '\0');
    auto unpacked = static_cast<uLongf>(size);
    const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &unpacked,
                                  reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size()));
    if (result != Z_OK || unpacked != size) Fail("the compressed image at byte {} is damaged", offset);
    return bytes;
}

Document ReadDocument(std::string_view bytes) { return DocumentReader().Read(bytes); }

} // namespace pinion::aseprite
