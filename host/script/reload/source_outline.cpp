#include "script/reload/source_outline.h"

namespace pinion::script {

void SourceOutline::Add(const RewrittenSource& source) {
    ScriptFile& file = files_.emplace_back(source.File(), source.Original());
    const Tokens& tokens = file.tokens;
    Outline outline;
    Diagnostics none;
    outline.Add(file, none);

    const auto add = [&](SourcePiece::Form form, const Scope& scope, std::string_view name) -> SourcePiece& {
        SourcePiece& piece = pieces.emplace_back();
        piece.form = form;
        piece.isMember = scope.owner != nullptr;
        piece.home = piece.isMember ? scope.owner->scope.Qualify(scope.owner->name) : scope.space;
        piece.name = name;
        return piece;
    };
    const auto copy = [&](Words& words, size_t begin, size_t end) {
        if (end > begin) words.reserve(words.size() + end - begin);
        for (size_t at = begin; at < end; at++) words.push_back(tokens[at].text);
    };
    for (const ClassOutline& type : outline.classes) {
        SourcePiece& piece = add(SourcePiece::Form::Class, type.scope, type.name);
        copy(piece.body, type.nameToken + 1, tokens[type.closingBrace].partner);
        copy(piece.members, tokens[type.closingBrace].partner, type.closingBrace + 1);
    }
    for (const FunctionOutline& function : outline.functions) {
        SourcePiece& piece = add(SourcePiece::Form::Function, function.scope, function.name);
        copy(piece.head, function.begin, function.nameToken);
        copy(piece.head, function.nameToken + 1, tokens.Skip(function.nameToken + 1));
        if (function.body != 0) copy(piece.body, function.body, tokens.Skip(function.body));
    }
    for (const VariableOutline& variable : outline.variables) {
        SourcePiece& piece = add(SourcePiece::Form::Variable, variable.scope, variable.name);
        copy(piece.head, variable.typeBegin, variable.typeEnd);
        copy(piece.head, variable.nameToken + 1, tokens.FindAny(variable.nameToken, "; ,"));
    }
    for (const CodeOutline& code : outline.code) {
        if (code.function != nullptr || !tokens.Is(code.begin, "{")) continue;
        const bool isProperty = tokens.IsWord(code.begin - 1) || code.scope.owner == nullptr;
        SourcePiece& piece = add(SourcePiece::Form::Block, code.scope,
                                 isProperty ? tokens[code.begin - 1].text : code.scope.owner->name);
        copy(piece.body, code.begin, code.end);
    }
}

EditedSources::EditedSources(const TranslatedProject& from, const TranslatedProject& to) {
    const auto isIn = [](const TranslatedProject& project, const RewrittenSource& source) {
        const RewrittenSource* other = project.FindSource(source.File().View());
        return other != nullptr && other->Original() == source.Original();
    };
    for (const RewrittenSource& source : from.sources) {
        if (!isIn(to, source)) before.Add(source);
    }
    for (const RewrittenSource& source : to.sources) {
        if (isIn(from, source)) {
            unchanged.push_back(&source);
        } else {
            after.Add(source);
        }
    }
}

} // namespace pinion::script
