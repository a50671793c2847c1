#pragma once

#include "script/compile.h"

namespace pinion::script {

/// A string literal that the player will read.
struct ShownLiteral {
    enum class Use { Tr, BindText, AsItIs };

    Use use = Use::Tr;
    /// With its escapes read.
    std::string text;
    std::string plural;
    std::string context;
    SourcePosition position;
};

/// The literals given to `tr`, `BindText` and `draw.Text`, and those set as a `Text`. Throws an Error for unbalanced
/// brackets, quotes and comments.
std::vector<ShownLiteral> SurveyShownLiterals(const SourceFile& file);

} // namespace pinion::script
