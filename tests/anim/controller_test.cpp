#include "anim/anim_project.h"
#include "anim/tween.h"
#include "support/allocations.h"
#include "support/errors.h"
#include "support/lockstep.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kWalkerRules = R"(<Controller Version="1" Initial="Idle">
    <Float Name="Speed"/><Bool Name="Grounded" Value="true"/><Trigger Name="Hurt"/><Trigger Name="Wave" Expires="0.1"/>
    <State Name="Run">
        <Clip Loop="true"><Property Field="Position.X"><Key Time="0" Value="0"/><Key Time="1" Value="60"/></Property></Clip>
        <Transition To="Idle" When="Speed&lt;=0.5" ExitTime="0.5" Fade="0.1"/>
    </State>
    <State Name="Idle">
        <Clip Loop="true"><Property Field="Position.X"><Key Time="0" Value="100"/></Property></Clip>
        <Transition To="Run" When="Speed above 0.5 and Grounded"/>
        <Transition To="Wave" When="Wave"/>
    </State>
    <State Name="Wave" Speed="2"><Clip Length="0.2" Loop="true"/><Transition To="Idle" ExitTime="3"/></State>
    <State Name="Fall"><Transition To="Idle" When="Grounded"/></State>
    <State Name="Hurt">
        <Clip><Property Field="Rotation"><Key Time="0.5" Value="90"/></Property></Clip>
        <Transition To="Idle" Fade="0.2"/>
    </State>
    <AnyState><Transition To="Hurt" When="Hurt"/><Transition To="Fall" When="not Grounded"/></AnyState>
</Controller>)";

class ControllerTest : public AnimTest {
protected:
    ControllerTest() { loggedSignal = &Animator::Started; }
    void StartWalker() {
        Control(kWalkerRules);
        EXPECT_THAT(Step(), ElementsAre("Started Idle"));
    }
};

TEST_F(ControllerTest, ConditionsLeadThroughStatesWithinOneStep) {
    StartWalker();
    Anim().SetFloat(world, "Speed", 0.5F);
    EXPECT_THAT(Step(5), IsEmpty());
    Anim().SetFloat(world, "Speed", 3);
    Anim().SetBool(world, "Grounded", false);
    EXPECT_THAT(Step(5), ElementsAre("Started Fall"));
    Anim().SetBool(world, "Grounded", true);
    EXPECT_THAT(Step(), ElementsAre("Started Idle", "Started Run"));
    EXPECT_EQ(Anim().GetFloat(world, "Speed"), 3);
    EXPECT_TRUE(Anim().GetBool(world, "Grounded"));
}

TEST_F(ControllerTest, ATriggerIsUsedOnceMayReenterAndMayExpire) {
    StartWalker();
    for (int i = 0; i < 2; i++) {
        Anim().SetTrigger(world, "Hurt");
        EXPECT_THAT(Step(10), ElementsAre("Started Hurt"));
    }
    Anim().SetTrigger(world, "Wave");
    Anim().SetTrigger(world, "Hurt");
    Anim().ResetTrigger(world, "Hurt");
    EXPECT_THAT(Step(20), ElementsAre("Started Idle"));
    Anim().Play(world, "Hurt");
    Step(25);
    Anim().SetTrigger(world, "Wave");
    EXPECT_THAT(Step(5), ElementsAre("Started Idle", "Started Wave"));
    EXPECT_THAT(Step(17), IsEmpty());
    EXPECT_THAT(Step(), ElementsAre("Started Idle"));
}

TEST_F(ControllerTest, OfTwoFromAnyStateThatHoldTheFirstPlaysUndisturbed) {
    Control(R"(<Controller><Bool Name="Dead"/><Bool Name="Falling" Value="true"/>
        <State Name="Idle"/>
        <State Name="Fall"/>
        <State Name="Die"><Clip Length="0.5"/></State>
        <AnyState><Transition To="Die" When="Dead"/><Transition To="Fall" When="Falling"/></AnyState></Controller>)");
    Step();
    Anim().SetBool(world, "Dead", true);
    EXPECT_THAT(Step(40), testing::ElementsAre("Started Die"));
    Anim().SetBool(world, "Dead", false);
    Step();
    EXPECT_EQ(Anim().Current, "Fall");
}

TEST_F(ControllerTest, ALoopLeavesOnlyAtItsExitTimeAndPlaysOnUnderTheFade) {
    StartWalker();
    Anim().SetFloat(world, "Speed", 1);
    Step(40);
    Anim().SetFloat(world, "Speed", 0);
    EXPECT_THAT(Step(49), IsEmpty());
    EXPECT_THAT(Step(), ElementsAre("Started Idle"));
    EXPECT_FLOAT_EQ(X(), 30);
    Step(3);
    EXPECT_FLOAT_EQ(X(), (33 + 100) / 2.F);
    Anim().Play(world, "Run", 1);
    Anim().SetFloat(world, "Speed", 1);
    Step(30);
    EXPECT_FLOAT_EQ(X(), (66.5F + 30) / 2);
}

