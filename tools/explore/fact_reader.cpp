#include "explore/fact_reader.h"

#include "explore/players.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/state_machine.h"
#include "view/tiles/tile_map.h"
#include "view/ui/controls.h"
#include "view/ui/label.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pinion::explore {
namespace {

using script::LabelOf;

constexpr float kPartsOfHealth = 4;

constexpr uint64_t HashOfProperty(std::string_view name) {
    uint64_t hash = 0;
    for (const char c : name) hash = hash * 131 + static_cast<unsigned char>(c);
    return hash;
}

} // namespace

FactReader::Reading* FactReader::Find(uint64_t id) {
    if (cursor_ < previous_.size() && previous_[cursor_]->id == id) return previous_[cursor_++];
    const auto found = readings_.find(id);
    if (found == readings_.end()) return nullptr;
    if (found->second.round == round_ - 1) cursor_ = found->second.place + 1;
    return &found->second;
}

void FactReader::Note(uint64_t id, uint64_t kind, double value, ValueScale scale, Role role) {
    if (!std::isfinite(value)) value = 0;
    Reading* reading = Find(id);
    if (reading == nullptr) {
        // What turns up in the middle of play, such as an item in a bag, was nothing before.
        const bool turnedUp =
            role == Role::Global ? sequel_ != Sequel::None : role != Role::Interface && sequel_ == Sequel::SameScene;
        const bool absentAtFirst = role == Role::Tally || (turnedUp && role != Role::Presence);
        Variable* variable = catalogue_.Register(id, {kind, scale, role == Role::Global, role == Role::Interface},
                                                 absentAtFirst ? 0 : value, role == Role::Presence ? scene_ : Name());
        if (variable == nullptr) return;
        reading = &(readings_[id] = {id, variable});
    }
    if (reading->round == round_) {
        if (role == Role::Tally) reading->now += value;
        return;
    }
    reading->before = reading->round == round_ - 1 ? reading->now : reading->variable->firstValue;
    reading->now = value;
    reading->round = round_;
    reading->place = current_.size();
    current_.push_back(reading);
}

// Coin1 and Coin2 are alike.
uint64_t FactReader::KindOfNode(NodeId node) {
    const NodeInfo& info = world_.Info(node);
    if (info.name.Empty()) return JoinHashes(info.source.file.Hash(), static_cast<uint64_t>(info.source.line));
    const auto [kind, isNew] = kindsOfNames_.try_emplace(info.name);
    if (isNew)
        kind->second = HashText(info.name.View().substr(0, info.name.View().find_last_not_of("0123456789_ ") + 1));
    return kind->second;
}

void FactReader::NoteOfNode(NodeId node, std::string_view property, double value, ValueScale scale, Role role) {
    const uint64_t hash = HashOfProperty(property);
    const uint64_t id = JoinHashes(LastingIdOf(world_, node, scene_), hash);
    const bool known = cursor_ < previous_.size() && previous_[cursor_]->id == id;
    Note(id, known || role == Role::Interface ? hash : JoinHashes(KindOfNode(node), hash), value, scale, role);
}

void FactReader::ReadNodes(const Situation& situation) {
    for (const NodeId node : world_.Nodes()) {
        if (!world_.Alive(node)) continue;
        const bool placed = IsPlaced(world_, node, scene_);
        const bool isPickup = world_.Get<Pickup2D>(node) != nullptr;
        const bool lives = world_.Get<Health>(node) != nullptr;
        const Collider2D* collider = world_.Get<Collider2D>(node);
        const bool acts = collider != nullptr || world_.Get<Script>(node) != nullptr;
        if (acts || lives || isPickup) {
            if (placed) NoteOfNode(node, "there", 1, ValueScale::Count, Role::Presence);
            if (!placed) NoteOfNode(node, "count", 1, ValueScale::Count, Role::Tally);
        }
        if (!placed) continue;
        const bool enabled = world_.Info(node).enabled;
        if (collider == nullptr && IsInterface(world_, node)) {
            NoteOfNode(node, "shown", enabled ? 1 : 0, ValueScale::Count, Role::Interface);
            continue;
        }
        NoteOfNode(node, "enabled", enabled ? 1 : 0);
        if (collider != nullptr)
            NoteOfNode(node, "solid", collider->Sensor ? 0 : collider->Layer & collider->Mask, ValueScale::Label);
        // Where creatures have wandered to tells nothing, but where a crate or a gate is does.
        const bool wanders = lives && world_.Get<Motion2D>(node) != nullptr;
        if (!acts || isPickup || wanders || std::ranges::count(situation.players, node) > 0) continue;
        const Vec2 at = world_.Position(node);
        const Vec2 metre{std::floor(at.x + 0.37F) + 0.F, std::floor(at.y + 0.37F) + 0.F};
        NoteOfNode(node, "place", LabelOf(JoinHashes(std::bit_cast<uint64_t>(metre), 0)), ValueScale::Label);
    }
}

