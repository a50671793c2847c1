// Places where AngelScript 2.35.1 reads an object through a wrong or stale address.
#include "script/source/operands.h"
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

// The type that starts here, if it is a constant object, array or dictionary and no handle. Otherwise nothing.
std::string ConstantObjectType(const Outline& outline, const ScriptFile& file, size_t begin) {
    const Tokens& tokens = file.tokens;
    if (!tokens.Is(begin, "const")) return {};
    const size_t end = tokens.SkipType(begin);
    const bool isArray = tokens.Is(end - 1, "]") || (tokens.Is(end - 1, ">") && tokens.Is(begin + 1, "array"));
    const bool isObject =
        isArray || tokens.Is(end - 1, "dictionary") || outline.classesByName.contains(tokens[end - 1].text);
    return isObject ? file.edits.TextOf(begin, end) : "";
}

// Of the parameter or local that a word names there.
std::string ConstantLocalType(const Outline& outline, const FunctionOutline& function, size_t use) {
    const ScriptFile& file = *function.scope.file;
    const Tokens& tokens = file.tokens;
    const std::string_view name = tokens[use].text;
    // Back through the blocks around it, passing over those that have closed.
    for (size_t at = use; at > function.body; at--) {
        if (tokens.Is(at, "}")) at = tokens[at].partner;
        for (const size_t declared : tokens.DeclaredLocals(at)) {
            if (tokens.Is(declared, name)) return ConstantObjectType(outline, file, at);
        }
    }
    for (const ParameterOutline& parameter : function.parameters) {
        if (tokens.Is(parameter.referenceEnd, name)) return ConstantObjectType(outline, file, parameter.begin);
    }
    return {};
}

// What all the project's functions of this name give. One that gives a reference is compiled rightly.
std::string ConstantResultType(const Outline& outline, std::string_view name) {
    std::string type;
    for (auto [it, last] = outline.functionsByName.equal_range(name); it != last; ++it) {
        const FunctionOutline& function = *it->second;
        const std::string own = ConstantObjectType(outline, *function.scope.file, function.begin);
        if (own.empty() || (!type.empty() && own != type)) return {};
        if (function.scope.file->tokens.Is(function.nameToken - 1, "&")) return {};
        type = own;
    }
    return type;
}

// For one value of a `?:`.
void CastIfConstantObject(const Outline& outline, const CodeOutline& code, size_t begin, size_t end) {
    const Tokens& tokens = code.scope.file->tokens;
    while (tokens.Is(begin, "(") && tokens.Skip(begin) == end) begin++, end--;
    if (!tokens.IsWord(begin) || OperandEnd(tokens, begin) != end - 1) return;
    std::string type;
    if (tokens.Is(end - 1, ")")) {
        type = ConstantResultType(outline, tokens[tokens[end - 1].partner - 1].text);
    } else if (end == begin + 1 && code.function != nullptr) {
        type = ConstantLocalType(outline, *code.function, begin);
    }
    if (type.empty()) return;
    code.scope.file->edits.InsertBefore(begin, fmt::format("cast<{}>(", type));
    code.scope.file->edits.InsertAfter(end - 1, ")");
}

bool CallsOwnFunction(const Outline& outline, const Tokens& tokens, size_t begin, size_t end) {
    for (size_t at = begin; at < end; at++) {
        if (tokens.Is(at + 1, "(") && outline.functionsByName.contains(tokens[at].text)) return true;
    }
    return false;
}

void HoldAssignedValue(const Rewriter& rewriter, const Scope& scope, size_t begin) {
    const Tokens& tokens = scope.file->tokens;
    const size_t last = OperandEnd(tokens, begin);
    const size_t equals = tokens.IsAny(last + 1, "+ - * /") ? last + 2 : last + 1;
    if (!tokens.Is(equals, "=") || !tokens.IsWord(equals + 1)) return;
    // A property's setter is given a copy.
    if (rewriter.api.propertyTypes.contains(tokens[last].text)) return;
    const size_t semicolon = OperandEnd(tokens, equals + 1) + 1;
    const bool isPart = tokens.Is(semicolon - 1, "]") || tokens.Is(semicolon - 2, ".");
    if (!isPart || !tokens.Is(semicolon, ";") || !CallsOwnFunction(rewriter.outline, tokens, begin, last)) return;
    // The condition of a `for` is no statement, though it stands between semicolons.
    if (!tokens.Is(tokens.FindAny(semicolon, "}"), "}")) return;

    SourceEdits& edits = scope.file->edits;
    edits.InsertBefore(begin, fmt::format("{{auto __held={};", edits.Take(equals + 1, semicolon, "__held")));
    edits.InsertAfter(semicolon, "}");
}

} // namespace

void CastConstantChoices(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (!tokens.Is(at, "?")) continue;
            const size_t colon = ChoiceEnd(tokens, at + 1);
            if (!tokens.Is(colon, ":")) continue;
            CastIfConstantObject(rewriter.outline, code, at + 1, colon);
            CastIfConstantObject(rewriter.outline, code, colon + 1, ChoiceEnd(tokens, colon + 1));
        }
    }
}

void HoldAssignedValues(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        // Backwards, so that a statement in a lambda is done before the one around it moves it.
        for (size_t at = code.end; at-- > code.begin;) {
            if (tokens.IsWord(at) && tokens.StartsStatement(at)) HoldAssignedValue(rewriter, code.scope, at);
        }
    }
}

} // namespace pinion::script
