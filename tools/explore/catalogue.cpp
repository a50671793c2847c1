#include "explore/catalogue.h"

#include <bit>

namespace pinion::explore {
namespace {

constexpr size_t kMostVariables = 100'000;

} // namespace

bool IsPlaced(const World& world, NodeId node, Name scene) {
    const NodeInfo& info = world.Info(node);
    return info.file == scene || info.spawning.spawner != 0;
}

uint64_t LastingIdOf(const World& world, NodeId node, Name scene) {
    const NodeInfo& info = world.Info(node);
    const uint64_t id = JoinHashes(info.file.Empty() ? info.name.Hash() : info.file.Hash(), info.key);
    if (info.file == scene) return id;
    const uint64_t place = info.spawning.spawner != 0 ? std::bit_cast<uint64_t>(info.spawning.position) : 0;
    return JoinHashes(JoinHashes(id, scene.Hash()), place);
}

Variable* Catalogue::Register(uint64_t id, const VariableKind& kind, double firstValue, Name placedIn) {
    const std::lock_guard lock(mutex_);
    if (const auto known = variables_.find(id); known != variables_.end()) return &known->second;
    if (variables_.size() >= kMostVariables) return nullptr;
    Variable& variable = variables_[id] = {id, &kinds_.try_emplace(kind.id, kind).first->second, firstValue};
    if (!placedIn.Empty()) scenes_[placedIn].placed.push_back(&variable);
    return &variable;
}

std::vector<Variable*> Catalogue::PlacedIn(Name scene, size_t from) {
    const std::lock_guard lock(mutex_);
    const std::vector<Variable*>& placed = scenes_[scene].placed;
    return {placed.begin() + static_cast<ptrdiff_t>(from), placed.end()};
}

std::vector<uint64_t> Catalogue::Steered(Name scene) {
    const std::lock_guard lock(mutex_);
    return scenes_[scene].steered;
}

void Catalogue::NoteSteered(Name scene, std::vector<uint64_t> ids) {
    const std::lock_guard lock(mutex_);
    scenes_[scene].steered = std::move(ids);
}

bool Catalogue::ProbeIsDue(Name scene) {
    const std::lock_guard lock(mutex_);
    SceneNotes& notes = scenes_[scene];
    notes.probesAskedFor++;
    return notes.steered.empty() && (std::has_single_bit(notes.probesAskedFor) || notes.probesAskedFor % 128 == 0);
}

} // namespace pinion::explore
