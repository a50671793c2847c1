#include "script/source/local_scopes.h"
#include "script/source/rewriter.h"

#include <algorithm>
#include <utility>

namespace pinion::script {
namespace {

// The inner brace of `{{"key", value}}`.
bool OpensEntry(const Tokens& tokens, size_t at) {
    return tokens.Is(at, "{") && tokens.IsAny(at - 1, "{ ,") && tokens.IsString(at + 1);
}

class TypelessFinder {
public:
    explicit TypelessFinder(Rewriter& rewriter) : rewriter_(rewriter), outline_(rewriter.outline) {
        for (const ScriptFile* file : outline_.files) NoteDictionaries(file->tokens);
        for (const VariableOutline& variable : outline_.variables) variables_.insert(variable.name);
    }

    void Check(const CodeOutline& code) const {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (tokens.Is(at, "null") && tokens.IsAny(at + 1, ". [ (")) {
                rewriter_.Refuse(code.scope, at, "null has no members");
            } else if (tokens.Is(at, "null") && tokens.Is(at + 1, "=") && !tokens.Is(at + 2, "=")) {
                rewriter_.Refuse(code.scope, at, "null cannot be assigned to");
            } else if (tokens.Is(at, "void") && tokens.Is(at - 1, "=")) {
                rewriter_.Refuse(code.scope, at, "void is no value");
            } else if (tokens.Is(at, "=") && tokens.Is(at + 1, "{") && NamesEnum(tokens[at - 2].text)) {
                rewriter_.Refuse(code.scope, at + 1, fmt::format("a list needs an array<{}>", tokens[at - 2].text));
            } else if (tokens.Is(at, "(") && PassesAnyType(code.scope, at - 1)) {
                for (size_t value = at + 1; value < tokens[at].partner; value = tokens.FindAny(value, ",") + 1)
                    CheckValue(code, value);
            } else if (tokens.Is(at, "]") && tokens.Is(at + 1, "=") && IsEntry(tokens, tokens[at].partner)) {
                CheckValue(code, at + 2);
            } else if (OpensEntry(tokens, at)) {
                CheckValue(code, tokens.FindAny(at + 1, ",") + 1);
            }
        }
    }

private:
    void NoteDictionaries(const Tokens& tokens) {
        for (size_t at = 0; at < tokens.Count(); at++) {
            if (!tokens.Is(at, "dictionary")) continue;
            size_t name = at + 1;
            while (tokens.IsAny(name, "@ & in out inout")) name++;
            if (tokens.IsWord(name)) dictionaries_.insert(tokens[name].text);
        }
    }

    bool NamesEnum(std::string_view word) const {
        return !outline_.classesByName.contains(word) &&
               (outline_.enums.contains(word) || rewriter_.api.enums.contains(word));
    }

    bool IsEntry(const Tokens& tokens, size_t bracket) const {
        return tokens.IsString(bracket + 1) || dictionaries_.contains(tokens[bracket - 1].text);
    }

    bool PassesAnyType(const Scope& scope, size_t callee) const {
        const Tokens& tokens = scope.file->tokens;
        if (!tokens.Is(callee - 1, ".")) return CallsBuiltIn(outline_, scope, callee, "print");
        if (tokens.Is(callee, "set")) return dictionaries_.contains(tokens[callee - 2].text);
        return tokens.IsAny(callee, "Equal NotEqual") && tokens.Is(callee - 2, "test");
    }

    // The enums that have this value, in the nearest namespace where any has.
    std::vector<std::string_view> EnumsWith(std::string_view value, std::string_view space) const {
        std::vector<std::string_view> types;
        size_t nearest = 0;
        for (auto [it, end] = outline_.enumValues.equal_range(value); it != end; ++it) {
            if (!IsWithin(space, it->second.space) || it->second.space.size() < nearest) continue;
            if (std::exchange(nearest, it->second.space.size()) != it->second.space.size()) types.clear();
            types.push_back(it->second.type);
        }
        if (!types.empty()) return types;
        for (auto [it, end] = rewriter_.api.enumValues.equal_range(value); it != end; ++it)
            types.emplace_back(it->second);
        return types;
    }

    bool IsVariable(const CodeOutline& code, size_t at) const {
        const std::string_view name = code.scope.file->tokens[at].text;
        if (variables_.contains(name) || outline_.properties.contains(name)) return true;
        return code.function != nullptr && IsLocalAt(*code.function, at, name);
    }

    bool GivesNothing(const Scope& scope, std::string_view function) const {
        const std::vector<const FunctionOutline*> found = outline_.FindCallable(scope, function);
        return !found.empty() && !rewriter_.api.functions.contains(function) &&
               std::ranges::all_of(
                   found, [](const FunctionOutline* each) { return each->scope.file->tokens.Is(each->begin, "void"); });
    }

    void CheckValue(const CodeOutline& code, size_t at) const {
        const Tokens& tokens = code.scope.file->tokens;
        while (tokens.IsAny(at, "( @")) at++;
        // A choice has the type of its last value, if that has one.
        const size_t end = tokens.FindAny(at, ", ;");
        if (tokens.Is(tokens.FindAny(at, "? , ;"), "?") && tokens.Is(end - 2, ":")) at = end - 1;
        if (tokens.Is(at, "function") && tokens.Is(at + 1, "(")) {
            return rewriter_.Refuse(code.scope, at, "a lambda has no type here; put it in a handle of a funcdef first");
        }
        if (tokens.Is(at + 1, "(") && tokens.Skip(at + 1) == end && GivesNothing(code.scope, tokens[at].text))
            return rewriter_.Refuse(code.scope, at, fmt::format("{} gives no value", tokens[at].text));
        if (!tokens.IsWord(at) || at + 1 != end) return;
        const std::vector<std::string_view> types = EnumsWith(tokens[at].text, code.scope.space);
        if (types.size() < 2 || IsVariable(code, at)) return;
        rewriter_.Refuse(code.scope, at,
                         fmt::format("write {0}::{2} or {1}::{2}, since both enums have that value", types[0], types[1],
                                     tokens[at].text));
    }

    Rewriter& rewriter_;
    const Outline& outline_;
    std::set<std::string_view> dictionaries_;
    std::set<std::string_view> variables_;
};

} // namespace

void RefuseTypelessValues(Rewriter& rewriter) {
    const TypelessFinder finder(rewriter);
    for (const CodeOutline& code : rewriter.outline.code) finder.Check(code);
}

void RefuseAssignedChoices(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            if (!tokens.Is(at, "(") || !tokens.StartsStatement(at) || !tokens.Is(tokens.FindAny(at + 1, "?"), "?"))
                continue;
            // Before its first `=`, a statement that only calls something has its `;`.
            if (tokens.IsAny(tokens.Skip(at), ". [ (") || !tokens.Is(tokens.FindAny(at, "= ;"), "=")) continue;
            rewriter.Refuse(code.scope, at, "a choice by ?: cannot be assigned to; write if and else");
        }
    }
}

void TypeNullEntries(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end; at++) {
            const size_t last = tokens[at].partner - 1;
            if (OpensEntry(tokens, at) && tokens.Is(last, "null") && tokens.Is(last - 1, ","))
                code.scope.file->edits.Replace(last, last + 1, "@cast<gameplay::__Object>(null)");
        }
    }
}

} // namespace pinion::script
