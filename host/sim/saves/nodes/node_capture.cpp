#include "sim/saves/nodes/node_capture.h"

#include "content/template_fields.h"
#include "core/text.h"
#include "gameplay/health.h"
#include "gameplay/respawn.h"
#include "sim/game.h"
#include "sim/saves/nodes/saved_components.h"
#include "sim/saves/nodes/saved_tiles.h"
#include "sim/saves/save_position.h"

namespace pinion {
namespace {

// Whether the template has no script for the next one of this class that the node lists.
bool IsAddedScript(const NodeTemplate& source, const SavedNode& node, std::string_view className) {
    const auto authored = std::ranges::count_if(source.components, [&](const ComponentTemplate& component) {
        return component.type == &DescriptionOf<Script>() && EqualsIgnoreCase(ScriptClassOf(component), className);
    });
    return std::ranges::count(node.scripts, className, &SavedScript::className) >= authored;
}

} // namespace

SavedNode CaptureNode(Game& game, NodeId node, const NodeTemplate& source, bool spawned, script::SaveWriter& values,
                      const script::IdOfNode& idOf) {
    World& world = game.world;
    SavedNode saved;
    const bool alive = world.Alive(node);
    for (const Script& script : LastAllOf<Script>(world, node)) {
        const bool added = IsAddedScript(source, saved, script.Class.View());
        if (!game.Scripts().Saved().HasFields(script) && !(added && alive)) {
            // It is listed only so that later ones of its class are counted rightly.
            saved.scripts.push_back({.className = std::string(script.Class.View()), .carried = true});
            continue;
        }
        saved.scripts.push_back(
            {std::string(script.Class.View()), values.Fields(script), added, script.Enabled || !added});
    }
    std::erase_if(saved.scripts, [](const SavedScript& script) { return script.carried; });

    const auto* health = LastOf<Health>(world, node);
    const auto* respawn = LastOf<Respawn>(world, node);
    if (!alive && health != nullptr && health->Dead) saved.hp = 0;
    if (!alive) return saved;
    // One that is about to respawn is saved as it will be.
    const bool respawns = health != nullptr && health->Dead && respawn != nullptr;
    if (health != nullptr) saved.hp = respawns ? health->Max : health->Hp;
    if (respawn != nullptr && respawn->Persist) saved.respawn = {respawn->Point, respawn->priority};
    if (world.Get<SavePosition>(node) != nullptr) {
        saved.pose = CapturePose(world, node);
        if (respawn != nullptr && respawn->Waiting) saved.pose->worldPosition = respawn->Point;
    }
    if (const auto* tiles = world.Get<TileMap>(node)) {
        SavedMap map = CaptureTiles(world, *tiles);
        map.chosen = tiles->mapName != MapShownBy(source).source;
        if (map.chosen || !map.layers.empty() || tiles->layeredName != tiles->mapName)
            saved.maps.push_back(std::move(map));
    }
    if (spawned || std::ranges::any_of(saved.scripts, &SavedScript::added))
        saved.components = CaptureAddedComponents(world, node, source, idOf);
    return saved;
}

SavedNode CaptureRemains(script::SaveWriter& values, const Remains& remains, const NodeTemplate& source) {
    SavedNode saved{.id = remains.id};
    if (remains.died) saved.hp = 0;
    for (uint32_t i = 0; i < remains.scriptCount; i++) {
        auto [className, fields] = values.KeptScript(remains.firstScript + i);
        if (className.Empty()) continue;
        const bool added = IsAddedScript(source, saved, className.View());
        saved.scripts.push_back({std::string(className.View()), std::move(fields), added});
    }
    return saved;
}

void AddCarriedParts(const SavedNode& parts, SavedNode& node) {
    if (!node.hp) node.hp = parts.hp;
    if (!node.respawn) node.respawn = parts.respawn;
    if (!node.pose) node.pose = parts.pose;
    node.components.insert(node.components.end(), parts.components.begin(), parts.components.end());
    std::map<std::string_view, int> ordinals;
    for (const SavedScript& carried : parts.scripts) {
        int ordinal = ordinals[carried.className]++;
        const auto own = std::ranges::find_if(node.scripts, [&](const SavedScript& script) {
            return script.className == carried.className && ordinal-- == 0;
        });
        if (own != node.scripts.end()) {
            script::AddCarried(carried.fields, own->fields);
        } else if (!carried.fields.empty() || carried.carried) {
            node.scripts.push_back(carried);
        }
    }
    for (const SavedMap& carried : parts.maps) {
        const auto own = std::ranges::find(node.maps, carried.source, &SavedMap::source);
        if (own == node.maps.end()) {
            node.maps.push_back(carried);
        } else {
            own->layers.insert(own->layers.end(), carried.layers.begin(), carried.layers.end());
        }
    }
}

void ForgetWhatOnlyASaveKeeps(SavedNode& node, bool spawned, bool retry) {
    if (node.hp == 0.F || retry) node.hp.reset();
    if (retry) node.pose.reset();
    if (retry) node.maps.clear();
    for (SavedMap& map : node.maps) map.chosen = false;
    std::erase_if(node.maps, [](const SavedMap& map) { return map.layers.empty(); });
    if (spawned || std::ranges::any_of(node.scripts, [](const SavedScript& s) { return s.added && !s.fields.empty(); }))
        return;
    std::erase_if(node.scripts, [](const SavedScript& script) { return script.added; });
    node.components.clear();
}

} // namespace pinion
