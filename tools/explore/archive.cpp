// What goes into the archive. choice.cpp has what comes out of it.
#include "explore/archive.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace pinion::explore {
namespace {

// In steps of lifetime.
constexpr double kLifetimeAssumed = 600;
constexpr double kLifetimeOfNoise = 16;
constexpr double kLifetimeThatLasts = 150;
constexpr double kLifetimeOfAKey = 600;
constexpr double kLifetimeOfAGain = 2000;

/// All of the player's health counts as this share of the foes'.
constexpr float kWorthOfVigor = 0.35F;
constexpr size_t kMostValuesOfASteppedNumber = 24;
constexpr size_t kMostValuesOfAQuickCount = 64;
constexpr int kMostFactsOfAVariable = 160;
constexpr size_t kCombinationsOfASmallGame = 64;
constexpr int kMostFirstsOfNoise = 32;
/// With its share of trails and tables.
constexpr size_t kBytesOfACell = 400;
constexpr size_t kBytesOfASpot = 64;

bool IsNoise(const VariableKind& kind) {
    if (kind.ofInterface) return false;
    if (kind.scale == ValueScale::Real) return kind.values.size() > kMostValuesOfASteppedNumber;
    return kind.values.size() > kMostValuesOfAQuickCount && LifetimeOf(kind) < kLifetimeOfNoise;
}

// Small numbers are exact, and larger ones ever less so.
uint64_t RoughNumber(double number) {
    const double size = std::abs(number);
    const auto bits = std::bit_cast<uint64_t>(size <= 12 ? std::round(size * 4) : size);
    return (size <= 12 ? bits : bits >> 50U) * 2 + (number < 0 ? 1 : 0);
}

// A counter is told apart where it begins and where it runs out.
uint64_t RoughValue(const Fact& fact) {
    if (fact.variable->kind->scale == ValueScale::Label) return std::bit_cast<uint64_t>(fact.value);
    return JoinHashes(RoughNumber(fact.value), RoughNumber(fact.value - fact.variable->firstValue));
}

// A count that is not noise is followed one by one, since each may be hard to earn.
uint64_t KeyOfFact(const Fact& fact) {
    constexpr double kLargestExactCount = 100;
    const bool exact = fact.variable->kind->scale == ValueScale::Count &&
                       std::abs(fact.value - fact.variable->firstValue) <= kLargestExactCount;
    return JoinHashes(fact.variable->id, exact ? std::bit_cast<uint64_t>(fact.value) : RoughValue(fact));
}

uint64_t SquareAt(Vec2 position, float side) {
    const Vec2 square{std::floor(position.x / side + kSquareOffset) + 0.F,
                      std::floor(position.y / side + kSquareOffset) + 0.F};
    return std::bit_cast<uint64_t>(square);
}

} // namespace

double LifetimeOf(const VariableKind& kind) { return (kind.stepsHeld + kLifetimeAssumed) / (kind.endings + 1); }

bool IsLasting(const VariableKind& kind) {
    return !kind.ofInterface && !IsNoise(kind) && LifetimeOf(kind) >= kLifetimeThatLasts;
}

Archive::Scene& Archive::SceneOf(Name file) {
    Scene*& scene = scenesByFile_[file];
    if (scene != nullptr) return *scene;
    scene = &scenes_.emplace_back();
    scene->file = file;
    scene->leastInterest = hasGoal_ ? 0.05F : 0.5F;
    return *scene;
}

void Archive::WitnessLocked(const Situation& situation, Scene& scene) {
    const auto mark = [&](std::vector<Vec2>& spots, Vec2 position, uint64_t sort) {
        if (bytes_ > byteLimit_ || !scene.spots.insert(JoinHashes(SquareAt(position, grid_ / 2), sort)).second) return;
        spots.push_back(position);
        bytes_ += kBytesOfASpot;
    };
    for (const Vec2 position : situation.positions) {
        if (!situation.dead) mark(scene.went, position, 0);
    }
    if (situation.death) mark(scene.died, *situation.death, 1);
    const auto find = [this](uint64_t id) -> Sought& {
        const auto [index, isNew] = soughtById_.try_emplace(id, sought_.size());
        if (isNew) sought_.emplace_back().live = false;
        return sought_[index->second];
    };
    for (const Landmark& landmark : situation.newLandmarks) {
        if (Sought& sought = find(landmark.id); !sought.live) static_cast<Landmark&>(sought) = landmark;
    }
    for (const uint64_t id : situation.landmarksReached) {
        if (!std::exchange(find(id).reached, true)) stepsInVain_ = 0;
    }
}

