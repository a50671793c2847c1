#include "script/source/wait_targets.h"

#include <algorithm>
#include <unordered_map>

namespace pinion::script {
namespace {

constexpr std::string_view kWaits = "Wait WaitReal WaitSteps WaitFrame WaitFor WaitUntil";
// The compiler knows this name. See the patch `waiting-frames`.
constexpr std::string_view kResumable = "int __resumable;";
constexpr std::string_view kConditions = R"(funcdef bool __Condition();
bool __WhetherHolds(bool __condition) { return __condition; }
bool __WhetherHolds(__Condition@ __condition) { return __condition(); })";

class WaitRewriter {
public:
    explicit WaitRewriter(Rewriter& rewriter) : rewriter_(rewriter), outline_(rewriter.outline) {}

    void Run() {
        for (const CodeOutline& code : outline_.code) RewriteCalls(code);
        if (!rewriter_.project.waits) return;
        if (waitsFor_) DeclareWaitTargets(rewriter_, takesValues_);
        for (const CodeOutline& code : outline_.code) RefuseAsCallback(code);
        for (const FunctionOutline* function : FindPossibleWaiters()) MakeResumable(*function);
    }

private:
    // From the last, so that the text of an argument is final when it is copied.
    void RewriteCalls(const CodeOutline& code) {
        const Tokens& tokens = code.scope.file->tokens;
        std::vector<size_t> waits = code.Occurrences(kWaits);
        std::ranges::reverse(waits);
        std::vector<size_t> lambdas = waits.empty() ? waits : code.Lambdas();
        for (const size_t at : waits) {
            if (!CallsBuiltIn(outline_, code, at, kWaits)) continue;
            rewriter_.project.waits = true;
            if (const size_t lambda = LambdaAround(tokens, lambdas, at); lambda != 0) {
                if (lambdas_.emplace(code.scope.file, lambda).second)
                    code.scope.file->edits.InsertAfter(lambda, kResumable);
            } else if (code.function != nullptr) {
                waiting_.insert(code.function);
            }
            DropThis(code.scope, at);
            if (tokens.Is(at, "WaitUntil")) {
                RewriteWaitUntil(code.scope, at);
                continue;
            }
            code.scope.file->edits.InsertBefore(at, "__");
            if (tokens.Is(at, "WaitFor")) RewriteWaitFor(code.scope, at);
        }
    }

    // The opening brace of the innermost one, or 0. It drops those that begin after the token.
    static size_t LambdaAround(const Tokens& tokens, std::vector<size_t>& lambdas, size_t token) {
        while (!lambdas.empty() && lambdas.back() > token) lambdas.pop_back();
        for (size_t i = lambdas.size(); i-- > 0;) {
            const size_t body = tokens.Skip(lambdas[i] + 1);
            if (token < tokens[body].partner) return body;
        }
        return 0;
    }

    // The condition is worked out anew each time, where it stands, so it can use any local.
    void RewriteWaitUntil(const Scope& scope, size_t at) {
        const Tokens& tokens = scope.file->tokens;
        const size_t close = tokens[at + 1].partner;
        if (!tokens.StartsStatement(WithThis(tokens, at)) || !tokens.Is(close + 1, ";"))
            return rewriter_.Refuse(scope, at, "WaitUntil must be a statement of its own");
        if (close == at + 2 || tokens.FindAny(at + 2, ",") != close)
            return rewriter_.Refuse(scope, at, "WaitUntil takes one condition, as in WaitUntil(health.Hp < 3)");
        rewriter_.generated.try_emplace(std::string(kConditions));
        scope.file->edits.Replace(at, at + 1, "while (!__WhetherHolds");
        scope.file->edits.InsertAfter(close, ") __WaitToLookAgain()");
    }

    // Play gives nothing, so in `WaitFor(animator.Play("Swing"))` an Animator is given a call that gives itself.
    void RewriteWaitFor(const Scope& scope, size_t at) {
        const Tokens& tokens = scope.file->tokens;
        const size_t close = tokens[at + 1].partner;
        waitsFor_ = true;
        takesValues_ = takesValues_ || tokens.FindAny(at + 2, ",") != close;
        if (!tokens.Is(close - 1, ")")) return;
        const size_t method = tokens[close - 1].partner - 1;
        if (!tokens.IsAny(method, "Play Replay") || !tokens.Is(method - 1, ".")) return;
        SourceEdits& edits = scope.file->edits;
        edits.InsertBefore(method, fmt::format("__{} __or ", edits.TextOf(method, close)));
    }

