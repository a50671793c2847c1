// Windows' own library stops at OpenGL 1.1, and the rest must be asked of the driver.
#include "platform/gl/opengl.h"

#include <SFML/Window/Context.hpp>

#define PINION_DRIVER_CALL(name)                                                                                       \
    static const auto kFunction = reinterpret_cast<decltype(&(name))>(sf::Context::getFunction(#name));                \
    return kFunction

void glActiveTexture(GLenum unit) { PINION_DRIVER_CALL(glActiveTexture)(unit); }
void glAttachShader(GLuint program, GLuint shader) { PINION_DRIVER_CALL(glAttachShader)(program, shader); }
void glBindAttribLocation(GLuint program, GLuint index, const GLchar* name) {
    PINION_DRIVER_CALL(glBindAttribLocation)(program, index, name);
}
void glBindBuffer(GLenum kind, GLuint buffer) { PINION_DRIVER_CALL(glBindBuffer)(kind, buffer); }
void glBindFramebuffer(GLenum kind, GLuint framebuffer) { PINION_DRIVER_CALL(glBindFramebuffer)(kind, framebuffer); }
void glBlendFuncSeparate(GLenum source, GLenum behind, GLenum sourceAlpha, GLenum behindAlpha) {
    PINION_DRIVER_CALL(glBlendFuncSeparate)(source, behind, sourceAlpha, behindAlpha);
}
void glBufferData(GLenum kind, GLsizeiptr size, const void* data, GLenum usage) {
    PINION_DRIVER_CALL(glBufferData)(kind, size, data, usage);
}
void glCompileShader(GLuint shader) { PINION_DRIVER_CALL(glCompileShader)(shader); }
GLuint glCreateProgram() { PINION_DRIVER_CALL(glCreateProgram)(); }
GLuint glCreateShader(GLenum kind) { PINION_DRIVER_CALL(glCreateShader)(kind); }
void glDeleteBuffers(GLsizei count, const GLuint* names) { PINION_DRIVER_CALL(glDeleteBuffers)(count, names); }
void glDeleteFramebuffers(GLsizei count, const GLuint* names) {
    PINION_DRIVER_CALL(glDeleteFramebuffers)(count, names);
}
void glDeleteProgram(GLuint program) { PINION_DRIVER_CALL(glDeleteProgram)(program); }
void glDeleteShader(GLuint shader) { PINION_DRIVER_CALL(glDeleteShader)(shader); }
void glDisableVertexAttribArray(GLuint index) { PINION_DRIVER_CALL(glDisableVertexAttribArray)(index); }
void glEnableVertexAttribArray(GLuint index) { PINION_DRIVER_CALL(glEnableVertexAttribArray)(index); }
void glFramebufferTexture2D(GLenum kind, GLenum attachment, GLenum textureKind, GLuint texture, GLint level) {
    PINION_DRIVER_CALL(glFramebufferTexture2D)(kind, attachment, textureKind, texture, level);
}
void glGenBuffers(GLsizei count, GLuint* names) { PINION_DRIVER_CALL(glGenBuffers)(count, names); }
void glGenFramebuffers(GLsizei count, GLuint* names) { PINION_DRIVER_CALL(glGenFramebuffers)(count, names); }
void glGetActiveUniform(GLuint program, GLuint index, GLsizei room, GLsizei* length, GLint* size, GLenum* type,
                        GLchar* name) {
    PINION_DRIVER_CALL(glGetActiveUniform)(program, index, room, length, size, type, name);
}
GLint glGetAttribLocation(GLuint program, const GLchar* name) {
    PINION_DRIVER_CALL(glGetAttribLocation)(program, name);
}
void glGetProgramInfoLog(GLuint program, GLsizei room, GLsizei* length, GLchar* log) {
    PINION_DRIVER_CALL(glGetProgramInfoLog)(program, room, length, log);
}
void glGetProgramiv(GLuint program, GLenum what, GLint* values) {
    PINION_DRIVER_CALL(glGetProgramiv)(program, what, values);
}
void glGetShaderInfoLog(GLuint shader, GLsizei room, GLsizei* length, GLchar* log) {
    PINION_DRIVER_CALL(glGetShaderInfoLog)(shader, room, length, log);
}
GLint glGetUniformLocation(GLuint program, const GLchar* name) {
    PINION_DRIVER_CALL(glGetUniformLocation)(program, name);
}
void glGetUniformfv(GLuint program, GLint location, GLfloat* values) {
    PINION_DRIVER_CALL(glGetUniformfv)(program, location, values);
}
void glLinkProgram(GLuint program) { PINION_DRIVER_CALL(glLinkProgram)(program); }
void glShaderSource(GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
    PINION_DRIVER_CALL(glShaderSource)(shader, count, texts, lengths);
}
void glUniform1i(GLint location, GLint x) { PINION_DRIVER_CALL(glUniform1i)(location, x); }
void glUniform2f(GLint location, GLfloat x, GLfloat y) { PINION_DRIVER_CALL(glUniform2f)(location, x, y); }
void glUniform4f(GLint location, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    PINION_DRIVER_CALL(glUniform4f)(location, x, y, z, w);
}
void glUniform1fv(GLint location, GLsizei count, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniform1fv)(location, count, values);
}
void glUniform1iv(GLint location, GLsizei count, const GLint* values) {
    PINION_DRIVER_CALL(glUniform1iv)(location, count, values);
}
void glUniform2fv(GLint location, GLsizei count, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniform2fv)(location, count, values);
}
void glUniform2iv(GLint location, GLsizei count, const GLint* values) {
    PINION_DRIVER_CALL(glUniform2iv)(location, count, values);
}
void glUniform3fv(GLint location, GLsizei count, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniform3fv)(location, count, values);
}
void glUniform3iv(GLint location, GLsizei count, const GLint* values) {
    PINION_DRIVER_CALL(glUniform3iv)(location, count, values);
}
void glUniform4fv(GLint location, GLsizei count, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniform4fv)(location, count, values);
}
void glUniform4iv(GLint location, GLsizei count, const GLint* values) {
    PINION_DRIVER_CALL(glUniform4iv)(location, count, values);
}
void glUniformMatrix2fv(GLint location, GLsizei count, GLboolean turned, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniformMatrix2fv)(location, count, turned, values);
}
void glUniformMatrix3fv(GLint location, GLsizei count, GLboolean turned, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniformMatrix3fv)(location, count, turned, values);
}
void glUniformMatrix4fv(GLint location, GLsizei count, GLboolean turned, const GLfloat* values) {
    PINION_DRIVER_CALL(glUniformMatrix4fv)(location, count, turned, values);
}
void glUseProgram(GLuint program) { PINION_DRIVER_CALL(glUseProgram)(program); }
void glVertexAttribPointer(GLuint index, GLint size, GLenum type, GLboolean normalized, GLsizei stride,
                           const void* pointer) {
    PINION_DRIVER_CALL(glVertexAttribPointer)(index, size, type, normalized, stride, pointer);
}