TEST_F(ControllerTest, TimeLeftOverGoesToTheNextStateAndARingOfEmptyStatesEnds) {
    Control("<Controller><State Name='A'><Clip Length='0.004'>" + Note("0", "a") +
            "</Clip><Transition To='B'/></State>" + "<State Name='B'><Clip Length='0.006'>" + Note("0.006", "b") +
            "</Clip><Transition To='A'/></State>" + "<State Name='Ring'><Transition To='Ring'/></State></Controller>");
    loggedSignal = nullptr;
    EXPECT_EQ(Step(60).size(), 201);
    loggedSignal = &Animator::Started;
    Anim().Play(world, "Ring");
    EXPECT_EQ(Step().size(), 9);
}

TEST_F(ControllerTest, AReloadKeepsTheStateAndParametersByName) {
    StartWalker();
    Anim().SetFloat(world, "Speed", 2);
    Step(6);
    Save("rules.xml", R"(<Controller><Bool Name="New"/><Float Name="Speed"/><State Name="First"/>
        <State Name="Run"><Clip Length="5"/></State></Controller>)");
    EXPECT_THAT(Step(6), IsEmpty());
    EXPECT_EQ(Anim().Time(), 0.2F);
    EXPECT_EQ(Anim().GetFloat(world, "Speed"), 2);
    Save("rules.xml", "<Controller><State Name='First'/></Controller>");
    EXPECT_THAT(Step(), ElementsAre("Started First"));
}

TEST_F(ControllerTest, AControllerThatWasBrokenStartsOnceMended) {
    Control("<Controller><State Name='A' Clip='late.xml'/></Controller>");
    Anim().SetTrigger(world, "Anything");
    EXPECT_THAT(Step(), IsEmpty());
    EXPECT_THAT(Problems(), testing::AllOf(HasSubstr("rules.xml:1:29: error: there is no file 'late.xml'"),
                                           HasSubstr("scene.xml:2:1: error: 'rules.xml', which is used here")));
    Save("late.xml", "<Clip>" + Note("0", "mended") + "</Clip>");
    EXPECT_THAT(Step(), ElementsAre("mended", "Started A"));
}

TEST_F(ControllerTest, WrongNamesAreRefusedWithTheNearest) {
    StartWalker();
    EXPECT_THAT(ErrorOf([&] { Anim().Play(world, "Rnu"); }), HasSubstr("did you mean 'Run'?"));
    EXPECT_THAT(ErrorOf([&] { Anim().Play(world, "Run", -1); }), HasSubstr("fade must be from 0"));
    EXPECT_THAT(ErrorOf([&] { Anim().SetFloat(world, "Sped", 1); }), HasSubstr("did you mean 'Speed'?"));
    EXPECT_THAT(ErrorOf([&] { Anim().SetBool(world, "Hurt", true); }), HasSubstr("is a Trigger, not a Bool"));
}

// Walkers come from a pool and go back to it, and are given random orders meanwhile.
class Parade : public AnimProject {
public:
    Parade() {
        logging = false;
        Save("rules.xml", kWalkerRules);
        Save("walker.xml", "<Prefab><Node><Animator Controller='rules.xml'/><Lifetime Seconds='0.7'/></Node></Prefab>");
        world.AddSystem(Phase::ScriptFixed, [this](World&) { GiveOrders(); });
    }

private:
    void GiveOrders() {
        Random& random = world.random;
        world.SetUnscaled(Spawn(world, "walker.xml", {}), random.Chance(0.2F));
        for (Animator& animator : world.Each<Animator>()) {
            if (random.Chance(0.1F)) animator.SetFloat(world, "Speed", random.Unit());
            if (random.Chance(0.05F)) animator.SetBool(world, "Grounded", random.Chance(0.8F));
            if (random.Chance(0.05F)) animator.SetTrigger(world, random.Chance(0.5F) ? "Hurt" : "Wave");
            if (!random.Chance(0.05F)) continue;
            world.Service<Tweens>().To(world, animator.node, "Scale", Vec2{2, 3}, random.Unit(), Ease::BackOut, 0.1F);
        }
    }
};

TEST(AnimationStateTest, ARestoredWorldStepsInLockstepWithAnUnbrokenOne) {
    Parade unbroken;
    Parade rewound;
    ExpectLockstep(unbroken, rewound);
    EXPECT_EQ(rewound.Problems(), "");
}

TEST(AnimationStateTest, AWarmStepAllocatesNothing) {
    Parade parade;
    parade.Step(90);
    EXPECT_EQ(CountAllocations([&] { parade.Step(400); }), 0);
}

} // namespace
} // namespace pinion::test
