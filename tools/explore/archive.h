#pragma once

#include "explore/coverage.h"
#include "explore/front.h"
#include "explore/situation.h"

#include <deque>
#include <mutex>
#include <span>

namespace pinion::explore {

/// The ways of telling situations apart. Each keeps cells of its own, and gets a share of the tries.
enum class Strategy : uint8_t {
    Places,       ///< by where the player is
    Landmarks,    ///< the places near a pickup or a checkpoint that has not been reached
    Facts,        ///< by place, for each lasting change of the state, so that a key is carried everywhere
    Combinations, ///< by place, for each set of the few changes that look like keys
    Firsts,       ///< one for each passing change, such as a line of dialogue
    Everything,   ///< by all of the state but timers, and by place exactly
    Harm,         ///< by the damage done in a scene
    Gains,        ///< by the number of lasting changes
    Time,         ///< by the time spent in a scene
    Progress,     ///< by [Progress]
};
inline constexpr size_t kStrategyCount = 10;

/// Where a rollout starts, and why.
struct Choice {
    Rollout rollout;
    Arrival from;
    Strategy strategy = Strategy::Places;
    /// A way to follow, if there is one.
    std::vector<Waypoint> way;
    /// Nothing has gone on from this change yet, and what it sets off may take a while.
    bool untried = false;
    Front* front = nullptr;
    size_t cell = 0;
};

/// What an arrival has added. Each is worth more than the one before.
enum class Novelty { None, Cell, Discovery, NewKind };

struct MissedLandmark {
    Landmark landmark;
    /// The closest that a player came.
    Arrival nearest;
};

/// All the situations that have been reached, and the choice among them. Any thread may use it.
class Archive {
public:
    struct Summary {
        size_t scenes = 0;
        size_t places = 0;
        size_t landmarksLeft = 0;
        /// The best by [Progress], or else the place in the newest scene that is furthest from its entrance.
        Arrival furthest;
        std::optional<float> progress;
    };

    /// `grid` is the side of a place.
    Archive(float grid, size_t byteLimit, bool hasGoal) : grid_(grid), byteLimit_(byteLimit), hasGoal_(hasGoal) {}

    /// `places` stands for the players' positions, and is where they count as being. Sets the arrival's place.
    Novelty Offer(const Situation& situation, std::span<const Vec2> places, Arrival& arrival, const Choice& choice);
    /// Only notes where the player has been and what it has touched.
    void Witness(const Situation& situation);
    /// From the start of the game while it is empty.
    Choice Choose(Random& random);
    Choice BeginKnownRoute();
    void Conclude(const Choice& choice, Novelty novelty, bool died);
    /// From now on what has been left out matters more than getting further.
    void NoteGoalReached();

    Summary Summarize();
    /// Since the last discovery.
    int64_t StepsInVain();
    std::vector<MissedLandmark> Missed();
    /// Of each scene that had a player, in the order in which they were found, with the way into it.
    std::vector<std::pair<SceneCoverage, Trail>> Coverage();

private:
    struct Scene {
        /// Less for one that has led to another, once it has had a first look.
        float Interest() const { return passed ? std::max(leastInterest, 1 / (1 + places.tries)) : 1; }

        Name file;
        Trail entrance;
        Scene* cameFrom = nullptr;
        bool hasPlayer = false;
        bool passed = false;
        float leastInterest = 0;
        Front places, firsts, everything;
        Ladder harm, gains, time;
        std::unordered_set<uint64_t> spots;
        std::vector<Vec2> went, died;
    };
    /// The fronts of one kind of variable, in one scene unless it is global. So a hundred coins count as one key does.
    struct Group {
        const VariableKind* kind = nullptr;
        const Scene* scene = nullptr;
        std::vector<Front*> fronts = {};
        float tries = 0;
    };
    struct Sought : Landmark {
        bool reached = false;
        float tries = 0;
        float nearest = 1e30F;
        uint32_t nearestPlace = kNoPlace;
    };
    struct Keys {
        uint64_t coarse, normal, fine, menu;
    };
    struct Digest {
        uint64_t combination = 0;
        uint64_t everything = 0;
        int gains = 0;
        Novelty novelty = Novelty::None;
    };

    Scene& SceneOf(Name file);
    void WitnessLocked(const Situation& situation, Scene& scene);
    Keys KeysOf(const Situation& situation, std::span<const Vec2> places) const;
    bool Add(Front& front, uint64_t place, const Arrival& arrival, const Rollout& rollout, bool essential = false);
    void OfferPlace(const Situation& situation, const Keys& keys, Arrival& arrival);
    Digest OfferFacts(const Situation& situation, Scene& scene, uint64_t place, const Arrival& arrival,
                      const Rollout& rollout);
    Novelty Climb(Ladder& ladder, float number, uint64_t place, const Arrival& arrival, const Rollout& rollout);

    float WeightOf(const Group& group) const;
    float WeightOf(const Sought& sought) const;
    float WeightOf(const Scene& scene, Strategy strategy) const;
    float WeightOf(Strategy strategy) const;
    Front& ChooseFront(Choice& choice, Random& random);
    Sought* ChooseLandmark(Random& random);
    size_t ChooseJourney(Front& front, Choice& choice, Random& random);

    std::mutex mutex_;
    float grid_;
    size_t byteLimit_;
    bool hasGoal_;
    size_t bytes_ = 0;
    uint64_t rollouts_ = 0;
    int64_t stepsInVain_ = 0;
    bool goalReached_ = false;
    std::deque<Scene> scenes_;
    std::unordered_map<Name, Scene*, NameHash> scenesByFile_;
    std::unordered_set<uint64_t> factsSeen_;
    std::unordered_map<uint64_t, Front> fronts_;
    std::vector<Group> groups_;
    std::unordered_map<uint64_t, size_t> groupsByKind_;
    std::vector<std::pair<Front*, const Scene*>> combinations_;
    Ladder progress_;
    PlaceGraph graph_;
    std::vector<Sought> sought_;
    std::unordered_map<uint64_t, size_t> soughtById_;
    /// How often each strategy has lately led to a discovery.
    std::array<float, kStrategyCount> success_{};
};

/// For how many steps, on average, a variable of this kind keeps a value other than its first.
double LifetimeOf(const VariableKind& kind);
/// Whether its changes are worth carrying around the level. Those of an enemy's mood or of a timer are not.
bool IsLasting(const VariableKind& kind);

} // namespace pinion::explore
