#include "script/instances/exports.h"

#include "core/text.h"
#include "script/instances/export_text.h"
#include "script/source/tags.h"
#include "script/values/construction.h"

namespace pinion::script {

void Exports::ApplyAll(Owner owner, const ComponentTemplate& source) {
    for (const Extra& extra : source.extras) Apply(owner, extra);
    NoteSceneSet(owner, source);
}

void Exports::Apply(Owner owner, const Extra& extra) {
    const Instance& instance = instances_[owner.slot];
    const auto takesIt = [&](const Member& member) {
        return (member.tags & kExport) != 0 && EqualsIgnoreCase(member.name.View(), extra.name.View());
    };
    if (extra.optional && std::ranges::none_of(instance.type->members, takesIt)) return;
    try {
        const Member& member = FindExport(*instance.type, extra);
        if (LeadsToScript(*member.type)) return pending_.push_back({owner, &member, &extra});
        SetExport(instances_, owner.node, instance.object, member, extra);
    } catch (const Error& error) {
        world_.diagnostics.Error(error.Position(), error.what());
    }
}

void Exports::NoteSceneSet(Owner owner, const ComponentTemplate& source) {
    scratch_.clear();
    for (const Member& member : instances_[owner.slot].type->members) {
        for (const Extra& extra : source.extras) {
            if ((member.tags & kExport) != 0 && EqualsIgnoreCase(extra.name.View(), member.name.View()))
                scratch_.append(member.name.View()).append(" ");
        }
    }
    instances_.ScriptOf(owner)->sceneSet = Name(scratch_);
}

void Exports::Link() {
    for (const PendingExport& pending : pending_) {
        try {
            SetExport(instances_, pending.owner.node, instances_[pending.owner.slot].object, *pending.member,
                      *pending.extra);
        } catch (const Error& error) {
            world_.diagnostics.Error(error.Position(), error.what());
        }
    }
    pending_.clear();
}

void Exports::Update(Owner owner, const ComponentTemplate& before, const ComponentTemplate& after) {
    const auto find = [](const ComponentTemplate& source, Name name) -> const Extra* {
        for (const Extra& extra : source.extras) {
            if (EqualsIgnoreCase(extra.name.View(), name.View())) return &extra;
        }
        return nullptr;
    };
    for (const Extra& extra : after.extras) {
        const Extra* old = find(before, extra.name);
        if (old == nullptr || old->items != extra.items) Apply(owner, extra);
    }
    Link();
    const Instance& instance = instances_[owner.slot];
    for (const Member& member : instance.type->members) {
        if (find(before, member.name) == nullptr || find(after, member.name) != nullptr) continue;
        asIScriptObject* fresh = ConstructSealed(*instance.type);
        void* slot = MakeSlotOfMember(instance.object, member);
        if (member.type->Counted()) {
            member.type->SetReference(slot, Peek<void*>(SlotOfMember(fresh, member)));
        } else {
            member.type->Assign(member.type->Boxed() ? &slot : slot, SlotOfMember(fresh, member));
        }
        fresh->Release();
    }
    NoteSceneSet(owner, after);
}

void Exports::ApplyNew(Owner owner, const ComponentTemplate& source) {
    if (source.extras.empty()) return;
    const std::string known = ToLower(instances_.ScriptOf(owner)->sceneSet.View());
    for (const Extra& extra : source.extras) {
        if (!HasWord(known, ToLower(extra.name.View()))) Apply(owner, extra);
    }
    Link();
    NoteSceneSet(owner, source);
}

} // namespace pinion::script
