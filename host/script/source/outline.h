#pragma once

#include "script/source/source_edits.h"

#include <deque>
#include <optional>
#include <set>
#include <unordered_set>

namespace pinion::script {

struct ClassOutline;

struct ScriptFile {
    ScriptFile(Name file, std::string_view text) : tokens(file, text), edits(tokens) {}

    Tokens tokens;
    SourceEdits edits;
    /// These two are in the order of their tokens.
    std::vector<const ClassOutline*> classes;
    /// From which token on each namespace holds. The name is empty where the last has ended.
    std::vector<std::pair<size_t, std::string>> spaces;
};

/// Where a declaration stands.
struct Scope {
    ScriptFile* file = nullptr;
    /// Such as `enemies::flying`, or empty.
    std::string space;
    ClassOutline* owner = nullptr;

    /// `name` as seen from the top: with the class or namespace before it.
    std::string Qualify(std::string_view name) const;
};

/// Numbers are indices of the file's tokens.
struct ParameterOutline {
    size_t begin = 0;
    size_t typeEnd = 0;
    /// After any `&in`: at the name, if there is one.
    size_t referenceEnd = 0;
    /// At the `=` before its default, or else at its end.
    size_t equals = 0;
    size_t end = 0;

    bool HasDefault() const { return equals != end; }
};

struct FunctionOutline {
    Scope scope;
    std::string_view name;
    size_t begin = 0;
    size_t nameToken = 0;
    /// Its opening brace, or 0 in an interface.
    size_t body = 0;
    std::vector<ParameterOutline> parameters;
    uint8_t tags = 0;
};

struct VariableOutline {
    Scope scope;
    std::string_view name;
    size_t nameToken = 0;
    size_t typeBegin = 0;
    size_t typeEnd = 0;
    uint8_t tags = 0;
};

struct ClassOutline {
    Scope scope;
    std::string_view name;
    size_t nameToken = 0;
    size_t closingBrace = 0;
    /// The last word of each base class, interface and mixin.
    std::vector<std::string_view> bases;
    std::vector<const FunctionOutline*> methods;
    std::multimap<std::string_view, const FunctionOutline*> methodsByName;
    /// Its fields and constants.
    std::multimap<std::string_view, const VariableOutline*> variables;
    std::set<std::string_view> properties;
    /// The parameters of each.
    std::vector<std::vector<ParameterOutline>> constructors;
    bool isInterface = false;
    bool isMixin = false;
};

/// A stretch of tokens that holds statements or an initialiser.
struct CodeOutline {
    Scope scope;
    size_t begin = 0;
    size_t end = 0;
    /// Null outside the body of a named function.
    const FunctionOutline* function = nullptr;
    /// Filled by IsLocalAt: the token at which each local's declaration starts, or the `function` of a lambda that has
    /// it as a parameter.
    mutable std::optional<std::multimap<std::string_view, size_t>> locals = {};

    std::vector<size_t> Occurrences(std::string_view choices) const {
        return scope.file->tokens.Occurrences(choices, begin, end);
    }
    /// The word `function` of each lambda.
    std::vector<size_t> Lambdas() const;
};

/// The declarations of a project's scripts: as much as the token pass needs, with no types worked out.
struct Outline {
    /// Also blanks the file's tags. What it cannot make sense of, it leaves for the compiler to report.
    void Add(ScriptFile& file, Diagnostics& diagnostics);

    /// Once every file is added.
    void FindCallables();

    /// Of all the text outside the bodies of functions.
    uint64_t HashDeclarations() const;

    /// Prefers the class that is visible from `space`.
    const ClassOutline* FindClass(std::string_view name, std::string_view space) const;
    /// The class, and then all that it derives from, nearest first.
    std::vector<const ClassOutline*> WithBases(const ClassOutline* type) const;
    bool IsScript(const ClassOutline* type) const;
    /// In the class and those that it derives from. A mixin can also name those of a class that includes it.
    std::vector<const FunctionOutline*> FindMethods(const ClassOutline* owner, std::string_view name) const;
    /// Of any class, with one for all that are declared alike. It is for use once constants have been rewritten.
    const std::vector<const FunctionOutline*>& DistinctMethods(std::string_view name) const;
    /// What a bare name can call from this scope: its methods, or else global functions.
    std::vector<const FunctionOutline*> FindCallable(const Scope& scope, std::string_view name) const;

    /// Whether any class, enum, funcdef or typedef has this name.
    bool HasType(std::string_view name) const;
    /// By the last word of its name.
    bool HasNamespace(std::string_view name) const;
    /// Whether any field, global or property has this name.
    bool HasVariable(std::string_view name) const;
    /// Whether a bare name means one of those from this scope.
    bool SeesVariable(const Scope& scope, std::string_view name) const;

    std::vector<ScriptFile*> files;
    std::deque<ClassOutline> classes;
    std::deque<FunctionOutline> functions;
    std::deque<VariableOutline> variables;
    std::vector<CodeOutline> code;
    std::multimap<std::string_view, const ClassOutline*> classesByName;
    /// By their names and then their namespaces.
    std::map<std::pair<std::string_view, std::string_view>, const ClassOutline*> classesByPlace;
    /// By the last word of each of their bases.
    std::multimap<std::string_view, const ClassOutline*> classesByBase;
    /// Of all functions and methods.
    std::unordered_set<std::string_view> functionNames;
    std::multimap<std::string_view, const FunctionOutline*> globalFunctions;
    /// Of all fields, globals and properties.
    std::unordered_set<std::string_view> variableNames;
    /// The name and the namespace of each global variable and property.
    std::set<std::pair<std::string_view, std::string>> globalVariables;
    /// Such as `enemies` and `enemies::flying`.
    std::set<std::string, std::less<>> namespaces;
    /// The last word of each namespace as it was written.
    std::set<std::string, std::less<>> namespaceWords;
    std::set<std::string_view> funcdefs;
    /// Those of them that are declared in a class.
    std::set<std::string_view> memberFuncdefs;
    /// Each funcdef, and all that is declared as a handle of one, an object with `opCall`, or an array of those.
    std::set<std::string_view> callables;
    /// Each name, and the number type that it stands for.
    std::map<std::string_view, std::string_view> typedefs;
    /// Each enum's name, and its namespace.
    std::multimap<std::string_view, std::string> enums;

private:
    mutable std::map<std::string_view, std::vector<const FunctionOutline*>> methodsByName_;
    mutable std::set<std::string_view> madeDistinct_;
};

/// The namespace in which a token stands.
Scope ScopeAt(ScriptFile& file, size_t token);
/// The class in which a token stands, or null.
const ClassOutline* ClassAt(const ScriptFile& file, size_t token);
/// `enemies` for `enemies::flying`, and nothing for `enemies`.
std::string_view OuterSpace(std::string_view space);

/// `open` is the bracket before them.
std::vector<ParameterOutline> ReadParameters(const Tokens& tokens, size_t open);
/// Whether code in `space` sees the names declared in `outer` without qualifying them.
bool IsWithin(std::string_view space, std::string_view outer);

} // namespace pinion::script
