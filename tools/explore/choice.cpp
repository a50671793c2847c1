// Which cell of the archive is tried next. At each level, what has been tried least gets the most.
#include "explore/archive.h"

#include <cmath>

namespace pinion::explore {
namespace {

// In the order of Strategy.
constexpr std::array<float, kStrategyCount> kShares = {30, 14, 24, 10, 3, 3, 24, 3, 2, 50};

/// With fewer places nothing moves about, and the state is all that there is to go by.
constexpr size_t kPlacesOfAMap = 8;

/// 1 for what is new, and a quarter once it has been tried `patience` times.
float Freshness(float tries, float patience) {
    const float wear = 1 + tries / patience;
    return 1 / (wear * wear);
}

template <class Items, class Weight> float SumOfWeights(const Items& items, const Weight& weightOf) {
    float sum = 0;
    for (const auto& item : items) sum += weightOf(item);
    return sum;
}

} // namespace

float Archive::WeightOf(const Group& group) const {
    if (!IsLasting(*group.kind)) return 0;
    const auto permanence = static_cast<float>(std::min(LifetimeOf(*group.kind) / 1500, 1.0));
    // One of a kind is more likely a key than one of fifty.
    const float rarity = 1 / std::sqrt(static_cast<float>(group.fronts.size()));
    return permanence * rarity * (group.kind->global ? 3 : group.scene->Interest()) * Freshness(group.tries, 40);
}

float Archive::WeightOf(const Sought& sought) const {
    if (sought.reached || !sought.live) return 0;
    const Scene& scene = *scenesByFile_.at(sought.scene);
    if (!scene.hasPlayer) return 0;
    const float closeness = 1 / (1 + std::min(sought.nearest, 1e3F) / (grid_ * 4));
    return (goalReached_ ? 1 : scene.Interest()) * closeness * Freshness(sought.tries, 6);
}

float Archive::WeightOf(const Scene& scene, Strategy strategy) const {
    const float interest = goalReached_ ? 1 : scene.Interest();
    const auto ofFront = [&](const Front& front) {
        const auto size = static_cast<float>(std::min(front.cells.size(), scene.places.cells.size()));
        return front.cells.empty() ? 0 : interest * Freshness(front.tries, size + 4);
    };
    const auto ofLadder = [&](const Ladder& ladder, float patience) {
        return ladder.Empty() || goalReached_ ? 0 : interest / (1 + ladder.tries / patience);
    };
    switch (strategy) {
    case Strategy::Firsts: return ofFront(scene.firsts);
    case Strategy::Everything: return ofFront(scene.everything);
    case Strategy::Harm: return ofLadder(scene.harm, 40);
    case Strategy::Gains: return ofLadder(scene.gains, 40);
    case Strategy::Time: return ofLadder(scene.time, 10);
    default: return ofFront(scene.places);
    }
}

// A strategy that has little left to try gives up most of its share.
float Archive::WeightOf(Strategy strategy) const {
    float left = 0;
    float least = 0.1F;
    if (strategy == Strategy::Progress) {
        left = progress_.Empty() || goalReached_ ? 0 : 1 / (1 + progress_.tries / 200);
    } else if (strategy == Strategy::Landmarks) {
        left = SumOfWeights(sought_, [this](const Sought& sought) { return WeightOf(sought); });
        const auto isAhead = [this](const Sought& sought) {
            return WeightOf(sought) > 0 && !scenesByFile_.at(sought.scene)->passed;
        };
        if (std::ranges::any_of(sought_, isAhead)) least = 0.7F;
    } else if (strategy == Strategy::Facts) {
        left = SumOfWeights(groups_, [this](const Group& group) { return WeightOf(group); });
        least = 0.8F;
    } else if (strategy == Strategy::Combinations) {
        left = combinations_.empty() ? 0 : 1;
    } else {
        left = SumOfWeights(scenes_, [&](const Scene& scene) { return WeightOf(scene, strategy); });
        if (strategy == Strategy::Everything) least = 1;
        if (strategy == Strategy::Time) least = 0.6F;
        const bool hasMap = graph_.Size() >= kPlacesOfAMap;
        if (strategy == Strategy::Firsts) least = 0.4F;
        if (strategy == Strategy::Places && hasMap) least = 0.4F;
        if (strategy == Strategy::Harm) least = std::min(left * 8, 0.6F);
    }
    if (left <= 0) return 0;
    const auto index = static_cast<size_t>(strategy);
    const float share = kShares[index] * (goalReached_ && strategy == Strategy::Landmarks ? 8.F : 1.F);
    const bool byState = strategy == Strategy::Everything || strategy == Strategy::Firsts;
    if (byState && graph_.Size() < kPlacesOfAMap) return share * 6;
    // The longer nothing new turns up, the likelier it is that something must be fetched.
    const bool carries = strategy == Strategy::Facts || strategy == Strategy::Combinations;
    const float need = carries ? 1 + std::min(static_cast<float>(stepsInVain_) / 10'000, 1.F) : 1;
    return need * share * std::clamp(left, least, 1.F) * (0.25F + success_[index]);
}

Archive::Sought* Archive::ChooseLandmark(Random& random) {
    if (sought_.empty()) return nullptr;
    Sought& sought = sought_[ChooseByWeight(sought_.size(), random, [this](size_t i) { return WeightOf(sought_[i]); })];
    return WeightOf(sought) > 0 ? &sought : nullptr;
}

// What a front has in common may open a way, so it is carried to where the search is stuck, or else to anywhere.
size_t Archive::ChooseJourney(Front& front, Choice& choice, Random& random) {
    constexpr int kTriesOfAJourney = 40;
    constexpr size_t kMostWaypoints = 32;
    if (front.triesOfJourney-- <= 0) {
        const Sought* sought = random.Chance(0.7F) ? ChooseLandmark(random) : nullptr;
        front.destination = sought != nullptr && sought->nearestPlace != kNoPlace
                                ? sought->nearestPlace
                                : static_cast<uint32_t>(random.Next() % graph_.Size());
        front.triesOfJourney = kTriesOfAJourney;
    }
    const PlaceGraph::Directions directions = graph_.DirectionsTo(front.destination);
    const auto movesFrom = [&](const Arrival& arrival) {
        return arrival.place == kNoPlace ? kNoPlace : directions.moves[arrival.place];
    };
    const size_t cell = front.ChooseNear(
        random, [&](const Arrival& arrival) { return static_cast<float>(std::min(movesFrom(arrival), 10'000U)); });
    const Arrival& from = front.cells[cell].arrival;
    if (movesFrom(from) == kNoPlace) {
        front.triesOfJourney = 0;
        return front.Choose(random);
    }
    // It has arrived, and gets a few tries there.
    if (movesFrom(from) <= 2) front.triesOfJourney = std::min(front.triesOfJourney, 3);
    for (uint32_t place = from.place; place != kNoPlace && choice.way.size() < kMostWaypoints;
         place = directions.next[place])
        choice.way.push_back(graph_.At(place));
    return cell;
}

Front& Archive::ChooseFront(Choice& choice, Random& random) {
    const Strategy strategy = choice.strategy;
    if (strategy == Strategy::Progress) return progress_.Choose(random);
    if (Sought* sought = strategy == Strategy::Landmarks ? ChooseLandmark(random) : nullptr) {
        sought->tries++;
        choice.way = {{sought->scene, sought->position}};
        return SceneOf(sought->scene).places;
    }
    if (strategy == Strategy::Facts) {
        Group& group =
            groups_[ChooseByWeight(groups_.size(), random, [this](size_t i) { return WeightOf(groups_[i]); })];
        choice.untried = group.tries++ < 2;
        return *group.fronts[ChooseByWeight(group.fronts.size(), random,
                                            [&](size_t i) { return Freshness(group.fronts[i]->tries, 3); })];
    }
    if (strategy == Strategy::Combinations) {
        return *combinations_[ChooseByWeight(combinations_.size(), random, [this](size_t i) {
                    return std::sqrt(combinations_[i].second->Interest()) *
                           Freshness(combinations_[i].first->tries, 16);
                })].first;
    }
    const auto weightOf = [&](size_t i) { return WeightOf(scenes_[i], strategy); };
    const size_t index = ChooseByWeight(scenes_.size(), random, weightOf);
    if (weightOf(index) <= 0) return scenes_[0].places;
    Scene& scene = scenes_[index];
    switch (strategy) {
    case Strategy::Firsts: return scene.firsts;
    case Strategy::Everything: return scene.everything;
    case Strategy::Harm: return scene.harm.Choose(random);
    case Strategy::Gains: return scene.gains.Choose(random);
    case Strategy::Time: return scene.time.Choose(random);
    default: return scene.places;
    }
}

Choice Archive::Choose(Random& random) {
    const std::lock_guard lock(mutex_);
    Choice choice;
    choice.rollout.id = ++rollouts_;
    if (scenes_.empty() || scenes_[0].places.cells.empty()) return choice;
    choice.strategy = static_cast<Strategy>(
        ChooseByWeight(kStrategyCount, random, [this](size_t i) { return WeightOf(static_cast<Strategy>(i)); }));
    Front& front = ChooseFront(choice, random);
    choice.front = &front;
    const bool carries = choice.strategy == Strategy::Facts || choice.strategy == Strategy::Combinations;
    if (!choice.way.empty()) {
        choice.cell = front.ChooseNear(random, [&](const Arrival& arrival) {
            return arrival.halted ? 1e4F : Length(arrival.position - choice.way[0].position) / grid_ / 2;
        });
    } else if (carries && front.tries >= 3 && graph_.Size() > 0 && random.Chance(0.65F)) {
        choice.cell = ChooseJourney(front, choice, random);
    } else {
        choice.cell = front.Choose(random);
    }
    front.tries++;
    front.cells[choice.cell].tries++;
    choice.from = front.cells[choice.cell].arrival;
    return choice;
}

Choice Archive::BeginKnownRoute() {
    const std::lock_guard lock(mutex_);
    Choice choice;
    choice.rollout = {++rollouts_, true};
    return choice;
}

void Archive::Conclude(const Choice& choice, Novelty novelty, bool died) {
    const std::lock_guard lock(mutex_);
    if (choice.front == nullptr) return;
    float& success = success_[static_cast<size_t>(choice.strategy)];
    success += ((novelty >= Novelty::Discovery ? 1.F : 0.F) - success) / 24;
    Front::Cell& cell = choice.front->cells[choice.cell];
    // From the air, a death was most likely certain.
    if (died && novelty == Novelty::None && cell.arrival.footing != Footing::Ground) cell.tries += 2;
}

void Archive::NoteGoalReached() {
    const std::lock_guard lock(mutex_);
    goalReached_ = true;
}

} // namespace pinion::explore
