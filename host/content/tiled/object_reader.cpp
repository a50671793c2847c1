#include "content/tiled/object_reader.h"

#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

#include <utility>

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

TiledText ReadTiledText(const XmlElement& element, Diagnostics& diagnostics) {
    const auto across =
        static_cast<float>(TiledChoice(element, "halign", {"left", "center", "right", "justify"}, diagnostics) % 3);
    const auto down = static_cast<float>(TiledChoice(element, "valign", {"top", "center", "bottom"}, diagnostics));
    return {element.text, static_cast<float>(TiledInteger(element, "pixelsize", 1, 1000, 16)),
            TiledColor(element, "color", {0, 0, 0, 1}), Vec2{across, down} / 2, TiledFlag(element, "wrap")};
}

void ReadObjectForm(const XmlElement& element, TiledObject& object, Diagnostics& diagnostics) {
    for (const XmlElement& child : element.children) {
        if (child.Is("point")) object.form = ObjectForm::Point;
        if (child.Is("ellipse")) object.form = ObjectForm::Ellipse;
        if (child.Is("capsule")) object.form = ObjectForm::Capsule;
        if (child.Is("polygon") || child.Is("polyline")) {
            object.form = child.Is("polygon") ? ObjectForm::Polygon : ObjectForm::Polyline;
            const XmlAttribute* points = child.Attribute("points");
            object.points = points != nullptr ? ParseAttribute(*points, ParseTiledPoints) : std::vector<Vec2>();
        }
        if (child.Is("text")) {
            object.form = ObjectForm::Text;
            object.text = ReadTiledText(child, diagnostics);
        }
    }
    if (const XmlAttribute* gid = element.Attribute("gid")) {
        object.gid = static_cast<uint32_t>(
            ParseAttribute(*gid, [](std::string_view text) { return ParseInteger(text, 0, UINT32_MAX); }));
    }
    if (object.gid != 0) object.form = ObjectForm::Tile;
}

// What the element says, over what its template does. The position is still Tiled's own.
TiledObject ReadObjectOver(const XmlElement& element, TiledObject object, PropertyReader& reader,
                           Diagnostics& diagnostics) {
    object.id = static_cast<uint64_t>(TiledInteger(element, "id", 0, INT32_MAX, 0));
    object.source = element.position;
    object.name = Name(Trim(element.Value("name", object.name.View())));
    object.className = TiledClass(element, object.className);
    object.position = TiledPair(element, "x", "y");
    object.size = TiledPair(element, "width", "height", object.size);
    object.opacity = std::clamp(TiledNumber(element, "opacity", object.opacity), 0.F, 1.F);
    object.rotation = TiledNumber(element, "rotation", object.rotation);
    object.visible = TiledFlag(element, "visible", object.visible);
    ReadObjectForm(element, object, diagnostics);
    TiledProperties properties = reader.Read(element);
    properties.Inherit(object.properties);
    object.properties = std::move(properties);
    return object;
}

// Tiled turns an object about its own position, which for most is a corner. A grid slants shapes, but no picture or
// text.
void MoveToMiddle(TiledObject& object, const Transform& space, Vec2 alignment = {}, Vec2 offset = {}) {
    if (object.form == ObjectForm::Point || !object.points.empty()) object.size = {};
    if (object.form == ObjectForm::Rectangle && object.size == Vec2{}) object.form = ObjectForm::Point;
    Vec2 toMiddle = (Vec2{0.5F, 0.5F} - alignment) * object.size + offset;
    if (object.gid != 0) object.gid ^= (object.size.x < 0 ? kFlipX : 0) | (object.size.y < 0 ? kFlipY : 0);
    object.size = Max(object.size, -object.size);
    if (space != Transform{} && object.form != ObjectForm::Tile && object.form != ObjectForm::Text) {
        toMiddle = space.Vector(toMiddle);
        object.sides = {space.axisX * object.size.x, space.axisY * object.size.y};
        if (object.points.empty()) object.outline = OutlineOf(object);
        for (Vec2& point : object.points.empty() ? object.outline : object.points) point = space.Vector(point);
        if (!object.outline.empty()) object.size = BoundsOfPoints(object.outline).Size();
    }
    object.position = space.Point(object.position);
    object.depth = object.position.y;
    object.position += Rotated(toMiddle, Direction(object.rotation));
}

const XmlElement& ObjectOfTemplate(const XmlDocument& document) {
    const XmlElement* element = document.Root().Child("object");
    if (element == nullptr) FailAt(document.Root().position, "this template has no <object>");
    return *element;
}

} // namespace

