// AngelScript 2.35.1 miscompiles `@Find(a).target = field;`: it keeps the right side in a temporary that the left
// side's code also uses and clears, so null is assigned. With the left side worked out first, there is no such
// temporary.
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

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

} // namespace

void SplitHandleAssignments(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (tokens.Is(at, "@") && tokens.IsAny(at - 1, "; { } ) : else do")) SplitHandleAssignment(code.scope, at);
        }
    }
}

} // namespace pinion::script
