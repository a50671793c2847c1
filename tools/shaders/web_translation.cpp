#include "shaders/web_translation.h"

#include "core/text.h"
#include "shaders/fixed_function.h"

#include <spirv_glsl.hpp>

#include <algorithm>
#include <array>
#include <cmath>

// glslang settles what desktop GLSL leaves unsaid, such as where an int becomes a float, and SPIRV-Cross writes the
// result as GLSL ES.
namespace pinion::shaders {
namespace {

namespace cross = spirv_cross;

constexpr uint32_t kEsslVersion = 300;
constexpr std::string_view kOwnPrefix = "pinion_";
// By their locations.
constexpr std::array<std::string_view, 6> kWebAttributes = {"pinion_Vertex", "pinion_Color", "pinion_MultiTexCoord0",
                                                            "Corner",        "Center",       "Phase"};

std::string WebName(const std::string& name) {
    if (name == "gl_FragColor" || name == "gl_FragData") return std::string(kOwnPrefix) + name.substr(3);
    if (name.empty() || name == "main" || name.starts_with("gl_") || name.starts_with(kOwnPrefix)) return name;
    return std::string(WebShader::kPrefix) + AsAuthored(name);
}

class EsslWriter : public cross::CompilerGLSL {
public:
    EsslWriter(const std::vector<uint32_t>& spirv, const ShaderFile& file,
               std::vector<WebShader::Initialiser>& initialised)
        : CompilerGLSL(spirv), file_(file), initialised_(initialised) {}

    /// `withLines` adds the author's line numbers, which make worse loops.
    std::string Write(bool withLines) {
        options.es = true;
        options.version = kEsslVersion;
        options.fragment.default_float_precision = options.fragment.default_int_precision = Options::Highp;
        options.emit_line_directives = withLines;
        options.force_zero_initialized_variables = true;
        const auto used = get_active_interface_variables();
        ir.for_each_typed_id<cross::SPIRVariable>([&](uint32_t id, cross::SPIRVariable& variable) {
            if (used.count(id) > 0 && !is_builtin_variable(variable)) Adapt(id, variable);
        });
        set_enabled_interface_variables(used);
        for (auto& [id, meta] : ir.meta) {
            meta.decoration.alias = WebName(meta.decoration.alias);
            for (cross::Meta::Decoration& member : meta.members) member.alias = WebName(member.alias);
        }
        try {
            return compile();
        } catch (const cross::CompilerError& error) {
            if (line_ > kStagePreludeLines) FailAt({file_.path, line_ - kStagePreludeLines}, "{}", error.what());
            // Declarations have no lines.
            FailAt(file_.PositionOfAny("sampler2DRect double dvec2 dvec3 dvec4"), "{}", error.what());
        }
    }

private:
    void emit_instruction(const cross::Instruction& instruction) override {
        if (instruction.op == spv::OpLine) line_ = static_cast<int>(stream(instruction)[1]);
        CompilerGLSL::emit_instruction(instruction);
    }

    void Adapt(uint32_t id, cross::SPIRVariable& variable) {
        const std::string name = get_name(id);
        if (WebName(name).starts_with("gl_")) FailAt(file_.PositionOf(name), "WebGL has no '{}'", name);
        const bool isVertex = get_execution_model() == spv::ExecutionModelVertex;
        const bool isInput = variable.storage == spv::StorageClassInput;
        // SPIRV-Cross would give it another name, by which the game could not set it.
        if (variable.storage == spv::StorageClassUniformConstant && name.find("__") != std::string::npos)
            FailAt(file_.PositionOf(name), "GLSL reserves names with two underscores, such as '{}'", name);
        if (variable.storage == spv::StorageClassUniformConstant) return TakeInitialiser(name, variable);
        if (!isInput && variable.storage != spv::StorageClassOutput) return;
        if (isVertex && isInput) return PlaceAttribute(id, name);
        if (isVertex || isInput) return AdaptVarying(id, get<cross::SPIRType>(variable.basetype));
        if (!has_decoration(id, spv::DecorationLocation)) set_decoration(id, spv::DecorationLocation, nextOutput_++);
    }

    void PlaceAttribute(uint32_t id, std::string_view name) {
        const auto known = static_cast<uint32_t>(std::ranges::find(kWebAttributes, name) - kWebAttributes.begin());
        const bool isFirst =
            has_decoration(id, spv::DecorationLocation) && get_decoration(id, spv::DecorationLocation) == 0;
        // On the desktop, location 0 is gl_Vertex too. Nothing feeds any other attribute.
        set_decoration(id, spv::DecorationLocation, known < kWebAttributes.size() ? known : isFirst ? 0 : nextUnfed_++);
    }

    // GLSL ES matches the stages by the names of variables alone.
    void AdaptVarying(uint32_t id, const cross::SPIRType& type) {
        if (has_decoration(type.self, spv::DecorationBlock)) set_name(id, get_name(type.self) + "Block");
        if (has_decoration(id, spv::DecorationLocation))
            set_name(id, fmt::format("{}At{}", kOwnPrefix, get_decoration(id, spv::DecorationLocation)));
        // A flat picture has no perspective, and one pass has no other to agree with.
        unset_decoration(id, spv::DecorationNoPerspective);
        unset_decoration(id, spv::DecorationInvariant);
    }

