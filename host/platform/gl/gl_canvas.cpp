#include "platform/gl/gl_canvas.h"

#include "content/library.h"
#include "platform/drawing/shadow_map.h"

#include <algorithm>
#include <cstddef>

namespace pinion {
namespace {

// Each leaves the target opaque.
void SetBlend(GLenum source, GLenum behind) { glBlendFuncSeparate(source, behind, GL_ZERO, GL_ONE); }

void FillTarget(Color color) {
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

template <class T> void FillBuffer(GLenum kind, const GlObject& buffer, const T* items, size_t count) {
    glBindBuffer(kind, buffer.Get());
    if (count > 0) glBufferData(kind, static_cast<GLsizeiptr>(count * sizeof(T)), items, GL_STREAM_DRAW);
}

// WebGL cannot start from any vertex but the first, so each batch points the attributes at its own.
void DrawQuads(size_t vertexCount, GLuint attributesInUse) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(vertexCount / 4 * 6), GL_UNSIGNED_INT, nullptr);
    for (GLuint location = 0; location < attributesInUse; location++) glDisableVertexAttribArray(location);
}

} // namespace

void GlCanvas::Paint(const Mesh& mesh) {
    mesh_ = &mesh;
    shadowsUploaded_ = false;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &windowFramebuffer_);
    for (const GLenum unwanted : {GL_SCISSOR_TEST, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER}) glDisable(unwanted);
    glEnable(GL_BLEND);
    textures_.BeginFrame();
    targets_.assign(1, nullptr);
    for (const Vec2 size : std::span(mesh.targets).subspan(1)) targets_.push_back(&textures_.Borrow(size, GL_RGBA8));
    Upload();
    for (const MeshPass& pass : mesh.passes) PaintPass(pass);
    // Unlike textures and buffers, it would not pass to the context of a new window.
    if (framebuffer_ != 0) glDeleteFramebuffers(1, &framebuffer_);
    framebuffer_ = 0;
    glUseProgram(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    glActiveTexture(GL_TEXTURE0);
}

void GlCanvas::Upload() {
    FillBuffer(GL_ARRAY_BUFFER, vertices_, mesh_->vertices.data(), mesh_->vertexCount);
    FillBuffer(GL_ARRAY_BUFFER, attributes_, mesh_->attributes.data(), mesh_->attributes.size());
    std::vector<GLuint> indices;
    if (const size_t quads = std::max(mesh_->vertexCount / 4, mesh_->lights.size()); quads > indexedQuads_) {
        indexedQuads_ = quads * 2;
        indices.reserve(indexedQuads_ * 6);
        for (GLuint first = 0; first < indexedQuads_ * 4; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    FillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, indices.data(), indices.size());
}

void GlCanvas::DrawTo(Surface* surface) {
    if (surface == nullptr) {
        glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(windowFramebuffer_));
    } else {
        if (framebuffer_ == 0) glGenFramebuffers(1, &framebuffer_);
        textures_.Unbind(*surface);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, surface->texture.Get(), 0);
    }
    const Vec2 size = mesh_->targets[target_];
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
}

void GlCanvas::PaintPass(const MeshPass& pass) {
    target_ = pass.target;
    Surface* light = pass.lit ? &SumLight(pass) : nullptr;
    DrawTo(targets_[target_]);
    if (light != nullptr) textures_.Bind(GlTextures::kLightUnit, *light, false);
    if (const std::optional<Pixel> fill = pass.background) {
        const auto unit = [](uint8_t value) { return static_cast<float>(value) / 255; };
        FillTarget({unit(fill->r), unit(fill->g), unit(fill->b)});
    }
    for (const MeshBatch& batch : mesh_->BatchesOf(pass)) DrawBatch(batch);
    if (light != nullptr) light->lent = false;
}

