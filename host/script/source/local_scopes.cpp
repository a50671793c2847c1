#include "script/source/local_scopes.h"

#include <algorithm>

namespace pinion::script {
namespace {

// Where the scope of a local that is declared at this token ends.
size_t ScopeEnd(const Tokens& tokens, size_t declaration) {
    return tokens.Is(declaration - 1, "(") ? tokens.SkipStatement(declaration - 2)
                                           : tokens.FindAny(declaration, "}") + 1;
}

} // namespace

std::set<LocalName> LocalsInScope(const FunctionOutline& function, size_t token) {
    const Tokens& tokens = function.scope.file->tokens;
    std::map<std::string, int> declared;
    std::set<LocalName> visible;
    const auto declare = [&](size_t name, bool inScope) {
        const std::string text(tokens.IsWord(name) ? tokens[name].text : "");
        const int ordinal = declared[text]++;
        if (inScope) visible.emplace(text, ordinal);
    };
    for (const ParameterOutline& parameter : function.parameters) declare(parameter.referenceEnd, true);
    for (size_t at = function.body + 1; at < token; at++) {
        if (tokens.Is(at, "function") && tokens.Is(at + 1, "(")) at = tokens.Skip(tokens.Skip(at + 1)) - 1;
        for (const size_t name : tokens.DeclaredLocals(at)) declare(name, token < ScopeEnd(tokens, at));
    }
    return visible;
}

bool IsLocalAt(const FunctionOutline& function, size_t token, std::string_view name) {
    return std::ranges::any_of(LocalsInScope(function, token),
                               [&](const LocalName& local) { return local.first == name; });
}

} // namespace pinion::script
