#pragma once

#include "platform/drawing/mesh.h"
#include "platform/drawing/web_shader.h"
#include "platform/gl/gl_object.h"

namespace pinion {

/// Needs a context. `attributes` get the locations from 0 on. `log` is left empty unless the driver refuses.
GlObject LinkProgram(const ShaderStages& stages, std::span<const char* const> attributes, std::string& log);

/// A project's shader, compiled. It outlasts a lost context, by being compiled again.
class ShaderProgram {
public:
    /// One uniform, or all of an array.
    struct Slot {
        /// As the author spells it, with no index.
        Name name;
        GLint location = -1;
        GLenum type = 0;
        /// Numbers in one item.
        size_t width = 1;
        /// What the file gives it, for all its items.
        std::vector<float> initial;
    };
    struct Linked {
        GlObject program;
        std::vector<Slot> slots = {};
        /// Those of sampler2Ds.
        std::vector<Slot> samplers = {};
        std::array<GLint, 3> spriteAttributes{};
        /// The engine's own uniforms.
        GLint window = -1;
        GLint textureSize = -1;
        GLint light = -1;
        GLint lighting = -1;
        GLint flash = -1;
    };

    /// `prefix` starts each of the author's names in the code. Afterwards, see Log.
    ShaderProgram(WebShader code, std::string_view prefix);

    /// The driver's complaint; empty if it has none.
    const std::string& Log() const { return log_; }
    /// Makes it the one that draws, and sets all but its samplers. Uniforms that the batch does not set go back to the
    /// values that the file gives them.
    void Use(const MeshBatch& batch, Vec2 targetSize, Vec2 textureSize) const;
    const Linked& Get() const { return *linked_; }

private:
    void Link() const;
    void AddSlot(std::string linkedName, GLenum type, GLint count) const;

    WebShader code_;
    std::string_view prefix_;
    mutable std::string log_;
    mutable std::unique_ptr<Linked> linked_;
    mutable std::vector<float> numbers_;
    mutable std::vector<GLint> wholeNumbers_;
};

} // namespace pinion
