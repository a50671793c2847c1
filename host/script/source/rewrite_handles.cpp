#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

// AngelScript 2.35.1 miscompiles `@Find(a).target = field;`: it keeps the right side in a temporary that the left
// side's code also uses and clears, so null is assigned. With the left side worked out first, there is no such
// temporary.
void SplitHandleAssignment(const Scope& scope, size_t at) {
    const Tokens& tokens = scope.file->tokens;
    const size_t equals = tokens.FindAny(at, "= ; , ?");
    const size_t end = tokens.FindAny(at, ";");
    if (!tokens.Is(equals, "=") || tokens.Is(equals + 1, "=") || !tokens.Is(tokens.FindAny(end, "}"), "}")) return;
    const bool indexed = tokens.Is(equals - 1, "]");
    const size_t last = indexed ? tokens[equals - 1].partner : equals - 2;
    if (!indexed && !tokens.Is(last, ".")) return;
    // `@a.b` and `@a[i]` need no temporary.
    if (last == at + 2 && equals <= at + 5) return;

    SourceEdits& edits = scope.file->edits;
    edits.Replace(at, at + 1, "{auto@ __target=");
    edits.Replace(last, last + 1, indexed ? ";auto __index=(" : ";@__target.");
    if (indexed) edits.Replace(equals - 1, equals, ");@__target[__index]");
    edits.InsertAfter(end, "}");
}

bool IsIdType(const Outline& outline, const Tokens& tokens, size_t at) {
    return tokens.IsAny(at, "Connection Task") && !outline.classesByName.contains(tokens[at].text);
}

// The names that are declared as a Connection or a Task, and nowhere as a handle of another type.
std::set<std::string_view> IdVariables(const Outline& outline, const std::set<ScriptFile*>& files) {
    std::set<std::string_view> ids;
    std::set<std::string_view> others;
    for (const ScriptFile* file : files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count(); at++) {
            const size_t name = tokens.Is(at + 1, "@") ? at + 2 : at + 1;
            if (!tokens.IsWord(name) || !(tokens.IsWord(at) || tokens.Is(at, ">"))) continue;
            if (IsIdType(outline, tokens, at)) {
                ids.insert(tokens[name].text);
            } else if (name == at + 2 && !tokens.IsAny(at, "else do return is")) {
                others.insert(tokens[name].text);
            }
        }
    }
    std::erase_if(ids, [&](std::string_view name) { return others.contains(name); });
    return ids;
}

} // namespace

void AllowHandleSpelling(Rewriter& rewriter) {
    std::set<ScriptFile*> files;
    for (const CodeOutline& code : rewriter.outline.code) files.insert(code.scope.file);
    const std::set<std::string_view> ids = IdVariables(rewriter.outline, files);
    for (ScriptFile* file : files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count(); at++) {
            if (tokens.Is(at, "@") && (IsIdType(rewriter.outline, tokens, at - 1) ||
                                       (ids.contains(tokens[at + 1].text) && !tokens.IsAny(at + 2, ". [ (")))) {
                file->edits.Replace(at, at + 1, " ");
            } else if (tokens.Is(at, "is") && ids.contains(tokens[tokens.Is(at - 1, "!") ? at - 2 : at - 1].text)) {
                const bool negated = tokens.Is(at - 1, "!");
                if (tokens.Is(at + 1, "null")) {
                    file->edits.Replace(negated ? at - 1 : at, at + 2,
                                        negated ? ".__IsNull(false)" : ".__IsNull(true)");
                } else {
                    file->edits.Replace(at, at + 1, negated ? "=" : "==");
                }
            }
        }
    }
}

void SplitHandleAssignments(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (tokens.Is(at, "@") && tokens.IsAny(at - 1, "; { } ) : else do")) SplitHandleAssignment(code.scope, at);
        }
    }
}

} // namespace pinion::script
