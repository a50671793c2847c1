#include "core/parse.h"
#include "script/runtime.h"
#include "script/source/tags.h"
#include "script/state/heap_reader.h"
#include "script/state/saved_text.h"
#include "script/state/saving.h"
#include "script/values/array.h"
#include "script/values/dictionary.h"

namespace pinion::script {
namespace {

using Form = SavedValue::Form;

bool IsByPath(const ValueType& type) {
    return (type.storage == Storage::Plain && type.handle) ||
           (type.storage == Storage::Object && type.object->isScript);
}

class SaveWriter {
public:
    explicit SaveWriter(Runtime& runtime) : runtime_(runtime), world_(runtime.GetWorld()), program_(runtime.Code()) {}

    void AddField(Name name, const ValueType& type, const void* slot) {
        saved_.values.push_back(Capture(name.View(), type, slot));
    }

    SavedFields Finish() {
        for (size_t i = 0; i < objects_.size(); i++) {
            std::vector<SavedValue> values = Contents(objects_[i].first, *objects_[i].second);
            saved_.objects.push_back({std::string(objects_[i].second->name.View()), std::move(values)});
        }
        return std::move(saved_);
    }

private:
    SavedValue Capture(std::string_view name, const ValueType& type, const void* slot) {
        SavedValue value{std::string(name), std::string(type.name.View()) + (type.handle ? "@" : "")};
        if (slot == nullptr || !CanSave(type) || ((type.handle || type.Counted()) && Peek<void*>(slot) == nullptr)) {
            value.form = Form::Null;
        } else if (type.storage == Storage::Variant) {
            const auto& variant = *static_cast<const Variant*>(slot);
            return Capture(name, variant.Type() != nullptr ? *variant.Type() : type,
                           variant.Type() != nullptr ? variant.Slot() : nullptr);
        } else if (type.Counted() && !type.ActualType(Peek<void*>(slot)).isScript) {
            const auto [entry, isNew] = numbers_.try_emplace(Peek<void*>(slot), objects_.size());
            if (isNew) objects_.emplace_back(entry->first, &type.ActualType(entry->first));
            value.form = Form::Object;
            value.object = entry->second;
        } else if (type.Counted() || IsByPath(type)) {
            const NodeId node =
                type.Counted() ? OwnerOf(Peek<asIScriptObject*>(slot)).node : Peek<NodeHandle>(slot).Node();
            value.form = world_.Alive(node) ? Form::Text : Form::Null;
            if (!world_.Alive(node)) return value;
            value.text = world_.PathOf(node);
            value.nodeKey = SavedKeyOf(world_, node);
            value.ordinal = OrdinalOf(node, type, slot);
        } else {
            value.text = PlainText(type, slot);
        }
        return value;
    }

    int OrdinalOf(NodeId node, const ValueType& type, const void* slot) const {
        if (!type.Counted()) return static_cast<int>(Peek<NodeHandle>(slot).Ordinal());
        for (int i = 0; const void* script = runtime_.FindScript(node, *type.object, i); i++) {
            if (script == Peek<void*>(slot)) return i;
        }
        return 0;
    }

    static std::string PlainText(const ValueType& type, const void* slot) {
        if (type.storage == Storage::Text) return std::string(*static_cast<const String*>(slot));
        if (type.storage == Storage::NameHandle) return std::string(Peek<Name>(slot).View());
        if (type.kind == Kind::Vec2) return FormatVec2(Peek<Vec2>(slot));
        if (type.kind != Kind::Color) return NumberText(type, slot);
        const auto color = Peek<Color>(slot);
        return fmt::format("{} {} {} {}", color.r, color.g, color.b, color.a);
    }

    std::vector<SavedValue> Contents(void* object, const ValueType& type) {
        std::vector<SavedValue> values;
        if (type.storage == Storage::Array) {
            const auto& array = *static_cast<const Array*>(object);
            for (uint32_t i = 0; i < array.Size(); i++)
                values.push_back(Capture({}, array.Element(), array.Element().SlotOf(array.Cell(i))));
        } else if (type.storage == Storage::Dictionary) {
            for (const auto& [key, value] : static_cast<const Dictionary*>(object)->Items())
                values.push_back(Capture(key, program_.VariantType(), &value));
        } else {
            for (const Member& member : type.members) {
                if (CanSave(*member.type))
                    values.push_back(Capture(member.name.View(), *member.type, SlotOfMember(object, member)));
            }
        }
        return values;
    }

    Runtime& runtime_;
    const World& world_;
    Program& program_;
    SavedFields saved_;
    std::vector<std::pair<void*, const ValueType*>> objects_;
    std::unordered_map<void*, size_t> numbers_;
};

} // namespace

bool CanSave(const ValueType& type) {
    if (type.storage == Storage::Array) return CanSave(*type.object->element);
    if (type.storage == Storage::Plain) return type.handle || type.kind != Kind::Opaque;
    return type.storage != Storage::Function && type.storage != Storage::Void && !type.object->isSignal;
}

int64_t SavedKeyOf(const World& world, NodeId node) { return static_cast<int64_t>(world.Info(node).key >> 1U); }

SavedFields CaptureSaved(Runtime& runtime, asIScriptObject* object) {
    SaveWriter writer(runtime);
    if (object == nullptr) {
        for (Global& global : runtime.Code().Globals()) {
            if ((global.tags & kSave) != 0) writer.AddField(global.name, *global.type, global.Slot());
        }
    } else {
        for (const Member& member : runtime.Code().TypeOf(object).members) {
            if ((member.tags & kSave) != 0) writer.AddField(member.name, *member.type, SlotOfMember(object, member));
        }
    }
    return writer.Finish();
}

} // namespace pinion::script
