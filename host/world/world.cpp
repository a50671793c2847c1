#include "world/world.h"

#include "reflect/describer.h"

#include <utility>

namespace pinion {

World::World(const Registry& types, WorldSettings worldSettings)
    : registry(types), settings(std::move(worldSettings)), random(settings.seed) {
    if (!(settings.fixedRate >= 1 && settings.fixedRate <= 1000))
        Fail("the fixed rate must be from 1 to 1000, not {}", settings.fixedRate);
    if (!IsFinite(settings.gravity)) Fail("gravity must be finite");
    if (settings.actions.size() > kMaxActions) Fail("more input actions than the limit of {}", kMaxActions);
    if (settings.players < 1 || static_cast<size_t>(settings.players) > kMaxPlayers)
        Fail("a game has 1 to {} players, not {}", kMaxPlayers, settings.players);
    input.SetPlayerCount(settings.players);
    time.fixedRate = settings.fixedRate;
    time.FixedDelta = 1 / settings.fixedRate;
    input.ScreenSize = settings.resolution != Vec2{} ? settings.resolution : settings.window;
    SetObject(kTypeSlot<Time>, &time);
    SetObject(kTypeSlot<Input>, &input);
    SetObject(kTypeSlot<Stats>, &stats);
    services_ = {&DescriptionOf<Time>(), &DescriptionOf<Input>(), &DescriptionOf<Stats>()};
    signals.Reserve(256);
    doomed_.reserve(64);
    removals_.reserve(256);
    activeChanged_.reserve(256);
    for (const Description* type : registry.All()) {
        if (type->isService) {
            AddService(*type);
        } else {
            stores_.push_back(std::make_unique<ComponentStore>(*type, stores_.size()));
            storesBySlot_.resize(std::max(storesBySlot_.size(), type->typeSlot + 1));
            storesBySlot_[type->typeSlot] = stores_.back().get();
        }
        for (const SystemEntry& system : type->systems) AddSystem(system.phase, system.run);
    }
}

World::~World() {
    while (!owned_.empty()) owned_.pop_back();
}

void World::AddService(const Description& type) {
    if (ObjectAt(type.typeSlot) != nullptr) return;
    void* memory = operator new(type.size);
    type.construct(memory);
    Own(type.typeSlot, std::shared_ptr<void>(memory, [&type](void* object) {
            type.destroy(object);
            operator delete(object);
        }));
    services_.push_back(&type);
}

void World::SetObject(size_t slot, void* object) {
    objects_.resize(std::max(objects_.size(), slot + 1));
    objects_[slot] = object;
}

void World::Own(size_t slot, std::shared_ptr<void> object) {
    SetObject(slot, object.get());
    owned_.push_back(std::move(object));
}

void* World::ServiceAt(size_t slot) const {
    void* service = ObjectAt(slot);
    if (service == nullptr) Fail("this service is not in the world's registry");
    return service;
}

ComponentStore& World::StoreAt(size_t slot) const {
    ComponentStore* store = FindStore(slot);
    if (store == nullptr) Fail("this component type is not in the world's registry");
    return *store;
}

NodeId World::CreateNode(Name name, NodeId parent) {
    if (parent) RequireAlive(parent);
    return Make(name, parent);
}

void World::ListRemovals(NodeId node) {
    for (const auto& store : stores_) {
        if (store->Type().onRemoved == nullptr) continue;
        for (uint32_t i = store->First(node); i != ComponentStore::kNone; i = store->Next(i))
            removals_.push_back({store.get(), i, node});
    }
}

void World::RunRemoval(size_t index) {
    const Removal removal = removals_[index];
    removals_[index].store = nullptr;
    if (removal.store == nullptr || removal.store->NodeAt(removal.index) != removal.node) return;
    try {
        removal.store->Type().onRemoved(*this, removal.store->At(removal.index));
    } catch (const Error& error) {
        diagnostics.Error(error.PositionOr(Info(removal.node).source), error.what());
    }
}

void World::Destroy(NodeId node) {
    if (!Alive(node) || Info(node).dying) return;
    const size_t first = removals_.size();
    // Hooks can put new nodes under this one, and those must be told as well.
    for (bool again = true, isFirstRound = true; again && Alive(node); isFirstRound = false) {
        again = false;
        bool overtakes = false;
        for (NodeId under = node; under; under = NextUnder(node, under)) {
            if (std::exchange(EditInfo(under).dying, true)) {
                overtakes = isFirstRound;
            } else {
                again = true;
                ListRemovals(under);
            }
        }
        // A hook is destroying a node above its own. The hooks still due there must run while their nodes are alive.
        for (size_t i = 0; overtakes && i < first; i++) {
            NodeId above = removals_[i].node;
            while (above && above != node) above = Parent(above);
            if (above) RunRemoval(i);
        }
        for (size_t i = first; i < removals_.size(); i++) RunRemoval(i);
        removals_.resize(first);
    }
    if (Alive(node)) Kill(node);
}

void World::TellActiveChanged(NodeId node) {
    for (const auto& store : stores_) {
        const Description::Hook hook = store->Type().onActiveChanged;
        if (hook == nullptr) continue;
        for (uint32_t i = store->First(node); i != ComponentStore::kNone && Alive(node); i = store->Next(i))
            hook(*this, store->At(i));
    }
}

void World::RefreshActiveUnder(NodeId top) {
    const size_t first = activeChanged_.size();
    for (NodeId node = top; node; node = NextUnder(top, node)) {
        if (RefreshActive(node)) activeChanged_.push_back(node);
    }
    if (activeChanged_.size() > first && Active(top)) RequestReady();
    for (size_t i = first; i < activeChanged_.size(); i++) TellActiveChanged(activeChanged_[i]);
    activeChanged_.resize(first);
}

void World::SetEnabled(NodeId node, bool enabled) {
    RequireAlive(node);
    if (std::exchange(EditInfo(node).enabled, enabled) != enabled) RefreshActiveUnder(node);
}

void World::SetParent(NodeId node, NodeId parent, bool keepWorldTransform) {
    RequireAlive(node);
    if (parent) RequireAlive(parent);
    if (Info(node).dying) Fail("a node that is being destroyed cannot change its parent");
    if (Parent(node) == parent) return;
    const Transform before = WorldTransform(node);
    Relink(node, parent);
    if (keepWorldTransform) {
        const Transform local = parent ? WorldTransform(parent).Inverse() * before : before;
        SetPosition(node, local.origin);
        SetRotation(node, local.Rotation());
        SetScale(node, local.Scale());
    } else {
        MarkTeleported(node);
    }
    RefreshActiveUnder(node);
}

uint32_t World::AttachBare(NodeId node, ComponentStore& store) {
    if (store.Find(node, store.Type().allowsSeveral ? kMaxComponentsOfOneType - 1 : 0) != nullptr) {
        Fail("{} cannot have another {}", PathOf(node), store.Type().name);
    }
    RequestReady();
    return store.Add(node, SlotCount());
}

uint32_t World::Attach(NodeId node, ComponentStore& store, FunctionRef<void(void*)> prepare) {
    for (const Requirement& requirement : store.Type().requirements) {
        ComponentStore& required = StoreOf(requirement.type());
        if (required.Find(node) == nullptr) Attach(node, required, requirement.prepare);
    }
    const uint32_t index = AttachBare(node, store);
    prepare(store.At(index));
    if (store.Type().onAdded != nullptr) store.Type().onAdded(*this, store.At(index), nullptr);
    return index;
}

void* World::Add(NodeId node, const Description& type, const void* values) {
    RequireAlive(node);
    if (Info(node).dying) Fail("a node that is being destroyed cannot take a {}", type.name);
    ComponentStore& store = StoreOf(type);
    const auto valueOf = [&](const Field& field) {
        return LoadValue(field.type.kind, static_cast<const char*>(values) + field.offset);
    };
    for (const Field& field : type.fields) {
        if (values == nullptr || field.size == 0 || !field.IsWritable()) continue;
        const bool isDefault =
            valueOf(field) == LoadValue(field.type.kind, static_cast<const char*>(type.defaults) + field.offset);
        if (!isDefault) field.Validate(valueOf(field));
    }
    const uint32_t index = Attach(node, store, [&](void* component) {
        for (const Field& field : type.fields) {
            if (values != nullptr && field.size > 0 && field.IsWritable()) field.Store(component, valueOf(field));
        }
    });
    // Without values it is yet to be set up, and so is for the caller to check.
    if (type.check != nullptr && values != nullptr) type.check(*this, store.At(index), Info(node).source, diagnostics);
    return store.At(index);
}

void World::Remove(const Description& type, void* component) {
    ComponentStore& store = StoreOf(type);
    const auto index = static_cast<uint32_t>((static_cast<char*>(component) - static_cast<char*>(store.Data())) /
                                             static_cast<ptrdiff_t>(type.size));
    if (type.onRemoved != nullptr) type.onRemoved(*this, component);
    store.Remove(index);
    componentRemoved_ = true;
}

void World::SetField(const Field& field, void* object, const Value& value) {
    if (!field.IsWritable()) Fail("{}.{} is read-only", field.owner->name, field.name);
    field.Validate(value);
    if (field.type.kind == Kind::Node && value.As<NodeId>() && !Alive(value.As<NodeId>())) {
        Fail("{}.{} cannot be a node that has been destroyed", field.owner->name, field.name);
    }
    if (field.set != nullptr) {
        field.set(*this, object, value);
    } else {
        field.Store(object, value);
    }
    if (field.owner->onChanged != nullptr) field.owner->onChanged(*this, object);
}

} // namespace pinion