    // False for a type that a game cannot set.
    bool ListNumbers(const cross::SPIRConstant& value, std::vector<float>& numbers) const {
        using Type = cross::SPIRType;
        const Type& type = get<Type>(value.constant_type);
        const bool isWhole = type.basetype == Type::Int || type.basetype == Type::Boolean;
        if ((!isWhole && type.basetype != Type::Float) || type.array.size() > 1 ||
            (type.columns > 1 && type.columns != type.vecsize))
            return false;
        for (const uint32_t item : value.subconstants) {
            if (!ListNumbers(get<cross::SPIRConstant>(item), numbers)) return false;
        }
        for (uint32_t i = 0; value.subconstants.empty() && i < type.columns * type.vecsize; i++) {
            const uint32_t column = i / type.vecsize;
            const uint32_t row = i % type.vecsize;
            numbers.push_back(isWhole ? static_cast<float>(value.scalar_i32(column, row))
                                      : value.scalar_f32(column, row));
        }
        return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
    }

    // One that a game cannot set keeps its initialiser, and becomes a constant.
    void TakeInitialiser(const std::string& name, cross::SPIRVariable& variable) {
        std::vector<float> numbers;
        if (!variable.initializer || !ListNumbers(get_constant(variable.initializer), numbers)) return;
        initialised_.push_back({Name(AsAuthored(name)), std::move(numbers)});
        variable.initializer = 0;
    }

    const ShaderFile& file_;
    std::vector<WebShader::Initialiser>& initialised_;
    uint32_t nextUnfed_ = kWebAttributes.size();
    uint32_t nextOutput_ = 0;
    int line_ = 0;
};

std::string FinishEssl(std::string_view written, const ShaderFile& file) {
    std::string essl;
    while (!written.empty()) {
        std::string_view line = written.substr(0, written.find('\n'));
        written.remove_prefix(std::min(line.size() + 1, written.size()));
        if (line.starts_with("#extension")) {
            TakeWord(line);
            const std::string_view extension = TakeWord(line);
            if (extension.starts_with("GL_GOOGLE")) continue;
            FailAt({file.path, 1}, "it needs the extension {}", extension);
        }
        if (line.starts_with("#line")) line = line.substr(0, line.find(" \""));
        if (line.starts_with("uniform ") && line.find(" = ") != std::string_view::npos) {
            TakeWord(line);
            essl += "const";
        }
        essl += fmt::format("{}\n", line);
    }
    return essl;
}

WebShader WriteEssl(const SpirvStages& spirv, const ShaderFile& file, bool withLines) {
    WebShader shader;
    shader.vertex = FinishEssl(EsslWriter(spirv.vertex, file, shader.initialised).Write(withLines), file);
    shader.fragment = FinishEssl(EsslWriter(spirv.fragment, file, shader.initialised).Write(withLines), file);
    return shader;
}

// The word that a compiler's message is about stands first, in quotes.
SourcePosition PositionOfQuoted(const Error& error, const ShaderFile& file) {
    const std::string_view message = error.what();
    const std::string_view word = message.starts_with('\'') ? message.substr(1, message.find('\'', 1) - 1) : "";
    return !word.empty() && HasGlslWord(file.text, word) ? file.PositionOf(word) : error.Position();
}

WebShader TranslateAndCompile(ShaderStages stages, const ShaderFile& file) {
    const ShaderStages preambles = ReplaceFixedFunction(stages);
    const SpirvStages spirv = CompileToSpirv(stages, preambles, file);
    WebShader shader = WriteEssl(spirv, file, false);
    try {
        CompileStages({shader.vertex, shader.fragment}, file);
        return shader;
    } catch (const Error&) {
        shader = WriteEssl(spirv, file, true);
    }
    try {
        CompileStages({shader.vertex, shader.fragment}, file);
        return shader;
    } catch (const Error& error) {
        throw Error(error.what(), PositionOfQuoted(error, file));
    }
}

WebShader TranslateWithLight(const ShaderFile& file) {
    const ShaderStages stages = StagesToCompile(file);
    try {
        return TranslateAndCompile({stages.vertex, WithLightAndFlash(stages.fragment)}, file);
    } catch (const std::runtime_error&) {
        // Its errors are about the author's own text.
        return TranslateAndCompile(stages, file);
    }
}

} // namespace

WebShader TranslateForWeb(const ShaderFile& file) {
    constexpr std::string_view kNotOnTheWeb = "a browser cannot run this shader";
    try {
        return TranslateWithLight(file);
    } catch (const Error& error) {
        FailAt(error.Position(), "{}: {}", kNotOnTheWeb, error.what());
    } catch (const cross::CompilerError& error) {
        FailAt({file.path, 1}, "{}: {}", kNotOnTheWeb, error.what());
    }
}

} // namespace pinion::shaders
