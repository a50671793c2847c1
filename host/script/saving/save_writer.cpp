#include "core/parse.h"
#include "core/text.h"
#include "script/instances/instances.h"
#include "script/saving/kept_objects.h"
#include "script/saving/savable.h"
#include "script/saving/saved_functions.h"
#include "script/saving/saved_handles.h"
#include "script/saving/saved_state.h"
#include "script/saving/saved_text.h"
#include "script/source/tags.h"
#include "script/values/array.h"
#include "script/values/map.h"

#include <fmt/format.h>

#include <unordered_set>

namespace pinion::script {
namespace {

class GraphWriter final : public SaveWriter {
public:
    GraphWriter(Instances& instances, KeptObjects& kept, IdOfNode idOf)
        : instances_(instances), program_(instances.Code()), kept_(kept), idOf_(std::move(idOf)),
          nextNumber_(kept_.NextNumber()) {}

    SavedValues Globals() override {
        SavedValues values;
        for (Global& global : program_.Globals()) {
            if ((global.tags & kSave) != 0) values.push_back(Capture(global.name.View(), *global.type, global.Slot()));
        }
        return values;
    }

    SavedValues Fields(const Script& script) override {
        // No file will set the exports of a node's copy again.
        const bool hasFile = !instances_.GetWorld().Info(script.node).file.Empty();
        return TaggedFields(instances_.ObjectOf(script), hasFile ? Name() : script.sceneSet);
    }

    std::pair<Name, SavedValues> KeptScript(uint32_t number) override {
        const Variant* handle = kept_.Living(number);
        if (handle == nullptr) return {};
        return {handle->Type()->name, TaggedFields(Peek<asIScriptObject*>(handle->Slot()))};
    }

    void Include(const SavedValues& values) override {
        for (const SavedValue& value : values) {
            if (value.form != Form::Object || !listed_.insert(value.number).second) continue;
            const Variant* handle = kept_.Living(value.number);
            objects_.push_back(handle == nullptr
                                   ? Listed{value.number}
                                   : Listed{value.number, Peek<void*>(handle->Slot()), handle->Type()->object});
        }
    }

    SavedObjects Objects() override {
        SavedObjects objects;
        // By index, since one object can list more.
        for (size_t i = 0; i < objects_.size(); i++) {
            const Listed listed = objects_[i];
            const SavedObject* data = kept_.Data(listed.number);
            if (listed.object == nullptr && data == nullptr) continue;
            SavedObject& object = objects[listed.number] = listed.object != nullptr ? Contents(listed) : *data;
            if (listed.object != nullptr && data != nullptr) {
                const SavedValues lost = LostFields(*data, *listed.type);
                object.values.insert(object.values.end(), lost.begin(), lost.end());
            }
            if (data != nullptr) Include(object.values);
        }
        return objects;
    }

    void Keep() override {
        for (const Listed& listed : objects_) {
            if (listed.object != nullptr) kept_.Keep(listed.number, *listed.type, listed.object);
        }
    }

private:
    using Form = SavedValue::Form;

    struct Listed {
        uint32_t number;
        /// Null while it is only data.
        void* object = nullptr;
        const ValueType* type = nullptr;
    };

    SavedValues TaggedFields(asIScriptObject* object, Name exports = {}) {
        SavedValues values;
        if (object == nullptr) return values;
        for (const Member& member : program_.types.TypeOf(object).members) {
            if ((member.tags & kSave) != 0 || HasWord(exports.View(), member.name.View()))
                values.push_back(Capture(member.name.View(), *member.type, SlotOfMember(object, member)));
        }
        return values;
    }

    uint32_t NumberOf(const ValueType& type, void* object) {
        const uint32_t kept = kept_.NumberOf(object);
        const auto [entry, isNew] = numbers_.try_emplace(object, kept != 0 ? kept : nextNumber_);
        if (isNew && kept == 0) nextNumber_++;
        if (listed_.insert(entry->second).second) objects_.push_back({entry->second, object, &type.ActualType(object)});
        return entry->second;
    }

    SavedValue Capture(std::string_view name, const ValueType& type, const void* slot) {
        SavedValue value{std::string(name), std::string(type.name.View()) + (type.handle ? "@" : "")};
        if (slot == nullptr || !CanSave(type) || ((type.handle || type.Counted()) && Peek<void*>(slot) == nullptr)) {
            value.form = Form::Null;
        } else if (type.storage == Storage::Variant) {
            const auto& variant = *static_cast<const Variant*>(slot);
            return Capture(name, variant.Type() != nullptr ? *variant.Type() : type,
                           variant.Type() != nullptr ? variant.Slot() : nullptr);
        } else if (IsNodeHandle(type)) {
            const auto handle = Peek<NodeHandle>(slot);
            if (PointAt(handle.Node(), value)) value.ordinal = static_cast<int>(handle.Ordinal());
        } else if (!type.Counted()) {
            value.text = PlainText(type, slot);
        } else if (!IsAttachedScript(type, Peek<void*>(slot))) {
            value.form = Form::Object;
            value.number = NumberOf(type, Peek<void*>(slot));
        } else if (auto* script = Peek<asIScriptObject*>(slot); PointAt(OwnerOf(script).node, value)) {
            value.text = program_.types.TypeOf(script).name.View();
            value.ordinal = OrdinalOfScript(instances_, script);
        }
        return value;
    }

