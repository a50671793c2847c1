#include "core/text.h"
#include "script/instances/instances.h"
#include "script/reload/migrator.h"
#include "script/saving/kept_objects.h"
#include "script/saving/savable.h"
#include "script/saving/saved_functions.h"
#include "script/saving/saved_handles.h"
#include "script/saving/saved_state.h"
#include "script/saving/saved_text.h"
#include "script/source/tags.h"
#include "script/state/heap_reader.h"
#include "script/values/array.h"
#include "script/values/construction.h"
#include "script/values/map.h"

#include <algorithm>

namespace pinion::script {
namespace {

class GraphReader final : public SaveReader {
public:
    GraphReader(Instances& instances, KeptObjects& kept, NodeOfId nodeOf)
        : instances_(instances), program_(instances.Code()), kept_(kept), nodeOf_(std::move(nodeOf)) {}

    SavedValues Globals(const SavedValues& values) override {
        const SavedByName saved(values);
        std::vector<const SavedValue*> used;
        for (const bool fixed : {true, false}) {
            for (Global& global : program_.Globals()) {
                if ((global.tags & kSave) == 0 || global.IsFixedObject() != fixed) continue;
                used.push_back(ReadFirstThatFits(saved, {}, global.name, [&](const SavedValue& value) {
                    return fixed ? Adopt(value, global) : Read(value, *global.type, global.Slot());
                }));
            }
        }
        return AllBut(std::move(used), values);
    }

    SavedValues Fields(const Script& script, const SavedValues& values) override {
        const SavedByName saved(values);
        std::vector<const SavedValue*> used;
        if (asIScriptObject* object = instances_.ObjectOf(script)) {
            const ValueType& type = program_.types.TypeOf(object);
            for (const Member& member : type.members) {
                const bool isCopied =
                    (member.tags & kExport) != 0 && instances_.GetWorld().Info(script.node).file.Empty();
                if ((member.tags & kSave) != 0 || isCopied) used.push_back(ReadMember(saved, type, object, member));
                if (isCopied && used.back() != nullptr) NoteSceneSet(script, member.name);
            }
        }
        return AllBut(std::move(used), values);
    }

    void Finish() override {
        // By index, since filling one object can list more.
        for (size_t i = 0; i < unfilled_.size(); i++) Fill(Unfilled(unfilled_[i]));
        unfilled_.clear();
    }

private:
    using Form = SavedValue::Form;

    struct Unfilled {
        void* object;
        const ValueType* type;
        const SavedObject* data;
        /// Through which it was first reached.
        std::string field;
    };

    static SavedValues AllBut(std::vector<const SavedValue*> used, const SavedValues& values) {
        std::ranges::sort(used);
        SavedValues rest;
        for (const SavedValue& value : values) {
            if (!std::ranges::binary_search(used, &value)) rest.emplace_back(value).carried = true;
        }
        return rest;
    }

    // The copy of a node has its exports from the save, and must give them to the next one.
    void NoteSceneSet(const Script& script, Name field) {
        Name& set = instances_.ScriptOf({script.node, script.slot})->sceneSet;
        if (!HasWord(set.View(), field.View())) set = Name(fmt::format("{}{} ", set.View(), field.View()));
    }

    void WarnUnfit(const SavedValue& value) const {
        instances_.GetWorld().diagnostics.Warning(
            program_.declarations.PositionOf(field_),
            fmt::format("the saved {} of {} does not fit its type now, so it was not loaded", value.type, field_));
    }

    // A global object cannot be replaced, so the saved one is read into it.
    bool Adopt(const SavedValue& value, Global& global) {
        const SavedObject* data = value.form == Form::Object ? kept_.Data(value.number) : nullptr;
        if (data == nullptr || !CanBeReadInto(*data, *global.type)) return false;
        if (kept_.Living(value.number) == nullptr) kept_.Keep(value.number, *global.type, global.address);
        unfilled_.push_back({global.address, global.type->object, data, field_});
        return true;
    }

