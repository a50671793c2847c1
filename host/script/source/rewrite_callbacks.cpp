#include "core/hasher.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

/// One callback among a call's arguments, and the values after it. `Connect(Choose, i)` becomes
/// `__Link(__Takes(0), __Bind(@this, 3), __With_Choose(i))`: the first lets the compiler check what the signal gives,
/// and the last lets it check and convert the values.
class CallbackArgument {
public:
    /// `close` is the bracket that ends the call.
    CallbackArgument(Rewriter& rewriter, const Scope& scope, SourceEdits& edits, size_t begin, size_t close)
        : rewriter_(rewriter), scope_(scope), tokens_(scope.file->tokens), edits_(edits),
          begin_(std::min(begin, close)), end_(tokens_.FindAny(begin_, ",")), close_(close) {
        for (size_t comma = end_; comma < close_; comma = tokens_.FindAny(comma + 1, ",")) values_++;
        hasAt_ = tokens_.Is(begin_, "@");
        if (!IsLambda()) target_ = FindCallback(rewriter_.outline, scope_, hasAt_ ? begin_ + 1 : begin_, end_);
    }

    /// How many parameters after the values can be left to their defaults.
    size_t MostDefaults() const {
        if (target_.candidates.size() != 1) return 0;
        const FunctionOutline& function = *target_.candidates.front();
        const Parameters& parameters = function.parameters;
        size_t count = 0;
        while (values_ + count < std::min(parameters.size(), kMaxForwardedArguments) &&
               parameters[parameters.size() - 1 - count].HasDefault() &&
               CanBePacked(function.scope, Last(parameters, values_ + count + 1)))
            count++;
        return count;
    }
    /// For up to MostDefaults: the enum for the parameters that the signal must then give.
    std::string TakesWith(size_t defaults) const {
        const FunctionOutline& function = *target_.candidates.front();
        return TakesOf(function.scope.file->tokens, function.parameters, values_ + defaults);
    }

    /// Gives what is wrong, or nothing. `example` is a right call of the same function.
    std::string Rewrite(std::string_view example, size_t defaults = 0) {
        if (values_ > kMaxForwardedArguments)
            return fmt::format("at most {} values can follow a callback", kMaxForwardedArguments);
        if (IsLambda()) return RewriteLambda();
        if (!target_.candidates.empty()) return RewriteName(values_ + defaults);
        if (RewriteHandle()) return {};
        if (end_ == begin_ + 3 && tokens_.Is(begin_ + 1, ".") && rewriter_.outline.HasNamespace(tokens_[begin_].text))
            return fmt::format("{0} is a namespace, so write {0}::{1}", tokens_[begin_].text, tokens_[end_ - 1].text);
        return fmt::format("a callback is a script's method or a lambda, with any values after it, as in {}; to call a "
                           "method of the engine, write a method that does it",
                           example);
    }

    /// The compiler has a better message for that than Rewrite has.
    bool IsOneUnknownWord() const {
        return end_ == begin_ + 1 && tokens_.IsWord(begin_) && target_.candidates.empty() &&
               values_ <= kMaxForwardedArguments;
    }
    /// Only a signal can tell the types of its parameters.
    bool IsUntypedLambda() const {
        return IsLambda() && values_ == 0 && !StatesTypes(ReadParameters(tokens_, begin_ + 1));
    }
    size_t Begin() const { return begin_; }

private:
    using Parameters = std::vector<ParameterOutline>;

    bool IsLambda() const {
        return tokens_.Is(begin_, "function") && tokens_.Is(begin_ + 1, "(") &&
               tokens_.Is(tokens_.Skip(begin_ + 1), "{");
    }

    static bool StatesTypes(const Parameters& parameters) {
        return std::ranges::none_of(parameters,
                                    [](const ParameterOutline& each) { return each.referenceEnd == each.end; });
    }

    static std::span<const ParameterOutline> Last(const Parameters& parameters, size_t count) {
        return std::span(parameters).last(count);
    }

    // Of those before the last `bound`.
    std::string TakesOf(const Tokens& tokens, const Parameters& parameters, size_t bound) const {
        std::vector<std::string> types;
        for (size_t i = 0; i + bound < parameters.size(); i++)
            types.push_back(tokens.Join(parameters[i].begin, parameters[i].typeEnd));
        return rewriter_.Takes(std::move(types));
    }

    static std::string Qualified(const Scope& home, std::string_view name) {
        return fmt::format("{}::{}", kProjectNamespace, Scope{nullptr, home.space}.Qualify(name));
    }

    // A funcdef may belong to a class, and so have no name outside it.
    bool CanBePacked(const Scope& home, std::span<const ParameterOutline> parameters) const {
        for (const ParameterOutline& parameter : parameters) {
            for (size_t at = parameter.begin; at < parameter.typeEnd; at++) {
                if (rewriter_.outline.memberFuncdefs.contains(home.file->tokens[at].text)) return false;
            }
        }
        return true;
    }

