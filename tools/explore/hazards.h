#pragma once

#include "explore/findings.h"
#include "explore/situation.h"

namespace pinion::explore {

/// Watches one stage for characters that leave the level or are stuck in it.
class HazardWatch {
public:
    HazardWatch(Stage& stage, float grid) : stage_(stage), world_(stage.GetWorld()), grid_(grid) {}

    /// Notes where the player was last inside, and gives the places that the players count as being at. Beyond the
    /// level they are ever larger, so that empty space is soon explored. False if the player is lost there.
    bool Locate(const Situation& situation, Arrival& arrival, std::vector<Vec2>& places);
    /// For the end of a rollout. To be sure of a suspect it plays on, and then puts the stage back.
    std::vector<Finding> Inspect(const Situation& situation, const Arrival& arrival);

private:
    struct Level {
        std::optional<Bounds> bounds;
        bool walledIn = false;
    };

    Level& LevelOf(const Situation& situation);
    bool IsLost(const Level& level, NodeId node, bool isPlayer) const;
    bool IsNewSuspect(NodeId node, Vec2 position, FindingKind kind);
    /// Whether `holds` stays true, and the node in play, for this many seconds.
    bool Lasts(NodeId node, float seconds, bool struggling, FunctionRef<bool()> holds);
    std::optional<Finding> InspectFall(NodeId node, bool isPlayer, const Level& level, const Arrival& arrival);
    std::optional<Finding> InspectStuck(NodeId node, bool isPlayer, const Arrival& arrival);

    Stage& stage_;
    World& world_;
    float grid_;
    std::unordered_map<Name, Level, NameHash> levels_;
    std::unordered_set<uint64_t> suspects_;
};

} // namespace pinion::explore
