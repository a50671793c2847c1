#include "content/tiled/tileset_reader.h"

#include "content/tiled/object_reader.h"
#include "content/tiled/terrain_reader.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "geometry/outline.h"
#include "geometry/slices.h"

namespace pinion {
namespace {

// Each hint for a missing file lists the whole project.
constexpr size_t kMostTileProblems = 20;

uint32_t TileNumberAttribute(const XmlElement& element, std::string_view name, int min) {
    return static_cast<uint32_t>(TiledInteger(element, name, min, kMaxTileNumber));
}

Vec2 WholePixels(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

Vec2 PixelsOf(const XmlElement& element, std::string_view x, std::string_view y) {
    return WholePixels(TiledInteger(element, x, 0, kLargestTiledImage, 0),
                       TiledInteger(element, y, 0, kLargestTiledImage, 0));
}

// By the edges that the author drew, since cutting an outline into pieces makes slanted ones of its own.
bool HasSlantedEdge(const TiledObject& object, std::span<const Vec2> outline) {
    if (object.form == TiledObject::Form::Ellipse || object.form == TiledObject::Form::Capsule) return false;
    const size_t edges = outline.size() - (object.form == TiledObject::Form::Polyline ? 1 : 0);
    for (size_t i = 0; i < edges; i++) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const Vec2 along = Normalized(edge);
        // A shorter one is a slip of the hand.
        if (Length(edge) >= 0.5F && std::abs(along.x * along.y) > 0.02F) return true;
    }
    return false;
}

void AddTileShapes(const TiledObject& object, const TileSurface& surface, TiledTile& tile) {
    std::vector<Vec2> outline = OutlineOf(object);
    if (outline.empty() || surface.solid == false) return;
    const Transform placed = Transform::From(object.position, Direction(object.rotation));
    for (Vec2& point : outline) point = placed.Point(point);
    const bool slope = HasSlantedEdge(object, outline);
    const size_t before = tile.shapes.size();
    const auto add = [&](std::vector<Vec2> corners) {
        if (tile.shapes.size() == kMaxTileShapes)
            Fail("this tile has more shapes than the limit of {}", kMaxTileShapes);
        const Vec2 size = tile.source.Size();
        for (Vec2& corner : corners) corner = {corner.x / size.x, corner.y / size.y};
        tile.shapes.push_back({std::move(corners), slope, surface});
    };
    if (object.form != TiledObject::Form::Polyline && IsSimpleOutline(outline)) {
        std::vector<uint16_t> pieces;
        SplitOutline(outline, "", pieces);
        for (size_t i = 0; i < pieces.size(); i += pieces[i] + 1U) {
            std::vector<Vec2> corners(pieces[i]);
            for (size_t j = 0; j < corners.size(); j++) corners[j] = outline[pieces[i + 1 + j]];
            add(std::move(corners));
        }
    } else if (object.form != TiledObject::Form::Polyline) {
        for (std::vector<Vec2>& slice : SliceOutline(outline, kThinnestSlice)) add(std::move(slice));
    }
    // A polygon with no area is a line too.
    if (tile.shapes.size() > before) return;
    for (size_t i = 1; i < outline.size(); i++) {
        if (outline[i - 1] != outline[i]) add({outline[i - 1], outline[i]});
    }
}

// On an isometric tileset, shapes are drawn on one cell, which lies at the bottom of the picture.
Transform SpaceOfShapes(const XmlElement& tileset, const TiledTile& tile) {
    const XmlElement* element = tileset.Child("grid");
    if (element == nullptr || element->Value("orientation") != "isometric") return {};
    MapGrid grid{PixelsOf(*element, "width", "height"), MapOrientation::Isometric};
    if (grid.cellSize.x < 1 || grid.cellSize.y < 1) grid.cellSize = tile.source.Size();
    grid.isometricLeft = std::floor(grid.cellSize.x / 2);
    return Transform{.origin = {0, tile.source.Size().y - grid.cellSize.y}} * grid.ObjectSpace();
}

} // namespace

void TilesetReader::ReadAll(const XmlElement& mapElement, const MapGrid& grid, bool share) {
    grid_ = grid;
    shares_ = share;
    uses_.clear();
    std::map<uint32_t, const XmlElement*> tilesets;
    for (const XmlElement& element : mapElement.children) {
        // An empty tileset has the same firstgid as the next.
        if (element.Is("tileset")) tilesets[TileNumberAttribute(element, "firstgid", 1)] = &element;
    }
    for (auto next = tilesets.begin(); next != tilesets.end();) {
        const auto [first, element] = *next++;
        const XmlAttribute* source = element->Attribute("source");
        if (source != nullptr && !load_.Exists(TiledPath(*source))) {
            uses_[first].absent = source;
            load_.diagnostics.Warning(source->position, fmt::format("there is no tileset '{}'", TiledPath(*source)));
        } else {
            uses_[first].numbers = share ? ReadShared(*element)
                                         : Read(*element, {first, next == tilesets.end() ? UINT32_MAX : next->first});
        }
    }
}

uint32_t TilesetReader::Translate(uint32_t gid) const {
    if (!shares_) return gid;
    const uint32_t number = gid & kTileNumberMask;
    auto use = uses_.upper_bound(number);
    if (use == uses_.begin()) return gid | kTileNumberMask;
    const Numbers numbers = (--use)->second.numbers;
    const uint32_t own = numbers.first + (number - use->first);
    return own < numbers.end ? (gid & ~kTileNumberMask) | own : gid | kTileNumberMask;
}

uint32_t TilesetReader::Renumber(uint32_t gid, const XmlElement& reference) {
    const XmlAttribute& source = RequireAttribute(reference, "source");
    const uint32_t index = (gid & kTileNumberMask) - TileNumberAttribute(reference, "firstgid", 1);
    const Numbers numbers = ReadShared(reference);
    if (index >= numbers.end - numbers.first) FailAt(reference.position, "'{}' has no such tile", TiledPath(source));
    return (gid & ~kTileNumberMask) | (numbers.first + index);
}

// A tile's size and alignment can follow the grid.
std::string TilesetReader::KeyOf(const XmlAttribute& source) const {
    return fmt::format("{} {} {} {}", grid_.cellSize.x, grid_.cellSize.y,
                       grid_.orientation == MapOrientation::Isometric, TiledPath(source));
}

TilesetReader::Numbers TilesetReader::ReadShared(const XmlElement& reference) {
    const XmlAttribute* source = reference.Attribute("source");
    const auto known = source != nullptr ? known_.find(KeyOf(*source)) : known_.end();
    if (known != known_.end()) return known->second;
    return Read(reference, {std::max<uint32_t>(static_cast<uint32_t>(map_.tiles.size()), 1), UINT32_MAX});
}

TilesetReader::Numbers TilesetReader::Read(const XmlElement& reference, Numbers numbers) {
    const XmlAttribute* source = reference.Attribute("source");
    if (source == nullptr) {
        ReadTiles(reference, numbers);
    } else {
        ReadTiles(ReadTiledFile(load_, TiledPath(*source), "tileset", source->position).Root(), numbers);
    }
    numbers.end = std::max(numbers.first, static_cast<uint32_t>(map_.tiles.size()));
    if (source != nullptr) known_[KeyOf(*source)] = numbers;
    return numbers;
}

TiledTile& TilesetReader::Slot(uint32_t number, SourcePosition position) {
    if (number > kMaxTileNumber) FailAt(position, "the map has more tiles than the limit of {}", kMaxTileNumber);
    if (number >= map_.tiles.size()) map_.tiles.resize(number + 1);
    return map_.tiles[number];
}

TiledTile TilesetReader::CommonToTiles(const XmlElement& tileset) {
    TiledTile tile;
    tile.exists = true;
    if (const XmlElement* offset = tileset.Child("tileoffset")) tile.offset = TiledPair(*offset, "x", "y");
    const auto alignment = static_cast<int>(TiledChoice(
        tileset, "objectalignment",
        {"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"},
        load_.diagnostics));
    if (grid_.orientation == MapOrientation::Isometric) tile.alignment.x = 0.5F;
    if (alignment > 0) tile.alignment = WholePixels((alignment - 1) % 3, (alignment - 1) / 3) / 2;
    tile.keepsAspect = TiledChoice(tileset, "fillmode", {"stretch", "preserve-aspect-fit"}, load_.diagnostics) == 1;
    return tile;
}

void TilesetReader::ReadTiles(const XmlElement& tileset, Numbers numbers) {
    const TiledTile common = CommonToTiles(tileset);
    const XmlElement* sheet = tileset.Child("image");
    if (sheet != nullptr && NamesPicture(*sheet)) CutSheet(tileset, *sheet, common, numbers);
    std::vector<std::pair<const XmlElement*, uint32_t>> described;
    for (const XmlElement& element : tileset.children) {
        if (!element.Is("tile")) continue;
        const uint32_t number = numbers.first + TileNumberAttribute(element, "id", 0);
        // A tileset that has grown since the map was saved must not take the numbers of the next.
        if (number >= numbers.end) continue;
        if (element.Child("image") != nullptr && NamesPicture(*element.Child("image"))) {
            Slot(number, element.position);
            Try(number, element.position, [&] { ReadOwnImage(tileset, element, common, number); });
        }
        if (map_.TileOf(number) != nullptr) described.emplace_back(&element, number);
    }
    for (const auto& [element, number] : described) ReadDetails(tileset, *element, numbers, number);
    ReadTerrains(tileset, numbers.first, numbers.end, map_, load_.diagnostics);
    const bool fillsCell = TiledChoice(tileset, "tilerendersize", {"tile", "grid"}, load_.diagnostics) == 1;
    for (size_t number = numbers.first; number < map_.tiles.size(); number++) {
        map_.tiles[number].size = fillsCell ? grid_.cellSize : map_.tiles[number].source.Size();
    }
}

// Gives the picture's own size, or zero.
Vec2 TilesetReader::ReadImage(const XmlElement& image, TiledTile& tile, Numbers numbers) {
    const std::string key =
        fmt::format("{}|{}|{}", image.position.file.View(), image.Value("trans"), image.Value("source"));
    if (image.Value("source").empty() || !images_.contains(key)) images_[key] = ReadTiledImage(load_, image);
    const TiledImage& found = images_[key];
    if (found.missing) faults_.push_back({numbers, image.Attribute("source")->position, {}, found.file});
    tile.texture = found.file;
    tile.derivedTexture = found.derived;
    return found.size;
}

// As Tiled does, it cuts the picture as that is now. What the tileset says counts only if that cannot be read.
void TilesetReader::CutSheet(const XmlElement& tileset, const XmlElement& image, TiledTile common, Numbers numbers) {
    const size_t faults = faults_.size();
    const Vec2 actual = ReadImage(image, common, numbers);
    const int width = TiledInteger(tileset, "tilewidth", 1, kLargestTiledImage);
    const int height = TiledInteger(tileset, "tileheight", 1, kLargestTiledImage);
    const int margin = TiledInteger(tileset, "margin", 0, kLargestTiledImage, 0);
    const int spacing = TiledInteger(tileset, "spacing", 0, kLargestTiledImage, 0);
    const auto fitting = [&](float side, int size) {
        return int64_t{std::max(static_cast<int>(side) - margin + spacing, 0) / (size + spacing)};
    };
    const Vec2 stated = PixelsOf(image, "width", "height");
    int64_t columns = TiledInteger(tileset, "columns", 0, kLargestTiledImage, 0);
    if (columns == 0) columns = fitting(stated.x, width);
    int64_t count = TiledInteger(tileset, "tilecount", 0, INT32_MAX, 0);
    if (count == 0) count = columns * fitting(stated.y, height);
    if (const int64_t across = fitting(actual.x, width); across * fitting(actual.y, height) > 0) {
        if (across != columns && count > columns) {
            load_.diagnostics.Warning(
                image.position, fmt::format("the picture now has {} columns, not {}, which renumbers its tiles; open "
                                            "the maps in Tiled, which offers to adjust them",
                                            across, columns));
        }
        columns = across;
        count = across * fitting(actual.y, height);
    }
    uint32_t i = 0;
    for (; i < count && columns > 0 && numbers.first + i < numbers.end; i++) {
        TiledTile& tile = Slot(numbers.first + i, tileset.position) = common;
        const Vec2 place = WholePixels(static_cast<int>(i % columns), static_cast<int>(i / columns));
        const Vec2 corner = WholePixels(margin, margin) + place * WholePixels(width + spacing, height + spacing);
        tile.source = {corner, corner + WholePixels(width, height)};
    }
    if (faults_.size() > faults && i > 0) faults_.back().numbers.end = numbers.first + i;
}

void TilesetReader::ReadOwnImage(const XmlElement& tileset, const XmlElement& element, TiledTile tile,
                                 uint32_t number) {
    const XmlElement& image = *element.Child("image");
    const Vec2 actual = ReadImage(image, tile, {number, number + 1});
    Vec2 size = PixelsOf(element, "width", "height");
    for (const Vec2 other :
         {actual, PixelsOf(image, "width", "height"), PixelsOf(tileset, "tilewidth", "tileheight"), grid_.cellSize})
        size = {size.x > 0 ? size.x : other.x, size.y > 0 ? size.y : other.y};
    tile.source = Bounds{{}, Max(size, {1, 1})}.Shifted(PixelsOf(element, "x", "y"));
    map_.tiles[number] = std::move(tile);
}

void TilesetReader::ReadDetails(const XmlElement& tileset, const XmlElement& element, Numbers numbers,
                                uint32_t number) {
    TiledTile& tile = map_.tiles[number];
    tile.className = TiledClass(element);
    Try(number, element.position, [&] { tile.properties = properties.Read(element); });
    properties.AddDefaults(tile.properties, tile.className, "tile", element.position);
    tile.surface = SurfaceOf(tile.properties, load_.diagnostics);
    const auto readFrame = [&](const XmlElement& frame) {
        const uint32_t id = TileNumberAttribute(frame, "tileid", 0);
        if (map_.TileOf(numbers.first + id) == nullptr) Fail("the tileset has no tile {}", id);
        const int64_t start = tile.frames.empty() ? 0 : tile.frames.back().end;
        tile.frames.push_back({numbers.first + id, start + TiledInteger(frame, "duration", 0, INT32_MAX, 0)});
    };
    const auto readShape = [&](const XmlElement& shape) {
        const TiledObject object = ReadTiledShape(load_, properties, shape, SpaceOfShapes(tileset, tile));
        AddTileShapes(object, SurfaceOf(object.properties, load_.diagnostics), tile);
    };
    for (const XmlElement& part : element.children) {
        for (const XmlElement& item : part.children) {
            if (part.Is("animation") && item.Is("frame")) Try(number, item.position, [&] { readFrame(item); });
            if (part.Is("objectgroup") && item.Is("object")) Try(number, item.position, [&] { readShape(item); });
        }
    }
}

void TilesetReader::Try(uint32_t number, SourcePosition position, FunctionRef<void()> read) {
    try {
        read();
    } catch (const Error& error) {
        faults_.push_back({{number, number + 1}, error.PositionOr(position), error.what()});
    }
}

const TiledTile* TilesetReader::Place(uint32_t gid) {
    const uint32_t number = gid & kTileNumberMask;
    if (number >= map_.tiles.size()) return nullptr;
    if (number >= placed_.size()) placed_.resize(map_.tiles.size());
    if (!placed_[number]) {
        placed_[number] = true;
        for (const TileFrame& frame : map_.tiles[number].frames) {
            if (frame.number >= placed_.size()) placed_.resize(map_.tiles.size());
            placed_[frame.number] = true;
        }
    }
    return map_.TileOf(gid);
}

void TilesetReader::ReportMissing(uint32_t gid, SourcePosition position, std::string_view where) {
    const uint32_t number = gid & kTileNumberMask;
    auto use = uses_.upper_bound(number);
    if (const XmlAttribute* absent = use == uses_.begin() ? nullptr : (--use)->second.absent)
        throw Error(MissingFileMessage(load_.library.Files(), TiledPath(*absent)), absent->position);
    if (missing_.size() < kMostTileProblems && missing_.insert(number).second)
        load_.ReportHarmless(position, fmt::format("no tileset has the tile {}{}", number, where));
}

void TilesetReader::ReportFaults() {
    std::array<size_t, 3> counts{};
    for (const Fault& fault : faults_) {
        bool placed = false;
        for (size_t i = fault.numbers.first; i < std::min<size_t>(fault.numbers.end, placed_.size()); i++)
            placed = placed || placed_[i];
        // With no tiles, a sheet is placed only as missing ones.
        placed = placed || (!missing_.empty() && map_.TileOf(fault.numbers.first) == nullptr);
        const size_t kind = !placed ? 0 : fault.message.empty() ? 1 : 2;
        if (++counts[kind] > kMostTileProblems) continue;
        const std::string message = fault.message.empty()
                                        ? "image: " + MissingFileMessage(load_.library.Files(), fault.picture.View())
                                        : fault.message;
        if (kind == 0) load_.diagnostics.Warning(fault.position, "in a tile that is never placed, " + message);
        if (kind == 1) load_.ReportHarmless(fault.position, message);
        if (kind == 2) load_.diagnostics.Error(fault.position, message);
    }
    faults_.clear();
}

} // namespace pinion
