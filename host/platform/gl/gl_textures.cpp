#include "platform/gl/gl_textures.h"

#include "platform/drawing/mipmaps.h"

#include <algorithm>

namespace pinion {
namespace {

void SetSampling(GLint shrinking, bool smooth, bool repeats) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void SetSampling(bool smooth, bool repeats = false) { SetSampling(smooth ? GL_LINEAR : GL_NEAREST, smooth, repeats); }

void UploadLevel(GLint level, const Picture& picture) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
}

void UploadPicture(const MeshTexture& texture, bool premultiplied) {
    if (!texture.mipmapped) {
        premultiplied ? UploadLevel(0, Premultiplied(*texture.picture)) : UploadLevel(0, *texture.picture);
        return SetSampling(texture.smooth, texture.repeats);
    }
    GLint level = 0;
    for (const Picture& picture : MipmapsOf(*texture.picture))
        premultiplied ? UploadLevel(level++, picture) : UploadLevel(level++, WithPlainAlpha(picture));
    SetSampling(GL_LINEAR_MIPMAP_LINEAR, true, texture.repeats);
}

} // namespace

GlTextures::GlTextures(Diagnostics* diagnostics) : diagnostics_(diagnostics) {
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestSide_);
    Select(kSpareUnit, white_.Get());
    UploadLevel(0, Picture(1, 1, {255, 255, 255}));
    SetSampling(false);
}

void GlTextures::Select(size_t unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, texture);
    bound_[unit] = texture;
}

void GlTextures::BeginFrame() {
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.picture.expired(); });
    surfaces_.remove_if([](const Surface& surface) { return !surface.usedInFrame; });
    for (Surface& surface : surfaces_) surface.lent = surface.usedInFrame = false;
    // Others may have drawn with this context since, or it may be another.
    for (size_t unit = 0; unit < bound_.size(); unit++) Select(unit, white_.Get());
}

void GlTextures::Bind(size_t unit, const MeshTexture& texture, bool premultiplied, SourcePosition user) {
    const Picture* picture = texture.picture.get();
    if (picture == nullptr) return Select(unit, white_.Get());
    const int form = texture.smooth + 2 * texture.mipmapped + 4 * texture.repeats + 8 * premultiplied;
    const auto [entry, isNew] = uploads_.try_emplace({picture, form});
    Upload& upload = entry->second;
    const bool isFresh = !isNew && upload.version >= texture.version;
    if (!isFresh || bound_[unit] != upload.texture.Get()) Select(unit, upload.texture.Get());
    if (isFresh) return;
    upload.picture = texture.picture;
    upload.version = texture.version;
    if (std::max(picture->width, picture->height) <= largestSide_ || largestSide_ <= 0) {
        UploadPicture(texture, premultiplied);
    } else if (diagnostics_ != nullptr) {
        diagnostics_->Warning(user,
                              fmt::format("this device draws no picture with a side past {} pixels", largestSide_));
    }
}

void GlTextures::Bind(size_t unit, Surface& surface, bool smooth) {
    Select(unit, surface.texture.Get());
    if (std::exchange(surface.smooth, smooth) != smooth) SetSampling(smooth);
}

void GlTextures::BindShadows(size_t unit, const ShadowMap& shadows, bool upload) {
    if (shadows.bins.empty()) return Select(unit, white_.Get());
    Select(unit, shadows_.Get());
    if (!upload) return;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, shadows.Width(), shadows.Rows(), 0, GL_RG, GL_FLOAT, shadows.bins.data());
    SetSampling(false);
}

GlTextures::Surface& GlTextures::Borrow(Vec2 size, GLenum format) {
    for (Surface& surface : surfaces_) {
        if (surface.lent || surface.size != size || surface.format != format) continue;
        surface.lent = surface.usedInFrame = true;
        return surface;
    }
    Surface& surface = surfaces_.emplace_back(Surface{size, format});
    Select(kSpareUnit, surface.texture.Get());
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), static_cast<GLsizei>(size.x),
                 static_cast<GLsizei>(size.y), 0, GL_RGBA,
                 format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT_2_10_10_10_REV, nullptr);
    SetSampling(false);
    return surface;
}

void GlTextures::Unbind(const Surface& surface) {
    for (size_t unit = 0; unit < bound_.size(); unit++) {
        if (bound_[unit] == surface.texture.Get()) Select(unit, white_.Get());
    }
}

} // namespace pinion
