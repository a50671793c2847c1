#include "sim/game.h"

#include "sim/scene_patch.h"
#include "sim/services/game_service.h"
#include "sim/services/save_service.h"
#include "sim/services/scene_service.h"
#include "world/instantiate.h"

#include <utility>

namespace pinion {
namespace {

WorldSettings SettingsFor(const Project& project, uint64_t seed) {
    WorldSettings settings = project.Settings();
    settings.seed = seed;
    return settings;
}

} // namespace

Game& GameOf(const World& world) {
    Game* game = world.Provider<Game>();
    if (game == nullptr) Fail("this world is not part of a Game");
    return *game;
}

Game::Game(OpenProject& openProject, GameOptions gameOptions)
    : project(openProject), options(std::move(gameOptions)),
      world(project.engine.registry, SettingsFor(project.project, options.seed)), memory(*this),
      files(options.saveFolder == "" ? DefaultSaveFolder(project.project.name) : options.saveFolder.value_or(""),
            world.diagnostics),
      edition_(project.Current()) {
    if (edition_ == nullptr) Fail("a project's scripts must compile before it can be played");
    if (options.scene.empty()) options.scene = project.project.start;
    world.diagnostics.onReport = [this](const Diagnostic& diagnostic) { project.diagnostics.Report(diagnostic); };
    // The settings were read before anyone listened.
    for (const Diagnostic& early : world.diagnostics.All()) project.diagnostics.Report(early);
    world.Provide<Game>(this);
    world.Provide<Library>(&project.library);
    world.Provide<PrefabSource>(this);
    // First, so that it sees a destroyed node's [Save] fields before its script objects are let go.
    world.AddState(*this);
    scripts_ = std::make_unique<script::Scripts>(world, edition_->program);
    physics_ = std::make_unique<Physics>(world);
}

Game::~Game() = default;

bool Game::Start() {
    const int errorsBefore = project.diagnostics.ErrorCount() + world.diagnostics.ErrorCount();
    try {
        const uint64_t firstSerial = world.NextSerial();
        for (const std::string& path : project.project.persistent) {
            world.EditInfo(Instantiate(world, *GetPrefab(path))).persistent = true;
        }
        memory.NotePersistent(firstSerial);
        EnterScene(options.scene);
    } catch (const Error& error) {
        world.diagnostics.Error(error.Position(), error.what());
    }
    return project.diagnostics.ErrorCount() + world.diagnostics.ErrorCount() == errorsBefore;
}

std::shared_ptr<const Prefab> Game::InEdition(std::shared_ptr<const Prefab> newest) const {
    for (const Edition* edition = edition_.get(); edition != nullptr; edition = edition->next.get()) {
        for (const PrefabChange& change : edition->changes) {
            if (change.before != nullptr && change.before->file == newest->file) return change.before;
        }
    }
    return newest;
}

std::shared_ptr<const Prefab> Game::GetScene(std::string_view path) {
    return InEdition(project.library.GetScene(path));
}
std::shared_ptr<const Prefab> Game::GetPrefab(std::string_view path) {
    return InEdition(project.library.GetPrefab(path));
}

void Game::DestroyNodes(bool persistentToo) {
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

void Game::EnterScene(std::string_view path) {
    const std::shared_ptr<const Prefab> scene = GetScene(path);
    DestroyNodes(false);
    world.Service<SceneService>().File = scene->file;
    const uint64_t firstSerial = world.NextSerial();
    Instantiate(world, *scene);
    memory.Enter(scene->file, firstSerial);
}

void Game::LoadSavedGame(std::string_view bytes) {
    const SavedGame saved = ReadSavedGame(bytes, Name("the saved game"), &project.library);
    memory.Replace(saved);
    DestroyNodes(false);
    EnterScene(saved.scene);
    scripts_->ApplySaved(nullptr, saved.globals);
}

void Game::RunRequests() {
    auto& scene = world.Service<SceneService>();
    auto& saves = world.Service<SaveService>();
    const bool restart = std::exchange(world.Service<GameService>().restarting, false);
    // `scene.Load(next); save.Write(slot);` saves the game at the start of the next scene.
    if (const Name next = std::exchange(scene.next, {}); !next.Empty() && !restart) {
        memory.Leave(next, std::exchange(scene.nextIsFresh, false));
        EnterScene(next.View());
    }
    saves.WriteRequested(*this);
    if (!saves.reading.empty()) LoadSavedGame(std::exchange(saves.reading, {}));
    if (!restart) return;
    memory.Clear();
    DestroyNodes(true);
    scripts_->Restart();
    world.time.Paused = false;
    world.time.Scale = 1;
    Start();
}

void Game::RunFrame(const FrameInput& frame) {
    questionsInFrame_ = 0;
    world.RunFrame(frame);
    try {
        RunRequests();
    } catch (const Error& error) {
        world.diagnostics.Error(error.Position(), error.what());
    }
}

bool Game::CatchUp() {
    if (edition_->next == nullptr) return false;
    const std::shared_ptr<Edition> from = edition_;
    edition_ = project.Current();
    const uint64_t firstSerial = world.NextSerial();
    scripts_->Reload(edition_->program);
    for (const Edition* edition = from.get(); edition != nullptr; edition = edition->next.get()) {
        for (const PrefabChange& change : edition->changes) {
            if (change.before != nullptr) PatchInstances(*this, *change.before, *change.after);
        }
    }
    if (from->program != edition_->program) MendScripts(*this);
    memory.NoteEdited(firstSerial);
    world.Settle();
    return true;
}

void Game::Print(std::string_view line) const {
    if (options.print && !world.resimulating) options.print(line);
}

std::string_view Game::Ask(std::string_view topic, std::string_view subject, FunctionRef<std::string_view()> machine) {
    if (journal == nullptr) return machine();
    question_.assign(topic).append(" ").append(subject);
    const Journal::Moment now{world.time.framesRun, questionsInFrame_++};
    if (followingJournal) {
        // Edited code can ask what the recorded code never did.
        const std::string* recorded = journal->AnswerAt(question_, now);
        return recorded != nullptr ? *recorded : machine();
    }
    const std::string_view answer = machine();
    journal->NoteAnswer(question_, now, answer);
    return answer;
}

void Game::Save(SnapshotWriter& writer) {
    writer.Pin(edition_);
    writer.Put(questionsInFrame_);
    memory.Save(writer);
}

void Game::Load(SnapshotReader& reader) {
    edition_ = std::const_pointer_cast<Edition>(reader.GetPinned<Edition>());
    reader.Get(questionsInFrame_);
    memory.Load(reader);
}

void Game::Hash(Hasher& hasher) { memory.Hash(hasher); }
void Game::BeforeReclaim() { memory.NoteDestroyed(); }

} // namespace pinion
