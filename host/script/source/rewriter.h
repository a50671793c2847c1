#pragma once

#include "script/source/outline.h"
#include "script/source/token_pass.h"

#include <span>

namespace pinion::script {

/// Parameters as a generated function declares them, and as it passes them on. Both are lists with commas.
struct Forwarding {
    struct Form {
        /// Without any `&in`.
        bool byValue = false;
        bool defaults = false;
        /// For a function outside their namespace.
        bool qualified = false;
    };

    std::string declared;
    std::string passed;
};

/// What the rewrites of the token pass share.
struct Rewriter {
    const Outline& outline;
    const ApiNames& api;
    Diagnostics& diagnostics;
    TranslatedProject& project;
    /// Declarations for the prelude, each once, with what of the author's called for it, if that could be at fault.
    std::map<std::string, SourcePosition> generated = {};
    /// The class of each kind of script's signal, and the types that it carries.
    std::map<std::string, std::vector<std::string>> signals = {};

    void Refuse(const Scope& scope, size_t token, std::string message) const {
        diagnostics.Error(scope.file->tokens.PositionOf(token), std::move(message));
    }
    /// Puts a declaration into the prelude, in the scope's namespace. Its errors are reported at the token.
    void Declare(const Scope& scope, size_t token, const std::string& declaration);
    /// Declares the enum of TakesName if the engine has not, and gives its name.
    std::string Takes(std::vector<std::string> types);
    /// The type as the prelude can name it, from outside the namespace in which it was written.
    std::string QualifiedType(const Scope& scope, size_t begin, size_t end) const;
    Forwarding Forward(const Scope& home, std::span<const ParameterOutline> parameters, Forwarding::Form form) const;
    /// A function's or method's name as the runtime looks it up, passed as an index. `ofClass` asks for this very
    /// method, and not for one that overrides it.
    size_t CallbackIndex(const FunctionOutline& function, bool ofClass);
};

/// Where the parser would take a project's variable for an engine's type of that name, or the reverse.
void SeparateOwnNames(Rewriter& rewriter);
/// `foreach (auto x : items)`.
void RewriteForeach(Rewriter& rewriter);
/// A `const` member becomes one global for its class. The first rewrites its uses, and the second moves it.
void RewriteConstantUses(Rewriter& rewriter);
void MoveConstants(Rewriter& rewriter);
/// `Get<T>()` and `Add<T>()`.
void RewriteComponentAccess(Rewriter& rewriter);
/// `@node = other;` would part a script from the engine's record of it, and AngelScript has no constant fields.
void RefuseNodeAssignments(Rewriter& rewriter);
/// Lets a reload find each lambda again, by its text.
void MarkLambdas(Rewriter& rewriter);
/// Method names and lambdas given to `Connect`, `After` and `Every`, and the values that follow them.
void RewriteCallbacks(Rewriter& rewriter);
/// The same where only the compiler can tell what a `Connect` means. It copies the arguments, so their other rewrites
/// come first.
void RewriteConnectChoices(Rewriter& rewriter);
/// `Signal<T...>`.
void RewriteSignalTypes(Rewriter& rewriter);
/// `Start`.
void RewriteStarts(Rewriter& rewriter);
/// `Wait` and its kin. It comes after RewriteStarts.
void RewriteWaits(Rewriter& rewriter);
/// What a reload needs of each class, and what a script may and may not declare.
void CompleteClasses(Rewriter& rewriter);

/// The callback that the tokens from `begin` up to `end` name: `Method`, `Function`, `space::Function`,
/// `Base::Method` or `object.Method`.
struct CallbackTarget {
    /// Empty when the tokens name none.
    std::vector<const FunctionOutline*> candidates;
    /// It follows a dot.
    bool onObject = false;
    /// It follows the name of a class.
    bool ofClass = false;
};
CallbackTarget FindCallback(const Outline& outline, const Scope& scope, size_t begin, size_t end);
/// Where a name begins, counting any `this.` before it.
size_t WithThis(const Tokens& tokens, size_t token);
/// The engine's functions are globals, though authors think of them as a script's methods.
void DropThis(const Scope& scope, size_t token);
/// Whether the token is a call of the engine's function of one of these names, and not of the project's own.
bool CallsBuiltIn(const Outline& outline, const CodeOutline& code, size_t token, std::string_view names);

} // namespace pinion::script
