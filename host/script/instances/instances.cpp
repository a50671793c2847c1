#include "script/instances/instances.h"

#include "contracts/restored_parts.h"
#include "reflect/describer.h"
#include "script/reload/migrator.h"
#include "script/values/construction.h"

namespace pinion::script {
namespace {

void BindToNode(const Instance& instance, uint32_t slot) {
    // The first two fields are those of the prelude's Script: `node` and `__slot`.
    Poke(SlotOfMember(instance.object, instance.type->members[0]), NodeHandle::Of(instance.node));
    Poke(SlotOfMember(instance.object, instance.type->members[1]), slot);
    for (const Member& member : instance.type->members) {
        if (!member.type->isSignal) continue;
        auto* signal = Peek<asIScriptObject*>(SlotOfMember(instance.object, member));
        if (signal != nullptr) Poke(signal->GetAddressOfProperty(1), NodeHandle::Of(instance.node));
    }
}

} // namespace

uint32_t Instances::TakeSlot() {
    if (freeSlots_.empty()) {
        instances_.emplace_back();
        freeSlots_.reserve(instances_.capacity());
        return static_cast<uint32_t>(instances_.size() - 1);
    }
    const uint32_t slot = freeSlots_.back();
    freeSlots_.pop_back();
    return slot;
}

void Instances::Create(Script& script, const ComponentTemplate* source) {
    // Until it has an object it must get no calls.
    script.resting = true;
    const FieldValue* named = source != nullptr ? source->Find("Class") : nullptr;
    const ValueType* type = nullptr;
    try {
        type = &program_->types.FindScriptClass(script.Class);
    } catch (const Error& error) {
        throw Error(error.what(), named != nullptr ? named->position : SourcePosition{});
    }
    script.Class = type->name;
    const Owner owner{script.node, script.slot = TakeSlot()};
    Instance instance{nullptr, type, script.node};
    try {
        instance.object = ConstructSealed(*type);
        script.resting = false;
    } catch (const Error& error) {
        instance.object = ConstructBlank(*type);
        script.constructorFailed = true;
        const bool placed = !error.Position().file.Empty() || source == nullptr;
        world_.diagnostics.Report({Severity::Error,
                                   placed ? error.Position() : source->position,
                                   error.what(),
                                   {},
                                   {fmt::format("no {} can be made, so it gets no calls", type->name.View())}});
    }
    instances_[owner.slot] = instance;
    BindToNode(instance, owner.slot);
    // Between frames, a reload may be giving it to a node that was there.
    if (source == nullptr || !world_.InFrame()) generation_++;
}

Script* Instances::ScriptOf(Owner owner) const {
    for (Script& script : world_.GetAll<Script>(owner.node)) {
        if (script.slot == owner.slot) return &script;
    }
    return nullptr;
}

bool Instances::IsAwake(Owner owner) const {
    const Script* script = ScriptOf(owner);
    return !owner.node || (script != nullptr && script->Enabled && !script->resting && world_.Active(owner.node));
}

asIScriptObject* Instances::FindScript(NodeId node, const ValueType& type, int ordinal) const {
    if (ordinal < 0) return nullptr;
    for (const Script& script : world_.GetAll<Script>(node)) {
        asIScriptObject* object = ObjectOf(script);
        if (object != nullptr && type.Accepts(*instances_[script.slot].type) && ordinal-- == 0) return object;
    }
    return nullptr;
}

asIScriptObject* Instances::AddScript(NodeId node, const ValueType& type) {
    Script values;
    values.Class = program_->types.FindScriptClass(type.name).name;
    // The mistake is the caller's, so it gets the error.
    PlainFactoryOf(type);
    RestoredParts* restored = world_.Provider<RestoredParts>();
    if (const int ordinal = restored != nullptr ? restored->ClaimPart(node, DescriptionOf<Script>(), values.Class) : -1;
        ordinal >= 0)
        return ObjectOf(
            *static_cast<Script*>(world_.StoreOf(DescriptionOf<Script>()).Find(node, static_cast<uint32_t>(ordinal))));
    Script& added = world_.Add(node, values);
    added.addedInPlay = !world_.Readying();
    return ObjectOf(added);
}

void Instances::ReleaseDestroyed() {
    const std::span<const Script> scripts = world_.All<Script>();
    const auto isDead = [&world = world_](const Script& script) { return !world.Pose(script.node).alive; };
    for (auto next = scripts.begin(); (next = std::find_if(next, scripts.end(), isDead)) != scripts.end(); ++next) {
        const Script& script = *next;
        if (script.slot == Script::kNoSlot) continue;
        if (instances_[script.slot].object != nullptr) instances_[script.slot].object->Release();
        instances_[script.slot] = {};
        freeSlots_.push_back(script.slot);
    }
}

void Instances::ReleaseAll() {
    for (Instance& instance : instances_) program_->types.ObjectHandle().Destroy(&instance.object);
    instances_.clear();
}

HeapRows Instances::Rows() {
    return {&pieces_, instances_.data(), instances_.size(), sizeof(Instance), [](HeapWriter& writer, const void* row) {
                const auto& instance = *static_cast<const Instance*>(row);
                writer.Label(instance.node, "Script", "Class");
                writer.Plain(instance.node);
                writer.WriteReference(writer.Types().ObjectHandle(), instance.object);
            }};
}

void Instances::Write(HeapWriter& writer) {
    writer.Label({}, "scripts", "instances");
    writer.WriteRows(Rows());
}

void Instances::Read(HeapReader& heap) {
    const auto count = heap.Plain<uint64_t>();
    const ValueType& handle = program_->types.ObjectHandle();
    for (size_t slot = count; slot < instances_.size(); slot++) handle.Destroy(&instances_[slot].object);
    instances_.resize(count);
    heap.ReadRows(Rows(), [&](size_t slot) {
        Instance& instance = instances_[slot];
        const auto node = heap.Plain<NodeId>();
        void* object = heap.ReadReference(instance.node == node ? instance.object : nullptr, instance.type);
        instance.node = node;
        if (object == instance.object) return;
        handle.SetReference(&instance.object, object);
        instance.type = object != nullptr ? &program_->types.TypeOf(instance.object) : nullptr;
    });
    generation_++;
}

void Instances::SetCode(std::shared_ptr<Program> program) {
    program_ = std::move(program);
    generation_++;
}

void Instances::Migrate(Migrator& migrator) {
    for (Script& script : world_.All<Script>()) {
        if (ObjectOf(script) == nullptr) continue;
        Instance& instance = instances_[script.slot];
        if (script.Class == instance.type->name) script.Class = migrator.Renamed().OfType(script.Class);
        asIScriptObject* moved = migrator.MoveInstance(instance.object, script.sceneSet, script.constructorFailed);
        if (moved != nullptr && !program_->types.TypeOf(moved).isScript) moved = nullptr;
        program_->types.ObjectHandle().SetReference(&instance.object, moved);
        instance.type = moved != nullptr ? &program_->types.TypeOf(moved) : nullptr;
        script.constructorFailed =
            script.constructorFailed && (moved == nullptr || program_->PristineObject(*instance.type) == nullptr);
    }
}

void Instances::BindToNodes() const {
    for (uint32_t slot = 0; slot < instances_.size(); slot++) {
        if (instances_[slot].object != nullptr) BindToNode(instances_[slot], slot);
    }
}

} // namespace pinion::script