    // After a field's own value come those that are carried from when it had another type. Null if none fits.
    const SavedValue* ReadFirstThatFits(const SavedByName& saved, std::string_view owner, Name name,
                                        FunctionRef<bool(const SavedValue&)> read) {
        const SavedValue* unfit = nullptr;
        for (const SavedValue* value : saved.All(name.View())) {
            field_.assign(owner).append(owner.empty() ? "" : "::").append(name.View());
            if (read(*value)) return value;
            if (!value->carried) unfit = value;
        }
        if (unfit != nullptr) WarnUnfit(*unfit);
        return nullptr;
    }

    const SavedValue* ReadMember(const SavedByName& saved, const ValueType& owner, void* object, const Member& member) {
        return ReadFirstThatFits(saved, owner.name.View(), member.name, [&](const SavedValue& value) {
            return Read(value, *member.type, MakeSlotOfMember(object, member));
        });
    }

    const ValueType* TypeNamed(std::string_view name) const {
        const bool handle = name.ends_with('@');
        return program_.types.FindType(Name::MadeUp(name.substr(0, name.size() - (handle ? 1 : 0))), handle);
    }

    // With one reference, or null.
    asIScriptFunction* MakeFunction(const SavedObject& data, const ValueType& funcdef) {
        const SavedValue* bound = FindSaved(data.values, kSavedFunctionObject);
        if (bound == nullptr) {
            asIScriptFunction* function = FindSavedFunction(program_, data, &funcdef);
            if (function != nullptr) function->AddRef();
            return function;
        }
        const SavedObject* boundData = bound->form == Form::Object ? kept_.Data(bound->number) : nullptr;
        const ValueType* handle = TypeNamed(boundData != nullptr ? boundData->type + '@' : bound->type);
        if (handle == nullptr || !handle->handle || handle->storage == Storage::Function) return nullptr;
        void* object = nullptr;
        asIScriptFunction* method = Read(*bound, *handle, &object) && object != nullptr
                                        ? FindSavedMethod(handle->ActualType(object), data, &funcdef)
                                        : nullptr;
        asIScriptFunction* delegate = method != nullptr ? program_.Engine().CreateDelegate(method, object) : nullptr;
        handle->Destroy(&object);
        return delegate;
    }

    bool MakeObject(uint32_t number, const ValueType& type) {
        const SavedObject* data = kept_.Data(number);
        if (data == nullptr || !CanBeReadInto(*data, type)) return false;
        const ValueType* actual = type.storage == Storage::Object ? TypeNamed(data->type) : type.object;
        if (actual == nullptr || actual->handle || !type.Accepts(*actual)) return false;
        void* object = type.storage == Storage::Function ? MakeFunction(*data, type)
                       : type.storage == Storage::Object ? ConstructFresh(*actual)
                                                         : CreateEmpty(*actual);
        if (object == nullptr) return false;
        kept_.Keep(number, *actual, object);
        if (type.storage != Storage::Function) unfilled_.push_back({object, actual, data, field_});
        actual->Destroy(&object);
        return true;
    }

    // A delegate whose script has gone is null, as a handle to that script is.
    bool IsOrphanDelegate(uint32_t number) const {
        const SavedObject* data = kept_.Data(number);
        const SavedValue* bound =
            data != nullptr && data->type == kSavedFunction ? FindSaved(data->values, kSavedFunctionObject) : nullptr;
        return bound != nullptr &&
               (bound->form == Form::Null || (bound->form == Form::Node && !nodeOf_(bound->number)));
    }

    bool ReadObject(uint32_t number, const ValueType& type, void* slot) {
        if (type.storage == Storage::Function && IsOrphanDelegate(number))
            return Read({.form = Form::Null}, type, slot);
        if (!type.Counted() || (kept_.Living(number) == nullptr && !MakeObject(number, type))) return false;
        const Variant& kept = *kept_.Living(number);
        const ValueType& actual = *kept.Type()->object;
        void* object = Peek<void*>(kept.Slot());
        const bool fits = type.storage == Storage::Function && actual.storage == Storage::Function
                              ? SameSignature(*actual.info->GetFuncdefSignature(), *type.info->GetFuncdefSignature())
                              : type.Accepts(actual);
        if (fits) type.SetReference(slot, object);
        if (fits || type.object->element == nullptr) return fits;
        // A reload has changed the type of the elements since the player left the scene.
        Migrator converter(program_, program_, nullptr);
        const bool converted = converter.Copy(*kept.Type(), kept.Slot(), type, slot);
        converter.Finish();
        return converted;
    }