GlCanvas::Surface& GlCanvas::SumLight(const MeshPass& pass) {
    const Vec2 size = mesh_->targets[target_];
    Surface* normals = pass.hasNormals ? &textures_.Borrow(size, GL_RGBA8) : nullptr;
    if (normals != nullptr) {
        constexpr float kFlat = 128.F / 255;
        DrawTo(normals);
        FillTarget({kFlat, kFlat, 0});
        SetBlend(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        for (const MeshBatch& batch : mesh_->BatchesOf(pass)) {
            if ((batch.flags & QuadPaint::kLit) != 0) DrawBuiltIn(batch, BuiltInShader::Normals);
        }
    }
    // Ten bits, because eight would show bands in the dark.
    Surface& light = textures_.Borrow(size, GL_RGB10_A2);
    DrawTo(&light);
    FillTarget(pass.ambient * Color{1 / kBrightestLight, 1 / kBrightestLight, 1 / kBrightestLight});
    if (normals != nullptr) {
        textures_.Bind(1, *normals, false);
        normals->lent = false;
    }
    if (pass.lightCount > 0) DrawLights(pass);
    return light;
}

void GlCanvas::DrawLights(const MeshPass& pass) {
    const std::span<const MeshLight> all = mesh_->LightsOf(pass);
    lightVertices_.clear();
    for (const MeshLight& shining : all) {
        const DrawLight& light = *shining.light;
        const float rows = shining.texture.target != 0 ? -1.F : shining.texture.Exists() ? 1.F : 0.F;
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            lightVertices_.push_back({shining.quad.Point(corner),
                                      corner,
                                      light.transform.Vector(corner),
                                      {light.color.r, light.color.g, light.color.b, light.height},
                                      {light.falloff, light.coneInner, light.coneOuter, rows},
                                      {static_cast<float>(shining.shadowRow), BlurOf(mesh_->shadows, light),
                                       light.penetration, pass.hasNormals ? 1.F : 0.F}});
        }
    }
    FillBuffer(GL_ARRAY_BUFFER, lights_, lightVertices_.data(), lightVertices_.size());
    textures_.BindShadows(2, mesh_->shadows, !std::exchange(shadowsUploaded_, true));
    shaders_.Use(BuiltInShader::Light, mesh_->targets[target_], {});
    SetBlend(GL_ONE, GL_ONE);
    for (size_t first = 0, end = 0; first < all.size(); first = end) {
        while (end < all.size() && all[end].texture.IsSameAs(all[first].texture)) end++;
        BindTexture(0, all[first].texture, true, all[first].light->user);
        GLuint location = 0;
        for (const size_t offset :
             {offsetof(LightVertex, position), offsetof(LightVertex, local), offsetof(LightVertex, color),
              offsetof(LightVertex, shape), offsetof(LightVertex, shadow)})
            PointAttribute(location++, offset == 0 ? 2 : 4, GL_FLOAT, false, sizeof(LightVertex),
                           first * 4 * sizeof(LightVertex) + offset);
        DrawQuads((end - first) * 4, location);
    }
}

