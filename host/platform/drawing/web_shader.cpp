#include "platform/drawing/web_shader.h"

#include "content/library.h"
#include "core/parse.h"
#include "core/text.h"

// The file is `error LINE MESSAGE`, or else the uniforms' names and values, the vertex stage and the fragment stage,
// parted by form feeds. It is only ever read by the player that it is exported with.
namespace pinion {
namespace {

constexpr std::string_view kWebShaderError = "error ";

std::string_view TakeSection(std::string_view& text) {
    const std::string_view section = text.substr(0, text.find('\f'));
    text.remove_prefix(std::min(section.size() + 1, text.size()));
    return section;
}

} // namespace

std::string EncodeWebShader(const WebShader& shader) {
    std::string uniforms;
    for (const auto& [name, numbers] : shader.initialised) {
        uniforms += fmt::format("{}:", name.View());
        for (const float number : numbers) uniforms += fmt::format(" {}", number);
        uniforms += '\n';
    }
    return fmt::format("{}\f{}\f{}", uniforms, shader.vertex, shader.fragment);
}

std::string EncodeWebShader(const Error& error) {
    return fmt::format("{}{} {}", kWebShaderError, error.Position().line, error.what());
}

WebShader ReadWebShader(AssetLoad& load) {
    const Name file(load.Path());
    WebShader shader;
    // So that it is this file which is missed, or watched.
    load.Read(load.Path());
    const std::string path = load.Path() + std::string(kWebShaderSuffix);
    if (!load.Exists(path))
        FailAt({file}, "this file was not exported as a shader; end its name with .frag, .vert or .glsl");
    const std::string bytes = load.Read(path);
    std::string_view text = bytes;
    if (text.starts_with(kWebShaderError)) {
        text.remove_prefix(kWebShaderError.size());
        const auto line = static_cast<int>(ParseInteger(TakeWord(text)));
        FailAt({file, line}, "{}", Trim(text));
    }
    for (std::string_view uniforms = TakeSection(text); !Trim(uniforms).empty();) {
        const std::string_view word = TakeWord(uniforms);
        if (word.ends_with(':')) {
            shader.initialised.push_back({Name(word.substr(0, word.size() - 1)), {}});
        } else if (!shader.initialised.empty()) {
            shader.initialised.back().numbers.push_back(ParseFloat(word));
        }
    }
    shader.vertex = TakeSection(text);
    shader.fragment = TakeSection(text);
    return shader;
}

} // namespace pinion
