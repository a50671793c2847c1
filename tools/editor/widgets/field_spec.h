#pragma once

#include "reflect/description.h"

namespace pinion::editor {

/// What a widget needs to know of a component's field, a script's export or a shader's uniform.
struct FieldSpec {
    std::string name;
    std::string doc = {};
    /// Anything that has no widget of its own is edited as text.
    Kind kind = Kind::Text;
    /// An enum's values, as files spell them.
    std::vector<std::string> choices = {};
    double min = -kLargestNumber;
    double max = kLargestNumber;
    /// If it names a file, it takes one dropped from the Assets panel.
    AssetKind asset = AssetKind::None;
    bool readOnly = false;
    /// Fills a list beside the text when that is opened: files, nodes or classes.
    std::function<std::vector<std::string>()> suggest = {};
};

FieldSpec SpecOf(const Field& field);

/// What was typed, as a file spells it. Throws an Error that names the field unless it is of the kind and in bounds.
std::string CheckedText(const FieldSpec& spec, std::string_view text);

/// `Max speed` for `MaxSpeed`.
std::string SpacedName(std::string_view name);

} // namespace pinion::editor
