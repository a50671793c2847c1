#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "reflect/describer.h"
#include "sim/played_project.h"
#include "sim/time/transport.h"
#include "world/node_fields.h"

namespace pinion::test {
namespace {

constexpr std::string_view kEditedScript = R"(
    enum Mood { Calm = 3, Cross = 7 }
    class Bag { int coins = 1; Bag@ inner; }
    const int kLimit = 4; float wind = 0;
    class Main : Script {
        [Export] float Pace = 1; uint8 small = 2; int64 huge = 5000000000; Mood mood = Cross; string motto = "go";
        Bag bag; array<Vec2> marks = {Vec2(1, 2)}; dictionary notes = {{"a", 1.5}}; Signal<int> beat; int deaths;
        void Ready() { node.Get<Health>().Died.Connect(OnDied); }
        void OnDied(Node@ by) { deaths++; print("died"); }
        void FixedUpdate(float dt) {
            node.Get<Motion2D>().Move(Pace + wind);
            if (time.Step % 50 == 10) node.Get<Motion2D>().Jump();
        }
    })";

constexpr std::string_view kEditedNodes = R"(
    <Node Name="Main" Position="0 -0.51"><Collider2D/><Motion2D/><Health/><Script Class="Main"/></Node>
    <Node Position="0 0.5"><Collider2D Size="600 1"/></Node>)";

class LiveEditing : public PlayedProject {
protected:
    LiveEditing() { Start(kEditedScript, kEditedNodes); }

    template <class T> LiveEdit Of(std::string_view field, const Value& value) const {
        return {TheWorld(), Find("Main"), *DescriptionOf<T>().FindField(field), value};
    }
    LiveEdit OfScript(script::FieldPath path, const Value& value) const {
        return {TheWorld(), Find("Main"), std::move(path), value};
    }
    std::vector<script::LiveField> Fields(const script::FieldPath& path = {}) const {
        return script::ListLiveFields(TheWorld(), TheWorld().Get<Script>(Find("Main")), path);
    }
    float JumpHeight() const { return TheWorld().Get<Motion2D>(Find("Main"))->JumpHeight; }
    float TopOfTrail() const { return std::ranges::min(session->Loop()->Trails().at(0).points, {}, &Vec2::y).y; }
};

TEST_F(LiveEditing, EveryFrameComesBackWithItsEdits) {
    Random dice(7);
    std::vector<uint64_t> hashes;
    for (int frame = 0; frame <= 200; frame++) {
        // Frames 0, 60, 120 and 180 have keyframes too.
        if (frame % 20 == 0) TheTimeline().Edit(Of<Motion2D>("JumpHeight", 1 + static_cast<float>(frame) / 100));
        if (frame % 30 == 0) TheTimeline().Edit(OfScript({"Pace"}, frame % 60 == 0 ? -1.F : 0.5F));
        if (frame == 45) TheTimeline().Edit(Of<NodeFields>("Position", Vec2{3, -4}));
        if (frame == 70) TheTimeline().Edit(OfScript({"motto"}, std::string("a text too long for a small string")));
        if (frame == 77) TheTimeline().Edit({TheWorld(), {}, script::FieldPath{"wind"}, 0.25F});
        if (frame == 90) Save(Edited(kEditedScript, "% 50", "% 40"));
        if (frame == 90) TheTimeline().Edit(OfScript({"bag", "coins"}, 9));
        if (frame == 130) TheTimeline().Edit(Of<Health>("Hp", 0.F));
        hashes.push_back(TheWorld().Hash());
        if (frame < 200) Step();
    }
    EXPECT_EQ(Printed(), "died");
    for (int i = 0; i <= 400; i++) {
        const int frame = i <= 200 ? i : static_cast<int>(dice.Next() % 201);
        TheTimeline().Seek(frame);
        ASSERT_EQ(TheWorld().Hash(), hashes[frame]) << frame;
    }
    for (const auto& [frame, hash] : TheTimeline().Recorded().hashes) EXPECT_EQ(hash, hashes[frame]) << frame;
    EXPECT_EQ(Printed() + Problems(), "");
}

