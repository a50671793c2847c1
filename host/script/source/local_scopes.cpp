#include "script/source/local_scopes.h"

#include <algorithm>

namespace pinion::script {
namespace {

// Where the scope of a local that is declared at this token ends.
size_t ScopeEnd(const Tokens& tokens, size_t declaration) {
    return tokens.Is(declaration - 1, "(") ? tokens.SkipStatement(declaration - 2)
                                           : tokens.FindAny(declaration, "}") + 1;
}

// The parameters of a function, a constructor or a lambda stand in the brackets before its body.
std::vector<std::string_view> ParameterNamesBefore(const Tokens& tokens, size_t body) {
    size_t close = body - 1;
    while (tokens.IsWord(close)) close--;
    std::vector<std::string_view> names;
    if (!tokens.Is(close, ")")) return names;
    for (const ParameterOutline& each : ReadParameters(tokens, tokens[close].partner))
        names.push_back(tokens[each.referenceEnd == each.end ? each.begin : each.referenceEnd].text);
    return names;
}

// A parameter of the code itself is under its opening brace.
std::multimap<std::string_view, size_t> ListLocals(const CodeOutline& code) {
    const Tokens& tokens = code.scope.file->tokens;
    std::multimap<std::string_view, size_t> locals;
    const auto addParameters = [&](size_t at, size_t body) {
        for (const std::string_view name : ParameterNamesBefore(tokens, body)) locals.emplace(name, at);
    };
    if (tokens.Is(code.begin, "{")) addParameters(code.begin, code.begin);
    for (size_t at = code.begin + 1; at < code.end; at++) {
        if (tokens.Is(at, "function") && tokens.Is(at + 1, "(")) addParameters(at, tokens.Skip(at + 1));
        if (!tokens.IsWord(at) && !tokens.Is(at, "::")) continue;
        for (const size_t declared : tokens.DeclaredLocals(at)) locals.emplace(tokens[declared].text, at);
    }
    return locals;
}

} // namespace

bool IsLocalAt(const CodeOutline& code, size_t token, std::string_view name) {
    const Tokens& tokens = code.scope.file->tokens;
    if (!code.locals) code.locals = ListLocals(code);
    for (auto [it, end] = code.locals->equal_range(name); it != end; ++it) {
        const size_t at = it->second;
        if (at == code.begin) return true;
        if (at >= token) break;
        const bool isLambda = tokens.Is(at, "function") && tokens.Is(at + 1, "(");
        if (token < (isLambda ? tokens.Skip(tokens.Skip(at + 1)) : ScopeEnd(tokens, at))) return true;
    }
    return false;
}

} // namespace pinion::script
