#include "sim/game.h"

#include "content/xml_reading.h"
#include "contracts/script_call.h"
#include "sim/reload/scene_patch.h"
#include "sim/reload/script_migration.h"
#include "sim/saves/file/saved_game_file.h"
#include "sim/saves/save_folder.h"
#include "sim/services/game_service.h"
#include "sim/services/language_service.h"
#include "sim/services/save_service.h"
#include "sim/services/scene_service.h"
#include "view/tiles/map_sources.h"
#include "world/instantiate.h"

#include <utility>

namespace pinion {
namespace {

WorldSettings SettingsFor(const Project& project, uint64_t seed) {
    WorldSettings settings = project.Settings();
    settings.seed = seed;
    return settings;
}

bool RidesOnTheScene(const World& world, NodeId node) {
    while (world.Parent(node)) node = world.Parent(node);
    return !world.Info(node).persistent;
}

void TakePersistentNodesOffTheScene(World& world) {
    for (const NodeId node : std::vector(world.Nodes())) {
        if (world.Alive(node) && world.Info(node).persistent && RidesOnTheScene(world, node)) world.SetParent(node, {});
    }
}

} // namespace

Game& GameOf(const World& world) {
    Game* game = world.Provider<Game>();
    if (game == nullptr) Fail("this world is not part of a Game");
    return *game;
}

Game::Game(OpenProject& openProject, GameOptions gameOptions)
    : project(openProject), options(std::move(gameOptions)), library(project.library.View()),
      world(project.engine.registry, SettingsFor(project.project, options.seed)), memory(*this),
      files(options.saveFolder == "" ? OpenSaveFolder(project.project) : options.saveFolder.value_or(""),
            world.diagnostics),
      edition_(project.Current()) {
    if (edition_ == nullptr) Fail("a project's scripts must compile before it can be played");
    world.settings.actions = edition_->actions;
    if (options.scene.empty()) options.scene = project.project.start;
    world.diagnostics.onReport = [this](const Diagnostic& diagnostic) { project.diagnostics.Report(diagnostic); };
    // The settings were read before anyone listened.
    for (const Diagnostic& early : world.diagnostics.All()) project.diagnostics.Report(early);
    world.Provide<Game>(this);
    world.Provide<Library>(&library);
    world.Provide<PrefabSource>(&library);
    ProvidePlayerChoices(world);
    world.Provide<RestoredParts>(&memory.Claims());
    world.AddSystem(Phase::ScriptReady, [this](World&) { memory.NoteMapsChosen(); });
    // First, so that it sees a destroyed node's [Save] fields before its script objects are let go.
    world.AddState(*this);
    scripts_ = std::make_unique<script::Scripts>(world, edition_->program);
    physics_ = std::make_unique<Physics>(world);
}

bool Game::Start() {
    const int errorsBefore = project.diagnostics.ErrorCount() + world.diagnostics.ErrorCount();
    try {
        for (const std::string& path : project.project.persistent) {
            const NodeId top = Instantiate(world, *library.GetPrefab(path));
            world.EditInfo(top).persistent = true;
            memory.NotePersistent(top);
        }
        const std::shared_ptr<const Prefab> scene = library.GetScene(options.scene);
        DestroyNodes(false);
        EnterScene(*scene);
    } catch (const Error& error) {
        world.diagnostics.Error(error.Position(), error.what());
    }
    return project.diagnostics.ErrorCount() + world.diagnostics.ErrorCount() == errorsBefore;
}

void Game::DestroyNodes(bool persistentToo) {
    if (!persistentToo) TakePersistentNodesOffTheScene(world);
    // OnDestroy may spawn, and what it spawns belongs to the scene that is ending.
    constexpr int kMostRounds = 100;
    for (int round = 0, destroyed = 1; destroyed > 0 && round < kMostRounds; round++) {
        destroyed = 0;
        for (const NodeId node : std::vector(world.Nodes())) {
            if (!world.Alive(node) || world.Parent(node) || (world.Info(node).persistent && !persistentToo)) continue;
            world.Destroy(node);
            destroyed++;
        }
        world.Settle();
    }
}

void Game::InstantiateScene(const Prefab& scene) {
    world.Service<SceneService>().File = scene.file;
    sceneEnteredAt_ = world.time.framesRun;
    Instantiate(world, scene);
}

void Game::EnterScene(const Prefab& scene) {
    const uint64_t firstSerial = world.NextSerial();
    InstantiateScene(scene);
    memory.Enter(scene.file, firstSerial);
}

void Game::RunHooks(void (*Description::*hook)(World&)) {
    for (const Description* type : world.registry.All()) {
        if (type->*hook != nullptr) (type->*hook)(world);
    }
}

void Game::ChangeScene(Name next, bool fresh) {
    const std::shared_ptr<const Prefab> scene = library.GetScene(next.View());
    memory.Leave(next, fresh, [this] { DestroyNodes(false); });
    if (next != world.Service<SceneService>().File) RunHooks(&Description::onSceneChange);
    EnterScene(*scene);
}

void Game::Restart() {
    DestroyNodes(true);
    memory.Clear();
    scripts_->Restart();
    RunHooks(&Description::onRestart);
    Start();
}

void Game::LoadSavedGame(std::string_view bytes) {
    SavedGame saved = ReadSavedGame(bytes, Name("the saved game"), *migration::ProjectSteps(library));
    const std::shared_ptr<const Prefab> scene = library.GetScene(saved.scene);
    DestroyNodes(false);
    memory.Restore(std::move(saved), [&] {
        InstantiateScene(*scene);
        return scene->file;
    });
}

void Game::RunRequests() {
    auto& scene = world.Service<SceneService>();
    auto& saves = world.Service<SaveService>();
    const auto attempt = [this](FunctionRef<void()> request) { ReadOrReport(world.diagnostics, {}, request); };
    const bool enters = world.Service<GameService>().restarting || !scene.next.Empty() || !saves.reading.empty();
    if (enters && beforeEnteringScene) beforeEnteringScene();
    const bool restart = std::exchange(world.Service<GameService>().restarting, false);
    // `scene.Load(next); save.Write(slot);` saves the game at the start of the next scene.
    if (const Name next = std::exchange(scene.next, {}); !next.Empty() && !restart)
        attempt([&] { ChangeScene(next, std::exchange(scene.nextIsFresh, false)); });
    attempt([&] { saves.WriteRequested(*this); });
    const std::string reading = std::exchange(saves.reading, {});
    ending = true;
    if (restart) attempt([this] { Restart(); });
    if (!reading.empty()) attempt([&] { LoadSavedGame(reading); });
    ending = false;
}

void Game::RunFrameAndRequests(const FrameInput& frame) {
    questionsInFrame_ = 0;
    world.RunFrame(frame);
    RunRequests();
}

void Game::RunFrame(const FrameInput& frame) {
    if (edition_->next == nullptr) return RunFrameAndRequests(frame);
    if (pinnedThrough_ != project.Current()->number) {
        PinAssetsToEdition();
        ForgetReloadedMaps(world);
    }
    // The mistakes of an earlier edition have been reported, and may have been mended since.
    Diagnostics present = std::exchange(world.diagnostics, {});
    RunFrameAndRequests(frame);
    world.diagnostics = std::move(present);
}

void Game::PinAssetsToEdition() {
    library.Substitute(edition_->ReplacedSince().assets);
    pinnedThrough_ = project.Current()->number;
}

void Game::AdoptEdition() {
    PinAssetsToEdition();
    if (world.settings.actions != edition_->actions) world.settings.actions = edition_->actions;
}

bool Game::CatchUp() {
    if (edition_->next == nullptr) return false;
    // The old code must still find the files that it knew.
    PinAssetsToEdition();
    scripts_->BeginReload(*project.Current()->program);
    const std::shared_ptr<Edition> from = std::exchange(edition_, project.Current());
    const bool newCode = from->program != edition_->program;
    AdoptEdition();
    AnnounceReloadedMaps(world);

    // What goes may be of a class that only the old code has, and what comes of one that only the new has.
    ScenePatch patch(*this, from->ReplacedSince().prefabs, *edition_->program);
    const bool newClasses = patch.FollowRenames();
    patch.RemoveWhatIsGone();
    scripts_->MoveTo(edition_->program);
    patch.AddAndUpdate();
    if (newCode || newClasses) MigrateScripts(*this);
    wantsFreshStart = !scripts_->FinishReload();
    if (newCode) scripts_->CallOnReload();
    world.Settle();
    return true;
}

void Game::EnterSceneAgain(bool atStart) {
    const PlayMode mode = std::exchange(world.mode, PlayMode::Resimulation);
    // What the reload has to say is of a scene that is about to end.
    Diagnostics present = std::exchange(world.diagnostics, {});
    CatchUp();
    world.diagnostics = std::move(present);
    world.diagnostics.Clear();
    wantsFreshStart = false;
    if (atStart) {
        scripts_->Restart();
        Start();
    } else {
        RunRequests();
    }
    world.mode = mode;
}

void Game::Print(std::string_view line) const {
    if (options.print && world.mode != PlayMode::Resimulation) options.print(line);
}

std::string_view Game::Ask(std::string_view topic, std::string_view subject, FunctionRef<std::string_view()> machine) {
    if (journal == nullptr) return machine();
    question_.assign(topic).append(" ").append(subject);
    const Journal::Moment now{world.time.framesRun, questionsInFrame_++};
    if (world.mode != PlayMode::Live) {
        // Edited code can ask what the recorded code never did.
        const std::string* recorded = journal->AnswerAt(question_, now);
        return recorded != nullptr ? *recorded : machine();
    }
    const std::string_view answer = machine();
    journal->NoteAnswer(question_, now, answer);
    return answer;
}

bool Game::BetweenFrames() const { return !world.InFrame() && !world.Provider<ScriptCall>()->InCall(); }

const std::string* Game::RecordedAnswer(std::string_view topic, std::string_view subject) const {
    if (journal == nullptr || world.mode == PlayMode::Live) return nullptr;
    return journal->AnswerAt(fmt::format("{} {}", topic, subject), {world.time.framesRun, questionsInFrame_ - 1});
}

void Game::Save(SnapshotWriter& writer) {
    writer.Pin(edition_);
    writer.Put(questionsInFrame_);
    writer.Put(sceneEnteredAt_);
    memory.Save(writer);
}

void Game::Load(SnapshotReader& reader) {
    edition_ = std::const_pointer_cast<Edition>(reader.GetPinned<Edition>());
    AdoptEdition();
    ForgetReloadedMaps(world);
    reader.Get(questionsInFrame_);
    reader.Get(sceneEnteredAt_);
    memory.Load(reader);
}

void Game::Hash(Hasher& hasher) { memory.Hash(hasher); }
void Game::BeforeReclaim() { memory.NoteDestroyed(); }

} // namespace pinion
