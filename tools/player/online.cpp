#include "player/online.h"

#include "content/xml_reading.h"
#include "net/enet_network.h"
#include "net/poor_network.h"
#include "net/search.h"
#include "online/game_identity.h"
#include "online/match.h"
#include "online/shared_saves.h"
#include "player/run.h"
#include "sim/services/language_service.h"
#include "view/shapes.h"

#include <random>
#include <thread>
#include <utility>

namespace pinion {
namespace {

constexpr double kSecondsOfALobbyTurn = 0.02;
constexpr double kSecondsOfGreeting = 4;
constexpr double kSecondsBeforeSayingHeldUp = 0.5;

void TellTerminal(const std::string& line) { std::fputs(fmt::format("pinion: {}\n", line).c_str(), stderr); }

void AddConnectionNotice(DrawList& list, std::string_view text, std::optional<float> height = {}) {
    const Vec2 window = list.viewport.window;
    const float y = height.value_or(window.y / 2);
    AddBox(list, kOverlay, {{0, y - 30}, {window.x, y + 30}}, {0.05F, 0.06F, 0.09F, 0.85F});
    AddText(list, kOverlay, {window.x / 2, y}, text, {}, 18, {0.5F, 0.5F});
}

class OnlineRun final : public Online, private NetControl {
public:
    using Outcome = online::Match::Outcome;

    explicit OnlineRun(Run& run)
        : run_(run), flags_(run.options.online),
          real_(net::MakeEnetNetwork(static_cast<double>(flags_.speed.value_or(1)))),
          network_(*real_, {static_cast<double>(flags_.lag.value_or(0)) / 1000,
                            static_cast<double>(flags_.loss.value_or(0)) / 100}) {}

    void Poll() override;
    Session* MatchSession() const override { return match_ != nullptr ? session_.get() : nullptr; }
    bool HoldsOwnGame() const override { return match_ != nullptr || flags_.AsksForMatch() || SendsSaves(); }
    bool InLobby() const override { return lobby_ != nullptr; }
    void Play(const FrameInput& live) override;
    void Wait() override;
    void NoteSaved(const std::vector<std::string>& paths) override;
    void Draw(DrawList& list, FunctionRef<void()> build) override;
    std::optional<int> ExitCode() const override { return exitCode_; }
    void Finish() override;
    Replay MatchReplay() const override { return match_->MakeReplay(); }

private:
    void Host(int port, int players, std::string_view password, std::string_view scene) override;
    void Join(std::string_view address, std::string_view password) override;
    void Find(int port) override;
    void Start() override;
    void Leave(int player) override;

    net::Identity OwnIdentity() const { return online::IdentityOf(run_.OwnGame()->project, SaveFolder()); }
    const std::string& SaveFolder() const { return run_.OwnGame()->files.SaveFolder(); }
    bool SendsSaves() const {
        return lobby_ != nullptr && lobby_->passingSaves && status.state == NetStatus::State::Hosting;
    }
    void CloseLobby();
    void OpenAsHost(net::Address address, int players, std::string password, const std::string& scene);
    void OpenAsGuest(const std::string& address, const std::string& password);
    void ObeyFlags();
    void ServeLobby();
    void BeginMatch(net::Seating seating);
    void EndMatch();
    std::string ReportParting();

