// Scenes, maps and clips. What loads is also played, since a reader's job includes refusing what cannot be.
#include "anim/register.h"
#include "fuzz/fuzz_target.h"
#include "fuzz/seeds.h"
#include "fuzz/workbench.h"

namespace pinion::fuzz {
namespace {

std::string SceneAround(std::string_view components) {
    return fmt::format(R"(<Scene Version="1"><Node Name="Main">{}</Node></Scene>)", components);
}

// With every plain field written out, one on a line, so that each is a single change away from any value.
std::string SpelledOut(const Description& type) {
    std::string text = fmt::format("\n<{}\n", type.name);
    for (const Field& field : type.fields) {
        const Kind kind = field.type.kind;
        if (field.access != Access::Authored || field.size == 0 || kind == Kind::Node || kind == Kind::Points) continue;
        const Value value = LoadValue(kind, static_cast<const char*>(type.defaults) + field.offset);
        text += fmt::format(" {}=\"{}\"\n", field.name, FormatValue(field.type, value));
    }
    return text + "/>\n";
}

class ScenesTarget final : public Target {
public:
    std::vector<std::string> Seeds() override {
        std::vector<std::string> seeds = XmlSeeds("Scene Prefab");
        for (const Description* type : FuzzEngine().registry.Components())
            seeds.push_back(SceneAround(SpelledOut(*type)));
        return seeds;
    }

    void Read(std::string_view input) override {
        bench_.BeginInput();
        std::string path = bench_.Put("fuzzed", "xml", input);
        if (bench_.Project().library.KindOf(path) == DocumentKind::Prefab)
            path = bench_.Put("user", "xml", SceneAround(fmt::format("<Node Prefab='{}'/>", path)));
        bench_.PlayScene(path, 3);
    }

private:
    Workbench bench_{"scenes"};
};

class MapsTarget final : public Target {
public:
    std::vector<std::string> Seeds() override { return XmlSeeds("map tileset template"); }

    void Read(std::string_view input) override {
        bench_.BeginInput();
        const size_t mapAt = input.find("<map");
        const size_t templateAt = input.find("<template");
        std::string path = bench_.Put("fuzzed", mapAt < templateAt ? "tmx" : "tsx", input);
        if (mapAt >= templateAt)
            path = bench_.Put("user", "tmx",
                              fmt::format(fmt::runtime(mapAt == templateAt ? kUsesTileset : kUsesTemplate), path));
        bench_.PlayScene(bench_.Put("user", "xml", SceneAround(fmt::format(kMapAndBodies, path))), 2);
    }

private:
    static constexpr std::string_view kUsesTileset = R"(<map width="3" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="{}"/><layer name="L"><data encoding="csv">1,2,3,4,5,6</data></layer>
        <objectgroup><object id="1" gid="2" width="16" height="16"/></objectgroup></map>)";
    static constexpr std::string_view kUsesTemplate = R"(<map width="1" height="1" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" template="{}"/></objectgroup></map>)";
    static constexpr std::string_view kMapAndBodies = R"(<TileMap Source="{}"/>
        <Node Position="1 1"><RigidBody2D/><Collider2D/></Node><Node Position="2 0.5"><Motion2D/></Node>)";

    Workbench bench_{kFuzzGame};
};

class ClipsTarget final : public Target {
public:
    std::vector<std::string> Seeds() override { return XmlSeeds("Clip Controller"); }

    void Read(std::string_view input) override {
        bench_.BeginInput();
        const std::string path = bench_.Put("fuzzed", "xml", input);
        if (!CheckAnimationFile(bench_.Project().library, path) || bench_.diagnostics.HasErrors())
            Fail("{}", bench_.diagnostics.Text());
        const char* field = input.find("<Controller") == std::string_view::npos ? "Clip" : "Controller";
        bench_.PlayScene(bench_.Put("user", "xml", SceneAround(fmt::format(kAnimated, field, path))), 8);
    }

private:
    static constexpr std::string_view kAnimated = R"(<Animator {}="{}" Speed="7"/><SpriteRenderer/><Motion2D/><Health/>
        <Node Name="Blade"><SpriteRenderer/></Node><Node Name="Sprite"><SpriteRenderer/></Node>
        <Node Name="Reach"><Hitbox2D/></Node>)";

    Workbench bench_{"scenes"};
};

} // namespace

std::unique_ptr<Target> MakeScenesTarget() { return std::make_unique<ScenesTarget>(); }
std::unique_ptr<Target> MakeMapsTarget() { return std::make_unique<MapsTarget>(); }
std::unique_ptr<Target> MakeClipsTarget() { return std::make_unique<ClipsTarget>(); }

} // namespace pinion::fuzz
