#include "script/watched_values.h"

#include "script/instances/instances.h"
#include "script/values/array.h"
#include "script/values/dictionary.h"
#include "script/values/map.h"

namespace pinion::script {
namespace {

class WatchedValueWalk {
public:
    struct Path {
        Path Named(uint64_t name) const { return {JoinHashes(whole, name), JoinHashes(field, name), depth + 1}; }
        Path Indexed(uint64_t index) const { return {JoinHashes(whole, index), JoinHashes(field, 0), depth + 1}; }

        uint64_t whole = 0;
        uint64_t field = 0;
        int depth = 0;
    };

    explicit WatchedValueWalk(FunctionRef<void(const WatchedValue&)> visit) : visit_(visit) {}

    void Root(const ValueType& type, const void* slot, Name owner, Name name) {
        left_ = kMostValuesOfAField;
        Walk(type, slot, Path{owner.Hash(), owner.Hash()}.Named(name.Hash()));
    }

private:
    using Scale = WatchedValue::Scale;
    static constexpr int kMostValuesOfAField = 1024;
    static constexpr int kDeepest = 5;

    static uint64_t HashOfText(const void* slot) { return HashText(*static_cast<const String*>(slot)); }

    void Give(Path path, double value, Scale scale = Scale::Count) { visit_({path.whole, path.field, value, scale}); }

    void Walk(const ValueType& type, const void* slot, Path path) {
        if (slot == nullptr || path.depth > kDeepest || left_-- <= 0) return;
        if (IsNumeric(type)) return Give(path, ReadReal(type, slot), IsReal(type) ? Scale::Real : Scale::Count);
        if (type.storage == Storage::Text) return Give(path, LabelOf(HashOfText(slot)), Scale::Label);
        if (type.storage == Storage::Variant) {
            const auto& variant = *static_cast<const Variant*>(slot);
            if (variant.Type() != nullptr) Walk(*variant.Type(), variant.Slot(), path);
        } else if (type.kind == Kind::Vec2) {
            Give(path.Named(0), Peek<Vec2>(slot).x, Scale::Real);
            Give(path.Named(1), Peek<Vec2>(slot).y, Scale::Real);
        } else if (type.kind == Kind::Node) {
            Give(path, Peek<NodeHandle>(slot).bits != 0 ? 1 : 0);
        } else if (type.Counted()) {
            void* reference = Peek<void*>(slot);
            if (type.handle) Give(path, reference != nullptr ? 1 : 0);
            if (reference != nullptr) WalkInside(type, reference, path);
        }
    }

    void WalkInside(const ValueType& type, void* reference, Path path) {
        if (type.storage == Storage::Object) {
            const ValueType& actual = type.ActualType(reference);
            if (actual.isScript || actual.isSignal) return;
            for (const Member& member : actual.members)
                Walk(*member.type, SlotOfMember(reference, member), path.Named(member.name.Hash()));
        } else if (type.storage == Storage::Array) {
            WalkArray(*static_cast<const Array*>(reference), path);
        } else if (type.storage == Storage::Map) {
            WalkMap(*static_cast<const Map*>(reference), path);
        } else if (type.storage == Storage::Dictionary) {
            for (const auto& [key, value] : static_cast<const Dictionary*>(reference)->Items()) {
                if (left_ <= 0) break;
                if (value.Type() != nullptr) Walk(*value.Type(), value.Slot(), path.Named(HashText(key)));
            }
        }
    }

    void WalkArray(const Array& array, Path path) {
        const ValueType& element = array.Element();
        Give(path.Named(1), array.Size());
        for (uint32_t i = 0; i < array.Size() && left_ > 0; i++) {
            const void* slot = element.SlotOf(array.Cell(i));
            // A list of names is mostly a set, such as an inventory, where the order tells nothing.
            if (element.storage == Storage::Text && slot != nullptr) Give(path.Named(HashOfText(slot)), 1);
            Walk(element, slot, path.Indexed(i + 2));
        }
    }

    void WalkMap(const Map& map, Path path) {
        const ValueType& keyType = map.KeyType();
        for (Map::Entry* entry : map.Items()) {
            if (left_ <= 0) break;
            const void* key = map.KeyOf(*entry);
            const Path inner = keyType.storage == Storage::Text   ? path.Named(HashOfText(key))
                               : keyType.storage == Storage::Enum ? path.Named(Peek<uint32_t>(key))
                               : keyType.Counted()                ? path.Indexed(entry->place)
                                                                  : path.Indexed(HashBytes(key, keyType.cellSize));
            Walk(map.Element(), map.SlotOf(*entry), inner);
        }
    }

    FunctionRef<void(const WatchedValue&)> visit_;
    int left_ = 0;
};

} // namespace

void EachWatchedValue(const World& world, const Script* script, FunctionRef<void(const WatchedValue&)> visit) {
    const Instances& instances = *world.Provider<Instances>();
    WatchedValueWalk walk(visit);
    if (script == nullptr) {
        for (Global& global : instances.Code().Globals()) walk.Root(*global.type, global.Slot(), {}, global.name);
    } else if (asIScriptObject* object = instances.ObjectOf(*script)) {
        const ValueType& type = *instances[script->slot].type;
        for (size_t i = kEngineMembers; i < type.members.size(); i++) {
            const Member& member = type.members[i];
            walk.Root(*member.type, SlotOfMember(object, member), type.name, member.name);
        }
    }
}

} // namespace pinion::script
