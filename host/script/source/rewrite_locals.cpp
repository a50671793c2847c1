#include "core/hasher.h"
#include "script/source/operands.h"
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

// How to write zero for a type that has no constructor, or nothing for other types.
std::string ZeroOf(const Rewriter& rewriter, const Tokens& tokens, size_t begin, size_t end) {
    if (!tokens.IsWord(end - 1)) return {};
    if (tokens.Is(end - 1, "bool")) return "false";
    if (tokens.IsAny(end - 1, "int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float double")) return "0";
    const std::string_view name = tokens[end - 1].text;
    if (const auto alias = rewriter.outline.typedefs.find(name); alias != rewriter.outline.typedefs.end())
        return alias->second == "bool" ? "false" : "0";
    const bool isEnum = rewriter.outline.enums.contains(name) ||
                        (rewriter.api.enums.contains(name) && !rewriter.outline.classesByName.contains(name));
    return isEnum ? tokens.Join(begin, end, true) + "(0)" : "";
}

void ZeroOutParameters(const Rewriter& rewriter, const FunctionOutline& function) {
    const Tokens& tokens = function.scope.file->tokens;
    for (const ParameterOutline& parameter : function.parameters) {
        if (!tokens.Is(parameter.referenceEnd - 1, "out") || !tokens.IsWord(parameter.referenceEnd)) continue;
        const std::string zero = ZeroOf(rewriter, tokens, parameter.begin, parameter.typeEnd);
        if (zero.empty()) continue;
        function.scope.file->edits.InsertAfter(function.body,
                                               fmt::format("{}={};", tokens[parameter.referenceEnd].text, zero));
    }
}

// Whether the word is a variable's name there, and not a member's, a function's, a type's or a parameter's.
bool NamesVariable(const Tokens& tokens, size_t at) {
    if (tokens.IsAny(at - 1, ". ::") || tokens.IsAny(at + 1, "( ::")) return false;
    if (tokens.Is(at - 1, "<") && tokens.IsAny(at + 1, "> @")) return false;
    return !tokens.IsAny(at - 1, "( ,") || !tokens.Is(at + 1, ":");
}

void RefuseUseInOwnInitialiser(const Rewriter& rewriter, const Scope& scope, size_t name) {
    const Tokens& tokens = scope.file->tokens;
    const std::string_view word = tokens[name].text;
    for (size_t at = name + 1, end = tokens.FindAny(name, "; ,"); at < end; at++) {
        if (tokens.Is(at, "function") && tokens.Is(at + 1, "(")) {
            at = tokens.Skip(tokens.Skip(at + 1)) - 1;
        } else if (tokens.Is(at, word) && NamesVariable(tokens, at)) {
            return rewriter.Refuse(
                scope, at, fmt::format("'{}' here is the new variable, which has no value yet; rename that", word));
        }
    }
}

} // namespace

void RefuseUnmadeLocals(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        for (size_t at = code.begin + 1; at < code.end; at++) {
            for (const size_t name : code.scope.file->tokens.DeclaredLocals(at))
                RefuseUseInOwnInitialiser(rewriter, code.scope, name);
        }
    }
}

void ZeroLocals(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        if (code.function != nullptr) ZeroOutParameters(rewriter, *code.function);
        for (size_t at = code.begin + 1; at < code.end; at++) {
            const std::vector<size_t> names = tokens.DeclaredLocals(at);
            if (names.empty() || tokens.Is(at, "const")) continue;
            const std::string zero = ZeroOf(rewriter, tokens, at, names.front());
            for (const size_t name : names) {
                if (!zero.empty() && tokens.IsAny(name + 1, "; ,"))
                    code.scope.file->edits.InsertAfter(name, "=" + zero);
            }
        }
    }
}

void SpellOutAutoTypes(Rewriter& rewriter) {
    std::set<std::string_view> own = rewriter.outline.properties;
    for (const VariableOutline& variable : rewriter.outline.variables) own.insert(variable.name);
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (!tokens.Is(at, "auto") || !tokens.Is(at + 2, "=")) continue;
            const size_t last = OperandEnd(tokens, at + 3);
            if (!tokens.Is(last + 1, ";")) continue;
            const auto property = rewriter.api.propertyTypes.find(tokens[last].text);
            if (tokens.IsString(last)) {
                code.scope.file->edits.Replace(at, at + 1, "string");
            } else if (tokens.Is(last - 1, ".") && property != rewriter.api.propertyTypes.end() &&
                       !property->second.empty() && !own.contains(tokens[last].text)) {
                code.scope.file->edits.Replace(at, at + 1, "gameplay::" + property->second);
            }
        }
    }
}

void InferLambdaTypes(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (!tokens.Is(at, "function") || !tokens.Is(at + 1, "(")) continue;
            const bool sorts = tokens.Is(at - 1, "(") && tokens.Is(at - 2, "sort");
            if (!sorts && !tokens.Is(tokens.FindAny(at + 2, "&"), "&")) continue;
            for (const ParameterOutline& parameter : ReadParameters(tokens, at + 1)) {
                if (parameter.referenceEnd > parameter.begin && tokens.IsWord(parameter.referenceEnd))
                    code.scope.file->edits.Replace(parameter.begin, parameter.referenceEnd, "");
            }
        }
    }
}

void MarkLambdas(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (!tokens.Is(at, "function") || !tokens.Is(at + 1, "(")) continue;
            const size_t body = tokens.Skip(at + 1);
            if (!tokens.Is(body, "{")) continue;
            Hasher hasher;
            const std::string place = code.scope.Qualify(code.function != nullptr ? code.function->name : "");
            hasher.Add(std::string_view(place));
            for (size_t token = at; token < tokens.Skip(body); token++) hasher.Add(tokens[token].text);
            code.scope.file->edits.InsertAfter(body, fmt::format("int {}{};", kLambdaVariable, hasher.Result()));
        }
    }
}

} // namespace pinion::script
