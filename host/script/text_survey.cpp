#include "script/text_survey.h"

#include "core/encoding.h"
#include "script/source/tokens.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace pinion::script {
namespace {

// AngelScript drops a first and a last line that are blank, and reads no escapes.
std::string_view HeredocText(std::string_view text) {
    constexpr std::string_view kBlank = " \t\r";
    if (const size_t first = text.find_first_not_of(kBlank); first != std::string_view::npos && text[first] == '\n')
        text.remove_prefix(first + 1);
    if (const size_t last = text.find_last_not_of(kBlank); last != std::string_view::npos && text[last] == '\n')
        text = text.substr(0, last + 1);
    return text;
}

void AppendLiteral(std::string& text, std::string_view literal) {
    if (literal.size() >= 6 && literal.starts_with(R"(""")")) {
        text += HeredocText(literal.substr(3, literal.size() - 6));
        return;
    }
    const char* const end = literal.data() + literal.size() - 1;
    for (const char* at = literal.data() + 1; at < end;) {
        const bool escaped = *at == '\\';
        at += escaped ? 1 : 0;
        const char c = *at++;
        const ptrdiff_t digits = !escaped ? 0 : c == 'x' || c == 'X' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0;
        if (digits == 0) {
            text += !escaped ? c : c == 'n' ? '\n' : c == 't' ? '\t' : c == 'r' ? '\r' : c;
            continue;
        }
        uint32_t value = 0;
        at = std::from_chars(at, at + std::min(digits, end - at), value, 16).ptr;
        digits == 2 ? text.push_back(static_cast<char>(value)) : AppendCodePoint(text, value);
    }
}

struct TokenRange {
    size_t begin = 0;
    size_t end = 0;
};

// Of an expression that is nothing but literals, which `+` may join.
std::optional<std::string> ConstantText(const Tokens& tokens, TokenRange range) {
    if (tokens.IsWord(range.begin) && tokens.Is(range.begin + 1, ":")) range.begin += 2;
    if (range.begin >= range.end) return {};
    std::string text;
    for (size_t i = range.begin; i < range.end; i++) {
        if (tokens.IsString(i)) {
            AppendLiteral(text, tokens[i].text);
        } else if (!tokens.Is(i, "+")) {
            return {};
        }
    }
    return text;
}

class ShownLiteralSurvey {
public:
    explicit ShownLiteralSurvey(const Tokens& tokens) : tokens_(tokens) {}

    std::vector<ShownLiteral> Run() {
        using Use = ShownLiteral::Use;
        for (size_t i = 0; i < tokens_.Count(); i++) {
            const bool isMember = tokens_.Is(i - 1, ".");
            if (isMember && tokens_.Is(i, "Text") && tokens_.Is(i + 1, "=") && !tokens_.Is(i + 2, "="))
                AddChoices({i + 2, tokens_.FindAny(i + 2, ", ;")}, {Use::AsItIs});
            if (!tokens_.Is(i + 1, "(") || !tokens_.IsAny(i, "tr BindText Text")) continue;
            const std::vector<TokenRange> arguments = ArgumentsOf(i + 1);
            if (arguments.empty()) continue;
            if (tokens_.Is(i, "tr") && !isMember) AddTr(arguments);
            if (tokens_.Is(i, "BindText") && isMember) AddChoices(arguments[0], {Use::BindText});
            if (tokens_.Is(i, "Text") && tokens_.Is(i - 2, "draw") && arguments.size() > 1)
                AddChoices(arguments[1], {Use::AsItIs});
        }
        return std::move(found_);
    }

private:
    std::vector<TokenRange> ArgumentsOf(size_t open) const {
        std::vector<TokenRange> arguments;
        for (size_t at = open + 1; at < tokens_[open].partner; at = arguments.back().end + 1)
            arguments.push_back({at, tokens_.FindAny(at, ",")});
        return arguments;
    }

    void AddTr(const std::vector<TokenRange>& arguments) {
        const auto textOf = [&](size_t index) {
            return index < arguments.size() ? ConstantText(tokens_, arguments[index]) : std::string();
        };
        const bool counts = arguments.size() > 2;
        const std::optional<std::string> plural = counts ? textOf(1) : std::string();
        const std::optional<std::string> context = textOf(counts ? 3 : 1);
        if (plural && context) AddChoices(arguments[0], {.plural = *plural, .context = *context});
    }

    // The expression may choose among several with `?` and `:`.
    void AddChoices(TokenRange range, ShownLiteral literal) {
        for (size_t at = range.begin; at < range.end;) {
            const size_t end = std::min(tokens_.FindAny(at, "? : , ;"), range.end);
            if (const std::optional<std::string> text = ConstantText(tokens_, {at, end});
                text && !tokens_.Is(end, "?")) {
                literal.text = *text;
                literal.position = tokens_.PositionOf(at);
                found_.push_back(literal);
            }
            at = end + 1;
        }
    }

    const Tokens& tokens_;
    std::vector<ShownLiteral> found_;
};

} // namespace

std::vector<ShownLiteral> SurveyShownLiterals(const SourceFile& file) {
    const Tokens tokens(Name(file.path), file.text);
    return ShownLiteralSurvey(tokens).Run();
}

} // namespace pinion::script
