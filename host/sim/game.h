#pragma once

#include "content/input_labels.h"
#include "physics/physics.h"
#include "script/scripts.h"
#include "sim/open_project.h"
#include "sim/saves/player_files.h"
#include "sim/saves/scene_memory.h"
#include "sim/time/journal.h"

namespace pinion {

struct GameOptions {
    /// Empty for the project's own start.
    std::string scene = {};
    uint64_t seed = 0;
    /// With none, saves and settings are kept in memory only. An empty one is the project's own, in the XDG data
    /// folder.
    std::optional<std::string> saveFolder = {};
    /// Takes each line that a script prints.
    std::function<void(std::string_view)> print = {};
    /// A Timeline keeps the whole journal, which a replay needs, even past its limit of memory.
    bool wholeJournal = false;
};

/// A world with everything that a project needs to play in it, and no window.
class Game : private WorldState {
public:
    /// It starts empty. The project must have compiled, and must outlive it. Problems go to the project's diagnostics.
    Game(OpenProject& openProject, GameOptions gameOptions);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Loads the persistent prefabs and the first scene. False if that reported an error.
    bool Start();
    /// Runs the world's frame, then what scripts asked for at its end: a scene change, a save, a restart.
    void RunFrame(const FrameInput& frame = {});
    /// False from a change of scene until the next frame, which gives its nodes their Ready and moves the camera.
    bool SceneHasRun() const { return world.time.framesRun > sceneEnteredAt_; }
    /// Carries the state into the project's current edition, as a hot reload does. False if it was there already.
    bool CatchUp();
    /// For a game that has been restored to the moment before it entered a scene, or to before its Start if `atStart`:
    /// does that again in the current edition. It prints nothing and writes no file.
    void EnterSceneAgain(bool atStart);
    /// An earlier one than the project's, after a rewind.
    const Edition& OwnEdition() const { return *edition_; }

    void Print(std::string_view line) const;
    /// Something that only the machine knows, such as a setting. The journal keeps the answer, and gives it again
    /// when the frame is played again. The result is good until the next question.
    std::string_view Ask(std::string_view topic, std::string_view subject, FunctionRef<std::string_view()> machine);
    /// What the journal says by now to a question that is not being asked. Null in live play, or if it says nothing.
    const std::string* RecordedAnswer(std::string_view topic, std::string_view subject) const;
    /// Whether only a picture or a tool is looking at the game. What they ask must stay out of the journal.
    bool BetweenFrames() const;
    /// Whether this frame may change the player's files.
    bool MayWrite() const { return world.mode == PlayMode::Live; }

    OpenProject& project;
    GameOptions options;
    /// The project's files as they are in this game's own edition.
    Library library;
    World world;
    SceneMemory memory;
    PlayerFiles files;
    /// The machine's, once there is a window. Code that plays reads it through Ask.
    KeyboardLayout keyboard;
    /// Set while a Timeline records.
    Journal* journal = nullptr;
    /// Called between a frame and the change of scene, load or restart that it asked for.
    std::function<void()> beforeEnteringScene;
    /// The last reload left a part of an edit to Ready that shows only after a fresh start.
    bool wantsFreshStart = false;
    /// A restart or a load is destroying the nodes, so there is no game to save.
    bool ending = false;
    /// What `game.Quit` gave.
    std::optional<int> exitCode;

    script::Scripts& Scripts() { return *scripts_; }

private:
    void Save(SnapshotWriter& writer) override;
    void Load(SnapshotReader& reader) override;
    void Hash(Hasher& hasher) override;
    bool Freeze(Freezing& freezing) override { return memory.Freeze(freezing); }
    void BeforeReclaim() override;

    void PinAssetsToEdition();
    void AdoptEdition();
    void DestroyNodes(bool persistentToo);
    void InstantiateScene(const Prefab& scene);
    void EnterScene(const Prefab& scene);
    void ChangeScene(Name next, bool fresh);
    void Restart();
    void RunHooks(void (*Description::*hook)(World&));
    void RunFrameAndRequests(const FrameInput& frame);
    void RunRequests();
    void LoadSavedGame(std::string_view bytes);

    std::shared_ptr<Edition> edition_;
    /// The number of the project's latest edition when the assets were pinned.
    int pinnedThrough_ = 0;
    std::unique_ptr<Physics> physics_;
    std::unique_ptr<script::Scripts> scripts_;
    std::string question_;
    uint32_t questionsInFrame_ = 0;
    int sceneEnteredAt_ = 0;
};

/// The Game that a world belongs to. Throws an Error for a world that has none.
Game& GameOf(const World& world);

} // namespace pinion
