#include "anim/anim_project.h"

namespace pinion::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class AnimationProblemsTest : public AnimTest {
protected:
    // The item is on the file's second line.
    std::string ProblemsOf(std::string_view start, std::string_view item, std::string_view end) {
        const std::string file = fmt::format("{}.xml", files_++);
        folder.Write(file, fmt::format("{}\n{}{}", start, item, end));
        EXPECT_TRUE(CheckAnimationFile(library, file));
        std::string problems = Problems();
        EXPECT_THAT(problems, StartsWith(file + ":2:"));
        return problems;
    }

private:
    int files_ = 0;
};

TEST_F(AnimationProblemsTest, AMistakeInAClipIsNamedAtItsLine) {
    for (const auto& [track, finding] : std::initializer_list<std::pair<const char*, const char*>>{
             {"<Propety/>", "did you mean 'Property'?"},
             {"<Property Field='Positon'/>", "did you mean 'Position'?"},
             {"<Property Field='Health.Dead'/>", "Health.Dead is read-only"},
             {"<Property Field='Rotation.X'/>", "no part 'X'"},
             {"<Property Field='Rotation'/>", "at least one <Key>"},
             {"<Property Field='Enabled' Relative='true'/>", "cannot be Relative"},
             {"<Property Field='Rotation'><Key Value='1'/></Property>", "needs the attribute 'Time'"},
             {"<Property Field='Rotation'><Key Time='-1' Value='1'/></Property>", "Time must be from 0"},
             {"<Property Field='Rotation'><Key Time='3' Value='1'/></Property>", "after the clip's Length"},
             {"<Property Field='Rotation'><Key Time='1' Value='1'/><Key Time='1' Value='2'/></Property>", "later"},
             {"<Property Field='Rotation'><Key Time='1' Value='1' Ease='quadOt'/></Property>", "'QuadOut'?"},
             {"<Property Field='Hitbox2D.Size.X'><Key Time='1' Value='-1'/></Property>", "Size must be at least 0"},
             {"<Property Field='SpriteRenderer.Texture'><Key Time='0' Value='a.png'/></Property>", "no file 'a.png'"},
             {"<RootMotion><Key Time='1' Value='nan 0'/></RootMotion>", "Value:"},
             {"<Frames Cells='0-999999'/>", "more than 100000 frames"},
             {"<Frames Cells='1' Fps='0'/>", "Fps must be from"},
             {"<Frames Sheet='../outside.json'/>", "outside.json"},
             {"<Call Time='0' Method='Hitbox.Pulse'/>", "did you mean 'Hitbox2D'?"},
             {"<Call Time='0' Method='Hitbox2D.Puls'/>", "did you mean 'Pulse'?"},
             {"<Call Time='0' Method='Health.Damage'/>", "needs an <Arg> for 'amount'"},
             {"<Call Time='0' Method='Destroy'><Arg Value='1'/></Call>", "at most 0 arguments"},
             {"<Call Time='0' Method='Step'><Arg Value='1'/></Call>", "needs the attribute 'Type'"},
             {"<Sound Time='0' Event='a' Volum='1'/>", "did you mean 'Volume'?"}}) {
        EXPECT_THAT(ProblemsOf("<Clip Length='2'>", track, "</Clip>"), HasSubstr(finding));
    }
    EXPECT_THAT(ProblemsOf("", "<Clip Version='2'/>", ""), HasSubstr("use a newer Pinion"));
}

TEST_F(AnimationProblemsTest, AMistakeInAControllerIsNamedAtItsLine) {
    for (const auto& [item, finding] : std::initializer_list<std::pair<const char*, const char*>>{
             {"<State Name='Idle'/>", "already a state 'Idle'"},
             {"<Bool Name='Speed'/>", "already a parameter 'Speed'"},
             {"<State Name='A' Tag='run'/>", "needs a Sheet"},
             {"<State Name='A' Clip='a.xml'><Clip/></State>", "only one of"},
             {"<State Name='A' Speed='0'/>", "Speed must be from"},
             {"<State Name='A'><Transition To='Idel'/></State>", "did you mean 'Idle'?"},
             {"<AnyState><Transition To='Idle' When='Sped > 1'/></AnyState>", "did you mean 'Speed'?"},
             {"<AnyState><Transition To='Idle' When='Speed'/></AnyState>", "is a Float, so compare it"},
             {"<AnyState><Transition To='Idle' When='Speed > 1,5'/></AnyState>", "comma"},
             {"<AnyState><Transition To='Idle' When='Speed>1 or Speed==0'/></AnyState>", "a second <Transition>"}}) {
        EXPECT_THAT(ProblemsOf("<Controller><State Name='Idle'/><Float Name='Speed'/>", item, "</Controller>"),
                    HasSubstr(finding));
    }
    EXPECT_THAT(ProblemsOf("", "<Controller/>", ""), HasSubstr("at least one <State>"));
    folder.Write("items.xml", "<!-- <Clip> --><Items/>");
    EXPECT_FALSE(CheckAnimationFile(library, "items.xml"));
}

