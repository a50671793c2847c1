#include "script/source/operands.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

// AngelScript refuses `fast ? 1 : 0.5`, since either number could become the other's type, and `on ? this : null`.
void UnifyChoices(ScriptFile& file, const std::vector<SourcePosition>& mixedChoices) {
    const Tokens& tokens = file.tokens;
    for (size_t at = 0; at < tokens.Count() && !mixedChoices.empty(); at++) {
        if (std::count(mixedChoices.begin(), mixedChoices.end(), tokens.PositionOf(at)) == 0) continue;
        const size_t question = tokens.FindAny(at, "?");
        if (!tokens.Is(question, "?")) continue;
        const size_t colon = ChoiceEnd(tokens, question + 1);
        if (tokens.Is(question + 1, "null")) {
            file.edits.Replace(colon, colon + 1, ":@");
        } else if (tokens.Is(colon + 1, "null")) {
            file.edits.Replace(question, question + 1, "?@");
        } else {
            file.edits.Replace(question, question + 1, "?double(");
            file.edits.Replace(colon, colon + 1, "):double(");
            file.edits.InsertBefore(ChoiceEnd(tokens, colon + 1), ")");
        }
    }
}

// Overloads do not add up across namespaces, and the project has one that its author never wrote.
void RedirectEngineCalls(Rewriter& rewriter, const CodeOutline& code, const std::vector<SourcePosition>& engineCalls) {
    const Tokens& tokens = code.scope.file->tokens;
    for (size_t at = code.begin; at < code.end; at++) {
        if (!tokens.Is(at + 1, "(") || tokens.IsAny(at - 1, ". ::")) continue;
        const std::string_view name = tokens[at].text;
        if (!rewriter.api.functions.contains(name)) continue;
        if (!rewriter.outline.FindCallable(code.scope, name).empty())
            rewriter.project.sharedCalls.push_back(tokens.PositionOf(at));
        if (!engineCalls.empty() && std::ranges::count(engineCalls, tokens.PositionOf(at)) > 0)
            code.scope.file->edits.Replace(at, at + 1, fmt::format(" {}{}", rewriter.api.ScopeOf(name), name));
    }
}

// The compiler points at the start of `place.X = 1`, at the `=` of `place = v`, or at either `++`.
bool IsChangedAt(const Tokens& tokens, size_t use, const std::vector<SourcePosition>& changes) {
    const auto blamed = [&](size_t at) { return std::ranges::count(changes, tokens.PositionOf(at)) > 0; };
    return blamed(use) || blamed(use + (tokens.Is(use + 1, ".") ? 3 : 1)) ||
           (tokens.IsAny(use - 2, "+ -") && blamed(use - 2));
}

// What SpellOutAutoTypes cannot tell from a name, as in `auto size = node.Scale;`, since `time` has a Scale too.
void UnfreezeAutos(const ApiNames& api, const CodeOutline& code, const std::vector<SourcePosition>& changes) {
    const Tokens& tokens = code.scope.file->tokens;
    for (size_t at = code.begin; at < code.end && !changes.empty(); at++) {
        if (!tokens.Is(at, "auto") || !tokens.Is(at + 2, "=")) continue;
        const size_t end = tokens.FindAny(at, ";");
        const auto property = api.possibleVectorTypes.find(tokens[end - 1].text);
        if (!tokens.Is(end - 2, ".") || property == api.possibleVectorTypes.end()) continue;
        for (size_t use = end, blockEnd = tokens.FindAny(end, "}"); use < blockEnd; use++) {
            if (tokens.Is(use, tokens[at + 1].text) && IsChangedAt(tokens, use, changes))
                code.scope.file->edits.Replace(at, at + 1, "gameplay::" + property->second);
        }
    }
}

} // namespace

void ApplyRepairs(Rewriter& rewriter, const Repairs& repairs) {
    for (ScriptFile* file : rewriter.outline.files) UnifyChoices(*file, repairs.mixedChoices);
    for (const CodeOutline& code : rewriter.outline.code) {
        RedirectEngineCalls(rewriter, code, repairs.engineCalls);
        UnfreezeAutos(rewriter.api, code, repairs.changedConstants);
    }
}

} // namespace pinion::script
