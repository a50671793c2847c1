#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

std::string SignalClass(Rewriter& rewriter, const std::string& name, const std::vector<std::string>& types) {
    std::string parameters;
    std::string arguments;
    std::string text = fmt::format("final class {} : __SignalBase {{\n", name);
    for (size_t count = 0; count <= types.size() + 1; count++) {
        const std::string takes = count > types.size()
                                      ? "__TakesAny"
                                      : rewriter.Takes({types.begin(), types.begin() + static_cast<ptrdiff_t>(count)});
        for (const std::string& link : LinkNames(takes)) {
            text += fmt::format("gameplay::Connection {}({}, const __Callback &in c, {}@ values = null) "
                                "{{ return __Connect(@this, c, values); }}\n",
                                link, takes, kBoundValuesType);
        }
        if (count > 0 && count <= types.size()) {
            // AngelScript takes two classes' funcdefs for one if they have the same name and parameters.
            text += fmt::format("funcdef void {0}({1}); gameplay::Connection __LinkLambda({0}@ f) "
                                "{{ return __Connect(@this, __BindHandle(@f), null); }}\n",
                                fmt::format("__Handler{}{}", count, name), parameters);
        }
        if (count >= types.size()) continue;
        const std::string& type = types[count];
        const bool isHandle = type.ends_with('@');
        parameters += count == 0 ? "" : ", ";
        // A handler's `string &in` could otherwise write to the literal that was emitted.
        parameters += isHandle || type == "string"
                          ? fmt::format("{} a{}", type, count)
                          : fmt::format("{}{} &in a{}", type.starts_with("const ") ? "" : "const ", type, count);
        arguments += fmt::format(", {}a{}", isHandle ? "@" : "", count);
    }
    return text + fmt::format("void Emit({}) {{ if (__id != 0) __Emit(__id, __node{}); }}\n}}", parameters, arguments);
}

// As `int` and `Item@` are. But `Item`, `shop::Item@` and `const Item@` all have the word of the latter.
bool IsToldByItsWord(const Outline& outline, std::string_view type) {
    if (type.find_first_of(" :<[") != std::string_view::npos) return false;
    return type != "dictionary" && !outline.classesByName.contains(type);
}

// As in `Signal Opened;`, `Signal@ other` and `array<Signal>`. A variable may have the name too.
bool IsUsedAsType(const Tokens& tokens, size_t at) {
    if (tokens.Is(at + 1, ">")) return tokens.Is(at - 1, "<");
    return tokens.Is(at + 1, "@") ||
           (tokens.IsWord(at + 1) && !tokens.IsAny(at + 1, "is and or xor") && tokens.IsAny(at + 2, "; , = ) ("));
}

void RewriteSignalType(Rewriter& rewriter, const Scope& scope, size_t at, std::set<std::string>& declared) {
    const Tokens& tokens = scope.file->tokens;
    size_t end = at + 1;
    std::vector<std::string> types;
    if (tokens.Is(end, "<")) {
        if (tokens.SkipType(at) == at) return;
        while (!tokens.Is(end, ">")) {
            const size_t begin = end + 1;
            end = tokens.SkipType(begin);
            if (end > begin && !tokens.Is(begin, "void")) types.push_back(rewriter.QualifiedType(scope, begin, end));
        }
        end++;
    } else if (!IsUsedAsType(tokens, at)) {
        return;
    }
    if (types.size() > kMaxForwardedArguments) {
        return rewriter.Refuse(scope, at, fmt::format("a signal carries at most {} values", kMaxForwardedArguments));
    }
    const auto isPlain = [&](const std::string& type) { return IsToldByItsWord(rewriter.outline, type); };
    const std::string name = SignalClassName(types, std::ranges::all_of(types, isPlain));
    rewriter.signals.try_emplace(name, types);
    if (declared.insert(name).second)
        rewriter.generated.emplace(SignalClass(rewriter, name, types), tokens.PositionOf(at));
    scope.file->edits.Replace(at, end, name + ' ');
}

} // namespace

void RewriteSignalTypes(Rewriter& rewriter) {
    const Outline& outline = rewriter.outline;
    if (outline.HasType("Signal")) return;
    std::set<std::string> declared;
    for (ScriptFile* file : rewriter.outline.files) {
        for (const size_t at : file->tokens.Occurrences("Signal")) {
            if (!file->tokens.IsAny(at - 1, ". ::")) RewriteSignalType(rewriter, ScopeAt(*file, at), at, declared);
        }
    }
}

} // namespace pinion::script
