#include "script/state/saving.h"

#include "core/parse.h"
#include "core/text.h"
#include "script/runtime.h"
#include "script/source/outline.h"
#include "script/state/heap_reader.h"
#include "script/values/array.h"
#include "script/values/dictionary.h"

#include <charconv>

namespace pinion::script {
namespace {

using Form = SavedValue::Form;

bool IsByPath(const ValueType& type) {
    return (type.storage == Storage::Plain && type.handle) ||
           (type.storage == Storage::Object && type.object->isScript);
}

// Unlike a scene, a save may hold NaN and infinity, since a script's field can.
template <class T> std::optional<T> ReadWhole(std::string_view text) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

bool ReadFloats(std::string_view text, size_t count, void* target) {
    std::array<float, 4> numbers{};
    for (size_t i = 0; i < count; i++) {
        const std::optional<float> number = ReadWhole<float>(TakeWord(text));
        if (!number) return false;
        numbers[i] = *number;
    }
    if (target != nullptr && text.empty()) std::memcpy(target, numbers.data(), count * sizeof(float));
    return text.empty();
}

std::string NumberText(const ValueType& type, const void* slot) {
    if (type.id == asTYPEID_BOOL) return ReadInteger(type, slot) != 0 ? "true" : "false";
    if (type.id == asTYPEID_FLOAT) return fmt::format("{}", Peek<float>(slot));
    if (type.id == asTYPEID_DOUBLE) return fmt::format("{}", Peek<double>(slot));
    if (type.id == asTYPEID_UINT64) return std::to_string(Peek<uint64_t>(slot));
    if (type.storage == Storage::Enum && type.EnumName(Peek<int>(slot)))
        return std::string(*type.EnumName(Peek<int>(slot)));
    return std::to_string(ReadInteger(type, slot));
}

bool ReadNumber(const ValueType& type, std::string_view text, void* slot) {
    if (text == "true" || text == "false") text = text == "true" ? "1" : "0";
    if (const auto named = type.storage == Storage::Enum ? type.EnumValue(text) : std::nullopt) {
        Poke(slot, *named);
    } else if (const auto single = ReadWhole<float>(text); single && type.id == asTYPEID_FLOAT) {
        Poke(slot, *single);
    } else if (const auto whole = ReadWhole<int64_t>(text); whole && !IsReal(type)) {
        WriteInteger(type, slot, *whole);
    } else if (const auto large = ReadWhole<uint64_t>(text); large && type.id == asTYPEID_UINT64) {
        Poke(slot, *large);
    } else if (const auto real = ReadWhole<double>(text)) {
        WriteReal(type, slot, *real);
    } else {
        return false;
    }
    return true;
}

class SaveWriter {
public:
    explicit SaveWriter(Runtime& runtime) : world_(runtime.GetWorld()), program_(runtime.Code()) {}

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
                Peek<NodeHandle>(type.Counted() ? Peek<asIScriptObject*>(slot)->GetAddressOfProperty(0) : slot).Node();
            value.form = world_.Alive(node) ? Form::Text : Form::Null;
            if (world_.Alive(node)) value.text = world_.PathOf(node);
        } else {
            value.text = PlainText(type, slot);
        }
        return value;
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

    const World& world_;
    Program& program_;
    SavedFields saved_;
    std::vector<std::pair<void*, const ValueType*>> objects_;
    std::unordered_map<void*, size_t> numbers_;
};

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
        if (value == nullptr || value->form != Form::Object || made_[value->object].type != nullptr) return;
        if (Fits(saved_.objects[value->object], *global.type)) Keep(value->object, *global.type, global.address);
    }

    void ReadField(const std::vector<SavedValue>& values, std::string_view owner, Name name, const ValueType& type,
                   void* slot) {
        const SavedValue* value = Find(values, name);
        if (value == nullptr || Read(*value, type, slot)) return;
        const std::string field = fmt::format("{}{}{}", owner, owner.empty() ? "" : "::", name.View());
        runtime_.GetWorld().diagnostics.Warning(
            program_.PositionOf(field),
            fmt::format("the saved {} of {} does not fit its type now, so it was not loaded", value->type, field));
    }

    void Finish() {
        // By index, since filling one object can list more.
        for (size_t i = 0; i < unfilled_.size(); i++) Fill(made_[unfilled_[i]], saved_.objects[unfilled_[i]].values);
    }

private:
    struct Made {
        void* object = nullptr;
        const ValueType* type = nullptr;
    };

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

    void Keep(size_t number, const ValueType& type, void* object) {
        made_[number].type = type.object;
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
            Keep(number, actual, object);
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

    bool Read(const SavedValue& value, const ValueType& type, void* slot) {
        if (type.storage == Storage::Variant) return ReadVariant(value, *static_cast<Variant*>(slot));
        if (value.form == Form::Object) return ReadObject(value.object, type, slot);
        if (value.form == Form::Null || (type.handle && type.storage != Storage::NameHandle)) {
            if (!type.handle || !(value.form == Form::Null || value.type.ends_with('@'))) return false;
            const NodeId node = runtime_.GetWorld().Find({}, value.text);
            if (type.Counted()) {
                type.SetReference(slot, type.storage == Storage::Object ? runtime_.FindScript(node, *type.object, 0)
                                                                        : nullptr);
            } else {
                Poke(slot, NodeHandle::Of(node));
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
        if (made.type->storage == Storage::Array) {
            auto& array = *static_cast<Array*>(made.object);
            array.Clear();
            for (const SavedValue& value : values) {
                array.ResizeEmpty(array.Size() + 1);
                const uint32_t last = array.Size() - 1;
                if (!Read(value, array.Element(), array.Element().SlotOf(array.Cell(last)))) array.Remove(last, 1);
            }
        } else if (made.type->storage == Storage::Dictionary) {
            auto& dictionary = *static_cast<Dictionary*>(made.object);
            dictionary.Clear();
            for (const SavedValue& value : values) {
                if (!ReadVariant(value, dictionary.At(value.name))) dictionary.Remove(value.name);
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
};

} // namespace

bool CanSave(const ValueType& type) {
    if (type.storage == Storage::Array) return CanSave(*type.object->element);
    if (type.storage == Storage::Plain) return type.handle || type.kind != Kind::Opaque;
    return type.storage != Storage::Function && type.storage != Storage::Void && !type.object->isSignal;
}

void CheckSavedValue(const SavedValue& value) {
    if (value.form != Form::Text) return;
    const bool valid = HasWord("int int8 int16 int64 uint uint8 uint16 uint64 float double", value.type)
                           ? ReadWhole<double>(value.text).has_value()
                       : value.type == "bool"  ? value.text == "true" || value.text == "false"
                       : value.type == "Vec2"  ? ReadFloats(value.text, 2, nullptr)
                       : value.type == "Color" ? ReadFloats(value.text, 4, nullptr)
                                               : true;
    if (!valid) Fail("'{}' is not a value of type {}", value.text, value.type);
}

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
