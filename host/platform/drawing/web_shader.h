#pragma once

#include "platform/drawing/shader_stages.h"

namespace pinion {

class AssetLoad;

/// The player has no compiler for desktop GLSL. So `pinion` translates each shader, and puts the result beside it, in a
/// file whose name has this added.
inline constexpr std::string_view kWebShaderSuffix = ".essl";

/// A project's shader in GLSL ES 3.00. Its attributes are at the locations 0 to 5: position, colour, texel, Corner,
/// Center and Phase. It may have the uniforms `vec2 pinion_Window` and `vec2 pinion_TextureSize`, both in pixels.
struct WebShader {
    /// Starts each of the author's names, since any word may be reserved in GLSL ES.
    static constexpr std::string_view kPrefix = "My";

    struct Initialiser {
        Name name;
        /// Item by item, and a matrix column by column.
        std::vector<float> numbers;
    };

    std::string vertex;
    std::string fragment;
    /// Those with an initialiser, which GLSL ES does not allow.
    std::vector<Initialiser> initialised;
};

/// The text of the file beside a shader. One that holds an error makes ReadWebShader throw it.
std::string EncodeWebShader(const WebShader& shader);
std::string EncodeWebShader(const Error& error);
WebShader ReadWebShader(AssetLoad& load);

} // namespace pinion
