#pragma once

#include "core/diagnostics.h"

// A project's GLSL file as a compiler must be given it.
namespace pinion {

/// Drivers disagree on what #line means, so the file's lines simply follow these two, and errors are shifted back.
inline constexpr int kStagePreludeLines = 2;

inline constexpr size_t kMaxShaderBytes = size_t{1} << 20U;

struct ShaderStages {
    std::string vertex;
    std::string fragment;
};

/// A stage that the file lacks is the default one. Throws an Error for a file that is too large.
ShaderStages StagesOfShader(const std::string& source, Name file);
/// The fragment stage, made to pass its colour through the light and the sprite's flash. It may fail to compile
/// although the stage itself does, which is then used as it is. Its uniforms are `sampler2D pinion_Light`, `vec4
/// pinion_Flash`, and `vec4 pinion_Lighting`: one over the target's size, and what to multiply the light by, or 0 for
/// none.
std::string WithLightAndFlash(const std::string& fragment);
/// Throws the log's first error, at its line of the file.
[[noreturn]] void FailWithCompilerLog(std::string_view log, std::string_view source, Name file);
bool IsGlslWordCharacter(char c);
bool HasGlslWord(std::string_view text, std::string_view word);

} // namespace pinion
