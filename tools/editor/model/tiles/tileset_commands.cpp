#include "editor/model/tiles/tileset_commands.h"

#include "content/tiled/tiled_values.h"
#include "content/xml_writer.h"
#include "core/parse.h"
#include "core/text.h"
#include "editor/model/files/asset_types.h"
#include "editor/model/scene/scene_edit.h"

namespace pinion::editor {
namespace {

// By TerrainKind.
constexpr std::array<std::pair<const char*, const char*>, 3> kTerrainKindNames = {
    {{"corner", "Corners"}, {"edge", "Sides"}, {"mixed", "Corners and sides"}}};

uint32_t TileIdIn(const XmlElement& element, std::string_view name) {
    return static_cast<uint32_t>(TiledInteger(element, name, -1, INT32_MAX, -1));
}

// Where a child for this tile goes, to keep such children in order and before any of the name `last`.
size_t PlaceForTile(const XmlElement& parent, std::string_view tag, std::string_view idName, uint32_t id,
                    std::string_view last) {
    const auto next = std::ranges::find_if(parent.children, [&](const XmlElement& child) {
        return child.Is(last) || (child.Is(tag) && TileIdIn(child, idName) > id);
    });
    return static_cast<size_t>(next - parent.children.begin());
}

std::map<uint32_t, const XmlElement*> ChildrenByTile(const XmlElement& parent, std::string_view tag,
                                                     std::string_view idName) {
    std::map<uint32_t, const XmlElement*> children;
    for (const XmlElement& child : parent.children) {
        if (child.Is(tag)) children[TileIdIn(child, idName)] = &child;
    }
    return children;
}

const TiledTile& RequireTile(const TilesetRef& tileset, const MapTileset& found, uint32_t id) {
    const TiledTile* tile = found.first + id < found.end ? tileset.file.Read()->TileOf(found.first + id) : nullptr;
    if (tile == nullptr) Fail("the tileset has no tile {}", id);
    return *tile;
}

std::string Nested(std::string_view start, std::string_view inner, std::string_view end) {
    std::string text(start);
    text += "\n ";
    for (const char c : inner) text.append(1, c).append(c == '\n' ? " " : "");
    return text.append("\n").append(end);
}

std::string NewTerrainXml(const std::vector<WrittenTerrainSet>& sets) {
    constexpr std::array<const char*, 6> kColors = {"#5b9df0", "#f0a35e", "#74cf8b", "#d983e8", "#e9d85c", "#f0756e"};
    std::set<std::string_view> names;
    for (const WrittenTerrainSet& set : sets) {
        for (const XmlElement* terrain : set.terrains) names.insert(terrain->Value("name"));
    }
    size_t number = 1;
    while (names.contains(fmt::format("Terrain {}", number))) number++;
    return fmt::format(R"(<wangcolor name="Terrain {}" color="{}" tile="-1" probability="1"/>)", number,
                       kColors[names.size() % kColors.size()]);
}

WrittenTerrainSet TerrainSetAt(const TilesetRef& tileset, size_t set, std::optional<int> terrain = {}) {
    const std::vector<WrittenTerrainSet> sets = ListTerrainSets(tileset);
    if (set >= sets.size() || (terrain && (*terrain < 1 || *terrain > std::ssize(sets[set].terrains))))
        Fail("that terrain is no longer in the tileset");
    return sets[set];
}

void WriteTerrainMarks(XmlEditor& editor, const WrittenTerrainSet& set, const std::map<uint32_t, TerrainMarks>& marks) {
    const auto written = ChildrenByTile(*set.element, "wangtile", "tileid");
    for (const auto& [id, own] : marks) {
        std::string text;
        for (const uint8_t mark : own) text.append(text.empty() ? "" : ",").append(std::to_string(mark));
        const auto known = written.find(id);
        if (own == TerrainMarks{}) {
            if (known != written.end()) editor.Remove(*known->second);
        } else if (known != written.end()) {
            editor.SetAttribute(*known->second, "wangid", text);
        } else {
            editor.Insert(*set.element, PlaceForTile(*set.element, "wangtile", "tileid", id, ""),
                          EmptyElement("wangtile", {{"tileid", std::to_string(id)}, {"wangid", text}}));
        }
    }
}

} // namespace

Cell TileSheet::Count() const {
    const auto fitting = [this](int whole, int part) {
        return std::max(whole - margin + spacing, 0) / std::max(part + spacing, 1);
    };
    return {fitting(pictureSize.x, tileSize.x), fitting(pictureSize.y, tileSize.y)};
}

void CreateTileset(EditedProject& project, std::string_view path, const TileSheet& sheet) {
    const int64_t count = CountCells({{1, 1}, sheet.Count()});
    if (count == 0 || sheet.tileSize.x < 1 || sheet.tileSize.y < 1) Fail("no tile of that size fits in the picture");
    if (count > kMaxTileNumber) Fail("that would be more tiles than the limit of {}", kMaxTileNumber);
    CreateTiledFile(
        project, path,
        fmt::format("<tileset version=\"1.8\" name=\"{}\" tilewidth=\"{}\" tileheight=\"{}\" spacing=\"{}\" "
                    "margin=\"{}\" tilecount=\"{}\" columns=\"{}\">\n"
                    " <image source=\"{}\" width=\"{}\" height=\"{}\"/>\n</tileset>\n",
                    EscapeXml(NameForAsset(path)), sheet.tileSize.x, sheet.tileSize.y, sheet.spacing, sheet.margin,
                    count, sheet.Count().x, EscapeXml(PathFromFile(path, sheet.picture)), sheet.pictureSize.x,
                    sheet.pictureSize.y));
}

MapTileset TilesetRef::Find() const {
    const std::vector<MapTileset> tilesets = file.Tilesets();
    if (index >= tilesets.size() || !tilesets[index].path.empty())
        Fail("'{}' has errors, or no longer holds that tileset", file.Path());
    return tilesets[index];
}

TileCollision CollisionOf(const TiledTile& tile) {
    if (!tile.Collides({})) return TileCollision::None;
    return tile.surface.oneWay == true ? TileCollision::OneWay : TileCollision::Solid;
}

void MarkCollision(const TilesetRef& tileset, const std::set<uint32_t>& tiles, TileCollision collision) {
    const MapTileset found = tileset.Find();
    const auto written = ChildrenByTile(*found.element, "tile", "id");
    XmlEditor editor(tileset.file.Xml());
    for (const uint32_t id : tiles) {
        const TiledTile& tile = RequireTile(tileset, found, id);
        if (CollisionOf(tile) == collision) continue;
        const bool switchesOff = collision == TileCollision::None && !tile.shapes.empty();
        const std::vector<PropertyChange> changes = {
            {"Solid", "bool",
             collision == TileCollision::Solid ? "true"
             : switchesOff                     ? "false"
                                               : ""},
            {"OneWay", "bool", collision == TileCollision::OneWay ? "true" : ""}};
        const auto known = written.find(id);
        if (known == written.end()) {
            editor.Insert(*found.element, PlaceForTile(*found.element, "tile", "id", id, "wangsets"),
                          Nested(fmt::format("<tile id=\"{}\">", id), TiledPropertiesXml(changes), "</tile>"));
            continue;
        }
        const XmlElement& element = *known->second;
        XmlEditor trial(tileset.file.Xml());
        if (element.attributes.size() == 1 && element.children.size() == 1 && element.children[0].Is("properties") &&
            !WriteTiledProperties(trial, element, changes)) {
            editor.Remove(element);
        } else {
            WriteTiledProperties(editor, element, changes);
        }
    }
    tileset.file.Change("Mark Collision", editor.Apply());
}

std::vector<WrittenTerrainSet> ListTerrainSets(const TilesetRef& tileset) {
    std::vector<WrittenTerrainSet> sets;
    const XmlElement* holder = tileset.Find().element->Child("wangsets");
    if (holder == nullptr) return sets;
    for (const XmlElement& element : holder->children) {
        if (!element.Is("wangset") || element.Attribute("type") == nullptr) continue;
        WrittenTerrainSet& set = sets.emplace_back(WrittenTerrainSet{
            &element, static_cast<TerrainKind>(TiledChoice(element, "type", {"corner", "edge", "mixed"}))});
        for (const XmlElement& child : element.children) {
            if (child.Is("wangcolor")) set.terrains.push_back(&child);
            std::string_view list = child.Value("wangid");
            if (!child.Is("wangtile") || list.starts_with("0x")) continue;
            for (uint8_t& mark : set.marks[TileIdIn(child, "tileid")])
                mark = static_cast<uint8_t>(ParseInteger(TakeWord(list), 0, kMaxTerrains));
        }
    }
    return sets;
}

size_t AddTerrainSet(const TilesetRef& tileset, TerrainKind kind) {
    const std::vector<WrittenTerrainSet> sets = ListTerrainSets(tileset);
    if (tileset.file.Read()->terrains.size() >= kMaxTerrainSets)
        Fail("there cannot be more than {} terrain sets", kMaxTerrainSets);
    const auto [type, name] = kTerrainKindNames[static_cast<size_t>(kind)];
    const auto alike = std::ranges::count(sets, kind, &WrittenTerrainSet::kind);
    const std::string set = Nested(fmt::format(R"(<wangset name="{}{}" type="{}" tile="-1">)", name,
                                               alike > 0 ? fmt::format(" {}", alike + 1) : "", type),
                                   NewTerrainXml(sets), "</wangset>");
    const XmlElement& root = *tileset.Find().element;
    XmlEditor editor(tileset.file.Xml());
    if (const XmlElement* holder = root.Child("wangsets")) {
        editor.Insert(*holder, SIZE_MAX, set);
    } else {
        editor.Insert(root, SIZE_MAX, Nested("<wangsets>", set, "</wangsets>"));
    }
    tileset.file.Change("Add Terrain", editor.Apply());
    return sets.size();
}

int AddTerrain(const TilesetRef& tileset, size_t set) {
    const WrittenTerrainSet found = TerrainSetAt(tileset, set);
    if (found.terrains.size() >= kMaxTerrains) Fail("a set cannot have more than {} terrains", kMaxTerrains);
    XmlEditor editor(tileset.file.Xml());
    const ptrdiff_t place = found.terrains.empty() ? 0 : found.terrains.back() - found.element->children.data() + 1;
    editor.Insert(*found.element, static_cast<size_t>(place), NewTerrainXml(ListTerrainSets(tileset)));
    tileset.file.Change("Add Terrain", editor.Apply());
    return static_cast<int>(found.terrains.size()) + 1;
}

void RemoveTerrain(const TilesetRef& tileset, size_t set, int terrain) {
    WrittenTerrainSet found = TerrainSetAt(tileset, set, terrain);
    XmlEditor editor(tileset.file.Xml());
    if (found.terrains.size() == 1) {
        const XmlElement& holder = *tileset.Find().element->Child("wangsets");
        editor.Remove(holder.children.size() == 1 ? holder : *found.element);
    } else {
        editor.Remove(*found.terrains[static_cast<size_t>(terrain) - 1]);
        for (auto& [id, marks] : found.marks) {
            for (uint8_t& mark : marks)
                mark = static_cast<uint8_t>(mark == terrain ? 0 : mark - (mark > terrain ? 1 : 0));
        }
        WriteTerrainMarks(editor, found, found.marks);
    }
    tileset.file.Change("Remove Terrain", editor.Apply());
}

void RenameTerrain(const TilesetRef& tileset, size_t set, int terrain, std::string_view name) {
    if (Trim(name).empty()) Fail("give the terrain a name");
    XmlEditor editor(tileset.file.Xml());
    editor.SetAttribute(*TerrainSetAt(tileset, set, terrain).terrains[static_cast<size_t>(terrain) - 1], "name",
                        Trim(name));
    tileset.file.Change("Rename Terrain", editor.Apply());
}

void ToggleLoneTile(const TilesetRef& tileset, size_t set, int terrain, uint32_t tile) {
    RequireTile(tileset, tileset.Find(), tile);
    const XmlElement& element = *TerrainSetAt(tileset, set, terrain).terrains[static_cast<size_t>(terrain) - 1];
    XmlEditor editor(tileset.file.Xml());
    editor.SetAttribute(element, "tile", TileIdIn(element, "tile") == tile ? "-1" : std::to_string(tile));
    tileset.file.Change("Mark Terrain", editor.Apply());
}

void MarkTerrain(const TilesetRef& tileset, size_t set, const std::map<uint32_t, TerrainMarks>& marks) {
    const WrittenTerrainSet found = TerrainSetAt(tileset, set);
    const MapTileset numbers = tileset.Find();
    for (const auto& [id, own] : marks) {
        RequireTile(tileset, numbers, id);
        if (std::ranges::max(own) > found.terrains.size()) Fail("that terrain is no longer in the tileset");
    }
    XmlEditor editor(tileset.file.Xml());
    WriteTerrainMarks(editor, found, marks);
    tileset.file.Change("Mark Terrain", editor.Apply());
}

} // namespace pinion::editor
