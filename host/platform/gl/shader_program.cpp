#include "platform/gl/shader_program.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace pinion {
namespace {

std::string InfoLogOf(GLuint object, void (*get)(GLuint, GLsizei, GLsizei*, GLchar*)) {
    std::array<char, 4096> log{};
    get(object, log.size(), nullptr, log.data());
    return log.data();
}

// 0 for a type that a game cannot set.
size_t NumbersIn(GLenum type) {
    switch (type) {
    case GL_FLOAT:
    case GL_INT:
    case GL_BOOL: return 1;
    case GL_FLOAT_VEC2:
    case GL_INT_VEC2:
    case GL_BOOL_VEC2: return 2;
    case GL_FLOAT_VEC3:
    case GL_INT_VEC3:
    case GL_BOOL_VEC3: return 3;
    case GL_FLOAT_VEC4:
    case GL_INT_VEC4:
    case GL_BOOL_VEC4:
    case GL_FLOAT_MAT2: return 4;
    case GL_FLOAT_MAT3: return 9;
    case GL_FLOAT_MAT4: return 16;
    default: return 0;
    }
}

// Which item of the slot a value is for: 2 for `Weights[2]`, and 0 for `Weights`.
std::optional<size_t> ItemNamed(Name given, Name slot) {
    if (given == slot) return 0;
    const std::string_view text = given.View();
    const size_t length = slot.View().size();
    if (!text.ends_with(']') || !text.starts_with(slot.View()) || text.size() <= length || text[length] != '[')
        return {};
    size_t item = 0;
    const char* close = &text.back();
    return std::from_chars(&text[length + 1], close, item).ptr == close ? std::optional(item) : std::nullopt;
}

void CopyNumbers(std::span<const float> from, std::span<float> to) {
    std::copy_n(from.begin(), std::min(from.size(), to.size()), to.begin());
}

void Overwrite(std::span<float> numbers, size_t width, const UniformValue& value, const DrawList& list) {
    const Color& c = value.color;
    if (value.numberCount > 0) return CopyNumbers(list.NumbersOf(value), numbers);
    if (width == 1) return CopyNumbers({&value.number, 1}, numbers);
    if (width == 2) return CopyNumbers(std::array{value.vector.x, value.vector.y}, numbers);
    if (width <= 4) CopyNumbers(std::array{c.r, c.g, c.b, c.a}, numbers.first(width));
}

void Send(const ShaderProgram::Slot& slot, std::span<const float> numbers, std::vector<GLint>& whole) {
    const auto count = static_cast<GLsizei>(numbers.size() / slot.width);
    switch (slot.type) {
    case GL_FLOAT_MAT2: return glUniformMatrix2fv(slot.location, count, GL_FALSE, numbers.data());
    case GL_FLOAT_MAT3: return glUniformMatrix3fv(slot.location, count, GL_FALSE, numbers.data());
    case GL_FLOAT_MAT4: return glUniformMatrix4fv(slot.location, count, GL_FALSE, numbers.data());
    case GL_INT:
    case GL_INT_VEC2:
    case GL_INT_VEC3:
    case GL_INT_VEC4:
        whole.clear();
        for (const float number : numbers) whole.push_back(static_cast<GLint>(std::lrint(number)));
        return std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}[slot.width - 1](slot.location, count,
                                                                                                  whole.data());
    // A bool takes a float too.
    default:
        return std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}[slot.width - 1](slot.location, count,
                                                                                                  numbers.data());
    }
}

} // namespace

GlObject LinkProgram(const ShaderStages& stages, std::span<const char* const> attributes, std::string& log) {
    GlObject program(glCreateProgram(), [](GLsizei, const GLuint* name) { glDeleteProgram(*name); });
    const std::array<GLuint, 2> shaders = {glCreateShader(GL_VERTEX_SHADER), glCreateShader(GL_FRAGMENT_SHADER)};
    for (size_t i = 0; i < shaders.size(); i++) {
        const char* text = (i == 0 ? stages.vertex : stages.fragment).c_str();
        glShaderSource(shaders[i], 1, &text, nullptr);
        glCompileShader(shaders[i]);
        glAttachShader(program.Get(), shaders[i]);
    }
    for (GLuint i = 0; i < attributes.size(); i++) glBindAttribLocation(program.Get(), i, attributes[i]);
    glLinkProgram(program.Get());
    GLint succeeded = 0;
    glGetProgramiv(program.Get(), GL_LINK_STATUS, &succeeded);
    log.clear();
    for (const GLuint shader : shaders) {
        if (succeeded == 0) log += InfoLogOf(shader, glGetShaderInfoLog);
        glDeleteShader(shader);
    }
    if (succeeded == 0) log += InfoLogOf(program.Get(), glGetProgramInfoLog) + '\n';
    return program;
}

