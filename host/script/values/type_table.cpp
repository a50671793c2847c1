#include "script/values/type_table.h"

#include "core/text.h"
#include "script/source/tags.h"

namespace pinion::script {
namespace {

Storage StorageOf(const asITypeInfo& info) {
    const std::string_view name = info.GetName();
    const asDWORD flags = info.GetFlags();
    if ((flags & asOBJ_ENUM) != 0) return Storage::Enum;
    if ((flags & asOBJ_FUNCDEF) != 0) return Storage::Function;
    if ((flags & asOBJ_SCRIPT_OBJECT) != 0) return Storage::Object;
    if (name == "string") return Storage::Text;
    if (name == "array") return Storage::Array;
    if (name == "dictionary") return Storage::Dictionary;
    if (name == "map") return Storage::Map;
    if (name == "__Cursor") return Storage::Cursor;
    if (name == "dictionaryValue") return Storage::Variant;
    return name == "Data" ? Storage::NameHandle : Storage::Plain;
}

bool DerivesFromPrelude(const asITypeInfo* type, std::string_view base) {
    for (; type != nullptr; type = type->GetBaseType()) {
        if (type->GetName() == base && std::string_view(type->GetNamespace()) == "gameplay") return true;
    }
    return false;
}

} // namespace

void TypeTable::IndexBoundTypes() {
    for (size_t kind = 0; kind < kindTypeIds_.size(); kind++) {
        if (static_cast<Kind>(kind) == Kind::Enum) continue;
        kindTypeIds_[kind] = engine_.GetTypeIdByDecl(std::string(TypeName({static_cast<Kind>(kind)})).c_str());
    }
}

void TypeTable::IndexModule(asIScriptModule& module) {
    module_ = &module;
    objectHandle_ = &TypeOf(engine_.GetTypeIdByDecl("__Object@"));
    dictionaryType_ = &TypeOf(engine_.GetTypeIdByDecl("dictionary"));
    variantType_ = &TypeOf(engine_.GetTypeIdByDecl("dictionaryValue"));
    for (asUINT i = 0; i < module_->GetObjectTypeCount(); i++) {
        auto& type = const_cast<ValueType&>(TypeOf(module_->GetObjectTypeByIndex(i)));
        classes_.push_back(&type);
        typesByName_[type.name] = &type;
    }
    for (const script::RequestedClass& requested : declarations_.project.requestedClasses) {
        requestedClasses_.push_back(FindType(Name(requested.name.empty() ? "gameplay::Script" : requested.name)));
    }
}

const ValueType& TypeTable::TypeOf(int typeId) {
    const size_t index =
        static_cast<size_t>(typeId & asTYPEID_MASK_SEQNBR) * 2 + ((typeId & asTYPEID_OBJHANDLE) != 0 ? 1 : 0);
    if (index >= typesById_.size()) typesById_.resize(index * 2 + 2);
    if (typesById_[index] == nullptr) {
        ValueType& type = DescribeType(typeId & kTypeIdentity);
        typesById_[index] = &type;
        type.object = type.handle ? &TypeOf(type.id & ~asTYPEID_OBJHANDLE) : &type;
        if (type.storage == Storage::Array && !type.handle) type.element = &TypeOf(type.info->GetSubTypeId());
        if (type.storage == Storage::Map && !type.handle) {
            type.key = &TypeOf(type.info->GetSubTypeId(0));
            type.element = &TypeOf(type.info->GetSubTypeId(1));
        }
        if (type.storage == Storage::Object && !type.handle) DescribeClass(type);
    }
    return *typesById_[index];
}

const ValueType& TypeTable::TypeOf(const asITypeInfo* info) { return TypeOf(info->GetTypeId()); }

ValueType& TypeTable::DescribeType(int typeId) {
    ValueType& type = types_.emplace_back();
    type.table = this;
    type.runner = &runner_;
    type.id = typeId;
    type.info = engine_.GetTypeInfoById(typeId);
    type.handle = (typeId & asTYPEID_OBJHANDLE) != 0;
    for (const Kind kind :
         {Kind::Bool, Kind::Int, Kind::Bits, Kind::Float, Kind::Vec2, Kind::Color, Kind::Node, Kind::Text}) {
        if (typeId == TypeIdOf({kind})) type.kind = kind;
    }
    if (type.info == nullptr) {
        type.storage = (typeId & asTYPEID_MASK_SEQNBR) == asTYPEID_VOID ? Storage::Void : Storage::Number;
        type.handle = false;
        type.name = Name(type.storage == Storage::Void ? "void" : engine_.GetTypeDeclaration(typeId));
        type.cellSize =
            type.storage == Storage::Void ? 0 : static_cast<uint32_t>(engine_.GetSizeOfPrimitiveType(typeId));
        return type;
    }
    type.storage = StorageOf(*type.info);
    type.name = Name(AuthorName(type.info->GetNamespace(), type.info->GetName()));
    if (const asITypeInfo* parent = type.info->GetParentType())
        type.name = Name(fmt::format("{}::{}", TypeOf(parent).name.View(), type.info->GetName()));
    const auto subtype = [&](asUINT index) {
        const bool toConstant = (type.info->GetSubTypeId(index) & asTYPEID_HANDLETOCONST) != 0;
        const ValueType& inner = TypeOf(type.info->GetSubTypeId(index));
        return fmt::format("{}{}{}", toConstant ? "const " : "", inner.name.View(), inner.handle ? "@" : "");
    };
    if (type.storage == Storage::Array) type.name = Name(fmt::format("array<{}>", subtype(0)));
    if (type.storage == Storage::Map) type.name = Name(fmt::format("map<{}, {}>", subtype(0), subtype(1)));
    type.cellSize = type.storage == Storage::Enum ? sizeof(int) : sizeof(void*);
    if (type.storage == Storage::Cursor) type.cellSize = type.info->GetSize();
    if ((type.info->GetFlags() & asOBJ_POD) != 0) {
        type.cellSize = type.info->GetSize();
        void* sample = engine_.CreateScriptObject(type.info);
        type.defaults.assign(static_cast<const char*>(sample), type.cellSize);
        engine_.ReleaseScriptObject(sample, type.info);
    }
    return type;
}

void TypeTable::DescribeClass(ValueType& type) {
    type.isScript = DerivesFromPrelude(type.info, "Script");
    type.isSignal = DerivesFromPrelude(type.info, "__SignalBase");
    for (asUINT i = 0; i < type.info->GetPropertyCount(); i++) {
        const char* name = nullptr;
        int typeId = 0;
        int offset = 0;
        type.info->GetProperty(i, &name, &typeId, nullptr, nullptr, &offset);
        const Declared* declared = declarations_.FindMember(type.info, name);
        type.members.push_back({Name(name), &TypeOf(typeId), static_cast<uint32_t>(offset),
                                declared != nullptr ? declared->tags : uint8_t{0}});
        type.hasSavedFields = type.hasSavedFields || (type.members.back().tags & kSave) != 0;
    }
    for (asUINT i = 0; i < type.info->GetMethodCount(); i++) {
        asIScriptFunction* method = type.info->GetMethodByIndex(i, false);
        type.methods[Name(method->GetName())].push_back(method);
    }
    // A callback written as `Base::Method` means that one, whatever overrides it.
    const auto& callbacks = declarations_.project.qualifiedCallbacks;
    for (const asITypeInfo* base = type.info; base != nullptr && !callbacks.empty(); base = base->GetBaseType()) {
        for (auto [it, end] = callbacks.equal_range(AuthorName(base->GetNamespace(), base->GetName())); it != end;
             ++it) {
            const std::string_view name = it->second.View().substr(it->first.size() + 2);
            for (asUINT i = 0; i < base->GetMethodCount(); i++) {
                asIScriptFunction* method = base->GetMethodByIndex(i, false);
                if (method->GetName() == name) type.methods[it->second].push_back(method);
            }
        }
    }
}

// The project's own comes first. AngelScript would not look for the `shop` of `shop::Size` inside its namespace.
int TypeTable::FindPlainId(std::string_view name) const {
    int typeId = module_->GetTypeIdByDecl(fmt::format("{}::{}", kProjectNamespace, name).c_str());
    if (typeId >= 0) return typeId;
    module_->SetDefaultNamespace(std::string(kProjectNamespace).c_str());
    typeId = module_->GetTypeIdByDecl(std::string(name).c_str());
    module_->SetDefaultNamespace("");
    return typeId;
}

int TypeTable::FindContainerId(std::string_view name) const {
    std::string declaration;
    while (!name.empty()) {
        const std::string_view word = name.substr(0, std::max<size_t>(name.find_first_of("<>@, "), 1));
        name.remove_prefix(word.size());
        if (word.find_first_of("<>@, ") == 0 || word == "const" || name.starts_with('<')) {
            declaration += word;
        } else if (const int inner = FindPlainId(word); inner >= 0) {
            declaration += engine_.GetTypeDeclaration(inner & ~asTYPEID_OBJHANDLE, true);
        } else {
            return inner;
        }
    }
    return module_->GetTypeIdByDecl(declaration.c_str());
}

const ValueType* TypeTable::FindType(Name name, bool handle) {
    const int handleBit = handle ? asTYPEID_OBJHANDLE : 0;
    if (const auto known = typesByName_.find(name); known != typesByName_.end())
        return &TypeOf(known->second->id | handleBit);
    const int typeId =
        name.View().find('<') != std::string_view::npos ? FindContainerId(name.View()) : FindPlainId(name.View());
    if (typeId < 0) return nullptr;
    typesByName_[name] = &TypeOf(typeId);
    return &TypeOf(typeId | handleBit);
}

const ValueType& TypeTable::FindScriptClass(Name name) const {
    const auto exact = typesByName_.find(name);
    const ValueType* found = exact != typesByName_.end() ? exact->second : nullptr;
    for (size_t i = 0; i < classes_.size() && found == nullptr; i++) {
        if (classes_[i]->isScript && EqualsIgnoreCase(classes_[i]->name.View(), name.View())) found = classes_[i];
    }
    if (found != nullptr && found->isScript) return *found;
    if (found != nullptr) Fail("'{0}' is not a script; write 'class {0} : Script'", name.View());
    if (name.Empty()) Fail("a Script needs a Class");
    std::vector<std::string_view> names;
    for (const ValueType* type : classes_) {
        if (type->isScript && type->info->GetBaseType() != nullptr) names.push_back(type->name.View());
    }
    Fail("there is no script class '{}'{}", name.View(), DidYouMean(name.View(), names));
}

int TypeTable::TypeIdOf(Type type) const {
    if (type.kind != Kind::Enum) return kindTypeIds_[static_cast<size_t>(type.kind)];
    for (asUINT i = 0; i < engine_.GetEnumCount(); i++) {
        if (engine_.GetEnumByIndex(i)->GetName() == type.enumInfo->name) return engine_.GetEnumByIndex(i)->GetTypeId();
    }
    return asTYPEID_INT32;
}

} // namespace pinion::script
