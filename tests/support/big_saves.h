#pragma once

#include "support/temp_folder.h"

#include <fmt/format.h>

#include <array>

// Generated projects that save many things, or lack many files, for benchmarks and for tests of how costs grow.
namespace pinion::test {

/// A game that sets itself up in its first frame, and does something with many nodes in the next two.
struct SaveShape {
    std::string_view name;
    std::string_view firstFrame;
    std::string_view secondFrame;
    std::string_view ready = {};
    /// These two are repeated, with {0} for the number.
    std::string_view node = {};
    std::string_view code = {};
};

inline constexpr auto kSaveShapes = std::to_array<SaveShape>({
    {"destroying_saved_nodes", "", "foreach (auto coin : node.Children) coin.Destroy();", "",
     "<Node Name='Coin{0}'><Script Class='Coin'/></Node>"},
    {"destroying_spawns_that_lost_a_part",
     "for (int i = 0; i < Count; i++) { all.insertLast(scene.Spawn('chest.xml', Vec2(i, 0))); "
     "all[i].Find('Coin').Destroy(); }",
     "foreach (auto chest : all) chest.Destroy();"},
    {"loading_handles_to_twins", "all = node.Children; save.Write(1);", "save.Read(1);", "",
     "<Node Name='Twin'><Script Class='Coin'/></Node>"},
    {"loading_globals", "save.Write(1);", "save.Read(1);", "", "", "[Save] int global{0} = 1;\n"},
    {"loading_what_ready_spawns", "save.Write(1);", "save.Read(1);",
     "for (int i = 0; i < Count; i++) scene.Spawn('chest.xml', Vec2(i, 0));"},
});

inline void WriteSaveShape(const TempFolder& folder, const SaveShape& shape, int count) {
    std::string nodes;
    std::string code;
    for (int i = 0; i < count; i++) {
        nodes += fmt::format(fmt::runtime(shape.node), i);
        code += fmt::format(fmt::runtime(shape.code), i);
    }
    folder.Write("project.xml", "<Project Start='main.xml'/>");
    folder.Write("main.xml", fmt::format("<Scene><Node Name='Main'><Script Class='Main'/>{}</Node></Scene>", nodes));
    folder.Write("chest.xml", "<Prefab><Node><Node Name='Coin'><Script Class='Coin'/></Node></Node></Prefab>");
    folder.Write("game.as", fmt::format(R"(const int Count = {}; [Save] array<Node@> all; {}
        class Coin : Script {{ [Save] bool taken; [Save] array<int> marks; }}
        class Main : Script {{
            void Ready() {{ {} }}
            void Update(float dt) {{ if (time.Frame == 0) {{ {} }} if (time.Frame == 1) {{ {} }} }}
        }})",
                                        count, code, shape.ready, shape.firstFrame, shape.secondFrame));
}

/// Each of `count` prefabs shows a missing picture, and the script names each without its folder.
inline void WriteMissingFiles(const TempFolder& folder, int count) {
    folder.Write("project.xml", "<Project Start='main.xml'/>");
    folder.Write("main.xml", "<Scene/>");
    std::string code;
    for (int i = 0; i < count; i++) {
        folder.Write(fmt::format("prefabs/thing{}.xml", i),
                     fmt::format("<Prefab><Node><SpriteRenderer Texture='art/thing{}.png'/></Node></Prefab>", i));
        code += fmt::format("void Spawn{0}() {{ string path = 'thing{0}.xml'; scene.Spawn(path, Vec2()); }}\n", i);
    }
    folder.Write("game.as", code);
}

} // namespace pinion::test
