#pragma once

#include "script/compile.h"
#include "script/source/source_edits.h"

#include <set>

// The token pass turns what authors write into plain AngelScript. Generated names start with two underscores.
namespace pinion::script {

/// Engine types are in `gameplay` and the project's code in a namespace inside it, so a project's class can take an
/// engine type's name.
inline constexpr std::string_view kProjectNamespace = "gameplay::__project";

/// What the token pass needs to know of the bound API.
struct ApiNames {
    std::set<std::string, std::less<>> components;
    std::set<std::string, std::less<>> enums;
    /// Properties of type Vec2 or Color that have a setter.
    std::set<std::string, std::less<>> vectorProperties;
    /// Those of type int or float.
    std::set<std::string, std::less<>> numberProperties;
};

/// A local variable, by its name and how many of that name the function declares before it.
using LocalName = std::pair<std::string, int>;

struct Declared {
    SourcePosition position;
    uint8_t tags = 0;
    /// For a function that waits, a hash of its tokens. Otherwise 0.
    uint64_t coroutineText = 0;
    /// Its place among all declarations.
    size_t order = 0;
    /// For each point of waiting, the locals in scope there, parameters included. AngelScript's own answer is wrong
    /// for a variable that is declared right after a brace.
    std::vector<std::set<LocalName>> localsAtWaits = {};
};

/// A class that `Get<T>()` or `Add<T>()` names. Generated code passes its index.
struct RequestedClass {
    std::string name;
    SourcePosition position;
};

struct TranslatedProject {
    std::vector<RewrittenSource> sources;
    /// The base class Script, and a class for each kind of Signal.
    std::string prelude;
    /// By qualified name: `Player`, `Player::Speed`, `enemies::Spawn`.
    std::map<std::string, Declared, std::less<>> declarations;
    /// The fields that each class takes from mixins are declared under the mixins' names.
    std::multimap<std::string, std::string, std::less<>> mixins;
    std::vector<RequestedClass> requestedClasses;
    /// Methods and functions used as callbacks. Generated code passes their indices.
    std::vector<Name> callbackNames;

    /// Adds the name if it is new.
    size_t CallbackIndex(Name name);
};

/// `mixedChoices` are where the `?:` start whose two values are numbers of different types.
TranslatedProject TranslateProject(const std::vector<SourceFile>& files, const ApiNames& api,
                                   const std::vector<SourcePosition>& mixedChoices, Diagnostics& diagnostics);

/// Takes generated names out of a message of the compiler.
std::string AuthorMessage(std::string_view message);

/// The name of the enum that stands for a handler's parameter types, so that the compiler can check `Connect`.
std::string TakesName(const std::vector<std::string>& types);

inline constexpr std::string_view kCallbackNeedsName =
    "a callback must be a named method, so that a reload can find it again";

/// The marker in the first local of each coroutine, by which its stack frame is found.
inline constexpr int kFrameMarker = 0x50494E4F;
/// The most values that `Start` and `Emit` pass on.
inline constexpr size_t kMaxForwardedArguments = 8;

} // namespace pinion::script
