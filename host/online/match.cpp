#include "online/match.h"

#include <cmath>
#include <utility>

namespace pinion::online {
namespace {

static_assert(net::kMostSeats == kMaxPlayers);

constexpr int kLongestDelay = 15;
constexpr int kFramesBetweenPings = 60;
constexpr double kSecondsToDeliver = 5;
constexpr double kSecondsForLastHashes = 2;
constexpr double kSecondsToCompareFields = 15;

// The machine that leads slows down, and one that is behind all others speeds up, by a tenth at most.
double ClockRate(double lead) { return 1 - std::copysign(std::clamp(std::abs(lead) - 0.5, 0.0, 4.0), lead) / 40; }

std::string_view HowTheyWent(net::Link::End end) {
    if (end == net::Link::End::Left) return "has left";
    return end == net::Link::End::Rubbish ? "sent packets that make no sense, and is gone" : "has timed out";
}

} // namespace

// Half of the way there is hidden by delay and half by rollback, until rollback has only room left for losses.
int DelayForPing(double frames) {
    const double way = frames / 2;
    return std::clamp(static_cast<int>(std::lround(std::max(way / 2, way - 4))), 1, kLongestDelay);
}

Match::Match(net::Network& network, net::Seating seating, Game& game, MatchOptions options)
    : network_(network), game_(game), options_(std::move(options)), step_(1.0 / game.world.settings.fixedRate),
      mesh_(network, std::move(seating), step_), rollback_(game, mesh_.Seat(), mesh_.SeatCount()),
      saves_(game, rollback_, options_.saves, options_.warn), referee_(game, mesh_),
      delay_(DelayForPing(mesh_.Ping() / step_)) {
    mesh_.hurried = options_.hurried;
}

void Match::ReadRows() {
    for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
        SeatLog& log = logs_[seat];
        while (log.End() < mesh_.RowCount(seat)) {
            try {
                log.inputs.push_back(ReadRow(log.inputs.back(), mesh_.Row(seat, log.End())));
            } catch (const Error&) {
                // Every machine has the same row, so all of them take it for no change.
                log.inputs.push_back(ReadRow(log.inputs.back(), {}));
            }
        }
        for (; log.first < Confirmed() && log.inputs.size() > 1; log.first++) log.inputs.pop_front();
    }
}

void Match::WriteRows() {
    const SeatLog& own = logs_[Seat()];
    while (own.End() <= Frame() + delay_ && own.End() < options_.lastFrame) {
        if (own.End() % kFramesBetweenPings == 0) {
            local.ping = static_cast<int>(std::lround(mesh_.Ping() * 1000));
            // A ping on the line between two delays must not change the feel of the game every second.
            const double frames = mesh_.Ping() / step_;
            delay_ = std::clamp(delay_, DelayForPing(frames * 0.9), DelayForPing(frames * 1.1));
        }
        if (options_.supply) options_.supply(own.End(), local);
        mesh_.AddRow(WriteRow(own.inputs.back(), local));
        ReadRows();
    }
}

MatchInput Match::InputAt(int frame) const {
    MatchInput input;
    for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
        const SeatLog& log = logs_[seat];
        if (frame < log.End()) {
            input[seat] = log.inputs[frame - log.first];
        } else if (!mesh_.Gone(seat)) {
            input[seat].emplace(log.inputs.back()).ClearEvents();
        }
    }
    return input;
}

int Match::Known() const {
    int known = net::kLastFrame;
    for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
        if (!mesh_.Gone(seat)) known = std::min(known, logs_[seat].End());
    }
    return known;
}

void Match::PlayAgainFrom(int frame, bool reloading) {
    const int present = Frame();
    if (options_.smooths) corrections.BeforeRollback(game_.world);
    rollback_.Undo(frame);
    saves_.Undo(frame);
    if (reloading) options_.reload();
    while (Frame() < present) rollback_.Play(InputAt(Frame()));
    if (options_.smooths) corrections.AfterRollback(game_.world);
    rollbacks++;
    framesPlayedAgain += present - frame;
}

void Match::Correct() {
    for (int frame = Confirmed(); frame < Frame(); frame++) {
        if (rollback_.InputOf(frame) != InputAt(frame)) return PlayAgainFrom(frame, false);
    }
}

