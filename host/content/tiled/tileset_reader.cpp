#include "content/tiled/tileset_reader.h"

#include "content/tiled/object_reader.h"
#include "content/tiled/terrain_reader.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "geometry/outline.h"

namespace pinion {
namespace {

constexpr int kLargestImage = 1'000'000;

uint32_t TileNumberAttribute(const XmlElement& element, std::string_view name, int min) {
    return static_cast<uint32_t>(TiledInteger(element, name, min, kMaxTileNumber));
}

Vec2 WholePixels(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

TiledTile CommonToTiles(const XmlElement& tileset) {
    TiledTile tile;
    tile.exists = true;
    if (const XmlElement* offset = tileset.Child("tileoffset")) tile.offset = TiledPair(*offset, "x", "y");
    const auto alignment = static_cast<int>(TiledChoice(tileset, "objectalignment",
                                                        {"unspecified", "topleft", "top", "topright", "left", "center",
                                                         "right", "bottomleft", "bottom", "bottomright"}));
    if (alignment > 0) tile.alignment = WholePixels((alignment - 1) % 3, (alignment - 1) / 3) / 2;
    tile.keepsAspect = TiledChoice(tileset, "fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    return tile;
}

// By the edges that the author drew, since cutting an outline into pieces makes slanted ones of its own.
bool HasSlantedEdge(const TiledObject& object, std::span<const Vec2> outline) {
    if (object.form == TiledObject::Form::Ellipse) return false;
    const size_t edges = outline.size() - (object.form == TiledObject::Form::Polyline ? 1 : 0);
    for (size_t i = 0; i < edges; i++) {
        const Vec2 along = Normalized(outline[(i + 1) % outline.size()] - outline[i]);
        if (std::abs(along.x * along.y) > 0.02F) return true;
    }
    return false;
}

void AddTileShapes(const TiledObject& object, const TileSurface& surface, TiledTile& tile) {
    std::vector<Vec2> outline = OutlineOf(object);
    if (outline.empty() || surface.solid == false) return;
    const Transform placed = Transform::From(object.position, Direction(object.rotation));
    for (Vec2& point : outline) point = placed.Point(point);
    const bool slope = HasSlantedEdge(object, outline);
    const auto add = [&](std::span<const uint16_t> indices) {
        TileShape& shape = tile.shapes.emplace_back(TileShape{{}, slope, surface});
        const Vec2 size = tile.source.Size();
        for (const uint16_t index : indices)
            shape.corners.push_back({outline[index].x / size.x, outline[index].y / size.y});
    };
    if (object.form == TiledObject::Form::Polyline && outline.size() <= kMaxOutlinePoints) {
        for (size_t i = 1; i < outline.size(); i++) {
            if (outline[i - 1] != outline[i]) add(std::array{static_cast<uint16_t>(i - 1), static_cast<uint16_t>(i)});
        }
    } else {
        std::vector<uint16_t> pieces;
        SplitOutline(outline, "the points of a tile's shape", pieces);
        for (size_t i = 0; i < pieces.size(); i += pieces[i] + 1U) add(std::span(pieces).subspan(i + 1, pieces[i]));
    }
    if (tile.shapes.size() > kMaxTileShapes) Fail("this tile has more shapes than the limit of {}", kMaxTileShapes);
}

} // namespace

void TilesetReader::ReadAll(const XmlElement& mapElement) {
    std::map<uint32_t, const XmlElement*> tilesets;
    for (const XmlElement& element : mapElement.children) {
        // An empty tileset has the same firstgid as the next.
        if (element.Is("tileset")) tilesets[TileNumberAttribute(element, "firstgid", 1)] = &element;
    }
    for (auto next = tilesets.begin(); next != tilesets.end();) {
        const auto [first, element] = *next++;
        Read(*element, {first, next == tilesets.end() ? UINT32_MAX : next->first});
    }
}

uint32_t TilesetReader::Renumber(uint32_t gid, const XmlElement& reference) {
    const std::string path = TiledPath(RequireAttribute(reference, "source"));
    if (!firstNumbers_.contains(path)) Read(reference, {static_cast<uint32_t>(map_.tiles.size()) + 1, UINT32_MAX});
    const uint32_t first = TileNumberAttribute(reference, "firstgid", 1);
    const uint32_t number = gid & kTileNumberMask;
    if (number < first || number - first > kMaxTileNumber) FailAt(reference.position, "'{}' has no such tile", path);
    return (gid & ~kTileNumberMask) | (number - first + firstNumbers_.at(path));
}

void TilesetReader::Read(const XmlElement& reference, Numbers numbers) {
    const XmlAttribute* source = reference.Attribute("source");
    if (source == nullptr) return ReadTiles(reference, numbers);
    const std::string path = TiledPath(*source);
    firstNumbers_[path] = numbers.first;
    ReadTiles(ReadTiledFile(load_, path, "tileset", source->position).Root(), numbers);
}

TiledTile& TilesetReader::Slot(uint32_t number, SourcePosition position) {
    if (number > kMaxTileNumber) FailAt(position, "the map has more tiles than the limit of {}", kMaxTileNumber);
    if (number >= map_.tiles.size()) map_.tiles.resize(number + 1);
    return map_.tiles[number];
}

void TilesetReader::ReadTiles(const XmlElement& tileset, Numbers numbers) {
    const TiledTile common = CommonToTiles(tileset);
    if (const XmlElement* sheet = tileset.Child("image")) CutSheet(tileset, *sheet, common, numbers);
    std::vector<std::pair<const XmlElement*, uint32_t>> described;
    for (const XmlElement& element : tileset.children) {
        if (!element.Is("tile")) continue;
        const uint32_t number = numbers.first + TileNumberAttribute(element, "id", 0);
        // A tileset that has grown since the map was saved must not take the numbers of the next.
        if (number >= numbers.end) continue;
        if (const XmlElement* image = element.Child("image")) {
            ReadOwnImage(element, *image, Slot(number, element.position) = common);
        }
        if (map_.TileOf(number) != nullptr) described.emplace_back(&element, number);
    }
    for (const auto& [element, number] : described) ReadDetails(*element, numbers.first, map_.tiles[number]);
    ReadTerrains(tileset, numbers.first, numbers.end, map_);
    const bool fillsCell = TiledChoice(tileset, "tilerendersize", {"tile", "grid"}) == 1;
    for (size_t number = numbers.first; number < map_.tiles.size(); number++) {
        map_.tiles[number].size = fillsCell ? map_.cellSize : map_.tiles[number].source.Size();
    }
}

Name TilesetReader::ReadImage(const XmlElement& image) {
    if (image.Child("data") != nullptr) FailAt(image.position, "an image inside the file cannot be used; link to one");
    const XmlAttribute& source = RequireAttribute(image, "source");
    const std::string path = TiledPath(source);
    files_.ExpectFile(path, "image", source.position);
    if (const XmlAttribute* key = image.Attribute("trans")) {
        load_.diagnostics.Warning(key->position, "a transparent colour has no effect; save the picture with alpha");
    }
    return Name(path);
}

// Sizes come from the tileset and never from the picture, so that play does not depend on textures.
void TilesetReader::CutSheet(const XmlElement& tileset, const XmlElement& image, const TiledTile& common,
                             Numbers numbers) {
    const Name texture = ReadImage(image);
    const int width = TiledInteger(tileset, "tilewidth", 1, kLargestImage);
    const int height = TiledInteger(tileset, "tileheight", 1, kLargestImage);
    const int margin = TiledInteger(tileset, "margin", 0, kLargestImage, 0);
    const int spacing = TiledInteger(tileset, "spacing", 0, kLargestImage, 0);
    const auto fitting = [&](std::string_view side, int size) {
        return std::max(TiledInteger(image, side, 1, kLargestImage) - margin + spacing, 0) / (size + spacing);
    };
    int64_t columns = TiledInteger(tileset, "columns", 0, kLargestImage, 0);
    if (columns == 0) columns = fitting("width", width);
    int64_t count = TiledInteger(tileset, "tilecount", 0, INT32_MAX, 0);
    if (count == 0) count = columns * fitting("height", height);
    for (uint32_t i = 0; i < count && columns > 0 && numbers.first + i < numbers.end; i++) {
        TiledTile& tile = Slot(numbers.first + i, tileset.position) = common;
        const Vec2 place = WholePixels(static_cast<int>(i % columns), static_cast<int>(i / columns));
        const Vec2 corner = WholePixels(margin, margin) + place * WholePixels(width + spacing, height + spacing);
        tile.texture = texture;
        tile.source = {corner, corner + WholePixels(width, height)};
    }
}

void TilesetReader::ReadOwnImage(const XmlElement& element, const XmlElement& image, TiledTile& tile) {
    const auto side = [&](std::string_view name) {
        return TiledInteger(element.Attribute(name) != nullptr ? element : image, name, 1, kLargestImage);
    };
    const Vec2 corner =
        WholePixels(TiledInteger(element, "x", 0, kLargestImage, 0), TiledInteger(element, "y", 0, kLargestImage, 0));
    tile.texture = ReadImage(image);
    tile.source = {corner, corner + WholePixels(side("width"), side("height"))};
}

void TilesetReader::ReadDetails(const XmlElement& element, uint32_t first, TiledTile& tile) {
    tile.className = TiledClass(element);
    tile.properties = ReadTiledProperties(element);
    tile.surface = SurfaceOf(tile.properties, load_.diagnostics);
    for (const XmlElement& part : element.children) {
        for (const XmlElement& item : part.children) {
            if (part.Is("animation") && item.Is("frame")) {
                const uint32_t number = first + TileNumberAttribute(item, "tileid", 0);
                if (map_.TileOf(number) == nullptr) FailAt(item.position, "the tileset has no tile {}", number - first);
                const int64_t start = tile.frames.empty() ? 0 : tile.frames.back().end;
                tile.frames.push_back({number, start + TiledInteger(item, "duration", 0, INT32_MAX)});
            } else if (part.Is("objectgroup") && item.Is("object")) {
                const TiledObject object = ReadTiledShape(item);
                const TileSurface surface = SurfaceOf(object.properties, load_.diagnostics);
                ReadOrReport(load_.diagnostics, item.position, [&] { AddTileShapes(object, surface, tile); });
            }
        }
    }
}

} // namespace pinion
