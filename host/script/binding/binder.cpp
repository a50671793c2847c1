#include "script/binding/binder.h"

#include "core/can_develop.h"

namespace pinion::script {
namespace {

// The generic convention is over twice as quick as the native one here: 21 ns a call against 57.
void CallNative(asIScriptGeneric* call) {
    const auto& native = *static_cast<const Native*>(call->GetAuxiliary());
    try {
        if (std::exception_ptr& thrown = native.program->Calls().thrown)
            std::rethrow_exception(std::exchange(thrown, {}));
        if (Interceptor* interceptor = native.sandbox->interceptor; interceptor != nullptr && CanDevelop())
            return interceptor->Intercept(native, *call);
        native.run(native, call->GetObject(),
                   native.hasArguments ? static_cast<const char*>(call->GetAddressOfArg(0)) : nullptr,
                   native.hasResult ? call->GetAddressOfReturnLocation() : nullptr);
    } catch (const std::exception& error) {
        native.program->Calls().Raise(error);
    }
}

void RequireBound(int result, const std::string& declaration) {
    if (result < 0) Fail("cannot bind '{}': AngelScript's error {}", declaration, result);
}

} // namespace

void detail::FailUnmade() {
    Fail("a field is used before its initialiser has run; declare it earlier, or do this in Ready()");
}

Any detail::ReadAny(const Native& native, const char*& arguments) {
    void* place = const_cast<char*>(arguments);
    void* address = ReadArgument<void*>(native, arguments);
    const ValueType& type = native.program->types.TypeOf(ReadArgument<int>(native, arguments));
    // Written without `@`, a node arrives as a reference to the object, and that "address" is the handle itself.
    const bool isBits = !type.handle && type.info != nullptr && (type.info->GetFlags() & asOBJ_NOCOUNT) != 0;
    if (address == nullptr && !isBits && type.storage != Storage::Void) FailUnmade();
    return isBits ? Any{place, native.program->types.TypeOf(type.id | asTYPEID_OBJHANDLE)} : Any{address, type};
}

void Binder::List(Bound::What what, std::string_view owner, std::string_view declaration) {
    const std::string_view doc = std::exchange(nextDoc_, {});
    if (listing_ != nullptr)
        listing_->push_back({what, std::string(owner), std::string(declaration), std::string(doc)});
}

void Binder::Namespace(const char* name) { RequireBound(program_.Engine().SetDefaultNamespace(name), name); }

void Binder::Type(const std::string& name, size_t size, asDWORD flags) {
    List(Bound::What::Type, {}, name);
    RequireBound(program_.Engine().RegisterObjectType(name.c_str(), static_cast<int>(size), flags), name);
}

void Binder::Singleton(const std::string& type, const std::string& name) {
    // AngelScript takes a handle to it for `time.Scale *= 2`. That may end up in the hash, so it is no real address.
    HandleType(type);
    List(Bound::What::Variable, {}, type + ' ' + name);
    void* const anyButNull = reinterpret_cast<void*>(sizeof(void*));
    RequireBound(program_.Engine().RegisterGlobalProperty((type + ' ' + name).c_str(), anyButNull), name);
}

void Binder::Interface(const std::string& name) {
    List(Bound::What::Type, {}, name);
    RequireBound(program_.Engine().RegisterInterface(name.c_str()), name);
}

void Binder::Funcdef(const std::string& declaration) {
    List(Bound::What::Funcdef, {}, declaration);
    RequireBound(program_.Engine().RegisterFuncdef(declaration.c_str()), declaration);
}

void Binder::Enum(const std::string& name, std::span<const std::string_view> values) {
    asIScriptEngine& engine = program_.Engine();
    if (engine.GetTypeInfoByName(name.c_str()) != nullptr) return;
    List(Bound::What::Enum, {}, name);
    RequireBound(engine.RegisterEnum(name.c_str()), name);
    for (size_t i = 0; i < values.size(); i++) {
        List(Bound::What::Variable, name, values[i]);
        RequireBound(engine.RegisterEnumValue(name.c_str(), std::string(values[i]).c_str(), static_cast<int>(i)), name);
    }
}

void Binder::Property(const std::string& type, const std::string& declaration, size_t offset) {
    List(Bound::What::Variable, type, declaration);
    RequireBound(program_.Engine().RegisterObjectProperty(type.c_str(), declaration.c_str(), static_cast<int>(offset)),
                 declaration);
}

void Binder::Constant(const std::string& declaration, const void* value) {
    const std::string_view space = program_.Engine().GetDefaultNamespace();
    const bool ofType = declaration.starts_with(fmt::format("const {} ", space));
    List(Bound::What::Variable, ofType ? space : "", declaration);
    RequireBound(program_.Engine().RegisterGlobalProperty(declaration.c_str(), const_cast<void*>(value)), declaration);
}

Native* Binder::Add(std::string_view declaration, Native::Function run, const void* data) {
    Native* native = program_.AddNative(run, data);
    native->intrinsic = std::exchange(nextIntrinsic_, Intrinsic::None);
    for (size_t at = declaration.find("@+"); at != std::string_view::npos; at = declaration.find("@+", at + 1)) {
        native->borrowedHandles++;
        // Native code does not add a reference to a result.
        if (at < declaration.find('(')) native->intrinsic = Intrinsic::NeedsContext;
    }
    return native;
}

void Binder::Complete(int id, const std::string& declaration) {
    RequireBound(id, declaration);
    const asIScriptFunction& function = *program_.Engine().GetFunctionById(id);
    auto& native = *static_cast<Native*>(function.GetAuxiliary());
    native.hasArguments = function.GetParamCount() > 0;
    native.hasResult = function.GetReturnTypeId() != asTYPEID_VOID;
}

void Binder::RawFunction(const std::string& declaration, Native::Function run, const void* data) {
    List(Bound::What::Function, {}, declaration);
    Complete(program_.Engine().RegisterGlobalFunction(declaration.c_str(), asFUNCTION(CallNative), asCALL_GENERIC,
                                                      Add(declaration, run, data)),
             declaration);
}

void Binder::RawMethod(const std::string& type, const std::string& declaration, Native::Function run,
                       const void* data) {
    List(Bound::What::Function, type, declaration);
    Complete(program_.Engine().RegisterObjectMethod(type.c_str(), declaration.c_str(), asFUNCTION(CallNative),
                                                    asCALL_GENERIC, Add(declaration, run, data)),
             type + ": " + declaration);
}

void Binder::RawBehaviour(const std::string& type, asEBehaviours behaviour, const std::string& declaration,
                          Native::Function run) {
    Native* native = Add(declaration, run, nullptr);
    native->isFactory = behaviour == asBEHAVE_FACTORY || behaviour == asBEHAVE_LIST_FACTORY;
    if (native->isFactory || behaviour == asBEHAVE_CONSTRUCT || behaviour == asBEHAVE_LIST_CONSTRUCT)
        List(Bound::What::Constructor, type, declaration);
    RequireBound(program_.Engine().RegisterObjectBehaviour(type.c_str(), behaviour, declaration.c_str(),
                                                           asFUNCTION(CallNative), asCALL_GENERIC, native),
                 type + ": " + declaration);
}

} // namespace pinion::script
