#include "platform/drawing/shader_outline.h"

#include "content/library.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "platform/drawing/shader_stages.h"

#include <algorithm>

namespace pinion {
namespace {

bool InGlslToken(char c) { return IsGlslWordCharacter(c) || c == '.'; }

// `Lights[2].Color` is a part of `Lights`.
std::string_view WholeUniformOf(Name part) { return part.View().substr(0, part.View().find_first_of("[.")); }

} // namespace

std::vector<GlslToken> GlslTokens(std::string_view source) {
    std::vector<GlslToken> tokens;
    for (int line = 1; !source.empty();) {
        size_t size = 1;
        if (source.starts_with("//") || source[0] == '#') {
            size = source.find('\n');
        } else if (source.starts_with("/*")) {
            size = std::min(source.find("*/", 2), source.size()) + 2;
        } else if (!IsSpace(source[0])) {
            while (size < source.size() && InGlslToken(source[0]) && InGlslToken(source[size])) size++;
            tokens.push_back({source.substr(0, size), line});
        }
        const std::string_view taken = source.substr(0, size);
        line += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
        source.remove_prefix(taken.size());
    }
    return tokens;
}

bool GlslUniform::IsBuiltIn() const {
    if (type == "sampler2D") return name.text == "Screen" || EqualsIgnoreCase(name.text, "Texture");
    return HasWord("Time UnitSize TextureSize", name.text) || (name.text == "ScreenSize" && initialiser.empty());
}

std::vector<GlslUniform> DeclaredUniforms(std::span<const GlslToken> tokens) {
    const auto at = [&](size_t i) { return i < tokens.size() ? tokens[i].text : ";"; };
    std::vector<GlslUniform> uniforms;
    for (size_t i = 0; i < tokens.size(); i++) {
        if (at(i) != "uniform") continue;
        i += HasWord("lowp mediump highp", at(i + 1)) ? 2 : 1;
        const std::string_view type = at(i);
        // A block, or a struct that is declared on the spot.
        if (at(i + 1) == "{" || type == "struct") continue;
        const bool isArrayType = at(i + 1) == "[";
        while (isArrayType && at(i) != "]" && at(i) != ";") i++;
        while (at(i) != ";" && at(i + 1) != ";") {
            const size_t name = ++i;
            size_t value = 0;
            for (int depth = 0; at(i) != ";" && (depth > 0 || at(i) != ","); i++) {
                depth += static_cast<int>(HasWord("( {", at(i))) - static_cast<int>(HasWord(") }", at(i)));
                if (value == 0 && at(i) == "=") value = i + 1;
            }
            const auto isSame = [&](const GlslUniform& each) { return each.name.text == at(name); };
            if (i == name || std::ranges::any_of(uniforms, isSame)) continue;
            uniforms.push_back({type, tokens[name], isArrayType || at(name + 1) == "[",
                                value == 0 ? std::span<const GlslToken>() : tokens.subspan(value, i - value)});
        }
    }
    return uniforms;
}

ShaderOutline LoadShaderOutline(AssetLoad& load) {
    ShaderOutline outline;
    outline.source = load.ReadText(load.Path());
    // Whoever compiles it says so.
    if (outline.source.size() > kMaxShaderBytes) return {};
    const std::vector<GlslToken> tokens = GlslTokens(outline.source);
    std::map<std::string_view, int> uses;
    for (const GlslToken& token : tokens) uses[token.text.substr(0, token.text.find('.'))]++;
    for (const GlslUniform& uniform : DeclaredUniforms(tokens)) {
        if (uniform.type == "sampler2D" && uniform.IsBuiltIn()) {
            outline.readsPicture = true;
            outline.readsScreen = outline.readsScreen || uniform.name.text == "Screen";
        }
        if (!uniform.IsBuiltIn() && uniform.initialiser.empty() && uses[uniform.name.text] > 1)
            outline.needed.emplace_back(uniform.name.text);
    }
    return outline;
}

void UniformReview::WarnOfUnknown(const ShaderOutline& outline, Name shader, std::span<const Name> given,
                                  SourcePosition user) {
    for (const Name name : given) {
        if (WholeUniformOf(name).empty() || HasGlslWord(outline.source, WholeUniformOf(name))) continue;
        diagnostics_.Warning(user, fmt::format("'{}' has no uniform '{}'", shader.View(), name.View()));
    }
}

void UniformReview::WarnOfUnset(const ShaderOutline& outline, Name shader, std::span<const Name> given,
                                SourcePosition user) {
    for (const Name needed : outline.needed) {
        const auto setsIt = [&](Name name) { return needed == WholeUniformOf(name); };
        if (std::ranges::any_of(given, setsIt) || IsNamedByScript(needed)) continue;
        diagnostics_.Warning(user,
                             fmt::format("nothing sets the uniform '{0}' of '{1}'; add a <Uniform Name=\"{0}\"/>, "
                                         "or give it a value in the shader",
                                         needed.View(), shader.View()));
    }
}

bool UniformReview::IsNamedByScript(Name uniform) {
    const auto [known, isNew] = named_.try_emplace(uniform.View(), false);
    if (!isNew) return known->second;
    const auto namesIt = [&](const std::string& path) {
        const std::string text = files_.ReadText(path);
        const auto has = [&](char end) {
            return text.find(fmt::format("\"{}{}", uniform.View(), end)) != std::string::npos;
        };
        return has('"') || has('[') || has('.');
    };
    // The compiler reports a script that cannot be read.
    Diagnostics ignored;
    bool& named = known->second;
    ReadOrReport(ignored, {}, [&] { named = std::ranges::any_of(files_.List(".as"), namesIt); });
    return named;
}

} // namespace pinion
