#include "sim/services/save_service.h"

#include "contracts/query_work.h"
#include "reflect/describer.h"
#include "sim/game.h"
#include "sim/saves/file/saved_game_file.h"
#include "sim/saves/save_keeper.h"

#include <utility>

namespace pinion {
namespace {

// In `reading`, it stands for the save that this frame is yet to write.
constexpr std::string_view kAboutToBeWritten = "/";
// Each waits for the disk.
constexpr int kMostSlotsInAFrame = 100;
constexpr int64_t kCostOfAFile = 1000;

// Where the slot stands in a list such as `writing`, or npos.
size_t FindSlot(const std::string& slots, std::string_view slot) {
    return ('/' + slots).find(fmt::format("/{}/", slot));
}

// For a player's eyes, and for replays that players send: the cause without the path of the file.
std::string CauseOf(const Error& error) {
    const std::string_view message = error.what();
    const size_t afterPath = message.starts_with("cannot ") ? message.rfind("': ") : std::string_view::npos;
    return std::string(afterPath == std::string_view::npos ? message : message.substr(afterPath + 3));
}

// A damaged save or a full disk is the player's misfortune and no fault of the project, so it is a warning.
std::string WarnOfSlot(Game& game, std::string_view slot, std::string_view outcome, const Error& error) {
    const Name file = Name::MadeUp(game.files.PathOfSlot(slot));
    game.world.diagnostics.Warning(error.Position().file == file ? error.Position() : SourcePosition{file},
                                   fmt::format("{}: {}", outcome, error.what()));
    return CauseOf(error);
}

void TellKeeper(Game& game, SaveKeeper::Change change, std::string_view slot) {
    if (SaveKeeper* keeper = game.world.Provider<SaveKeeper>()) keeper->Note(change, slot);
}

std::string RefuseSlot(Game& game, std::string_view slot, const Error& error) {
    if (game.MayWrite()) {
        game.files.NoteRefused(slot);
        TellKeeper(game, SaveKeeper::Change::Refused, slot);
    }
    return WarnOfSlot(game, slot, "this saved game was not loaded", error);
}

// Empty if there is none, or it cannot be read.
std::string BytesOfSlot(Game& game, std::string_view slot) {
    try {
        std::string bytes = game.files.ReadSlot(slot);
        if (bytes.empty() && game.files.HasSlot(slot)) Fail("the file is empty");
        return bytes;
    } catch (const Error& error) {
        RefuseSlot(game, slot, error);
        return {};
    }
}

SavedGame ParseSlot(Game& game, std::string_view slot, std::string_view bytes) {
    return ReadSavedGame(bytes, Name::MadeUp(game.files.PathOfSlot(slot)), *migration::ProjectSteps(game.library));
}

std::string CaptureSavedGame(Game& game) {
    return WriteSavedGame(game.memory.Capture(), migration::ProjectSteps(game.library)->newest);
}

// Or as much of it as holds the global.
SavedGame GameInSlot(Game& game, std::string_view slot, std::string_view global) {
    // A replay of version 1 holds the whole save, where later ones hold only what was peeked at.
    const std::string* recorded = game.RecordedAnswer("save", slot);
    if (recorded == nullptr) {
        const auto read = [&](size_t offset, size_t count) { return game.files.ReadPartOfSlot(slot, offset, count); };
        std::optional<SavedGame> part =
            PeekSavedGame(game.files.SizeOfSlot(slot), read, global, *migration::ProjectSteps(game.library));
        if (part) return std::move(*part);
    }
    const std::string bytes = recorded != nullptr ? *recorded : BytesOfSlot(game, slot);
    return bytes.empty() ? SavedGame() : ParseSlot(game, slot, bytes);
}

std::string PeekAtSlot(Game& game, std::string_view slot, std::string_view global) {
    try {
        const SavedGame saved = GameInSlot(game, slot, global);
        const script::SavedValue* value = script::FindSaved(saved.globals, global);
        if (global.empty()) return saved.scene;
        return value != nullptr && value->form != script::SavedValue::Form::Node ? value->text : std::string();
    } catch (const Error& error) {
        RefuseSlot(game, slot, error);
        return {};
    }
}

void CommitToSlot(Game& game, std::string_view slot, FunctionRef<std::string_view()> latest) {
    try {
        game.files.CommitSlot(slot, latest);
    } catch (const Error&) {
        // The slot has the game as it stood at the call.
        TellKeeper(game, SaveKeeper::Change::Written, slot);
        throw;
    }
    TellKeeper(game, SaveKeeper::Change::Written, slot);
}

bool EmptySlot(Game& game, std::string_view slot) {
    const bool held = game.files.DeleteSlot(slot);
    if (held) TellKeeper(game, SaveKeeper::Change::Deleted, slot);
    return held;
}

bool AskYesOrNo(Game& game, std::string_view topic, std::string_view slot, FunctionRef<bool()> machine) {
    RequireSlotName(slot);
    game.world.Resource<QueryWork>().units += kCostOfAFile;
    return game.Ask(topic, slot, [&]() -> std::string_view { return machine() ? "yes" : "no"; }) == "yes";
}

} // namespace

// The frame may yet change what is to be saved. So the game as it stands now is written beside the slot, which proves
// that it can be, and WriteRequested puts that or something newer in the slot.
bool SaveService::Write(World& world, std::string_view slot) {
    Game& game = GameOf(world);
    RequireSlotName(slot);
    if (game.ending) {
        problem = "the game is being restarted or loaded";
        return false;
    }
    const bool due = FindSlot(writing, slot) != std::string::npos;
    if (!due && std::ranges::count(writing, '/') >= kMostSlotsInAFrame)
        Fail("save.Write: one frame can write at most {} slots", kMostSlotsInAFrame);
    world.Resource<QueryWork>().units += kCostOfAFile;
    std::string cause;
    problem = game.Ask("writable", slot, [&]() -> std::string_view {
        try {
            if (const SaveKeeper* keeper = world.Provider<SaveKeeper>()) keeper->RequireReachable();
            if (!due && game.MayWrite()) game.files.StageSlot(slot, CaptureSavedGame(game));
            return "yes";
        } catch (const Error& error) {
            return cause = WarnOfSlot(game, slot, "the game was not saved", error);
        }
    });
    if (problem != "yes") return false;
    problem.clear();
    if (!due) writing.append(slot).append("/");
    return true;
}

void SaveService::WriteRequested(Game& game) {
    const std::string slots = std::exchange(writing, {});
    std::string text;
    const auto latest = [&]() -> std::string_view { return text.empty() ? text = CaptureSavedGame(game) : text; };
    for (size_t start = 0, end = 0; (end = slots.find('/', start)) != std::string::npos; start = end + 1) {
        const std::string slot = slots.substr(start, end - start);
        std::string cause;
        const std::string_view failure = game.Ask("written", slot, [&]() -> std::string_view {
            try {
                if (game.MayWrite()) CommitToSlot(game, slot, latest);
            } catch (const Error& error) {
                cause = WarnOfSlot(game, slot, "the game was not saved as it stood at the end of the frame", error);
            }
            return cause;
        });
        if (!failure.empty()) problem = failure;
    }
    if (reading != kAboutToBeWritten) return;
    reading.clear();
    reading = latest();
}

bool SaveService::Read(World& world, std::string_view slot) {
    RequireSlotName(slot);
    problem.clear();
    if (FindSlot(writing, slot) != std::string::npos) {
        reading = kAboutToBeWritten;
        return true;
    }
    Game& game = GameOf(world);
    std::string bytes;
    bytes = game.Ask("save", slot, [&]() -> std::string_view { return bytes = BytesOfSlot(game, slot); });
    world.Resource<QueryWork>().units += kCostOfAFile + std::ssize(bytes) / 8;
    if (bytes.empty()) {
        problem = "there is no saved game to load";
        return false;
    }
    try {
        const SavedGame saved = ParseSlot(game, slot, bytes);
        if (!game.library.Files().Exists(saved.scene)) {
            Fail("it was saved in {0}, which the game no longer has. Add <RenameScene From=\"{0}\" To=\"...\"/> to a "
                 "new step of migrations.xml, with the scene to use instead",
                 saved.scene);
        }
        game.library.GetScene(saved.scene);
        game.memory.CheckLoadable(saved);
    } catch (const Error& error) {
        problem = RefuseSlot(game, slot, error);
        return false;
    }
    reading = std::move(bytes);
    return true;
}

bool SaveService::Exists(World& world, std::string_view slot) const {
    Game& game = GameOf(world);
    return AskYesOrNo(game, "exists", slot, [&] { return game.files.HasSlot(slot); });
}

bool SaveService::Delete(World& world, std::string_view slot) {
    Game& game = GameOf(world);
    RequireSlotName(slot);
    if (const size_t due = FindSlot(writing, slot); due != std::string::npos) writing.erase(due, slot.size() + 1);
    return AskYesOrNo(game, "delete", slot,
                      [&] { return game.MayWrite() ? EmptySlot(game, slot) : game.files.HasSlot(slot); });
}

std::string_view SaveService::Peek(World& world, std::string_view slot, std::string_view global) {
    Game& game = GameOf(world);
    RequireSlotName(slot);
    // It may read the whole file, whose size a replay does not know.
    constexpr int64_t kCostOfAPeek = 50 * kCostOfAFile;
    world.Resource<QueryWork>().units += kCostOfAPeek;
    std::string value;
    return peeked = game.Ask("peek", fmt::format("{}/{}", slot, global),
                             [&]() -> std::string_view { return value = PeekAtSlot(game, slot, global); });
}

void SaveService::Describe(Describer<SaveService>& d) {
    using S = SaveService;
    constexpr std::string_view kWrite =
        "Saves the game at the end of the frame. False if it cannot be written; see Error.";
    constexpr std::string_view kRead =
        "Loads the game at the end of the frame. False if it cannot be loaded; see Error.";
    constexpr std::string_view kExists = "Whether the slot holds a save.";
    constexpr std::string_view kPeek =
        "A [Save] global's value as text, or with no name the scene's path, without loading. Empty if there is none.";
    constexpr std::string_view kDelete = "Empties the slot. False if it was empty.";
    d.Named("save", "Saved games. A slot is a name or a number.");
    d.ReadOnly("Error", &S::problem,
               "Why the last Write or Read failed, such as `No space left on device`. Empty if it did not.");
    d.Method<&S::Write>("Write", "slot", kWrite);
    d.Method<&S::WriteNumbered>("Write", "slot", kWrite);
    d.Method<&S::Read>("Read", "slot", kRead);
    d.Method<&S::ReadNumbered>("Read", "slot", kRead);
    d.Method<&S::Exists>("Exists", "slot", kExists);
    d.Method<&S::NumberedExists>("Exists", "slot", kExists);
    d.Method<&S::Peek>("Peek", R"(slot, global = "")", kPeek);
    d.Method<&S::PeekNumbered>("Peek", R"(slot, global = "")", kPeek);
    d.Method<&S::Delete>("Delete", "slot", kDelete);
    d.Method<&S::DeleteNumbered>("Delete", "slot", kDelete);
    d.Hidden("writing", &S::writing);
    d.Hidden("reading", &S::reading);
}

} // namespace pinion
