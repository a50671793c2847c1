#pragma once

#include "content/library.h"
#include "contracts/static_geometry.h"
#include "support/errors.h"
#include "support/temp_folder.h"
#include "view/tiles/tile_map.h"
#include "view/view.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// A project with one tileset of 16-pixel tiles, and a world to play its maps in.
class TileWorld : public testing::Test {
protected:
    TileWorld();

    /// A layer drawn in characters: `#` is tile 1, which has no shape; `/` a slope (2), and `\` its mirror image;
    /// `-` a one-way plank (3); `~` an animation of 5 and 6 (4); `L` a concave shape (7); `o` of class Coin (8).
    static std::string Layer(std::string_view name, const std::vector<std::string>& rows,
                             std::string_view properties = R"(<property name="Solid" value="true"/>)",
                             std::string_view attributes = "");
    void WriteMap(std::string_view path, std::string_view body, std::string_view attributes = "width='8' height='4'");
    /// Plays a scene that has these nodes after a node `Map`, which shows `m.tmx` with this body.
    void Play(std::string_view body, std::string_view nodes = "", std::string_view attributes = "width='8' height='4'");
    void PlayScene(std::string_view nodes);

    NodeId Node(std::string_view path) const { return world.Find({}, path); }
    TileMap& Tiles() const { return *world.Get<TileMap>(Node("Map")); }
    /// A picture of 640 × 360 pixels, 32 to the metre.
    DrawList& Draw(Vec2 center = {4, 2});
    std::vector<WorldShape> Shapes(const Bounds& bounds = {{-1e30F, -1e30F}, {1e30F, 1e30F}}) const;
    std::string Problems() const { return diagnostics.Text() + world.diagnostics.Text(); }

    TempFolder folder;
    Diagnostics diagnostics;
    Library library;
    World world;
    DrawList list;
};

} // namespace pinion::test
