#pragma once

#include "anim/animator.h"
#include "anim/register.h"
#include "content/library.h"
#include "gameplay/register.h"
#include "support/fake_scripts.h"
#include "support/temp_folder.h"
#include "view/view.h"
#include "world/instantiate.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// A project in a temporary folder, with a world that plays it.
/// Every node has a script method `Note(string)`, which writes to the log, as do the Animator's signals.
class AnimProject {
public:
    using Log = std::vector<std::string>;

    explicit AnimProject(float rate = 60) : world(registry, {.fixedRate = rate}) {
        world.Provide<Library>(&library);
        world.Provide<PrefabSource>(&library);
        scripts.Define("Note", {Kind::Text}, [this](NodeId, std::span<const Value> arguments) {
            if (logging) log.push_back(arguments[0].As<std::string>());
        });
        world.signals.Listen([this](const SignalEvent& event) {
            if (!logging || event.signal != loggedSignal) return;
            log.push_back(fmt::format("{} {}", event.signal->name, event.arguments[0].As<std::string_view>()));
        });
    }

    /// Writes a file and reloads it.
    void Save(const std::string& file, std::string_view text) {
        folder.Write(file, text);
        library.Reload({file});
    }
    /// Instantiates these nodes, and gives the first.
    NodeId Load(std::string_view nodes) {
        Save("scene.xml", fmt::format("<Scene Version='1'>\n{}</Scene>", nodes));
        return hero = Instantiate(world, *library.GetScene("scene.xml"));
    }
    /// A node `Hero` that plays this clip from clip.xml, and has these other components and children.
    NodeId PlayClip(std::string_view clip, std::string_view contents = {}) {
        Save("clip.xml", clip);
        return Load(fmt::format("<Node Name='Hero'><Animator Clip='clip.xml'/>{}</Node>", contents));
    }
    NodeId Control(std::string_view controller, std::string_view contents = {}) {
        Save("rules.xml", controller);
        return Load(fmt::format("<Node Name='Hero'><Animator Controller='rules.xml'/>{}</Node>", contents));
    }
    static std::string Note(std::string_view time, std::string_view text) {
        return fmt::format("<Call Time='{}' Method='Note'><Arg Type='string' Value='{}'/></Call>", time, text);
    }

    template <class T> T& The(NodeId node = {}) { return *world.Get<T>(node ? node : hero); }
    Animator& Anim() { return The<Animator>(); }
    float X() const { return world.Position(hero).x; }
    /// Runs frames, and gives the log since the last call.
    Log Step(int frames = 1) {
        for (int i = 0; i < frames; i++) world.RunFrame();
        return std::exchange(log, {});
    }
    /// Since the last call.
    std::string Problems() {
        std::string text = world.diagnostics.Text();
        world.diagnostics.Clear();
        return text;
    }

    TempFolder folder;
    Registry registry = AllTypes();
    World world;
    Library library{Folder(folder.Path()), registry, world.diagnostics};
    FakeScripts scripts{world};
    NodeId hero;
    Log log;
    bool logging = true;
    const SignalKey* loggedSignal = &Animator::Finished;

private:
    static Registry AllTypes() {
        Registry types;
        RegisterKit(types);
        RegisterAnimation(types);
        RegisterView(types);
        return types;
    }
};

/// Fails if a test leaves problems unread.
class AnimTest : public testing::Test, protected AnimProject {
protected:
    void TearDown() override { EXPECT_EQ(Problems(), ""); }
};

} // namespace pinion::test
