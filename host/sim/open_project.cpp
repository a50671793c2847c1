#include "sim/open_project.h"

#include "content/xml_reading.h"
#include "core/text.h"
#include "sim/migration/supplies.h"

namespace pinion {

bool IsScriptFile(std::string_view path) { return ToLower(path).ends_with(".as"); }

OpenProject::OpenProject(const Engine& usedEngine, const std::string& folder, Diagnostics& sink)
    : engine(usedEngine), diagnostics(sink), library(Folder(folder), engine.registry, sink),
      project(ReadProjectFile()) {}

Project OpenProject::ReadProjectFile() const {
    const Project written = LoadProject(library.Files(), diagnostics);
    const std::optional<migration::Supplies> supplies = migration::SupplyContent(library.Files(), engine.registry);
    return supplies ? ReadProject(library.Files(), supplies->projectFile) : written;
}

std::shared_ptr<script::Program> OpenProject::CompileScripts(bool withTests) {
    std::vector<script::SourceFile> files;
    bool readable = ReadOrReport(diagnostics, {}, [&] {
        if (auto supplies = migration::SupplyContent(library.Files(), engine.registry)) files = supplies->scripts;
    });
    for (const std::string& path : library.Files().List(".as")) {
        if (script::IsTestFile(path) && !withTests) continue;
        try {
            files.push_back({path, library.Files().ReadText(path)});
        } catch (const Error& error) {
            diagnostics.Error(error.Position().file.Empty() ? SourcePosition{Name(path)} : error.Position(),
                              error.what());
            readable = false;
        }
    }
    // Library scripts that a migration brings stand where they will once it is written.
    std::ranges::sort(files, {}, &script::SourceFile::path);
    return readable ? script::Compile(files, engine.registry, engine.bindings, diagnostics, engine.execution) : nullptr;
}

void OpenProject::Publish(std::shared_ptr<script::Program> program, std::vector<PrefabChange> changes) {
    auto edition =
        std::make_shared<Edition>(Edition{current_ != nullptr ? current_->number + 1 : 0, std::move(program)});
    if (current_ != nullptr) {
        current_->changes = std::move(changes);
        current_->next = edition;
    }
    current_ = std::move(edition);
}

bool OpenProject::Compile(bool withTests) {
    std::shared_ptr<script::Program> program = CompileScripts(withTests);
    if (program == nullptr) return false;
    Publish(std::move(program));
    return true;
}

uint64_t OpenProject::ContentHash() const {
    Hasher hasher;
    for (const std::string& path : library.Files().List()) {
        const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
        if (script::IsTestFile(path) || !HasWord("as xml json tmx tsx tx", extension)) continue;
        hasher.Add(std::string_view(path));
        try {
            hasher.Add(std::string_view(library.Files().ReadText(path)));
        } catch (const Error&) {
            hasher.AddWord(0);
        }
    }
    return hasher.Result();
}

} // namespace pinion