    // A function that takes these parameters and gives them as a list.
    std::string PackerOf(const Scope& home, size_t token, std::string_view callee,
                         std::span<const ParameterOutline> parameters) const {
        if (!CanBePacked(home, parameters)) return "__Values";
        const auto [declared, passed] = rewriter_.Forward(home, parameters, {.defaults = parameters.size() > values_});
        const std::string name = fmt::format("__With_{}___With{:x}", callee, HashText(declared));
        rewriter_.Declare(
            home, token,
            fmt::format("{}@ {}({}) {{ return __Values({}); }}", kBoundValuesType, name, declared, passed));
        return Qualified(home, name);
    }

    void PackValues(std::string_view packer) {
        edits_.InsertAfter(values_ > 0 ? end_ : close_ - 1, fmt::format("{} {}(", values_ > 0 ? "" : ",", packer));
        edits_.InsertAfter(close_ - 1, ")");
    }

    std::string TooManyValues(std::string_view callee, size_t parameters) const {
        return fmt::format("{} takes {} value{}, but {} given here", callee, parameters, parameters == 1 ? "" : "s",
                           values_ == 1 ? "1 is" : fmt::format("{} are", values_));
    }

    // The last `bound` parameters take the values, and then their defaults.
    std::string RewriteName(size_t bound) {
        std::set<std::string> takes;
        std::map<std::string, const FunctionOutline*> byLastTypes;
        for (const FunctionOutline* each : target_.candidates) {
            if (each->parameters.size() < bound) continue;
            const Tokens& tokens = each->scope.file->tokens;
            takes.insert(TakesOf(tokens, each->parameters, bound));
            std::string types = each->scope.space;
            for (size_t i = each->parameters.size() - bound; i < each->parameters.size(); i++)
                types += ',' + tokens.Join(each->parameters[i].begin, each->parameters[i].referenceEnd);
            byLastTypes.emplace(types, each);
        }
        const FunctionOutline& function = *target_.candidates.front();
        if (takes.empty()) return TooManyValues(function.name, function.parameters.size());

        // With overloads, or methods of several classes, the checks are left to the moment of the call.
        const std::string start = fmt::format("{}(0), __Bind(", takes.size() == 1 ? *takes.begin() : "__TakesAny");
        const size_t index = rewriter_.CallbackIndex(function, target_.ofClass);
        if (target_.onObject) {
            // A cast is a handle already, and refuses another `@`.
            const bool isCast = tokens_.Is(end_ - 3, ")") && tokens_.Is(tokens_[end_ - 3].partner - 1, ">");
            edits_.InsertBefore(begin_, isCast ? start : start + '@');
            if (hasAt_) edits_.Replace(begin_, begin_ + 1, "");
            edits_.Replace(end_ - 2, end_, fmt::format(", {})", index));
        } else {
            edits_.Replace(begin_, end_,
                           fmt::format("{}{}{})", start, function.scope.owner != nullptr ? "@this, " : "", index));
        }
        if (bound == 0) return {};
        const FunctionOutline& typed = *byLastTypes.begin()->second;
        PackValues(byLastTypes.size() == 1
                       ? PackerOf(typed.scope, typed.nameToken, typed.name, Last(typed.parameters, bound))
                       : "__Values");
        return {};
    }

    std::string RewriteLambda() {
        const Parameters parameters = ReadParameters(tokens_, begin_ + 1);
        if (parameters.size() < values_) return TooManyValues("this lambda", parameters.size());
        if (!StatesTypes(parameters)) {
            return "give this lambda's parameters their types, and put their values after it, as in "
                   "After(1, function(Node@ foe) { foe.Destroy(); }, target)";
        }
        const std::string declared = rewriter_.Forward(scope_, parameters, {}).declared;
        const uint64_t hash = HashText(declared);
        rewriter_.Declare(scope_, begin_,
                          fmt::format("funcdef void __Lambda{0:x}({1}); __Callback __Bind{0:x}(__Lambda{0:x}@ f) "
                                      "{{ return __BindHandle(@f); }}",
                                      hash, declared));
        edits_.InsertBefore(begin_, fmt::format("{}(0), __Bind{:x}(", TakesOf(tokens_, parameters, values_), hash));
        edits_.InsertAfter(end_ - 1, ")");
        if (values_ > 0) PackValues(PackerOf(scope_, begin_, "function", Last(parameters, values_)));
        return {};
    }

    // What a handle leads to is known only at the call. False when the tokens name no handle.
    bool RewriteHandle() {
        size_t last = end_ - 1;
        while (last > begin_ && tokens_.IsAny(last, ") ]")) last = tokens_[last].partner - 1;
        if (last < begin_ || !rewriter_.outline.callables.contains(tokens_[last].text)) return false;
        edits_.InsertBefore(begin_, "__TakesAny(0), __BindHandle(");
        edits_.InsertAfter(end_ - 1, ")");
        if (values_ > 0) PackValues("__Values");
        return true;
    }

