#include "platform/drawing/shader_stages.h"

#include "core/text.h"
#include "core/unicode.h"
#include "platform/drawing/shader_outline.h"

#include <charconv>

namespace pinion {
namespace {

constexpr std::string_view kDefaultVertexStage = R"(#version 120
attribute vec2 Corner;
attribute vec2 Center;
attribute float Phase;
varying vec2 SpriteCorner;
varying vec2 SpriteCenter;
varying float SpritePhase;
void main() {
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = gl_Color;
    SpriteCorner = Corner;
    SpriteCenter = Center;
    SpritePhase = Phase;
})";

constexpr std::string_view kDefaultFragmentStage = R"(#version 120
uniform sampler2D Texture;
void main() { gl_FragColor = gl_Color * texture2D(Texture, gl_TexCoord[0].xy); })";

// Whether a preprocessor line tests for the stage.
bool NamesStage(std::string_view source, std::string_view stage) {
    while (!source.empty()) {
        const std::string_view line = source.substr(0, source.find('\n'));
        if (Trim(line).starts_with('#') && HasGlslWord(line, stage)) return true;
        source.remove_prefix(std::min(line.size() + 1, source.size()));
    }
    return false;
}

std::string StageSource(std::string source, std::string_view stage) {
    std::string version = "#version 120";
    size_t at = source.find("#version");
    const auto startsItsLine = [&] {
        const size_t lineStart = source.rfind('\n', at) + 1;
        return Trim(std::string_view(source).substr(lineStart, at - lineStart)).empty();
    };
    while (at != std::string::npos && !startsItsLine()) at = source.find("#version", source.find('\n', at));
    if (at != std::string::npos) {
        version = source.substr(at, source.find('\n', at) - at);
        source.erase(at, version.size());
    }
    return fmt::format("{}\n#define {}\n{}", version, stage, source);
}

// The variable that takes the fragment's colour.
std::string OutputOf(std::span<const GlslToken> tokens) {
    std::string output = "gl_FragColor";
    for (size_t i = 0; i < tokens.size(); i++) {
        const std::string_view word = tokens[i].text.substr(0, tokens[i].text.find('.'));
        if (word == "gl_FragColor") return "gl_FragColor";
        if (word == "gl_FragData") return "gl_FragData[0]";
        // In a file with both stages, the fragment's mostly comes last.
        if (i >= 3 && word == ";" && tokens[i - 2].text == "vec4" &&
            HasWord("out lowp mediump highp", tokens[i - 3].text) &&
            (tokens[i - 3].text == "out" || (i >= 4 && tokens[i - 4].text == "out")))
            output = tokens[i - 1].text;
    }
    return output;
}

} // namespace

bool IsGlslWordCharacter(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_';
}

bool HasGlslWord(std::string_view text, std::string_view word) {
    for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const size_t end = at + word.size();
        if ((at == 0 || !IsGlslWordCharacter(text[at - 1])) && (end == text.size() || !IsGlslWordCharacter(text[end])))
            return true;
    }
    return false;
}

ShaderStages StagesOfShader(const std::string& source, Name file) {
    if (source.size() > kMaxShaderBytes)
        FailAt({file}, "this shader is larger than the limit of {} MB", kMaxShaderBytes >> 20U);
    const bool hasVertex = NamesStage(source, "VERTEX") || ToLower(file.View()).ends_with(".vert");
    const bool hasFragment = !hasVertex || NamesStage(source, "FRAGMENT") || HasGlslWord(source, "gl_FragColor") ||
                             HasGlslWord(source, "gl_FragData");
    return {hasVertex ? StageSource(source, "VERTEX") : std::string(kDefaultVertexStage),
            hasFragment ? StageSource(source, "FRAGMENT") : std::string(kDefaultFragmentStage)};
}

std::string WithLightAndFlash(const std::string& fragment) {
    const std::vector<GlslToken> tokens = GlslTokens(fragment);
    std::string stage;
    const char* copied = fragment.data();
    for (const GlslToken& token : tokens) {
        if (token.text != "main") continue;
        stage.append(copied, token.text.data()).append("pinion_");
        copied = token.text.data();
    }
    stage.append(copied, fragment.data() + fragment.size());
    return stage + fmt::format(R"(
uniform sampler2D pinion_Light;
uniform vec4 pinion_Lighting;
uniform vec4 pinion_Flash;
void main() {{
    pinion_main();
    if (pinion_Lighting.z > 0.0) {{
#if __VERSION__ >= 140
        {0}.rgb *= texture(pinion_Light, gl_FragCoord.xy * pinion_Lighting.xy).rgb * pinion_Lighting.z;
#else
        {0}.rgb *= texture2D(pinion_Light, gl_FragCoord.xy * pinion_Lighting.xy).rgb * pinion_Lighting.z;
#endif
    }}
    {0}.rgb = mix({0}.rgb, pinion_Flash.rgb, pinion_Flash.a);
}}
)",
                               OutputOf(tokens));
}

// Mesa writes "0:12(5): error: …", NVIDIA "0(12) : error …", and others "ERROR: 0:12: …".
void FailWithCompilerLog(std::string_view log, std::string_view source, Name file) {
    const size_t error = ToLower(log).find("error");
    if (error != std::string::npos) log.remove_prefix(log.rfind('\n', error) + 1);
    std::string_view line = Trim(log).substr(0, Trim(log).find('\n'));
    if (line.starts_with("ERROR: ")) line.remove_prefix(7);
    int number = 0;
    if (line.starts_with("0:") || line.starts_with("0(")) {
        line.remove_prefix(
            static_cast<size_t>(std::from_chars(line.data() + 2, line.data() + line.size(), number).ptr - line.data()));
        line = Trim(line.substr(line.find(':') + 1));
    }
    if (line.starts_with("error: ")) line.remove_prefix(7);
    number = std::max(number - kStagePreludeLines, 0);
    for (int i = 1; i < number && !source.empty(); i++)
        source.remove_prefix(std::min(source.find('\n'), source.size() - 1) + 1);
    const std::string lookalike = DescribeLookalike(source.substr(0, std::min(source.find('\n'), source.find("//"))));
    FailAt({file, number}, "{}{}", line.empty() ? "this shader does not compile" : line,
           lookalike.empty() ? "" : "; this line has " + lookalike);
}

} // namespace pinion
