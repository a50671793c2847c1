#include "world/world.h"

#include "reflect/describer.h"
#include "world/node_path_index.h"

namespace pinion {
namespace {

// A script's handle to a component has eight bits for its ordinal.
constexpr uint32_t kMaxOfOneType = 255;

} // namespace

World::World(const Registry& types, WorldSettings worldSettings)
    : registry(types), settings(std::move(worldSettings)), random(settings.seed) {
    time.fixedRate = settings.fixedRate;
    time.FixedDelta = 1 / settings.fixedRate;
    input.ScreenSize = settings.resolution != Vec2{} ? settings.resolution : settings.windowSize;
    SetObject(kTypeSlot<Time>, &time);
    SetObject(kTypeSlot<Input>, &input);
    SetObject(kTypeSlot<Stats>, &stats);
    services_ = {&DescriptionOf<Time>(), &DescriptionOf<Input>(), &DescriptionOf<Stats>()};
    signals.Reserve(256);
    doomed_.reserve(64);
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
    const NodeId node = Make(parent);
    EditInfo(node).name = name;
    return node;
}

void World::RunHooks(NodeId node, Description::Hook Description::*hook) {
    for (const auto& store : stores_) {
        const Description::Hook run = store->Type().*hook;
        if (run == nullptr) continue;
        for (uint32_t i = store->First(node); i != ComponentStore::kNone && Alive(node); i = store->Next(i)) {
            run(*this, store->At(i));
        }
    }
}

void World::Destroy(NodeId node) {
    if (!Alive(node) || Info(node).dying) return;
    // Hooks can put new nodes under this one, and those must be told as well.
    for (bool again = true; again && Alive(node);) {
        const size_t first = visiting_.size();
        for (NodeId under = node; under; under = NextUnder(node, under)) {
            if (!std::exchange(EditInfo(under).dying, true)) visiting_.push_back(under);
        }
        again = visiting_.size() > first;
        for (size_t i = first; i < visiting_.size(); i++) RunHooks(visiting_[i], &Description::onRemoved);
        visiting_.resize(first);
    }
    if (Alive(node)) Kill(node);
}

void World::RefreshActiveUnder(NodeId top) {
    const size_t first = visiting_.size();
    for (NodeId node = top; node; node = NextUnder(top, node)) {
        if (RefreshActive(node)) visiting_.push_back(node);
    }
    if (visiting_.size() > first && Active(top)) RequestReady();
    for (size_t i = first; i < visiting_.size(); i++) RunHooks(visiting_[i], &Description::onActiveChanged);
    visiting_.resize(first);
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
    ForgetNodeIndex(*this);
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
    if (store.Find(node, store.Type().multiple ? kMaxOfOneType - 1 : 0) != nullptr) {
        Fail("{} cannot have another {}", PathOf(node), store.Type().name);
    }
    RequestReady();
    return store.Add(node, SlotCount());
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
    for (const Requirement& requirement : type.requirements) {
        const Description& required = requirement.type();
        if (StoreOf(required).Find(node) != nullptr) continue;
        const uint32_t index = AttachBare(node, StoreOf(required));
        requirement.prepare(StoreOf(required).At(index));
        if (required.onAdded != nullptr) required.onAdded(*this, StoreOf(required).At(index), nullptr);
    }
    const uint32_t index = AttachBare(node, store);
    for (const Field& field : type.fields) {
        if (values != nullptr && field.size > 0 && field.IsWritable()) field.Store(store.At(index), valueOf(field));
    }
    if (type.onAdded != nullptr) type.onAdded(*this, store.At(index), nullptr);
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
