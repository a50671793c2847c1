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

class SaveReader {
public:
    SaveReader(Runtime& runtime, const SavedFields& saved)
        : runtime_(runtime), program_(runtime.Code()), saved_(saved), made_(saved.objects.size()) {}
    ~SaveReader() {
        for (Made& made : made_) {
            if (made.type != nullptr) made.type->Destroy(&made.object);
        }
    }
    SaveReader(const SaveReader&) = delete;
    SaveReader& operator=(const SaveReader&) = delete;

    /// A global object cannot be replaced, so the saved one is read into it.
    void Adopt(Global& global) {
        const SavedValue* value = Find(saved_.values, global.name);
        if (value == nullptr) return;
        if (value->form != Form::Object || !Fits(saved_.objects[value->object], *global.type)) {
            WarnUnfit(*value, global.name.View());
        } else if (made_[value->object].type == nullptr) {
            Keep(value->object, *global.type, global.address, global.name.View());
        }
    }

    void ReadField(const std::vector<SavedValue>& values, std::string_view owner, Name name, const ValueType& type,
                   void* slot) {
        const SavedValue* value = Find(values, name);
        if (value == nullptr) return;
        field_ = fmt::format("{}{}{}", owner, owner.empty() ? "" : "::", name.View());
        if (!Read(*value, type, slot)) WarnUnfit(*value, field_);
    }

    void Finish() {
        // By index, since filling one object can list more.
        for (size_t i = 0; i < unfilled_.size(); i++) Fill(made_[unfilled_[i]], saved_.objects[unfilled_[i]].values);
    }

private:
    struct Made {
        void* object = nullptr;
        const ValueType* type = nullptr;
        /// Through which it was first reached.
        std::string field;
    };

    void WarnUnfit(const SavedValue& value, std::string_view field) const {
        runtime_.GetWorld().diagnostics.Warning(
            program_.PositionOf(field),
            fmt::format("the saved {} of {} does not fit its type now, so it was not loaded", value.type, field));
    }

    static const SavedValue* Find(const std::vector<SavedValue>& values, Name name) {
        const auto found =
            std::find_if(values.begin(), values.end(), [&](const SavedValue& value) { return name == value.name; });
        return found == values.end() ? nullptr : &*found;
    }

    static bool Fits(const SavedObject& object, const ValueType& type) {
        const Storage storage = object.type.starts_with("array<") ? Storage::Array
                                : object.type == "dictionary"     ? Storage::Dictionary
                                                                  : Storage::Object;
        return storage == type.storage;
    }

    void Keep(size_t number, const ValueType& type, void* object, std::string_view field) {
        made_[number].type = type.object;
        made_[number].field = field;
        type.SetReference(&made_[number].object, object);
        unfilled_.push_back(number);
    }

    bool ReadObject(size_t number, const ValueType& type, void* slot) {
        if (!Fits(saved_.objects[number], type)) return false;
        if (made_[number].type == nullptr) {
            const ValueType* named =
                type.storage == Storage::Object ? program_.FindType(Name(saved_.objects[number].type)) : nullptr;
            const ValueType& actual = named != nullptr && type.Accepts(*named) ? *named : *type.object;
            void* object = type.storage == Storage::Object ? program_.ConstructFresh(actual) : CreateEmpty(actual);
            if (object == nullptr) return false;
            Keep(number, actual, object, field_);
            actual.Destroy(&object);
        }
        if (type.Accepts(*made_[number].type)) type.SetReference(slot, made_[number].object);
        return type.Accepts(*made_[number].type);
    }

    bool ReadVariant(const SavedValue& value, Variant& variant) {
        const bool handle = value.type.ends_with('@');
        const ValueType* held =
            program_.FindType(Name(value.type.substr(0, value.type.size() - (handle ? 1 : 0))), handle);
        if (held != nullptr && held->storage != Storage::Variant && CanSave(*held)) {
            variant.Reset(*held);
            if (Read(value, *held, variant.Slot())) return true;
        }
        variant.Clear();
        return value.form == Form::Null;
    }

