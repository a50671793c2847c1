#include "core/text.h"
#include "script/source/hooks.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

// A reload gives an object's new fields their initialisers through this constructor, when it has no plain one.
void AddBlankConstructors(const Outline& outline) {
    for (const ClassOutline& type : outline.classes) {
        if (type.isInterface || type.isMixin) continue;
        const bool derives = std::any_of(type.bases.begin(), type.bases.end(), [&](std::string_view name) {
            const ClassOutline* base = outline.FindClass(name, type.scope.space);
            return base != nullptr && !base->isInterface && !base->isMixin;
        });
        std::string text = fmt::format(" {}(__Blank __b) {{{}}} ", type.name, derives ? "super(__b);" : "");
        if (type.constructors.empty()) text += fmt::format("{}() {{}} ", type.name);
        type.scope.file->edits.InsertBefore(type.closingBrace, text);
    }
}

// AngelScript would let Script's property hide the author's member without a word.
void CheckHiddenMembers(const Outline& outline, Diagnostics& diagnostics) {
    const auto check = [&](const auto& member) {
        if ((member.name != "Valid" && member.name != "Enabled") || !outline.IsScript(member.scope.owner)) return;
        diagnostics.Error(member.scope.file->tokens.PositionOf(member.nameToken),
                          fmt::format("every script has {} already; give this member another name", member.name));
    };
    for (const VariableOutline& variable : outline.variables) check(variable);
    for (const FunctionOutline& function : outline.functions) check(function);
}

// The reference lists the callbacks as Script's, but it has none, so that a script pays only for those that it writes.
void AllowOverriddenHooks(const Outline& outline) {
    for (const FunctionOutline& function : outline.functions) {
        if (std::ranges::count(kHookNames, function.name) == 0 || !outline.IsScript(function.scope.owner)) continue;
        const Tokens& tokens = function.scope.file->tokens;
        for (size_t at = tokens.Skip(function.nameToken + 1); at < function.body; at++) {
            if (tokens.Is(at, "override")) function.scope.file->edits.Replace(at, at + 1, "");
        }
    }
}

// The callback that a name such as `ready`, `_process` or `OnTriggerEnter2D` is meant for, if any.
std::string_view HookMeantBy(std::string_view name) {
    std::string plain = ToLower(name);
    std::erase(plain, '_');
    if (plain.ends_with("2d")) plain.resize(plain.size() - 2);
    if (name.starts_with('_') && HasWord("process physicsprocess", plain))
        plain = plain == "process" ? "update" : "fixedupdate";
    if (HasWord("Awake Start", name)) plain = "ready";
    if (name == "LateUpdate") plain = "update";
    const auto found =
        std::ranges::find_if(kHookNames, [&](std::string_view hook) { return EqualsIgnoreCase(hook, plain); });
    return found != kHookNames.end() && *found != name ? *found : std::string_view();
}

bool IsNamedInCode(const Outline& outline, std::string_view name) {
    return std::ranges::any_of(outline.code, [&](const CodeOutline& code) {
        return std::ranges::any_of(code.Occurrences(name),
                                   [&](size_t at) { return !CallsBuiltIn(outline, code, at, "Start"); });
    });
}

void WarnOfMisspeltHooks(const Outline& outline, Diagnostics& diagnostics) {
    std::map<std::string_view, std::string_view> hooksByName;
    for (const std::string_view name : outline.functionNames) {
        const std::string_view hook = HookMeantBy(name);
        if (!hook.empty() && !IsNamedInCode(outline, name)) hooksByName[name] = hook;
    }
    for (const FunctionOutline& function : outline.functions) {
        if (!hooksByName.contains(function.name) || !outline.IsScript(function.scope.owner)) continue;
        const std::string_view hook = hooksByName[function.name];
        diagnostics.Warning(function.scope.file->tokens.PositionOf(function.nameToken),
                            fmt::format("{} is never called: the engine's callback is {}", function.name, hook));
    }
}

} // namespace

void CompleteClasses(Rewriter& rewriter) {
    CheckHiddenMembers(rewriter.outline, rewriter.diagnostics);
    WarnOfMisspeltHooks(rewriter.outline, rewriter.diagnostics);
    AllowOverriddenHooks(rewriter.outline);
    AddBlankConstructors(rewriter.outline);
}

} // namespace pinion::script