void Archive::Witness(const Situation& situation) {
    const std::lock_guard lock(mutex_);
    WitnessLocked(situation, SceneOf(situation.scene));
}

Archive::Keys Archive::KeysOf(const Situation& situation, std::span<const Vec2> places) const {
    const uint64_t mode = JoinHashes(situation.menu, (situation.paused ? 1U : 0U) + (situation.dead ? 2U : 0U));
    const uint64_t base = JoinHashes(situation.scene.Hash(), mode);
    const auto keyFor = [&](float side) {
        const Footing footing = side > grid_ ? std::min(situation.footing, Footing::Wall) : situation.footing;
        uint64_t key = JoinHashes(situation.scene.Hash(), static_cast<uint64_t>(footing));
        for (size_t i = 0; i < places.size(); i++) key = JoinHashes(key, SquareAt(places[i], i == 0 ? side : side * 2));
        return key;
    };
    const Vec2 way{Sign(std::round(situation.velocity.x)) + 0.F, Sign(std::round(situation.velocity.y)) + 0.F};
    const uint64_t fine = JoinHashes(JoinHashes(keyFor(grid_ / 2), base), std::bit_cast<uint64_t>(way));
    // A game can be paused anywhere, and that is no new place.
    if (situation.paused || situation.dead || places.empty()) return {base, base, fine, base};
    return {keyFor(grid_ * 2), keyFor(grid_), fine, base};
}

bool Archive::Add(Front& front, uint64_t place, const Arrival& arrival, const Rollout& rollout, bool essential) {
    const bool mayGrow = front.cells.empty() || bytes_ < (essential ? byteLimit_ : byteLimit_ / 4 * 3);
    const bool isNew = front.Offer(place, arrival, rollout, mayGrow);
    if (isNew) bytes_ += kBytesOfACell;
    return isNew;
}

void Archive::OfferPlace(const Situation& situation, const Keys& keys, Arrival& arrival) {
    if (situation.dead) arrival.place = kNoPlace;
    if (arrival.halted || situation.players.empty() || bytes_ > byteLimit_) return;
    const size_t known = graph_.Size();
    const uint32_t from = std::exchange(arrival.place, graph_.Add(keys.normal, {arrival.scene, arrival.position}));
    // A respawn is no way from one place to another.
    if (from != kNoPlace &&
        (graph_.At(from).scene != arrival.scene || Length(graph_.At(from).position - arrival.position) < grid_ * 4))
        graph_.Link(from, arrival.place);
    if (graph_.Size() == known) return;
    bytes_ += kBytesOfACell;
    for (Sought& sought : sought_) {
        if (sought.reached || sought.scene != arrival.scene) continue;
        const float distance = Length(sought.position - arrival.position);
        if (distance >= sought.nearest) continue;
        if (distance < sought.nearest - grid_ / 2) sought.tries /= 2;
        sought.nearest = distance;
        sought.nearestPlace = arrival.place;
    }
}

