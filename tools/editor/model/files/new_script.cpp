#include "editor/model/files/asset_types.h"
#include "editor/model/files/edited_file.h"

#include <filesystem>

namespace pinion::editor {

void CreateScript(EditedProject& project, std::string_view path, std::string_view source) {
    const std::string normal = NormalizePath(path);
    const std::string name = NameForAsset(normal);
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto fits = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); };
    if (!IsScriptFile(normal) || IsScratchFile(normal)) Fail("'{}' must be a name that ends in .as", path);
    if (name.empty() || !isLetter(name[0]) || !std::ranges::all_of(name, fits)) {
        Fail("a script's file names its class, and '{}' cannot be a class; use letters and digits", name);
    }
    if (project.Files().Exists(normal)) Fail("there is already a file '{}'", normal);
    if (project.FindScriptClass(name) != nullptr) Fail("there is already a class {}", name);
    WriteFileAtomically(project.Files().FullPath(normal),
                        !source.empty() ? std::string(source)
                                        : fmt::format("class {} : Script {{\n    void Ready() {{\n    }}\n\n"
                                                      "    void FixedUpdate(float dt) {{\n    }}\n}}\n",
                                                      name));
    const bool compiled = project.ScriptsCompile();
    project.FilesChanged({normal});
    if (!compiled || project.ScriptsCompile()) return;
    std::error_code ignored;
    std::filesystem::remove(project.Files().FullPath(normal), ignored);
    project.FilesChanged({normal});
    Fail("the name {} is taken by the language or by another script", name);
}

} // namespace pinion::editor
