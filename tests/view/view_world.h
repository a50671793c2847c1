#pragma once

#include "content/library.h"
#include "content/project.h"
#include "support/errors.h"
#include "support/temp_folder.h"
#include "view/tiles/tiles.h"
#include "view/view.h"
#include "world/instantiate.h"

#include <gmock/gmock.h>

namespace pinion {

inline void PrintTo(Vec2 v, std::ostream* out) { *out << '(' << v.x << ", " << v.y << ')'; }
inline void PrintTo(const Bounds& b, std::ostream* out) {
    *out << testing::PrintToString(b.min) << " to " << testing::PrintToString(b.max);
}

} // namespace pinion

namespace pinion::test {

MATCHER_P2(IsAt, x, y, "") { return Length(arg - Vec2{static_cast<float>(x), static_cast<float>(y)}) < 1e-3F; }

/// A project with the view's components, a 640 by 360 window, and the actions Jump and Move before those of menus.
class ViewWorld : public testing::Test {
protected:
    ViewWorld() { world.Provide<Library>(&library); }

    /// The nodes start on line 1 of main.xml.
    void Load(std::string_view nodes) {
        folder.Write("main.xml", fmt::format("<Scene Version='1'>{}</Scene>", nodes));
        library.Reload({"main.xml"});
        Instantiate(world, *library.GetScene("main.xml"));
    }
    NodeId Find(std::string_view name) const {
        for (const NodeId node : world.Nodes()) {
            if (world.Alive(node) && world.Info(node).name == name) return node;
        }
        Fail("the test has no node '{}'", name);
    }
    template <class T> T& The(std::string_view name) const { return *world.Get<T>(Find(name)); }
    void Step(int frames = 1) {
        for (int i = 0; i < frames; i++) {
            world.RunFrame(input);
            input.ClearEvents();
        }
    }
    /// One frame of real time, which may hold any number of steps.
    void RunFor(float seconds) {
        input.lockstep = false;
        input.elapsed = seconds;
        Step();
    }
    std::string Problems() const { return diagnostics.Text() + world.diagnostics.Text(); }

    static Registry ViewTypes() {
        Registry types;
        RegisterView(types);
        RegisterTiles(types);
        return types;
    }
    static WorldSettings ViewSettings() {
        WorldSettings settings{.window = {640, 360}, .actions = {Name("Jump"), Name("Move")}};
        for (const std::string_view action : kMenuActions) settings.actions.emplace_back(action);
        return settings;
    }

    TempFolder folder;
    Diagnostics diagnostics;
    Registry registry = ViewTypes();
    Library library{Folder(folder.Path()), registry, diagnostics};
    World world{registry, ViewSettings()};
    FrameInput input;
    DrawList list;
};

/// Draws with every texture 64 by 32 pixels.
class ViewListTest : public ViewWorld, public TextureSizes {
protected:
    ViewListTest() { folder.Write("sheet.png", ""); }

    Vec2 SizeOf(Name, SourcePosition) override { return {64, 32}; }
    /// From the back to the front.
    std::vector<DrawQuad> Quads() {
        BuildDrawList(world, FitViewport(world.input.ScreenSize), list, this);
        std::vector<DrawQuad> quads;
        for (const DrawRun& run : list.SortedRuns()) {
            if (run.kind == DrawKind::Quads)
                quads.insert(quads.end(), &list.quads[run.first], &list.quads[run.first] + run.count);
        }
        return quads;
    }
    Bounds BoxOf(size_t quad) { return QuadBounds(Quads().at(quad).transform); }
};

} // namespace pinion::test
