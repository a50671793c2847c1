#pragma once

#include "script/compile.h"

#include <optional>

// What tools need to know about scripts that they do not run.
namespace pinion::script {

struct StringLiteral {
    /// As written, without its quotes.
    std::string text;
    SourcePosition position;
    /// What it is assigned to or passed to, such as `Text` or `tween.To`.
    std::string receiver;
};

struct SourceSurvey {
    /// Its classes, functions, globals, enums and their values, without namespaces.
    std::vector<std::string> declared;
    /// Every name in it that does not follow a dot.
    std::vector<std::string> used;
    std::vector<StringLiteral> literals;
};

/// Needs no compilation. Throws an Error for unbalanced brackets, quotes and comments.
SourceSurvey SurveySource(const SourceFile& file);

struct ClassMember {
    Name name;
    bool exported = false;
};

/// The fields and signals of a class, inherited ones too. Nothing when there is no such class.
std::optional<std::vector<ClassMember>> MembersOf(const Program& program, std::string_view className);

} // namespace pinion::script
