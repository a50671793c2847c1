#include "core/hasher.h"
#include "script/source/rewriter.h"

namespace pinion::script {

void MarkLambdas(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (const size_t at : code.Lambdas()) {
            const size_t body = tokens.Skip(at + 1);
            Hasher hasher;
            const std::string place = code.scope.Qualify(code.function != nullptr ? code.function->name : "");
            hasher.Add(std::string_view(place));
            for (size_t token = at; token < tokens.Skip(body); token++) hasher.Add(tokens[token].text);
            code.scope.file->edits.InsertAfter(body, fmt::format("int {}{};", kLambdaVariable, hasher.Result()));
        }
    }
}

} // namespace pinion::script
