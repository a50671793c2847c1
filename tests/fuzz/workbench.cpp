#include "fuzz/workbench.h"

#include "bindings/bindings.h"
#include "fuzz/fuzz_target.h"
#include "view/view.h"

#include <filesystem>

namespace pinion::fuzz {

const Engine& FuzzEngine() {
    static const Engine engine(BindScriptApi);
    return engine;
}

Workbench::Workbench(std::string_view repositoryFolder) {
    folder.CopyFrom(repositoryFolder);
    project_ = std::make_unique<OpenProject>(FuzzEngine(), folder.Path(), diagnostics);
    Require(project_->Compile(false), diagnostics.Text());
}

void Workbench::BeginInput() {
    constexpr int kMostFilesLoaded = 200;
    for (const std::string& path : files_) std::filesystem::remove(folder.Path(path));
    files_.clear();
    diagnostics.Clear();
    if (filesLoaded_ < kMostFilesLoaded) return;
    filesLoaded_ = 0;
    auto program = project_->Current()->program;
    project_ = std::make_unique<OpenProject>(FuzzEngine(), folder.Path(), diagnostics);
    project_->Publish(std::move(program));
}

std::string Workbench::Put(std::string_view prefix, std::string_view extension, std::string_view bytes) {
    folder.Write(files_.emplace_back(fmt::format("{}{}.{}", prefix, filesLoaded_++, extension)), bytes);
    return files_.back();
}

void Workbench::PlayScene(const std::string& path, int frames) {
    project_->library.GetScene(path);
    Game game(*project_, {.scene = path});
    if (!game.Start()) Fail("{}", diagnostics.Text());
    PlayAndDraw(game, frames);
}

void PlayAndDraw(Game& game, int frames) {
    for (int frame = 0; frame < frames; frame++) game.RunFrame();
    DrawList list;
    BuildDrawList(game.world, FitViewport({320, 180}), list);
    const uint64_t hash = game.world.Hash();
    Snapshot snapshot;
    game.world.Save(snapshot);
    game.world.Restore(snapshot);
    Require(game.world.Hash() == hash, "a restored world is as it was");
}

} // namespace pinion::fuzz