    Run& run_;
    const OnlineFlags& flags_;
    std::unique_ptr<net::Network> real_;
    net::PoorNetwork network_;
    bool attached_ = false;
    /// What a script asked for in the last frame.
    std::function<void()> request_;
    bool startsEarly_ = false;
    std::unique_ptr<net::Search> search_;
    std::unique_ptr<net::Lobby> lobby_;
    /// It is kept until the next match, since the window lets go of its files only in its next frame.
    std::unique_ptr<Session> session_;
    std::unique_ptr<online::Match> match_;
    double begunAt_ = 0;
    /// The count before the frames that are being played.
    int errorsBefore_ = 0;
    /// The files saved since the match last reloaded, and the hash of all files as they now are.
    std::vector<std::string> saved_;
    uint64_t files_ = 0;
    std::optional<int> exitCode_;
};

void OnlineRun::Host(int port, int players, std::string_view password, std::string_view scene) {
    status = {NetStatus::State::Hosting};
    request_ = [this, port, players, secret = std::string(password), file = std::string(scene)] {
        CloseLobby();
        OpenAsHost({net::Address::kAny, static_cast<uint16_t>(port)}, players, secret, file);
    };
}

void OnlineRun::Join(std::string_view address, std::string_view password) {
    status = {NetStatus::State::Joining};
    request_ = [this, where = std::string(address), secret = std::string(password)] {
        CloseLobby();
        OpenAsGuest(where, secret);
    };
}

void OnlineRun::Find(int port) {
    status = {};
    request_ = [this, port] {
        CloseLobby();
        search_ = std::make_unique<net::Search>(network_, OwnIdentity().game, static_cast<uint16_t>(port));
    };
}

void OnlineRun::Start() { startsEarly_ = status.state == NetStatus::State::Hosting; }

void OnlineRun::Leave(int /*player*/) {
    status = {};
    request_ = [this] { CloseLobby(); };
}

void OnlineRun::CloseLobby() {
    lobby_.reset();
    search_.reset();
}

void OnlineRun::OpenAsHost(net::Address address, int players, std::string password, const std::string& scene) {
    Game& own = *run_.OwnGame();
    const Project& project = own.project.project;
    if (players == 0) players = std::max(project.players, 2);
    if (players > project.players)
        Fail("a match of {0} needs Players=\"{0}\" or more in {1}, which has {2}", players, kProjectFile,
             project.players);
    // Saves that are too large are refused before anyone has waited.
    online::PackSaves(own.files);
    const bool madeUp = password.empty();
    if (madeUp) password = net::MakePassword();
    const bool seedIsChosen = flags_.AsksForMatch() || run_.options.seed || run_.Lockstep();
    net::Terms terms{seedIsChosen ? own.options.seed : std::random_device()(), scene,
                     std::string(own.world.Service<LanguageService>().Locale(own.world))};
    auto lobby =
        std::make_unique<net::HostLobby>(network_, address, players, password, OwnIdentity(), std::move(terms));
    lobby->onRefusal = TellTerminal;
    lobby->packSaves = [this] { return online::PackSaves(run_.OwnGame()->files); };
    status = {NetStatus::State::Hosting, "", password, lobby->GetTransport().Local().port};
    lobby_ = std::move(lobby);
    if (!flags_.AsksForMatch()) return;
    TellTerminal(fmt::format("hosting {} players at port {}{}", players, status.port,
                             madeUp ? fmt::format(" with the password {}", password) : ""));
}

void OnlineRun::OpenAsGuest(const std::string& address, const std::string& password) {
    status = {NetStatus::State::Joining};
    lobby_ = std::make_unique<net::GuestLobby>(network_, net::ParseAddress(network_, address, false), password,
                                               OwnIdentity());
}

void OnlineRun::ObeyFlags() {
    if (!flags_.join.empty()) return OpenAsGuest(flags_.join, flags_.password);
    if (flags_.host.empty()) return;
    OpenAsHost(net::ParseAddress(network_, flags_.host, true), static_cast<int>(flags_.players.value_or(0)),
               flags_.password, run_.OwnGame()->options.scene);
}

void OnlineRun::ServeLobby() {
    if (search_ != nullptr) {
        search_->Update();
        status.found.clear();
        for (const net::Search::Found& found : search_->All())
            status.found.push_back({found.address.Text(), found.joined, found.seats});
    }
    if (lobby_ == nullptr) return;
    if (auto* host = dynamic_cast<net::HostLobby*>(lobby_.get()); std::exchange(startsEarly_, false) && host != nullptr)
        host->StartEarly();
    if (std::optional<net::Seating> seating = lobby_->Update()) return BeginMatch(std::move(*seating));
    status.players = lobby_->seats;
    if (std::exchange(status.joined, lobby_->joined) != lobby_->joined && lobby_->joined > 1 && flags_.AsksForMatch())
        TellTerminal(fmt::format("{} of {} players are here", lobby_->joined, lobby_->seats));
}

void OnlineRun::Poll() {
    Game* own = run_.OwnGame();
    if (own == nullptr || match_ != nullptr || exitCode_) return;
    try {
        if (!std::exchange(attached_, true)) {
            own->world.Provide<NetControl>(this);
            ObeyFlags();
        }
        if (request_) std::exchange(request_, nullptr)();
        ServeLobby();
    } catch (const Error& error) {
        CloseLobby();
        const bool joining = status.state == NetStatus::State::Joining;
        if (flags_.AsksForMatch()) Fail("cannot {}: {}", joining ? "join" : "host", error.what());
        status = {NetStatus::State::Offline, error.what()};
    }
}

void OnlineRun::BeginMatch(net::Seating seating) {
    files_ = lobby_->identity.HashOfFiles();
    lobby_.reset();
    const net::Terms terms = seating.start.terms;
    const RunOptions& options = run_.options;
    session_ = std::make_unique<Session>(run_.OwnGame()->project.engine, options.folder,
                                         GameOptions{terms.scene, terms.seed, std::nullopt, options.print},
                                         run_.diagnostics, false);
    Game* game = session_->CurrentGame();
    if (game == nullptr) Fail("the game has errors, and does not start");
    if (seating.start.seats > game->project.project.players) Fail("the match is for more players than the game is");
    game->files.SetSetting(kLocaleSetting, terms.locale);
    online::UnpackSaves(seating.saves, game->files);

    online::MatchOptions how;
    how.lastFrame = static_cast<int>(std::min<int64_t>(options.steps.value_or(net::kLastFrame), net::kLastFrame));
    how.hurried = options.headless && options.steps && !flags_.speed;
    how.smooths = !options.headless;
    how.reload = [this] {
        session_->Reload(std::exchange(saved_, {}));
        errorsBefore_ = run_.diagnostics.ErrorCount();
        TellTerminal(fmt::format("reloaded at frame {}", match_->Frame()));
    };
    how.tell = TellTerminal;
    if (seating.start.seat == 0) how.saves = &run_.OwnGame()->files;
    how.warn = [this](const std::string& line) { run_.diagnostics.Warning({}, line); };
    if (!options.input.empty()) {
        how.supply = [this, game](int frame, online::SeatInput& local) {
            local.Gather(online::SeatInput(run_.ScriptedInput(game->world, frame)));
        };
    }
    saved_.clear();
    match_ = std::make_unique<online::Match>(network_, std::move(seating), *game, std::move(how));
    begunAt_ = network_.Now();
    TellTerminal(fmt::format("the match begins, of {1} players; this one is input.Player({0})", match_->Seat(),
                             match_->Peers().SeatCount()));
}

void OnlineRun::Play(const FrameInput& live) {
    if (match_ == nullptr || match_->Over()) return;
    if (run_.options.input.empty() && !run_.options.headless) {
        online::SeatInput devices(live);
        devices.Coarsen();
        match_->local.Gather(devices);
    }
    const int before = match_->Frame();
    const FrameStats::Clock::time_point start = FrameStats::Clock::now();
    errorsBefore_ = run_.diagnostics.ErrorCount();
    match_->Update();
    if (run_.diagnostics.ErrorCount() > errorsBefore_) run_.LeaveReplayOfError();
    if (run_.options.stats && match_->Frame() > before) {
        const double seconds = FrameStats::SecondsSince(start);
        run_.stats.AddPlay(seconds, match_->Frame() - before);
        if (run_.options.headless) run_.stats.EndFrame(seconds);
    }
    if (match_->Over()) EndMatch();
}

std::string OnlineRun::ReportParting() {
    Diagnostic report = match_->Parting();
    const std::string path = fmt::format("{}/parted-player{}", SaveFolder(), match_->Seat());
    try {
        WriteFileAtomically(path + ".txt", report.Format() + '\n');
        run_.WriteReplay(path + ".replay", true);
        report.notes.push_back(fmt::format("this is kept in {0}.txt; play up to it with --replay {0}.replay", path));
    } catch (const Error& error) {
        report.notes.push_back(fmt::format("no replay of it was kept: {}", error.what()));
    }
    run_.options.report(report);
    return report.message;
}

void OnlineRun::EndMatch() {
    const Outcome outcome = match_->Result();
    std::string problem;
    if (outcome == Outcome::Parted) problem = ReportParting();
    if (outcome == Outcome::Dropped) {
        problem = "the other players have gone on without this machine, which they could not hear";
        run_.options.report({Severity::Error, {}, problem});
    }
    if (run_.options.stats) {
        size_t bytes = 0;
        for (int seat = 0; seat < match_->Peers().SeatCount(); seat++)
            bytes = std::max(bytes, match_->Peers().BytesSentTo(seat));
        const double seconds = network_.Now() - begunAt_;
        const double played = match_->Frame() / double{session_->CurrentGame()->world.settings.fixedRate};
        TellTerminal(
            fmt::format("{} frames in {:.1f} s; ping {} ms; input delay {}; {} rollbacks, of {} frames in all; "
                        "at most {:.0f} bytes to a peer for each second of play",
                        match_->Frame(), seconds, match_->local.ping, match_->Delay(), match_->rollbacks,
                        match_->framesPlayedAgain, static_cast<double>(bytes) / std::max(seconds, played)));
    }
    if (flags_.AsksForMatch() || outcome == Outcome::LastFrame) {
        exitCode_ = problem.empty() ? match_->ExitCode() : 1;
        return;
    }
    if (problem.empty()) problem = match_->SaveTrouble();
    match_.reset();
    status = {NetStatus::State::Offline, problem};
}

void OnlineRun::Wait() {
    if (match_ != nullptr) return match_->Wait();
    if (lobby_ != nullptr) return lobby_->GetTransport().Wait(kSecondsOfALobbyTurn);
    if (!exitCode_) std::this_thread::sleep_for(std::chrono::duration<double>(kSecondsOfALobbyTurn));
}

void OnlineRun::NoteSaved(const std::vector<std::string>& paths) {
    if (paths.empty() || (lobby_ == nullptr && match_ == nullptr)) return;
    const net::Identity identity = OwnIdentity();
    if (lobby_ != nullptr) lobby_->identity = identity;
    if (match_ == nullptr) return;
    for (const std::string& path : paths) {
        if (std::ranges::count(saved_, path) == 0) saved_.push_back(path);
    }
    const uint64_t files = identity.HashOfFiles();
    if (std::exchange(files_, files) != files) match_->local.files = files;
}

void OnlineRun::Draw(DrawList& list, FunctionRef<void()> build) {
    match_ != nullptr ? match_->corrections.Show(session_->CurrentGame()->world, build) : build();
    if (match_ != nullptr) {
        if (match_->Result() == Outcome::None && match_->SecondsHeldUp() > kSecondsBeforeSayingHeldUp)
            AddConnectionNotice(list, "Waiting for the other players...");
        // The game cannot say these, since it must not know.
        if (!match_->SaveTrouble().empty()) AddConnectionNotice(list, "Not saved: is the disk full or read-only?", 30);
        if (match_->Result() == Outcome::None && network_.Now() - begunAt_ < kSecondsOfGreeting) {
            const Vec2 place{list.viewport.window.x / 2, list.viewport.window.y * 0.2F};
            AddText(list, kOverlay, place, fmt::format("You are player {}", match_->Seat() + 1), {}, 24, {0.5F, 0.5F});
        }
    } else if (lobby_ != nullptr && lobby_->passingSaves) {
        AddConnectionNotice(list, SendsSaves() ? "Sending your saved games..." : "Getting the host's saved games...");
    } else if (flags_.AsksForMatch() && lobby_ != nullptr) {
        std::string text = status.players == 0
                               ? fmt::format("Joining {}...", flags_.join)
                               : fmt::format("Waiting for players: {} of {}", status.joined, status.players);
        if (status.state == NetStatus::State::Hosting) text += fmt::format("     Port {}", status.port);
        if (flags_.password.empty()) text += fmt::format("     Password {}", status.password);
        AddConnectionNotice(list, text);
    }
}

void OnlineRun::Finish() {
    CloseLobby();
    if (match_ == nullptr || exitCode_) return;
    match_->Leave();
    if (flags_.AsksForMatch()) EndMatch();
}

} // namespace

std::unique_ptr<Online> MakeOnline(Run& run) { return std::make_unique<OnlineRun>(run); }

} // namespace pinion
