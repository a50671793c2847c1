#include "sim/open_project.h"

#include "content/asset_cache.h"
#include "content/project_layout.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "sim/migration/supplies.h"

namespace pinion {

bool IsScriptFile(std::string_view path) { return ToLower(path).ends_with(".as"); }

void Replaced::Add(const Replaced& later) {
    assets.insert(later.assets.begin(), later.assets.end());
    for (const PrefabChange& change : later.prefabs) {
        const auto earlier = std::ranges::find(prefabs, change.before, &PrefabChange::after);
        if (earlier != prefabs.end()) {
            earlier->after = change.after;
        } else {
            prefabs.push_back(change);
        }
    }
}

Replaced Edition::ReplacedSince() const {
    Replaced all;
    for (const Edition* edition = this; edition != nullptr; edition = edition->next.get()) all.Add(edition->replaced);
    return all;
}

OpenProject::OpenProject(const Engine& usedEngine, const std::string& folder, Diagnostics& sink, ProjectErrors errors)
    : engine(usedEngine), diagnostics(sink), library(Folder(folder), engine.registry, sink),
      project(ReadProjectFile(errors)) {
    if (library.Files().Exists(kProjectFile)) WarnOfIgnoredFiles(library.Files(), diagnostics);
}

Project OpenProject::ReadProjectFile(ProjectErrors errors) const {
    Project read = LoadProject(library.Files(), diagnostics, errors);
    try {
        if (const auto supplies = migration::SupplyContent(library.Files(), engine.registry))
            read = ReadProject(library.Files(), supplies->projectFile);
    } catch (const Error& error) {
        if (errors == ProjectErrors::Refuse) throw;
        diagnostics.Error(error.Position(), error.what());
    }
    return read;
}

std::optional<std::vector<script::SourceFile>> OpenProject::ReadScripts(bool withTests, Diagnostics& problems) const {
    std::vector<script::SourceFile> files;
    bool readable = ReadOrReport(problems, {}, [&] {
        if (auto supplies = migration::SupplyContent(library.Files(), engine.registry)) files = supplies->scripts;
    });
    // Half a million lines. Compiling takes many times the memory of the text.
    constexpr size_t kMaxScriptBytes = size_t{16} << 20U;
    size_t bytes = 0;
    for (const std::string& path : library.Files().List(".as")) {
        if (script::IsTestFile(path) && !withTests) continue;
        try {
            files.push_back({path, library.Files().ReadText(path)});
        } catch (const Error& error) {
            problems.Error(error.PositionOr({Name(path)}), error.what());
            readable = false;
            continue;
        }
        if ((bytes += files.back().text.size()) > kMaxScriptBytes) {
            problems.Error({Name(path)}, fmt::format("with this file, the scripts are larger than the limit of {} MB",
                                                     kMaxScriptBytes >> 20U));
            return std::nullopt;
        }
    }
    // Library scripts that a migration brings stand where they will once it is written.
    std::ranges::sort(files, {}, &script::SourceFile::path);
    return readable ? std::optional(std::move(files)) : std::nullopt;
}

bool OpenProject::PrepareScripts() {
    // About 6,000 lines. Less compiles within a few frames, and is better seen at once.
    constexpr size_t kMostBytesAtOnce = 200'000;
    if (prepared_ != nullptr && !prepared_->Ready()) return false;
    if (prepared_ != nullptr && !savedSincePreparing_) return true;
    savedSincePreparing_ = false;
    Diagnostics ignored;
    auto files = ReadScripts(false, ignored);
    if (!files || (prepared_ != nullptr && prepared_->files == *files)) return true;
    size_t bytes = 0;
    for (const script::SourceFile& file : *files) bytes += file.text.size();
    if (bytes <= kMostBytesAtOnce) return true;
    prepared_ = std::make_unique<script::BackgroundCompile>(std::move(*files), engine.registry, engine.bindings,
                                                            compileCache.get());
    return false;
}

std::shared_ptr<script::Program> OpenProject::CompileScripts(bool withTests) {
    auto prepared = std::move(prepared_);
    const auto files = ReadScripts(withTests, diagnostics);
    if (!files) return nullptr;
    if (prepared != nullptr && prepared->files == *files) return prepared->Finish(diagnostics, engine.execution);
    // This waits until it has finished with the cache.
    prepared.reset();
    return script::Compile(*files, engine.registry, engine.bindings, diagnostics, engine.execution, compileCache.get());
}

void OpenProject::Publish(std::shared_ptr<script::Program> program, Replaced replaced, std::vector<Name> actions) {
    if (actions.empty()) actions = current_ != nullptr ? current_->actions : project.Settings().actions;
    auto edition = std::make_shared<Edition>(
        Edition{current_ != nullptr ? current_->number + 1 : 0, std::move(program), std::move(actions)});
    if (current_ != nullptr) {
        if (edition->program != current_->program) current_->memoryUsed = script::MemoryOf(*current_->program);
        constexpr size_t kMemoryForAByteOfFile = 4;
        for (const auto& [asset, version] : replaced.assets)
            current_->memoryUsed += asset->attempt.bytesRead * kMemoryForAByteOfFile;
        current_->replaced = std::move(replaced);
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
        if (script::IsTestFile(path) ||
            !HasWord("as xml json tmx tsx tx tmj tsj tj world ldtk ldtkl tiled-project po", extension))
            continue;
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
