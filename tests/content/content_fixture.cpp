#include "content/content_fixture.h"

#include "reflect/describer.h"

namespace pinion::test {
namespace {

enum class BoxStyle { Plain, Fancy };

const EnumInfo& DescribeEnum(BoxStyle /*style*/) {
    static const EnumInfo info{"BoxStyle", {"Plain", "Fancy"}};
    return info;
}

struct TestBox : Component {
    Vec2 Size{1, 1};
    Color Tint;
    BoxStyle Style = BoxStyle::Plain;
    NodeId Target;
    Name Texture;
    std::string Text;
    std::vector<Vec2> Points;

    static void Describe(Describer<TestBox>& d) {
        d.Named("Box", "Has a field of every kind.");
        d.AllowSeveral();
        d.Authored("Size", &TestBox::Size, "Anything.").Positive();
        d.Authored("Tint", &TestBox::Tint, "Anything.");
        d.Authored("Style", &TestBox::Style, "Anything.");
        d.Authored("Target", &TestBox::Target, "Anything.");
        d.Authored("Texture", &TestBox::Texture, "Anything.").Asset(AssetKind::Texture);
        d.Authored("Text", &TestBox::Text, "Anything.");
        d.Authored("Points", &TestBox::Points, "Anything.");
    }
};

struct TestMotor : Component {
    float MaxSpeed = 1;
    int Gears = 1;
    float Heat = 0;

    static void Describe(Describer<TestMotor>& d) {
        d.Named("Motor", "One to a node.");
        d.Authored("MaxSpeed", &TestMotor::MaxSpeed, "Anything.");
        d.Authored("Gears", &TestMotor::Gears, "Anything.");
        d.Writable("Heat", &TestMotor::Heat, "Anything.");
    }
};

struct TestScript : Component {
    Name Class;
    bool Enabled = true;

    static void Describe(Describer<TestScript>& d) {
        d.Named("Script", "Takes anything.");
        d.AllowSeveral();
        d.AllowExtras();
        d.Authored("Class", &TestScript::Class, "Anything.");
        d.Authored("Enabled", &TestScript::Enabled, "Anything.");
    }
};

std::string OutlineOf(const ComponentTemplate& component) {
    std::string text;
    for (const FieldValue& value : component.fields) {
        const Type type = value.field->type.kind == Kind::Node ? Type{Kind::Text} : value.field->type;
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", value.field->name, FormatValue(type, value.Get()));
    }
    for (const Extra& extra : component.extras) {
        text += fmt::format("{}{}=", text.empty() ? "" : " ", extra.name.View());
        for (const std::string& item : extra.items) text += extra.isList ? '[' + item + ']' : item;
    }
    return fmt::format(" {}({})", component.type->name, text);
}

} // namespace

const Registry& ContentTestTypes() {
    static const Registry types = [] {
        Registry registry;
        registry.Add<TestBox>();
        registry.Add<TestMotor>();
        registry.Add<TestScript>();
        return registry;
    }();
    return types;
}

std::shared_ptr<const Prefab> ContentTest::Scene(std::string_view nodes) {
    folder.Write("s.xml", fmt::format("<Scene Version=\"1\">{}</Scene>", nodes));
    library.Reload({"s.xml"});
    return library.GetScene("s.xml");
}

void ContentTest::WritePrefab(std::string_view path, std::string_view node) const {
    folder.Write(path, fmt::format("<Prefab Version=\"1\">{}</Prefab>", node));
}

std::string ContentTest::SceneErrors(std::string_view nodes) {
    folder.Write("s.xml", fmt::format("<Scene Version=\"1\">{}</Scene>", nodes));
    Diagnostics problems;
    Library fresh(Folder(folder.Path()), ContentTestTypes(), problems);
    EXPECT_THROW(fresh.GetScene("s.xml"), Error) << nodes;
    return problems.Text();
}

std::string Outline(const Prefab& prefab) {
    std::vector<std::string> paths;
    std::string text;
    for (const NodeTemplate& node : prefab.nodes) {
        paths.push_back(
            fmt::format("{}/{}", node.parent < 0 ? "" : paths[static_cast<size_t>(node.parent)], node.name.View()));
        text += paths.back();
        for (const ComponentTemplate& component : node.components) text += OutlineOf(component);
        text += '\n';
    }
    return text;
}

} // namespace pinion::test