const TiledObject& ObjectReader::Template(const XmlAttribute& attribute, const MapGrid& grid) {
    if (std::exchange(gridOfTemplates_, grid) != grid) templates_.clear();
    const std::string path = TiledPath(attribute);
    if (const auto found = templates_.find(path); found != templates_.end()) return found->second;
    const XmlDocument document = ReadTiledFile(load_, path, "template", attribute.position);
    const XmlElement& element = ObjectOfTemplate(document);
    TiledObject object =
        ReadObjectOver(element, {.form = ObjectForm::Rectangle}, tilesets_.properties, load_.diagnostics);
    if (object.gid != 0) {
        const XmlElement* tileset = document.Root().Child("tileset");
        if (tileset == nullptr) FailAt(element.position, "this template has a tile but no <tileset>");
        object.gid = tilesets_.Renumber(object.gid, *tileset);
    }
    return templates_[path] = std::move(object);
}

TiledObject ObjectReader::Read(const XmlElement& element, const MapGrid& grid) {
    const XmlAttribute* base = element.Attribute("template");
    TiledObject object =
        ReadObjectOver(element, base != nullptr ? Template(*base, grid) : TiledObject{.form = ObjectForm::Rectangle},
                       tilesets_.properties, load_.diagnostics);
    const uint32_t written = object.gid;
    if (written != 0 && element.Attribute("gid") != nullptr) object.gid = tilesets_.Translate(written);
    const TiledTile* tile = written != 0 ? tilesets_.Place(object.gid) : nullptr;
    if (tile == nullptr) {
        if (written != 0) tilesets_.ReportMissing(written, element.position);
        object.gid = 0;
        MoveToMiddle(object, grid.ObjectSpace(), {0, written != 0 ? 1.F : 0.F});
    } else {
        if (object.size.x == 0) object.size.x = tile->source.Size().x;
        if (object.size.y == 0) object.size.y = tile->source.Size().y;
        if (object.className.Empty()) object.className = tile->className;
        TiledProperties inherited = tile->properties;
        if (object.className != tile->className)
            std::erase_if(inherited.all, [](const TiledProperty& property) { return property.isDefault; });
        object.properties.Inherit(inherited);
        MoveToMiddle(object, grid.ObjectSpace(), tile->alignment, tile->offset * tile->ScaleIn(object.size));
        TurnHexagonal(object, grid);
    }
    tilesets_.properties.AddDefaults(object.properties, object.className, "object", element.position);
    return object;
}

TiledObject ReadTiledShape(AssetLoad& load, PropertyReader& properties, const XmlElement& element,
                           const Transform& space) {
    TiledObject object{.form = ObjectForm::Rectangle};
    if (const XmlAttribute* base = element.Attribute("template")) {
        const XmlDocument document = ReadTiledFile(load, TiledPath(*base), "template", base->position);
        object = ReadObjectOver(ObjectOfTemplate(document), std::move(object), properties, load.diagnostics);
    }
    object = ReadObjectOver(element, std::move(object), properties, load.diagnostics);
    properties.AddDefaults(object.properties, object.className, "object", element.position);
    MoveToMiddle(object, space);
    return object;
}

void TurnHexagonal(TiledObject& object, const MapGrid& grid) {
    if (grid.orientation != MapOrientation::Hexagonal) return;
    object.rotation += HexagonalTurnOf(object.gid);
    object.gid &= ~(kFlipDiagonal | kTurn120);
}

std::vector<Vec2> OutlineOf(const TiledObject& object) {
    if (!object.outline.empty()) return object.outline;
    const Vec2 half = object.size / 2;
    if (half.x <= 0 || half.y <= 0) return object.points;
    const bool isCapsule = object.form == ObjectForm::Capsule;
    if (object.form != ObjectForm::Ellipse && !isCapsule) return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    // Four quarters of an ellipse, which a capsule holds apart.
    const float least = std::min(half.x, half.y);
    const Vec2 radii = isCapsule ? Vec2{least, least} : half;
    constexpr int kCorners = 16;
    std::vector<Vec2> outline;
    for (int quarter = 0; quarter < 4; quarter++) {
        const Vec2 center = (half - radii) * Vec2{quarter % 3 == 0 ? 1.F : -1.F, quarter < 2 ? 1.F : -1.F};
        for (int i = quarter * kCorners / 4; i <= (quarter + 1) * kCorners / 4; i++) {
            const Vec2 point = center + Direction(360.F * static_cast<float>(i) / kCorners) * radii;
            if (outline.empty() || (point != outline.back() && point != outline.front())) outline.push_back(point);
        }
    }
    return outline;
}

} // namespace pinion
