// Signals, timers and coroutines: the functions that the token pass turns bare method names into calls of.
#include "bindings/parts.h"
#include "script/state/bound_values.h"

#include <fmt/format.h>

namespace pinion::script {
namespace {

asIScriptObject* ObjectOf(const Any& value, std::string_view what) {
    if (value.type.storage != Storage::Object) Fail("{} must be of a script's class", what);
    auto* object = static_cast<asIScriptObject*>(value.type.handle ? Peek<void*>(value.address) : value.address);
    if (object == nullptr) Fail("this handle is null");
    return object;
}

// By name, like every other callback, so that a reload or a restore finds it again.
BoundName BindFunction(const Native& native, asIScriptFunction* function) {
    if (function == nullptr) Fail("this handle is null");
    void* object = function->GetDelegateObject();
    if (object != nullptr) function = function->GetDelegateFunction();
    if (function->GetFuncType() == asFUNC_SYSTEM)
        Fail("a callback must be a script's own function; write a lambda that calls {}", function->GetName());
    const Name name = object != nullptr ? Name(function->GetName()) : native.program->functions.NameOf(function);
    BoundName bound{{}, static_cast<int>(native.program->declarations.CallbackIndex(name))};
    Poke(bound.object.data(), object);
    return bound;
}

BoundName BindHandle(const Native& native, Any value) {
    if (value.type.storage != Storage::Function)
        Fail("a callback must be a method, and not a {}", value.type.name.View());
    return BindFunction(
        native, static_cast<asIScriptFunction*>(value.type.handle ? Peek<void*>(value.address) : value.address));
}

template <size_t... I>
std::array<Any, sizeof...(I)> ReadAnys(const Native& native, const char*& arguments, std::index_sequence<I...>) {
    return {(static_cast<void>(I), detail::ReadAny(native, arguments))...};
}

template <size_t Count> void BindForwarding(Binder& b) {
    std::string values;
    for (size_t i = 0; i < Count; i++) values += ", const ? &in";
    b.RawFunction(
        fmt::format("void __Emit(uint, Node@{})", values), [](const Native& n, void*, const char* arguments, void*) {
            const auto signal = detail::ReadArgument<uint32_t>(n, arguments);
            const NodeId node = detail::ReadArgument<NodeId>(n, arguments);
            RuntimeOf(n).connections.Emit(signal, node, ReadAnys(n, arguments, std::make_index_sequence<Count>()));
        });
    b.RawFunction(fmt::format("Task __Start(const __Callback &in{})", values), [](const Native& n, void*,
                                                                                  const char* arguments, void* result) {
        const auto& method = detail::ReadArgument<const BoundName&>(n, arguments);
        Poke(result, RuntimeOf(n).tasks.Start(method, ReadAnys(n, arguments, std::make_index_sequence<Count>())));
    });
    b.RawFunction(fmt::format("Task __StartHandle(const ? &in{})", values), [](const Native& n, void*,
                                                                               const char* arguments, void* result) {
        auto* handle = Peek<asIScriptFunction*>(detail::ReadAny(n, arguments).address);
        if (handle == nullptr) Fail("this handle is null");
        Poke(result, RuntimeOf(n).tasks.Start(*handle, ReadAnys(n, arguments, std::make_index_sequence<Count>())));
    });
    if constexpr (Count > 0) {
        b.RawFunction(fmt::format("{}@ __Values({})", kBoundValuesType, values.substr(2)),
                      [](const Native& n, void*, const char* arguments, void* result) {
                          Poke(result,
                               PackValues(n.program->types, ReadAnys(n, arguments, std::make_index_sequence<Count>())));
                      });
    }
    if constexpr (Count < kMaxForwardedArguments) BindForwarding<Count + 1>(b);
}

// A value, so that a new one can be asked whether it is running; it takes null, for those who write it as a handle.
void BindIdType(Binder& b, const std::string& name) {
    b.Type(name, sizeof(uint32_t), asOBJ_VALUE | asOBJ_POD | asOBJ_HANDLE_SYNTAX);
    b.Method(name, fmt::format("{0} &opAssign(const {0} &in)", name),
             [](uint32_t& self, uint32_t& other) { return &(self = other); });
    b.Doc("One that stands for nothing yet.");
    b.Behaviour(name, asBEHAVE_CONSTRUCT, "void f()", [](uint32_t& self) { self = 0; });
    b.Method(name, fmt::format("bool opEquals(const {} &in) const", name),
             [](uint32_t& self, uint32_t& other) { return self == other; });
}

void BindTakes(Binder& b, const std::string& name) {
    const std::string value = name + '_';
    b.Enum(name, std::array<std::string_view, 1>{value});
}

// A lambda that does not state its parameters' types takes them from a funcdef.
void BindUntypedLambda(Binder& b, const std::string& signal, const std::vector<std::string>& types) {
    const std::string funcdef = fmt::format("__Handler{}{}", types.size(), signal);
    b.Funcdef(fmt::format("void {}({})", funcdef, fmt::join(types, ", ")));
    b.Method(signal, fmt::format("Connection __LinkLambda({}@+) const", funcdef),
             [](const Native& n, EngineSignal& self, asIScriptFunction* lambda) {
                 return RuntimeOf(n).connections.Connect(self, BindFunction(n, lambda), nullptr);
             });
}

// As authors write them. `?` stands for a method's bare name, or for any value.
void ListWrittenForms(Binder& b) {
    const auto form = [&](std::string_view owner, std::string_view declaration, DocText doc) {
        b.Doc(doc);
        b.List(Bound::What::Function, owner, declaration);
    };
    b.Doc("An event to connect methods to. A script declares its own as `Signal Opened;` or `Signal<string, int> "
          "Gave;`.");
    b.List(Bound::What::Type, {}, "Signal");
    form("Signal", "Connection Connect(? &in method, const ? &in values ...)",
         "Calls a method, `object.Method`, a function or a lambda each time. It may leave off the signal's last "
         "values, and is then given any of these.");
    form("Signal", "void Emit()", {});
    form("Signal", "void Emit(const ? &in values ...)", "Calls the handlers of a script's own signal, at once.");
    form({}, "Task After(float seconds, ? &in method, const ? &in values ...)",
         "Calls a method once, later, with any values.");
    form({}, "Task Every(float seconds, ? &in method, const ? &in values ...)",
         "Calls a method again and again, with any values.");
    form({}, "Task Start(? &in method)", {});
    form({}, "Task Start(? &in method, const ? &in arguments ...)",
         "Runs a method or a function handle as a coroutine, at once, up to its first wait.");
}

} // namespace

std::string BindSignalType(Binder& b, const std::vector<Parameter>& parameters) {
    std::vector<std::string> types;
    std::vector<std::string> handlers = {"__TakesAny", TakesName({})};
    for (const Parameter& parameter : parameters) {
        types.emplace_back(TypeName(parameter.type));
        handlers.push_back(TakesName(types));
    }
    std::string name = "__SignalOf" + handlers.back().substr(std::string_view("__Takes").size());
    if (b.GetProgram().Engine().GetTypeInfoByName(name.c_str()) != nullptr) return name;
    b.Type(name, sizeof(EngineSignal), asOBJ_VALUE | asOBJ_POD);
    b.Behaviour(name, asBEHAVE_CONSTRUCT, "void f()", [](EngineSignal& self) { self = {}; });
    for (const std::string& takes : handlers) {
        BindTakes(b, takes);
        for (const std::string& link : LinkNames(takes)) {
            b.Method(name,
                     fmt::format("Connection {}({}, const __Callback &in, {}@+ = null) const", link, takes,
                                 kBoundValuesType),
                     [](const Native& n, EngineSignal& signal, int, BoundName& handler, Array* values) {
                         return RuntimeOf(n).connections.Connect(signal, handler, values);
                     });
        }
    }
    for (auto last = types.begin(); last != types.end(); ++last) BindUntypedLambda(b, name, {types.begin(), last + 1});
    b.As(Intrinsic::NeedsContext)
        .Function(fmt::format("void __WaitForEngine(const {} &in)", name), [](const Native& n, EngineSignal& signal) {
            RuntimeOf(n).tasks.WaitForSignal(RuntimeOf(n).connections.SourceOf(signal));
        });
    return name;
}

void BindForwardedCalls(Binder& b) { BindForwarding<0>(b); }

void BindCallbacks(Binder& b) {
    b.Interface("__Object");
    b.Type("__Callback", sizeof(BoundName), asOBJ_VALUE | asOBJ_POD);
    b.Function("__Callback __Bind(int name)", [](int name) { return BoundName{{}, name}; });
    b.Function("__Callback __Bind(const ? &in object, int name)", [](Any object, int name) {
        BoundName bound{{}, name};
        Poke(bound.object.data(), ObjectOf(object, "a callback's object"));
        return bound;
    });
    b.Function("__Callback __BindHandle(const ? &in)",
               [](const Native& n, Any handle) { return BindHandle(n, handle); });

    b.Doc("The link between a signal and a handler. It ends by itself with either node. It can be declared with or "
          "without `@`.");
    BindIdType(b, "Connection");
    b.Doc("Ends it.");
    b.Method("Connection", "void Disconnect() const",
             [](const Native& n, uint32_t& id) { RuntimeOf(n).connections.Disconnect(id); });
    b.Doc("False once it has ended.");
    b.Method("Connection", "bool get_Connected() const property",
             [](const Native& n, uint32_t& id) { return RuntimeOf(n).connections.IsConnected(id); });
    b.Function(fmt::format("Connection __Connect(const ? &in signal, const __Callback &in, {}@+)", kBoundValuesType),
               [](const Native& n, Any signal, BoundName& handler, Array* values) {
                   return RuntimeOf(n).connections.Connect(ObjectOf(signal, "a signal"), handler, values);
               });

    b.Doc("A timer or a coroutine. It ends with its script's node. It can be declared with or without `@`.");
    BindIdType(b, "Task");
    b.Doc("Ends it, and any task that it started and is waiting for.");
    b.Method("Task", "void Stop() const", [](const Native& n, uint32_t& id) { RuntimeOf(n).tasks.Stop(id); });
    b.Doc("False once it has ended.");
    b.Method("Task", "bool get_Running() const property",
             [](const Native& n, uint32_t& id) { return RuntimeOf(n).tasks.IsRunning(id); });
    for (const std::string& takes : {TakesName({}), std::string("__TakesAny")}) {
        BindTakes(b, takes);
        b.Function(
            fmt::format("Task After(float seconds, {}, const __Callback &in, {}@+ = null)", takes, kBoundValuesType),
            [](const Native& n, float seconds, int, BoundName& method, Array* values) {
                return RuntimeOf(n).tasks.AddTimer(seconds, false, method, values);
            });
        b.Function(
            fmt::format("Task Every(float seconds, {}, const __Callback &in, {}@+ = null)", takes, kBoundValuesType),
            [](const Native& n, float seconds, int, BoundName& method, Array* values) {
                return RuntimeOf(n).tasks.AddTimer(seconds, true, method, values);
            });
    }
    b.As(Intrinsic::NeedsContext).Function("void __WaitForSignal(const ? &in)", [](const Native& n, Any signal) {
        RuntimeOf(n).tasks.WaitForSignal(RuntimeOf(n).connections.SourceOf(ObjectOf(signal, "a signal")));
    });
    ListWrittenForms(b);
}

} // namespace pinion::script
