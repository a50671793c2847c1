#include "core/text.h"
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

bool IsOperandWord(const Tokens& tokens, size_t at) {
    return tokens.IsWord(at) && !tokens.IsAny(at, "return if while for switch else do case is and or not xor");
}

// For the `>` of `cast<T>(` or `Get<T>(`, the index of that word. Otherwise `close` itself.
size_t TemplateCallStart(const Tokens& tokens, size_t close) {
    for (size_t at = close - 1; at < close && (tokens.IsWord(at) || tokens.IsAny(at, ":: @ < >")); at--) {
        if (tokens.IsAny(at, "cast Get Add") && tokens.SkipType(at) == close + 1) return at;
    }
    return close;
}

// Where the chain of names, calls and indices that ends at `last` begins.
size_t OperandStart(const Tokens& tokens, size_t last) {
    for (size_t at = last;;) {
        if (tokens.IsAny(at, ") ]")) {
            at = tokens[at].partner;
            if (tokens.Is(at - 1, ">") && TemplateCallStart(tokens, at - 1) != at - 1) {
                at = TemplateCallStart(tokens, at - 1);
            } else if (IsOperandWord(tokens, at - 1) || (tokens.Is(at, "[") && tokens.IsAny(at - 1, ") ]"))) {
                at--;
                continue;
            } else {
                return at;
            }
        }
        if (!tokens.IsAny(at - 1, ". ::")) return at;
        if (tokens.Is(at - 1, "::") && !IsOperandWord(tokens, at - 2)) return at - 1;
        at -= 2;
    }
}

void RefuseUnknownType(const Rewriter& rewriter, const Scope& scope, size_t token) {
    std::vector<std::string_view> known(rewriter.api.components.begin(), rewriter.api.components.end());
    for (const ClassOutline& type : rewriter.outline.classes) known.push_back(type.name);
    const std::string_view name = scope.file->tokens[token].text;
    rewriter.Refuse(scope, token,
                    fmt::format("there is no component or script class '{}'{}", name, DidYouMean(name, known)));
}

void RewriteAccess(Rewriter& rewriter, const Scope& scope, size_t verb, size_t open) {
    const Tokens& tokens = scope.file->tokens;
    SourceEdits& edits = scope.file->edits;
    const size_t last = tokens.Is(open - 2, "@") ? open - 3 : open - 2;
    const std::string_view name = tokens[last].text;
    const std::string_view target = tokens.Is(verb - 1, ".") ? "" : "node.";
    if (WithThis(tokens, verb) != verb) edits.InsertAfter(verb - 2, ".node");
    const bool qualified = tokens.Is(last - 1, "::");
    const ClassOutline* own = rewriter.outline.FindClass(name, scope.space);
    if (qualified ? tokens.Is(last - 2, "gameplay") : own != nullptr && !IsWithin(scope.space, own->scope.space))
        own = nullptr;
    if (own != nullptr && qualified && tokens.IsWord(last - 2)) {
        own = rewriter.outline.FindClass(name, Scope{nullptr, scope.space}.Qualify(tokens.Join(verb + 2, last - 1)));
    }

    if (own == nullptr && rewriter.api.components.contains(name)) {
        return edits.Replace(verb, open, fmt::format("{}__{}_{}", target, tokens[verb].text, name));
    }
    if (own == nullptr && name != "Script") return RefuseUnknownType(rewriter, scope, last);
    const std::string className = own != nullptr ? own->scope.Qualify(name) : "";
    const std::string type = own != nullptr ? fmt::format("{}::{}", kProjectNamespace, className) : "gameplay::Script";
    edits.InsertBefore(target.empty() ? OperandStart(tokens, verb - 2) : verb, fmt::format("cast<{}>(", type));
    edits.Replace(verb, open + 1,
                  fmt::format("{}__{}Script({}{}", target, tokens[verb].text, rewriter.project.requestedClasses.size(),
                              tokens.Is(open + 1, ")") ? "" : ", "));
    edits.InsertAfter(tokens[open].partner, ")");
    rewriter.project.requestedClasses.push_back({className, tokens.PositionOf(last)});
}