    Rewriter& rewriter_;
    const Scope& scope_;
    const Tokens& tokens_;
    SourceEdits& edits_;
    size_t begin_;
    /// At the comma before the values, or else at the closing bracket.
    size_t end_;
    size_t close_;
    size_t values_ = 0;
    bool hasAt_ = false;
    CallbackTarget target_;
};

bool OwnsConnect(const Outline& outline) {
    return outline.functionNames.contains("Connect") || outline.HasVariable("Connect");
}

bool IsConnect(const Tokens& tokens, size_t at) {
    return tokens.Is(at, "Connect") && tokens.Is(at - 1, ".") && tokens.Is(at + 1, "(");
}

void RewriteOrRefuse(const Rewriter& rewriter, const Scope& scope, CallbackArgument& callback, std::string_view example,
                     size_t defaults = 0) {
    std::string problem = callback.Rewrite(example, defaults);
    if (!problem.empty() && !callback.IsOneUnknownWord()) rewriter.Refuse(scope, callback.Begin(), std::move(problem));
}

CallbackArgument ArgumentOfConnect(Rewriter& rewriter, const Scope& scope, SourceEdits& edits, size_t at) {
    return {rewriter, scope, edits, at + 2, scope.file->tokens[at + 1].partner};
}

void RewriteConnect(Rewriter& rewriter, const Scope& scope, size_t at) {
    CallbackArgument callback = ArgumentOfConnect(rewriter, scope, scope.file->edits, at);
    scope.file->edits.Replace(at, at + 1, callback.IsUntypedLambda() ? "__LinkLambda" : "__Link");
    if (!callback.IsUntypedLambda())
        RewriteOrRefuse(rewriter, scope, callback, "Died.Connect(OnDied) or Pressed.Connect(Choose, i)");
}

// The call as that of a signal's method, and `__or`. Nothing if it cannot be one.
std::string AlternativeOfConnect(Rewriter& rewriter, const Scope& scope, size_t at, std::string_view method,
                                 size_t defaults) {
    const size_t close = scope.file->tokens[at + 1].partner;
    SourceEdits edits = scope.file->edits.Part(at + 2, close);
    CallbackArgument callback = ArgumentOfConnect(rewriter, scope, edits, at);
    const bool isUntyped = callback.IsUntypedLambda();
    if (!isUntyped && !callback.Rewrite({}, defaults).empty()) return {};
    return fmt::format("{}({}) __or ", isUntyped ? "__LinkLambda" : method, edits.TextOf(at + 2, close));
}

} // namespace

void RewriteCallbacks(Rewriter& rewriter) {
    const Outline& outline = rewriter.outline;
    const bool ownsConnect = OwnsConnect(outline);
    for (const CodeOutline& code : outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        SourceEdits& edits = code.scope.file->edits;
        for (const size_t at : code.Occurrences("Connect After Every")) {
            if (IsConnect(tokens, at)) {
                if (!ownsConnect && ArgumentOfConnect(rewriter, code.scope, edits, at).MostDefaults() == 0)
                    RewriteConnect(rewriter, code.scope, at);
            } else if (CallsBuiltIn(outline, code, at, "After Every")) {
                CallbackArgument callback(rewriter, code.scope, edits, tokens.FindAny(at + 2, ",") + 1,
                                          tokens[at + 1].partner);
                DropThis(code.scope, at);
                // A timer gives its callback nothing.
                RewriteOrRefuse(rewriter, code.scope, callback,
                                fmt::format("{0}(1, Shoot) or {0}(1, Kill, node)", tokens[at].text),
                                callback.MostDefaults());
            }
        }
    }
}

// Only the compiler can tell whether the object is a signal, and how many of the handler's parameters it gives. So it
// is given the call each way, with the fewest defaults first.
void RewriteConnectChoices(Rewriter& rewriter) {
    const bool ownsConnect = OwnsConnect(rewriter.outline);
    for (const CodeOutline& code : rewriter.outline.code) {
        SourceEdits& edits = code.scope.file->edits;
        // Backwards, so that one inside a lambda is done before it is copied.
        std::vector<size_t> connects = code.Occurrences("Connect");
        std::ranges::reverse(connects);
        for (const size_t at : connects) {
            if (!IsConnect(code.scope.file->tokens, at)) continue;
            const CallbackArgument callback = ArgumentOfConnect(rewriter, code.scope, edits, at);
            const size_t most = callback.MostDefaults();
            std::string choices;
            for (size_t defaults = 0; most > 0 && defaults <= most; defaults++)
                choices += AlternativeOfConnect(rewriter, code.scope, at, LinkNames(callback.TakesWith(defaults))[1],
                                                defaults);
            if (ownsConnect) {
                choices += AlternativeOfConnect(rewriter, code.scope, at, "__Link", 0);
            } else if (most > 0) {
                RewriteConnect(rewriter, code.scope, at);
            }
            if (!choices.empty()) edits.InsertBefore(at, choices);
        }
    }
}

} // namespace pinion::script