Archive::Digest Archive::OfferFacts(const Situation& situation, Scene& scene, uint64_t place, const Arrival& arrival,
                                    const Rollout& rollout) {
    for (VariableKind* kind : situation.endings) kind->endings++;
    Digest digest;
    // With no player a fact has only one place. It gets a few cells all the same, in case the first is doomed.
    const bool placeless = situation.players.empty() && !situation.paused && situation.menu == 0;
    const uint64_t variant = placeless ? rollout.id % 3 : 0;
    const auto raise = [&](Novelty novelty) { digest.novelty = std::max(digest.novelty, novelty); };
    for (const Fact& fact : situation.facts) {
        Variable& variable = *fact.variable;
        VariableKind& kind = *variable.kind;
        if (!situation.paused) kind.stepsHeld += situation.steps;
        if (kind.values.size() <= kMostValuesOfAQuickCount) kind.values.insert(fact.value);
        if (IsNoise(kind)) {
            // A gauge that fills smoothly is followed, a part at a time.
            if (kind.firsts < kMostFirstsOfNoise && kind.scale != ValueScale::Label &&
                factsSeen_.insert(JoinHashes(kind.id, RoughValue(fact))).second) {
                kind.firsts++;
                Add(scene.firsts, JoinHashes(kind.id, RoughValue(fact)), arrival, rollout);
            }
            continue;
        }
        const uint64_t key = KeyOfFact(fact);
        if (!factsSeen_.contains(key)) {
            if (variable.facts >= kMostFactsOfAVariable || bytes_ > byteLimit_) continue;
            factsSeen_.insert(key);
            if (variable.facts++ == 0) kind.variablesChanged++;
            if (!IsLasting(kind) && Add(scene.firsts, key, arrival, rollout)) raise(Novelty::Cell);
        }
        digest.everything += key;
        if (!IsLasting(kind)) {
            if (placeless) Add(scene.firsts, JoinHashes(key, variant), arrival, rollout);
            continue;
        }
        const double lifetime = LifetimeOf(kind);
        if (lifetime >= kLifetimeOfAGain) digest.gains++;
        if (lifetime >= kLifetimeOfAKey && kind.variablesChanged <= 4 && variable.facts <= 3) digest.combination += key;
        Front& front = fronts_[key];
        if (front.cells.empty()) {
            const uint64_t groupKey = JoinHashes(kind.id, kind.global ? 0 : scene.file.Hash());
            const auto [group, isNew] = groupsByKind_.try_emplace(groupKey, groups_.size());
            if (isNew) groups_.push_back({&kind, &scene});
            groups_[group->second].fronts.push_back(&front);
            groups_[group->second].tries *= 0.9F;
            raise(isNew ? Novelty::NewKind : Novelty::Cell);
        }
        Add(front, place + variant, arrival, rollout);
    }
    return digest;
}

Novelty Archive::Climb(Ladder& ladder, float number, uint64_t place, const Arrival& arrival, const Rollout& rollout) {
    const float top = ladder.Empty() ? number : ladder.Top();
    if (bytes_ > byteLimit_ && !ladder.Empty() && number < top) return Novelty::None;
    Add(ladder.At(number), place, arrival, rollout);
    return ladder.Top() > top ? Novelty::Discovery : Novelty::None;
}

