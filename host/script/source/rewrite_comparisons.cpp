#include "core/hasher.h"
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

// Declares a funcdef with the signature of `less` for this element type. Handles convert between the two.
std::string LessOf(Rewriter& rewriter, const Scope& scope, size_t begin, size_t end) {
    const Tokens& tokens = scope.file->tokens;
    if (tokens.Is(begin, "const")) begin++;
    if (tokens.Is(end - 1, "const")) end--;
    const std::string element = rewriter.QualifiedType(scope, begin, end);
    const std::string name = fmt::format("__Less{:x}", HashText(element));
    rewriter.generated.emplace(fmt::format("funcdef bool {0}(const {1} &in, const {1} &in);", name, element),
                               tokens.PositionOf(begin));
    return name + ' ';
}

void RewriteSort(Rewriter& rewriter, const Scope& scope, size_t begin) {
    const size_t end = scope.file->tokens.FindAny(begin, ",");
    const CallbackTarget target = FindCallback(rewriter.outline, scope, begin, end);
    if (target.candidates.empty()) return;
    const FunctionOutline& method = *target.candidates.front();
    if (method.scope.owner == nullptr || method.parameters.size() != 2) return;
    const ParameterOutline& first = method.parameters[0];
    scope.file->edits.InsertBefore(begin, LessOf(rewriter, method.scope, first.begin, first.typeEnd) + '(');
    scope.file->edits.InsertAfter(end - 1, ")");
}

} // namespace

void RewriteComparisons(Rewriter& rewriter) {
    for (ScriptFile* file : rewriter.outline.files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count(); at++) {
            const size_t end = tokens.Is(at, "array") ? tokens.SkipType(at) : at;
            if (end <= at + 1 || !tokens.Is(end, "::") || !tokens.Is(end + 1, "less")) continue;
            file->edits.Replace(tokens.Is(at - 1, "::") ? at - 1 : at, end + 2,
                                LessOf(rewriter, rewriter.outline.ScopeAt(*file, at), at + 2, end - 1));
        }
    }
    if (rewriter.outline.functionsByName.contains("sort")) return;
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (tokens.Is(at, "sort") && tokens.Is(at - 1, ".") && tokens.Is(at + 1, "("))
                RewriteSort(rewriter, code.scope, at + 2);
        }
    }
}

} // namespace pinion::script
