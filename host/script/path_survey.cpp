#include "script/path_survey.h"

#include "script/source/tokens.h"

#include <deque>
#include <map>
#include <set>
#include <utility>

namespace pinion::script {
namespace {

// Of the escapes, a path can only want the backslash.
std::string TextOfLiteral(std::string_view literal) {
    const size_t quotes = literal.size() >= 6 && literal.starts_with(R"(""")") ? 3 : 1;
    std::string text(literal.substr(quotes, literal.size() - 2 * quotes));
    for (size_t at = text.find("\\\\"); at != std::string::npos; at = text.find("\\\\", at)) text.replace(at, 2, "/");
    return text;
}

// A text may be a pattern for `format`, whose placeholders can become anything.
std::string WithWildcards(std::string text) {
    for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const size_t close = text.find_first_not_of("0123456789", open + 1);
        const size_t end = text.find('}', open);
        if (end != std::string::npos && (close == end || text[close] == ':')) text.replace(open, end - open + 1, "*");
    }
    return text;
}

// Follows a path back from the engine's call by the names of the variables and functions that it passes through.
class PathFlow {
public:
    PathFlow(std::span<const std::string_view> calls, std::span<const std::string_view> fields)
        : calls_(calls), fields_(fields) {}

    std::vector<LiteralPath> Run(std::span<const SourceFile> files) {
        for (const SourceFile& file : files) files_.emplace_back(Name(file.path), file.text);
        constexpr int kMostHops = 8;
        for (int hop = 0; hop < kMostHops && std::exchange(learnt_, false); hop++) {
            found_.clear();
            for (const Tokens& tokens : files_) Scan(tokens);
        }
        return std::move(found_);
    }

private:
    /// How the value at hand reaches the engine.
    struct Route {
        std::string_view carrier = {};
        std::string_view field = {};
    };
    /// The function whose body the scan is in.
    struct Function {
        size_t name = 0;
        size_t end = 0;
    };

    void Scan(const Tokens& tokens) {
        function_ = {};
        for (size_t i = 0; i < tokens.Count(); i++) {
            if (tokens.Is(i, "try")) i = tokens.Skip(i + 1);
            if (!tokens.IsWord(i)) continue;
            if (i > function_.end && tokens.Is(i + 1, "(")) NoteIfFunction(tokens, i);
            if (tokens.Is(i, "return") && i < function_.end) {
                FollowInto(tokens, tokens[function_.name].text, i + 1);
            } else if (tokens.Is(i + 1, "(")) {
                ScanCall(tokens, i);
            } else if (tokens.Is(i + 1, "=") && !tokens.Is(i + 2, "=")) {
                ScanAssignment(tokens, i);
            }
        }
    }

    void NoteIfFunction(const Tokens& tokens, size_t name) {
        size_t brace = tokens.Skip(name + 1);
        while (tokens.IsWord(brace)) brace++;
        if (tokens.Is(brace, "{")) function_ = {name, tokens[brace].partner};
    }

    void ScanAssignment(const Tokens& tokens, size_t name) {
        const std::string_view word = tokens[name].text;
        if (tokens.Is(name - 1, ".") && std::ranges::count(fields_, word) > 0)
            return Follow(tokens, name + 2, {{}, word});
        const auto local = locals_.find(KeyOfLocal(tokens, word));
        if (local != locals_.end() && name < function_.end) return Follow(tokens, name + 2, {word, local->second});
        if (carriers_.contains(word) && DeclarationOf(tokens, name) == 0) FollowInto(tokens, word, name + 2);
    }

    void ScanCall(const Tokens& tokens, size_t name) {
        const bool isMember = tokens.Is(name - 1, ".");
        if (isMember && !tokens.Is(name - 3, ".") && std::ranges::count(calls_, tokens.Join(name - 2, name + 1)) > 0)
            return Follow(tokens, name + 2, {});
        size_t argument = name + 2;
        for (int index = 0; name != function_.name && argument < tokens[name + 1].partner; index++) {
            if (const auto found = parameters_.find({tokens[name].text, index}); found != parameters_.end())
                Follow(tokens, argument, {tokens[name].text, found->second});
            argument = tokens.FindAny(argument, ",") + 1;
        }
    }

    void FollowInto(const Tokens& tokens, std::string_view name, size_t value) {
        if (const auto found = carriers_.find(name); found != carriers_.end())
            Follow(tokens, value, {name, found->second});
    }

