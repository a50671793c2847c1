#include "content/node_drafts.h"

#include "content/maps.h"
#include "content/template_fields.h"
#include "content/tiled/map_nodes.h"
#include "content/xml_reading.h"
#include "world/node_tree.h"

#include <unordered_map>

namespace pinion {
namespace {

// Takes the node at `next` and those under it, which follow it.
DraftNode CopyAsDraft(const ExpandedFile& prefab, size_t& next) {
    const size_t index = next++;
    DraftNode draft{prefab.nodes[index], prefab.origins[index].instanceOf};
    while (next < prefab.nodes.size() && prefab.nodes[next].parent == static_cast<int>(index)) {
        const bool isMapObject = prefab.origins[next].isMapObject;
        DraftNode child = CopyAsDraft(prefab, next);
        if (!isMapObject) draft.children.push_back(std::move(child));
    }
    return draft;
}

size_t BytesOfTemplate(const NodeTemplate& node) {
    size_t bytes = sizeof node;
    for (const ComponentTemplate& component : node.components) {
        bytes += sizeof component + component.type->size;
        for (const FieldValue& value : component.fields) {
            bytes += sizeof value + value.points.size() * sizeof(Vec2);
            if (value.field->type.kind == Kind::Text) bytes += value.value.As<std::string_view>().size();
        }
        for (const Extra& extra : component.extras) {
            bytes += sizeof extra;
            for (const std::string& item : extra.items) bytes += sizeof(std::string) + item.size();
        }
    }
    return bytes;
}

void RefuseTooManyComponents(const NodeTemplate& node) {
    if (node.components.size() <= kMaxComponentsOfOneType) return;
    std::unordered_map<const Description*, uint32_t> counts;
    for (const ComponentTemplate& component : node.components) {
        if (++counts[component.type] <= kMaxComponentsOfOneType) continue;
        FailAt(component.position, "this node has more {} components than the limit of {}", component.type->name,
               kMaxComponentsOfOneType);
    }
}

class DraftFlattener {
public:
    DraftFlattener(AssetLoad& load, bool isPrefab, ExpandedFile& result)
        : load_(load), isPrefab_(isPrefab), result_(result) {}

    void Add(std::vector<DraftNode> siblings, int parent, int depth) {
        const uint64_t parentKey = parent < 0 ? 0 : result_.nodes[static_cast<size_t>(parent)].key;
        std::unordered_map<Name, uint64_t, NameHash> ordinals;
        for (DraftNode& draft : siblings) {
            NodeTemplate& node = draft.node;
            if (depth >= kMaxNodeDepth) FailAt(node.source, "nodes nest past the limit of {}", kMaxNodeDepth - 1);
            RefuseTooManyComponents(node);
            // Renaming a prefab's top node leaves its instances the same nodes.
            const Name keyName = isPrefab_ && parent < 0 ? Name() : node.name;
            node.key =
                draft.mapKey.value_or(ChildKey(parentKey, keyName, siblings.size() == 1 ? 0 : ordinals[keyName]++));
            node.parent = parent;
            std::vector<DraftNode> objects = MapObjectsOf(node);
            const auto index = static_cast<int>(result_.nodes.size());
            result_.size.Add({1, BytesOfTemplate(node)}, node.source);
            result_.nodes.push_back(std::move(node));
            result_.origins.push_back({draft.instanceOf, draft.mapKey.has_value()});
            Add(std::move(objects), index, depth + 1);
            Add(std::move(draft.children), index, depth + 1);
        }
    }

private:
    std::vector<DraftNode> MapObjectsOf(const NodeTemplate& node) {
        for (const ComponentTemplate& component : node.components) {
            MapUse use{.source = MapNameOf(component), .nodeKey = node.key};
            if (use.source.Empty()) continue;
            const FieldValue* source = component.Find("Source");
            StopIfHopeless(load_.diagnostics, source->position);
            if (const FieldValue* size = component.Find("TileSize")) use.tileSize = size->value.As<float>();
            return DraftMapObjects(load_, use, source->position);
        }
        return {};
    }

    AssetLoad& load_;
    bool isPrefab_;
    ExpandedFile& result_;
};

} // namespace

void Expansion::Add(const Expansion& other, SourcePosition position) {
    nodes += other.nodes;
    bytes += other.bytes;
    if (nodes > kMaxExpandedNodes) {
        FailAt(position, "with its prefabs, this file has more nodes than the limit of {}", kMaxExpandedNodes);
    }
    if (bytes > kMaxExpandedBytes) {
        FailAt(position, "with its prefabs, this file is larger than the limit of {} MB", kMaxExpandedBytes >> 20U);
    }
}

DraftNode DraftOfPrefab(const ExpandedFile& prefab) {
    size_t next = 0;
    DraftNode draft = CopyAsDraft(prefab, next);
    draft.instanceOf = prefab.file;
    return draft;
}

void FlattenDrafts(AssetLoad& load, std::vector<DraftNode> top, bool isPrefab, ExpandedFile& result) {
    DraftFlattener(load, isPrefab, result).Add(std::move(top), -1, 1);
}

} // namespace pinion
