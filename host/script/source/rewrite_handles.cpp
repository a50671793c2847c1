#include "script/source/local_scopes.h"
#include "script/source/operands.h"
#include "script/source/rewriter.h"

#include <algorithm>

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

// What is declared as a Connection or a Task, or as an array of those, and nowhere as a handle of another type.
class IdVariables {
public:
    explicit IdVariables(const Outline& outline) {
        for (const ScriptFile* file : outline.files) {
            for (size_t at = 0; at < file->tokens.Count(); at++) NoteDeclaration(outline, file->tokens, at);
        }
    }

    /// Whether the operand that ends at this token is one.
    bool EndAt(const Tokens& tokens, size_t last) const {
        const bool indexed = tokens.Is(last, "]");
        if (tokens.IsAny(last, "] )")) last = tokens[last].partner - 1;
        const auto found = kinds_.find(tokens[last].text);
        return found != kinds_.end() && found->second == (indexed ? Holds::List : Holds::One);
    }

private:
    enum class Holds { One, List, Other };

    void NoteDeclaration(const Outline& outline, const Tokens& tokens, size_t at) {
        if (!tokens.IsWord(at) || tokens.IsAny(at, "const else do return is") || tokens.Is(at + 1, "::")) return;
        const size_t name = tokens.SkipType(at);
        if (name == at || !tokens.IsWord(name)) return;
        const bool isArray = tokens.Is(at, "array");
        const bool isId = IsIdType(outline, tokens, isArray ? at + 2 : at);
        if (!isId && !tokens.Is(name - 1, "@")) return;
        const Holds holds = !isId ? Holds::Other : isArray || tokens.Is(name - 1, "]") ? Holds::List : Holds::One;
        Holds& known = kinds_.try_emplace(tokens[name].text, holds).first->second;
        if (known != holds) known = Holds::Other;
    }

    std::map<std::string_view, Holds> kinds_;
};

void AllowNullResult(const Outline& outline, const FunctionOutline& function) {
    const Tokens& tokens = function.scope.file->tokens;
    if (function.body == 0 || !IsIdType(outline, tokens, function.begin)) return;
    for (size_t at = function.body; at < tokens[function.body].partner; at++) {
        if (tokens.Is(at - 1, "return") && tokens.Is(at, "null"))
            function.scope.file->edits.Replace(at, at + 1, fmt::format("{}()", tokens[function.begin].text));
    }
}

bool AssignsOwnNode(const Outline& outline, const CodeOutline& code, size_t at, bool othersHaveNodes) {
    const Tokens& tokens = code.scope.file->tokens;
    const size_t last = OperandEnd(tokens, at + 1);
    if (!tokens.Is(last, "node") || !tokens.Is(last + 1, "=") || tokens.Is(last + 2, "=")) return false;
    if (WithThis(tokens, last) != at + 1) return tokens.Is(last - 1, ".") && !othersHaveNodes;
    if (!outline.IsScript(code.scope.owner)) return false;
    if (last != at + 1) return true;
    return code.function != nullptr && !IsLocalAt(*code.function, at, "node");
}

} // namespace

void AllowHandleSpelling(Rewriter& rewriter) {
    for (const FunctionOutline& function : rewriter.outline.functions) AllowNullResult(rewriter.outline, function);
    const IdVariables ids(rewriter.outline);
    for (ScriptFile* file : rewriter.outline.files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count(); at++) {
            const bool negated = tokens.Is(at - 1, "!");
            if (tokens.Is(at, "@") && (IsIdType(rewriter.outline, tokens, at - 1) ||
                                       (tokens.IsWord(at + 1) && ids.EndAt(tokens, OperandEnd(tokens, at + 1))))) {
                file->edits.Replace(at, at + 1, " ");
            } else if (tokens.Is(at, "is") && ids.EndAt(tokens, negated ? at - 2 : at - 1)) {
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
            if (tokens.Is(at, "@") && tokens.StartsStatement(at) && !code.scope.file->edits.IsReplaced(at))
                SplitHandleAssignment(code.scope, at);
        }
    }
}

void RefuseNodeAssignments(Rewriter& rewriter) {
    const bool othersHaveNodes =
        std::ranges::count(rewriter.outline.variables, std::string_view("node"), &VariableOutline::name) > 0;
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (tokens.Is(at, "@") && tokens.StartsStatement(at) &&
                AssignsOwnNode(rewriter.outline, code, at, othersHaveNodes))
                rewriter.Refuse(code.scope, at, "a script or a component stays on its node; keep another in a field");
        }
    }
}

} // namespace pinion::script
