#pragma once

#include "platform/drawing/mesh.h"
#include "platform/gl/gl_object.h"

#include <list>
#include <map>

namespace pinion {

/// Keeps pictures on the graphics card, lends textures to draw to, and knows what each unit holds.
class GlTextures {
public:
    static constexpr size_t kLightUnit = kMaxBatchTextures;
    static constexpr size_t kSpareUnit = kMaxBatchTextures + 1;

    /// A texture that can be drawn to.
    struct Surface {
        Vec2 size;
        GLenum format;
        bool lent = true;
        bool usedInFrame = true;
        bool smooth = false;
        GlObject texture{glGenTextures, glDeleteTextures};
    };

    explicit GlTextures(Diagnostics* diagnostics);

    /// Frees what the last frame had no use for, and takes back all that it lent.
    void BeginFrame();
    /// A picture, or else white. `user` is named if the picture is too large.
    void Bind(size_t unit, const MeshTexture& texture, bool premultiplied, SourcePosition user);
    void Bind(size_t unit, Surface& surface, bool smooth);
    void BindShadows(size_t unit, const ShadowMap& shadows, bool upload);
    /// GL_RGBA8 or GL_RGB10_A2. It holds anything until it is drawn to.
    Surface& Borrow(Vec2 size, GLenum format);
    /// WebGL refuses to draw to a texture that a shader could read.
    void Unbind(const Surface& surface);

private:
    struct Upload {
        std::weak_ptr<const Picture> picture;
        uint32_t version = 0;
        GlObject texture{glGenTextures, glDeleteTextures};
    };

    /// Also makes the unit the one that further calls change.
    void Select(size_t unit, GLuint texture);

    Diagnostics* diagnostics_;
    GLint largestSide_ = 0;
    /// By the picture and the form that it is in.
    std::map<std::pair<const Picture*, int>, Upload> uploads_;
    std::list<Surface> surfaces_;
    GlObject white_{glGenTextures, glDeleteTextures};
    GlObject shadows_{glGenTextures, glDeleteTextures};
    std::array<GLuint, kSpareUnit + 1> bound_{};
};

} // namespace pinion
