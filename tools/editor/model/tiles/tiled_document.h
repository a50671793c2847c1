#pragma once

#include "content/tiled/tiled_map.h"
#include "content/xml_editor.h"
#include "editor/model/files/edited_file.h"
#include "editor/model/tiles/layer_cells.h"

namespace pinion::editor {

/// A tile, object or image layer of a map, or a group of them.
struct MapLayer {
    const XmlElement* element = nullptr;
    const XmlElement* parent = nullptr;
    int depth = 0;
    /// Its index in TiledMap::layers, which has no groups.
    size_t read = 0;

    bool HoldsTiles() const { return element->Is("layer"); }
};

struct MapTileset {
    std::string name;
    /// Its own file, from the project's root. Empty when `element` is the tileset itself.
    std::string path;
    const XmlElement* element = nullptr;
    /// Its tiles' numbers in the map are from `first`, and below `end`.
    uint32_t first = 1;
    uint32_t end = 1;
};

/// A `.tmx` map or a `.tsx` tileset that is open for editing. The commands are in map_commands.h and
/// tileset_commands.h. What it gives is good until Revision() changes.
class TiledDocument : public EditedFile {
public:
    /// Throws an Error if the file is missing, is not well-formed XML, or is neither.
    TiledDocument(EditedProject& project, std::string_view path);

    bool IsMap() const { return Xml().Root().Is("map"); }
    /// As the game reads it; a tileset is a map with no layers. Null while it has errors.
    std::shared_ptr<const TiledMap> Read() const;
    /// From the back to the front, each group after what is in it.
    std::vector<MapLayer> Layers() const;
    MapLayer LayerAt(size_t layer) const;
    /// Throws an Error unless it is a tile layer that can be read.
    std::shared_ptr<const LayerCells> CellsOf(size_t layer) const;
    /// None while it has errors.
    std::vector<MapTileset> Tilesets() const;

    /// One undo step.
    void Change(std::string_view label, const XmlDocument& next);

private:
    State Adopt(XmlDocument xml) override;

    mutable std::shared_ptr<const TiledMap> read_;
    mutable uint64_t readRevision_ = 0;
    mutable std::shared_ptr<const LayerCells> cells_;
    /// The element that `cells_` was read from, and keeps alive.
    mutable const XmlElement* cellsOf_ = nullptr;
};

/// A property for Tiled's <properties>. With no value, there is to be none of this name.
struct PropertyChange {
    std::string name;
    std::string type = {};
    std::string value = {};
};

/// The <property> that the game takes for this one, in any of its spellings. Null when there is none.
const XmlElement* FindTiledProperty(const XmlElement& owner, std::string_view name);
/// Says whether the owner is left with any property.
bool WriteTiledProperties(XmlEditor& editor, const XmlElement& owner, const std::vector<PropertyChange>& changes);
/// A whole <properties> element. Empty when none of them has a value.
std::string TiledPropertiesXml(const std::vector<PropertyChange>& properties);

/// How `file` names `path`. Both are from the project's root.
std::string PathFromFile(std::string_view file, std::string_view path);
/// Writes a new map or tileset, declared to have had all the project's migration steps. Refuses to replace a file.
void CreateTiledFile(EditedProject& project, std::string_view path, std::string_view xml);

} // namespace pinion::editor