TEST_F(LiveEditing, PlayingOnFromBeforeAnEditForgetsIt) {
    Step(30);
    TheTimeline().Edit(Of<Motion2D>("JumpHeight", 5.F));
    Step(10);
    TheTimeline().Seek(20);
    Step(20);
    TheTimeline().Seek(0);
    TheTimeline().Seek(40);
    EXPECT_EQ(JumpHeight(), 2);
}

TEST_F(LiveEditing, AnEditInThePastKeepsTheInputAheadAndReplacesLaterEditsOfItsField) {
    Step(100);
    TheTimeline().Edit(Of<Motion2D>("JumpHeight", 5.F));
    TheTimeline().Edit(OfScript({"small"}, 8));
    Step(50);
    TheTimeline().Seek(5);
    TheTimeline().Edit(Of<Motion2D>("JumpHeight", 1.F));
    EXPECT_EQ(TheTimeline().Seek(150), 150);
    EXPECT_EQ(JumpHeight(), 1);
    EXPECT_EQ(Fields()[1].value, Value(8));
}

TEST_F(LiveEditing, ASaveWhileRewoundKeepsTheInputAhead) {
    Step(100);
    TheTimeline().Seek(20);
    Save(Edited(kEditedScript, "Pace + wind", "-1"));
    EXPECT_EQ(TheTimeline().Seek(100), 100);
    EXPECT_LT(TheWorld().Position(Find("Main")).x, 0);
}

TEST_F(LiveEditing, AnEditDuringALoopRedrawsItsTrailsAndOutlivesAReload) {
    Step(60);
    Transport transport;
    transport.Loop(*session, 55, 5);
    const float before = TopOfTrail();
    session->Loop()->Advance(0.1F);
    const int frame = TheTimeline().Frame();
    session->Loop()->Edit(Of<Motion2D>("JumpHeight", 1.F), true);
    EXPECT_EQ(TheTimeline().Frame(), frame);
    EXPECT_NEAR(TopOfTrail(), before + 1, 0.05);
    transport.GoTo(*session, 8);
    session->Loop()->Edit(Of<Motion2D>("JumpHeight", 0.5F), false);
    Save(Edited(kEditedScript, "Pace = 1", "Pace = 0.5"));
    EXPECT_NEAR(TopOfTrail(), before + 1.5, 0.05);
    transport.GoTo(*session, 0);
    EXPECT_EQ(TheTimeline().Frame(), 5);
}

TEST_F(LiveEditing, ARefusedEditChangesNothing) {
    Step(3);
    const uint64_t hash = TheWorld().Hash();
    for (const LiveEdit& edit :
         {Of<Health>("Max", -1.F), Of<Health>("Dead", true), OfScript({"small"}, 256), OfScript({"small"}, -1),
          OfScript({"motto"}, 3), OfScript({"bag"}, 3), OfScript({"marks", "1"}, Vec2{}), OfScript({}, 1),
          OfScript({"bag", "inner", "coins"}, 1), LiveEdit(TheWorld(), {}, script::FieldPath{"kLimit"}, 1)}) {
        EXPECT_THROW(TheTimeline().Edit(edit), Error);
    }
    EXPECT_EQ(TheWorld().Hash(), hash);
    EXPECT_TRUE(TheTimeline().Edits().empty());
}

TEST_F(LiveEditing, ScriptFieldsAreListedWithoutChangingTheState) {
    Step();
    const uint64_t hash = TheWorld().Hash();
    const std::vector<script::LiveField> fields = Fields();
    std::string names;
    for (const script::LiveField& field : fields) names.append(field.name).append(field.opens ? "+ " : " ");
    ASSERT_EQ(names, "Pace small huge mood motto bag+ marks+ notes+ deaths ");
    EXPECT_TRUE(fields[0].exported);
    EXPECT_EQ(fields[2].summary, "5000000000");
    EXPECT_FALSE(fields[2].writable);
    EXPECT_EQ(fields[3].value, Value(7));
    EXPECT_EQ(fields[3].choices.at(1), std::pair(std::string_view("Cross"), 7));
    EXPECT_EQ(Fields({"bag"}).at(1).summary, "null");
    EXPECT_EQ(Fields({"marks"}).at(0).value, Value(Vec2{1, 2}));
    EXPECT_EQ(Fields({"notes"}).at(0).value, Value(1.5F));
    EXPECT_EQ(TheWorld().Hash(), hash);
}

} // namespace
} // namespace pinion::test