// A field with a property's name and a class of the project as its type may have an X of its own.
std::set<std::string_view> PropertiesThatAreAlwaysVectors(const Rewriter& rewriter) {
    std::set<std::string_view> names(rewriter.api.vectorProperties.begin(), rewriter.api.vectorProperties.end());
    for (const VariableOutline& variable : rewriter.outline.variables) {
        const Tokens& tokens = variable.scope.file->tokens;
        for (size_t at = variable.typeBegin; at < variable.typeEnd && variable.scope.owner != nullptr; at++) {
            if (rewriter.outline.classesByName.contains(tokens[at].text)) names.erase(variable.name);
        }
    }
    return names;
}

// If `++` or `--` is applied to the member as a statement of its own, removes that and gives its `+` or `-`.
std::string_view TakeIncrement(const Scope& scope, size_t member) {
    const Tokens& tokens = scope.file->tokens;
    const size_t start = OperandStart(tokens, member);
    const bool prefix = tokens.Is(member + 1, ";") || tokens.Is(member + 1, ")");
    const size_t sign = prefix ? start - 2 : member + 1;
    if (!tokens.IsAny(sign, "+ -") || !tokens.Is(sign + 1, tokens[sign].text)) return {};
    if (!tokens.IsAny(prefix ? start - 3 : start - 1, "; { } ) : else do") ||
        !(prefix || tokens.IsAny(member + 3, "; )")))
        return {};
    scope.file->edits.Replace(sign, sign + 2, "");
    return tokens[sign].text;
}

// `a.Velocity.X += e` becomes `a.Velocity |= __Part(0, '+', e)`, which reads and writes the property once each.
void RewritePart(const Scope& scope, size_t part) {
    const Tokens& tokens = scope.file->tokens;
    SourceEdits& edits = scope.file->edits;
    const size_t index = std::string_view("X Y R G B A").find(tokens[part].text) / 2;
    const auto call = [&](std::string_view operation) {
        return fmt::format(" |= __Part({}, {}, ", index < 2 ? index : index - 2, static_cast<int>(operation[0]));
    };
    if (const std::string_view sign = TakeIncrement(scope, part); !sign.empty())
        return edits.Replace(part - 1, part + 1, call(sign) + "1)");
    const size_t equals = tokens.IsAny(part + 1, "+ - * /") ? part + 2 : part + 1;
    if (!tokens.Is(equals, "=") || tokens.Is(equals + 1, "=")) return;
    edits.Replace(part - 1, equals + 1, call(tokens[part + 1].text));
    edits.InsertAfter(tokens.FindAny(equals, "; ,") - 1, ")");
}

// How to write zero for a type that has no constructor, or nothing for other types.
std::string ZeroOf(const Rewriter& rewriter, const Tokens& tokens, size_t begin, size_t end) {
    if (!tokens.IsWord(end - 1)) return {};
    if (tokens.Is(end - 1, "bool")) return "false";
    if (tokens.IsAny(end - 1, "int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float double")) return "0";
    const std::string_view name = tokens[end - 1].text;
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

} // namespace

void RewriteComponentAccess(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (!tokens.Is(at + 1, "<") || !tokens.IsAny(at, "Get Add")) continue;
            const size_t open = tokens.SkipType(at);
            if (tokens.Is(open, "(") && tokens.Is(open - 1, ">")) RewriteAccess(rewriter, code.scope, at, open);
        }
    }
}

void RewritePartAssignments(Rewriter& rewriter) {
    const std::set<std::string_view> properties = PropertiesThatAreAlwaysVectors(rewriter);
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (tokens.Is(at - 1, ".") && tokens.Is(at - 3, ".") && tokens.IsAny(at, "X Y R G B A") &&
                properties.contains(tokens[at - 2].text)) {
                RewritePart(code.scope, at);
            } else if (tokens.Is(at - 1, ".") && rewriter.api.numberProperties.contains(tokens[at].text)) {
                const std::string_view sign = TakeIncrement(code.scope, at);
                if (!sign.empty()) code.scope.file->edits.InsertAfter(at, fmt::format(" {}= 1", sign));
            }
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

} // namespace pinion::script
