// What a Program knows of its own types, functions and globals.
#include "core/text.h"
#include "script/exports.h"
#include "script/program.h"
#include "script/source/outline.h"
#include "script/state/saving.h"

namespace pinion::script {
namespace {

constexpr int kTypeIdentity = ~asTYPEID_HANDLETOCONST;

Storage StorageOf(const asITypeInfo& info) {
    const std::string_view name = info.GetName();
    const asDWORD flags = info.GetFlags();
    if ((flags & asOBJ_ENUM) != 0) return Storage::Enum;
    if ((flags & asOBJ_FUNCDEF) != 0) return Storage::Function;
    if ((flags & asOBJ_SCRIPT_OBJECT) != 0) return Storage::Object;
    if (name == "string") return Storage::Text;
    if (name == "array") return Storage::Array;
    if (name == "dictionary") return Storage::Dictionary;
    if (name == "dictionaryValue") return Storage::Variant;
    return name == "Data" ? Storage::NameHandle : Storage::Plain;
}

bool DerivesFromPrelude(const asITypeInfo* type, std::string_view base) {
    for (; type != nullptr; type = type->GetBaseType()) {
        if (type->GetName() == base && std::string_view(type->GetNamespace()) == "gameplay") return true;
    }
    return false;
}

void CheckSavable(const ValueType& type, SourcePosition position, Diagnostics& diagnostics) {
    if (!CanSave(type))
        diagnostics.Error(position, fmt::format("a saved game cannot hold a {}", AuthorMessage(type.name.View())));
}

std::string DeclarationOf(const asIScriptFunction* function) { return function->GetDeclaration(false, true); }

} // namespace

std::string AuthorName(const char* space, std::string_view name) {
    std::string_view rest = space != nullptr ? space : "";
    if (rest.starts_with(kProjectNamespace)) rest.remove_prefix(std::min(rest.size(), kProjectNamespace.size() + 2));
    return rest.empty() ? std::string(name) : fmt::format("{}::{}", rest, name);
}

const ValueType& Program::TypeOf(int typeId) {
    const size_t index =
        static_cast<size_t>(typeId & asTYPEID_MASK_SEQNBR) * 2 + ((typeId & asTYPEID_OBJHANDLE) != 0 ? 1 : 0);
    if (index >= typesById_.size()) typesById_.resize(index * 2 + 2);
    if (typesById_[index] == nullptr) {
        ValueType& type = DescribeType(typeId & kTypeIdentity);
        typesById_[index] = &type;
        type.object = type.handle ? &TypeOf(type.id & ~asTYPEID_OBJHANDLE) : &type;
        if (type.storage == Storage::Array && !type.handle) type.element = &TypeOf(type.info->GetSubTypeId());
        if (type.storage == Storage::Object && !type.handle) DescribeClass(type);
    }
    return *typesById_[index];
}

const ValueType& Program::TypeOf(const asITypeInfo* info) { return TypeOf(info->GetTypeId()); }

ValueType& Program::DescribeType(int typeId) {
    ValueType& type = types_.emplace_back();
    type.program = this;
    type.id = typeId;
    type.info = engine_->GetTypeInfoById(typeId);
    type.handle = (typeId & asTYPEID_OBJHANDLE) != 0;
    for (const Kind kind :
         {Kind::Bool, Kind::Int, Kind::Bits, Kind::Float, Kind::Vec2, Kind::Color, Kind::Node, Kind::Text}) {
        if (typeId == TypeIdOf({kind})) type.kind = kind;
    }
    if (type.info == nullptr) {
        type.storage = (typeId & asTYPEID_MASK_SEQNBR) == asTYPEID_VOID ? Storage::Void : Storage::Number;
        type.handle = false;
        type.name = Name(type.storage == Storage::Void ? "void" : engine_->GetTypeDeclaration(typeId));
        type.cellSize =
            type.storage == Storage::Void ? 0 : static_cast<uint32_t>(engine_->GetSizeOfPrimitiveType(typeId));
        return type;
    }
    type.storage = StorageOf(*type.info);
    type.name = Name(AuthorName(type.info->GetNamespace(), type.info->GetName()));
    if (type.storage == Storage::Array) {
        const ValueType& element = TypeOf(type.info->GetSubTypeId());
        type.name = Name(fmt::format("array<{}{}>", element.name.View(), element.handle ? "@" : ""));
    }
    type.cellSize = type.storage == Storage::Enum ? sizeof(int) : sizeof(void*);
    if ((type.info->GetFlags() & asOBJ_POD) != 0) {
        type.cellSize = type.info->GetSize();
        void* sample = engine_->CreateScriptObject(type.info);
        type.defaults.assign(static_cast<const char*>(sample), type.cellSize);
        engine_->ReleaseScriptObject(sample, type.info);
    }
    return type;
}

void Program::DescribeClass(ValueType& type) {
    type.isScript = DerivesFromPrelude(type.info, "Script");
    type.isSignal = DerivesFromPrelude(type.info, "__SignalBase");
    for (asUINT i = 0; i < type.info->GetPropertyCount(); i++) {
        const char* name = nullptr;
        int typeId = 0;
        int offset = 0;
        type.info->GetProperty(i, &name, &typeId, nullptr, nullptr, &offset);
        const Declared* declared = FindMemberDeclared(type.info, name);
        type.members.push_back({Name(name), &TypeOf(typeId), static_cast<uint32_t>(offset),
                                declared != nullptr ? declared->tags : uint8_t{0}});
    }
    for (asUINT i = 0; i < type.info->GetMethodCount(); i++) {
        asIScriptFunction* method = type.info->GetMethodByIndex(i, false);
        type.methods[Name(method->GetName())].push_back(method);
    }
    // A callback written as `Base::Method` means that one, whatever overrides it.
    for (const Name callback : project_.callbackNames) {
        const size_t colons = callback.View().rfind("::");
        if (colons == std::string_view::npos) continue;
        for (const asITypeInfo* base = type.info; base != nullptr; base = base->GetBaseType()) {
            if (AuthorName(base->GetNamespace(), base->GetName()) != callback.View().substr(0, colons)) continue;
            for (asUINT i = 0; i < base->GetMethodCount(); i++) {
                asIScriptFunction* method = base->GetMethodByIndex(i, false);
                if (method->GetName() == callback.View().substr(colons + 2)) type.methods[callback].push_back(method);
            }
        }
    }
}

const Declared* Program::FindDeclared(std::string_view qualifiedName) const {
    const auto found = project_.declarations.find(qualifiedName);
    return found == project_.declarations.end() ? nullptr : &found->second;
}

const Declared* Program::FindMemberDeclared(const asITypeInfo* type, std::string_view member) const {
    for (; type != nullptr; type = type->GetBaseType()) {
        const std::string name = AuthorName(type->GetNamespace(), type->GetName());
        if (const Declared* own = FindDeclared(fmt::format("{}::{}", name, member))) return own;
        for (auto [it, end] = project_.mixins.equal_range(name); it != end; ++it) {
            if (const Declared* mixed = FindDeclared(fmt::format("{}::{}", it->second, member))) return mixed;
        }
    }
    return nullptr;
}

void Program::FindHooks(ValueType& type, Diagnostics& diagnostics) {
    for (size_t i = 0; i < kHookNames.size(); i++) {
        const auto hook = static_cast<Hook>(i);
        const bool timed = hook == Hook::FixedUpdate || hook == Hook::Update;
        const std::array<int, 1> parameter = {TypeIdOf({timed ? Kind::Float : Kind::Node})};
        const bool takesOne = timed || hook >= Hook::OnCollisionEnter;
        const Name name(kHookNames[i]);
        type.hooks[i] = FindFunction(&type, name, std::span(parameter).first(takesOne ? 1 : 0), true);
        const auto named = FunctionsNamed(&type, name);
        if (type.hooks[i] != nullptr) {
            usedHooks_ |= 1U << i;
            if (CoroutineText(type.hooks[i]) == 0) continue;
            diagnostics.Error(PositionOf(type.hooks[i]),
                              fmt::format("{} is called by the engine, so it cannot wait", name.View()));
        } else if (!named.empty()) {
            diagnostics.Warning(PositionOf(named[0]),
                                fmt::format("{0} is never called: write 'void {0}({1})'", name.View(),
                                            timed      ? "float dt"
                                            : takesOne ? "Node@ other"
                                                       : ""));
        }
    }
}

void Program::CheckTags(const ValueType& type, Diagnostics& diagnostics) const {
    for (const Member& member : type.members) {
        if ((member.tags & kSave) != 0)
            CheckSavable(*member.type, FindMemberDeclared(type.info, member.name.View())->position, diagnostics);
        if ((member.tags & kExport) == 0 || CanExport(*member.type)) continue;
        diagnostics.Error(
            FindMemberDeclared(type.info, member.name.View())->position,
            fmt::format("a scene cannot set a {}; [Export] takes numbers, bool, string, Vec2, Color, enums, "
                        "handles to nodes, components and scripts, and arrays of those",
                        member.type->name.View()));
    }
}

void Program::IndexModule(Diagnostics& diagnostics) {
    objectHandle_ = &TypeOf(engine_->GetTypeIdByDecl("__Object@"));
    dictionaryType_ = &TypeOf(engine_->GetTypeIdByDecl("dictionary"));
    variantType_ = &TypeOf(engine_->GetTypeIdByDecl("dictionaryValue"));
    for (asUINT i = 0; i < module_->GetObjectTypeCount(); i++) {
        auto& type = const_cast<ValueType&>(TypeOf(module_->GetObjectTypeByIndex(i)));
        classes_.push_back(&type);
        typesByName_[type.name] = &type;
        if (type.isScript) FindHooks(type, diagnostics);
        CheckTags(type, diagnostics);
    }
    for (const script::RequestedClass& requested : project_.requestedClasses) {
        requestedClasses_.push_back(FindType(Name(requested.name.empty() ? "gameplay::Script" : requested.name)));
    }
    for (asUINT i = 0; i < module_->GetFunctionCount(); i++) {
        asIScriptFunction* function = module_->GetFunctionByIndex(i);
        const Name name(NameOf(function));
        functions_[name].push_back(function);
        const Declared* declared = FindDeclared(name.View());
        if (declared == nullptr || (declared->tags & kTest) == 0) continue;
        if (function->GetParamCount() > 0) diagnostics.Error(declared->position, "a [Test] takes no parameters");
        tests_.push_back({name, declared->position});
    }
    std::sort(tests_.begin(), tests_.end(), [this](const TestCase& a, const TestCase& b) {
        return FindDeclared(a.name.View())->order < FindDeclared(b.name.View())->order;
    });
    IndexGlobals();
    for (const Global& global : globals_) {
        if ((global.tags & kSave) != 0) CheckSavable(*global.type, PositionOf(global.name.View()), diagnostics);
    }
}

void Program::IndexGlobals() {
    for (asUINT i = 0; i < module_->GetGlobalVarCount(); i++) {
        const char* name = nullptr;
        const char* space = nullptr;
        int typeId = 0;
        bool constant = false;
        module_->GetGlobalVar(i, &name, &space, &typeId, &constant);
        Global global{Name(AuthorName(space, name)), &TypeOf(typeId), i};
        // A constant that cannot lead to anything that changes is code, and not state.
        if (constant && !global.type->Counted()) continue;
        global.constant = constant;
        if (const Declared* declared = FindDeclared(global.name.View())) {
            global.tags = declared->tags;
            global.ofTests = IsTestFile(declared->position.file.View());
        }
        globals_.push_back(global);
    }
    std::sort(globals_.begin(), globals_.end(),
              [](const Global& a, const Global& b) { return a.name.View() < b.name.View(); });
}

const ValueType* Program::FindType(Name name, bool handle) {
    const int handleBit = handle ? asTYPEID_OBJHANDLE : 0;
    if (const auto known = typesByName_.find(name); known != typesByName_.end())
        return &TypeOf(known->second->id | handleBit);
    module_->SetDefaultNamespace(std::string(kProjectNamespace).c_str());
    const int typeId = module_->GetTypeIdByDecl(name.View().data());
    module_->SetDefaultNamespace("");
    if (typeId < 0) return nullptr;
    typesByName_[name] = &TypeOf(typeId);
    return &TypeOf(typeId | handleBit);
}

const ValueType& Program::FindScriptClass(Name name) const {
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

std::span<asIScriptFunction* const> Program::FunctionsNamed(const ValueType* type, Name name) const {
    const Overloads& functions = type != nullptr ? type->methods : functions_;
    const auto found = functions.find(name);
    return found == functions.end() ? std::span<asIScriptFunction* const>() : found->second;
}

asIScriptFunction* Program::FindFunction(const ValueType* type, Name name, std::span<const int> typeIds,
                                         bool prefixWillDo) const {
    asIScriptFunction* best = nullptr;
    for (asIScriptFunction* function : FunctionsNamed(type, name)) {
        const asUINT count = function->GetParamCount();
        bool fits = prefixWillDo ? count <= typeIds.size() : count == typeIds.size();
        for (asUINT i = 0; fits && i < count; i++) {
            int typeId = 0;
            asDWORD flags = 0;
            function->GetParam(i, &typeId, &flags);
            fits = (typeId & kTypeIdentity) == (typeIds[i] & kTypeIdentity) && (flags & asTM_INOUTREF) != asTM_OUTREF;
        }
        if (fits && (best == nullptr || count > best->GetParamCount())) best = function;
    }
    return best;
}

int Program::TypeIdOf(Type type) const {
    if (type.kind != Kind::Enum) return kindTypeIds_[static_cast<size_t>(type.kind)];
    for (asUINT i = 0; i < engine_->GetEnumCount(); i++) {
        if (engine_->GetEnumByIndex(i)->GetName() == type.enumInfo->name)
            return engine_->GetEnumByIndex(i)->GetTypeId();
    }
    return asTYPEID_INT32;
}

asIScriptFunction* Program::Counterpart(asIScriptFunction* function) {
    // A lambda is named by its position, which an edit may give to another.
    if (function->GetName()[0] == '$') return nullptr;
    if (function->GetFuncType() == asFUNC_SYSTEM)
        return engine_->GetGlobalFunctionByDecl(DeclarationOf(function).c_str());
    for (asIScriptFunction* candidate : FunctionsNamed(nullptr, Name(NameOf(function)))) {
        if (DeclarationOf(candidate) == DeclarationOf(function)) return candidate;
    }
    return nullptr;
}

std::string Program::NameOf(const asIScriptFunction* function) const {
    const asITypeInfo* owner = function->GetObjectType();
    if (owner == nullptr) return AuthorName(function->GetNamespace(), function->GetName());
    return fmt::format("{}::{}", AuthorName(owner->GetNamespace(), owner->GetName()), function->GetName());
}

const Declared* Program::FindDeclared(const asIScriptFunction* function) const {
    const asITypeInfo* owner = function->GetObjectType();
    return owner != nullptr ? FindMemberDeclared(owner, function->GetName()) : FindDeclared(NameOf(function));
}

uint64_t Program::CoroutineText(const asIScriptFunction* function) const {
    const Declared* declared = FindDeclared(function);
    return declared != nullptr ? declared->coroutineText : 0;
}

SourcePosition Program::PositionOf(const asIScriptFunction* function) const {
    return function != nullptr ? PositionOf(NameOf(function)) : SourcePosition{};
}

SourcePosition Program::PositionOf(std::string_view qualifiedName) const {
    const Declared* declared = FindDeclared(qualifiedName);
    if (declared == nullptr) declared = FindDeclared(qualifiedName.substr(0, qualifiedName.rfind("::")));
    return declared != nullptr ? declared->position : SourcePosition{};
}

} // namespace pinion::script
