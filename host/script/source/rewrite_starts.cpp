#include "core/hasher.h"
#include "core/text.h"
#include "script/source/local_scopes.h"
#include "script/source/rewriter.h"

#include <algorithm>

namespace pinion::script {
namespace {

std::string StarterName(std::string_view method, bool ofClass) {
    return fmt::format("{}__Start_{}", ofClass ? "__" : "", method);
}

// To follow a first parameter or argument.
std::string WithComma(const std::string& list) { return list.empty() ? list : ", " + list; }

bool GivesValueBack(const Tokens& tokens, const ParameterOutline& parameter) {
    return parameter.referenceEnd != parameter.typeEnd && !tokens.Is(parameter.referenceEnd - 1, "in");
}

class StartRewriter {
public:
    explicit StartRewriter(Rewriter& rewriter)
        : rewriter_(rewriter), outline_(rewriter.outline), started_(rewriter.project.started) {}

    void Run() {
        for (const CodeOutline& code : outline_.code) RewriteCalls(code);
        if (startsHandles_) AddHandleStarters();
        if (startsLambdas_) {
            rewriter_.generated.try_emplace("funcdef void __Routine(); gameplay::Task ______Start(__Routine@ __f) { "
                                            "return __StartHandle(@__f); }");
        }
        for (const FunctionOutline& function : outline_.functions) {
            if (started_.contains(function.name)) AddStarter(function, false);
            if (startedOfClass_.contains(&function)) AddStarter(function, true);
        }
    }

private:
    // `Start(Blink, 3)` becomes `__Start_Blink(3)`, so the compiler checks and converts the arguments.
    void RewriteCalls(const CodeOutline& code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (const size_t at : code.Occurrences("Start")) {
            if (!CallsBuiltIn(outline_, code, at, "Start")) continue;
            const size_t end = tokens.FindAny(at + 2, ",");
            const CallbackTarget target = FindCallback(outline_, code.scope, at + 2, end);
            if (target.candidates.empty()) {
                RewriteHandleStart(code, at, end);
                continue;
            }
            started_.emplace(tokens[end - 1].text);
            if (target.ofClass) startedOfClass_.insert(target.candidates.begin(), target.candidates.end());
            code.scope.file->edits.Replace(WithThis(tokens, at), at + 2, "");
            code.scope.file->edits.Replace(end - 1, tokens.Is(end, ",") ? end + 1 : end,
                                           StarterName(tokens[end - 1].text, target.ofClass) + '(');
        }
    }

    // `Start(attacks[i], 3)` becomes `____Start(attacks[i], 3)`, which has an overload for each funcdef. Messages
    // drop the underscores.
    void RewriteHandleStart(const CodeOutline& code, size_t at, size_t end) {
        const Tokens& tokens = code.scope.file->tokens;
        const size_t begin = at + 2;
        const std::string_view name = tokens[end - 1].text;
        const bool isVariable = outline_.HasVariable(name) || IsLocalAt(code, end - 1, name);
        if (end == begin || (tokens.IsWord(end - 1) && !isVariable) || CallsMethodThatGivesNoHandle(code, begin, end))
            return RefuseStart(code.scope, begin, end);
        DropThis(code.scope, at);
        if (RewriteTypedLambda(code.scope, at)) return;
        const bool isPlainLambda = tokens.Is(begin, "function") && tokens.Is(begin + 2, ")");
        code.scope.file->edits.InsertBefore(at, isPlainLambda ? "______" : "____");
        (isPlainLambda ? startsLambdas_ : startsHandles_) = true;
    }

    // One that states its parameters' types needs no funcdef of the project's.
    bool RewriteTypedLambda(const Scope& scope, size_t at) {
        const Tokens& tokens = scope.file->tokens;
        SourceEdits& edits = scope.file->edits;
        if (!tokens.Is(at + 2, "function") || !tokens.Is(at + 3, "(")) return false;
        const std::vector<ParameterOutline> list = ReadParameters(tokens, at + 3);
        if (list.empty() || list.size() > kMaxForwardedArguments) return false;
        for (const ParameterOutline& parameter : list) {
            if (parameter.referenceEnd == parameter.end || GivesValueBack(tokens, parameter)) return false;
        }
        const Forwarding forwarded = rewriter_.Forward(scope, list, {});
        const std::string suffix = fmt::format("___With{:x}", HashText(forwarded.declared));
        rewriter_.Declare(scope, at,
                          fmt::format("funcdef void __lambda{0}({1}); gameplay::Task __Start{0}(__lambda{0}@ __f, {1}) "
                                      "{{ return __StartHandle(@__f, {2}); }}",
                                      suffix, forwarded.declared, forwarded.passed));
        edits.Replace(at, at + 1, "__Start" + suffix);
        return true;
    }

