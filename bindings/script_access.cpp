// What a script needs of its own kind, and of the console.
#include "bindings/parts.h"
#include "sim/game.h"

namespace pinion::script {
namespace {

constexpr int64_t kCostOfPrinting = 200;

asIScriptObject* WithReference(asIScriptObject* object) {
    if (object != nullptr) object->AddRef();
    return object;
}

void PrintLine(const Native& native, std::string_view text) {
    native.program->Calls().Charge(kCostOfPrinting + static_cast<int64_t>(text.size()));
    // A global's initialiser runs before the program has a world.
    const World* world = native.sandbox->AttachedWorld();
    if (native.sandbox->dryRun || world == nullptr) return;
    if (Game* game = world->Provider<Game>()) game->Print(text);
}

// The token pass declares the class itself, so that scripts can derive from it.
void ListScriptClass(Binder& b) {
    b.Doc("The base of a class that runs on a node. Write the callbacks that you need, and leave the rest out.");
    b.List(Bound::What::Type, {}, "Script");
    b.Doc("The node that it is on.");
    b.List(Bound::What::Function, "Script", "Node@ get_node() const property");
    b.Doc(
        "While it or its node is disabled it gets no callbacks or signals, and its timers and coroutines stand still.");
    b.List(Bound::What::Variable, "Script", "bool Enabled");
    b.Doc("False once it or its node is gone.");
    b.List(Bound::What::Function, "Script", "bool get_Valid() const property");
    const auto callback = [&](std::string_view declaration, DocText doc) {
        b.Doc(doc);
        b.List(Bound::What::Function, "Script", declaration);
    };
    callback("void Ready()", "Called once, before the node's first phase. Every node of its scene exists. A disabled "
                             "script waits until it is enabled.");
    callback("void FixedUpdate(float dt)", "Called in each fixed step.");
    callback("void Update(float dt)", "Called once in each frame. dt is 0 while the game is paused.");
    callback("void OnEnable()", "Called after Ready, and whenever the script or a node above it is enabled again.");
    callback("void OnDisable()", "Called when the script or a node above it is disabled.");
    callback("void OnReload()", "Called after a hot reload.");
    callback("void OnDestroy()", "Called just before its node goes, while the node can still be used.");
    callback("void OnCollisionEnter(Node@ other)", "Called in the step in which two solids begin to touch.");
    callback("void OnCollisionExit(Node@ other)", "Called when they part. The other may have been destroyed.");
    callback("void OnTriggerEnter(Node@ other)",
             "Called on both nodes in the step in which a sensor begins to overlap something.");
    callback("void OnTriggerExit(Node@ other)", "Called when they part. The other may have been destroyed.");
}

} // namespace

void BindScriptAccess(Binder& b) {
    ListScriptClass(b);
    b.Doc("Its component or script of that type, or null. A script is also found by a base class or an interface. "
          "Ordinal 1 is the second of its kind.");
    b.List(Bound::What::Function, "Node", "T@ Get<T>(int ordinal = 0) const");
    b.Doc("Whether Get would find one.");
    b.List(Bound::What::Function, "Node", "bool Has<T>(int ordinal = 0) const");
    b.Doc("Adds a script, or a component with those that it requires. If a node can have only one and has it, gives "
          "that.");
    b.List(Bound::What::Function, "Node", "T@ Add<T>() const");
    b.Method("Node", "__Object@ __GetScript(int type, int ordinal = 0) const",
             [](const Native& n, NodeId node, int type, int ordinal) {
                 n.GetWorld().RequireAlive(node);
                 return WithReference(
                     RuntimeOf(n).instances.FindScript(node, n.program->types.RequestedClass(type), ordinal));
             });
    b.Method("Node", "__Object@ __AddScript(int type) const", [](const Native& n, NodeId node, int type) {
        return WithReference(RuntimeOf(n).instances.AddScript(node, n.program->types.RequestedClass(type)));
    });
    b.Function("bool __ScriptExists(Node@, uint)", [](const Native& n, NodeId node, uint32_t slot) {
        return RuntimeOf(n).instances.ScriptOf({node, slot}) != nullptr;
    });
    b.Function("bool __ScriptEnabled(Node@, uint)", [](const Native& n, NodeId node, uint32_t slot) {
        const Script* script = RuntimeOf(n).instances.ScriptOf({node, slot});
        return script != nullptr && script->Enabled;
    });
    b.Function("void __EnableScript(Node@, uint, bool)", [](const Native& n, NodeId node, uint32_t slot, bool on) {
        n.GetWorld().RequireAlive(node);
        if (Script* script = RuntimeOf(n).instances.ScriptOf({node, slot}))
            n.GetWorld().Set(*script, &Script::Enabled, on);
    });

    b.Doc("Writes any value as a line on standard output.");
    b.Function("void print(const string &in text)", [](const Native& n, const String& text) { PrintLine(n, text); });
    b.Function("void print(const ? &in value)", [](const Native& n, Any value) {
        String text;
        AppendText(text, value.type, value.address);
        PrintLine(n, text);
    });
    b.Function("void print(Node@ node)", [](const Native& n, NodeHandle node) {
        String text;
        AppendText(text, n.program->types.TypeOf(n.program->types.TypeIdOf({Kind::Node})), &node);
        PrintLine(n, text);
    });
    b.Doc("Raises an error of your own, which `try` can catch.");
    b.Function("void throw(const string &in message)",
               [](const String& message) { throw Error(std::string(message)); });
    b.Doc("In a `catch`, the message of the error.");
    b.As(Intrinsic::NeedsContext).Function("string getExceptionInfo()", [](const Native& n) {
        const char* message = LastExceptionOf(asGetActiveContext());
        const World* world = n.sandbox->AttachedWorld();
        Runtime* host = world != nullptr ? world->Provider<Runtime>() : nullptr;
        return message != nullptr ? String(message) : host != nullptr ? host->tasks.CaughtBeforeWait() : String();
    });
}

} // namespace pinion::script
