#include "editor/model/tiles/tiled_document.h"

#include "content/tiled/tiled_values.h"
#include "content/tiled/tileset_reader.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/scene/scene_edit.h"

#include <filesystem>

namespace pinion::editor {
namespace {

void ListMapLayers(const XmlElement& parent, int depth, size_t& read, std::vector<MapLayer>& layers) {
    for (const XmlElement& element : parent.children) {
        if (element.Is("group")) {
            ListMapLayers(element, depth + 1, read, layers);
            layers.push_back({&element, &parent, depth, SIZE_MAX});
        } else if (element.Is("layer") || element.Is("objectgroup") || element.Is("imagelayer")) {
            layers.push_back({&element, &parent, depth, read++});
        }
    }
}

TiledMap ReadLoneTileset(AssetLoad& load) {
    const std::string reference =
        EmptyElement("tileset", {{"firstgid", "1"}, {"source", PathFromFile(load.Path(), load.Path())}});
    TiledMap map;
    TilesetReader(load, map).ReadAll(XmlDocument(fmt::format("<map>{}</map>", reference), Name(load.Path())).Root());
    return map;
}

bool IsPropertyNamed(const XmlElement& property, std::string_view name) {
    const std::string written = LooseName(property.Value("name"));
    const std::string wanted = LooseName(name);
    if (wanted == "solid") return HasWord("solid collision collides collidable", written);
    return written == wanted || written == "collider2d." + wanted;
}

std::string PropertyXml(const PropertyChange& property) {
    return EmptyElement("property", {{"name", property.name}, {"type", property.type}, {"value", property.value}});
}

} // namespace

TiledDocument::TiledDocument(EditedProject& project, std::string_view path) : EditedFile(project, path) {
    AdoptFirst();
    ShowUnsaved();
}

EditedFile::State TiledDocument::Adopt(XmlDocument xml) {
    if (!xml.Root().Is("map") && !xml.Root().Is("tileset"))
        FailAt(xml.Root().position, "this is no map or tileset: it starts with <{}>", xml.Root().name);
    return {std::move(xml)};
}

std::shared_ptr<const TiledMap> TiledDocument::Read() const {
    if (std::exchange(readRevision_, Revision()) == Revision()) return read_;
    read_ = nullptr;
    // The Library would give the last good version, whose layers may be others.
    ScratchLoad scratch(Owner().Assets(), Path());
    ReadOrReport(scratch.Load().diagnostics, {}, [&] {
        read_ = std::make_shared<TiledMap>(IsMap() ? ReadTiledMap(scratch.Load()) : ReadLoneTileset(scratch.Load()));
    });
    return read_;
}

std::vector<MapLayer> TiledDocument::Layers() const {
    std::vector<MapLayer> layers;
    size_t read = 0;
    if (IsMap()) ListMapLayers(Xml().Root(), 0, read, layers);
    return layers;
}

MapLayer TiledDocument::LayerAt(size_t layer) const {
    const std::vector<MapLayer> layers = Layers();
    if (layer >= layers.size()) Fail("that layer is no longer in the map");
    return layers[layer];
}

std::shared_ptr<const LayerCells> TiledDocument::CellsOf(size_t layer) const {
    const MapLayer found = LayerAt(layer);
    if (!found.HoldsTiles()) Fail("'{}' is no tile layer", found.element->Value("name"));
    if (cellsOf_ != found.element) cells_ = std::make_shared<LayerCells>(Xml(), *found.element);
    cellsOf_ = found.element;
    return cells_;
}

std::vector<MapTileset> TiledDocument::Tilesets() const {
    std::vector<MapTileset> tilesets;
    if (Read() == nullptr) return tilesets;
    const auto count = static_cast<uint32_t>(Read()->tiles.size());
    if (!IsMap()) return {{std::string(Xml().Root().Value("name")), "", &Xml().Root(), 1, count}};
    for (const XmlElement& element : Xml().Root().children) {
        if (!element.Is("tileset")) continue;
        const XmlAttribute* source = element.Attribute("source");
        const std::string path = source != nullptr ? PathIfInside(Path(), source->value) : "";
        if (source != nullptr && path.empty()) continue;
        tilesets.push_back({source != nullptr ? path.substr(path.rfind('/') + 1) : std::string(element.Value("name")),
                            path, &element, static_cast<uint32_t>(TiledInteger(element, "firstgid", 1, INT32_MAX)),
                            count});
    }
    std::ranges::stable_sort(tilesets, {}, &MapTileset::first);
    for (size_t i = 1; i < tilesets.size(); i++) tilesets[i - 1].end = std::min(tilesets[i].first, count);
    return tilesets;
}

void TiledDocument::Change(std::string_view label, const XmlDocument& next) {
    if (next.Text() != Xml().Text()) Commit(label, {next});
}

const XmlElement* FindTiledProperty(const XmlElement& owner, std::string_view name) {
    const XmlElement* found = nullptr;
    const XmlElement* properties = owner.Child("properties");
    if (properties == nullptr) return nullptr;
    for (const XmlElement& property : properties->children) {
        if (IsPropertyNamed(property, name)) found = &property;
    }
    return found;
}

std::string TiledPropertiesXml(const std::vector<PropertyChange>& properties) {
    std::string lines;
    for (const PropertyChange& property : properties) {
        if (!property.value.empty()) lines += fmt::format(" {}\n", PropertyXml(property));
    }
    return lines.empty() ? lines : fmt::format("<properties>\n{}</properties>", lines);
}

bool WriteTiledProperties(XmlEditor& editor, const XmlElement& owner, const std::vector<PropertyChange>& changes) {
    const XmlElement* properties = owner.Child("properties");
    const std::string fresh = TiledPropertiesXml(changes);
    if (properties == nullptr) {
        if (!fresh.empty()) editor.Insert(owner, 0, fresh);
        return !fresh.empty();
    }
    std::vector<const XmlElement*> dropped;
    for (const PropertyChange& change : changes) {
        const XmlElement* kept = change.value.empty() ? nullptr : FindTiledProperty(owner, change.name);
        if (kept != nullptr) {
            editor.SetAttribute(*kept, "value", change.value);
        } else if (!change.value.empty()) {
            editor.Insert(*properties, SIZE_MAX, PropertyXml(change));
        }
        for (const XmlElement& property : properties->children) {
            if (&property != kept && IsPropertyNamed(property, change.name)) dropped.push_back(&property);
        }
    }
    const bool anyLeft = !fresh.empty() || dropped.size() < properties->children.size();
    if (!anyLeft && !dropped.empty()) dropped = {properties};
    for (const XmlElement* element : dropped) editor.Remove(*element);
    return anyLeft;
}

std::string PathFromFile(std::string_view file, std::string_view path) {
    const std::filesystem::path folder = std::filesystem::path("/" + NormalizePath(file)).parent_path();
    return std::filesystem::path("/" + NormalizePath(path)).lexically_relative(folder).generic_string();
}

void CreateTiledFile(EditedProject& project, std::string_view path, std::string_view xml) {
    const std::string normal = NormalizePath(path);
    if (project.Files().Exists(normal)) Fail("there is already a file '{}'", normal);
    const std::string text = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", xml);
    const int steps = migration::ProjectSteps(project.Assets())->newest;
    WriteFileAtomically(project.Files().FullPath(normal), migration::Stamped({text, Name(normal)}, steps).Bytes());
    project.FilesChanged({normal});
}

} // namespace pinion::editor
