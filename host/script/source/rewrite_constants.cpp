// AngelScript has no constant members. Each becomes a constant global, so that it is code and not state, and can be a
// `case` or a default. Its class keeps a property that reads it, for `object.Name`.
#include "script/source/local_scopes.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

// `const Item@ item` is a variable that points at a constant.
bool IsConstantMember(const VariableOutline& variable) {
    if (variable.scope.owner == nullptr || variable.scope.owner->isInterface) return false;
    const Tokens& tokens = variable.scope.file->tokens;
    size_t last = variable.typeEnd - 1;
    if (tokens.Is(last, "const")) return true;
    while (tokens.Is(last, "]")) last -= 2;
    return tokens.Is(variable.typeBegin, "const") && !tokens.Is(last, "@");
}

std::string ConstantsSpaceOf(const ClassOutline& type) { return fmt::format("{}{}", kConstantsPrefix, type.name); }

std::string GlobalOf(const VariableOutline& constant) {
    const ClassOutline& type = *constant.scope.owner;
    return fmt::format(" {}::{}::{}", kProjectNamespace, type.scope.Qualify(ConstantsSpaceOf(type)), constant.name);
}

// The field or constant that the name means in this class. Null if there is none.
const VariableOutline* FindMemberVariable(const Outline& outline, const ClassOutline* type, std::string_view name) {
    for (const ClassOutline* each : outline.WithBases(type)) {
        const auto [first, end] = each->variables.equal_range(name);
        if (first != end) return first->second;
    }
    return nullptr;
}

class ConstantUses {
public:
    explicit ConstantUses(Rewriter& rewriter) : rewriter_(rewriter), outline_(rewriter.outline) {
        for (const VariableOutline& variable : outline_.variables) {
            if (IsConstantMember(variable)) names_.insert(variable.name);
        }
    }

    void Rewrite() {
        if (names_.empty()) return;
        for (const CodeOutline& code : outline_.code) RewriteBareNames(code);
        for (const ClassOutline& type : outline_.classes) {
            const Scope inside{type.scope.file, type.scope.space, const_cast<ClassOutline*>(&type)};
            for (const FunctionOutline* method : type.methods) RewriteDefaults(inside, method->parameters);
            for (const auto& parameters : type.constructors) RewriteDefaults(inside, parameters);
        }
        for (ScriptFile* file : outline_.files) {
            for (const size_t colons : file->tokens.Occurrences("::", 1)) {
                if (names_.contains(file->tokens[colons + 1].text)) RewriteQualified(*file, colons + 1);
            }
        }
    }

private:
    const VariableOutline* FindConstant(const ClassOutline* type, std::string_view name) const {
        const VariableOutline* found = FindMemberVariable(outline_, type, name);
        return found != nullptr && IsConstantMember(*found) ? found : nullptr;
    }

    // False after an error. `from` is the class in which the token stands, or null.
    bool CheckAccess(const Scope& scope, size_t token, const ClassOutline* from,
                     const VariableOutline& constant) const {
        const ClassOutline* owner = constant.scope.owner;
        const Tokens& tokens = constant.scope.file->tokens;
        const bool derives = std::ranges::count(outline_.WithBases(from), owner) > 0;
        const bool isPrivate = tokens.Is(constant.typeBegin - 1, "private") && !owner->isMixin;
        if (isPrivate ? from == owner : derives || !tokens.IsAny(constant.typeBegin - 1, "private protected"))
            return true;
        rewriter_.Refuse(scope, token,
                         fmt::format("{}::{} is {}", owner->name, constant.name, tokens[constant.typeBegin - 1].text));
        return false;
    }

    void RewriteDefaults(const Scope& scope, const std::vector<ParameterOutline>& parameters) {
        for (const ParameterOutline& parameter : parameters) RewriteBareNames({scope, parameter.equals, parameter.end});
    }

    void RewriteBareNames(const CodeOutline& code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (size_t at = code.begin; at < code.end && code.scope.owner != nullptr; at++) {
            if (!tokens.IsWord(at) || !names_.contains(tokens[at].text) || tokens.IsAny(at - 1, ". ::")) continue;
            const bool isType =
                tokens.IsAny(at + 1, ":: @") || (tokens.IsWord(at + 1) && !tokens.IsAny(at + 1, "is and or xor"));
            const bool namesArgument = tokens.IsAny(at - 1, "( ,") && tokens.Is(at + 1, ":");
            if (isType || namesArgument || tokens.Is(at + 1, "(") || IsLocalAt(code, at, tokens[at].text)) continue;
            const VariableOutline* constant = FindConstant(code.scope.owner, tokens[at].text);
            if (constant == nullptr || (constant->scope.file == code.scope.file && constant->nameToken == at)) continue;
            if (CheckAccess(code.scope, at, code.scope.owner, *constant))
                code.scope.file->edits.Replace(at, at + 1, GlobalOf(*constant));
        }
    }

    void RewriteQualified(ScriptFile& file, size_t at) {
        const Tokens& tokens = file.tokens;
        const Scope scope = ScopeAt(file, at);
        size_t begin = at - 2;
        while (tokens.Is(begin - 1, "::") && outline_.HasNamespace(tokens[begin - 2].text)) begin -= 2;
        const std::string space = begin < at - 2 ? scope.Qualify(tokens.Join(begin, at - 3)) : scope.space;
        const ClassOutline* type = outline_.FindClass(tokens[at - 2].text, space);
        if (type == nullptr || (begin == at - 2 && !IsWithin(space, type->scope.space))) return;
        const VariableOutline* constant = FindConstant(type, tokens[at].text);
        if (constant == nullptr) return;
        if (CheckAccess(scope, at, ClassAt(file, at), *constant))
            file.edits.Replace(tokens.Is(begin - 1, "::") ? begin - 1 : begin, at + 1, GlobalOf(*constant));
    }

