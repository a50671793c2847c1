#pragma once

#include "script/source/declaration_ranges.h"
#include "script/source/source_edits.h"
#include "script/source/source_file.h"

#include <array>
#include <map>
#include <set>
#include <unordered_map>

// The token pass turns what authors write into plain AngelScript. Generated names start with two underscores.
namespace pinion::script {

/// Engine types are in `gameplay` and the project's code in a namespace inside it, so a project's class can take an
/// engine type's name.
inline constexpr std::string_view kProjectNamespace = "gameplay::__project";

/// What the token pass needs to know of the bound API.
struct ApiNames {
    std::set<std::string, std::less<>> components;
    std::set<std::string, std::less<>> enums;
    /// The functions, constants and types that are outside `gameplay`: maths, text and containers.
    std::set<std::string, std::less<>> topLevel = {};
    /// The types of the engine's signals, and those that scripts can hold only by handle.
    std::set<std::string, std::less<>> signals = {};
    std::set<std::string, std::less<>> handleOnly = {};
    std::set<std::string, std::less<>> types = {};

    std::string_view ScopeOf(std::string_view name) const { return topLevel.contains(name) ? "::" : "gameplay::"; }
};

struct Declared {
    SourcePosition position;
    uint8_t tags = 0;
    /// Its place among all declarations.
    size_t order = 0;
    /// Of a variable: a hash of its name and its initialiser as written.
    uint64_t text = 0;
};

/// A class that `Get<T>()` or `Add<T>()` names. Generated code passes its index.
struct RequestedClass {
    std::string name;
    SourcePosition position;
};

struct TranslatedProject {
    std::vector<RewrittenSource> sources;
    /// For each of those.
    std::vector<std::vector<DeclarationRanges>> ranges;
    /// The base class Script, and a class for each kind of Signal.
    std::string prelude;
    /// By the prelude's lines, where the author wrote the type that each is for.
    std::vector<SourcePosition> preludeCauses;
    /// By qualified name: `Player`, `Player::Speed`, `enemies::Spawn`.
    std::map<std::string, Declared, std::less<>> declarations;
    /// The fields that each class takes from mixins are declared under the mixins' names.
    std::multimap<std::string, std::string, std::less<>> mixins;
    /// The engine's, for messages.
    std::set<std::string, std::less<>> components;
    std::vector<RequestedClass> requestedClasses;
    /// Whether any code waits, and the names of the methods that are given to `Start`.
    bool waits = false;
    std::set<std::string, std::less<>> started;
    /// Methods and functions used as callbacks. Generated code passes their indices.
    std::vector<Name> callbackNames;
    /// Those that are written as `Base::Method`, by what stands before the last colons.
    std::multimap<std::string_view, Name> qualifiedCallbacks;
    /// Of all that the author wrote outside the bodies of functions.
    uint64_t declarationsHash = 0;
    std::unordered_map<std::string_view, size_t> sourceIndices;
    std::unordered_map<std::string_view, size_t> callbackIndices;

    /// Adds the name if it is new.
    size_t CallbackIndex(Name name);
    /// Null for generated code.
    const RewrittenSource* FindSource(std::string_view file) const;
    /// From a place as AngelScript gives it. Empty for generated code.
    SourcePosition AuthorPosition(const char* section, int line, int column) const;
};

TranslatedProject TranslateProject(const std::vector<SourceFile>& files, const ApiNames& api, Diagnostics& diagnostics);

/// Takes generated names out of a message of the compiler.
std::string AuthorMessage(std::string_view message);

/// A function's qualified name as messages show it: `a lambda in Player::Ready` for one that has none.
std::string ShownName(std::string_view function);
/// `Player::Ready` for a lambda inside that, and any other name as it is.
std::string NamedFunctionAround(std::string_view function);

/// The name of the enum that stands for a handler's parameter types, so that the compiler can check `Connect`.
std::string TakesName(const std::vector<std::string>& types);
/// The names of a signal's method that connects a handler of that enum. Each such method has the first. The second is
/// this one's alone, so that `__or` can choose by what the signal gives.
inline std::array<std::string, 2> LinkNames(const std::string& takes) { return {"__Link", "__Link" + takes}; }
/// The name of the class for a script's `Signal<types...>`. Unless `plain`, it ends in a hash of the exact types.
std::string SignalClassName(const std::vector<std::string>& types, bool plain);

/// A function that may wait keeps each argument as it was given, in a local with this name and then the parameter's.
inline constexpr std::string_view kArgumentVariable = "__given_";
/// A lambda declares a local whose name is this and a hash of its text.
inline constexpr std::string_view kLambdaVariable = "__lambda";
/// The locals that say where a `foreach` stands have names that start with this.
inline constexpr std::string_view kLoopVariable = "__each";
/// The constants of a class are globals in a namespace whose name is this and the class's.
inline constexpr std::string_view kConstantsPrefix = "__of_";
/// The type of the values that are bound to a callback.
inline constexpr std::string_view kBoundValuesType = "array<dictionaryValue>";
/// The most values that `Start` and `Emit` pass on, and that can be bound to a callback.
inline constexpr size_t kMaxForwardedArguments = 8;

} // namespace pinion::script
