// drawing/software_canvas.cpp does the same sums on the processor, and tests hold the two to each other.
#include "platform/gl/built_in_shaders.h"

#include "platform/gl/gl_textures.h"
#include "platform/gl/shader_program.h"

namespace pinion {
namespace {

constexpr std::array kQuadAttributes = {"position", "color", "texel", "how", "flash", "frame"};
constexpr std::array kLightAttributes = {"position", "places", "color", "shape", "shadow"};

// `how` is the first four bytes of a QuadPaint.
constexpr std::string_view kQuadVertexStage = R"(
in vec2 position; in vec4 color; in vec2 texel; in vec4 how; in vec4 flash; in vec4 frame;
uniform vec2 target;
uniform vec2 sizes[UNITS];
out vec4 tint; out vec2 place; flat out vec4 glow;
#ifndef PLAIN
flat out vec4 detail; flat out vec4 limits;
#endif
void main() {
    gl_Position = vec4(position * (vec2(2, -2) / target) + vec2(-1, 1), 0, 1);
    int flags = int(how.z);
    vec2 size = how.x < float(UNITS) ? sizes[min(int(how.x), UNITS - 1)] : vec2(1);
    place = texel / size;
    tint = vec4(color.rgb * color.a * (1.0 - flash.a), (flags & ADDS) != 0 ? 0.0 : color.a);
    glow = vec4(flash.rgb * flash.a * color.a, how.x);
#ifndef PLAIN
    detail = vec4(size, how.z, how.w / STEPS_IN_LEVEL);
    limits = frame;
#endif
#ifdef NORMALS
    if ((flags & LIT) == 0) gl_Position = vec4(0, 0, 0, 1);
    glow.x = how.y;
#endif
})";

constexpr std::string_view kQuadFragmentStage = R"(
in vec4 tint; in vec2 place; flat in vec4 glow;
out vec4 result;
#ifdef PLAIN
void main() {
    vec4 texel = Fetch(int(glow.w), place, 0.0);
    result = vec4(texel.rgb * tint.rgb + glow.rgb, tint.a) * texel.a;
}
#else
flat in vec4 detail; flat in vec4 limits;
uniform sampler2D light;

// Only those pixels of a level that lie wholly in the frame are mixed.
vec2 PlaceIn(float level) {
    if ((int(detail.z) & FRAMED) == 0) return place;
    float cell = float(1 << int(level));
    vec2 low = ceil(limits.xy / cell) + 0.5;
    vec2 high = max(floor(limits.zw / cell) - 0.5, low);
    return clamp(place * detail.xy / cell, low, high) / max(floor(detail.xy / cell), 1.0);
}

vec4 Premultiplied(int unit) {
    float level = floor(detail.w);
    vec4 texel = Fetch(unit, PlaceIn(level), level);
    if (detail.w > level) texel = mix(texel, Fetch(unit, PlaceIn(level + 1.0), level + 1.0), detail.w - level);
    if ((int(detail.z) & MIPMAPPED) == 0) texel.rgb *= texel.a;
    return texel;
}

#ifdef BLEND
uniform sampler2D backdrop;
// From Overlay on, in the order of BlendMode.
uniform int mode;

vec3 HardLight(vec3 a, vec3 b) { return mix(1.0 - 2.0 * (1.0 - a) * (1.0 - b), 2.0 * a * b, step(b, vec3(0.5))); }

vec3 Blended(vec3 behind, vec3 own) {
    if (mode == 0) return HardLight(own, behind);
    if (mode == 1) return min(behind, own);
    if (mode == 2) return max(behind, own);
    if (mode == 3) return min(behind / max(1.0 - own, 1e-4), 1.0);
    if (mode == 4) return 1.0 - min((1.0 - behind) / max(own, 1e-4), 1.0);
    if (mode == 5) return HardLight(behind, own);
    if (mode == 7) return abs(behind - own);
    if (mode == 8) return behind + own - 2.0 * behind * own;
    vec3 lifted = mix(sqrt(behind), ((16.0 * behind - 12.0) * behind + 4.0) * behind, step(behind, vec3(0.25)));
    return behind + (2.0 * own - 1.0) * mix(lifted - behind, behind * (1.0 - behind), step(own, vec3(0.5)));
}
#endif

void main() {
#if defined(BLEND)
    vec4 own = Premultiplied(int(glow.w)) * tint;
    vec3 behind = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).rgb;
    result = vec4(Blended(behind, min(own.rgb / max(own.a, 1e-6), 1.0)), 1) * own.a;
#elif defined(SHRINK)
    // The pixel covers parts of three texels each way, which two filtered samples each way can weigh.
    vec2 middle = place * detail.xy;
    vec2 size = abs(vec2(dFdx(middle.x), dFdy(middle.y)));
    vec2 first = floor(middle - size / 2.0);
    vec2 head = min(first + 1.0 - middle + size / 2.0, size);
    vec2 tail = max(middle + size / 2.0 - first - 2.0, 0.0);
    vec2 both = (size - head - tail) / 2.0;
    vec2 a = (first + 0.5 + both / max(head + both, 1e-6)) / detail.xy;
    vec2 b = (first + 1.5 + tail / max(tail + both, 1e-6)) / detail.xy;
    vec2 part = (tail + both) / size;
    result = mix(mix(textureLod(unit0, a, 0.0), textureLod(unit0, vec2(b.x, a.y), 0.0), part.x),
                 mix(textureLod(unit0, vec2(a.x, b.y), 0.0), textureLod(unit0, b, 0.0), part.x), part.y);
#elif defined(NORMALS)
    vec2 across = vec2(dFdx(place.x), dFdy(place.x));
    vec2 down = vec2(dFdx(place.y), dFdy(place.y));
    vec2 lean = vec2(0);
    if (glow.x < float(UNITS)) {
        vec4 texel = Premultiplied(int(glow.x));
        vec2 own = texel.a > 0.0 ? (texel.rg / texel.a * 255.0 - 128.0) / 127.0 : vec2(0);
        lean = own.x * across / max(length(across), 1e-12) - own.y * down / max(length(down), 1e-12);
    }
    result = vec4((lean * 127.0 + 128.0) / 255.0, 0, 1) * (Premultiplied(int(glow.w)).a * tint.a);
#else
    vec4 texel = Premultiplied(int(glow.w));
    result = texel * tint;
    if ((int(detail.z) & LIT) != 0) result.rgb *= texelFetch(light, ivec2(gl_FragCoord.xy), 0).rgb * BRIGHTEST;
    result.rgb += glow.rgb * texel.a;
#endif
}
#endif
)";

