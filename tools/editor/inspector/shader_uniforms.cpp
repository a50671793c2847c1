#include "editor/inspector/shader_uniforms.h"

#include "core/parse.h"
#include "core/text.h"
#include "platform/drawing/shader_outline.h"
#include "script/export_survey.h"

#include <charconv>

namespace pinion::editor {
namespace {

// The numbers of an initialiser such as `vec2(1.0, -2.0)`. With none it is 0, and a single one fills a vector.
std::string InitialText(std::string_view type, Kind kind, std::span<const GlslToken> initialiser) {
    std::vector<float> numbers;
    for (size_t i = 0; i < initialiser.size(); i++) {
        const std::string_view text = initialiser[i].text;
        float number = text == "true" ? 1 : 0;
        if (number == 0 && std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) continue;
        numbers.push_back(i > 0 && initialiser[i - 1].text == "-" ? -number : number);
    }
    numbers.resize(4, numbers.size() == 1 ? numbers[0] : 0);
    if (kind == Kind::Vec2) return FormatVec2({numbers[0], numbers[1]});
    if (kind == Kind::Color) return FormatColor({numbers[0], numbers[1], numbers[2], type == "vec3" ? 1 : numbers[3]});
    if (kind == Kind::Bool) return numbers[0] != 0 ? "true" : "false";
    return FormatFloat(numbers[0]);
}

Kind KindOfGlslType(std::string_view type) {
    if (type == "float") return Kind::Float;
    if (type == "int") return Kind::Int;
    if (type == "bool") return Kind::Bool;
    if (type == "vec2") return Kind::Vec2;
    return type == "vec3" || type == "vec4" ? Kind::Color : Kind::Void;
}

} // namespace

std::vector<DeclaredUniform> ListUniforms(std::string_view source) {
    const std::vector<GlslToken> tokens = GlslTokens(source);
    std::vector<DeclaredUniform> uniforms;
    for (const GlslUniform& uniform : DeclaredUniforms(tokens)) {
        if (uniform.IsBuiltIn()) continue;
        FieldSpec spec{std::string(uniform.name.text), script::CommentAtLine(source, uniform.name.line),
                       KindOfGlslType(uniform.type)};
        if (uniform.type == "sampler2D" && !uniform.isArray) {
            spec.kind = Kind::Name;
            spec.asset = AssetKind::Texture;
            uniforms.push_back({std::move(spec), ""});
        } else if (spec.kind != Kind::Void && !uniform.isArray) {
            std::string initial = InitialText(uniform.type, spec.kind, uniform.initialiser);
            uniforms.push_back({std::move(spec), std::move(initial)});
        }
    }
    return uniforms;
}

} // namespace pinion::editor
