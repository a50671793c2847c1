#include "editor/model/clip/controller_document.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/model/undo_property.h"
#include "platform/picture.h"

#include <random>

namespace pinion::editor {
namespace {

constexpr std::string_view kHeroController = R"(<Controller Version="1" Initial="Idle">
  <Float Name="Speed"/>
  <Trigger Name="Hit"/>
  <!-- kept -->
  <State Name="Idle" Clip="bob.xml">
    <Transition To="Run" When="Speed > 0.1 &amp;&amp; !Hit"/>
  </State>
  <State Name="Run">
    <Clip Loop="true">
      <Frames Cells="0-3"/>
      <Call Time="0" Method="Step"/>
    </Clip>
    <Transition To="Idle" When="Speed below 0.1"/>
  </State>
</Controller>
)";

class ControllerEditing : public Editing {
protected:
    ControllerEditing() {
        folder.Write("hero.png", EncodePng(Picture(32, 16)));
        folder.Write("bob.xml", "<Clip Version=\"1\" Loop=\"true\">\n  <Frames Cells=\"1 2\"/>\n</Clip>\n");
        folder.Write("hero.xml", kHeroController);
        Reopen();
        hero = std::make_unique<ControllerDocument>(*project, "hero.xml");
    }
    std::string HeroText() const { return std::string(hero->Xml().Text()); }
    std::shared_ptr<const Controller> Played() const { return project->Assets().Get("hero.xml", &ReadControllerFile); }

