#include "endurance/api_calls.h"

#include "core/text.h"
#include "script/program/program.h"

#include <map>

namespace pinion::test {
namespace {

using namespace AngelScript;

constexpr std::array kArrayElements = {"int", "float", "string", "Vec2", "Color", "Thing", "Thing@", "Node@"};
// What is passed for a `?`.
constexpr std::array kAnyValues = {
    "int a# = Of_int();",        "double a# = Of_double();",          "string a# = Of_string();",
    "Vec2 a# = Of_Vec2();",      "Thing@ a# = Of_Thing();",           "Node@ a# = Of_Node();",
    "Suit a# = Suit(Of_int());", "dictionary@ a# = Of_dictionary();", "Action@ a# = Nothing;"};
// What the token pass rewrites, and so has no plain name in the registry.
constexpr std::array kRewrittenCalls = {
    "After(Of_float(), Nothing);",
    "Every(Of_float(), Of_Actor().Timed);",
    "Action@ a = Action(Of_Actor().Waits); After(0, a);",
    "Start(Of_Actor().Waits);",
    "Start(Of_Actor().WaitsFor);",
    "Of_Actor().Told.Connect(Of_Actor().OnTold);",
    "Of_Actor().Told.Emit(Of_int());",
    "Actor@ a = Of_Actor(); a.Enabled = !a.Valid;",
    "Of_Node().Get<Actor>(Of_int());",
    "Of_Node().Position.X /= Of_float();",
    "Clamp(uint64(Of_int()), Of_int(), max(uint64(Of_int()), Of_int()));",
    "string a = '{} {:>9} {:.2f}'; format(a, Of_Node(), Of_string(), Of_double());"};
// Text that makes sense to a parameter or a field, by a part of its name.
constexpr std::pair<std::string_view, std::string_view> kSensibleText[] = {
    {"prefab projectile", "crate.xml shot.xml"},
    {"action axis", "Move Jump"},
    {"layer", "Ground Plain"},
    {"source", "level.tmx endless.tmx"},
    {"texture", "tiles.png @view"},
    {"controller", "controller.xml"},
    {"clip", "clip.xml Idle"},
    {"state initial", "Idle Busy"},
    {"bus", "Master"},
    {"field", "Position Rotation Scale SpriteRenderer.Tint Collider2D.Size Health.Hp"},
    {"scene", "stage.xml"},
    {"file path", "stage.xml data.json sound.wav /Actor Part"},
    {"", "word Idle A"}};

std::string Numbered(std::string text, size_t number) {
    return text.replace(text.find('#'), 1, std::to_string(number));
}

std::string MakerOf(std::string type) {
    if (type.ends_with('@')) type.pop_back();
    std::erase(type, '>');
    std::ranges::replace(type, '<', '_');
    std::ranges::replace(type, '@', 's');
    return "Of_" + type + "()";
}

std::string TextFor(std::string_view name) {
    for (const auto& [parts, words] : kSensibleText) {
        bool matches = parts.empty();
        for (std::string_view rest = parts; !rest.empty() && !matches;)
            matches = ToLower(name).find(TakeWord(rest)) != std::string::npos;
        if (matches) return fmt::format("Often(\"{}\")", words);
    }
    return {};
}

class CallLister {
public:
    explicit CallLister(script::Program& program) : program_(program), engine_(program.Engine()) {}

    ApiCalls List() {
        result_.calls.assign(kRewrittenCalls.begin(), kRewrittenCalls.end());
        for (asUINT i = 0; i < engine_.GetGlobalPropertyCount(); i++) {
            const char* name = nullptr;
            const char* space = nullptr;
            int type = 0;
            engine_.GetGlobalPropertyByIndex(i, &name, &space, &type);
            // A constant such as Vec2::Zero is no service.
            if (!std::string_view(space).ends_with(NameOf(type))) globals_[type] = name;
        }
        for (asUINT i = 0; i < engine_.GetGlobalFunctionCount(); i++) {
            const asIScriptFunction& function = *engine_.GetGlobalFunctionByIndex(i);
            AddCall(function, "", function.GetName());
        }
        for (asUINT i = 0; i < engine_.GetObjectTypeCount(); i++) {
            const asITypeInfo& type = *engine_.GetObjectTypeByIndex(i);
            if ((type.GetFlags() & asOBJ_TEMPLATE) == 0 && !IsHidden(type.GetName())) AddType(type);
        }
        for (const char* element : kArrayElements) AddArray(element);
        for (const Description* type : program_.Descriptions().Components()) {
            if (type->name != "Script") AddComponent(type->name);
        }
        return std::move(result_);
    }

private:
    static bool IsHidden(std::string_view name) { return name.find("__") != std::string_view::npos; }

    std::string NameOf(int typeId) const {
        std::string name = engine_.GetTypeDeclaration(typeId);
        // An array's element comes with its namespace.
        if (const size_t space = name.find("gameplay::"); space != std::string::npos)
            name.erase(space, name.rfind("::") + 2 - space);
        return name;
    }

