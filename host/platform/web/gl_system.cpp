#include "content/library.h"
#include "core/text.h"
#include "platform/gl/shader_program.h"
#include "platform/gl/system.h"
#include "platform/renderer.h"
#include "platform/web/page.h"

#include <cstddef>

namespace pinion {

int GlGeneration() { return Page()["contextGeneration"].as<int>(); }

bool IsGlLost() { return Page()["gl"].call<bool>("isContextLost"); }

std::shared_ptr<void> KeepGlObjects() { return nullptr; }

void WithGl(FunctionRef<void()> work) { work(); }

std::string_view BuiltInGlslHeading() {
    return "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;";
}

ShaderProgram LoadShader(AssetLoad& load) {
    ShaderProgram program(ReadWebShader(load), WebShader::kPrefix);
    const std::string_view log = program.Log();
    if (!log.empty() && !IsGlLost())
        FailAt({Name(load.Path())}, "this browser refuses the shader: {}", Trim(log.substr(0, log.find('\n'))));
    return program;
}

// A WebShader lists them instead.
void ReadInitialiser(GLuint /*program*/, const std::string& /*name*/, std::span<float> /*numbers*/) {}

std::array<GLint, 3> SpriteAttributeLocations(GLuint /*program*/) { return {3, 4, 5}; }

void BeginFixedFunction(const ShaderProgram& program, size_t firstByte, Vec2 targetSize, Vec2 textureSize) {
    glUniform2f(program.Get().window, targetSize.x, targetSize.y);
    glUniform2f(program.Get().textureSize, textureSize.x, textureSize.y);
    PointAttribute(0, 2, GL_FLOAT, false, sizeof(MeshVertex), firstByte + offsetof(MeshVertex, position));
    PointAttribute(1, 4, GL_UNSIGNED_BYTE, true, sizeof(MeshVertex), firstByte + offsetof(MeshVertex, color));
    PointAttribute(2, 2, GL_FLOAT, false, sizeof(MeshVertex), firstByte + offsetof(MeshVertex, texel));
}

// They are attributes like any other here, which the canvas turns off.
void EndFixedFunction() {}

void Renderer::Draw(DrawList& list, Window& /*window*/) {
    if (!IsGlLost()) PaintWithGl(list);
}

} // namespace pinion
