// LDtk's projects and levels. What loads is also played, as a whole world and as one level.
#include "fuzz/fuzz_target.h"
#include "fuzz/workbench.h"

namespace pinion::fuzz {
namespace {

class LdtkTarget final : public Target {
public:
    std::vector<std::string> Seeds() override {
        return {bench_.folder.Read("levels/world.ldtk"), bench_.folder.Read("levels/world/Attic.ldtkl"),
                std::string(kWorlds), std::string(kOld)};
    }

    void Read(std::string_view input) override {
        bench_.BeginInput();
        const bool isLevel = input.find("jsonVersion") == std::string_view::npos;
        std::string path = bench_.Put("levels/fuzzed", isLevel ? "ldtkl" : "ldtk", input);
        if (isLevel) {
            std::string project = bench_.folder.Read("levels/world.ldtk");
            constexpr std::string_view kLevelFile = "world/Attic.ldtkl";
            project.replace(project.find(kLevelFile), kLevelFile.size(), "../" + path);
            path = bench_.Put("levels/user", "ldtk", project);
        }
        for (const std::string_view level : {"", "Attic"})
            bench_.PlayScene(bench_.Put("user", "xml", fmt::format(kScene, path, level)), 2);
    }

    bool IsXml() const override { return false; }

private:
    static constexpr std::string_view kScene = R"(<Scene><Node><TileMap Source="{}" Level="{}"/></Node>
        <Node Position="1 1"><RigidBody2D/><Collider2D/></Node><Node Position="2 0.5"><Motion2D/></Node></Scene>)";
    static constexpr std::string_view kWorlds =
        R"({"jsonVersion":"1.5.3","defs":{"tilesets":[{"uid":1,"pxWid":64,"pxHei":64,
        "relPath":"../art/rock.png","tileGridSize":8,"spacing":1,"padding":2}],"layers":[{"uid":2,"parallaxFactorX":0.5,
        "parallaxFactorY":-0.5,"parallaxScaling":false,"tilePivotX":0.5,"tilePivotY":1,"doc":"Solid = true"}]},
        "worlds":[{"identifier":"W","worldLayout":"LinearVertical","levels":[{"identifier":"Attic","pxWid":32,"pxHei":20,
        "bgRelPath":"../art/rock.png","bgPos":"Repeat","bgPivotX":0.5,"bgPivotY":1,
        "__bgPos":{"topLeftPx":[0,0],"scale":[1,1],"cropRect":[0,0,9,9]},
        "layerInstances":[{"__identifier":"T","__type":"Tiles","layerDefUid":2,"__gridSize":4,"__cWid":8,"__cHei":5,
        "__opacity":0.5,"visible":true,"__pxTotalOffsetX":3,"__pxTotalOffsetY":-2,"__tilesetDefUid":1,
        "gridTiles":[{"px":[4,8],"src":[2,2],"t":0,"f":3,"a":1}]}]}]},{"identifier":"V","levels":[]}]})";
    static constexpr std::string_view kOld =
        R"({"jsonVersion":"0.6.0","defs":{"entities":[{"uid":1,"width":8,"height":8,
        "pivotX":0.5,"pivotY":1}]},"levels":[{"identifier":"Attic","uid":3,"pxWid":16,"pxHei":16,
        "__neighbours":[{"levelUid":3,"dir":"e"}],"layerInstances":[{"__identifier":"I","__type":"IntGrid","__gridSize":8,
        "__cWid":2,"__cHei":2,"intGrid":[{"coordId":3,"v":0}]},{"__identifier":"E","__type":"Entities","__gridSize":8,
        "__cWid":2,"__cHei":2,"entityInstances":[{"__identifier":"Coin","defUid":1,"px":[4,8]}]}]}]})";

    Workbench bench_{"tests/maps"};
};

} // namespace

std::unique_ptr<Target> MakeLdtkTarget() { return std::make_unique<LdtkTarget>(); }

} // namespace pinion::fuzz
