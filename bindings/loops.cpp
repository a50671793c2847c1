// What `foreach` calls. The names that start with `opFor` are those of later versions of AngelScript.
#include "bindings/parts.h"
#include "script/values/dictionary.h"
#include "script/values/map.h"

namespace pinion::script {
namespace {

void BindCursor(Binder& b) {
    b.Type("__Cursor", sizeof(Cursor), asOBJ_VALUE);
    b.As(Intrinsic::CursorNew).Behaviour("__Cursor", asBEHAVE_CONSTRUCT, "void f()", [](void* self) {
        new (self) Cursor();
    });
    b.As(Intrinsic::CursorEnd).Behaviour("__Cursor", asBEHAVE_DESTRUCT, "void f()", [](Cursor& self) {
        self.~Cursor();
    });
}

// A dictionary is in the order of its keys, so a place in it is a key, whatever has come or gone. The key follows a
// mark, since the empty place is the end.
String PlaceIn(const Dictionary& dictionary, Dictionary::Entries::const_iterator entry) {
    return entry == dictionary.Items().end() ? String() : '@' + entry->first;
}

std::string_view KeyAt(const String& place) { return std::string_view(place).substr(place.empty() ? 0 : 1); }

const Variant& ValueAt(const Dictionary& dictionary, const String& place) {
    const Variant* value = dictionary.Find(KeyAt(place));
    if (value == nullptr) Fail("this dictionary has no key '{}'", KeyAt(place));
    return *value;
}

// For `foreach (int count : table)`.
template <class T> void BindConvertedValue(Binder& b, const char* type) {
    b.Method(
        "dictionary", fmt::format("{0} __As_{0}(const string &in at) const", type),
        [](const Native& n, Dictionary& self, const String& at) {
            const ValueType& wanted = *n.program->types.FindType(Name(static_cast<const char*>(n.data)));
            T value{};
            if (!ValueAt(self, at).Get(wanted, &value))
                Fail("the value of '{}' in this dictionary is no {}", KeyAt(at), wanted.name.View());
            return value;
        },
        type);
}

} // namespace

void BindArrayLoop(Binder& b) {
    const std::string type = "array<T>";
    BindCursor(b);
    b.As(Intrinsic::ArrayBegin).Method(type, "uint __Begin(const __Cursor &in) const", [](Array& self, Cursor& cursor) {
        cursor.MoveTo(&self, 0);
        return 0U;
    });
    b.As(Intrinsic::ArrayNext).Method(type, "uint __Next(const __Cursor &in) const", [](Array&, Cursor& cursor) {
        return ++cursor.at;
    });
    b.Method(type, "uint opForBegin() const", [](Array&) { return 0U; });
    b.Method(type, "uint opForNext(uint at) const", [](Array&, uint32_t at) { return at + 1; });
    b.As(Intrinsic::ArrayEnded).Method(type, "bool opForEnd(uint at) const", [](Array& self, uint32_t at) {
        return at >= self.Size();
    });
    const auto value = [](Array& self, uint32_t at) { return self.At(at); };
    b.As(Intrinsic::ArrayAt).Method(type, "T &opForValue0(uint at)", value);
    b.As(Intrinsic::ArrayAt).Method(type, "const T &opForValue0(uint at) const", value);
    b.As(Intrinsic::ArrayIndex).Method(type, "uint opForValue1(uint at) const", [](Array&, uint32_t at) { return at; });
}

// A place in a map counts its gaps, which a restored one lacks. So only the cursor has it, and `at` says no more than
// whether the loop has ended.
void BindMapLoop(Binder& b) {
    const std::string type = "map<K, V>";
    b.Method(type, "uint __Begin(const __Cursor &in) const", [](Map& self, Cursor& cursor) {
        cursor.MoveTo(&self, -1);
        return self.Advance(cursor) ? 0U : 1U;
    });
    b.Method(type, "uint __Next(const __Cursor &in) const",
             [](Map& self, Cursor& cursor) { return self.Advance(cursor) ? 0U : 1U; });
    b.Method(type, "bool opForEnd(uint at) const", [](Map&, uint32_t at) { return at != 0; });
    const auto value = [](Map& self, Cursor& cursor) { return self.ValueOf(self.EntryAt(cursor)); };
    b.Method(type, "V &__Value0(const __Cursor &in)", value);
    b.Method(type, "const V &__Value0(const __Cursor &in) const", value);
    b.Method(type, "const K &__Value1(const __Cursor &in) const",
             [](Map& self, Cursor& cursor) { return self.KeyOf(self.EntryAt(cursor)); });
    // An editor learns the types of a loop's variables from these.
    for (const char* declaration : {"uint opForBegin() const", "uint opForNext(uint at) const",
                                    "V &opForValue0(uint at)", "const K &opForValue1(uint at) const"})
        b.List(Bound::What::Function, type, declaration);
}

void BindDictionaryLoop(Binder& b) {
    using Place = const String&;
    const std::string type = "dictionary";
    b.Method(type, "string opForBegin() const", [](Dictionary& self) { return PlaceIn(self, self.Items().begin()); });
    b.Method(type, "string opForNext(const string &in at) const",
             [](Dictionary& self, Place at) { return PlaceIn(self, self.Items().upper_bound(KeyAt(at))); });
    b.Method(type, "bool opForEnd(const string &in at) const", [](Dictionary&, Place at) { return at.empty(); });
    b.Method(type, "const dictionaryValue &opForValue0(const string &in at) const",
             [](Dictionary& self, Place at) { return &ValueAt(self, at); });
    b.Method(type, "string opForValue1(const string &in at) const",
             [](Dictionary&, Place at) { return String(KeyAt(at)); });
    BindConvertedValue<bool>(b, "bool");
    BindConvertedValue<int32_t>(b, "int");
    BindConvertedValue<uint32_t>(b, "uint");
    BindConvertedValue<int64_t>(b, "int64");
    BindConvertedValue<float>(b, "float");
    BindConvertedValue<double>(b, "double");
    BindConvertedValue<String>(b, "string");
    BindConvertedValue<Vec2>(b, "Vec2");
    BindConvertedValue<Color>(b, "Color");
}

} // namespace pinion::script
