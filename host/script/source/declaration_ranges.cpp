#include "script/source/declaration_ranges.h"

#include "script/source/outline.h"

#include <unordered_map>

namespace pinion::script {
namespace {

DeclarationRanges::Range RangeOfTokens(const Tokens& tokens, size_t begin, size_t end) {
    if (end <= begin) return {};
    return {tokens[begin].offset, tokens[end - 1].offset + static_cast<uint32_t>(tokens[end - 1].text.size())};
}

} // namespace

std::vector<std::vector<DeclarationRanges>> ListDeclarationRanges(const Outline& outline) {
    using Form = DeclarationRanges::Form;
    std::vector<std::vector<DeclarationRanges>> lists(outline.files.size());
    std::unordered_map<const ScriptFile*, size_t> indices;
    for (const ScriptFile* file : outline.files) indices.emplace(file, indices.size());
    std::unordered_map<const ClassOutline*, Name> classNames;
    for (const ClassOutline& type : outline.classes) classNames.emplace(&type, Name(type.scope.Qualify(type.name)));

    const auto add = [&](Form form, const Scope& scope, size_t name) -> DeclarationRanges& {
        return lists[indices.at(scope.file)].emplace_back(DeclarationRanges{
            form, scope.owner != nullptr, scope.owner != nullptr ? classNames.at(scope.owner) : Name(scope.space),
            RangeOfTokens(scope.file->tokens, name, name + 1)});
    };
    for (const ClassOutline& type : outline.classes) {
        const Tokens& tokens = type.scope.file->tokens;
        DeclarationRanges& ranges = add(Form::Class, type.scope, type.nameToken);
        ranges.body = RangeOfTokens(tokens, type.nameToken + 1, tokens[type.closingBrace].partner);
        ranges.members = RangeOfTokens(tokens, tokens[type.closingBrace].partner, type.closingBrace + 1);
    }
    for (const FunctionOutline& function : outline.functions) {
        const Tokens& tokens = function.scope.file->tokens;
        DeclarationRanges& ranges = add(Form::Function, function.scope, function.nameToken);
        ranges.head = {RangeOfTokens(tokens, function.begin, function.nameToken),
                       RangeOfTokens(tokens, function.nameToken + 1, tokens.Skip(function.nameToken + 1))};
        if (function.body != 0) ranges.body = RangeOfTokens(tokens, function.body, tokens.Skip(function.body));
    }
    for (const VariableOutline& variable : outline.variables) {
        const Tokens& tokens = variable.scope.file->tokens;
        add(Form::Variable, variable.scope, variable.nameToken).head = {
            RangeOfTokens(tokens, variable.typeBegin, variable.typeEnd),
            RangeOfTokens(tokens, variable.nameToken + 1, tokens.FindAny(variable.nameToken, "; ,"))};
    }
    for (const CodeOutline& code : outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        if (code.function != nullptr || !tokens.Is(code.begin, "{")) continue;
        const bool isProperty = tokens.IsWord(code.begin - 1) || code.scope.owner == nullptr;
        add(Form::Block, code.scope, isProperty ? code.begin - 1 : code.scope.owner->nameToken).body =
            RangeOfTokens(tokens, code.begin, code.end);
    }
    return lists;
}

} // namespace pinion::script
