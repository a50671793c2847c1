// A compile that takes unchanged functions from the last one must give what a full compile gives.
#include "core/files.h"
#include "script/expression_maker.h"
#include "script/program/program.h"
#include "script/source/outline.h"
#include "sim/played_project.h"
#include "support/big_scripts.h"

#include <random>

namespace pinion::test {
namespace {

using namespace AngelScript;
using Sources = std::vector<script::SourceFile>;

class ByteSink final : public asIBinaryStream {
public:
    int Read(void* /*bytes*/, asUINT /*size*/) override { return asERROR; }
    int Write(const void* bytes, asUINT size) override {
        text.append(static_cast<const char*>(bytes), size);
        return 0;
    }

    std::string text;
};

// AngelScript's own portable form of all code, lines and variables, and then the frames, which that leaves out.
std::string CodeOf(const script::Program& program) {
    const asIScriptModule& module = *program.Engine().GetModule("project");
    ByteSink sink;
    EXPECT_GE(module.SaveByteCode(&sink), 0);
    std::vector<const asIScriptFunction*> functions;
    for (asUINT i = 0; i < module.GetFunctionCount(); i++) functions.push_back(module.GetFunctionByIndex(i));
    for (const script::ValueType* type : program.types.Classes()) {
        for (asUINT i = 0; i < type->info->GetMethodCount(); i++)
            functions.push_back(type->info->GetMethodByIndex(i, false));
    }
    for (const asIScriptFunction* function : functions) {
        if (function->GetFuncType() != asFUNC_SCRIPT) continue;
        for (asUINT i = 0; const asSFrameVariable* variable = function->GetFrameVariable(i); i++) {
            EXPECT_TRUE(variable->type == nullptr || variable->type->GetEngine() == &program.Engine());
            sink.text += fmt::format("{} {} {} {};", variable->offset, variable->size, variable->isOnHeap,
                                     variable->type != nullptr ? variable->type->GetName() : "");
        }
    }
    return sink.text;
}

// They move lines and columns, warn, fail, and call for new types, lambdas and generated declarations.
constexpr auto kInsertedCode = std::to_array<std::string_view>({
    "\n\n",
    "  /* wider */ ",
    "{ int hidden = 1;\n { int hidden = 2; } }",
    "{ array<map<int, Vec2>> fresh = {{{1, Vec2(1, 2)}}}; print(fresh.length()); }",
    "After(0.05, function(int n) { print('later ' + n); }, 4);\n",
    "Start(function() { Wait(0.03);\n print('woke'); });",
    "{ Signal<Color, int> rang; rang.Connect(function(color, n) { print(n); }); rang.Emit(Color(), 3); }",
    "{ dictionary any = {{'k', 1.5}}; try { throw('no'); } catch { print(any.getSize()); } }",
    "noSuchName++;",
    "if (true { }",
});

// At the start of a function's body.
void InsertCode(Sources& files, std::mt19937& random) {
    while (true) {
        script::SourceFile& file = files[random() % files.size()];
        script::ScriptFile tokens(Name(file.path), file.text);
        script::Outline outline;
        Diagnostics ignored;
        outline.Add(tokens, ignored);
        if (outline.functions.empty()) continue;
        const size_t body = outline.functions[random() % outline.functions.size()].body;
        if (body == 0) continue;
        file.text.insert(tokens.tokens[body].offset + 1, kInsertedCode[random() % kInsertedCode.size()]);
        return;
    }
}

class Recompile : public PlayedProject {
protected:
    /// Whether it compiles.
    bool CompilesAlike(const Sources& files) {
        Diagnostics fullProblems;
        Diagnostics problems;
        const auto full = script::Compile(files, engine->registry, engine->bindings, fullProblems, engine->execution);
        const auto program =
            script::Compile(files, engine->registry, engine->bindings, problems, engine->execution, &cache);
        EXPECT_EQ(problems.Text(), fullProblems.Text());
        EXPECT_EQ(program != nullptr, full != nullptr);
        if (program == nullptr || full == nullptr) return false;
        EXPECT_TRUE(CodeOf(*program) == CodeOf(*full));
        return true;
    }

    void EditAtRandom(Sources files, int edits, unsigned seed) {
        std::mt19937 random(seed);
        ASSERT_TRUE(CompilesAlike(files));
        ASSERT_TRUE(CompilesAlike(files));
        EXPECT_GT(cache.Reused(), cache.Compiled() * 10);
        for (int i = 0; i < edits; i++) {
            SCOPED_TRACE(fmt::format("seed {}, edit {}", seed, i));
            Sources edited = files;
            InsertCode(edited, random);
            if (CompilesAlike(edited)) files = std::move(edited);
        }
    }

    static Sources ScriptsOf(const std::string& project) {
        const Folder files(PINION_SOURCE_DIR "/" + project);
        Sources scripts;
        for (const std::string& path : files.List(".as")) scripts.push_back({path, files.ReadText(path)});
        return scripts;
    }