    std::string Declare(int typeId, std::string_view variable, std::string_view meaning) const {
        const asITypeInfo* info = engine_.GetTypeInfoById(typeId);
        const asDWORD flags = info != nullptr ? info->GetFlags() : 0;
        const std::string type = NameOf(typeId & ~(asTYPEID_OBJHANDLE | asTYPEID_HANDLETOCONST));
        if (type == "dictionaryValue")
            return fmt::format("dictionaryValue {} = Of_dictionary()[Often(\"word A Idle\")];", variable);
        // An int out of range can be cast to any enum.
        const std::string value = (flags & asOBJ_ENUM) != 0 ? type + "(Of_int())"
                                  : type == "string"        ? TextFor(meaning)
                                                            : MakerOf(type);
        return fmt::format("{}{} {} = {};", type, (flags & asOBJ_REF) != 0 ? "@" : "", variable, value);
    }

    void AddCall(const asIScriptFunction& function, const std::string& setUp, const std::string& callee) {
        if (IsHidden(function.GetName())) return;
        const std::string_view name = function.GetName();
        bool takesAny = false;
        for (size_t any = 0; any == 0 || (takesAny && any < kAnyValues.size()); any++) {
            std::string text = setUp;
            std::string arguments;
            for (asUINT i = 0; i < function.GetParamCount(); i++) {
                int type = 0;
                const char* parameter = nullptr;
                function.GetParam(i, &type, nullptr, &parameter);
                const std::string variable = fmt::format("a{}", i);
                arguments += i == 0 ? "" : ", ";
                if (type < 0) {
                    // An overload that the compiler chooses only for certain types.
                    if (parameter != nullptr && IsHidden(parameter)) return;
                    takesAny = true;
                    const std::string_view value = kAnyValues[(any + i / 2) % kAnyValues.size()];
                    text += Numbered(std::string(value), i);
                    arguments += value.find('@') != std::string_view::npos ? "@" : "";
                } else if (IsHidden(NameOf(type))) {
                    return;
                } else if (NameOf(type).find("less") != std::string::npos) {
                    arguments += "function(a, b) { return Of_bool(); }";
                    continue;
                } else if (callee == "test.Step") {
                    // It would do as it is told, for days.
                    text += fmt::format("int {} = min(Of_int(), 4);", variable);
                } else {
                    text += Declare(type, variable, parameter != nullptr && *parameter != 0 ? parameter : name);
                }
                arguments += variable;
            }
            const std::string returned = NameOf(function.GetReturnTypeId());
            if (name.ends_with("Conv") && arguments.empty()) {
                text += fmt::format("{0} converted = {0}(self);", returned);
            } else {
                text += fmt::format("{}({}){};", callee, arguments, IsHidden(returned) ? ".Connect(Nothing)" : "");
            }
            result_.calls.push_back(std::move(text));
        }
    }

    void AddType(const asITypeInfo& type) {
        const auto global = globals_.find(type.GetTypeId());
        const bool isService = global != globals_.end();
        const std::string setUp = isService ? "" : Declare(type.GetTypeId(), "self", "");
        for (asUINT i = 0; i < type.GetMethodCount(); i++) {
            const asIScriptFunction& method = *type.GetMethodByIndex(i);
            AddCall(method, setUp, fmt::format("{}.{}", isService ? global->second : "self", method.GetName()));
        }
        for (asUINT i = 0; i < type.GetBehaviourCount(); i++) {
            asEBehaviours behaviour{};
            const asIScriptFunction& function = *type.GetBehaviourByIndex(i, &behaviour);
            if (behaviour == asBEHAVE_CONSTRUCT && (type.GetFlags() & asOBJ_VALUE) != 0 && function.GetParamCount() > 0)
                AddCall(function, "", fmt::format("{} made", type.GetName()));
        }
    }

    void AddArray(const std::string& element) {
        const std::string type = fmt::format("array<{}>", element);
        result_.makers += fmt::format("{0}@ {1} {{ {0} made; for (uint n = Below(6); n > 0; n--) made.insertLast({2}); "
                                      "return made; }}\n",
                                      type, MakerOf(type), element == "Thing" ? "Thing()" : MakerOf(element));
        result_.calls.push_back(fmt::format("{} made(Of_uint(), {});", type, MakerOf(element)));
        AddType(*program_.types.FindType(Name(type))->info);
    }

    // One of the stage's, or else a new one, which may have lost its node.
    void AddComponent(std::string_view type) {
        result_.makers += fmt::format(R"({0}@ Of_{0}() {{
            for (uint i = Below(3) == 0 ? nodes.length() : Below(4); i < nodes.length(); i++) {{
                if (nodes[i].Valid && nodes[i].Get<{0}>() !is null) return nodes[i].Get<{0}>();
            }}
            {0}@ added = Fresh().Add<{0}>();
            if (Below(3) == 0) added.node.Destroy();
            return added;
        }})",
                                      type);
        result_.calls.push_back(fmt::format("Of_Node().Add<{}>();", type));
        result_.calls.push_back(fmt::format("Of_Node().Get<{}>(Of_int());", type));
    }

    script::Program& program_;
    asIScriptEngine& engine_;
    std::map<int, std::string> globals_;
    ApiCalls result_;
};

} // namespace

ApiCalls ListApiCalls(const Engine& engine) {
    Diagnostics diagnostics;
    const auto program =
        script::Compile({{"thing.as", "class Thing {}"}}, engine.registry, engine.bindings, diagnostics);
    return CallLister(*program).List();
}

} // namespace pinion::test
