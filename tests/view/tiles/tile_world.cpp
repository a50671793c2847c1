#include "view/tiles/tile_world.h"

#include "gameplay/register.h"
#include "view/tiles/tiles.h"
#include "world/instantiate.h"

namespace pinion::test {
namespace {

const Registry& TileTestTypes() {
    static const Registry types = [] {
        Registry registry;
        RegisterTiles(registry);
        RegisterKit(registry);
        RegisterView(registry);
        return registry;
    }();
    return types;
}

constexpr std::string_view kTestTileset = R"(<tileset tilewidth="16" tileheight="16" tilecount="8" columns="4">
  <image source="t.png"/>
  <tile id="0" type="Rock"><properties><property name="Hardness" type="int" value="3"/></properties></tile>
  <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
  <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties>
    <objectgroup><object width="16" height="4"/></objectgroup></tile>
  <tile id="3"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="400"/></animation></tile>
  <tile id="6"><objectgroup><object><polygon points="0,0 4,0 4,12 16,12 16,16 0,16"/></object></objectgroup></tile>
  <tile id="7" class="Coin"/>
</tileset>)";

} // namespace

TileWorld::TileWorld() : library(Folder(folder.Path()), TileTestTypes(), diagnostics), world(TileTestTypes()) {
    world.Provide(&library);
    folder.Write("t.png", "");
    folder.Write("t.tsx", kTestTileset);
}

std::string TileWorld::Layer(std::string_view name, const std::vector<std::string>& rows, std::string_view properties,
                             std::string_view attributes) {
    std::string csv;
    for (const std::string& row : rows) {
        for (const char c : row) {
            csv += c == '\\' ? std::to_string(kFlipX | 2) : std::to_string(std::string_view(".#/-~56Lo").find(c));
            csv += ',';
        }
    }
    return fmt::format("<layer name='{}' width='{}' height='{}' {}><properties>{}</properties>"
                       "<data encoding='csv'>{}</data></layer>",
                       name, rows[0].size(), rows.size(), attributes, properties, csv);
}

void TileWorld::WriteMap(std::string_view path, std::string_view body, std::string_view attributes) {
    folder.Write(path,
                 fmt::format("<map tilewidth='16' tileheight='16' {}><tileset firstgid='1' source='t.tsx'/>\n{}</map>",
                             attributes, body));
}

void TileWorld::Play(std::string_view body, std::string_view nodes, std::string_view attributes) {
    WriteMap("m.tmx", body, attributes);
    PlayScene(fmt::format("<Node Name='Map'><TileMap Source='m.tmx'/></Node>{}", nodes));
}

void TileWorld::PlayScene(std::string_view nodes) {
    folder.Write("s.xml", fmt::format("<Scene>{}</Scene>", nodes));
    Instantiate(world, *library.GetScene("s.xml"));
    EXPECT_EQ(Problems(), "");
}

DrawList& TileWorld::Draw(Vec2 center) {
    BuildDrawList(world, FitViewport({640, 360}), list, nullptr, CameraView{center});
    return list;
}

std::vector<WorldShape> TileWorld::Shapes(const Bounds& bounds) const {
    std::vector<WorldShape> shapes;
    world.Provider<StaticGeometry>()->EachShape(bounds, [&](const WorldShape& shape) { shapes.push_back(shape); });
    return shapes;
}

} // namespace pinion::test
