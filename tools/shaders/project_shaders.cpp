#include "shaders/project_shaders.h"

#include "content/media_kind.h"
#include "core/text.h"
#include "project/shipped_files.h"
#include "shaders/web_translation.h"

namespace pinion::shaders {
namespace {

std::string ExtensionOfShader(std::string_view path) { return ToLower(path.substr(path.rfind('.') + 1)); }

bool IsNamedAsShader(std::string_view path) { return HasWord("frag vert glsl", ExtensionOfShader(path)); }

struct WebVerdict {
    std::optional<Error> problem;
};

WebVerdict TryForWeb(AssetLoad& load) {
    try {
        TranslateForWeb({Name(load.Path()), load.ReadText(load.Path())});
        return {};
    } catch (const Error& error) {
        return {error};
    }
}

void CheckUsedShader(OpenProject& project, const std::string& path, SourcePosition user) {
    if (project.library.TryGet(path, &ValidateShader, user) == nullptr) return;
    const std::shared_ptr<const WebVerdict> verdict = project.library.TryGet(path, &TryForWeb);
    if (verdict != nullptr && verdict->problem)
        project.diagnostics.Warning(verdict->problem->Position(), verdict->problem->what());
}

// A shader's name may end in anything, and a script may put it together.
bool MayBeShader(const Folder& project, const std::string& path) {
    if (MediaKindOf(path) != AssetKind::None ||
        HasWord("as xml json tmx tsx tx tmj tsj tj world ldtk ldtkl tiled-project md", ExtensionOfShader(path)))
        return false;
    try {
        const std::string text = project.ReadText(path);
        return HasGlslWord(text, "main") && HasGlslWord(text, "void");
    } catch (const Error&) {
        // It is no text.
        return false;
    }
}

} // namespace

ValidShader ValidateShader(AssetLoad& load) {
    CompileForDesktop({Name(load.Path()), load.ReadText(load.Path())});
    return {};
}

void CheckShaders(OpenProject& project, const NamedShaders& named) {
    const Folder& files = project.library.Files();
    for (const auto& [path, user] : named) CheckUsedShader(project, path, user);
    std::optional<project::ShippedFiles> shipped;
    for (const std::string& path : files.List()) {
        if (!IsNamedAsShader(path) || named.contains(path)) continue;
        // It knows which files scripts and maps lead to.
        if (!shipped) shipped = project::ChooseShippedFiles(files, project.project, project.engine.registry);
        if (shipped->taken.contains(path)) {
            CheckUsedShader(project, path, {});
            continue;
        }
        try {
            CompileForDesktop({Name(path), files.ReadText(path)});
        } catch (const Error& error) {
            project.diagnostics.Warning(error.PositionOr({Name(path)}), error.what());
        }
    }
}

std::optional<std::string> WebShaderFile(const Folder& project, const std::string& path, Diagnostics& problems) {
    if (!IsNamedAsShader(path) && !MayBeShader(project, path)) return {};
    bool compiles = false;
    try {
        const ShaderFile file{Name(path), project.ReadText(path)};
        CompileForDesktop(file);
        compiles = true;
        return EncodeWebShader(TranslateForWeb(file));
    } catch (const Error& error) {
        if (compiles) problems.Error(error.Position(), error.what());
        return EncodeWebShader(error);
    }
}

} // namespace pinion::shaders
