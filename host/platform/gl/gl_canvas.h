#pragma once

#include "platform/gl/built_in_shaders.h"
#include "platform/gl/gl_textures.h"
#include "platform/gl/shader_program.h"

namespace pinion {

class Library;

/// Paints meshes with OpenGL or WebGL. It needs a context when it is made and when it paints.
class GlCanvas {
public:
    GlCanvas(Library* library, Diagnostics* diagnostics) : library_(library), textures_(diagnostics) {}

    /// The mesh's first target is the framebuffer that is bound. It leaves no program, buffer or attribute in use.
    void Paint(const Mesh& mesh);
    /// The context that it was made in has gone, and a new canvas must take its place.
    bool IsLost() const { return vertices_.IsLost(); }

private:
    using Surface = GlTextures::Surface;

    /// A corner of a light's square.
    struct LightVertex {
        Vec2 position;
        /// From -1 to 1 across the square, and then from the light in metres.
        Vec2 local;
        Vec2 offset;
        /// With the height as its alpha.
        Color color;
        /// The falloff, the cone's inner and outer cosine, and which way its texture's rows run; 0 for no texture.
        std::array<float, 4> shape;
        /// Its row of shadows, their blur, the penetration, and 1 if there are normals.
        std::array<float, 4> shadow;
    };

    void Upload();
    /// Null for the window.
    void DrawTo(Surface* surface);
    void PaintPass(const MeshPass& pass);
    Surface& SumLight(const MeshPass& pass);
    void DrawLights(const MeshPass& pass);
    void DrawBatch(const MeshBatch& batch);
    void DrawBuiltIn(const MeshBatch& batch, BuiltInShader kind);
    void DrawShaded(const MeshBatch& batch, const ShaderProgram& shader);
    void BindSamplers(const MeshBatch& batch, const ShaderProgram& shader);
    void BindTexture(size_t unit, const MeshTexture& texture, bool premultiplied, SourcePosition user);
    /// A target as it is before the present batch, which for the one that is being drawn to is a copy.
    Surface& Readable(size_t target);

    Library* library_;
    GlTextures textures_;
    BuiltInShaders shaders_;
    GlObject vertices_{glGenBuffers, glDeleteBuffers};
    GlObject attributes_{glGenBuffers, glDeleteBuffers};
    GlObject lights_{glGenBuffers, glDeleteBuffers};
    /// Two triangles for each of this many quads.
    GlObject indices_{glGenBuffers, glDeleteBuffers};
    size_t indexedQuads_ = 0;
    std::vector<LightVertex> lightVertices_;

    // While it paints.
    const Mesh* mesh_ = nullptr;
    GLint windowFramebuffer_ = 0;
    GLuint framebuffer_ = 0;
    /// By the mesh's targets.
    std::vector<Surface*> targets_;
    size_t target_ = 0;
    Surface* copy_ = nullptr;
    bool shadowsUploaded_ = false;
};

} // namespace pinion
