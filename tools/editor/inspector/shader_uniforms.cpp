#include "editor/inspector/shader_uniforms.h"

#include "core/parse.h"
#include "core/text.h"
#include "script/export_survey.h"

#include <charconv>

namespace pinion::editor {
namespace {

struct GlslToken {
    std::string_view text;
    int line;
};

bool InGlslWord(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' || c == '.';
}

// Without comments and preprocessor lines.
std::vector<GlslToken> GlslTokens(std::string_view source) {
    std::vector<GlslToken> tokens;
    for (int line = 1; !source.empty();) {
        size_t size = 1;
        if (source.starts_with("//") || source[0] == '#') {
            size = source.find('\n');
        } else if (source.starts_with("/*")) {
            size = std::min(source.find("*/", 2), source.size()) + 2;
        } else if (!IsSpace(source[0])) {
            while (size < source.size() && InGlslWord(source[0]) && InGlslWord(source[size])) size++;
            tokens.push_back({source.substr(0, size), line});
        }
        const std::string_view taken = source.substr(0, size);
        line += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
        source.remove_prefix(taken.size());
    }
    return tokens;
}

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
    const auto at = [&](size_t i) { return i < tokens.size() ? tokens[i].text : ";"; };
    std::vector<DeclaredUniform> uniforms;
    for (size_t i = 0; i < tokens.size(); i++) {
        if (at(i) != "uniform") continue;
        i += HasWord("lowp mediump highp", at(i + 1)) ? 2 : 1;
        const std::string_view type = at(i);
        const Kind kind = KindOfGlslType(type);
        while (at(i) != ";" && at(i + 1) != ";") {
            const size_t name = ++i;
            for (int depth = 0; at(i) != ";" && (depth > 0 || at(i) != ","); i++)
                depth += static_cast<int>(at(i) == "(") - static_cast<int>(at(i) == ")");
            const bool known =
                std::ranges::any_of(uniforms, [&](const DeclaredUniform& each) { return each.spec.name == at(name); });
            if (i == name || kind == Kind::Void || known || at(name + 1) == "[" ||
                HasWord("Time UnitSize TextureSize", at(name)))
                continue;
            uniforms.push_back({{std::string(at(name)), script::CommentAtLine(source, tokens[name].line), kind},
                                InitialText(type, kind, std::span(tokens).subspan(name + 1, i - name - 1))});
        }
    }
    return uniforms;
}

} // namespace pinion::editor