    // The value that starts here is used as a path. It may be a choice or a list of them.
    void Follow(const Tokens& tokens, size_t start, Route route) {
        if (tokens.Is(start, "{")) {
            for (size_t item = start + 1; item < tokens[start].partner; item = tokens.FindAny(item, ",") + 1)
                Follow(tokens, item, route);
            return;
        }
        for (bool more = true; more;) {
            const size_t end = tokens.FindAny(start, "? : , ;");
            if (!tokens.Is(end, "?")) FollowOperand(tokens, start, end, route);
            more = tokens.IsAny(end, "? :");
            start = end + 1;
        }
    }

    void FollowOperand(const Tokens& tokens, size_t start, size_t end, Route route) {
        if (end == start + 1 && tokens.IsString(start)) {
            found_.push_back({TextOfLiteral(tokens[start].text), tokens.PositionOf(start), std::string(route.carrier),
                              std::string(route.field)});
        }
        if (end == start || tokens.FindAny(start, "+") < end) return;
        size_t name = end - 1;
        while (name > start && tokens.IsAny(name, ") ]")) name = tokens[name].partner - 1;
        if (name >= start && tokens.IsWord(name)) NoteCarrier(tokens, name, route.field);
    }

    void NoteCarrier(const Tokens& tokens, size_t name, std::string_view field) {
        const std::string_view word = tokens[name].text;
        const size_t declaration = DeclarationOf(tokens, name);
        bool isNew = declaration == 0 ? carriers_.emplace(word, field).second
                                      : locals_.emplace(KeyOfLocal(tokens, word), field).second;
        if (declaration != 0 && declaration < tokens[function_.name + 1].partner) {
            int index = 0;
            for (size_t at = tokens.FindAny(function_.name + 2, ","); at < declaration;
                 at = tokens.FindAny(at + 1, ","))
                index++;
            isNew = parameters_.emplace(std::pair(tokens[function_.name].text, index), field).second || isNew;
        }
        learnt_ = learnt_ || isNew;
    }

    // Where the present function declares this name, as a parameter or a local. 0 if it does not.
    size_t DeclarationOf(const Tokens& tokens, size_t name) const {
        if (name > function_.end || tokens.Is(name - 1, ".")) return 0;
        for (size_t i = function_.name + 2; i <= name; i++) {
            if (tokens[i].text == tokens[name].text && tokens.IsAny(i - 1, "string in auto > ] & @")) return i;
        }
        return 0;
    }

    std::pair<const Token*, std::string_view> KeyOfLocal(const Tokens& tokens, std::string_view name) const {
        return {&tokens[function_.name], name};
    }

    std::span<const std::string_view> calls_;
    std::span<const std::string_view> fields_;
    std::deque<Tokens> files_;
    Function function_;
    /// Each of these three gives the field that the path ends in, if it does. Globals, fields and functions' results:
    std::map<std::string_view, std::string_view> carriers_;
    std::map<std::pair<const Token*, std::string_view>, std::string_view> locals_;
    /// By the function's name and the parameter's place.
    std::map<std::pair<std::string_view, int>, std::string_view> parameters_;
    std::vector<LiteralPath> found_;
    bool learnt_ = true;
};

} // namespace

std::vector<BuiltText> SurveyTexts(const SourceFile& file) {
    const Tokens tokens(Name(file.path), file.text);
    std::vector<BuiltText> texts;
    std::set<size_t> joined;
    for (size_t start = 0; start < tokens.Count(); start++) {
        if (!tokens.IsString(start) || joined.contains(start)) continue;
        const bool continues = tokens.Is(start - 1, "+") || (tokens.Is(start - 1, "=") && tokens.Is(start - 2, "+"));
        std::string pattern = continues ? "*" : "";
        for (size_t i = start; i == start || tokens.Is(i - 1, "+");) {
            if (!tokens.IsString(i) && !pattern.ends_with('*')) pattern += '*';
            for (; tokens.IsString(i); i++) {
                pattern += WithWildcards(TextOfLiteral(tokens[i].text));
                joined.insert(i);
            }
            i = tokens.FindAny(i, "+ ? : , ;") + 1;
        }
        texts.push_back({std::move(pattern), tokens.PositionOf(start)});
    }
    return texts;
}

std::vector<LiteralPath> SurveyPaths(std::span<const SourceFile> files, std::span<const std::string_view> calls,
                                     std::span<const std::string_view> fields) {
    return PathFlow(calls, fields).Run(files);
}

} // namespace pinion::script
