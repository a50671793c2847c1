#pragma once

#include "explore/archive.h"
#include "explore/stage.h"

namespace pinion::explore {

/// Controls to hold for some steps.
struct Beat {
    Controls controls;
    int steps = 1;
};

/// Makes up input as a restless player would. Each rollout has a manner of its own, since a way that needs a button
/// left alone is never found by pressing all of them. It learns which actions each scene reads, which of them only
/// interrupt the game, and which manners lead somewhere.
class Improviser {
public:
    Improviser(Stage& stage, Random& random, float grid);

    void Begin(const Situation& situation, const Choice& choice);
    Beat Next(const Situation& situation);
    /// After each step. `pressed` has the actions that went down in it.
    void NoteStep(uint64_t pressed);
    void Conclude(bool discovered);

private:
    /// A choice among a few options, which leans to those that have paid.
    struct Dial {
        std::array<float, 6> uses{};
        std::array<float, 6> wins{};
    };
    struct ActionNotes {
        float reads = 0;
        /// Presses that stopped the game or left the scene at once, and those that did not.
        float interruptions = 0;
        float calmPresses = 0;
        Dial rate;
    };
    /// A scene while it plays, or while it is paused or shows a menu.
    struct Context {
        float steps = 0;
        bool readsPointer = false;
        std::array<ActionNotes, kMaxActions> actions{};
        Dial gait, tempo, vertical, aim, stick, pointer, lead, company;
    };
    /// What the bindings suggest of an action.
    struct Binding {
        /// Where it steers to at its full value, or zero.
        Vec2 direction;
        bool isAxis = false;
        /// It is an axis of a second stick.
        bool aims = false;
        bool clicks = false;
        bool accepts = false;
    };
    enum class Gait : uint8_t { Straight, Wander, Approach, Wait, Chaos, Tap };
    enum class Aim : uint8_t { None, AtTarget, Ahead, Anywhere };
    /// What the other players do meanwhile.
    enum class Company : uint8_t { Rest, Copy, Hold, Wander };

    void ReadBindings();
    void EnterContext(const Situation& situation);
    size_t Turn(Dial& dial, std::initializer_list<float> leanings);
    void ChooseManner(const Situation& situation);
    void ChooseTarget(const Situation& situation);
    void FollowWay(const Situation& situation);
    void Steer(const Situation& situation);
    Vec2 Viewpoint(const Situation& situation) const;
    Vec2 AnyHeading();
    Vec2 AnyPointer();
    void SetAxes(const Situation& situation, Controls& controls);
    /// What the leading player holds, in the place of player 0.
    Controls Held() const;
    Vec2 LeadPosition(const Situation& situation) const;
    /// Gives the beat to the leading player, and something to do to the others.
    Beat WithCompany(const Beat& led);
    Beat Lead(const Situation& situation);
    Beat Tap();
    Beat Play(const Situation& situation);

    Stage& stage_;
    World& world_;
    Random& random_;
    float grid_;
    std::vector<Binding> bindings_;
    std::unordered_map<uint64_t, Context> contexts_;
    Context* context_ = nullptr;
    bool playing_ = false;
    std::vector<std::pair<Dial*, size_t>> turned_;

    Gait gait_ = Gait::Wander;
    Aim aim_ = Aim::None;
    /// The player whom a rollout steers.
    size_t lead_ = 0;
    Company company_ = Company::Rest;
    int tempo_ = 0;
    bool vertical_ = true;
    bool analogue_ = false;
    bool pointing_ = false;
    bool fighting_ = false;
    /// How often each button is down, and whether the action is used at all.
    std::array<float, kMaxActions> rates_{};
    uint64_t allowed_ = 0;
    Vec2 heading_;
    NodeId targetNode_;
    std::optional<Vec2> target_;
    /// What is left of the way, with its end first.
    std::vector<Waypoint> way_;
    int waitLeft_ = 0;
    /// What follows the step in which buttons come up to be pressed again.
    std::optional<Beat> waiting_;
};

} // namespace pinion::explore