    script::CompileCache cache;
};

TEST_F(Recompile, EditsToTheSamplesGiveTheCodeAndMessagesOfAFullCompile) {
    EditAtRandom(ScriptsOf("samples/platformer"), 8, 1);
    EditAtRandom(ScriptsOf("samples/topdown"), 8, 2);
}

TEST_F(Recompile, SoDoEditsToScriptsThatUseTheWholeApi) { EditAtRandom(ScriptsOf("tests/public_api"), 8, 3); }

TEST_F(Recompile, SoDoEditsToEveryShapeOfScript) {
    unsigned seed = 0;
    for (const ScriptShape& shape : kScriptShapes) {
        SCOPED_TRACE(shape.name);
        Sources files = BigScripts(shape, 60);
        files.push_back({"other.as", "void Other() {}"});
        EditAtRandom(files, 1, seed++);
    }
}

TEST_F(Recompile, SoDoEditsToRandomExpressions) {
    for (unsigned seed = 0; seed < 4; seed++)
        EditAtRandom({{"game.as", ExpressionMaker(seed).Make(20).script}}, 2, seed);
}

TEST_F(Recompile, AnEditInOneFunctionCompilesOnlyThatOne) {
    Sources files = BigScripts(kScriptShapes[0], 1000);
    ASSERT_TRUE(CompilesAlike(files));
    const size_t all = cache.Compiled();
    std::string& text = files[3].text;
    text = Edited(text, "hits = 0;", "\n\nhits = 1;");
    ASSERT_TRUE(CompilesAlike(files));
    EXPECT_EQ(std::pair(cache.Compiled(), cache.Reused()), std::pair(size_t{1}, all - 1));

    // A failed compile loses nothing.
    text = Edited(text, "hits = 1;", "hits = one;");
    EXPECT_FALSE(CompilesAlike(files));
    text = Edited(text, "hits = one;", "Start(Ease, 2);");
    ASSERT_TRUE(CompilesAlike(files));
    // Each class's Ease has gained a function that starts it.
    EXPECT_EQ(cache.Reused(), all - 1);
}

TEST_F(Recompile, AnyChangeOfADeclarationReachesTheFunctionsThatUseIt) {
    std::string text = R"(const int Most = 3; enum Kind { Low, High = 5 } typedef int Count;
        class Item { const int Size = 2; int first; int second; void Take(int n = 1) {} }
        int Pick(float n) { return 1; }
        int Use(Item@ item) { Count c = Most + High + Item::Size + item.second; item.Take(); return Pick(c) - -c; }
        const int Sign = 1; int Other() { int n = 2; return n + Sign; })";
    const std::vector<std::pair<std::string_view, std::string_view>> edits = {
        {"Most = 3", "Most = 4"},
        {"High = 5", "High = 6"},
        {"typedef int", "typedef int8"},
        {"Size = 2", "Size = 7"},
        {"int first;", "double first;"},
        {"n = 1)", "n = 8)"},
        {"int Pick(", "int Pick(int8 n) { return 2; } int Pick("},
        {"Sign = 1", "Sign = - -1"},
        {"- -1", "--1"}};
    ASSERT_TRUE(CompilesAlike({{"game.as", text}}));
    for (const auto& [from, to] : edits) {
        SCOPED_TRACE(to);
        CompilesAlike({{"game.as", text = Edited(text, from, to)}});
        EXPECT_EQ(cache.Reused(), 0U);
    }
}

TEST_F(Recompile, AGamePlaysAndRewindsAsAfterFullReloads) {
    Sources files = BigScripts(kScriptShapes[0], 100);
    files[0].text = R"(class Main : Script {
        C1@ other;
        void Ready() { @other = node.Add<C1>(); node.Add<Health>(); Start(Patrol); }
        void Patrol() { for (int lap = 0;; lap++) { other.Hit.Emit(lap); Wait(0.04); print(other.Describe(12)); } }
        void FixedUpdate(float dt) { other.Steer(node, dt); if (time.Step % 3 == 0) other.Heal(1); Fault(); }
        void Fault() { array<int> none; if (time.Step % 4 == 0) none[0]++; }
    })";
    const auto writeAll = [&](const Sources& sources) {
        for (const script::SourceFile& file : sources) folder.Write(file.path, file.text);
    };
    writeAll(files);
    Start(files[0].text);
    Diagnostics fullProblems;
    Session full(*engine, folder.Path(), {.print = [](std::string_view) {}}, fullProblems);
    full.Project()->compileCache.reset();
    const auto textOf = [](const Session& each) {
        std::string text;
        for (const Diagnostic& problem : each.Problems()) text += problem.Format();
        return text;
    };
    std::mt19937 random(5);
    std::vector<std::pair<int, uint64_t>> hashes;
    for (int edit = 0; edit < 20; edit++) {
        Sources edited = files;
        InsertCode(edited, random);
        writeAll(edited);
        for (Session* each : {session.get(), &full}) {
            each->Reload({"game.as"});
            for (int frame = 0; frame < 4; frame++) each->Play(input);
        }
        ASSERT_EQ(textOf(*session), textOf(full)) << edit;
        ASSERT_EQ(TheWorld().Hash(), full.CurrentGame()->world.Hash()) << edit;
        if (diagnostics.ErrorCount() == 0) files = std::move(edited);
        session->Play(input);
        full.Play(input);
        hashes.emplace_back(TheTimeline().Frame(), TheWorld().Hash());
        session->Play(input);
        full.Play(input);
    }
    EXPECT_GT(session->Project()->compileCache->Reused(), 0U);
    for (const auto& [frame, hash] : hashes) {
        TheTimeline().Seek(frame);
        EXPECT_EQ(TheWorld().Hash(), hash) << frame;
    }
}

} // namespace
} // namespace pinion::test