bool Match::ReloadIsDue(const MatchInput& input) {
    const uint64_t files = input[Seat()].value_or(SeatInput()).files;
    const auto agrees = [files](const std::optional<SeatInput>& seat) { return !seat || seat->files == files; };
    if (files == files_ || !options_.reload || !std::ranges::all_of(input, agrees)) return false;
    files_ = files;
    return true;
}

void Match::Confirm() {
    while (outcome_ == Outcome::None && Confirmed() < std::min(Frame(), Known())) {
        const int frame = Confirmed();
        if (ReloadIsDue(rollback_.InputOf(frame))) PlayAgainFrom(frame, true);
        Rollback::Played& played = rollback_.Confirm();
        saves_.Commit();
        if (frame % kFramesBetweenChecks == 0) referee_.Add(frame, played.hash, played.state);
        for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
            if (!played.input[seat] && !std::exchange(logs_[seat].announced, true) && options_.tell)
                options_.tell(fmt::format("player {} {} at frame {}", seat, HowTheyWent(mesh_.Ended(seat)), frame));
        }
        exitCode_ = played.exitCode.value_or(0);
        if (played.exitCode || played.leaves) End(played.exitCode ? Outcome::Quit : Outcome::Left);
    }
    if (outcome_ == Outcome::None && Confirmed() == options_.lastFrame) End(Outcome::LastFrame);
}

void Match::PlayOn(double seconds) {
    owed_ = std::min(owed_ + seconds * ClockRate(mesh_.Lead()), std::max(double{Time::kLongestFrame}, 2 * step_));
    heldUp_ += seconds;
    // The first frame is played up to half a step early, so that a display at the game's rate gets one each time.
    for (int count = 0; options_.hurried ? count < kMostRollback : owed_ >= (count == 0 ? step_ / 2 : step_); count++) {
        if (outcome_ != Outcome::None || Frame() == options_.lastFrame || Frame() - Confirmed() == kMostRollback) {
            owed_ = std::min(owed_, step_);
            return;
        }
        WriteRows();
        // The others should not have to wait while this frame is played.
        if (count == 0) mesh_.Send(Frame());
        rollback_.Play(InputAt(Frame()));
        Confirm();
        owed_ = std::max(owed_ - step_, -step_);
        heldUp_ = 0;
    }
}

void Match::End(Outcome outcome) {
    outcome_ = outcome;
    mesh_.resting = true;
    lingered_ = 0;
    corrections = {};
    saves_.Retry();
    if (outcome == Outcome::Parted) return;
    rollback_.Undo(Confirmed());
    Snapshot state;
    game_.world.Save(state);
    referee_.Add(Frame(), rollback_.CheckHash(), state);
}

void Match::Linger(double seconds) {
    lingered_ += seconds;
    const bool parted = outcome_ == Outcome::Parted;
    // Those who play on have no hash of this very frame, and soon no input to go on with.
    const double wait = parted ? kSecondsToCompareFields : outcome_ == Outcome::Left ? 0 : kSecondsForLastHashes;
    if ((mesh_.Delivered() && (referee_.HeardAll() || lingered_ >= wait)) || lingered_ > wait + kSecondsToDeliver)
        Leave();
}

void Match::Leave() {
    if (outcome_ == Outcome::None) End(Outcome::Left);
    mesh_.Leave();
    over_ = true;
}

void Match::Update() {
    if (over_) return;
    const double seconds = time_.Tick(network_.Now());
    mesh_.Receive(Frame());
    if (outcome_ == Outcome::None && mesh_.CastOut()) {
        End(Outcome::Dropped);
        return Leave();
    }
    if (outcome_ == Outcome::None) {
        if (options_.smooths) corrections.Fade(static_cast<float>(seconds));
        ReadRows();
        Correct();
        Confirm();
        PlayOn(seconds);
    }
    referee_.Update();
    if (referee_.PartedAt() && outcome_ != Outcome::Parted) End(Outcome::Parted);
    mesh_.Send(Frame());
    if (outcome_ != Outcome::None) Linger(seconds);
}

void Match::Wait() {
    const bool mayPlay =
        outcome_ == Outcome::None && Frame() < options_.lastFrame && Frame() - Confirmed() < kMostRollback;
    if (over_ || (mayPlay && options_.hurried)) return;
    mesh_.Wait(mayPlay ? std::clamp(step_ / 2 - owed_, 0.0, step_ / 2) : step_ / 2);
}

Replay Match::MakeReplay() const { return pinion::MakeReplay(game_, rollback_.Recorded(), files_ != 0); }

} // namespace pinion::online
