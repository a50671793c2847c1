#pragma once

#include "explore/fact_reader.h"
#include "explore/stage.h"

namespace pinion::explore {

/// Says what situation a stage is in, and what has happened since it last looked.
class Observer {
public:
    /// The stage must not be played once this is gone.
    Observer(Stage& stage, Catalogue& catalogue);
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;

    /// For a stage that has just been put somewhere.
    void Begin() { Look(0, FactReader::Sequel::None); }
    void Follow(int steps, bool enteredScene) {
        Look(steps, enteredScene ? FactReader::Sequel::OtherScene : FactReader::Sequel::SameScene);
    }

    Situation now;

private:
    void Look(int steps, FactReader::Sequel sequel);
    void Hear(const SignalEvent& signal);
    void LookAtPlayers(bool sameScene);
    void LookAtHealth(bool sameScene);
    void LookAtLandmarks();

    Stage& stage_;
    World& world_;
    Catalogue& catalogue_;
    FactReader facts_;
    std::optional<Vec2> death_;
    std::vector<uint64_t> reached_;
    std::unordered_set<uint64_t> landmarks_;
    /// Of each of the situation's foes.
    std::vector<float> foesHp_;
    std::optional<int> playerTeam_;
    /// Until another team is seen, the player's says nothing of who is a friend.
    bool hasTeams_ = false;
};

} // namespace pinion::explore
