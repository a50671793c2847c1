#include "content/tiled/object_reader.h"

#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

using ObjectForm = TiledObject::Form;

// Tiled writes `x,y x,y`.
std::vector<Vec2> ParseTiledPoints(std::string_view text) {
    std::vector<Vec2> points;
    for (text = Trim(text); !text.empty();) {
        const std::string_view pair = text.substr(0, text.find_first_of(" \t\n"));
        text = Trim(text.substr(pair.size()));
        points.push_back(ParseVec2(pair));
        if (!(Length(points.back()) <= kMaxMapPixels)) Fail("'{}' is past the limit of {}", pair, kMaxMapPixels);
    }
    return points;
}

TiledText ReadTiledText(const XmlElement& element) {
    const auto across = static_cast<float>(TiledChoice(element, "halign", {"left", "center", "right", "justify"}) % 3);
    const auto down = static_cast<float>(TiledChoice(element, "valign", {"top", "center", "bottom"}));
    return {element.text, static_cast<float>(TiledInteger(element, "pixelsize", 1, 1000, 16)),
            TiledColor(element, "color", {0, 0, 0, 1}), Vec2{across, down} / 2, TiledFlag(element, "wrap")};
}

void ReadObjectForm(const XmlElement& element, TiledObject& object) {
    for (const XmlElement& child : element.children) {
        if (child.Is("point")) object.form = ObjectForm::Point;
        if (child.Is("ellipse")) object.form = ObjectForm::Ellipse;
        if (child.Is("polygon") || child.Is("polyline")) {
            object.form = child.Is("polygon") ? ObjectForm::Polygon : ObjectForm::Polyline;
            object.points = ParseAttribute(RequireAttribute(child, "points"), ParseTiledPoints);
        }
        if (child.Is("text")) {
            object.form = ObjectForm::Text;
            object.text = ReadTiledText(child);
        }
    }
    if (const XmlAttribute* gid = element.Attribute("gid")) {
        object.gid = static_cast<uint32_t>(
            ParseAttribute(*gid, [](std::string_view text) { return ParseInteger(text, 0, UINT32_MAX); }));
    }
    if (object.gid != 0) object.form = ObjectForm::Tile;
}

// What the element says, over what its template does. The position is still Tiled's own.
TiledObject ReadObjectOver(const XmlElement& element, TiledObject object) {
    object.id = static_cast<uint64_t>(TiledInteger(element, "id", 0, INT32_MAX, 0));
    object.source = element.position;
    object.name = Name(Trim(element.Value("name", object.name.View())));
    object.className = TiledClass(element, object.className);
    object.position = TiledPair(element, "x", "y");
    object.depth = object.position.y;
    object.size = TiledPair(element, "width", "height", object.size);
    if (object.size.x < 0 || object.size.y < 0) FailAt(element.position, "an object's size cannot be negative");
    object.rotation = TiledNumber(element, "rotation", object.rotation);
    object.visible = TiledFlag(element, "visible", object.visible);
    ReadObjectForm(element, object);
    TiledProperties properties = ReadTiledProperties(element);
    properties.Inherit(object.properties);
    object.properties = std::move(properties);
    return object;
}

// Tiled turns an object about its own position, which for most is a corner.
void MoveToMiddle(TiledObject& object, Vec2 alignment, Vec2 offset) {
    if (object.form == ObjectForm::Point || !object.points.empty()) object.size = {};
    if (object.form == ObjectForm::Rectangle && object.size == Vec2{}) object.form = ObjectForm::Point;
    object.position += Rotated((Vec2{0.5F, 0.5F} - alignment) * object.size + offset, Direction(object.rotation));
}

} // namespace

const TiledObject& ObjectReader::Template(const XmlAttribute& attribute) {
    const std::string path = TiledPath(attribute);
    if (const auto found = templates_.find(path); found != templates_.end()) return found->second;
    const XmlDocument document = ReadTiledFile(load_, path, "template", attribute.position);
    const XmlElement* element = document.Root().Child("object");
    if (element == nullptr) FailAt(document.Root().position, "this template has no <object>");
    TiledObject object = ReadObjectOver(*element, {.form = ObjectForm::Rectangle});
    if (object.gid != 0) {
        const XmlElement* tileset = document.Root().Child("tileset");
        if (tileset == nullptr) FailAt(element->position, "this template has a tile but no <tileset>");
        object.gid = tilesets_.Renumber(object.gid, *tileset);
    }
    return templates_[path] = std::move(object);
}

TiledObject ObjectReader::Read(const XmlElement& element) {
    const XmlAttribute* base = element.Attribute("template");
    TiledObject object =
        ReadObjectOver(element, base != nullptr ? Template(*base) : TiledObject{.form = ObjectForm::Rectangle});
    if (object.gid == 0) {
        MoveToMiddle(object, {}, {});
        return object;
    }
    const TiledTile* tile = map_.TileOf(object.gid);
    if (tile == nullptr) FailAt(element.position, "no tileset has the tile {}", object.gid & kTileNumberMask);
    const Vec2 pixels = tile->source.Size();
    if (object.size.x == 0) object.size.x = pixels.x;
    if (object.size.y == 0) object.size.y = pixels.y;
    if (object.className.Empty()) object.className = tile->className;
    object.properties.Inherit(tile->properties);
    MoveToMiddle(object, tile->alignment, tile->offset * Vec2{object.size.x / pixels.x, object.size.y / pixels.y});
    return object;
}

TiledObject ReadTiledShape(const XmlElement& element) {
    if (element.Attribute("template") != nullptr) {
        FailAt(element.position, "a tile's collision shape cannot be a template; detach it in Tiled");
    }
    TiledObject object = ReadObjectOver(element, {.form = ObjectForm::Rectangle});
    MoveToMiddle(object, {}, {});
    return object;
}

std::vector<Vec2> OutlineOf(const TiledObject& object) {
    const Vec2 half = object.size / 2;
    if (half.x <= 0 || half.y <= 0) return object.points;
    if (object.form != ObjectForm::Ellipse) return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    constexpr int kCorners = 16;
    std::vector<Vec2> outline;
    outline.reserve(kCorners);
    for (int i = 0; i < kCorners; i++) outline.push_back(Direction(360.F * static_cast<float>(i) / kCorners) * half);
    return outline;
}

} // namespace pinion
