#pragma once

#include "editor/editor.h"
#include "editor/model/files/asset_types.h"
#include "editor/widgets/field_widget.h"

// Rows of the inspector's kind, for what is no component.
namespace pinion::editor {

/// The value that the user has just finished giving, checked. A reset gives an empty one.
std::optional<std::string> EditedRow(Editor& editor, const FieldSpec& spec, std::string_view text,
                                     std::string_view landmark = {}, FieldOrigin origin = FieldOrigin::Live);
/// The same for an attribute, which can be reset once it is written.
std::optional<std::string> EditedAttribute(Editor& editor, const XmlElement& element, const FieldSpec& spec,
                                           std::string_view fallback, std::string_view landmark);

/// These change the value while it is dragged, and say whether they have.
bool NumberRow(Editor& editor, const FieldSpec& spec, int& value);
bool PairRow(Editor& editor, const FieldSpec& spec, Vec2& value);

std::vector<std::string> FilesOfType(const Editor& editor, AssetType type);
/// A field for a file of the project, which can be chosen from a list or dropped on it.
FieldSpec FileSpec(const Editor& editor, std::string name, std::string doc, AssetType type);
/// In pixels. Zero when it cannot be read.
Vec2 SizeOfPicture(Editor& editor, std::string_view path);
/// A dim line that heads some rows.
void RowsHeading(std::string_view text);

} // namespace pinion::editor
