#pragma once

#include "core/diagnostics.h"

#include <map>
#include <span>

// What a shader's text tells with no compiler. A driver would also forget a uniform that has no effect.
namespace pinion {

class AssetLoad;
class Folder;

struct GlslToken {
    std::string_view text;
    int line;
};

/// Without comments and preprocessor lines.
std::vector<GlslToken> GlslTokens(std::string_view source);

struct GlslUniform {
    std::string_view type;
    GlslToken name;
    bool isArray = false;
    /// What follows its `=`.
    std::span<const GlslToken> initialiser;

    /// Whether the engine gives it its value.
    bool IsBuiltIn() const;
};

std::vector<GlslUniform> DeclaredUniforms(std::span<const GlslToken> tokens);

struct ShaderOutline {
    std::string source;
    /// The uniforms that it uses, and that have a value only if the game sets one.
    std::vector<Name> needed;
    bool readsScreen = false;
    /// It has a sampler that no Uniform is needed for.
    bool readsPicture = false;
};

/// The Library's loader.
ShaderOutline LoadShaderOutline(AssetLoad& load);

/// Warns where the uniforms of a node and those of its shader do not meet.
class UniformReview {
public:
    UniformReview(const Folder& files, Diagnostics& diagnostics) : files_(files), diagnostics_(diagnostics) {}

    void WarnOfUnknown(const ShaderOutline& outline, Name shader, std::span<const Name> given, SourcePosition user);
    /// One that a script names may be set at any time, so it passes.
    void WarnOfUnset(const ShaderOutline& outline, Name shader, std::span<const Name> given, SourcePosition user);

private:
    bool IsNamedByScript(Name uniform);

    const Folder& files_;
    Diagnostics& diagnostics_;
    std::map<std::string_view, bool> named_;
};

} // namespace pinion