    bool PointAt(NodeId node, SavedValue& value) const {
        value.number = IsAbsent(node) ? node.generation : instances_.GetWorld().Alive(node) ? idOf_(node) : 0;
        value.form = value.number != 0 ? Form::Node : Form::Null;
        return value.number != 0;
    }

    static std::string PlainText(const ValueType& type, const void* slot) {
        if (type.storage == Storage::Text) return std::string(*static_cast<const String*>(slot));
        if (type.storage == Storage::NameHandle) return std::string(Peek<Name>(slot).View());
        if (type.kind == Kind::Vec2) return FormatVec2(Peek<Vec2>(slot));
        if (type.kind != Kind::Color) return NumberText(type, slot);
        const auto color = Peek<Color>(slot);
        return fmt::format("{} {} {} {}", color.r, color.g, color.b, color.a);
    }

    void CaptureArray(const Array& array, SavedObject& saved) {
        const ValueType& element = array.Element();
        if (element.storage != Storage::Number) {
            for (uint32_t i = 0; i < array.Size(); i++)
                saved.values.push_back(Capture({}, element, element.SlotOf(array.Cell(i))));
            return;
        }
        std::string& text = saved.numbers.emplace();
        for (uint32_t i = 0; i < array.Size(); i++) {
            if (i > 0) text += ' ';
            if (IsReal(element) || element.id == asTYPEID_UINT64) {
                text += NumberText(element, array.Cell(i));
            } else {
                const fmt::format_int digits(ReadInteger(element, array.Cell(i)));
                text.append(digits.data(), digits.size());
            }
        }
    }

    void CaptureMap(const Map& map, SavedObject& saved) {
        for (Map::Entry* entry : map.Items()) {
            SavedValue key = Capture(kSavedMapKey, map.KeyType(), map.KeyOf(*entry));
            // An entry goes with a node that has been destroyed.
            if (key.form == Form::Null && entry->key != 0) continue;
            saved.values.push_back(std::move(key));
            saved.values.push_back(Capture(kSavedMapValue, map.Element(), map.SlotOf(*entry)));
        }
    }

    SavedObject CaptureFunction(asIScriptFunction& function) {
        if (function.GetFuncType() != asFUNC_DELEGATE)
            return {std::string(kSavedFunction), NameFunction(program_, function)};
        SavedObject saved{std::string(kSavedFunction), NameFunction(program_, *function.GetDelegateFunction())};
        void* object = function.GetDelegateObject();
        const ValueType& handle =
            program_.types.TypeOf(function.GetDelegateObjectType()->GetTypeId() | asTYPEID_OBJHANDLE);
        saved.values.push_back(Capture(kSavedFunctionObject, handle, &object));
        return saved;
    }

    SavedObject Contents(const Listed& listed) {
        const ValueType& type = *listed.type;
        if (type.storage == Storage::Function) return CaptureFunction(*static_cast<asIScriptFunction*>(listed.object));
        SavedObject saved{std::string(type.name.View())};
        if (type.storage == Storage::Array) {
            CaptureArray(*static_cast<const Array*>(listed.object), saved);
        } else if (type.storage == Storage::Map) {
            CaptureMap(*static_cast<const Map*>(listed.object), saved);
        } else if (type.storage == Storage::Dictionary) {
            for (const auto& [key, value] : static_cast<const Dictionary*>(listed.object)->Items())
                saved.values.push_back(Capture(key, program_.types.VariantType(), &value));
        } else {
            for (const Member& member : OwnMembers(type)) {
                if (CanSave(*member.type))
                    saved.values.push_back(
                        Capture(member.name.View(), *member.type, SlotOfMember(listed.object, member)));
            }
        }
        return saved;
    }

    Instances& instances_;
    Program& program_;
    KeptObjects& kept_;
    IdOfNode idOf_;
    std::vector<Listed> objects_;
    std::unordered_set<uint32_t> listed_;
    std::unordered_map<void*, uint32_t> numbers_;
    uint32_t nextNumber_;
};

} // namespace

std::unique_ptr<SaveWriter> SavedState::Writer(IdOfNode idOf) const {
    return std::make_unique<GraphWriter>(instances_, kept_, std::move(idOf));
}

} // namespace pinion::script
