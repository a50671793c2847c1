#pragma once

#include "content/blend_mode.h"
#include "platform/gl/gl_object.h"

#include <map>

namespace pinion {

enum class BuiltInShader {
    /// Quads that are neither lit nor mipmapped.
    Plain,
    Rich,
    /// The way that each lit pixel faces.
    Normals,
    Shrink,
    /// For a blend that reads the backdrop, which is on the spare unit.
    Blend,
    /// Its units are the light's texture, the normals and the shadows.
    Light,
};

/// The engine's own programs, each compiled when it is first needed. Each has its samplers on the units from 0 on.
class BuiltInShaders {
public:
    /// Makes it the one that draws, for textures of these sizes. A program with fewer samplers is quicker where the
    /// processor draws, so there are a few of each kind.
    void Use(BuiltInShader kind, Vec2 targetSize, std::span<const Vec2> textureSizes, BlendMode blend = BlendMode::Mix);

private:
    struct Program {
        GlObject program;
        GLint target;
        GLint sizes;
        GLint mode;
    };
    static Program Compile(BuiltInShader kind, size_t units);

    std::map<std::pair<BuiltInShader, size_t>, Program> programs_;
};

} // namespace pinion
