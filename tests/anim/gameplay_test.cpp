#include "anim/anim_project.h"
#include "gameplay/health.h"
#include "view/sound/sound_list.h"
#include "view/sprite_renderer.h"

namespace pinion::test {
namespace {

using testing::ElementsAre;

class ComboTest : public AnimTest {
protected:
    ComboTest() {
        loggedSignal = &Animator::Started;
        for (const auto& [file, from, to] : {std::tuple("down.xml", -80, 60), std::tuple("up.xml", 60, -40)}) {
            Save(file, fmt::format(R"(<Clip Version="1" Length="0.3">
                <Property Node="Sword" Field="Rotation"><Key Time="0" Value="{}"/><Key Time="0.2" Value="{}"/></Property>
                <Call Time="0.1" Node="Sword" Method="Hitbox2D.Pulse"/></Clip>)",
                                   from, to));
        }
        Save("recover.xml", R"(<Clip Version="1">
            <Property Node="Sword" Field="Rotation"><Key Time="0.2" Value="0"/></Property></Clip>)");
        dummy = Load("<Node Position='1.5 0'><Health Team='1'/><Hurtbox2D/></Node>");
        Control(R"(<Controller Version="1"><Trigger Name="Attack"/><Trigger Name="Flinch"/>
            <State Name="Idle"><Transition To="Down" When="Attack"/></State>
            <State Name="Down" Clip="down.xml">
                <Transition To="Up" When="Attack" ExitTime="1"/><Transition To="Recover"/>
            </State>
            <State Name="Up" Clip="up.xml"><Transition To="Recover"/></State>
            <State Name="Recover" Clip="recover.xml"><Transition To="Idle"/></State>
            <AnyState><Transition To="Recover" When="Flinch"/></AnyState></Controller>)",
                "<Health/><Node Name='Sword'><Hitbox2D Active='false' Offset='1 0' Size='1 0.2'/></Node>");
        Step();
        Anim().SetTrigger(world, "Attack");
    }
    float SwordAngle() { return world.Pose(world.Find(hero, "Sword")).rotation; }

    NodeId dummy;
};

TEST_F(ComboTest, OnePressHitsOnItsHitFrameAndRecovers) {
    EXPECT_THAT(Step(5), ElementsAre("Started Down"));
    EXPECT_EQ(The<Health>(dummy).Hp, 10);
    Step();
    EXPECT_EQ(The<Health>(dummy).Hp, 9);
    EXPECT_THAT(Step(18), ElementsAre("Started Recover"));
    EXPECT_EQ(SwordAngle(), 30);
    EXPECT_THAT(Step(60), ElementsAre("Started Idle"));
    EXPECT_EQ(SwordAngle(), 0);
    EXPECT_EQ(The<Health>(dummy).Hp, 9);
}

TEST_F(ComboTest, APressDuringTheFirstSwingQueuesTheSecond) {
    Step(3);
    Anim().SetTrigger(world, "Attack");
    EXPECT_THAT(Step(14), ElementsAre());
    EXPECT_THAT(Step(25), ElementsAre("Started Up", "Started Recover"));
    EXPECT_EQ(SwordAngle(), -20);
    EXPECT_EQ(The<Health>(dummy).Hp, 8);
}

TEST_F(ComboTest, AnInterruptedSwingRecoversFromWhereItWasAndNeverHits) {
    Step(3);
    Anim().SetTrigger(world, "Flinch");
    Step(6);
    EXPECT_EQ(SwordAngle(), -22.5F);
    Step(60);
    EXPECT_EQ(world.stats.Hits, 0);
}

class CoinTest : public AnimTest {};

TEST_F(CoinTest, RisesFadesSoundsAndRemovesItselfFromOneClip) {
    folder.Write("coin.wav", "");
    Save("audio.xml", "<Audio Version='1'><Event Name='Coin' File='coin.wav'/></Audio>");
    Save("collect.xml", R"(<Clip Version="1">
        <Property Field="Position.Y" Relative="true" Ease="quadOut"><Key Time="0.5" Value="-2"/></Property>
        <Property Field="SpriteRenderer.Tint.A"><Key Time="0.5" Value="0"/></Property>
        <Call Time="0.5" Method="Destroy"/>
        <Sound Time="0" Event="Coin" Positional="true"/><Sound Time="0.5" Event="Coin" Pitch="2"/></Clip>)");
    const NodeId coin = Load("<Node Position='3 -1'><SpriteRenderer/><Animator/></Node>");
    Step(5);
    Anim().Play(world, "collect.xml");
    Step(15);
    EXPECT_EQ(world.Position(coin), (Vec2{3, -2.5F}));
    EXPECT_EQ(The<SpriteRenderer>().Tint, (Color{1, 1, 1, 0.5F}));
    Step(14);
    EXPECT_TRUE(world.Alive(coin));
    Step();
    EXPECT_FALSE(world.Alive(coin));
    SoundList sounds;
    BuildSoundList(world, sounds);
    ASSERT_EQ(sounds.cues.size(), 2);
    EXPECT_GT(sounds.cues[0].pan, 0);
    EXPECT_EQ(sounds.cues[1].pitch, 2);
}

} // namespace
} // namespace pinion::test