void FactReader::ReadComponents(const Situation& situation) {
    for (const Script& script : world_.All<Script>()) {
        if (!world_.Alive(script.node)) continue;
        const uint64_t owner = LastingIdOf(world_, script.node, scene_);
        // A persistent node's fields go from scene to scene, as globals do.
        const bool travels = world_.Info(script.node).persistent;
        script::EachWatchedValue(world_, &script, [&](const script::WatchedValue& value) {
            Note(JoinHashes(travels ? world_.Info(script.node).key : owner, value.path), value.field, value.value,
                 value.scale, travels ? Role::Global : Role::Plain);
        });
    }
    for (const Pickup2D& pickup : world_.Each<Pickup2D>()) NoteOfNode(pickup.node, "active", pickup.Active ? 1 : 0);
    for (const StateMachine& machine : world_.Each<StateMachine>()) {
        const uint64_t id = JoinHashes(LastingIdOf(world_, machine.node, scene_), machine.States.Hash());
        Note(id, machine.States.Hash(), LabelOf(machine.Current.Hash()), ValueScale::Label);
    }
    for (const NodeId foe : situation.foes) {
        const Health& health = *world_.Get<Health>(foe);
        NoteOfNode(foe, "health", std::ceil(health.Hp / health.Max * kPartsOfHealth));
    }
    for (const TileMap& map : world_.Each<TileMap>()) {
        const uint64_t cells = HashBytes(map.editBlocks.data(), map.editBlocks.size() * sizeof(TileBlock));
        const uint64_t layers =
            HashBytes(map.layerSwitches.data(), map.layerSwitches.size() * sizeof(TileMap::LayerSwitch));
        NoteOfNode(map.node, "tiles", LabelOf(JoinHashes(JoinHashes(cells, layers), map.mapName.Hash())),
                   ValueScale::Label);
    }
}

void FactReader::ReadInterface() {
    for (const Label& label : world_.Each<Label>())
        NoteOfNode(label.node, "text", LabelOf(HashText(label.Text)), ValueScale::Label, Role::Interface);
    for (const Toggle& toggle : world_.Each<Toggle>())
        NoteOfNode(toggle.node, "on", toggle.On ? 1 : 0, ValueScale::Count, Role::Interface);
    for (const Slider& slider : world_.Each<Slider>())
        NoteOfNode(slider.node, "value", std::round(slider.Fraction() * 10), ValueScale::Count, Role::Interface);
}

void FactReader::Read(Situation& situation, Sequel sequel) {
    scene_ = situation.scene;
    sequel_ = sequel;
    round_++;
    cursor_ = 0;
    previous_.swap(current_);
    current_.clear();
    script::EachWatchedValue(world_, nullptr, [this](const script::WatchedValue& value) {
        Note(value.path, value.field, value.value, value.scale, Role::Global);
    });
    ReadNodes(situation);
    ReadComponents(situation);
    ReadInterface();

    situation.facts.clear();
    situation.endings.clear();
    for (const Reading* reading : current_) {
        const double first = reading->variable->firstValue;
        if (reading->now != first) situation.facts.push_back({reading->variable, reading->now});
        if (sequel != Sequel::None && reading->before != first && reading->before != reading->now)
            situation.endings.push_back(reading->variable->kind);
    }
    for (const Reading* reading : previous_) {
        if (sequel == Sequel::SameScene && reading->round != round_ && reading->now != reading->variable->firstValue)
            situation.endings.push_back(reading->variable->kind);
    }
    std::vector<Reading*>& placed = placed_[scene_];
    for (Variable* variable : catalogue_.PlacedIn(scene_, placed.size()))
        placed.push_back(&readings_.try_emplace(variable->id, Reading{variable->id, variable}).first->second);
    for (const Reading* reading : placed) {
        if (reading->round != round_) situation.facts.push_back({reading->variable, 0});
    }
}

} // namespace pinion::explore
