#include "script/work_count.h"
#include "sim/played_project.h"
#include "support/big_scripts.h"

namespace pinion::test {
namespace {

using CompileScale = PlayedProject;

TEST_F(CompileScale, WorkGrowsInLineWithTheScripts) {
    for (const ScriptShape& shape : kScriptShapes) {
        const auto workFor = [&](int lines) {
            const std::vector<script::SourceFile> files = BigScripts(shape, lines);
            return CountWork([&] {
                Diagnostics problems;
                EXPECT_NE(script::Compile(files, engine->registry, engine->bindings, problems), nullptr)
                    << problems.Text();
            });
        };
        EXPECT_TRUE(GrowsLinearly(500, workFor)) << shape.name;
    }
}

TEST_F(CompileScale, ABodyEndsAtItsOwnBrace) {
    EXPECT_EQ(OutputOf("print(Odd());", R"(string Odd() { // }
            /* } " */ int half = 8 / 2; string text = "}\"}" + '{' + """}"}""";
            { half /= 2; } return text + half;
        })"),
              R"(}"}{}"}2)");
}

// Long lists have indexes, and short ones do not.
TEST_F(CompileScale, NamesAreFoundAndRefusedInLongLists) {
    std::string members;
    std::string locals;
    std::string values;
    for (int i = 0; i < 40; i++) {
        members += fmt::format("int field{0} = {0}; int Method{0}() {{ return {0}; }} ", i);
        locals += fmt::format("int local{0} = {0}; ", i);
        values += fmt::format("Value{}, ", i);
    }
    const std::string classes = fmt::format(
        "class Derived : Base {{ int Method30() {{ return 99; }} }} class Base {{ {} }} enum Many {{ {} Last }}",
        members, values);
    EXPECT_EQ(OutputOf(locals + "Base@ b = Derived(); print(b.Method30() + ' ' + b.Method31() + ' ' + b.field39 + ' ' "
                                "+ local25 + ' ' + int(Value33));",
                       classes),
              "99 31 39 25 33");
    EXPECT_THAT(OutputOf(locals + "int local20;"), testing::HasSubstr("'local20' is already declared"));
    EXPECT_THAT(OutputOf("", "class Twice { " + members + "int field20; }"), testing::HasSubstr("field20"));
    EXPECT_THAT(OutputOf("", "enum Twice { " + values + "Value20 }"), testing::HasSubstr("Value20"));
}

TEST_F(CompileScale, InterfacesThatExtendEachOtherAreRefused) {
    EXPECT_THAT(OutputOf("", "interface X {} interface A : X, B {} interface B : X, A {}"),
                testing::HasSubstr("error"));
}

} // namespace
} // namespace pinion::test
