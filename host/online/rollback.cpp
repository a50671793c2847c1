#include "online/rollback.h"

#include "view/sound/audio.h"

#include <utility>

namespace pinion::online {

static_assert(kFramesBetweenHashes % kFramesBetweenChecks == 0);

Rollback::Rollback(Game& game, int seat, int seats)
    : game_(game), seat_(seat), print_(game.options.print), report_(game.world.diagnostics.onReport),
      music_(MusicAskedFor(game.world)) {
    status.state = NetStatus::State::Playing;
    status.players = status.joined = seats;
    game.world.Provide<NetControl>(this);
    game.world.Provide<MusicCue>(&music_);
    game.world.input.localPlayer = seat;
    game.journal = &journal_;
    game.options.print = [this](std::string_view line) {
        if (running_ != nullptr) {
            running_->printed.emplace_back(line);
        } else if (print_) {
            print_(line);
        }
    };
    game.world.diagnostics.onReport = [this](const Diagnostic& problem) {
        if (running_ != nullptr) {
            running_->problems.push_back(problem);
        } else if (report_) {
            report_(problem);
        }
    };
}

Rollback::~Rollback() {
    game_.world.Provide<NetControl>(nullptr);
    game_.world.Provide<MusicCue>(nullptr);
    game_.world.diagnostics.onReport = report_;
    game_.journal = nullptr;
    game_.options.print = print_;
}

void Rollback::Leave(int player) {
    if (running_ != nullptr && (player == seat_ || player == kEveryone)) running_->leaves = true;
}

uint64_t Rollback::CheckHash() const {
    return game_.world.SampleHash(static_cast<uint32_t>(frame_ / kFramesBetweenHashes));
}

// Whoever clicks, or else whoever moved last.
size_t Rollback::WhoPoints(const MatchInput& input) const {
    if (frame_ == 0) return 0;
    const Played& before = played_[Index(frame_ - 1)];
    size_t pointing = before.pointing;
    for (size_t seat = 0; seat < input.size(); seat++) {
        if (!input[seat] || !before.input[seat]) continue;
        if (input[seat]->lastKey.View().starts_with("Mouse")) return seat;
        if (input[seat]->player.mouse != before.input[seat]->player.mouse) pointing = seat;
    }
    return pointing;
}

FrameInput Rollback::Compose(const Played& played) {
    const MatchInput& input = played.input;
    FrameInput frame;
    std::string typed;
    status.joined = 0;
    for (size_t seat = 0; seat < input.size(); seat++) {
        const std::optional<SeatInput>& given = input[seat];
        status.left[seat] = static_cast<int>(seat) < status.players && !given;
        status.pings[seat] = given ? given->ping : 0;
        if (!given) continue;
        const PlayerInput& player = frame.players[seat] = given->player;
        if (status.joined++ == 0) {
            frame.lastDevice = player.device;
            frame.gamepadKind = player.gamepadKind;
        }
        if (player.device == InputDevice::Gamepad) frame.gamepads++;
        if (frame.lastKey.Empty()) frame.lastKey = given->lastKey;
        if (frame.lastGamepadButton.Empty()) frame.lastGamepadButton = player.lastGamepadButton;
        frame.wheel += given->wheel;
        typed += given->typed;
    }
    frame.MergePlayers();
    if (input[played.pointing]) frame.mouse = frame.players[played.pointing].mouse;
    frame.typed = Name(typed);
    frame.screenSize = MatchScreenSize(game_.project.project);
    // Every frame lasts as long as any other. So in slow motion some have no step, and in fast motion several.
    const Time& time = game_.world.time;
    frame.lockstep = time.Scale == 1 || time.Stopped();
    if (!frame.lockstep) frame.elapsed = time.FixedDelta;
    return frame;
}

void Rollback::Play(const MatchInput& input) {
    World& world = game_.world;
    Played& played = played_[Index(frame_)];
    played.input = input;
    played.pointing = WhoPoints(input);
    world.Save(played.state);
    if (std::exchange(fileChanges_, game_.files.SettingsVersion()) != game_.files.SettingsVersion())
        files_ = std::make_shared<const PlayerFiles::InMemory>(game_.files.CopyMemory());
    played.files = files_;
    played.rumble = world.input.rumble;
    if (frame_ % kFramesBetweenChecks == 0) played.hash = CheckHash();
    if (frame_ % kFramesBetweenHashes == 0 && frame_ > 0) journal_.hashes[frame_] = played.hash;
    played.problemsListed = world.diagnostics.All().size();
    played.printed.clear();
    played.problems.clear();
    played.leaves = false;

    const FrameInput frame = Compose(played);
    journal_.Append(frame);
    std::vector<SoundCue>& cues = WaitingSoundCues(world);
    const size_t earlierCues = cues.size();
    running_ = &played;
    game_.RunFrame(frame);
    running_ = nullptr;
    journal_.NoteUse(frame_, world.input.used);
    sounds_.Sift(frame_, cues, earlierCues);
    played.music = MusicAskedFor(world);
    played.exitCode = std::exchange(game_.exitCode, std::nullopt);
    frame_++;
}

// A problem that stayed listed would pass for a repeat when it really happens.
void Rollback::KeepFirstProblems(size_t count) {
    Diagnostics& listed = game_.world.diagnostics;
    if (listed.All().size() <= count) return;
    Diagnostics kept;
    for (size_t i = 0; i < count; i++) kept.Report(listed.All()[i]);
    kept.onReport = std::move(listed.onReport);
    listed = std::move(kept);
}

void Rollback::Undo(int frame) {
    if (frame >= frame_) return;
    const Played& played = played_[Index(frame)];
    game_.world.Restore(played.state);
    if (played.files != files_ || fileChanges_ != game_.files.SettingsVersion()) {
        game_.files.RestoreMemory(*played.files);
        files_ = played.files;
        fileChanges_ = game_.files.SettingsVersion();
    }
    game_.world.input.rumble = played.rumble;
    KeepFirstProblems(played.problemsListed);
    journal_.Truncate(frame);
    sounds_.Undo(frame);
    frame_ = frame;
}

Rollback::Played& Rollback::Confirm() {
    Played& played = played_[Index(confirmed_++)];
    sounds_.Forget(confirmed_);
    for (const std::string& line : played.printed) {
        if (print_) print_(line);
    }
    for (const Diagnostic& problem : played.problems) {
        if (report_) report_(problem);
    }
    music_ = played.music;
    return played;
}

} // namespace pinion::online