// See LightVertex.
constexpr std::string_view kLightVertexStage = R"(
in vec2 position; in vec4 places; in vec4 color; in vec4 shape; in vec4 shadow;
uniform vec2 target;
out vec4 at; flat out vec4 shine; flat out vec4 form; flat out vec4 shade;
void main() {
    gl_Position = vec4(position * (vec2(2, -2) / target) + vec2(-1, 1), 0, 1);
    at = places;
    shine = color;
    form = shape;
    shade = shadow;
})";

constexpr std::string_view kLightFragmentStage = R"(
in vec4 at; flat in vec4 shine; flat in vec4 form; flat in vec4 shade;
out vec4 result;

float PastShadows(vec2 offset) {
    float depth = max(abs(offset.x), abs(offset.y));
    if (depth <= 1e-6) return 1.0;
    int width = textureSize(unit2, 0).x;
    float around = abs(offset.x) >= abs(offset.y) ? (offset.x > 0.0 ? 0.5 : 2.5) + offset.y / offset.x / 2.0
                                                  : (offset.y > 0.0 ? 1.5 : 3.5) - offset.x / offset.y / 2.0;
    float place = around * float(width / 4) - 0.5;
    float stride = ceil(shade.y / 4.0);
    float fade = max(shade.z, 1e-3) * depth / length(offset);
    vec2 sum = vec2(0);
    for (int tap = -3; tap <= 4; tap++) {
        float column = (floor(place / stride) + float(tap)) * stride;
        vec2 bin = texelFetch(unit2, ivec2((int(column) + width) & (width - 1), int(shade.x)), 0).rg;
        bool behind = bin.y <= bin.x * 1.0001 && depth * bin.y > 1.0;
        float reaching = behind ? 0.0 : 1.0 - smoothstep(0.0, fade, depth - 1.0 / max(bin.x, 1e-12));
        sum += vec2(reaching, 1) * max(1.0 - abs(column - place) / shade.y, 0.0);
    }
    return sum.x / sum.y;
}

