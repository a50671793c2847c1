#include "content/library.h"
#include "platform/gl/shader_program.h"
#include "platform/gl/system.h"
#include "platform/sfml/sfml_messages.h"

#include <SFML/Window/GlResource.hpp>

#include <cstddef>

namespace pinion {
namespace {

// SFML keeps the context that all others share with for as long as one of these lives.
struct SharedContext : sf::GlResource {
    using Lock = TransientContextLock;
};

constexpr std::array<GLenum, 3> kFixedArrays = {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY};

void LoadScaling(GLenum matrix, Vec2 scale, Vec2 shift) {
    const std::array<float, 16> numbers = {scale.x, 0, 0, 0, 0, scale.y, 0, 0, 0, 0, 1, 0, shift.x, shift.y, 0, 1};
    glMatrixMode(matrix);
    glLoadMatrixf(numbers.data());
}

} // namespace

int GlGeneration() { return 0; }

bool IsGlLost() { return false; }

std::shared_ptr<void> KeepGlObjects() { return std::make_shared<SharedContext>(); }

void WithGl(FunctionRef<void()> work) {
    const SharedContext::Lock lock;
    work();
}

std::string_view BuiltInGlslHeading() { return "#version 130"; }

ShaderProgram LoadShader(AssetLoad& load) {
    const Name file(load.Path());
    const std::string source = load.ReadText(load.Path());
    const ShaderStages stages = StagesOfShader(source, file);
    SilenceSfml();
    ShaderProgram lit({stages.vertex, WithLightAndFlash(stages.fragment), {}}, "");
    if (lit.Log().empty()) return lit;
    // Its errors are about the author's own text.
    ShaderProgram plain({stages.vertex, stages.fragment, {}}, "");
    if (!plain.Log().empty()) FailWithCompilerLog(plain.Log(), source, file);
    return plain;
}

void ReadInitialiser(GLuint program, const std::string& name, std::span<float> numbers) {
    if (const GLint location = glGetUniformLocation(program, name.c_str()); location >= 0)
        glGetUniformfv(program, location, numbers.data());
}

std::array<GLint, 3> SpriteAttributeLocations(GLuint program) {
    return {glGetAttribLocation(program, "Corner"), glGetAttribLocation(program, "Center"),
            glGetAttribLocation(program, "Phase")};
}

void BeginFixedFunction(const ShaderProgram& /*program*/, size_t firstByte, Vec2 targetSize, Vec2 textureSize) {
    // Each unit has a texture matrix of its own.
    glActiveTexture(GL_TEXTURE0);
    LoadScaling(GL_TEXTURE, {1 / textureSize.x, 1 / textureSize.y}, {});
    LoadScaling(GL_PROJECTION, {2 / targetSize.x, -2 / targetSize.y}, {-1, 1});
    LoadScaling(GL_MODELVIEW, {1, 1}, {});
    for (const GLenum array : kFixedArrays) glEnableClientState(array);
    glVertexPointer(2, GL_FLOAT, sizeof(MeshVertex), BufferOffset(firstByte + offsetof(MeshVertex, position)));
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), BufferOffset(firstByte + offsetof(MeshVertex, color)));
    glTexCoordPointer(2, GL_FLOAT, sizeof(MeshVertex), BufferOffset(firstByte + offsetof(MeshVertex, texel)));
}

void EndFixedFunction() {
    for (const GLenum array : kFixedArrays) glDisableClientState(array);
}

} // namespace pinion