    Rewriter& rewriter_;
    const Outline& outline_;
    std::unordered_set<std::string_view> names_;
};

// Empty when nothing is wrong. `end` follows its initialiser.
std::string FaultOfConstant(const Outline& outline, const VariableOutline& constant, size_t end) {
    const Tokens& tokens = constant.scope.file->tokens;
    if (constant.tags != 0)
        return "a constant is the same in every object, so it takes no tag; leave out 'const' or the tag";
    if (tokens.Is(constant.typeEnd - 1, "auto")) return "a member needs its type, and not 'auto'";
    if (end == constant.nameToken + 1) {
        return fmt::format("a constant member gets its value where it is declared, as in 'const int {} = 3;'",
                           constant.name);
    }
    for (size_t at = constant.nameToken + 1; at < end; at++) {
        if (tokens.Is(at, "function")) at = tokens.Skip(tokens.Skip(at + 1)) - 1;
        if (!tokens.IsWord(at) || tokens.IsAny(at - 1, ". ::") || outline.HasType(tokens[at].text)) continue;
        const VariableOutline* field = FindMemberVariable(outline, constant.scope.owner, tokens[at].text);
        if (tokens.Is(at, "this") || (field != nullptr && !IsConstantMember(*field)) ||
            !outline.FindMethods(constant.scope.owner, tokens[at].text).empty()) {
            return fmt::format("a constant is the same in every object, so it cannot use '{}'; leave out 'const'",
                               tokens[at].text);
        }
    }
    return {};
}

// The type that its property gives.
std::string ResultOfConstant(const Rewriter& rewriter, const VariableOutline& constant) {
    const Tokens& tokens = constant.scope.file->tokens;
    const SourceEdits& edits = constant.scope.file->edits;
    const size_t last = constant.typeEnd - 1;
    if (tokens.Is(last, "const")) return edits.TextOf(constant.typeBegin, last);
    const bool isNumber = tokens.IsPrimitive(last) || rewriter.outline.enums.contains(tokens[last].text) ||
                          rewriter.outline.typedefs.contains(tokens[last].text) ||
                          rewriter.api.enums.contains(tokens[last].text);
    return isNumber ? edits.TextOf(constant.typeBegin + 1, constant.typeEnd)
                    : edits.TextOf(constant.typeBegin, constant.typeEnd) + '&';
}

// A constant's property would hide the other without a word.
void RefuseHiddenFields(const Rewriter& rewriter, const VariableOutline& variable) {
    const auto refuse = [&](const VariableOutline& other, const VariableOutline& constant) {
        rewriter.Refuse(other.scope, other.nameToken,
                        fmt::format("{} has a constant {} too; give one of them another name",
                                    constant.scope.owner->name, constant.name));
    };
    for (const ClassOutline* type : rewriter.outline.WithBases(variable.scope.owner)) {
        for (auto [it, end] = type->variables.equal_range(variable.name); it != end; ++it) {
            if (it->second == &variable) continue;
            if (IsConstantMember(*it->second)) {
                refuse(variable, *it->second);
            } else if (IsConstantMember(variable)) {
                refuse(*it->second, variable);
            }
        }
    }
}

} // namespace

void RewriteConstantUses(Rewriter& rewriter) { ConstantUses(rewriter).Rewrite(); }

void MoveConstants(Rewriter& rewriter) {
    // Of the statement so far, which may declare several.
    std::string properties;
    for (const VariableOutline& constant : rewriter.outline.variables) {
        RefuseHiddenFields(rewriter, constant);
        if (!IsConstantMember(constant)) continue;
        const Tokens& tokens = constant.scope.file->tokens;
        SourceEdits& edits = constant.scope.file->edits;
        const size_t end = tokens.FindAny(constant.nameToken, ", ;");
        std::string fault = FaultOfConstant(rewriter.outline, constant, end);
        if (!fault.empty()) rewriter.Refuse(constant.scope, constant.nameToken, std::move(fault));
        rewriter.Declare(constant.scope, constant.nameToken,
                         fmt::format("namespace {} {{ {} {}; }}", ConstantsSpaceOf(*constant.scope.owner),
                                     edits.TextOf(constant.typeBegin, constant.typeEnd),
                                     edits.TextOf(constant.nameToken, end)));
        const size_t begin = constant.typeBegin - (tokens.IsAny(constant.typeBegin - 1, "private protected") ? 1 : 0);
        properties +=
            fmt::format("{} {} get_{}() const property {{ return{}; }} ", tokens.Join(begin, constant.typeBegin),
                        ResultOfConstant(rewriter, constant), constant.name, GlobalOf(constant));
        if (tokens.Is(end, ",")) continue;
        // Without its semicolon it stays, for the compiler to report.
        if (tokens.Is(end, ";")) {
            edits.Erase(begin, end + 1);
            edits.Replace(begin, begin + 1, properties);
        }
        properties.clear();
    }
}

} // namespace pinion::script