void GlCanvas::DrawBatch(const MeshBatch& batch) {
    const Material& material = batch.material;
    const std::shared_ptr<const ShaderProgram> shader =
        material.shader.Empty() || library_ == nullptr
            ? nullptr
            : library_->TryGet(material.shader.View(), &LoadShader, material.user);
    // An effect that has never compiled leaves the picture as it is.
    if (shader == nullptr && !material.shader.Empty() && batch.role == BatchRole::Effect && batch.screen == target_)
        return;
    if (batch.replaces) {
        SetBlend(GL_ONE, GL_ZERO);
    } else if (material.blend == BlendMode::Multiply) {
        SetBlend(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA);
    } else if (material.blend == BlendMode::Screen) {
        SetBlend(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    } else if (shader == nullptr) {
        // Its colours are premultiplied, and what adds has no alpha, so both share a batch.
        SetBlend(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else {
        SetBlend(GL_SRC_ALPHA, material.blend == BlendMode::Add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    }
    if (shader != nullptr) {
        DrawShaded(batch, *shader);
    } else if (ReadsBackdrop(material.blend)) {
        textures_.Bind(GlTextures::kSpareUnit, Readable(target_), false);
        DrawBuiltIn(batch, BuiltInShader::Blend);
    } else if (batch.role == BatchRole::Shrink) {
        DrawBuiltIn(batch, BuiltInShader::Shrink);
    } else {
        DrawBuiltIn(batch, (batch.flags & ~QuadPaint::kAdds) != 0 ? BuiltInShader::Rich : BuiltInShader::Plain);
    }
    if (copy_ != nullptr) std::exchange(copy_, nullptr)->lent = false;
}

void GlCanvas::DrawBuiltIn(const MeshBatch& batch, BuiltInShader kind) {
    const std::span<const MeshTexture> used =
        mesh_->TexturesOf(batch).first(batch.material.shader.Empty() ? batch.textureCount : 2);
    std::array<Vec2, kMaxBatchTextures> sizes;
    for (size_t unit = 0; unit < used.size(); unit++) {
        BindTexture(unit, used[unit], used[unit].mipmapped, batch.material.user);
        sizes[unit] = mesh_->SizeOf(used[unit]);
    }
    shaders_.Use(kind, mesh_->targets[target_], std::span(sizes).first(used.size()), batch.material.blend);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.Get());
    GLuint location = 0;
    const auto point = [&](GLint size, GLenum type, bool normalised, size_t offset) {
        PointAttribute(location++, size, type, normalised, sizeof(MeshVertex),
                       batch.firstVertex * sizeof(MeshVertex) + offset);
    };
    constexpr size_t kPaint = offsetof(MeshVertex, paint);
    point(2, GL_FLOAT, false, offsetof(MeshVertex, position));
    point(4, GL_UNSIGNED_BYTE, true, offsetof(MeshVertex, color));
    point(2, GL_FLOAT, false, offsetof(MeshVertex, texel));
    point(4, GL_UNSIGNED_BYTE, false, kPaint);
    point(4, GL_UNSIGNED_BYTE, true, kPaint + offsetof(QuadPaint, flash));
    point(4, GL_UNSIGNED_SHORT, false, kPaint + offsetof(QuadPaint, frame));
    DrawQuads(batch.vertexCount, location);
}

void GlCanvas::DrawShaded(const MeshBatch& batch, const ShaderProgram& shader) {
    const Vec2 textureSize = mesh_->SizeOf(mesh_->textures[batch.firstTexture]);
    shader.Use(batch, mesh_->targets[target_], textureSize);
    BindSamplers(batch, shader);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.Get());
    BeginFixedFunction(shader, batch.firstVertex * sizeof(MeshVertex), mesh_->targets[target_], textureSize);
    glBindBuffer(GL_ARRAY_BUFFER, attributes_.Get());
    constexpr std::array<size_t, 3> kOffsets = {offsetof(SpriteAttributes, corner), offsetof(SpriteAttributes, center),
                                                offsetof(SpriteAttributes, phase)};
    GLint inUse = 0;
    for (size_t i = 0; i < kOffsets.size(); i++) {
        const GLint location = shader.Get().spriteAttributes[i];
        if (location < 0) continue;
        PointAttribute(static_cast<GLuint>(location), i < 2 ? 2 : 1, GL_FLOAT, false, sizeof(SpriteAttributes),
                       batch.firstAttribute * sizeof(SpriteAttributes) + kOffsets[i]);
        inUse = std::max(inUse, location + 1);
    }
    DrawQuads(batch.vertexCount, static_cast<GLuint>(inUse));
    EndFixedFunction();
}

void GlCanvas::BindSamplers(const MeshBatch& batch, const ShaderProgram& shader) {
    const Material& material = batch.material;
    const std::span<const MeshTexture> held = mesh_->TexturesOf(batch);
    glUniform1i(shader.Get().light, GlTextures::kLightUnit);
    size_t units = 1;
    for (const ShaderProgram::Slot& sampler : shader.Get().samplers) {
        MeshTexture texture;
        texture.smooth = true;
        texture.target = sampler.name == "Screen" ? batch.screen : 0;
        bool isGiven = texture.target != 0;
        size_t next = 2;
        for (const UniformValue& value : batch.list->UniformsOf(material)) {
            if (value.texture.Empty()) continue;
            if (value.name == sampler.name) texture = held[next];
            isGiven = isGiven || value.name == sampler.name;
            next++;
        }
        // Any other reads the sprite's own texture.
        const size_t unit = isGiven && units < kMaxBatchTextures ? units++ : 0;
        if (unit != 0) BindTexture(unit, texture, false, material.user);
        glUniform1i(sampler.location, static_cast<GLint>(unit));
    }
    // An effect that reads no picture needs no copy of the screen.
    const bool isUnread = batch.role == BatchRole::Effect && shader.Get().samplers.empty();
    BindTexture(0, isUnread ? MeshTexture{} : held[0], material.blend == BlendMode::Multiply, material.user);
}

void GlCanvas::BindTexture(size_t unit, const MeshTexture& texture, bool premultiplied, SourcePosition user) {
    if (texture.target == 0) return textures_.Bind(unit, texture, premultiplied, user);
    textures_.Bind(unit, Readable(texture.target), texture.smooth);
}

GlCanvas::Surface& GlCanvas::Readable(size_t target) {
    if (target != target_) return *targets_[target];
    if (copy_ != nullptr) return *copy_;
    const Vec2 size = mesh_->targets[target];
    copy_ = &textures_.Borrow(size, GL_RGBA8);
    textures_.Bind(GlTextures::kSpareUnit, *copy_, true);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    return *copy_;
}

} // namespace pinion
