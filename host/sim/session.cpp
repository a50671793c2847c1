#include "sim/session.h"

#include "content/migration/steps.h"
#include "content/xml_reading.h"
#include "core/can_develop.h"
#include "sim/reload/input_actions.h"
#include "sim/reload/scene_patch.h"
#include "sim/reload/script_migration.h"

#include <utility>

namespace pinion {
namespace {

// The problems that `work` reports.
std::vector<Diagnostic> ProblemsOf(Diagnostics& diagnostics, FunctionRef<void()> work) {
    const auto before = static_cast<ptrdiff_t>(diagnostics.All().size());
    ReadOrReport(diagnostics, {}, work);
    return {diagnostics.All().begin() + before, diagnostics.All().end()};
}

bool IsGameScript(const std::string& path) { return IsScriptFile(path) && !script::IsTestFile(path); }

} // namespace

Session::Session(const Engine& engine, std::string folder, GameOptions options, Diagnostics& diagnostics,
                 bool recording, UnsavedFiles unsaved)
    : engine_(engine), folder_(std::move(folder)), options_(std::move(options)), diagnostics_(diagnostics),
      recording_(recording), unsaved_(std::move(unsaved)) {
    TryToStart();
}

void Session::TryToStart() {
    ReadOrReport(diagnostics_, {}, [this] {
        project_ = std::make_unique<OpenProject>(engine_, folder_, diagnostics_);
        project_->library.unsaved = unsaved_;
        project_->compileCache = std::make_unique<script::CompileCache>();
        std::shared_ptr<script::Program> program = Recompile();
        if (program == nullptr) return;
        project_->Publish(std::move(program));
        auto game = std::make_unique<Game>(*project_, options_);
        Snapshot beforeStart;
        if (CanDevelop() && recording_) game->world.Save(beforeStart);
        if (!game->Start()) return;
        game_ = std::move(game);
        if (!CanDevelop() || !recording_) return;
        timeline_ = std::make_unique<Timeline>(*game_);
        timeline_->timesItself = true;
        timeline_->KeepEntrances(beforeStart);
    });
}

void Session::Play(const FrameInput& input) {
    CanDevelop() && timeline_ != nullptr ? timeline_->Play(input) : game_->RunFrame(input);
}

void Session::ReloadProjectFile() {
    pinion::Project edited = project_->ReadProjectFile();
    pinion::Project& running = project_->project;
    std::vector<Name> actions = UpdateActions(running.actions, edited.actions);
    if (actions != project_->Current()->actions) newActions_ = std::move(actions);
    edited.actions = running.actions;
    // The library reloads these.
    running.text = edited.text;
    edited.picture = running.picture;
    if (edited != running) {
        diagnostics_.Warning({Name(kProjectFile), 1, 1},
                             "only changes to input, Filter, Stretch, textures and text apply at "
                             "once; the rest applies when the game is next run");
    }
}

std::shared_ptr<script::Program> Session::Recompile() {
    std::shared_ptr<script::Program> program;
    scriptProblems_ = ProblemsOf(diagnostics_, [&] { program = project_->CompileScripts(false); });
    return program;
}

bool Session::ReloadWhenReady(const std::vector<std::string>& paths) {
    if (!CanDevelop()) return false;
    for (const std::string& path : paths) {
        if (std::ranges::find(heldBack_, path) == heldBack_.end()) heldBack_.push_back(path);
    }
    if (heldBack_.empty()) return false;
    if (!paths.empty()) project_->NoteSavedFiles();
    if (game_ != nullptr && std::ranges::any_of(heldBack_, IsGameScript) && !project_->PrepareScripts()) return false;
    Reload(std::exchange(heldBack_, {}));
    return true;
}

Replaced Session::ReloadContent(std::vector<std::string> paths) {
    if (waiting_ != nullptr && std::exchange(stepsWaiting_, false)) {
        paths.insert(paths.end(), {std::string(migration::kStepsFile), std::string(kProjectFile)});
    }
    Replaced replaced;
    replaced.prefabs = project_->library.Reload(paths, &replaced.assets);
    if (std::find(paths.begin(), paths.end(), kProjectFile) != paths.end()) {
        projectProblems_ = ProblemsOf(diagnostics_, [this] { ReloadProjectFile(); });
    }
    return replaced;
}

std::shared_ptr<script::Program> Session::TakeWaitingCode(const Replaced& replaced) {
    obstacle_.reset();
    if (waiting_ == nullptr) return nullptr;
    // A game that has been rewound has the earlier reloads to go through as well.
    Replaced due = game_->OwnEdition().ReplacedSince();
    due.Add(replaced);
    const ScenePatch patch(*game_, due.prefabs, *waiting_);
    std::map<std::pair<std::string_view, std::string_view>, bool> named;
    const auto namedByFile = [&](const Script& script) {
        const auto [answer, isNew] =
            named.try_emplace({game_->world.Info(script.node).file.View(), script.Class.View()});
        if (isNew) answer->second = FileNamesClassOf(*game_, script);
        return answer->second;
    };
    const auto leaving = [&](const Script& script) { return patch.Removes(script); };
    obstacle_ = game_->Scripts().ObstacleToReload(*waiting_, leaving, namedByFile);
    if (!obstacle_) return std::exchange(waiting_, nullptr);
    diagnostics_.Report(*obstacle_);
    return nullptr;
}

void Session::Reload(std::vector<std::string> paths) {
    diagnostics_.Clear();
    if (game_ == nullptr) return TryToStart();
    const bool stepsChanged = std::erase(paths, migration::kStepsFile) > 0;
    const bool scriptsChanged = stepsChanged || std::ranges::any_of(paths, IsGameScript);
    stepsWaiting_ = stepsWaiting_ || stepsChanged;
    if (scriptsChanged) waiting_ = Recompile();
    const uint32_t generation = project_->library.Generation();
    Replaced replaced = ReloadContent(std::move(paths));
    const bool contentChanged = generation != project_->library.Generation() || !newActions_.empty();
    // A file that the game has never read, such as a log beside it, is no reload.
    if (!scriptsChanged && !contentChanged) return;
    std::shared_ptr<script::Program> program = TakeWaitingCode(replaced);
    if (program == nullptr && !contentChanged) return;

    game_->world.diagnostics.Clear();
    project_->Publish(program != nullptr ? std::move(program) : project_->Current()->program, std::move(replaced),
                      std::exchange(newActions_, {}));
    if (loop_ != nullptr) return loop_->Redo();
    game_->CatchUp();
    if (timeline_ != nullptr) timeline_->NoteChange();
}

std::vector<Diagnostic> Session::Problems() const {
    if (game_ == nullptr) return diagnostics_.All();
    Diagnostics all;
    if (obstacle_) all.Report(*obstacle_);
    for (const auto& list :
         {projectProblems_, scriptProblems_, project_->library.Problems(), game_->world.diagnostics.All()}) {
        for (const Diagnostic& problem : list) all.Report(problem);
    }
    return all.All();
}

} // namespace pinion