    // The engine calls these outside any coroutine. What waits only further down is caught when it runs.
    void RefuseAsCallback(const CodeOutline& code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (const size_t called : code.Occurrences("Connect After Every")) {
            const bool connects = tokens.Is(called, "Connect") && tokens.Is(called - 1, ".") &&
                                  tokens.Is(called + 1, "(") && !outline_.functionNames.contains("Connect");
            if (!connects && !CallsBuiltIn(outline_, code, called, "After Every")) continue;
            const size_t begin = connects ? called + 2 : tokens.FindAny(called + 2, ",") + 1;
            const size_t at = tokens.FindAny(begin, ",") - 1;
            if (WithThis(tokens, at) != begin) continue;
            const auto found = FindCallback(outline_, code.scope, begin, at + 1).candidates;
            if (found.empty() || !std::ranges::all_of(found, [&](auto* each) { return waiting_.contains(each); }))
                continue;
            rewriter_.Refuse(code.scope, at,
                             fmt::format("{0} waits, but a callback is not a coroutine; give {1} a method that calls "
                                         "Start({0})",
                                         tokens[at].text, tokens[called].text));
        }
    }

    // By names alone, so it may find too many. One that it misses still waits, rewinds and reloads, but starts again
    // when it gains a local, and then with its parameters as they are by now.
    std::vector<const FunctionOutline*> FindPossibleWaiters() const {
        std::unordered_map<std::string_view, std::vector<const FunctionOutline*>> callers;
        std::unordered_set<std::string_view> madeHandles;
        for (const CodeOutline& code : outline_.code) {
            const Tokens& tokens = code.scope.file->tokens;
            for (size_t at = code.begin; at < code.end; at++) {
                if (!tokens.IsWord(at)) continue;
                const bool isFunction = outline_.functionNames.contains(tokens[at].text);
                if (isFunction && !tokens.Is(at + 1, "(")) {
                    if (!tokens.Is(WithThis(tokens, at) - 2, "Start")) madeHandles.insert(tokens[at].text);
                } else if (code.function != nullptr && (isFunction || outline_.callables.contains(tokens[at].text))) {
                    callers[isFunction ? tokens[at].text : ""].push_back(code.function);
                }
            }
        }
        std::vector<const FunctionOutline*> waiters;
        std::set<const FunctionOutline*> known = waiting_;
        std::set<std::string_view> names;
        const auto addCallersOf = [&](std::string_view name) {
            if (!names.insert(name).second) return;
            for (const FunctionOutline* caller : callers[name]) {
                if (known.insert(caller).second) waiters.push_back(caller);
            }
        };
        waiters.assign(waiting_.begin(), waiting_.end());
        if (!lambdas_.empty()) addCallersOf("");
        for (size_t i = 0; i < waiters.size(); i++) {
            const std::string_view name = waiters[i]->name;
            addCallersOf(name);
            if (madeHandles.contains(name)) addCallersOf("");
        }
        return waiters;
    }

    void MakeResumable(const FunctionOutline& function) {
        const Tokens& tokens = function.scope.file->tokens;
        const bool started = waiting_.contains(&function) && rewriter_.project.started.contains(function.name);
        std::string locals(kResumable);
        for (const ParameterOutline& parameter : function.parameters) {
            const bool isReference = parameter.referenceEnd != parameter.typeEnd;
            if (started && isReference && !tokens.Is(parameter.referenceEnd - 1, "in")) {
                rewriter_.Refuse(function.scope, parameter.typeEnd,
                                 "a method that is run by Start outlives its caller, so it takes values and handles, "
                                 "not references");
            }
            const bool isConstant = tokens.Is(parameter.begin, "const") && !tokens.Is(parameter.typeEnd - 1, "@");
            if (isReference || isConstant || parameter.referenceEnd >= parameter.equals) continue;
            locals += fmt::format("auto {0}{1} = {1};", kArgumentVariable, tokens[parameter.referenceEnd].text);
        }
        function.scope.file->edits.InsertAfter(function.body, locals);
    }

    Rewriter& rewriter_;
    const Outline& outline_;
    /// Those with a wait in their own bodies.
    std::set<const FunctionOutline*> waiting_;
    std::set<std::pair<const ScriptFile*, size_t>> lambdas_;
    bool waitsFor_ = false;
    bool takesValues_ = false;
};

} // namespace

void RewriteWaits(Rewriter& rewriter) { WaitRewriter(rewriter).Run(); }

} // namespace pinion::script
