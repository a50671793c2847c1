#pragma once

#include "editor/widgets/field_spec.h"
#include "sim/time/live_edit.h"

// Between the values of a running game and the texts that the inspector's widgets show and give back.
namespace pinion::editor {

/// Its name, or else its file's.
std::string_view LiveLabel(const World& world, NodeId node);

bool IsShownLive(const Field& field);
/// Numbers are rounded, since their last digits flicker.
std::string LiveText(const World& world, Type type, const Value& value);
std::string LiveText(const World& world, const script::LiveField& field);
FieldSpec SpecOf(const script::LiveField& field);

/// These throw an Error that names the field for a text that it cannot take. A node is given by its path.
LiveEdit EditFromText(const World& world, NodeId node, uint32_t ordinal, const Field& field, std::string_view text);
LiveEdit EditFromText(const World& world, NodeId node, uint32_t ordinal, const script::FieldPath& path,
                      const script::LiveField& field, std::string_view text);

} // namespace pinion::editor
