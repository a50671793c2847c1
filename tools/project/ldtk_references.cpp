#include "project/ldtk_references.h"

#include "content/maps.h"
#include "content/tiled/prefab_classes.h"
#include "content/xml_reading.h"
#include "core/text.h"

namespace pinion::project {
namespace {

class LdtkReferenceReader {
public:
    explicit LdtkReferenceReader(AssetLoad& load)
        : load_(load), project_(load.library.Get(load.Path(), &ReadLdtkProject)), classes_(load) {}

    LdtkReferences Read() {
        for (const MapLevel& place : project_->places) AddFields(place.properties);
        for (const LdtkLevel& level : project_->levels) {
            AddFile(level.background.picture);
            AddFile(level.file);
            AddLayers(level.layers);
            // A level that is broken or missing is for `check` to report, and must not hide what the others need.
            if (!level.file.text.empty())
                ReadOrReport(ignored_, {}, [&] { AddLayers(ReadLdtkLevelFile(load_, *project_, level)); });
        }
        return std::move(found_);
    }

private:
    void Add(std::vector<LdtkPath>& list, const std::string& text, SourcePosition position) {
        if (!text.empty() && seen_.emplace(&list, text).second) list.push_back({text, position});
    }

    void AddFile(const LdtkPath& path) {
        if (path.text.empty()) return;
        ReadOrReport(ignored_, {}, [&] { Add(found_.files, ResolveLdtkPath(*project_, path), path.position); });
    }

    void AddFields(const TiledProperties& properties) {
        for (const TiledProperty& field : properties.all) {
            if (field.isObject) continue;
            if (!field.isList) Add(found_.texts, field.value, field.position);
            if (field.name == "Script_Class") Add(found_.classes, field.value, field.position);
            for (const std::string& item : field.items) Add(found_.texts, item, field.position);
        }
    }

    void AddLayers(const std::vector<LdtkLayer>& layers) {
        for (const LdtkLayer& layer : layers) {
            const auto tileset = project_->tilesets.find(layer.tileset);
            if (tileset != project_->tilesets.end() && tilesets_.insert(layer.tileset).second) {
                AddFile(tileset->second.picture);
                for (const auto& [id, tile] : tileset->second.details) AddFields(tile.properties);
            }
            for (const TiledObject& entity : layer.entities) {
                Add(found_.files, std::string(classes_.PrefabOf(entity.className, entity.source).View()),
                    entity.source);
                AddFields(entity.properties);
            }
        }
    }

    AssetLoad& load_;
    std::shared_ptr<const LdtkProject> project_;
    PrefabClasses classes_;
    LdtkReferences found_;
    std::set<std::pair<const void*, std::string>> seen_;
    std::set<int> tilesets_;
    Diagnostics ignored_;
};

std::optional<LdtkReferences> ReadLdtkReferences(AssetLoad& load) {
    if (!IsLdtkFile(load, load.Path())) return {};
    return ToLower(load.Path()).ends_with(".ldtkl") ? LdtkReferences{} : LdtkReferenceReader(load).Read();
}

} // namespace

std::shared_ptr<const LdtkReferences> ReferencesOfLdtkFile(Library& library, const std::string& path) {
    if (!HasWord("ldtk ldtkl json", ToLower(path.substr(path.rfind('.') + 1)))) return nullptr;
    const auto found = library.Get(path, &ReadLdtkReferences);
    return *found ? std::shared_ptr<const LdtkReferences>(found, &**found) : nullptr;
}

} // namespace pinion::project