ShaderProgram::ShaderProgram(WebShader code, std::string_view prefix) : code_(std::move(code)), prefix_(prefix) {
    const std::shared_ptr<void> keeper = KeepGlObjects();
    WithGl([this] { Link(); });
}

void ShaderProgram::Link() const {
    linked_ = std::make_unique<Linked>(Linked{LinkProgram({code_.vertex, code_.fragment}, {}, log_)});
    if (!log_.empty()) return;
    const GLuint program = linked_->program.Get();
    linked_->spriteAttributes = SpriteAttributeLocations(program);
    linked_->window = glGetUniformLocation(program, "pinion_Window");
    linked_->textureSize = glGetUniformLocation(program, "pinion_TextureSize");
    linked_->light = glGetUniformLocation(program, "pinion_Light");
    linked_->lighting = glGetUniformLocation(program, "pinion_Lighting");
    linked_->flash = glGetUniformLocation(program, "pinion_Flash");
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < static_cast<GLuint>(count); i++) {
        std::array<char, 256> name{};
        GLint items = 0;
        GLenum type = 0;
        glGetActiveUniform(program, i, name.size(), nullptr, &items, &type, name.data());
        if (!std::string_view(name.data()).starts_with("pinion_")) AddSlot(name.data(), type, items);
    }
}

void ShaderProgram::AddSlot(std::string linkedName, GLenum type, GLint count) const {
    const GLuint program = linked_->program.Get();
    Slot slot{{}, glGetUniformLocation(program, linkedName.c_str()), type, NumbersIn(type), {}};
    if (slot.location < 0) return;
    const bool isArray = linkedName.ends_with("[0]") || count > 1;
    if (linkedName.ends_with("[0]")) linkedName.resize(linkedName.size() - 3);
    std::string name;
    // Each member of a struct has the prefix too.
    for (std::string_view rest = linkedName; !rest.empty();) {
        if (rest.starts_with(prefix_)) rest.remove_prefix(prefix_.size());
        const size_t length = std::min(rest.find('.'), rest.size() - 1) + 1;
        name += rest.substr(0, length);
        rest.remove_prefix(std::min(length, rest.size()));
    }
    slot.name = Name(name);
    if (type == GL_SAMPLER_2D) linked_->samplers.push_back(slot);
    if (slot.width == 0) return;
    slot.initial.resize(slot.width * static_cast<size_t>(count));
    for (size_t item = 0; item < static_cast<size_t>(count); item++) {
        ReadInitialiser(program, isArray ? fmt::format("{}[{}]", linkedName, item) : linkedName,
                        std::span(slot.initial).subspan(item * slot.width, slot.width));
    }
    const auto given = std::ranges::find(code_.initialised, slot.name, &WebShader::Initialiser::name);
    if (given != code_.initialised.end()) CopyNumbers(given->numbers, slot.initial);
    linked_->slots.push_back(std::move(slot));
}

void ShaderProgram::Use(const MeshBatch& batch, Vec2 targetSize, Vec2 textureSize) const {
    if (linked_->program.IsLost()) Link();
    glUseProgram(linked_->program.Get());
    const DrawList& list = *batch.list;
    for (const Slot& slot : linked_->slots) {
        numbers_ = slot.initial;
        const auto supply = [&](std::string_view name, std::initializer_list<float> numbers) {
            if (slot.name == name && slot.width == numbers.size()) CopyNumbers(numbers, numbers_);
        };
        supply("Time", {list.time});
        supply("UnitSize", {batch.unitSize});
        supply("TextureSize", {textureSize.x, textureSize.y});
        // One with an initialiser is the author's own.
        if (numbers_[0] == 0) supply("ScreenSize", {targetSize.x, targetSize.y});
        for (const UniformValue& value : list.UniformsOf(batch.material)) {
            const size_t item = ItemNamed(value.name, slot.name).value_or(SIZE_MAX);
            if (item < numbers_.size() / slot.width)
                Overwrite(std::span(numbers_).subspan(item * slot.width), slot.width, value, list);
        }
        Send(slot, numbers_, wholeNumbers_);
    }
    const Color& flash = batch.material.flash;
    glUniform4f(linked_->flash, flash.r, flash.g, flash.b, flash.a);
    glUniform4f(linked_->lighting, 1 / targetSize.x, 1 / targetSize.y, batch.material.lit ? kBrightestLight : 0, 0);
}

} // namespace pinion
