#include "sim/played_project.h"

namespace pinion::test {
namespace {

using SavedValues = PlayedProject;

TEST_F(SavedValues, WhatNoLongerFitsIsLeftOutWithAWarning) {
    Start(R"(enum Key { Red, Blue } [Save] array<Key> keys; [Save] int count = 1;
             class Main : Script { void Ready() { keys = {Red, Blue}; save.Write(1); } })");
    Step();
    Start(R"(enum Key { Blue } [Save] array<Key> keys; [Save] array<int> count;
             class Main : Script { void Ready() { if (keys.isEmpty()) save.Read(1); else print(keys); } })");
    Step(2);
    EXPECT_EQ(Printed(), "{Blue}");
    EXPECT_THAT(Problems(), AllOf(testing::HasSubstr("warning: the saved Key of keys does not fit"),
                                  testing::HasSubstr("warning: the saved int of count does not fit")));
}

TEST_F(SavedValues, HandlesTellTwinsApart) {
    Start(R"(class Twin : Script { [Export] int Number; }
             [Save] array<Node@> nodes; [Save] Twin@ twin; [Save] Collider2D@ shape;
             class Main : Script {
                 void Ready() {
                     if (twin !is null) { print(nodes[0].Tag + nodes[1].Tag + twin.Number + shape.Size); return; }
                     nodes = scene.FindInGroup("kept");
                     @twin = nodes[0].Get<Twin>(1); @shape = nodes[0].Get<Collider2D>(1);
                     scene.Find("Flag").Destroy();
                     save.Write(1); After(0.05, Load);
                 }
                 void Load() { save.Read(1); }
             })",
          R"(<Node><Script Class="Main"/></Node> <Node Name="Flag" Tag="first"/>
             <Node Name="Flag" Tag="second" Groups="kept">
                 <Script Class="Twin" Number="1"/><Script Class="Twin" Number="2"/><Collider2D/><Collider2D Size="2 3"/>
             </Node>
             <Node Tag="nameless" Groups="kept"/>)");
    Step(8);
    EXPECT_EQ(Printed() + Problems(), "secondnameless2(2, 3)");
}

} // namespace
} // namespace pinion::test