TEST_F(AnimationProblemsTest, ASmallFileCannotAskForEndlessFrames) {
    std::string tracks;
    std::string states;
    std::string tags;
    for (int i = 0; i < 2000; i++) {
        tracks += "<Frames Cells='0-99999' Fps='100'/>";
        states += fmt::format("<State Name='{}' Tag='t'/>", i);
        tags += R"({"name": "t", "from": 0, "to": 1, "repeat": 50000},)";
    }
    const auto sheet = [](std::string_view list) {
        return fmt::format(R"({{"frames": [{0}, {0}], "meta": {{"image": "a.png", "frameTags": [{1}]}}}})",
                           R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})", list);
    };
    folder.Write("a.png", "");
    folder.Write("one.json", sheet(tags.substr(0, tags.find('}') + 1)));
    folder.Write("many.json", sheet(tags.substr(0, tags.size() - 1)));
    EXPECT_THAT(ProblemsOf("<Clip>", tracks, "</Clip>"), HasSubstr("limit of 1000000"));
    EXPECT_THAT(ProblemsOf("<Controller Sheet='one.json'>", states, "</Controller>"), HasSubstr("limit of 1000000"));
    Load("<Node><Animator Controller='many.json'/></Node>");
    EXPECT_THAT(Problems(), HasSubstr("limit of 1000000"));
}

TEST_F(AnimationProblemsTest, AMissingOrDamagedFileNamesItsUser) {
    Load("<Node><Animator Clip='gone.xml'/></Node>");
    Step(3);
    EXPECT_THAT(Problems(), HasSubstr("scene.xml:2:1: error: there is no file 'gone.xml'"));
    PlayClip("<Clip>\n<Property");
    Step(3);
    EXPECT_THAT(Problems(), AllOf(HasSubstr("clip.xml:2:"), HasSubstr("scene.xml:2:1: error: 'clip.xml', which is")));
    for (const char* json :
         {"{\"frames\": [", "[]", R"({"frames": [7], "meta": {}})", R"({"frames": {}, "meta": 1})"}) {
        Save("sheet.json", json);
        Load("<Node><Animator Controller='sheet.json'/></Node>");
        Step();
        EXPECT_THAT(Problems(), StartsWith("sheet.json:")) << json;
    }
}

TEST_F(AnimationProblemsTest, MissingTargetsNameTheLineAndTheUserWhileTheRestPlays) {
    PlayClip(R"(<Clip>
        <Property Node="Swrod" Field="Rotation"><Key Time="1" Value="1"/></Property>
        <Call Time="0.5" Node="Sword" Method="Hitbox2D.Pulse"/>
        <Sound Time="0.5" Event="clang"/>
        <Property Field="Brain.Mood"><Key Time="1" Value="1"/></Property>
        <Call Time="0" Method="Footstep"/>
        <Property Field="Position.X"><Key Time="1" Value="5"/></Property></Clip>)",
             "<Node Name='Sword'/>");
    EXPECT_THAT(world.diagnostics.Text(),
                AllOf(HasSubstr("clip.xml:2:9: error: there is no node 'Swrod' from /Hero; did you mean 'Sword'?"),
                      HasSubstr("clip.xml:3:9: error: /Hero/Sword has no Hitbox2D"), HasSubstr("clip.xml:4:9: error"),
                      HasSubstr("played by the Animator of /Hero at scene.xml:2")));
    Step(60);
    EXPECT_EQ(X(), 5);
    EXPECT_EQ(world.diagnostics.All().size(), 5);
    EXPECT_THAT(Problems(), AllOf(HasSubstr("clip.xml:5:9: error: /Hero has no component or script with the field"),
                                  HasSubstr("clip.xml:6:9: error: no script of /Hero has a method 'Footstep'")));
}

} // namespace
} // namespace pinion::test
