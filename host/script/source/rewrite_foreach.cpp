#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

// The methods are those of later versions of AngelScript, so a project's class can have them too. Arrays and maps have
// others, with a cursor that they keep in its place when they change.
void RewriteLoop(const Scope& scope, size_t keyword, size_t depth) {
    const Tokens& tokens = scope.file->tokens;
    SourceEdits& edits = scope.file->edits;
    const std::vector<size_t> names = tokens.ForeachVariables(keyword);
    const size_t close = tokens[keyword + 1].partner;
    const std::string items = fmt::format("{}{}", kLoopVariable, depth);
    std::string header =
        fmt::format("; __Cursor {0}_cursor; for (auto {0}_at = {0}.__Begin({0}_cursor) __or opForBegin(); "
                    "!{0}.opForEnd({0}_at); {0}_at = {0}.__Next({0}_cursor) __or opForNext({0}_at)) {{",
                    items);
    for (size_t i = 0; i < names.size(); i++) {
        const size_t type = i == 0 ? keyword + 2 : names[i - 1] + 2;
        header += fmt::format(" {} {} = {}.", edits.TextOf(type, names[i]), tokens[names[i]].text, items);
        // A dictionary converts its values.
        if (i == 0 && tokens.IsWord(names[i] - 1))
            header += fmt::format("__As_{}({}_at) __or ", tokens[names[i] - 1].text, items);
        header += fmt::format("__Value{}({}_cursor) __or ", i, items);
        if (names.size() == 1) header += fmt::format("opForValue({}_at) __or ", items);
        header += fmt::format("opForValue{}({}_at);", i, items);
    }
    edits.Erase(keyword + 1, names.back() + 2);
    edits.Replace(keyword, keyword + 1, fmt::format("{{ auto {} = ", items));
    edits.Replace(close, close + 1, header);
    edits.InsertAfter(tokens.SkipStatement(keyword) - 1, "}}");
}

// A call of the project's own has no colon, or else one of a named argument or a choice, and no statement after it.
bool IsMisspeltLoop(const Tokens& tokens, size_t at) {
    if (!tokens.Is(at, "foreach") || !tokens.Is(at + 1, "(") || !tokens.StartsStatement(at)) return false;
    const size_t next = tokens.Skip(at + 1);
    return tokens.Is(next, "{") || (tokens.IsWord(next) && !tokens.IsAny(next, "is and or xor"));
}

void RefuseLoop(const Rewriter& rewriter, const Scope& scope, size_t keyword) {
    const Tokens& tokens = scope.file->tokens;
    const size_t close = tokens[keyword + 1].partner;
    const size_t middle = tokens.FindAny(keyword + 2, ": in of");
    const bool isWhole = middle + 1 < close && tokens.IsWord(middle - 1);
    const bool byReference = tokens.FindAny(keyword + 2, "&") < middle;
    rewriter.Refuse(scope, keyword,
                    fmt::format("write foreach (auto {} : {}){}", isWhole ? tokens[middle - 1].text : "item",
                                isWhole ? tokens.Join(middle + 1, close) : "items",
                                byReference
                                    ? ", with no &; to change a number or a text in place, take its index too, as "
                                      "in foreach (auto item, auto i : items) items[i] = item + 1;"
                                    : ""));
}

} // namespace

void RewriteForeach(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        // Where each loop around the token ends. The depth names a loop's locals, since few edits change it.
        std::vector<size_t> ends;
        for (const size_t at : code.Occurrences("foreach")) {
            if (!tokens.IsForeach(at)) {
                if (IsMisspeltLoop(tokens, at)) RefuseLoop(rewriter, code.scope, at);
                continue;
            }
            const size_t end = tokens.SkipStatement(at);
            if (!tokens.IsAny(end - 1, "; }") || end > code.end || tokens.Is(tokens.Skip(at + 1), "}") ||
                !tokens.StartsStatement(at)) {
                rewriter.Refuse(code.scope, at,
                                "foreach is a statement, as in foreach (auto item : items) print(item);");
                continue;
            }
            while (!ends.empty() && ends.back() <= at) ends.pop_back();
            ends.push_back(end);
            RewriteLoop(code.scope, at, ends.size());
        }
    }
}

} // namespace pinion::script
