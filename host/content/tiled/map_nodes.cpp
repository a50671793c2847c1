#include "content/tiled/map_nodes.h"

#include "content/asset_cache.h"
#include "content/maps.h"
#include "content/scene_reader.h"
#include "content/tiled/object_fields.h"
#include "content/xml_reading.h"
#include "core/parse.h"

#include <bit>
#include <charconv>
#include <unordered_map>

namespace pinion {
namespace {

class MapDrafter {
public:
    MapDrafter(AssetLoad& load, const TiledMap& map, const MapUse& use)
        : load_(load), map_(map), use_(use), metres_(use.tileSize / map.cellSize.x), fields_(load, map, metres_) {}

    std::vector<DraftNode> Run() {
        Expansion size;
        for (const TiledObject& object : map_.objects) {
            const PrefabFile* prefab = PrefabOf(object);
            size.Add(prefab != nullptr ? prefab->size : Expansion{1, 0}, object.source);
        }
        if (load_.diagnostics.HasErrors()) return {};
        drafts_.reserve(map_.objects.size());
        for (const TiledObject& object : map_.objects) drafts_.push_back(Draft(object));
        for (size_t i = 0; i < drafts_.size(); i++) {
            StopIfHopeless(load_.diagnostics, map_.objects[i].source);
            ReadOrReport(load_.diagnostics, map_.objects[i].source, [&] { SetFields(map_.objects[i], drafts_[i]); });
        }
        return std::move(drafts_);
    }

private:
    const PrefabFile* PrefabOf(const TiledObject& object) {
        if (object.prefab.Empty()) return nullptr;
        const auto [known, isNew] = prefabs_.try_emplace(object.prefab);
        if (isNew) known->second = GetNested(load_, object.prefab.View(), &ReadPrefabFile, object.source);
        return known->second.get();
    }

    DraftNode Draft(const TiledObject& object) {
        const PrefabFile* prefab = PrefabOf(object);
        DraftNode draft = prefab != nullptr ? DraftOfPrefab(*prefab) : DraftNode{};
        draft.mapKey = use_.FirstKey() + object.id;
        NodeTemplate& node = draft.node;
        node.source = object.source;
        if (!object.name.Empty()) node.name = object.name;
        if (prefab == nullptr) node.tag = object.className;
        if (node.name.Empty()) node.name = node.tag.Empty() || prefab != nullptr ? Name("Object") : node.tag;
        names_[node.name]++;

        const Transform flip = FlipOf(object.gid);
        const bool turned = (object.gid & kFlipDiagonal) != 0;
        node.position = object.position * metres_;
        node.rotation += object.rotation + (turned ? flip.Rotation() : 0);
        node.scale = node.scale * (turned ? flip.Scale() : flip.axisX + flip.axisY);
        if (!(Length(node.position) <= kLargestNumber)) FailAt(object.source, "this object is too far away");
        return draft;
    }

    void SetFields(const TiledObject& object, DraftNode& draft) {
        if (object.prefab.Empty()) fields_.AddColliders(object, draft.node);
        fields_.SetProperties(object, draft,
                              [&](const TiledProperty& property) { return NameOfTarget(property, object.firstId); });
    }

    // Node references are paths, so an object that is pointed at needs a name that no other has.
    Name NameOfTarget(const TiledProperty& property, uint64_t firstId) {
        const auto id = static_cast<uint64_t>(ParseInteger(property.value, 0, INT64_MAX));
        if (id == 0) return {};
        const TiledObject* target = map_.FindObject(firstId + id);
        if (target == nullptr) {
            // Tiled leaves the id in place when its object is deleted.
            load_.diagnostics.Warning(property.position,
                                      fmt::format("{}: the map has no object {}", property.name, id));
            return {};
        }
        Name& name = drafts_[static_cast<size_t>(target - map_.objects.data())].node.name;
        while (names_[name] > 1) {
            names_[name]--;
            name = Name(fmt::format("{}_{}", name.View(), id));
            names_[name]++;
        }
        return name;
    }

    AssetLoad& load_;
    const TiledMap& map_;
    const MapUse& use_;
    float metres_;
    ObjectFields fields_;
    std::vector<DraftNode> drafts_;
    std::unordered_map<Name, std::shared_ptr<const PrefabFile>, NameHash> prefabs_;
    std::unordered_map<Name, int, NameHash> names_;
};

Prefab FlattenMapObjects(AssetLoad& load, const MapUse& use) {
    ExpandedFile objects;
    objects.file = use.source;
    FlattenDrafts(load, DraftMapObjects(load, use, {}), false, objects);
    return {objects.file, std::move(objects.nodes)};
}

} // namespace

uint64_t MapUse::FirstKey() const { return ChildKey(nodeKey, source, UINT64_MAX); }

std::vector<DraftNode> DraftMapObjects(AssetLoad& load, const MapUse& use, SourcePosition user) {
    const std::shared_ptr<const TiledMap> map = GetNested(load, use.source.View(), &ReadMap, user);
    return map == nullptr ? std::vector<DraftNode>() : MapDrafter(load, *map, use).Run();
}

Prefab ReadMapObjects(Library& library, const MapUse& use) {
    AssetEntry uncached{std::string(use.source.View())};
    AssetLoad load(library, uncached);
    Prefab objects = FlattenMapObjects(load, use);
    load.diagnostics.ThrowFirstError();
    return objects;
}

// The rest of the use stands where a MapName has its added layers, so the Library still finds the map's file in it.
std::shared_ptr<const ChosenMapObjects> ChosenMapObjects::Get(Library& library, const MapUse& wanted) {
    return library.Get(
        fmt::format("{}#+{}_{}", wanted.source.View(), std::bit_cast<uint32_t>(wanted.tileSize), wanted.nodeKey),
        &Load);
}

ChosenMapObjects ChosenMapObjects::Load(AssetLoad& load) {
    const std::string_view path = load.Path();
    const size_t mark = path.rfind("#+");
    const char* const end = path.data() + path.size();
    uint32_t size = 0;
    uint64_t key = 0;
    std::from_chars(std::from_chars(path.data() + mark + 2, end, size).ptr + 1, end, key);
    const MapUse wanted{Name(path.substr(0, mark)), std::bit_cast<float>(size), key};
    return {FlattenMapObjects(load, wanted), wanted};
}

} // namespace pinion
