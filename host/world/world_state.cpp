#include "reflect/field_state.h"
#include "world/world.h"

namespace pinion {

void World::Save(Snapshot& snapshot) {
    SnapshotWriter writer(snapshot);
    writer.Put(this);
    writer.Put(random);
    writer.Put(readyRequested_);
    writer.Put(componentRemoved_);
    for (const Description* service : services_) SaveFields(*service, ServiceOf(*service), writer);
    SaveNodes(writer);
    for (const auto& store : stores_) store->Save(writer);
    signals.Save(writer);
    writer.Put(doomed_);
    for (WorldState* state : states_) state->Save(writer);
}

void World::Restore(const Snapshot& snapshot) {
    if (inFrame_) Fail("a world cannot be restored in the middle of a frame");
    SnapshotReader reader(snapshot);
    if (snapshot.bytes.empty() || reader.Get<World*>() != this) Fail("this world did not make that snapshot");
    reader.Get(random);
    reader.Get(readyRequested_);
    reader.Get(componentRemoved_);
    for (const Description* service : services_) LoadFields(*service, ServiceOf(*service), reader);
    LoadNodes(reader);
    for (const auto& store : stores_) store->Load(reader);
    signals.Load(reader);
    reader.Get(doomed_);
    for (WorldState* state : states_) state->Load(reader);
}

bool World::Freeze(Freezing& freezing) {
    if (!FreezeNodes(freezing)) return false;
    for (const auto& store : stores_) {
        if (!store->Freeze(freezing)) return false;
    }
    for (WorldState* state : states_) {
        if (!state->Freeze(freezing)) return false;
    }
    return true;
}

uint64_t World::Hash(std::vector<TracedField>* trace) { return HashWith(Hasher(trace)); }
uint64_t World::SampleHash(uint32_t turn) { return HashWith(Hasher::Sampling(turn)); }

uint64_t World::HashWith(Hasher hasher) {
    // Causes come before their effects, so that the first field to differ is the telling one.
    for (WorldState* state : states_) state->Hash(hasher);
    HashNodes(hasher);
    for (const auto& store : stores_) store->Hash(hasher);
    for (const Description* service : services_) HashFields(*service, ServiceOf(*service), {}, hasher);
    signals.Hash(hasher);
    hasher.Label({}, "random", "stream");
    hasher.Add(random);
    hasher.Label({}, "scene", "destroying");
    hasher.Add(doomed_);
    return hasher.Result();
}

} // namespace pinion