    // A path leads only to the first sibling of each name, and to none that has no name.
    NodeId FindNode(const SavedValue& value) const {
        const World& world = runtime_.GetWorld();
        const NodeId first = world.Find({}, value.text);
        if (value.nodeKey == 0 || (first && SavedKeyOf(world, first) == value.nodeKey)) return first;
        for (const NodeId node : world.Nodes()) {
            if (world.Alive(node) && SavedKeyOf(world, node) == value.nodeKey && world.PathOf(node) == value.text)
                return node;
        }
        return first;
    }

    bool Read(const SavedValue& value, const ValueType& type, void* slot) {
        if (type.storage == Storage::Variant) return ReadVariant(value, *static_cast<Variant*>(slot));
        if (value.form == Form::Object) return ReadObject(value.object, type, slot);
        if (value.form == Form::Null || (type.handle && type.storage != Storage::NameHandle)) {
            if (!type.handle || !(value.form == Form::Null || value.type.ends_with('@'))) return false;
            const NodeId node = FindNode(value);
            if (type.Counted()) {
                type.SetReference(slot, type.storage == Storage::Object
                                            ? runtime_.FindScript(node, *type.object, value.ordinal)
                                            : nullptr);
            } else {
                Poke(slot, NodeHandle::Of(node, static_cast<uint32_t>(value.ordinal)));
            }
            return true;
        }
        if (IsNumeric(type)) return ReadNumber(type, value.text, slot);
        if (type.kind == Kind::Vec2 || type.kind == Kind::Color)
            return ReadFloats(value.text, type.cellSize / sizeof(float), slot);
        if (type.storage == Storage::NameHandle) Poke(slot, Name(value.text));
        return type.storage == Storage::NameHandle || WriteValue(type, slot, value.text);
    }

    void Fill(const Made& made, const std::vector<SavedValue>& values) {
        field_ = made.field;
        if (made.type->storage == Storage::Array) {
            auto& array = *static_cast<Array*>(made.object);
            array.Clear();
            for (const SavedValue& value : values) {
                array.ResizeEmpty(array.Size() + 1);
                const uint32_t last = array.Size() - 1;
                if (Read(value, array.Element(), array.Element().SlotOf(array.Cell(last)))) continue;
                array.Remove(last, 1);
                WarnUnfit(value, field_);
            }
        } else if (made.type->storage == Storage::Dictionary) {
            auto& dictionary = *static_cast<Dictionary*>(made.object);
            dictionary.Clear();
            for (const SavedValue& value : values) {
                if (ReadVariant(value, dictionary.At(value.name))) continue;
                dictionary.Remove(value.name);
                WarnUnfit(value, field_);
            }
        } else {
            for (const Member& member : made.type->members) {
                if (CanSave(*member.type))
                    ReadField(values, made.type->name.View(), member.name, *member.type,
                              MakeSlotOfMember(made.object, member));
            }
        }
    }

    Runtime& runtime_;
    Program& program_;
    const SavedFields& saved_;
    std::vector<Made> made_;
    std::vector<size_t> unfilled_;
    /// The one that is being read, for warnings.
    std::string field_;
};

} // namespace

void ApplySaved(Runtime& runtime, asIScriptObject* object, const SavedFields& saved) {
    SaveReader reader(runtime, saved);
    if (object == nullptr) {
        for (Global& global : runtime.Code().Globals()) {
            if ((global.tags & kSave) != 0 && global.IsFixedObject()) reader.Adopt(global);
        }
        for (Global& global : runtime.Code().Globals()) {
            if ((global.tags & kSave) != 0 && !global.IsFixedObject())
                reader.ReadField(saved.values, {}, global.name, *global.type, global.Slot());
        }
    } else {
        const ValueType& type = runtime.Code().TypeOf(object);
        for (const Member& member : type.members) {
            if ((member.tags & kSave) != 0)
                reader.ReadField(saved.values, type.name.View(), member.name, *member.type,
                                 MakeSlotOfMember(object, member));
        }
    }
    reader.Finish();
}

} // namespace pinion::script
