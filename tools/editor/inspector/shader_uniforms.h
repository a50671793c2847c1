#pragma once

#include "editor/widgets/field_spec.h"

namespace pinion::editor {

struct DeclaredUniform {
    /// Its doc is the comment at its declaration.
    FieldSpec spec;
    /// What its initialiser gives, as a file spells it.
    std::string initial;
};

/// The uniforms of a GLSL source that a Uniform component can set. It reads the text, so it needs no display.
std::vector<DeclaredUniform> ListUniforms(std::string_view source);

} // namespace pinion::editor
