// Tiled's JSON: maps, tilesets and templates; worlds; and projects. What loads is also played.
#include "core/text.h"
#include "fuzz/fuzz_target.h"
#include "fuzz/workbench.h"

namespace pinion::fuzz {
namespace {

class TiledJsonFamily : public Target {
public:
    /// Its seeds are the files of tests/fuzz/tiled that have these extensions.
    explicit TiledJsonFamily(std::string_view extensions) : extensions_(extensions) {}

    std::vector<std::string> Seeds() override {
        const Folder folder(fmt::format("{}/{}", PINION_SOURCE_DIR, kSeedFolder));
        std::vector<std::string> seeds;
        for (const std::string& path : folder.List()) {
            if (HasWord(extensions_, path.substr(path.rfind('.') + 1))) seeds.push_back(folder.Read(path));
        }
        return seeds;
    }
    bool IsXml() const override { return false; }

protected:
    static constexpr std::string_view kSeedFolder = "tests/fuzz/tiled";

    void Play(const std::string& map) {
        bench.PlayScene(bench.Put("user", "xml",
                                  fmt::format(R"(<Scene><Node><TileMap Source="{}"/>
            <Node Position="1 1"><RigidBody2D/><Collider2D/><Light2D Shadows="true"/></Node></Node></Scene>)",
                                              map)),
                        2);
    }

    Workbench bench{kSeedFolder};

private:
    std::string_view extensions_;
};

class TiledJsonTarget final : public TiledJsonFamily {
public:
    TiledJsonTarget() : TiledJsonFamily("tmj tsj tj") {}

    void Read(std::string_view input) override {
        bench.BeginInput();
        const std::string path = bench.Put("fuzzed", "json", input);
        if (input.find("\"layers\"") != std::string_view::npos) return Play(path);
        const bool isTemplate = input.find("\"object\"") != std::string_view::npos;
        Play(bench.Put("user", "tmx", fmt::format(fmt::runtime(isTemplate ? kPlacesTemplate : kPlacesTiles), path)));
    }

private:
    static constexpr std::string_view kPlacesTiles = R"(<map orientation="isometric" width="2" height="2" tilewidth="16"
        tileheight="8"><tileset firstgid="1" source="{}"/><layer><data encoding="csv">1,2,3,4</data></layer></map>)";
    static constexpr std::string_view kPlacesTemplate =
        R"(<map tilewidth="16" tileheight="16"><objectgroup><object id="1" template="{}"/></objectgroup></map>)";
};

class WorldsTarget final : public TiledJsonFamily {
public:
    WorldsTarget() : TiledJsonFamily("world") {}

    void Read(std::string_view input) override {
        bench.BeginInput();
        Play(bench.Put("fuzzed", "world", input));
    }
};

class TiledProjectsTarget final : public TiledJsonFamily {
public:
    TiledProjectsTarget() : TiledJsonFamily("tiled-project") {}

    void Read(std::string_view input) override {
        bench.BeginInput();
        // Its name sorts before that of the folder's own project, so its classes win.
        bench.Put("fuzzed", "tiled-project", input);
        Play(bench.Put("user", "tmj", bench.folder.Read("room_0_0.tmj")));
    }
};

} // namespace

std::unique_ptr<Target> MakeTiledJsonTarget() { return std::make_unique<TiledJsonTarget>(); }
std::unique_ptr<Target> MakeWorldsTarget() { return std::make_unique<WorldsTarget>(); }
std::unique_ptr<Target> MakeTiledProjectsTarget() { return std::make_unique<TiledProjectsTarget>(); }

} // namespace pinion::fuzz
