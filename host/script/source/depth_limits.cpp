#include "script/source/depth_limits.h"

namespace pinion::script {
namespace {

constexpr int kMaxOperatorsInARow = 100;
constexpr int kMaxChainedStatements = 1000;
constexpr int kMaxOperatorsInExpression = 2000;
// It becomes a loop between two blocks.
constexpr int kDepthOfForeach = 3;

// Counted from the top of the file, so what a bracket holds adds to what is around it.
struct Depth {
    /// Each `else if` is inside the one before.
    int statements = 0;
    int operators = 0;
};

// How many `name<` or `[]` in a row end at this token, up to one more than a type may have.
int TypeDepthAt(const Tokens& tokens, size_t at) {
    int depth = 0;
    for (; depth <= kMaxTemplateDepth; depth++) {
        const bool opens = tokens.Is(at, "<") && tokens.IsWord(at - 1);
        if (!opens && !(tokens.Is(at, "]") && tokens.Is(at - 1, "["))) break;
        at -= tokens.IsAny(at - 2, "@ const") ? 3 : 2;
    }
    return depth;
}

} // namespace

void RefuseDeepCode(const Tokens& tokens) {
    std::vector<Depth> around(1);
    Depth depth;
    int inARow = 0;
    const std::vector<size_t> words = tokens.Occurrences("if for while do foreach and or xor not is case");
    auto nextWord = words.begin();
    for (size_t at = 0; at < tokens.Count(); at++) {
        const Token& token = tokens[at];
        const char symbol = token.kind == TokenKind::Symbol ? token.text[0] : ' ';
        const auto isOneOf = [symbol](auto... symbols) { return ((symbol == symbols) || ...); };
        inARow = isOneOf('!', '~', '-', '+', '@') ? inARow + 1 : 0;
        if (token.kind == TokenKind::Word) {
            if (nextWord == words.end() || *nextWord != at) continue;
            ++nextWord;
            depth.statements += tokens.IsAny(at, "if for while do") ? 1 : tokens.IsForeach(at) ? kDepthOfForeach : 0;
            depth.operators += tokens.IsAny(at, "and or xor not is") ? 1 : 0;
        } else if (isOneOf('(', '[', '{')) {
            around.push_back(depth);
        } else if (isOneOf(')', ']', '}')) {
            depth = around.back();
            around.pop_back();
        } else if (token.kind == TokenKind::Symbol) {
            depth.operators++;
        }
        if (isOneOf(',', ';', '}') || tokens.Is(at, "case")) depth.operators = around.back().operators;
        if (isOneOf(';', '}') && !tokens.Is(at + 1, "else") && !tokens.Is(at + 1, "catch"))
            depth.statements = around.back().statements;

        if (inARow > kMaxOperatorsInARow) FailAt(tokens.PositionOf(at), "too many operators in a row");
        if (isOneOf('<', ']') && TypeDepthAt(tokens, at) > kMaxTemplateDepth)
            FailAt(tokens.PositionOf(at), "arrays nest more than {} deep", kMaxTemplateDepth);
        if (depth.operators > kMaxOperatorsInExpression)
            FailAt(tokens.PositionOf(at), "this statement has more than {} operators; split it",
                   kMaxOperatorsInExpression);
        if (depth.statements > kMaxChainedStatements) {
            FailAt(tokens.PositionOf(at), "more than {} statements are chained or nested here; use a switch or a table",
                   kMaxChainedStatements);
        }
    }
}

} // namespace pinion::script
