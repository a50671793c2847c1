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

} // namespace
} // namespace pinion::test
