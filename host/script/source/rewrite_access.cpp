#include "core/text.h"
#include "script/source/operands.h"
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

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
    if (own != nullptr && !own->isInterface && !rewriter.outline.IsScript(own)) {
        const bool hides = rewriter.api.components.contains(name);
        rewriter.diagnostics.Warning(tokens.PositionOf(last),
                                     fmt::format("no node can have a {0}, which is not a script; {1}", name,
                                                 hides ? fmt::format("the engine's is gameplay::{}", name)
                                                       : fmt::format("write 'class {} : Script'", name)));
    }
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
    if (!tokens.StartsStatement(prefix ? sign : start) || !(prefix || tokens.IsAny(member + 3, "; )"))) return {};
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
    const size_t equals = tokens.IsAny(part + 1, "+ - * / %") ? part + 2 : part + 1;
    if (!tokens.Is(equals, "=") || tokens.Is(equals + 1, "=")) return;
    // A property's assignment has no value. Where one is wanted, this can only be a plain field of that name.
    const size_t before = OperandStart(tokens, part) - 1;
    if (tokens.IsAny(before, "= return") || (tokens.Is(before, "(") && !tokens.Is(before - 1, "for"))) return;
    edits.Replace(part - 1, equals + 1, call(tokens[part + 1].text));
    edits.InsertAfter(tokens.FindAny(equals, "; ,") - 1, ")");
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

} // namespace pinion::script