Novelty Archive::Offer(const Situation& situation, std::span<const Vec2> places, Arrival& arrival,
                       const Choice& choice) {
    const std::lock_guard lock(mutex_);
    const Rollout& rollout = choice.rollout;
    Scene& scene = SceneOf(situation.scene);
    Novelty novelty = Novelty::None;
    const auto raise = [&](Novelty other) { novelty = std::max(novelty, other); };
    if (scene.entrance == nullptr) {
        scene.entrance = arrival.trail;
        Scene* const before = scenes_.size() > 1 ? &scenes_[scenes_.size() - 2] : nullptr;
        scene.cameFrom = choice.from.scene.Empty() ? before : &SceneOf(choice.from.scene);
    }
    if (!places.empty() && !std::exchange(scene.hasPlayer, true)) {
        // The way here may have led through scenes that have no player.
        Scene* left = scene.cameFrom;
        for (size_t i = 0; left != nullptr && left != &scene && i < scenes_.size(); i++, left = left->cameFrom)
            left->passed = true;
    }
    stepsInVain_ += situation.steps;
    WitnessLocked(situation, scene);

    const Keys keys = KeysOf(situation, places);
    OfferPlace(situation, keys, arrival);
    if (Add(scene.places, keys.normal, arrival, rollout, true))
        raise(arrival.footing <= Footing::Wall && !arrival.halted ? Novelty::Discovery : Novelty::Cell);
    if (situation.menu != 0) Add(scene.places, keys.menu, arrival, rollout, true);
    const Digest digest = OfferFacts(situation, scene, keys.coarse, arrival, rollout);
    raise(digest.novelty);
    // To have none of them is a combination too, so it also learns to go round what lies in the way.
    if ((digest.combination != 0 || !places.empty()) && bytes_ < byteLimit_) {
        Front& front = fronts_[digest.combination != 0 ? JoinHashes(digest.combination, 0) : scene.file.Hash()];
        if (front.cells.empty()) {
            combinations_.emplace_back(&front, &scene);
            if (goalReached_ && combinations_.size() < kCombinationsOfASmallGame) stepsInVain_ = 0;
        }
        Add(front, keys.coarse, arrival, rollout);
    }
    // There is no end to these in a large game, so they grow only as fast as they are tried.
    if (choice.strategy == Strategy::Everything || scene.everything.cells.size() < 32 || choice.rollout.id % 16 == 0)
        Add(scene.everything, JoinHashes(keys.fine, digest.everything), arrival, rollout);

    if (situation.progress) raise(Climb(progress_, *situation.progress, keys.normal, arrival, rollout));
    if (!situation.dead) {
        // A fight is not going well if it costs too much.
        const float standing = arrival.harm + (arrival.harm + situation.foesHp) * arrival.vigor * kWorthOfVigor;
        if (!situation.foes.empty() || arrival.harm > 0)
            raise(Climb(scene.harm, std::round(standing), keys.coarse, arrival, rollout));
        Climb(scene.gains, static_cast<float>(digest.gains), keys.coarse, arrival, rollout);
        // Waiting makes a route long, so it is tried only for as long as nothing else helps.
        const int spent = LengthOf(arrival.trail) - arrival.enteredAt;
        if (!situation.paused && spent < 600 + stepsInVain_ / 8)
            Climb(scene.time, std::floor(static_cast<float>(spent) / 60), 0, arrival, rollout);
    }
    if (novelty >= Novelty::Discovery) stepsInVain_ = 0;
    // Ground that is new to the front being tried is worth following too.
    const bool widened = choice.front != nullptr && choice.strategy != Strategy::Everything &&
                         choice.front->cells.back().arrival.trail == arrival.trail;
    if (widened) raise(Novelty::Cell);
    return novelty;
}

Archive::Summary Archive::Summarize() {
    const std::lock_guard lock(mutex_);
    Summary summary;
    for (const Scene& scene : scenes_) {
        if (scene.places.cells.empty()) continue;
        summary.scenes++;
        summary.places += scene.places.cells.size();
        if (!scene.hasPlayer && graph_.Size() > 0) continue;
        const auto distance = [&](const Front::Cell& cell) {
            const bool stands = !cell.arrival.halted && cell.arrival.footing == Footing::Ground;
            return stands ? LengthSquared(cell.arrival.position - scene.places.cells[0].arrival.position) : -1;
        };
        summary.furthest = std::ranges::max_element(scene.places.cells, {}, distance)->arrival;
    }
    summary.landmarksLeft = static_cast<size_t>(std::ranges::count(sought_, false, &Sought::reached));
    if (progress_.Empty()) return summary;
    summary.progress = progress_.Top();
    summary.furthest = progress_.TopFront().cells[0].arrival;
    return summary;
}

int64_t Archive::StepsInVain() {
    const std::lock_guard lock(mutex_);
    return stepsInVain_;
}

std::vector<MissedLandmark> Archive::Missed() {
    const std::lock_guard lock(mutex_);
    std::vector<MissedLandmark> missed;
    for (const Sought& sought : sought_) {
        if (sought.reached) continue;
        const Scene& scene = SceneOf(sought.scene);
        if (!scene.hasPlayer) continue;
        const auto distance = [&](const Front::Cell& cell) {
            return cell.arrival.halted ? 1e30F : LengthSquared(cell.arrival.position - sought.position);
        };
        missed.push_back({sought, std::ranges::min_element(scene.places.cells, {}, distance)->arrival});
    }
    return missed;
}

std::vector<std::pair<SceneCoverage, Trail>> Archive::Coverage() {
    const std::lock_guard lock(mutex_);
    std::vector<std::pair<SceneCoverage, Trail>> all;
    for (const Scene& scene : scenes_) {
        if (scene.hasPlayer || scenes_.size() == 1)
            all.emplace_back(SceneCoverage{std::string(scene.file.View()), grid_ / 2, scene.went, scene.died},
                             scene.entrance);
    }
    return all;
}

} // namespace pinion::explore