    bool ReadVariant(const SavedValue& value, Variant& variant) {
        const ValueType* held = TypeNamed(value.type);
        if (held != nullptr && held->storage != Storage::Variant && CanSave(*held)) {
            variant.Reset(*held);
            if (Read(value, *held, variant.Slot())) return true;
        }
        variant.Clear();
        return value.form == Form::Null;
    }

    // A path leads only to the first sibling of each name, and to none that has no name.
    NodeId FindByPath(const SavedValue& value) {
        const World& world = instances_.GetWorld();
        if (nodesByKey_.empty()) {
            for (const NodeId node : world.Nodes()) nodesByKey_.emplace(world.Info(node).key >> 1U, node);
        }
        // Every instance of a prefab has the same keys.
        const auto [first, end] = nodesByKey_.equal_range(value.nodeKey);
        const auto [byPath, isNew] = nodesByKeyAndPath_.try_emplace(value.nodeKey);
        for (auto entry = first; isNew && entry != end; ++entry) {
            if (world.Alive(entry->second)) byPath->second.emplace(world.PathOf(entry->second), entry->second);
        }
        const auto found = byPath->second.find(value.text);
        return found != byPath->second.end() ? found->second : world.Find({}, value.text);
    }

    void ReadScript(const SavedValue& value, NodeId node, const ValueType& type, void* slot) {
        if (value.form == Form::Path)
            return type.SetReference(slot, instances_.FindScript(node, *type.object, value.ordinal));
        const ValueType* actual = node ? TypeNamed(value.text) : nullptr;
        if (actual == nullptr || !actual->isScript || !type.Accepts(*actual)) return type.SetReference(slot, nullptr);
        if (!IsAbsent(node)) return type.SetReference(slot, ScriptOfClass(instances_, node, *actual, value.ordinal));
        // One object for all handles to that script, so that they are still the same by `is`.
        void*& standIn = absentScripts_[{value.number, value.text, value.ordinal}];
        if (standIn != nullptr) return type.SetReference(slot, standIn);
        asIScriptObject* object = ConstructFresh(*actual);
        type.SetReference(slot, standIn = object);
        if (object == nullptr) return;
        MarkAbsent(object, node, value.ordinal);
        held_.emplace_back(object);
    }

    bool ReadHandle(const SavedValue& value, const ValueType& type, void* slot) {
        if (!type.handle) return false;
        const NodeId node = value.form == Form::Node   ? nodeOf_(value.number)
                            : value.form == Form::Path ? FindByPath(value)
                                                       : NodeId{};
        if (type.storage == Storage::Object) {
            ReadScript(value, node, type, slot);
        } else if (type.Counted()) {
            type.SetReference(slot, nullptr);
        } else {
            Poke(slot, NodeHandle::Of(IsNodeHandle(type) ? node : NodeId{}, static_cast<uint32_t>(value.ordinal)));
        }
        return true;
    }

    bool Read(const SavedValue& value, const ValueType& type, void* slot) {
        if (type.storage == Storage::Variant) return ReadVariant(value, *static_cast<Variant*>(slot));
        if (value.form == Form::Object) return ReadObject(value.number, type, slot);
        if (value.form != Form::Text) return ReadHandle(value, type, slot);
        if (IsNumeric(type)) return ReadNumber(type, value.text, slot);
        if (type.kind == Kind::Vec2 || type.kind == Kind::Color)
            return ReadFloats(value.text, type.cellSize / sizeof(float), slot);
        if (type.storage == Storage::NameHandle) Poke(slot, Name::MadeUp(value.text));
        return type.storage == Storage::NameHandle || (!type.handle && WriteValue(type, slot, value.text));
    }

