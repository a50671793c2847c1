#pragma once

#include "core/doc_text.h"
#include "reflect/description.h"

#include <cstring>
#include <memory>
#include <new>
#include <utility>

namespace pinion {

template <class T> const Description& DescriptionOf();

namespace detail {

template <class Member, class Class> Class& OwnerOf(Member Class::*);

/// Calls a member function, passing the world only if its first parameter asks for it.
template <auto Function, class T, class... Args> decltype(auto) Invoke(World& world, void* object, Args&&... args) {
    // The function may be inherited.
    decltype(OwnerOf(Function)) self = *static_cast<T*>(object);
    if constexpr (std::is_invocable_v<decltype(Function), T&, World&, Args...>) {
        return (self.*Function)(world, std::forward<Args>(args)...);
    } else {
        return (self.*Function)(std::forward<Args>(args)...);
    }
}

template <class R, class... Args> struct Signature {
    using Result = std::decay_t<R>;
    static_assert(sizeof...(Args) <= kMaxParameters);
    static_assert(!std::is_same_v<R, std::string>, "return a view of text that outlives the call");

    static std::vector<Parameter> Parameters(std::string_view names) {
        return NameParameters({TypeOf<std::decay_t<Args>>()...}, names);
    }
    template <auto Function, class T> static Value Call(World& world, void* object, const Value* arguments) {
        return [&]<size_t... I>(std::index_sequence<I...>)->Value {
            if constexpr (std::is_void_v<R>) {
                Invoke<Function, T>(world, object, arguments[I].template As<std::decay_t<Args>>()...);
                return {};
            } else {
                return Invoke<Function, T>(world, object, arguments[I].template As<std::decay_t<Args>>()...);
            }
        }
        (std::index_sequence_for<Args...>());
    }
};
template <class R, class... Args> struct Signature<R, World&, Args...> : Signature<R, Args...> {};
template <class R, class... Args> struct Signature<R, const World&, Args...> : Signature<R, Args...> {};

template <class R, class C, class... Args> constexpr bool IsQuery(R (C::*)(Args...)) { return false; }
template <class R, class C, class... Args> constexpr bool IsQuery(R (C::*)(Args...) const) {
    return !std::is_void_v<R>;
}

template <class R, class C, class... Args> Signature<R, Args...> SignatureOf(R (C::*)(Args...));
template <class R, class C, class... Args> Signature<R, Args...> SignatureOf(R (C::*)(Args...) const);

template <class List> ListAccess AccessList() {
    using Item = typename List::value_type;
    static_assert(std::is_trivially_copyable_v<Item>);
    return {[](const void* list) {
                const List& items = *static_cast<const List*>(list);
                return std::string_view(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
            },
            [](void* list, std::string_view bytes) {
                List& items = *static_cast<List*>(list);
                items.resize(bytes.size() / sizeof(Item));
                if (!bytes.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
            }};
}

} // namespace detail

/// Refines the field that a Describer has just added.
template <class T> class FieldOptions {
public:
    explicit FieldOptions(Field& field) : field_(field) {}

    FieldOptions& Range(float min, float max) {
        field_.min = min;
        field_.max = max;
        return *this;
    }
    FieldOptions& AtLeast(float min) { return Range(min, field_.max); }
    FieldOptions& Positive() {
        field_.minExcluded = true;
        return AtLeast(0);
    }
    FieldOptions& Asset(AssetKind kind) {
        field_.asset = kind;
        return *this;
    }
    FieldOptions& Saved() {
        field_.saved = true;
        return *this;
    }
    FieldOptions& Cosmetic() {
        field_.cosmetic = true;
        return *this;
    }
    /// `Setter` is a member function that takes the validated value and stores it. It may throw to refuse it.
    template <auto Setter> FieldOptions& SetBy() {
        field_.set = [](World& world, void* object, const Value& value) {
            decltype(detail::SignatureOf(Setter))::template Call<Setter, T>(world, object, &value);
        };
        if (field_.access == Access::ReadOnly) field_.access = Access::Writable;
        return *this;
    }
    /// `Hook` is a member function. The field's setter must neither run scripts nor add components.
    template <auto Hook> FieldOptions& AfterScriptSet() {
        field_.afterScriptSet = [](World& world, void* object) { detail::Invoke<Hook, T>(world, object); };
        return *this;
    }

private:
    Field& field_;
};

/// Fills in the Description of T. Every member function named here may take `World&` as its first parameter.
/// Every data member of a component must be described, as hidden if nothing else.
template <class T> class Describer {
public:
    explicit Describer(Description& description) : description_(description) {}

    void Named(std::string_view name, DocText doc) {
        description_.name = name;
        description_.doc = doc.View();
    }
    void AllowSeveral() { description_.allowsSeveral = true; }
    void AllowExtras() { description_.allowsExtras = true; }

    /// Set in files and by scripts.
    template <class V> FieldOptions<T> Authored(std::string_view name, V T::*member, DocText doc) {
        return AddStored(name, member, doc, Access::Authored);
    }
    /// Runtime state that scripts may write.
    template <class V> FieldOptions<T> Writable(std::string_view name, V T::*member, DocText doc) {
        return AddStored(name, member, doc, Access::Writable);
    }
    /// Runtime state that scripts may read.
    template <class V> FieldOptions<T> ReadOnly(std::string_view name, V T::*member, DocText doc) {
        return AddStored(name, member, doc, Access::ReadOnly);
    }
    /// Plain data, or a vector of it. It is hashed as bytes, so a struct here has no padding, pointers, size_t or
    /// Names.
    template <class V> FieldOptions<T> Hidden(std::string_view name, V T::*member) {
        return AddStored(name, member, {}, Access::Hidden);
    }
    /// A runtime field that a member function works out.
    template <auto Getter> FieldOptions<T> Computed(std::string_view name, DocText doc) {
        using Signature = decltype(detail::SignatureOf(Getter));
        Field& field = AddField(name, doc, TypeOf<typename Signature::Result>(), Access::ReadOnly);
        field.get = [](World& world, void* object) {
            return Signature::template Call<Getter, T>(world, object, nullptr);
        };
        return FieldOptions<T>(field);
    }

    /// `parameters` names them, with defaults as a script writes them: "amount, source = null".
    template <auto Function> void Method(std::string_view name, std::string_view parameters, DocText doc) {
        using Signature = decltype(detail::SignatureOf(Function));
        description_.methods.push_back({&description_, name, doc.View(), TypeOf<typename Signature::Result>(),
                                        Signature::Parameters(parameters), &Signature::template Call<Function, T>,
                                        detail::IsQuery(Function)});
    }
    template <class... Args> void Emits(const Signal<Args...>& signal, std::string_view parameters, DocText doc) {
        description_.signals.push_back({&signal, doc.View(), NameParameters({TypeOf<Args>()...}, parameters)});
    }

    /// `Prepare` is a function that takes the new `Other&`.
    template <class Other, auto Prepare = nullptr> void Requires() {
        description_.requirements.push_back({&DescriptionOf<Other>, [](void* component) {
                                                 if constexpr (!std::is_null_pointer_v<decltype(Prepare)>) {
                                                     Prepare(*static_cast<Other*>(component));
                                                 }
                                             }});
    }
    /// Within a phase, systems run in the order in which their components were registered.
    void System(Phase phase, void (*run)(World&)) { description_.systems.push_back({phase, run}); }

    /// `Hook` may take a `const ComponentTemplate*` after the world.
    template <auto Hook> void OnAdded() {
        description_.onAdded = [](World& world, void* object, const ComponentTemplate* source) {
            if constexpr (std::is_invocable_v<decltype(Hook), T&, World&, const ComponentTemplate*>) {
                detail::Invoke<Hook, T>(world, object, source);
            } else {
                detail::Invoke<Hook, T>(world, object);
            }
        };
    }
    template <auto Hook> void OnChanged() { description_.onChanged = &CallHook<Hook>; }
    /// `Hook` takes the component's templates from before and after the reload.
    template <auto Hook> void OnPatched() {
        description_.onPatched = [](World& world, void* object, const ComponentTemplate& before,
                                    const ComponentTemplate& after) {
            detail::Invoke<Hook, T>(world, object, before, after);
        };
    }
    template <auto Hook> void OnActiveChanged() { description_.onActiveChanged = &CallHook<Hook>; }
    template <auto Hook> void OnRemoved() { description_.onRemoved = &CallHook<Hook>; }
    void OnSceneChange(void (*run)(World&)) { description_.onSceneChange = run; }
    void OnRestart(void (*run)(World&)) { description_.onRestart = run; }
    /// `Hook` takes a SourcePosition and a Diagnostics&.
    template <auto Hook> void Check() {
        description_.check = [](World& world, void* object, SourcePosition position, Diagnostics& diagnostics) {
            detail::Invoke<Hook, T>(world, object, position, diagnostics);
        };
    }

private:
    template <auto Hook> static void CallHook(World& world, void* object) { detail::Invoke<Hook, T>(world, object); }

    Field& AddField(std::string_view name, DocText doc, Type type, Access access) {
        Field& field = description_.fields.emplace_back();
        field.owner = &description_;
        field.name = name;
        field.doc = doc.View();
        field.type = type;
        field.access = access;
        return field;
    }

    template <class V> FieldOptions<T> AddStored(std::string_view name, V T::*member, DocText doc, Access access) {
        const T& sample = *static_cast<const T*>(description_.defaults);
        Field& field = AddField(name, doc, TypeOf<V>(), access);
        field.offset = static_cast<size_t>(reinterpret_cast<const char*>(&(sample.*member)) -
                                           reinterpret_cast<const char*>(&sample));
        field.size = sizeof(V);
        field.alignment = alignof(V);
        if constexpr (!std::is_trivially_copyable_v<V>) field.list = detail::AccessList<V>();
        return FieldOptions<T>(field);
    }

    Description& description_;
};

/// Built on first use and never changed. A T that does not derive from Component is a service.
template <class T> const Description& DescriptionOf() {
    static const T defaults{};
    static const Description* const description = [] {
        auto made = std::make_unique<Description>();
        made->typeSlot = kTypeSlot<T>;
        made->size = sizeof(T);
        made->alignment = alignof(T);
        made->isService = !std::is_base_of_v<Component, T>;
        made->plain = std::is_trivially_copyable_v<T>;
        made->defaults = &defaults;
        made->construct = [](void* memory) { new (memory) T(); };
        made->destroy = [](void* object) { static_cast<T*>(object)->~T(); };
        if constexpr (std::is_base_of_v<Component, T>) {
            made->reset = [](void* object) { *static_cast<T*>(object) = defaults; };
            made->swap = [](void* a, void* b) { std::swap(*static_cast<T*>(a), *static_cast<T*>(b)); };
        }
        Describer<T> describer(*made);
        T::Describe(describer);
        VerifyDescription(*made);
        return made.release();
    }();
    return *description;
}

} // namespace pinion