void main() {
    float span = length(at.xy);
    float strength = smoothstep(form.z, form.y, at.x / max(span, 1e-6));
    vec3 color = shine.rgb;
    if (form.w != 0.0) {
        color *= textureLod(unit0, at.xy * vec2(0.5, 0.5 * form.w) + 0.5, 0.0).rgb;
    } else {
        strength *= span < 1.0 ? pow(1.0 - span, form.x) : 0.0;
    }
    if (strength <= 0.0) discard;
    if (shade.x >= 0.0) strength *= PastShadows(at.zw);
    if (shade.w != 0.0) {
        vec2 normal = (texelFetch(unit1, ivec2(gl_FragCoord.xy), 0).rg * 255.0 - 128.0) / vec2(127, -127);
        float facing = sqrt(max(1.0 - dot(normal, normal), 0.0)) - dot(normal, at.zw) / shine.a;
        strength *= clamp(facing, 0.0, BRIGHTEST_FACING);
    }
    result = vec4(color * strength / BRIGHTEST, 0);
})";

// GLSL ES cannot index samplers by a variable.
std::string SamplerDeclarations(size_t units) {
    std::string declarations;
    std::string choices;
    for (size_t unit = 0; unit < units; unit++) {
        declarations += fmt::format("uniform sampler2D unit{};\n", unit);
        choices += fmt::format("if (unit == {0}) texel = textureLod(unit{0}, uv, level);\n", unit);
    }
    return fmt::format("{}vec4 Fetch(int unit, vec2 uv, float level) {{\nvec4 texel = vec4(1);\n{}return texel;\n}}\n",
                       declarations, choices);
}

} // namespace

BuiltInShaders::Program BuiltInShaders::Compile(BuiltInShader kind, size_t units) {
    constexpr std::array kKinds = {"PLAIN", "RICH", "NORMALS", "SHRINK", "BLEND", "LIGHT"};
    const std::string heading = fmt::format(
        "{}\n#define {}\n#define UNITS {}\n#define LIT {}\n#define ADDS {}\n#define MIPMAPPED {}\n#define FRAMED {}\n"
        "#define STEPS_IN_LEVEL float({})\n#define BRIGHTEST float({})\n#define BRIGHTEST_FACING float({})\n",
        BuiltInGlslHeading(), kKinds[static_cast<size_t>(kind)], units, QuadPaint::kLit, QuadPaint::kAdds,
        QuadPaint::kMipmapped, QuadPaint::kFramed, QuadPaint::kStepsInLevel, kBrightestLight, kBrightestFacing);
    const bool isLight = kind == BuiltInShader::Light;
    const ShaderStages stages{heading + std::string(isLight ? kLightVertexStage : kQuadVertexStage),
                              heading + SamplerDeclarations(units) +
                                  std::string(isLight ? kLightFragmentStage : kQuadFragmentStage)};
    std::string log;
    GlObject program = isLight ? LinkProgram(stages, kLightAttributes, log) : LinkProgram(stages, kQuadAttributes, log);
    if (!log.empty() && !IsGlLost()) Fail("the graphics driver refuses a built-in shader: {}", log);
    const GLuint name = program.Get();
    glUseProgram(name);
    for (size_t unit = 0; unit < units; unit++)
        glUniform1i(glGetUniformLocation(name, fmt::format("unit{}", unit).c_str()), static_cast<GLint>(unit));
    glUniform1i(glGetUniformLocation(name, "light"), GlTextures::kLightUnit);
    glUniform1i(glGetUniformLocation(name, "backdrop"), GlTextures::kSpareUnit);
    return {std::move(program), glGetUniformLocation(name, "target"), glGetUniformLocation(name, "sizes"),
            glGetUniformLocation(name, "mode")};
}

void BuiltInShaders::Use(BuiltInShader kind, Vec2 targetSize, std::span<const Vec2> textureSizes, BlendMode blend) {
    constexpr size_t kFewUnits = 4;
    const size_t count = textureSizes.size();
    const size_t units = count <= 1 && kind != BuiltInShader::Light ? 1
                         : count <= kFewUnits                       ? kFewUnits
                                                                    : kMaxBatchTextures;
    auto found = programs_.find({kind, units});
    if (found == programs_.end()) found = programs_.emplace(std::pair(kind, units), Compile(kind, units)).first;
    const Program& program = found->second;
    glUseProgram(program.program.Get());
    glUniform2f(program.target, targetSize.x, targetSize.y);
    if (kind == BuiltInShader::Blend)
        glUniform1i(program.mode, static_cast<int>(blend) - static_cast<int>(BlendMode::Overlay));
    if (count > 0) glUniform2fv(program.sizes, static_cast<GLsizei>(count), &textureSizes.front().x);
}

} // namespace pinion