    void Append(Array& array, const SavedValue& value) {
        const uint32_t last = array.Size();
        array.ResizeEmpty(last + 1);
        if (Read(value, array.Element(), array.Element().SlotOf(array.Cell(last)))) return;
        array.Remove(last, 1);
        WarnUnfit(value);
    }

    void AppendNumbers(Array& array, std::string_view numbers, const std::string& savedType) {
        SavedValue value{{}, savedType};
        if (!IsNumeric(array.Element())) {
            while (!(value.text = TakeNumber(numbers)).empty()) Append(array, value);
            return;
        }
        uint32_t count = 0;
        for (std::string_view rest = numbers; !TakeNumber(rest).empty();) count++;
        uint32_t size = array.Size();
        array.ResizeEmpty(size + count);
        for (; count > 0; count--) {
            if (ReadNumber(array.Element(), TakeNumber(numbers), array.Cell(size))) {
                size++;
            } else {
                WarnUnfit(value);
            }
        }
        array.ResizeEmpty(size);
    }

    void AddEntry(Map& map, const SavedValue& savedKey, const SavedValue& value) {
        MapKey key(map);
        if (!Read(savedKey, map.KeyType(), key.Slot()) || key.IsNan()) return WarnUnfit(savedKey);
        // The game no longer has that node.
        if (savedKey.form == Form::Node && Peek<void*>(key.Slot()) == nullptr) return;
        if (map.Find(key.Slot()) != nullptr) return WarnUnfit(savedKey);
        if (Read(value, map.Element(), map.SlotOf(map.AtEmpty(key.Slot())))) return;
        map.Remove(key.Slot());
        WarnUnfit(value);
    }

    void FillMap(Map& map, const SavedObject& data) {
        map.Clear();
        if (data.IsDictionary()) {
            for (const SavedValue& value : data.values) AddEntry(map, {{}, "string", Form::Text, value.name}, value);
            return;
        }
        for (size_t i = 0; i + 1 < data.values.size(); i += 2) AddEntry(map, data.values[i], data.values[i + 1]);
    }

    void Fill(const Unfilled& made) {
        field_ = made.field;
        if (made.type->storage == Storage::Array) {
            auto& array = *static_cast<Array*>(made.object);
            array.Clear();
            for (const SavedValue& value : made.data->values) Append(array, value);
            if (made.data->numbers) AppendNumbers(array, *made.data->numbers, made.data->type);
        } else if (made.type->storage == Storage::Map) {
            FillMap(*static_cast<Map*>(made.object), *made.data);
        } else if (made.type->storage == Storage::Dictionary) {
            auto& dictionary = *static_cast<Dictionary*>(made.object);
            dictionary.Clear();
            for (const SavedValue& value : made.data->values) {
                if (ReadVariant(value, dictionary.At(value.name))) continue;
                dictionary.Remove(value.name);
                WarnUnfit(value);
            }
        } else {
            const SavedByName saved(made.data->values);
            for (const Member& member : OwnMembers(*made.type)) {
                if (CanSave(*member.type)) ReadMember(saved, *made.type, made.object, member);
            }
        }
    }

    struct Releaser {
        void operator()(asIScriptObject* object) const { object->Release(); }
    };

    Instances& instances_;
    Program& program_;
    KeptObjects& kept_;
    NodeOfId nodeOf_;
    std::vector<Unfilled> unfilled_;
    std::map<std::tuple<uint32_t, std::string, int>, void*> absentScripts_;
    std::vector<std::unique_ptr<asIScriptObject, Releaser>> held_;
    std::multimap<uint64_t, NodeId> nodesByKey_;
    std::map<int64_t, std::map<std::string, NodeId>> nodesByKeyAndPath_;
    /// The one that is being read, for warnings.
    std::string field_;
};

} // namespace

std::unique_ptr<SaveReader> SavedState::Reader(NodeOfId nodeOf) const {
    return std::make_unique<GraphReader>(instances_, kept_, std::move(nodeOf));
}

} // namespace pinion::script
