#include "script/source/local_scopes.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

// Whether `name(` makes an object, declares a variable, or calls one. A `float Wait` does not hide `Wait(1)`.
bool IsOwnValue(const Outline& outline, const CodeOutline& code, size_t token) {
    const Tokens& tokens = code.scope.file->tokens;
    const std::string_view name = tokens[token].text;
    if (tokens.IsWord(token - 1) && !tokens.IsAny(token - 1, "return else do is and or not xor")) return true;
    if (token == code.begin) return true;
    const ClassOutline* type = outline.FindClass(name, code.scope.space);
    if (type != nullptr && IsWithin(code.scope.space, type->scope.space)) return true;
    // A conversion is never a statement.
    const bool converts = outline.enums.contains(name) || outline.typedefs.contains(name);
    if (converts && !tokens.StartsStatement(WithThis(tokens, token))) return true;
    return outline.callables.contains(name) &&
           (outline.funcdefs.contains(name) || outline.SeesVariable(code.scope, name) || IsLocalAt(code, token, name));
}

} // namespace

CallbackTarget FindCallback(const Outline& outline, const Scope& scope, size_t begin, size_t end) {
    const Tokens& tokens = scope.file->tokens;
    if (end <= begin || !tokens.IsWord(end - 1)) return {};
    const std::string_view name = tokens[end - 1].text;
    if (end == begin + 1) return {outline.FindCallable(scope, name)};
    if (tokens.Is(end - 2, ".")) {
        const bool isOwn = end == begin + 3 && tokens.Is(begin, "this");
        return {isOwn ? outline.FindMethods(scope.owner, name) : outline.DistinctMethods(name), true};
    }
    if (!tokens.Is(end - 2, "::")) return {};
    const std::string space = tokens.Join(tokens.Is(begin, "::") ? begin + 1 : begin, end - 2);
    if (const ClassOutline* type = outline.FindClass(tokens[end - 3].text, scope.space)) {
        if (auto methods = outline.FindMethods(type, name); !methods.empty() && scope.owner != nullptr)
            return {std::move(methods), false, true};
    }
    CallbackTarget target;
    for (auto [it, last] = outline.globalFunctions.equal_range(name); it != last; ++it) {
        if (it->second->scope.space.ends_with(space)) target.candidates.push_back(it->second);
    }
    return target;
}

size_t WithThis(const Tokens& tokens, size_t token) {
    return tokens.Is(token - 1, ".") && tokens.Is(token - 2, "this") ? token - 2 : token;
}

void DropThis(const Scope& scope, size_t token) {
    if (const size_t begin = WithThis(scope.file->tokens, token); begin != token)
        scope.file->edits.Replace(begin, token, "");
}

bool CallsBuiltIn(const Outline& outline, const CodeOutline& code, size_t token, std::string_view names) {
    const Scope& scope = code.scope;
    const Tokens& tokens = scope.file->tokens;
    if (!tokens.Is(token + 1, "(") || !tokens.IsAny(token, names)) return false;
    if (tokens.IsAny(WithThis(tokens, token) - 1, ". ::")) return false;
    if (IsOwnValue(outline, code, token)) return false;
    // A method `void Start()` does not hide `Start(Method)`.
    const bool hasArguments = !tokens.Is(token + 2, ")");
    const auto own = outline.FindCallable(scope, tokens[token].text);
    return std::none_of(own.begin(), own.end(), [&](const FunctionOutline* f) {
        if (f->parameters.empty()) return !hasArguments;
        return hasArguments || f->parameters[0].equals != f->parameters[0].end;
    });
}

} // namespace pinion::script
