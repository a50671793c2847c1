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
    const Runtime* runtime = native.program->Attached();
    if (native.program->Rehearsing() || runtime == nullptr) return;
    if (Game* game = runtime->GetWorld().Provider<Game>()) game->Print(text);
}

} // namespace

void BindScriptAccess(Binder& b) {
    b.Method("Node", "__Object@ __GetScript(int type, int ordinal = 0) const",
             [](const Native& n, NodeId node, int type, int ordinal) {
                 n.GetWorld().RequireAlive(node);
                 return WithReference(n.Host().FindScript(node, n.program->RequestedClass(type), ordinal));
             });
    b.Method("Node", "__Object@ __AddScript(int type) const", [](const Native& n, NodeId node, int type) {
        return WithReference(n.Host().AddScript(node, n.program->RequestedClass(type)));
    });
    b.Function("bool __ScriptEnabled(Node@, uint)", [](const Native& n, NodeId node, uint32_t slot) {
        const Script* script = n.Host().ScriptOf({node, slot});
        return script != nullptr && script->Enabled;
    });
    b.Function("void __EnableScript(Node@, uint, bool)", [](const Native& n, NodeId node, uint32_t slot, bool on) {
        n.GetWorld().RequireAlive(node);
        if (Script* script = n.Host().ScriptOf({node, slot})) n.GetWorld().Set(*script, &Script::Enabled, on);
    });

    b.Function("void print(const string &in text)", [](const Native& n, const String& text) { PrintLine(n, text); });
    b.Function("void print(const ? &in value)", [](const Native& n, Any value) {
        String text;
        AppendText(text, value.type, value.address);
        PrintLine(n, text);
    });
    b.Function("void print(Node@ node)", [](const Native& n, NodeHandle node) {
        String text;
        AppendText(text, n.program->TypeOf(n.program->TypeIdOf({Kind::Node})), &node);
        PrintLine(n, text);
    });
    b.Function("void throw(const string &in message)",
               [](const String& message) { throw Error(std::string(message)); });
    b.As(Intrinsic::NeedsContext).Function("string getExceptionInfo()", [] {
        const char* message = asGetActiveContext() != nullptr ? asGetActiveContext()->GetExceptionString() : nullptr;
        return String(message != nullptr ? message : "");
    });
}

} // namespace pinion::script