    // As in `Start(Flash(3))`.
    bool CallsMethodThatGivesNoHandle(const CodeOutline& code, size_t begin, size_t end) const {
        const Tokens& tokens = code.scope.file->tokens;
        if (!tokens.Is(end - 1, ")")) return false;
        const auto called = FindCallback(outline_, code.scope, begin, tokens[end - 1].partner).candidates;
        return !called.empty() && std::ranges::none_of(called, [](const FunctionOutline* function) {
            return function->scope.file->tokens.Is(function->nameToken - 1, "@");
        });
    }

    void RefuseStart(const Scope& scope, size_t begin, size_t end) {
        const Tokens& tokens = scope.file->tokens;
        const std::string_view name = tokens[end - 1].text;
        std::vector<std::string_view> known;
        for (const FunctionOutline& function : outline_.functions) known.push_back(function.name);
        const std::string_view meant = NearestName(name, known);
        if (end > begin && tokens.IsWord(end - 1) && meant != name && IsSlipFor(name, meant)) {
            return rewriter_.Refuse(scope, end - 1,
                                    fmt::format("there is no method '{}'{}", name, DidYouMean(name, known)));
        }
        rewriter_.Refuse(scope, begin,
                         "Start takes the name of a method or a function handle, and then its arguments, as in "
                         "Start(Flash, 3)");
    }

    void AddHandleStarters() {
        for (ScriptFile* file : outline_.files) {
            for (const size_t at : file->tokens.Occurrences("funcdef")) AddHandleStarter(*file, at);
        }
    }

    void AddHandleStarter(ScriptFile& file, size_t at) {
        const Tokens& tokens = file.tokens;
        const size_t semicolon = tokens.FindAny(at, ";");
        if (!tokens.Is(semicolon - 1, ")")) return;
        const size_t open = tokens[semicolon - 1].partner;
        const Scope scope = ScopeAt(file, at);
        std::string name(tokens[open - 1].text);
        if (const ClassOutline* type = ClassAt(file, at)) name = fmt::format("{}::{}", type->name, name);
        name = scope.Qualify(name);
        // The others are declared in the prelude, so that all code sees them.
        const bool isAtTop = name == tokens[open - 1].text;
        const std::vector<ParameterOutline> list = ReadParameters(tokens, open);
        if (list.size() > kMaxForwardedArguments) return;
        if (std::ranges::any_of(list, [&](const ParameterOutline& each) { return GivesValueBack(tokens, each); }))
            return;
        const Forwarding forwarded =
            rewriter_.Forward(scope, list, {.byValue = true, .defaults = isAtTop, .qualified = !isAtTop});
        const std::string starter =
            fmt::format(" gameplay::Task ____Start({}::{}@ __f{}) {{ return __StartHandle(@__f{}); }}",
                        kProjectNamespace, name, WithComma(forwarded.declared), WithComma(forwarded.passed));
        if (isAtTop) return file.edits.InsertAfter(semicolon, starter);
        rewriter_.generated.try_emplace(starter, tokens.PositionOf(at));
    }

    void AddStarter(const FunctionOutline& function, bool ofClass) {
        const Tokens& tokens = function.scope.file->tokens;
        SourceEdits& edits = function.scope.file->edits;
        const bool isMethod = function.scope.owner != nullptr;
        if (function.parameters.size() > kMaxForwardedArguments) {
            return rewriter_.Refuse(function.scope, function.nameToken,
                                    fmt::format("Start passes at most {} arguments", kMaxForwardedArguments));
        }
        const Forwarding forwarded =
            rewriter_.Forward(function.scope, function.parameters, {.byValue = true, .defaults = true});
        const size_t index = rewriter_.CallbackIndex(function, ofClass);
        const std::string head =
            fmt::format(" gameplay::Task {}({})", StarterName(function.name, ofClass), forwarded.declared);
        if (function.body == 0) return edits.InsertAfter(tokens.FindAny(function.nameToken, ";"), head + ';');
        edits.InsertAfter(tokens[function.body].partner,
                          fmt::format("{} {{ return __Start(__Bind({}{}){}); }}", head, isMethod ? "@this, " : "",
                                      index, WithComma(forwarded.passed)));
    }

    Rewriter& rewriter_;
    const Outline& outline_;
    std::set<std::string, std::less<>>& started_;
    std::set<const FunctionOutline*> startedOfClass_;
    bool startsHandles_ = false;
    bool startsLambdas_ = false;
};

} // namespace

void RewriteStarts(Rewriter& rewriter) { StartRewriter(rewriter).Run(); }

} // namespace pinion::script
