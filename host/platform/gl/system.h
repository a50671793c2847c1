#pragma once

#include "core/function_ref.h"
#include "core/math.h"
#include "platform/gl/opengl.h"

#include <array>
#include <memory>
#include <span>
#include <string>

// All that differs between the desktop's OpenGL and WebGL. platform/sfml and platform/web each have gl_system.cpp.
namespace pinion {

class AssetLoad;
class ShaderProgram;

/// Rises each time that a lost context comes back. All that was made in an earlier one is gone.
int GlGeneration();
/// Whether the context is gone for now. Nothing links then, which is no fault of a shader.
bool IsGlLost();
/// While this is held, OpenGL's objects outlast any window.
std::shared_ptr<void> KeepGlObjects();
/// Calls it with a context, also when nothing is being drawn.
void WithGl(FunctionRef<void()> work);
/// The first lines of a built-in shader.
std::string_view BuiltInGlslHeading();

/// The Library's loader for a project's shaders.
ShaderProgram LoadShader(AssetLoad& load);
/// Fills in the value that a uniform has when its program is linked, where GLSL allows initialisers.
void ReadInitialiser(GLuint program, const std::string& name, std::span<float> numbers);
/// Where the program has Corner, Center and Phase; negative for one that it lacks.
std::array<GLint, 3> SpriteAttributeLocations(GLuint program);
/// Gives a project's shader what GLSL 1.20 has built in: the matrices, and the positions, colours and texels that
/// start at this byte of the bound buffer.
void BeginFixedFunction(const ShaderProgram& program, size_t firstByte, Vec2 targetSize, Vec2 textureSize);
void EndFixedFunction();

/// An offset into the bound buffer, as OpenGL takes it.
inline const void* BufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

inline void PointAttribute(GLuint location, GLint size, GLenum type, bool normalised, size_t stride, size_t firstByte) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, normalised, static_cast<GLsizei>(stride), BufferOffset(firstByte));
}

} // namespace pinion
