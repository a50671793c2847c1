#include "sim/saves/identity/node_catalog.h"

#include "content/maps.h"
#include "content/template_fields.h"
#include "content/tiled/tiled_map.h"
#include "core/hasher.h"
#include "core/text.h"
#include "gameplay/health.h"
#include "gameplay/respawn.h"
#include "reflect/describer.h"
#include "script/script.h"
#include "sim/saves/identity/node_path.h"

namespace pinion {
namespace {

// These hashes are stored in saved games, so what goes into them must never change. Parts are added up, since the
// order of elements and attributes means nothing.
uint64_t MarkOf(std::string_view a, std::string_view b = {}) { return HashText(fmt::format("{}={}", a, b)); }
uint64_t MarkOf(uint64_t a, uint64_t b) { return HashText(fmt::format("{:x} {:x}", a, b)); }
uint32_t ShortMark(uint64_t mark) { return static_cast<uint32_t>(mark >> 32U) | 1U; }

void MarkComponents(const NodeTemplate& node, NodeIdentity& identity) {
    uint64_t kind = 0;
    uint64_t setup = MarkOf("Tag", node.tag.View());
    uint64_t exports = 0;
    for (const ComponentTemplate& component : node.components) {
        const uint64_t type = MarkOf(component.type->name, ToLower(ScriptClassOf(component)));
        uint64_t values = 0;
        for (const Extra& extra : component.extras) {
            uint64_t mark = MarkOf(ToLower(extra.name.View()));
            for (const std::string& item : extra.items) mark = MarkOf(mark, HashText(Trim(item)));
            values += mark;
        }
        if (!component.extras.empty()) exports += MarkOf(type, values);
        for (const FieldValue& value : component.fields) {
            // A path changes when the node that it leads to is renamed.
            if (value.field->type.kind == Kind::Node || value.field->name == "Class") continue;
            values += MarkOf(value.field->name, FormatValue(value.field->type, value.Get()));
        }
        kind += type;
        setup += MarkOf(type, values);
    }
    identity.kind = ShortMark(kind);
    identity.setup = ShortMark(setup);
    identity.exports = exports != 0 ? ShortMark(exports) : 0;
}

bool Brings(const Description& component, const Description& type) {
    return std::ranges::any_of(component.requirements, [&](const Requirement& requirement) {
        return &requirement.type() == &type || Brings(requirement.type(), type);
    });
}

} // namespace

MapUse MapShownBy(const NodeTemplate& node) {
    for (const ComponentTemplate& component : node.components) {
        if (const Name map = MapNameOf(component); !map.Empty()) return {.source = map, .nodeKey = node.key};
    }
    return {};
}

size_t AuthoredCount(const NodeTemplate& node, const Description& type) {
    const auto count = static_cast<size_t>(std::ranges::count(node.components, &type, &ComponentTemplate::type));
    const auto brings = [&](const ComponentTemplate& component) { return Brings(*component.type, type); };
    return count == 0 && std::ranges::any_of(node.components, brings) ? 1 : count;
}

NodeCatalog::NodeCatalog(Library& library, std::vector<std::shared_ptr<const Prefab>> files, const MapUse& objectsOf)
    : files_(std::move(files)) {
    std::unordered_map<std::string, int> uses;
    std::vector<Transform> transforms;
    for (size_t file = 0; file < files_.size(); file++) {
        const auto first = static_cast<int>(entries_.size());
        for (const NodeTemplate& node : files_[file]->nodes) {
            const int parent = node.parent < 0 ? -1 : first + node.parent;
            const Entry* above = parent < 0 ? nullptr : &entries_[static_cast<size_t>(parent)];
            const Transform own = Transform::From(node.position, Direction(node.rotation), node.scale);
            transforms.push_back(above == nullptr ? own : transforms[static_cast<size_t>(parent)] * own);
            NodeIdentity identity{fmt::format("{}/{}", above != nullptr ? above->identity.path : std::string(),
                                              EscapeNodeName(node.name.View())),
                                  transforms.back().origin, node.position};
            if (!(Length(identity.place) <= kLargestNumber)) identity.place = {};

            const MapUse use = above != nullptr ? MapShownBy(*above->source) : objectsOf;
            const auto map = use.source.Empty() ? nullptr : library.TryGet(use.source.View(), &ReadMap);
            // A map's objects change their order as they are moved or added in Tiled, so they go by their ids.
            if (const TiledObject* object = map != nullptr ? map->FindObject(node.key - use.FirstKey()) : nullptr) {
                identity.path += fmt::format("@{}", object->id);
                identity.map = use.source.View();
            } else if (const int count = ++uses[identity.path]; count > 1) {
                identity.path += fmt::format("#{}", count);
            }
            MarkComponents(node, identity);
            const bool isPart = above != nullptr && identity.map.empty() && node.source.file != files_[file]->file;
            byKey_[node.key + file] = static_cast<int>(entries_.size());
            entries_.push_back({&node, node.key + file, parent, isPart, std::move(identity)});
        }
    }
    NoteSurroundings();
}

void NodeCatalog::NoteSurroundings() {
    std::vector<uint64_t> above(entries_.size());
    std::vector<uint64_t> under(entries_.size());
    for (size_t i = 0; i < entries_.size(); i++) {
        if (entries_[i].parent < 0) continue;
        const auto parent = static_cast<size_t>(entries_[i].parent);
        above[i] = MarkOf(above[parent], entries_[parent].identity.setup);
        under[parent] += MarkOf(entries_[i].source->name.Hash(), entries_[i].identity.setup);
    }
    for (size_t i = 0; i < entries_.size(); i++)
        entries_[i].identity.surroundings = ShortMark(MarkOf(above[i], under[i]));
}

int NodeCatalog::Find(uint64_t key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? -1 : found->second;
}

std::vector<std::string> NodeCatalog::PathsOfVersion1(const NodeCatalog* persistent) const {
    std::unordered_map<std::string, int> uses;
    if (persistent != nullptr) persistent->PathsOfVersion1(uses);
    return PathsOfVersion1(uses);
}

std::vector<std::string> NodeCatalog::PathsOfVersion1(std::unordered_map<std::string, int>& uses) const {
    std::vector<std::string> paths(entries_.size());
    for (size_t i = 0; i < entries_.size(); i++) {
        const Entry& entry = entries_[i];
        const bool hasChildren = i + 1 < entries_.size() && entries_[i + 1].parent == static_cast<int>(i);
        const size_t stateful = AuthoredCount(*entry.source, DescriptionOf<Health>()) +
                                AuthoredCount(*entry.source, DescriptionOf<Respawn>()) +
                                AuthoredCount(*entry.source, DescriptionOf<Script>());
        if (!hasChildren && stateful == 0) continue;
        paths[i] = fmt::format("{}/{}{}", entry.parent < 0 ? std::string() : paths[static_cast<size_t>(entry.parent)],
                               entry.source->name.View(),
                               entry.identity.map.empty() ? std::string_view() : SuffixOfNodePath(entry.identity.path));
        if (const int count = ++uses[paths[i]]; count > 1) paths[i] += fmt::format("#{}", count);
    }
    return paths;
}

} // namespace pinion
