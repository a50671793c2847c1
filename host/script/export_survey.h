#pragma once

#include "script/compile.h"

// What a scene can set on a script, for tools.
namespace pinion::script {

struct ExportInfo {
    std::string name;
    /// Of the value, or of each item of a list. Any whole number but a `uint` is Int, and any handle is Node.
    Kind kind = Kind::Text;
    /// As the script spells it, such as `float` or `Door`.
    std::string typeName = {};
    bool isList = false;
    /// Of an enum.
    std::vector<std::string> choices = {};
    /// What a number of its type can hold.
    double min = -kLargestNumber;
    double max = kLargestNumber;
    /// What its initialiser gives, as a file spells it. A list has `defaultItems` instead.
    std::string defaultText = {};
    std::vector<std::string> defaultItems = {};
    SourcePosition position = {};
    /// A map is a list of text, each item `key = value`. These two say what its keys and its values are.
    std::vector<ExportInfo> keyAndValue = {};
};

/// A signal, or a method that one could call.
struct SignatureInfo {
    std::string name;
    /// The types of its values, as scripts spell them.
    std::vector<std::string> parameters = {};
    SourcePosition position = {};
};

struct ScriptClassInfo {
    std::string name;
    SourcePosition position;
    /// Inherited ones too, in the order of their declaration.
    std::vector<ExportInfo> exports = {};
    std::vector<SignatureInfo> signals = {};
    /// By name. Without the engine's own callbacks, properties, and methods that wait.
    std::vector<SignatureInfo> handlers = {};
};

/// Every class that a scene can attach, by name. It runs their initialisers, so keep the result. Defaults are left
/// empty while a game uses the program.
std::vector<ScriptClassInfo> SurveyScriptClasses(Program& program);

/// The `//` comment that ends this line of a source, or else the one on the lines just above it. Lines count from 1.
std::string CommentAtLine(std::string_view source, int line);

} // namespace pinion::script
