#include "core/random.h"
#include "support/headless_user.h"

#include <gtest/gtest.h>

namespace pinion::test {
namespace {

class RandomUse : public ::testing::TestWithParam<const char*>, public HeadlessUser {
protected:
    template <class List> auto AnyOf(const List& list) {
        return list[std::min(static_cast<size_t>(random_.Unit() * static_cast<float>(list.size())), list.size() - 1)];
    }
    Vec2 AnyPlace() {
        const Bounds box = random_.Unit() < 0.25F && Sees("Scene view") ? Find("Scene view").box : AnyOf(AllBoxes());
        return box.min + box.Size() * Vec2{random_.Unit(), random_.Unit()};
    }
    void DoAnything() {
        constexpr std::array kChords = {"ctrl+z", "ctrl+y", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+d",
                                        "Delete", "Return", "Escape", "Tab",    "F2",     "Left",
                                        "Down",   "w",      "e",      "r",      "f",      "ctrl+Up"};
        constexpr std::array kTexts = {"0", "-3.5", "1e30", "%s##<é", "a/b", " "};
        const float choice = random_.Unit();
        if (choice < 0.45F) return ClickAt(AnyPlace(), choice < 0.05F ? kRight : kLeft);
        if (choice < 0.7F) {
            const Vec2 from = AnyPlace();
            return Drag(from, AnyPlace());
        }
        if (choice < 0.9F) return Press(AnyOf(kChords));
        if (choice < 0.95F) return Type(AnyOf(kTexts));
        Send({.type = editor::GuiEvent::Type::Wheel, .vector = {0, random_.Unit() * 20 - 10}});
    }

    Random random_{static_cast<uint64_t>(::testing::UnitTest::GetInstance()->random_seed())};
};

// --gtest_shuffle with --gtest_repeat tries other seeds.
TEST_P(RandomUse, NeverCrashesAndCanAllBeUndone) {
    if (!GTEST_FLAG_GET(shuffle)) random_ = Random(1);
    home.SetVariable("PINION_EDITOR", "true");
    home.SetVariable("XDG_DATA_HOME", home.Path("data"));
    home.CopyFrom("scenes");
    const std::string path = GetParam();
    const std::string before = home.Read(path);
    // Once it is closed, its history is gone.
    const auto isOpen = [&] {
        const editor::Editor* current = application->CurrentEditor();
        return current != nullptr && !current->Scenes().empty() && current->Scenes().front()->document.Path() == path;
    };
    for (int attempt = 0; attempt < 5 && (attempt == 0 || !isOpen()); attempt++) {
        home.Write(path, before);
        Start(path);
        for (int i = 0; i < 120 && isOpen(); i++) DoAnything();
    }
    ASSERT_TRUE(isOpen()) << "every attempt closed the scene, which leaves nothing to undo";
    editor::SceneDocument& scene = TheEditor().Scenes().front()->document;
    while (TheEditor().project.History().Travel(&scene, true)) {
    }
    EXPECT_EQ(scene.Xml().Bytes(), before);
}

INSTANTIATE_TEST_SUITE_P(Guide, RandomUse, ::testing::Values("kit/hitbox2d.xml", "parts/player.xml"));

} // namespace
} // namespace pinion::test
