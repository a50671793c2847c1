#include "bindings/parts.h"
#include "script/values/dictionary.h"

namespace pinion::script {
namespace {

template <class T> const ValueType& NumberType(const Native& native) {
    return native.program->types.TypeOf(std::is_same_v<T, double> ? asTYPEID_DOUBLE : asTYPEID_INT64);
}

// Setting can run a script's constructor, which may remove the entry, so the value is made apart from it.
void SetEntry(Dictionary& dictionary, std::string_view key, const ValueType& type, const void* value) {
    Variant made;
    made.Set(type, value);
    dictionary.At(key).Swap(made);
}

bool GetEntry(const Dictionary& dictionary, std::string_view key, const ValueType& type, void* target) {
    const Container::Lock lock(dictionary);
    const Variant* entry = dictionary.Find(key);
    return (entry != nullptr ? *entry : static_cast<const Variant&>(Variant())).Get(type, target);
}

// The compiler's list holds a count, then for each entry, aligned to four: the key, a type id and the value.
Dictionary* DictionaryFromList(const Native& native, char* list) {
    const auto release = [](Dictionary* made) { made->Release(); };
    std::unique_ptr<Dictionary, decltype(release)> dictionary(
        Dictionary::Create(native.program->types.DictionaryType()), release);
    size_t at = sizeof(uint32_t);
    for (auto count = Peek<uint32_t>(list); count > 0; count--) {
        at = (at + 3) & ~size_t{3};
        const auto& key = *reinterpret_cast<const String*>(list + at);
        const ValueType& type = native.program->types.TypeOf(Peek<int>(list + at + sizeof(String)));
        at += sizeof(String) + sizeof(int);
        SetEntry(*dictionary, key, type, type.Counted() && !type.handle ? Peek<void*>(list + at) : list + at);
        at += type.Boxed() ? type.info->GetSize() : type.storage == Storage::Void ? sizeof(void*) : type.cellSize;
    }
    return dictionary.release();
}

template <class T> void BindNumberAccess(Binder& b, std::string_view number) {
    b.Method("dictionaryValue", fmt::format("{} opConv()", number), [](const Native& n, Variant& self) {
        T value = 0;
        self.Get(NumberType<T>(n), &value);
        return value;
    });
}

void BindDictionaryValue(Binder& b) {
    const std::string type = "dictionaryValue";
    b.Doc("What `table[key]` gives. Assign anything to it, and read it by a conversion: `int(table[\"hp\"])`, "
          "`cast<Item>(table[\"held\"])`.");
    b.Type(type, sizeof(Variant), asOBJ_VALUE | asOBJ_ASHANDLE | asOBJ_GC);
    b.Doc("Holding nothing.");
    b.Behaviour(type, asBEHAVE_CONSTRUCT, "void f()", [](void* self) { new (self) Variant(); });
    b.Behaviour(type, asBEHAVE_DESTRUCT, "void f()", [](Variant& self) { self.~Variant(); });
    for (const char* name : {"opAssign", "opHndlAssign"}) {
        b.Method(type, fmt::format("dictionaryValue &{}(const dictionaryValue &in)", name),
                 [](Variant& self, Variant& other) { return &(self = other); });
        b.Method(type, fmt::format("dictionaryValue &{}(const ? &in)", name), [](Variant& self, Any value) {
            self.Set(value.type, value.address);
            return &self;
        });
    }
    for (const char* name : {"opCast", "opConv"}) {
        b.Method(type, fmt::format("void {}(? &out)", name),
                 [](Variant& self, Any target) { self.Get(target.type, target.address); });
    }
    BindNumberAccess<int64_t>(b, "int64");
    BindNumberAccess<double>(b, "double");
}

} // namespace

Any Unwrapped(const Any& value) {
    if (value.type.storage != Storage::Variant) return value;
    const auto& variant = *static_cast<const Variant*>(value.address);
    const ValueType* held = variant.Type();
    if (held == nullptr) return {nullptr, value.type.table->TypeOf(asTYPEID_VOID)};
    return {held->Counted() && !held->handle ? Peek<void*>(variant.Slot()) : variant.Slot(), *held};
}

void BindDictionary(Binder& b) {
    using Key = const String&;
    const std::string type = "dictionary";
    BindDictionaryValue(b);
    b.Doc("Values of any types, by text keys.");
    b.Type(type, 0, asOBJ_REF | asOBJ_GC);
    BindCounted<Dictionary>(b, type);
    b.Doc("Empty, or from a list such as `{{\"hp\", 3}, {\"name\", \"Bat\"}}`.");
    b.Factory(type, asBEHAVE_FACTORY, "dictionary@ f()",
              [](const Native& n) { return Dictionary::Create(n.program->types.DictionaryType()); });
    b.Factory(type, asBEHAVE_LIST_FACTORY, "dictionary@ f(int &in) {repeat {string, ?}}",
              [](const Native& n, char* list) { return DictionaryFromList(n, list); });
    b.Method(type, "dictionary &opAssign(const dictionary &in)", [](Dictionary& self, Dictionary& other) {
        self.Assign(other);
        return &self;
    });
    b.Doc("Adds or replaces an entry.");
    b.Method(type, "void set(const string &in key, const ? &in value)",
             [](Dictionary& self, Key key, Any value) { SetEntry(self, key, value.type, value.address); });
    b.Doc("Reads an entry. False when there is none, or it does not fit the variable.");
    b.Method(type, "bool get(const string &in key, ? &out value) const",
             [](Dictionary& self, Key key, Any target) { return GetEntry(self, key, target.type, target.address); });
    b.Doc("The entry, which is added when it is missing. In a const dictionary that is an error.");
    b.Method(type, "dictionaryValue &opIndex(const string &in key)",
             [](Dictionary& self, Key key) { return &self.At(key); });
    b.Method(type, "const dictionaryValue &opIndex(const string &in key) const", [](Dictionary& self, Key key) {
        if (self.Find(key) == nullptr) Fail("this dictionary has no key '{}'", std::string_view(key));
        return self.Find(key);
    });
    b.Doc("Whether it has the key.");
    b.Method(type, "bool exists(const string &in key) const",
             [](Dictionary& self, Key key) { return self.Find(key) != nullptr; });
    b.Doc("Whether it has no entries.");
    b.Method(type, "bool isEmpty() const", [](Dictionary& self) { return self.Items().empty(); });
    b.Doc("How many entries it has.");
    b.Method(type, "uint getSize() const", [](Dictionary& self) { return static_cast<uint32_t>(self.Items().size()); });
    b.Doc("Removes an entry. False when there was none.");
    b.Method(type, "bool delete(const string &in key)", [](Dictionary& self, Key key) { return self.Remove(key); });
    b.Doc("Removes every entry.");
    b.Method(type, "void deleteAll()", [](Dictionary& self) { self.Clear(); });
    b.Doc("Its keys, in byte order.");
    b.Method(type, "array<string>@ getKeys() const", [](const Native& n, Dictionary& self) {
        static const Name kType("array<string>");
        OwnedArray keys = NewArray(n, kType);
        keys->Reserve(self.Items().size());
        n.program->Calls().Charge(static_cast<int64_t>(self.Items().size()));
        for (const auto& [key, value] : self.Items()) keys->Insert(keys->Size(), &key);
        return keys.release();
    });
    BindDictionaryLoop(b);
}

} // namespace pinion::script
