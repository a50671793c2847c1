#include "api/api_files.h"
#include "api/file_formats.h"
#include "api/shell.h"
#include "bindings/bindings.h"
#include "reflect/describer.h"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace pinion::test {
namespace {

class Schema : public testing::Test {
protected:
    Schema() { folder_.Write("pinion.xsd", api::EditorFiles(Engine(BindScriptApi)).back().text); }

    Outcome Validate(const std::string& files) const {
        return RunShell(folder_, "xmllint --noout --schema pinion.xsd " + files);
    }
    Outcome ValidateNode(const std::string& inside) const {
        folder_.Write("scene.xml", "<Scene><Node>" + inside + "</Node></Scene>");
        return Validate("scene.xml");
    }

    TempFolder folder_;
};

TEST_F(Schema, AcceptsEveryFileOfTheRepository) {
    const std::regex root(R"((^|\n)<(Scene|Prefab|Project|Clip|Controller|Audio|Migrations)[ >/])");
    std::string files;
    int count = 0;
    // The examples' scenes have components that only their own programs know, as the next test's has.
    for (const char* top : {"samples", "scenes", "stdlib-scripts", "templates", "tests"}) {
        const Folder folder(fmt::format("{}/{}", PINION_SOURCE_DIR, top));
        for (const std::string& path : folder.List(".xml")) {
            // The fuzzers' inputs are wrong on purpose.
            if (path.starts_with("fuzz/") || !std::regex_search(folder.Read(path), root)) continue;
            files += fmt::format(" '{}'", folder.FullPath(path));
            count++;
        }
    }
    EXPECT_GT(count, 250);
    const Outcome outcome = Validate(files + " 2>&1 | { ! grep -v ' validates$'; }");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

struct Regeneration : Component {
    float Rate = 1;

    static void Describe(Describer<Regeneration>& d) {
        d.Named("Regeneration", "Heals.");
        d.Authored("Rate", &Regeneration::Rate, "Hit points in a second.");
    }
};

TEST_F(Schema, HasTheComponentsThatAProgramAdds) {
    const std::string scene = PINION_SOURCE_DIR "/examples/regeneration_game/main.xml";
    EXPECT_NE(Validate(scene).status, 0);
    Engine engine(BindScriptApi);
    engine.registry.Add<Regeneration>();
    folder_.Write("pinion.xsd", api::EditorFiles(engine).back().text);
    EXPECT_EQ(Validate(scene).out, scene + " validates\n");
}

TEST_F(Schema, AcceptsEverySpellingOfAValue) {
    const Outcome outcome = ValidateNode(R"-(
        <Node Position="(1, -2.5e1)" Scale="1,2" Enabled="FALSE" Rotation="+.5"/>
        <Collider2D Shape="CAPSULE" Layer="0x10" Mask="All" Points="(0, 0), (1, 0)" Sensor="1">
        </Collider2D>
        <SpriteRenderer Tint="1 0.5 0 1" Order="3.0"/>
        <Script Class="Guard" Pace="2"><Stops><Item>1 2</Item></Stops></Script>)-");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

TEST_F(Schema, RefusesWhatPinionRefuses) {
    for (const char* wrong :
         {R"(<Motion2D Speed="3"/>)", R"(<Motion2D Grounded="true"/>)", R"(<Motion2D Mode="flying"/>)",
          R"(<Motion2D MaxSpeed="1,5"/>)", R"(<Motion2D MaxSpeed="-1"/>)", R"(<Motion2D AirJumps="1.5"/>)", "<Motion/>",
          R"(<Node Position="1"/>)", R"(<Node Enabled="yes"/>)", R"(<SpriteRenderer Tint="#fff"/>)",
          "<Health><Node/></Health>"}) {
        EXPECT_THAT(ValidateNode(wrong).out, testing::HasSubstr("scene.xml fails to validate")) << wrong;
    }
}

// The other direction is in public_api_test.cpp: the readers accept all that the tables have.
TEST_F(Schema, HasEveryNameThatTheReadersAllow) {
    std::set<std::string_view> known;
    for (const api::FileFormat& format : api::ListFileFormats(Engine(BindScriptApi).registry)) {
        for (const api::FormatElement& element : format.elements) {
            known.insert(element.Name());
            for (const api::FormatAttribute& attribute : element.attributes) known.insert(attribute.name);
        }
    }
    const std::regex list(R"((CheckAttributes|AllowOnly|RefuseChild|ReportUnknown|ReportStray)\([^;]*;)");
    const std::regex quoted(R"-("(\w+)")-");
    for (const char* reader : {"content/project", "content/migration/steps_reader", "anim/clip_reader",
                               "anim/call_reader", "anim/controller_reader", "view/sound/sound_bank"}) {
        const std::string source = ReadFile(fmt::format("{}/host/{}.cpp", PINION_SOURCE_DIR, reader));
        std::sregex_iterator call(source.begin(), source.end(), list);
        EXPECT_NE(call, std::sregex_iterator()) << reader;
        for (; call != std::sregex_iterator(); ++call) {
            for (std::sregex_iterator name((*call)[0].first, (*call)[0].second, quoted); name != std::sregex_iterator();
                 ++name)
                EXPECT_TRUE(known.contains(name->str(1))) << reader << " allows " << name->str(1);
        }
    }
}

} // namespace
} // namespace pinion::test