    std::unique_ptr<ControllerDocument> hero;
};

TEST_F(ControllerEditing, RenamesAndRemovalsMendWhatNamesThem) {
    hero->RenameState("Idle", "Rest");
    hero->RenameParameter("Speed", "Pace");
    EXPECT_THAT(HeroText(), testing::HasSubstr(R"(Initial="Rest")"));
    EXPECT_THAT(HeroText(), testing::HasSubstr(R"(When="Pace above 0.1 and not Hit")"));
    EXPECT_THAT(HeroText(), testing::HasSubstr(R"(<Transition To="Rest" When="Pace below 0.1"/>)"));
    EXPECT_THAT(test::ErrorOf([&] { hero->RemoveParameter("Hit"); }), testing::HasSubstr("from Rest to Run"));
    EXPECT_THAT(test::ErrorOf([&] { hero->SetStateAttribute("Run", "Clip", "no.xml"); }), testing::HasSubstr("no.xml"));
    hero->RemoveState("Rest");
    EXPECT_EQ(Played()->states.size(), 1U);
    EXPECT_TRUE(Played()->states[0].transitions.empty());
    EXPECT_EQ(Problems(), "");
}

TEST_F(ControllerEditing, APositionIsACommentAndTheOtherStatesStay) {
    const Vec2 run = hero->FindState("Run")->position;
    hero->MoveState("Idle", {10, -20});
    hero->AddTransition("", hero->AddState("Run", Vec2{5, 5}));
    EXPECT_THAT(HeroText(), testing::HasSubstr("Clip=\"bob.xml\"> <!-- at 10 -20 -->\n"));
    EXPECT_EQ(hero->FindState("Run")->position, run);
    EXPECT_EQ(hero->FindState("Run2")->position, (Vec2{5, 5}));
    EXPECT_EQ(Played()->fromAny.at(0).to, 2U);
}

TEST_F(ControllerEditing, AClipInsideAStateTakesFramesAndTracks) {
    const SheetCut cut{"hero.png", {8, 16}, {3, 2, 1, 1, 0, 2}, 12, false};
    hero->SetFrames("Run", cut);
    EXPECT_THAT(HeroText(), testing::HasSubstr(R"(<Frames Cells="3-1 1-0 2" Fps="12"/>)"));
    EXPECT_EQ(Played()->states[1].clip->calls.size(), 1U);
    const SheetCut read = hero->CutOf("Run").value_or(SheetCut{});
    EXPECT_EQ(std::tie(read.texture, read.frameSize, read.cells, read.fps, read.loop),
              std::tie(cut.texture, cut.frameSize, cut.cells, cut.fps, cut.loop));

    hero->WriteClipInside("Idle");
    hero->ChooseClip("Idle");
    hero->AddKey(hero->AddTrack("Property", {{"Field", "Rotation"}}, 0, "0"), 1, "90");
    EXPECT_TRUE(Played()->states[0].loop);
    EXPECT_EQ(Played()->states[0].clip->properties.at(1).keys.size(), 2U);
    EXPECT_THAT(test::ErrorOf([&] { hero->AddKey(1, 2, "far"); }), testing::HasSubstr("far"));
}

TEST_F(ControllerEditing, ATextureShowsUntintedAtItsOwnShapeEvenOnAnInstance) {
    folder.Write("box.xml", R"(<Prefab><Node Name="Box"><SpriteRenderer Size="9 3" Tint="#ff0000"/></Node></Prefab>)");
    hero.reset();
    Open(R"(<Node Name="A"><SpriteRenderer Size="0.8 1.6" Tint="#f6ad55"/></Node><Node Prefab="box.xml"/>)");
    ShowTexture(*scene, Key("A"), "hero.png", {32, 16});
    EXPECT_THAT(Text(), testing::HasSubstr(R"(<SpriteRenderer Size="3.2 1.6" Texture="hero.png"/>)"));
    ShowTexture(*scene, Key("Box"), "hero.png", {32, 16});
    EXPECT_EQ(View("Box", "SpriteRenderer", "Tint").text, "#ffffff");
    EXPECT_EQ(View("Box", "SpriteRenderer", "Size").text, "6 3");
}

TEST_F(ControllerEditing, AnyRunOfCommandsIsUndoneAndRedoneByteForByte) {
    size_t steps = 0;
    for (unsigned seed = 0; seed < 10; seed++) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto below = [&](size_t count) { return random() % count; };
        hero.reset();
        folder.Write("hero.xml", seed % 2 == 0 ? std::string(kHeroController) : WithWindowsLineEnds(kHeroController));
        project->FilesChanged({"hero.xml"});
        hero = std::make_unique<ControllerDocument>(*project, "hero.xml");
        const SheetCut cut{"hero.png", {8, 16}, {0, static_cast<int>(seed)}};
        steps += ExpectEveryStepUndone(*hero, 50, [&] {
            const std::string picked = hero->States()[below(hero->States().size())].name;
            const std::string other = hero->States()[below(hero->States().size())].name;
            const TransitionRef transition{picked, below(2)};
            const char* parameter = std::array{"Speed", "Hit", "Grounded"}[below(3)];
            switch (below(19)) {
            case 0: hero->AddState("Ü & <co>", below(2) == 0 ? std::optional(Vec2{1, 2}) : std::nullopt); break;
            case 1: return hero->RenameState(picked, "Fall--");
            case 2: return hero->RemoveState(picked);
            case 3: return hero->MoveState(picked, {static_cast<float>(below(9)), -10});
            case 4: return hero->SetInitial(picked);
            case 5: return hero->SetStateAttribute(picked, "Clip", below(2) == 0 ? "bob.xml" : "");
            case 6: return hero->WriteClipInside(picked);
            case 7: return hero->SetFrames(picked, cut);
            case 8: return hero->RemoveTransition(transition);
            case 9: return hero->RaiseTransition(transition);
            case 10: return hero->SetTransitionAttribute(transition, "Fade", below(2) == 0 ? "0.2" : "-1");
            case 11: return hero->SetConditions(transition, {{below(3), Condition::Test::AtMost, 2}});
            case 12: hero->AddParameter(static_cast<ParameterKind>(below(3))); break;
            case 13: return hero->RenameParameter(parameter, "Grounded");
            case 14: return hero->RemoveParameter(parameter);
            case 15: return hero->SetParameterAttribute(parameter, "Value", "1");
            case 16:
                hero->ChooseClip(picked);
                hero->AddTrack("Property", {{"Field", "Rotation"}}, 0, "5");
                break;
            default: hero->AddTransition(picked, other);
            }
        });
        EXPECT_EQ(Problems(), "") << HeroText();

        scene = std::make_unique<SceneDocument>(*project, "knight.xml");
        steps += ExpectEveryStepUndone(*scene, 4, [&] {
            const NodeKey node = scene->Tree().nodes[below(scene->Tree().nodes.size())].key;
            const size_t choice = below(3);
            if (choice == 0) return ShowTexture(*scene, node, "hero.png", {32, 16});
            PlayOnNode(*scene, node, cut, choice == 1 ? "Clip" : "Controller", choice == 1 ? "bob.xml" : "hero.xml");
        });
        scene.reset();
    }
    EXPECT_GT(steps, 200U);
}

} // namespace
} // namespace pinion::editor
