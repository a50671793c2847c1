#pragma once

#include "core/diagnostics.h"

#include <map>

namespace pinion::script {

enum class TokenKind : uint8_t { Word, Literal, Symbol, End };

/// A symbol is one character, or `::`, so that `>>` closes two templates.
struct Token {
    std::string_view text;
    /// For a bracket of any of the three kinds, the index of its partner.
    size_t partner = 0;
    uint32_t offset = 0;
    TokenKind kind = TokenKind::End;
};

/// One script file as tokens, without its comments and spaces.
class Tokens {
public:
    /// The text must outlive this. Throws an Error for unbalanced brackets, quotes and comments.
    Tokens(Name file, std::string_view text);

    Name File() const { return file_; }
    std::string_view Text() const { return text_; }
    size_t Count() const { return count_; }
    /// Any index outside the file gives the End token, so patterns need no bounds checks.
    [[gnu::always_inline]] const Token& operator[](size_t index) const {
        return tokens_.data()[index < count_ ? index : count_];
    }
    [[gnu::always_inline]] bool Is(size_t index, const char* text) const {
        const std::string_view& own = (*this)[index].text;
        return own.size() == __builtin_strlen(text) && __builtin_memcmp(own.data(), text, __builtin_strlen(text)) == 0;
    }
    bool Is(size_t index, std::string_view text) const { return (*this)[index].text == text; }
    /// Whether the token is one of these words or symbols, which are parted by spaces.
    bool IsAny(size_t index, std::string_view choices) const;
    /// The indices from `begin` up to `end` for which IsAny holds. It is many times quicker than asking of each.
    std::vector<size_t> Occurrences(std::string_view choices, size_t begin = 0, size_t end = SIZE_MAX) const;
    bool IsWord(size_t index) const { return (*this)[index].kind == TokenKind::Word; }
    /// `bool`, `int`, `float` and their kin.
    bool IsPrimitive(size_t index) const {
        return IsAny(index, "bool int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float double");
    }
    bool IsString(size_t index) const {
        return (*this)[index].text.starts_with('"') || (*this)[index].text.starts_with('\'');
    }
    /// Whether a space or a comment parts it from the token before.
    bool FollowsGap(size_t index) const {
        return (*this)[index - 1].offset + (*this)[index - 1].text.size() < (*this)[index].offset;
    }
    /// The index after this token, or after the whole bracket that it opens.
    size_t Skip(size_t index) const { return std::max(index, (*this)[index].partner) + 1; }
    /// The index after the type that starts here, such as `const array<Node@>@`, or `index` when none does.
    size_t SkipType(size_t index) const;
    /// The first of these symbols from `index` on, outside nested brackets; or else the enclosing bracket's end.
    size_t FindAny(size_t index, std::string_view symbols) const;
    /// Whether a statement begins at this token, going by what stands before it.
    bool StartsStatement(size_t index) const;
    /// The index after the statement that starts here.
    size_t SkipStatement(size_t index) const;
    /// The names that a declaration of local variables starting here declares. None if no such statement starts here.
    std::vector<size_t> DeclaredLocals(size_t index) const;
    /// The names in `foreach (T value, K key : items)`. None if no such header starts here, as in a call of a project's
    /// own `foreach`.
    std::vector<size_t> ForeachVariables(size_t index) const;
    bool IsForeach(size_t index) const { return Is(index, "foreach") && !ForeachVariables(index).empty(); }
    /// The tokens on one line, with a space only where the author left a gap.
    std::string Join(size_t begin, size_t end, bool qualified = false) const;
    /// Says what must stand before a token in generated code; see QualifyNames.
    void Qualify(size_t index, Name qualifier) { qualifiers_[index] = qualifier; }

    SourcePosition PositionOf(size_t index) const { return PositionAt((*this)[index].offset); }
    SourcePosition PositionAt(size_t offset) const;

private:
    size_t SkipBlank(size_t offset) const;
    size_t StringEnd(size_t offset) const;
    Token Read(size_t offset) const;
    void PairBrackets();
    size_t SkipTypeWithin(size_t index, int depth) const;

    Name file_;
    std::string_view text_;
    /// The last is the End token.
    std::vector<Token> tokens_;
    size_t count_ = 0;
    /// For each token, a byte that is the same for tokens of the same text.
    std::vector<uint8_t> sketches_;
    std::map<size_t, Name> qualifiers_;
    std::vector<size_t> lineStarts_;
};

std::vector<size_t> FindLineStarts(std::string_view text);
/// Columns count characters, not bytes.
SourcePosition PositionInText(Name file, std::string_view text, const std::vector<size_t>& lineStarts, size_t offset);

} // namespace pinion::script
