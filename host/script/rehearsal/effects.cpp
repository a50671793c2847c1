#include "script/rehearsal/effects.h"

#include "core/text.h"
#include "reflect/describer.h"
#include "script/state/heap_writer.h"
#include "world/node_fields.h"
#include "world/world.h"

namespace pinion::script {
namespace {

bool IsNodeBits(const asITypeInfo* type) { return type != nullptr && (type->GetFlags() & asOBJ_NOCOUNT) != 0; }
NodeHandle SelfOf(asIScriptGeneric& call) { return {reinterpret_cast<uintptr_t>(call.GetObject())}; }

Role RoleOfMethod(const Method& method) {
    const std::string_view owner = method.owner->name;
    const bool hasResult = method.result.kind != Kind::Void;
    if (owner == "random") return Role::Random;
    if (method.result.kind == Kind::Node && HasWord("Spawn CreateNode Duplicate", method.name)) return Role::Spawn;
    // Some keep the text that they give, or note who asked, and so are not const.
    if (method.isQuery || (hasResult && (HasWord("input settings", owner) || method.name == "Peek")))
        return Role::Query;
    if (HasWord("save settings game", owner) || (owner == "scene" && method.name == "Load") ||
        (owner == "input" && method.name.find("Bind") != std::string_view::npos))
        return Role::Barred;
    const bool sets = method.name.starts_with("Set") || HasWord("AddToGroup BindText PlayMusic", method.name);
    return sets ? Role::Setting : Role::Event;
}

} // namespace

uint64_t Effect::Kind() const {
    Hasher hasher;
    hasher.Add(role);
    hasher.Add(subject);
    hasher.Add(name);
    return hasher.Result();
}

uint64_t Effect::Exact() const {
    Hasher hasher;
    hasher.Add(std::array{Kind(), arguments});
    hasher.Add(seconds);
    return hasher.Result();
}

size_t IndexQueues::Take(uint64_t key, std::vector<bool>& taken) {
    const auto found = queues_.find(key);
    if (found == queues_.end()) return kNone;
    std::deque<size_t>& queue = found->second;
    while (!queue.empty() && taken[queue.front()]) queue.pop_front();
    if (queue.empty()) return kNone;
    taken[queue.front()] = true;
    return queue.front();
}

EffectPairing::EffectPairing(const std::vector<Effect>& old, const Foresight& foresight)
    : old_(old), taken_(old.size()), plan_(foresight.effects.size(), IndexQueues::kNone), come_(plan_.size()) {
    const std::vector<Effect>& foreseen = foresight.effects;
    std::vector<bool> planned(old.size());
    const auto pairBy = [&](FunctionRef<uint64_t(const Effect&)> keyOf) {
        IndexQueues queues;
        for (size_t i = 0; i < old.size(); i++) queues.Add(keyOf(old[i]), i);
        for (size_t i = 0; i < foreseen.size(); i++) {
            if (plan_[i] == IndexQueues::kNone) plan_[i] = queues.Take(keyOf(foreseen[i]), planned);
        }
    };
    pairBy([](const Effect& effect) { return effect.Exact(); });
    // The old events beyond the place where it threw are yet to be met, and are no versions of those before it.
    for (size_t i = old.size(); foresight.threw && i > 0 && !planned[i - 1]; i--)
        planned[i - 1] = old[i - 1].role == Role::Event;
    pairBy([](const Effect& effect) { return effect.Kind() + effect.prefab; });
    pairBy([](const Effect& effect) { return effect.Kind(); });
    for (size_t i = 0; i < old.size(); i++) {
        oldByCall_.Add(old[i].Exact(), i);
        if (!planned[i]) oldByKind_.Add(old[i].Kind(), i);
    }
    for (size_t i = 0; i < foreseen.size(); i++) {
        planByCall_.Add(foreseen[i].Exact(), i);
        planByKind_.Add(foreseen[i].Kind(), i);
    }
}

const Effect* EffectPairing::TakeExact(const Effect& effect) {
    const size_t index = oldByCall_.Take(effect.Exact(), taken_);
    return index != IndexQueues::kNone ? &old_[index] : nullptr;
}

// What the new Ready has done so far can change what it reads, so it may not do quite what was foreseen.
const Effect* EffectPairing::Take(const Effect& effect) {
    size_t foreseen = planByCall_.Take(effect.Exact(), come_);
    if (foreseen == IndexQueues::kNone) {
        if (const Effect* same = TakeExact(effect)) return same;
        foreseen = planByKind_.Take(effect.Kind(), come_);
    }
    const size_t index = foreseen != IndexQueues::kNone ? plan_[foreseen] : oldByKind_.Take(effect.Kind(), taken_);
    if (index == IndexQueues::kNone) return nullptr;
    taken_[index] = true;
    return &old_[index];
}

std::vector<Effect> EffectPairing::Untaken() const {
    std::vector<Effect> rest;
    for (size_t i = 0; i < old_.size(); i++) {
        if (!taken_[i]) rest.push_back(old_[i]);
    }
    return rest;
}

CallReader::CallReader(Program& program, World& world) : program_(program), world_(world) {
    std::vector<const Description*> types = world.registry.All();
    types.push_back(&DescriptionOf<NodeFields>());
    for (const Description* type : types) {
        for (const Field& field : type->fields) fields_[&field] = &field;
        for (const Method& method : type->methods) methods_[&method] = &method;
    }
}

Role CallReader::RoleOf(const Native& native, const asIScriptFunction& function) {
    const auto [entry, isNew] = roles_.try_emplace(&native);
    if (isNew) entry->second = FindRole(native, function);
    return entry->second;
}

Role CallReader::FindRole(const Native& native, const asIScriptFunction& function) const {
    if (const auto method = methods_.find(native.data); method != methods_.end()) return RoleOfMethod(*method->second);
    const std::string_view name = function.GetName();
    if (const auto field = fields_.find(native.data); field != fields_.end()) {
        if (!name.starts_with("set_")) return Role::Query;
        return field->second->owner->name == "settings" ? Role::Barred : Role::Field;
    }
    const auto nameOf = [](const asITypeInfo* type) {
        return std::string_view(type != nullptr ? type->GetName() : "");
    };
    const std::string_view result = nameOf(program_.Engine().GetTypeInfoById(function.GetReturnTypeId()));
    const std::string_view owner = nameOf(function.GetObjectType());
    if (owner == "Task" || owner == "Connection") return HasWord("Stop Disconnect", name) ? Role::Event : Role::Query;
    if (owner == "InputPlayer" && name.find("Bind") != std::string_view::npos) return Role::Barred;
    if (result == "Connection") return Role::Connect;
    if (result == "Task") {
        if (name.find("After") != std::string_view::npos) return Role::After;
        return name.find("Every") != std::string_view::npos ? Role::Every : Role::Start;
    }
    if (name.starts_with("__Add") && owner == "Node") return Role::Add;
    if (name == "Duplicate" && owner == "Node") return Role::Spawn;
    if (name == "__EnableScript") return Role::Setting;
    if (name == "print" || name == "__Emit") return Role::Event;
    if (name.starts_with("__") || !IsNodeBits(function.GetObjectType()) || function.GetReturnTypeId() != asTYPEID_VOID)
        return Role::Query;
    return name.starts_with("Set") || name.starts_with("set_") ? Role::Setting : Role::Event;
}

// Without what is generated, and without objects, which are others in each run.
std::vector<CallReader::Argument> CallReader::ArgumentsOf(asIScriptGeneric& call) const {
    std::vector<Argument> arguments;
    for (asUINT i = 0; i < static_cast<asUINT>(call.GetArgCount()); i++) {
        asDWORD flags = 0;
        const int id = call.GetArgTypeId(i, &flags);
        if (id <= asTYPEID_VOID) continue;
        const ValueType* type = &program_.types.TypeOf(id);
        if (type->info != nullptr && std::string_view(type->info->GetName()).starts_with("__")) continue;
        const void* slot = call.GetAddressOfArg(i);
        if (IsNodeBits(type->info) && !type->handle) {
            type = &program_.types.TypeOf(id | asTYPEID_OBJHANDLE);
        } else if ((flags & asTM_INOUTREF) != 0 && (type->handle || !type->Counted())) {
            slot = Peek<const void*>(slot);
        }
        const bool isValues =
            type->storage == Storage::Array && !type->object->element->Counted() && Peek<void*>(slot) != nullptr;
        if (slot != nullptr && (!type->Counted() || isValues)) arguments.push_back({type, slot});
    }
    return arguments;
}

std::vector<NodeId> CallReader::NodesOf(const Native& native, asIScriptGeneric& call) const {
    std::vector<NodeId> nodes;
    const Description* described = fields_.contains(native.data)    ? fields_.at(native.data)->owner
                                   : methods_.contains(native.data) ? methods_.at(native.data)->owner
                                                                    : nullptr;
    if (IsNodeBits(call.GetFunction()->GetObjectType()) && (described == nullptr || !described->isService))
        nodes.push_back(SelfOf(call).Node());
    for (const Argument& argument : ArgumentsOf(call)) {
        if (argument.type->kind == Kind::Node) nodes.push_back(Peek<NodeHandle>(argument.slot).Node());
    }
    return nodes;
}

bool CallReader::FieldHolds(const Field& field, asIScriptGeneric& call, const Argument& value) const {
    NodeFields node;
    node.node = SelfOf(call).Node();
    void* object = &node;
    if (field.owner->isService) {
        object = world_.ServiceOf(*field.owner);
    } else if (!world_.Alive(node.node)) {
        return false;
    } else if (field.owner != &DescriptionOf<NodeFields>()) {
        object = world_.StoreOf(*field.owner).Find(node.node, SelfOf(call).Ordinal());
    }
    const std::optional<Value> wanted = ReadValue(*value.type, value.slot);
    if (object == nullptr || !wanted) return object != nullptr;
    if (field.type.kind == Kind::Bits) return field.Get(world_, object).As<uint32_t>() == Peek<uint32_t>(value.slot);
    return field.Get(world_, object) == *wanted;
}

Effect CallReader::Read(Role role, const Native& native, asIScriptGeneric& call) const {
    const asIScriptFunction& function = *call.GetFunction();
    const std::string_view name = function.GetName();
    const std::vector<Argument> arguments = ArgumentsOf(call);
    Effect effect{role};
    Hasher subject;
    subject.Add(name);
    if (const asITypeInfo* owner = function.GetObjectType(); IsNodeBits(owner)) {
        subject.Add(std::string_view(owner->GetName()));
        subject.Add(SelfOf(call));
    } else if (owner != nullptr && role == Role::Event) {
        subject.Add(Peek<uint32_t>(call.GetObject()));
    }

    // The first arguments may say what is meant, and not how.
    size_t first = 0;
    if (role == Role::After || role == Role::Every) {
        effect.seconds = Peek<float>(arguments[first++].slot);
    } else if (name == "__AddScript") {
        effect.name = program_.types.RequestedClass(Peek<uint32_t>(arguments[first++].slot)).name;
    } else if (name == "__Emit" || name == "__EnableScript") {
        for (; first < (name == "__Emit" ? 1U : 2U); first++)
            subject.Add(HashByNames(*arguments[first].type, arguments[first].slot));
    } else if (role == Role::Spawn && name == "Spawn") {
        effect.prefab = HashByNames(*arguments[0].type, arguments[0].slot);
    } else if (role == Role::Field) {
        effect.holds = FieldHolds(*fields_.at(native.data), call, arguments[0]);
    }
    Hasher values;
    for (size_t i = first; i < arguments.size(); i++) values.Add(HashByNames(*arguments[i].type, arguments[i].slot));
    effect.subject = subject.Result();
    effect.arguments = values.Result();
    return effect;
}

} // namespace pinion::script
