// A project's names win over the engine's because its code is in a namespace inside the engine's. But AngelScript's
// parser knows no scopes, and in two places it goes by whether any type at all has a name.
#include "script/source/local_scopes.h"
#include "script/source/operands.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

void Parenthesise(ScriptFile& file, size_t name) {
    file.edits.InsertBefore(OperandStart(file.tokens, name), "(");
    file.edits.InsertAfter(name, ")");
}

// `map < 3` compares a variable, and `map<K, V>` is the engine's type even where the project has a class `map`.
void SeparateMap(const Rewriter& rewriter, ScriptFile& file, size_t at, bool mayBeVariable) {
    const Tokens& tokens = file.tokens;
    const size_t key = tokens.SkipType(at + 2);
    const size_t word = tokens.Is(key - 1, "@") ? key - 2 : key - 1;
    const bool keyIsType = tokens.IsPrimitive(word) || rewriter.api.types.contains(tokens[word].text) ||
                           rewriter.outline.HasType(tokens[word].text);
    if (tokens.SkipType(at) == at || !keyIsType) {
        if (mayBeVariable) Parenthesise(file, at);
    } else if (rewriter.outline.HasType("map") && !tokens.Is(at - 1, "::")) {
        file.edits.InsertBefore(at, " ::");
        file.tokens.Qualify(at, Name(" ::"));
    }
}

// `Random = {1, 2}` would make a Random of the list.
void SeparateListTargets(const Rewriter& rewriter, const CodeOutline& code) {
    const Tokens& tokens = code.scope.file->tokens;
    const Outline& outline = rewriter.outline;
    // A declaration has a type or a comma before its name.
    const auto isDeclaredAt = [&](size_t name) {
        if (tokens.IsAny(name - 1, "; { } )")) return false;
        for (size_t start = code.begin; start < name; start++) {
            if (std::ranges::count(tokens.DeclaredLocals(start), name) > 0) return true;
        }
        return std::ranges::any_of(outline.variables, [&](const VariableOutline& variable) {
            return variable.scope.file == code.scope.file && variable.nameToken == name;
        });
    };
    for (const size_t brace : tokens.Occurrences("{", code.begin + 2, code.end)) {
        const size_t at = brace - 2;
        if (!tokens.Is(at + 1, "=") || tokens.Is(at - 1, ".")) continue;
        const std::string_view name = tokens[at].text;
        if (!rewriter.api.types.contains(name) || isDeclaredAt(at)) continue;
        if (tokens.Is(at - 1, "::") ? outline.HasVariable(name)
                                    : outline.SeesVariable(code.scope, name) || IsLocalAt(code, at, name))
            Parenthesise(*code.scope.file, at);
    }
}

} // namespace

void SeparateOwnNames(Rewriter& rewriter) {
    std::vector<std::pair<ScriptFile*, size_t>> beforeAngle;
    bool standsAlone = false;
    for (ScriptFile* file : rewriter.outline.files) {
        for (const size_t at : file->tokens.Occurrences("map")) {
            if (file->tokens.Is(at - 1, ".")) continue;
            if (file->tokens.Is(at + 1, "<")) beforeAngle.emplace_back(file, at);
            standsAlone = standsAlone || !file->tokens.Is(at + 1, "<");
        }
    }
    for (const auto& [file, at] : beforeAngle) SeparateMap(rewriter, *file, at, standsAlone);
    for (const CodeOutline& code : rewriter.outline.code) SeparateListTargets(rewriter, code);
}

} // namespace pinion::script
