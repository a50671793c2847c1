#pragma once

#include "core/doc_text.h"
#include "script/program/program.h"
#include "script/values/any.h"

#include <tuple>
#include <utility>

namespace pinion::script {

namespace detail {

Any ReadAny(const Native& native, const char*& arguments);
[[noreturn]] void FailUnmade();

/// AngelScript passes a null reference for a string or an object that is a field whose initialiser has yet to run.
inline void* ReadReference(const char*& arguments) {
    void* address = Peek<void*>(std::exchange(arguments, arguments + sizeof(void*)));
    if (address == nullptr) FailUnmade();
    return address;
}

template <class T> T ReadArgument(const Native& native, const char*& arguments) {
    if constexpr (std::is_same_v<T, Any>) {
        return ReadAny(native, arguments);
    } else if constexpr (std::is_reference_v<T>) {
        return *static_cast<std::remove_reference_t<T>*>(ReadReference(arguments));
    } else if constexpr (std::is_same_v<T, const void*>) {
        // A template's `const T &in`.
        return ReadReference(arguments);
    } else if constexpr (std::is_same_v<T, NodeId>) {
        return ReadArgument<NodeHandle>(native, arguments).Node();
    } else {
        static_assert(std::is_scalar_v<T> || std::is_same_v<T, NodeHandle> || std::is_same_v<T, Name>);
        const char* address = arguments;
        arguments += std::max<size_t>(sizeof(T), 4);
        return Peek<T>(address);
    }
}

template <class R, class Work> void WriteResult(void* result, const Work& work) {
    if constexpr (std::is_void_v<R>) {
        work();
    } else if constexpr (std::is_reference_v<R>) {
        Poke(result, &work());
    } else if constexpr (std::is_same_v<R, NodeId>) {
        Poke(result, NodeHandle::Of(work()));
    } else if constexpr (std::is_trivially_copyable_v<R>) {
        Poke(result, work());
    } else {
        new (result) R(work());
    }
}

template <class F, bool HasSelf, bool TakesNative, class R, class... Args> struct Adapter {
    static void Run(const Native& native, void* self, const char* arguments, void* result) {
        const char* selfArgument = reinterpret_cast<const char*>(&self);
        [[maybe_unused]] bool atSelf = HasSelf;
        [[maybe_unused]] const auto next = [&]() -> const char*& {
            return std::exchange(atSelf, false) ? selfArgument : arguments;
        };
        // Braces read the arguments in order.
        std::tuple<Args...> values{ReadArgument<Args>(native, next())...};
        WriteResult<R>(result, [&]() -> R {
            if constexpr (TakesNative) {
                return std::apply([&](auto&... value) -> R { return F{}(native, value...); }, values);
            } else {
                return std::apply(F{}, values);
            }
        });
    }
};

template <class F, bool HasSelf, class R, class... Args>
Native::Function Adapt(R (F::*)(const Native&, Args...) const, int) {
    return &Adapter<F, HasSelf, true, R, Args...>::Run;
}
template <class F, bool HasSelf, class R, class... Args> Native::Function Adapt(R (F::*)(Args...) const, long) {
    return &Adapter<F, HasSelf, false, R, Args...>::Run;
}

} // namespace detail

/// One thing that a Binder was told of.
struct Bound {
    enum class What : uint8_t { Type, Enum, Funcdef, Variable, Constructor, Function };

    What what;
    /// The type that it is a member of, or nothing. An enum's values are its variables.
    std::string owner;
    std::string declaration;
    std::string doc;
};

/// Registers the API with AngelScript. Each function is a lambda with no captures, which may take a `const Native&`
/// first. A method's next parameter is its object. A mistake in a declaration throws.
class Binder {
public:
    /// A `listing` receives all that is bound, for the reference.
    explicit Binder(Program& program, std::vector<Bound>* listing = nullptr) : program_(program), listing_(listing) {}

    /// Documents the next thing that is bound. Overloads share one doc. The text must last until then.
    void Doc(DocText text) { nextDoc_ = text.View(); }
    /// Lists what scripts can write but AngelScript is not told of here, as with all that the token pass rewrites.
    void List(Bound::What what, std::string_view owner, std::string_view declaration);

    Program& GetProgram() const { return program_; }
    void Namespace(const char* name);
    void Type(const std::string& name, size_t size, asDWORD flags);
    /// A type whose handles are bits and not addresses, so they need no counting.
    void HandleType(const std::string& name) { Type(name, 0, asOBJ_REF | asOBJ_NOCOUNT); }
    /// A type with one object, the global of this name.
    void Singleton(const std::string& type, const std::string& name);
    void Interface(const std::string& name);
    void Funcdef(const std::string& declaration);
    /// Does nothing if the enum is known already.
    void Enum(const std::string& name, std::span<const std::string_view> values);
    void Property(const std::string& type, const std::string& declaration, size_t offset);
    /// The value must outlive the program.
    void Constant(const std::string& declaration, const void* value);

    /// Lets native code do the next function that is bound in place: `b.As(Intrinsic::Vec2Add).Method(...)`.
    Binder& As(Intrinsic intrinsic) {
        nextIntrinsic_ = intrinsic;
        return *this;
    }
    template <class F> void Function(const std::string& declaration, F, const void* data = nullptr) {
        RawFunction(declaration, detail::Adapt<F, false>(&F::operator(), 0), data);
    }
    template <class F>
    void Method(const std::string& type, const std::string& declaration, F, const void* data = nullptr) {
        RawMethod(type, declaration, detail::Adapt<F, true>(&F::operator(), 0), data);
    }
    template <class F>
    void Behaviour(const std::string& type, asEBehaviours behaviour, const std::string& declaration, F) {
        RawBehaviour(type, behaviour, declaration, detail::Adapt<F, true>(&F::operator(), 0));
    }
    /// A behaviour with no object: a factory or a template callback.
    template <class F>
    void Factory(const std::string& type, asEBehaviours behaviour, const std::string& declaration, F) {
        RawBehaviour(type, behaviour, declaration, detail::Adapt<F, false>(&F::operator(), 0));
    }

    void RawFunction(const std::string& declaration, Native::Function run, const void* data = nullptr);
    void RawMethod(const std::string& type, const std::string& declaration, Native::Function run,
                   const void* data = nullptr);
    void RawBehaviour(const std::string& type, asEBehaviours behaviour, const std::string& declaration,
                      Native::Function run);

private:
    void Complete(int id, const std::string& declaration);
    Native* Add(std::string_view declaration, Native::Function run, const void* data);

    Program& program_;
    std::vector<Bound>* listing_;
    std::string_view nextDoc_;
    Intrinsic nextIntrinsic_ = Intrinsic::None;
};

} // namespace pinion::script
