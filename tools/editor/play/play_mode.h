#pragma once

#include "editor/model/files/edited_project.h"
#include "sim/time/event_log.h"
#include "sim/time/profiler.h"
#include "sim/time/transport.h"

namespace pinion::editor {

struct PlayOptions {
    /// Empty for the project's own start.
    std::string scene = {};
    /// Otherwise the game meets a new player, and what it saves is forgotten when it stops.
    bool playerFiles = false;
    uint64_t seed = 0;
    std::function<void(std::string_view)> print = {};
    std::function<void(const Diagnostic&)> report = {};
};

/// One playing of an edited project, from Play to Stop, with no window. The game has a world and a library of its
/// own, and only reads the documents, so nothing that happens in it can reach them.
class PlayMode {
public:
    static constexpr float kSlowest = 0.1F;
    static constexpr float kFastest = 8;

    /// Plays the documents as they are, saved or not. Throws an Error at the first error that the project has.
    PlayMode(EditedProject& project, PlayOptions options);
    PlayMode(const PlayMode&) = delete;
    PlayMode& operator=(const PlayMode&) = delete;

    Session& GetSession() { return session_; }
    Game& GetGame() const { return *session_.CurrentGame(); }
    World& GetWorld() const { return GetGame().world; }
    Timeline& GetTimeline() const { return *session_.CurrentTimeline(); }
    const EventLog& Events() const { return *events_; }
    const Profiler& Profile() const { return *profiler_; }
    Profiler& Profile() { return *profiler_; }

    /// Call it in every frame, with the files that were saved. It also takes the documents' unsaved edits.
    void Reload(std::vector<std::string> savedPaths);
    /// Plays the input's real seconds at the chosen speed, unless it is paused. True if a new frame was played.
    bool Advance(FrameInput input);
    /// Pauses, one frame on. If that is a new frame, it is one fixed step with what this input holds.
    void Step(const FrameInput& input);
    void GoTo(int frame) { transport.GoTo(session_, frame); }
    /// Sets a field of the running game, and records that. Throws an Error if it cannot be set.
    void Edit(const LiveEdit& edit);

    Transport transport;
    float speed = 1;
    bool pauseOnError = false;

private:
    using Revisions = std::vector<std::pair<std::string, uint64_t>>;

    Session StartSession(PlayOptions options);
    Revisions OpenRevisions() const;
    void PlayFrame(const FrameInput& input);

    EditedProject& project_;
    Revisions revisions_;
    Diagnostics diagnostics_;
    Session session_;
    std::optional<EventLog> events_;
    std::optional<Profiler> profiler_;
};

} // namespace pinion::editor
